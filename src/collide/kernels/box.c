// Casts and contacts of axis-aligned boxes, by separating axes. A box and a triangle are apart
// exactly when their shadows are apart on one of 13 axes, and their gap is the widest such space.
#include "collide/box_point.h"
#include "collide/kernels/kernels.h"
#include "collide/kernels/packet.h"

enum {
    AXES = 13
};

/// On one axis: where the box's centre would be in overlap with each triangle.
typedef struct shadow {
    vvec3 axis; ///< Unit, or zero if the triangle has no such axis.
    vfloat low, high;
} shadow;

WDI_INLINE shadow cast_shadow(const packet *p, vvec3 axis, vvec3 half_extents)
{
    const vfloat a = vdot(p->corner[0], axis);
    const vfloat b = vdot(p->corner[1], axis);
    const vfloat c = vdot(p->corner[2], axis);
    const vfloat own = vdot(vabs3(axis), half_extents);
    // A missing axis must part nothing, so its shadow is wider than any world.
    const vfloat reach = vselect(vless(vsplat(0.5f), vdot(axis, axis)), own, vsplat(1e15f));
    return (shadow){axis, vsub(vmin(vmin(a, b), c), reach), vadd(vmax(vmax(a, b), c), reach)};
}

WDI_INLINE vvec3 unit_or_zero(vvec3 v)
{
    return vscale3(v, vsqrt(inverse_or_zero(vdot(v, v))));
}

/// The face comes first and the box's own sides next, so that they win ties against the edges.
WDI_INLINE void cast_shadows(shadow *shadows, const packet *p, wd_vec3 half_extents)
{
    const vfloat zero = vsplat(0.0f);
    const vfloat one = vsplat(1.0f);
    const vvec3 half = vsplat3(half_extents);
    shadows[0] = cast_shadow(p, p->normal, half);
    shadows[1] = cast_shadow(p, (vvec3){zero, one, zero}, half);
    shadows[2] = cast_shadow(p, (vvec3){one, zero, zero}, half);
    shadows[3] = cast_shadow(p, (vvec3){zero, zero, one}, half);
    for (size_t i = 0; i < 3; i++) {
        const vvec3 e = p->edge[i];
        shadows[4 + 3 * i] = cast_shadow(p, unit_or_zero((vvec3){zero, vneg(e.z), e.y}), half);
        shadows[5 + 3 * i] = cast_shadow(p, unit_or_zero((vvec3){e.z, zero, vneg(e.x)}), half);
        shadows[6 + 3 * i] = cast_shadow(p, unit_or_zero((vvec3){vneg(e.y), e.x, zero}), half);
    }
}

/// The gap with the box's centre at `centre`, and the axis on which it is widest.
WDI_INLINE vfloat measure(const shadow *shadows, vvec3 centre, vvec3 *normal)
{
    vfloat widest = vsplat(-FLT_MAX);
    *normal = shadows[0].axis;
    for (size_t i = 0; i < AXES; i++) {
        const vfloat at = vdot(centre, shadows[i].axis);
        const vfloat before = vsub(shadows[i].low, at);
        const vfloat after = vsub(at, shadows[i].high);
        const vfloat gap = vmax(before, after);
        const vfloat side = vselect(vless(after, before), vsplat(-1.0f), vsplat(1.0f));
        const vmask clearly_wider = vless(vadd(widest, vsplat(WDI_TOUCH)), gap);
        *normal = vselect3(clearly_wider, vscale3(shadows[i].axis, side), *normal);
        widest = vmax(gap, widest);
    }
    return widest;
}

