// A run of a scene, kept for drawing.
//
// A recording holds frames, each with a sample of every actor and the pose of every platform. Its
// memory is fixed: when it is full it drops every other frame and goes on at half the rate. The
// first frame and the latest are always there.
#ifndef WISHDIR_RECORDING_H
#define WISHDIR_RECORDING_H

#include "wishdir/scene.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wd_recording wd_recording;

typedef struct wd_actor_sample {
    wd_vec3 position;
    wd_vec3 velocity;
    float facing;
    uint32_t respawns; ///< So far. Where it changes, the path has a break.
    bool on_ground;
    uint32_t teleports; ///< Likewise.
} wd_actor_sample;

/// Starts with one frame, of `scene` as it is now. It keeps at most `max_frames`, which is at least
/// 4, and takes sizeof(wd_actor_sample) for each actor in each. `allocator` may be NULL.
WD_API wd_status wd_recording_create(const wd_scene *scene, uint32_t max_frames,
                                     const wd_allocator *allocator, wd_recording **recording,
                                     wd_error *error);

/// `recording` may be NULL.
WD_API void wd_recording_destroy(wd_recording *recording);

/// Call it after each tick, with the scene that it was created from. Never allocates.
WD_API wd_status wd_recording_add(wd_recording *recording, const wd_scene *scene, wd_error *error);

typedef struct wd_recording_info {
    uint32_t actor_count;
    uint32_t frame_count; ///< At least 1.
    uint64_t stride;      ///< Ticks between frames. The last two may be closer.
    float dt;             ///< Seconds in a tick.
    uint32_t platform_count;
} wd_recording_info;

WD_API wd_recording_info wd_recording_describe(const wd_recording *recording);

typedef struct wd_recorded_frame {
    uint64_t tick; ///< The ticks that the scene had run.
    const wd_actor_sample
        *samples;             ///< One for each actor, valid until the next wd_recording_add().
    const wd_pose *platforms; ///< Likewise for each platform.
} wd_recorded_frame;

/// Frames are numbered from 0 in order of time. All zero if there is no such frame.
WD_API wd_recorded_frame wd_recording_frame(const wd_recording *recording, uint32_t frame);

#ifdef __cplusplus
}
#endif

#endif
