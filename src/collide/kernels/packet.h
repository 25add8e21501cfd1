// A packet: one triangle of a run in each lane.
#ifndef WDI_COLLIDE_KERNELS_PACKET_H
#define WDI_COLLIDE_KERNELS_PACKET_H

#include "collide/kernels/cursor.h"

/// Square metres. An edge shorter than this counts as a point.
#define LEAST_SQUARE 1e-30f

typedef struct packet {
    vvec3 corner[3];
    vvec3 edge[3]; ///< From each corner to the next.
    vvec3 normal;  ///< Unit and not downward, or zero if the triangle has no area.
    vfloat doubled_area_squared;
} packet;

WDI_INLINE void load_packet(packet *p, wdi_run run, uint32_t first)
{
    for (size_t i = 0; i < 3; i++) {
        p->corner[i] = load_corner(run, i, first);
    }
}

WDI_INLINE vvec3 least_corner(const packet *p)
{
    return vmin3(vmin3(p->corner[0], p->corner[1]), p->corner[2]);
}

WDI_INLINE vvec3 greatest_corner(const packet *p)
{
    return vmax3(vmax3(p->corner[0], p->corner[1]), p->corner[2]);
}

/// The lanes whose triangle's box is met by fraction `limit`, and when each is entered.
WDI_INLINE uint32_t packet_meets_sweep(const packet *p, const slabs *s, float limit, vfloat *entry)
{
    const vvec3 min = least_corner(p);
    const vvec3 max = greatest_corner(p);
    const vmask back_x = vless(s->inverse[0], vsplat(0.0f));
    const vmask back_y = vless(s->inverse[1], vsplat(0.0f));
    const vmask back_z = vless(s->inverse[2], vsplat(0.0f));
    const vvec3 near = {vselect(back_x, max.x, min.x), vselect(back_y, max.y, min.y),
                        vselect(back_z, max.z, min.z)};
    const vvec3 far = {vselect(back_x, min.x, max.x), vselect(back_y, min.y, max.y),
                       vselect(back_z, min.z, max.z)};
    return meet_boxes(s, near, far, vsplat(limit), entry);
}

/// The lanes whose triangle's box meets a sweep that stands still.
WDI_INLINE uint32_t packet_meets_box(const packet *p, const wdi_sweep *box)
{
    const vvec3 min = least_corner(p);
    const vvec3 max = greatest_corner(p);
    const vvec3 low = vsplat3(wdi_sub(box->origin, box->half_extents));
    const vvec3 high = vsplat3(wdi_add(box->origin, box->half_extents));
    return vbits(vand(vand(vand(vless(min.x, high.x), vless(low.x, max.x)),
                           vand(vless(min.y, high.y), vless(low.y, max.y))),
                      vand(vless(min.z, high.z), vless(low.z, max.z))));
}

/// 1 / `value`, or 0 where the value is too small to divide by.
WDI_INLINE vfloat inverse_or_zero(vfloat value)
{
    const vfloat least = vsplat(LEAST_SQUARE);
    return vselect(vless(least, value), vdiv(vsplat(1.0f), vmax(value, least)), vsplat(0.0f));
}

/// Finds the edges and normals, then moves `origin` to zero. Far from the world's origin, all that
/// follows is as accurate as it is near.
WDI_INLINE void centre_packet(packet *p, wd_vec3 origin)
{
    for (size_t i = 0; i < 3; i++) {
        p->edge[i] = vsub3(p->corner[(i + 1) % 3], p->corner[i]);
    }
    for (size_t i = 0; i < 3; i++) {
        p->corner[i] = vsub3(p->corner[i], vsplat3(origin));
    }
    // In floats, a sliver's normal would lean along its length, by centimetres at its far end.
    const vvec3 across = vcross_exact(p->edge[0], p->edge[1]);
    p->doubled_area_squared = vdot(across, across);
    const vmask has_area = vless(vsplat(LEAST_SQUARE), p->doubled_area_squared);
    const vfloat length = vsqrt(vmax(p->doubled_area_squared, vsplat(LEAST_SQUARE)));
    const vfloat sign = vselect(vless(across.y, vsplat(0.0f)), vsplat(-1.0f), vsplat(1.0f));
    const vvec3 upward = vscale3(across, vselect(has_area, sign, vsplat(0.0f)));
    // Three divisions, so that a level floor's normal is exactly up.
    p->normal = (vvec3){vdiv(upward.x, length), vdiv(upward.y, length), vdiv(upward.z, length)};
}

/// Adds one lane of a centred packet to the probe's touches.
static inline void add_touch(wdi_probe_job *job, const wdi_target *target, wdi_run run,
                             uint32_t index, float gap, wd_vec3 normal, wd_vec3 point, wd_vec3 face)
{
    const uint32_t solid = wdi_run_cell(run, WDI_ROW_SOLID, index)->id;
    if (!wdi_target_shows(target, solid, job->probe->filter)) {
        return;
    }
    const wd_surface surface =
        wdi_target_surface(target, solid, wdi_run_cell(run, WDI_ROW_TRIANGLE, index)->id);
    wdi_touch *touch = wdi_probe_admit(job, gap, &surface);
    if (touch == NULL) {
        return;
    }
    touch->contact = (wd_contact){gap, point, normal, face, surface};
    const wdi_corners corners = wdi_run_corners(run, index);
    for (size_t i = 0; i < 3; i++) {
        touch->corners.at[i] = wdi_sub(corners.at[i], job->probe->origin);
    }
}

#endif
