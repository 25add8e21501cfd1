// Casts and contacts of capsules and spheres.
//
// The gap to a triangle is a convex function of position. So it lies above its tangent everywhere:
// Newton's method cannot step through the triangle, and a tangent that stays clear proves a miss.
#include "collide/kernels/capsule_gap.h"
#include "collide/kernels/kernels.h"

/// A graze converges by a factor of four a round. One that has not by now counts as a hit.
enum {
    MOST_ROUNDS = 24
};

/// The lanes of one packet on their way to an answer. Each has its own fraction, so its answer
/// does not depend on which others share the packet.
typedef struct approach {
    uint32_t open; ///< The lanes that are neither hit nor missed yet.
    vfloat fraction;
    vfloat floor;  ///< The gap that must be passed for a hit.
    vmask touched; ///< Has reached a gap of 0, and is finding out whether it goes on to the floor.
    vfloat stop;   ///< Where a hit would stop: at the touch once there is one, else at `fraction`.
    vvec3 normal;  ///< At `stop`, like the offset.
    vvec3 offset;
} approach;

/// Drops the triangles whose plane the capsule stays clear of (on level ground, the whole floor),
/// and starts each of the others where the capsule reaches its plane.
WDI_INLINE void start_at_plane(approach *a, const capsule *body, const packet *p,
                               const wd_cast *cast)
{
    const vfloat zero = vsplat(0.0f);
    const vfloat under = vdot(p->corner[0], p->normal);
    const vfloat rate = vdot(vsplat3(cast->motion), p->normal);
    const vfloat closing = vselect(vless(zero, under), rate, vneg(rate));
    const vfloat start = vsub(vabs(under), reach_to_plane(body, p));
    const vfloat least = vsub(start, vmax(closing, zero));
    a->open &= vbits(vless(least, vsplat(-(cast->graze + WDI_TOUCH))));
    a->fraction = vmax(a->fraction, vdiv(vmax(start, zero), vmax(closing, vsplat(LEAST_SQUARE))));
}

static inline void offer_lanes(wdi_cast_job *job, const wdi_target *target, wdi_run run,
                               uint32_t first, const approach *a, uint32_t lanes)
{
    while (lanes != 0) {
        const uint32_t lane = vtake_lane(&lanes);
        if (wdi_cast_offer(job, target, run, first + lane, vlane(a->stop, lane))) {
            job->normal = vlane3(a->normal, lane);
            job->offset = vlane3(a->offset, lane);
        }
    }
}

/// One round of Newton's method. Returns the lanes that it proves to be hits.
WDI_INLINE uint32_t close_in(approach *a, const gap *g, const wd_cast *cast, float tolerance)
{
    const vfloat zero = vsplat(0.0f);
    const vfloat closing = vmax(vneg(vdot(g->normal, vsplat3(cast->motion))), zero);
    const vfloat least = vsub(g->size, vmul(closing, vsub(vsplat(1.0f), a->fraction)));
    a->open &= vbits(vless(least, a->floor));

    a->stop = vselect(a->touched, a->stop, a->fraction);
    a->normal = vselect3(a->touched, a->normal, g->normal);
    a->offset = vselect3(a->touched, a->offset, gap_offset(g));
    a->touched = vor(a->touched, vless_equal(g->size, vsplat(tolerance)));
    const vfloat near_floor = vadd(a->floor, vsplat(cast->graze / 8.0f + 2.0f * tolerance));
    const uint32_t hits = a->open & vbits(vand(a->touched, vless_equal(g->size, near_floor)));
    a->open &= ~hits;

    const vfloat to_go = vsub(g->size, vselect(a->touched, a->floor, zero));
    const vfloat step = vdiv(to_go, vmax(closing, vsplat(LEAST_SQUARE)));
    a->fraction = vclamp(vadd(a->fraction, step), zero, vsplat(1.0f));
    a->stop = vselect(a->touched, a->stop, a->fraction);
    return hits;
}

