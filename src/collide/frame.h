// A pose as a matrix: between a model's own coordinates and the world's.
#ifndef WDI_COLLIDE_FRAME_H
#define WDI_COLLIDE_FRAME_H

#include "base/vec.h"

typedef struct wdi_frame {
    wd_vec3 x, y, z; ///< Where the model's axes point.
    wd_vec3 origin;
} wdi_frame;

/// The rotation may have any length but 0.
static inline wdi_frame wdi_frame_of(wd_pose pose)
{
    const wd_quat q = pose.rotation;
    const float s = 2.0f / ((q.x * q.x + q.y * q.y) + (q.z * q.z + q.w * q.w));
    return (wdi_frame){{1.0f - s * (q.y * q.y + q.z * q.z), s * (q.x * q.y + q.z * q.w),
                        s * (q.x * q.z - q.y * q.w)},
                       {s * (q.x * q.y - q.z * q.w), 1.0f - s * (q.x * q.x + q.z * q.z),
                        s * (q.y * q.z + q.x * q.w)},
                       {s * (q.x * q.z + q.y * q.w), s * (q.y * q.z - q.x * q.w),
                        1.0f - s * (q.x * q.x + q.y * q.y)},
                       pose.position};
}

static inline wd_vec3 wdi_frame_turn(const wdi_frame *frame, wd_vec3 v)
{
    return wdi_add_scaled(wdi_add_scaled(wdi_scale(frame->x, v.x), frame->y, v.y), frame->z, v.z);
}

static inline wd_vec3 wdi_frame_turn_back(const wdi_frame *frame, wd_vec3 v)
{
    return wdi_vec3(wdi_dot(frame->x, v), wdi_dot(frame->y, v), wdi_dot(frame->z, v));
}

static inline wd_vec3 wdi_frame_to_world(const wdi_frame *frame, wd_vec3 point)
{
    return wdi_add(wdi_frame_turn(frame, point), frame->origin);
}

static inline wd_vec3 wdi_frame_to_model(const wdi_frame *frame, wd_vec3 point)
{
    return wdi_frame_turn_back(frame, wdi_sub(point, frame->origin));
}

/// Turning half extents by this gives those of a box that holds the turned box.
static inline wdi_frame wdi_frame_abs(const wdi_frame *frame)
{
    return (wdi_frame){wdi_abs3(frame->x), wdi_abs3(frame->y), wdi_abs3(frame->z), frame->origin};
}

#endif