/// Returns the lanes in which the box goes deeper than a hit takes, and when it first touches.
WDI_INLINE uint32_t sweep_shadows(const shadow *shadows, const wd_cast *cast, vfloat *touch)
{
    const vfloat zero = vsplat(0.0f);
    vfloat start = vsplat(-FLT_MAX);
    for (size_t i = 0; i < AXES; i++) {
        start = vmax(start, vmax(shadows[i].low, vneg(shadows[i].high)));
    }
    // Below the starting gap too, so that a box in overlap can still slide and leave.
    const vfloat depth =
        vadd(vmax(vsplat(cast->graze), vsub(vsplat(cast->graze / 4.0f), start)), vsplat(WDI_TOUCH));
    vfloat enters = zero;
    vfloat leaves = vsplat(1.0f);
    *touch = zero;
    for (size_t i = 0; i < AXES; i++) {
        const vfloat rate = vdot(vsplat3(cast->motion), shadows[i].axis);
        const vmask backward = vless(rate, zero);
        const vfloat inverse = vdiv(vsplat(1.0f), vmax(vabs(rate), vsplat(1e-18f)));
        const vfloat near = vselect(backward, vneg(shadows[i].high), shadows[i].low);
        const vfloat far = vselect(backward, vneg(shadows[i].low), shadows[i].high);
        // A shadow thinner than the depth is passed at its middle, or a thin box would tunnel.
        const vfloat sunk = vmin(depth, vmul(vsub(far, near), vsplat(0.5f)));
        const vfloat deep_near = vadd(near, sunk);
        *touch = vmax(*touch, vmul(near, inverse));
        enters = vmax(enters, vmul(deep_near, inverse));
        leaves = vmin(leaves, vmul(vmax(vsub(far, sunk), deep_near), inverse));
    }
    return vbits(vless_equal(enters, leaves));
}

WDI_INLINE void cast_at_packet(wdi_cast_job *job, const wdi_target *target, wdi_run run,
                               uint32_t first, const slabs *path)
{
    const wd_cast *cast = job->cast;
    packet p;
    load_packet(&p, run, first);
    vfloat entry;
    uint32_t lanes =
        packet_meets_sweep(&p, path, job->fraction, &entry) & vfirst_bits(run.count - first);
    if (lanes == 0) {
        return;
    }
    centre_packet(&p, cast->origin);
    shadow shadows[AXES];
    cast_shadows(shadows, &p, cast->shape.half_extents);
    vfloat touch;
    lanes &= sweep_shadows(shadows, cast, &touch);
    touch = vmax(touch, entry);
    lanes &= vbits(vless_equal(touch, vsplat(job->fraction)));
    if (lanes == 0) {
        return;
    }
    vvec3 normal;
    measure(shadows, vscale3(vsplat3(cast->motion), touch), &normal);
    while (lanes != 0) {
        const uint32_t lane = vtake_lane(&lanes);
        if (wdi_cast_offer(job, target, run, first + lane, vlane(touch, lane))) {
            job->normal = vlane3(normal, lane);
        }
    }
}

void WDI_KERNEL(cast_box)(const wdi_target *target, wdi_cast_job *job)
{
    slabs path;
    set_slabs(&path, &job->sweep);
    cursor_memory memory;
    cursor c;
    start_cursor(&c, target, &job->sweep, &memory);
    wdi_run run;
    while (next_run(&c, job->fraction, true, &run)) {
        for (uint32_t first = 0; first < run.count; first += WDI_LANES) {
            cast_at_packet(job, target, run, first, &path);
        }
    }
}

WDI_INLINE void probe_packet(wdi_probe_job *job, const wdi_target *target, wdi_run run,
                             uint32_t first)
{
    const wd_probe *probe = job->probe;
    packet p;
    load_packet(&p, run, first);
    uint32_t lanes = packet_meets_box(&p, &job->sweep) & vfirst_bits(run.count - first);
    if (lanes == 0) {
        return;
    }
    centre_packet(&p, probe->origin);
    shadow shadows[AXES];
    cast_shadows(shadows, &p, probe->shape.half_extents);
    vvec3 normal;
    const vfloat gap = measure(shadows, vsplat3(wdi_splat3(0.0f)), &normal);
    lanes &= vbits(vless_equal(gap, vsplat(probe->margin)));
    while (lanes != 0) {
        const uint32_t lane = vtake_lane(&lanes);
        const wdi_corners corners = {
            {vlane3(p.corner[0], lane), vlane3(p.corner[1], lane), vlane3(p.corner[2], lane)}};
        const wd_vec3 point = wdi_box_point(&corners, probe->shape.half_extents, vlane(gap, lane));
        add_touch(job, target, run, first + lane, vlane(gap, lane), vlane3(normal, lane), point,
                  vlane3(p.normal, lane));
    }
}

void WDI_KERNEL(probe_box)(const wdi_target *target, wdi_probe_job *job)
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