WDI_INLINE void cast_at_packet(wdi_cast_job *job, const wdi_target *target, wdi_run run,
                               uint32_t first, const slabs *path, bool is_sphere)
{
    const wd_cast *cast = job->cast;
    const capsule body = capsule_of(cast->shape);
    packet p;
    load_packet(&p, run, first);
    approach a;
    a.open = packet_meets_sweep(&p, path, job->fraction, &a.fraction);
    a.open &= vfirst_bits(run.count - first);
    if (a.open == 0) {
        return;
    }
    centre_packet(&p, cast->origin);
    start_at_plane(&a, &body, &p, cast);
    a.open &= vbits(vless_equal(a.fraction, vsplat(job->fraction)));
    if (a.open == 0) {
        return;
    }

    prepared ready;
    prepare(&ready, &p, is_sphere);
    // On a long cast, one step of the fraction is itself more than WDI_TOUCH.
    const float tolerance = WDI_TOUCH + wdi_rounding(wdi_largest(cast->motion)) / 4.0f;
    a.fraction = vmin(a.fraction, vsplat(1.0f));
    a.stop = a.floor = a.fraction;
    a.touched = vless(a.stop, a.stop);
    a.normal = a.offset = p.normal;
    for (int round = 0; round < MOST_ROUNDS && a.open != 0; round++) {
        const gap g =
            measure(&body, &p, &ready, vscale3(vsplat3(cast->motion), a.fraction), is_sphere);
        if (round == 0) {
            // Below the starting gap too, so that a shape in overlap can still slide and leave.
            const vfloat below_start = vsub(g.size, vsplat(cast->graze / 4.0f));
            a.floor = vsub(vmin(vsplat(-cast->graze), below_start), vsplat(WDI_TOUCH));
        }
        offer_lanes(job, target, run, first, &a, close_in(&a, &g, cast, tolerance));
        a.open &= vbits(vless_equal(a.stop, vsplat(job->fraction)));
    }
    offer_lanes(job, target, run, first, &a, a.open);
}

WDI_INLINE void cast_capsule(const wdi_target *target, wdi_cast_job *job, bool is_sphere)
{
    slabs path;
    set_slabs(&path, &job->sweep);
    cursor_memory memory;
    cursor c;
    start_cursor(&c, target, &job->sweep, &memory);
    wdi_run run;
    while (next_run(&c, job->fraction, true, &run)) {
        for (uint32_t first = 0; first < run.count; first += WDI_LANES) {
            cast_at_packet(job, target, run, first, &path, is_sphere);
        }
    }
}

void WDI_KERNEL(cast_capsule)(const wdi_target *target, wdi_cast_job *job)
{
    const wd_vec3 half_extents = job->cast->shape.half_extents;
    if (half_extents.y == half_extents.x) {
        cast_capsule(target, job, true);
    } else {
        cast_capsule(target, job, false);
    }
}

WDI_INLINE void probe_packet(wdi_probe_job *job, const wdi_target *target, wdi_run run,
                             uint32_t first)
{
    const wd_probe *probe = job->probe;
    const capsule body = capsule_of(probe->shape);
    const vfloat margin = vsplat(probe->margin);
    packet p;
    load_packet(&p, run, first);
    uint32_t lanes = packet_meets_box(&p, &job->sweep) & vfirst_bits(run.count - first);
    if (lanes == 0) {
        return;
    }
    centre_packet(&p, probe->origin);
    const vfloat to_plane = vsub(vabs(vdot(p.corner[0], p.normal)), reach_to_plane(&body, &p));
    lanes &= vbits(vless_equal(to_plane, margin));
    if (lanes == 0) {
        return;
    }
    prepared ready;
    prepare(&ready, &p, false);
    const gap g = measure(&body, &p, &ready, vsplat3(wdi_splat3(0.0f)), false);
    const vvec3 offset = gap_offset(&g);
    lanes &= vbits(vless_equal(g.size, margin));
    while (lanes != 0) {
        const uint32_t lane = vtake_lane(&lanes);
        add_touch(job, target, run, first + lane, vlane(g.size, lane), vlane3(g.normal, lane),
                  vlane3(offset, lane), vlane3(p.normal, lane));
    }
}

void WDI_KERNEL(probe_capsule)(const wdi_target *target, wdi_probe_job *job)
{
    cursor_memory memory;
    cursor c;
    start_cursor(&c, target, &job->sweep, &memory);
    wdi_run run;
    while (next_run(&c, 0.0f, false, &run)) {
        for (uint32_t first = 0; first < run.count; first += WDI_LANES) {
            probe_packet(job, target, run, first);
        }
    }
}
