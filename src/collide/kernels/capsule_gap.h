// The gap between an upright capsule and a triangle, with no branches and one square root. The
// capsule's axis is nearest either to one of the three edges or to the face.
#ifndef WDI_COLLIDE_KERNELS_CAPSULE_GAP_H
#define WDI_COLLIDE_KERNELS_CAPSULE_GAP_H

#include "collide/kernels/packet.h"

/// Metres. An edge no farther than this behind its own face's plane gives the face's normal.
/// Rounding would otherwise tilt the normal at every seam of a flat floor.
#define FLUSH 2e-6f

typedef struct capsule {
    vfloat radius;
    vfloat half_axis; ///< From the centre to the centre of a cap.
} capsule;

/// What measuring needs of a packet, wherever the capsule is.
typedef struct prepared {
    vfloat inverse_length[3];      ///< Of each edge, squared.
    vfloat inverse_flat_length[3]; ///< The same, seen from above.
    vvec3 across[3];               ///< In the face, at right angles to each edge.
    vfloat inverse_rise;           ///< Of the normal.
    vfloat width_squared;          ///< No point of the face is farther than this from an edge.
} prepared;

typedef struct gap {
    vfloat size; ///< Negative in overlap.
    vvec3 normal;
    vfloat height;   ///< Of the axis's nearest point, above the centre.
    vfloat distance; ///< From that point to the triangle.
} gap;

WDI_INLINE capsule capsule_of(wd_shape shape)
{
    return (capsule){vsplat(shape.half_extents.x),
                     vsplat(shape.half_extents.y - shape.half_extents.x)};
}

/// How far the capsule reaches from its centre towards each triangle's plane.
WDI_INLINE vfloat reach_to_plane(const capsule *body, const packet *p)
{
    return vadd(body->radius, vmul(body->half_axis, p->normal.y));
}

WDI_INLINE void prepare(prepared *ready, const packet *p, bool is_sphere)
{
    for (size_t i = 0; i < 3; i++) {
        const vvec3 e = p->edge[i];
        const vfloat flat = vadd(vmul(e.x, e.x), vmul(e.z, e.z));
        const vfloat least = vsplat(LEAST_SQUARE);
        ready->inverse_length[i] = vdiv(vsplat(1.0f), vmax(vadd(flat, vmul(e.y, e.y)), least));
        ready->inverse_flat_length[i] = is_sphere ? least : vdiv(vsplat(1.0f), vmax(flat, least));
        ready->across[i] = vcross(p->normal, e);
    }
    ready->inverse_rise = vdiv(vsplat(1.0f), vmax(p->normal.y, vsplat(LEAST_SQUARE)));
    ready->width_squared =
        vmul(p->doubled_area_squared, vmin(vmin(ready->inverse_length[0], ready->inverse_length[1]),
                                           ready->inverse_length[2]));
}

typedef struct edge_gap {
    vvec3 away; ///< From the edge to the axis.
    vfloat squared;
    vfloat height;
} edge_gap;

/// `to_centre` runs from the edge's start to the capsule's centre. The nearest point seen from
/// above picks a height on the axis, and that height picks the point on the edge.
WDI_INLINE edge_gap measure_edge(const capsule *body, vvec3 to_centre, vvec3 edge,
                                 vfloat inverse_length, vfloat inverse_flat_length, bool is_sphere)
{
    const vfloat zero = vsplat(0.0f);
    const vfloat one = vsplat(1.0f);
    const vfloat low = vneg(body->half_axis);
    const vfloat flat = vadd(vmul(to_centre.x, edge.x), vmul(to_centre.z, edge.z));
    vfloat rise = to_centre.y;
    if (!is_sphere) {
        const vfloat from_above = vclamp(vmul(flat, inverse_flat_length), zero, one);
        rise = vadd(rise, vclamp(vsub(vmul(edge.y, from_above), rise), low, body->half_axis));
    }
    const vfloat along = vclamp(vmul(vadd(flat, vmul(rise, edge.y)), inverse_length), zero, one);
    edge_gap found = {vsub3(to_centre, vscale3(edge, along)), zero, zero};
    if (!is_sphere) {
        found.height = vclamp(vneg(found.away.y), low, body->half_axis);
        found.away.y = vadd(found.away.y, found.height);
    }
    found.squared = vdot(found.away, found.away);
    return found;
}

/// The gap with the capsule's centre at `centre`, which may differ from lane to lane.
WDI_INLINE gap measure(const capsule *body, const packet *p, const prepared *ready, vvec3 centre,
                       bool is_sphere)
{
    const vfloat zero = vsplat(0.0f);
    const vfloat over_plane = vdot(vsub3(centre, p->corner[0]), p->normal);
    const vfloat face_height = is_sphere ? zero
                                         : vclamp(vneg(vmul(over_plane, ready->inverse_rise)),
                                                  vneg(body->half_axis), body->half_axis);
    edge_gap edge;
    vfloat sides[3];
    for (size_t i = 0; i < 3; i++) {
        const vvec3 to_centre = vsub3(centre, p->corner[i]);
        const edge_gap next = measure_edge(body, to_centre, p->edge[i], ready->inverse_length[i],
                                           ready->inverse_flat_length[i], is_sphere);
        if (i == 0) {
            edge = next;
        } else {
            const vmask nearer = vless(next.squared, edge.squared);
            edge =
                (edge_gap){vselect3(nearer, next.away, edge.away), vmin(next.squared, edge.squared),
                           vselect(nearer, next.height, edge.height)};
        }
        sides[i] = vdot((vvec3){to_centre.x, vadd(to_centre.y, face_height), to_centre.z},
                        ready->across[i]);
    }

    // Negative when the axis passes through the plane: the way out is to the centre's side.
    const vfloat to_plane = vsub(vabs(over_plane), vmul(body->half_axis, p->normal.y));
    const vfloat to_face = vmax(to_plane, zero);
    const vfloat to_edge = vsqrt(edge.squared);
    // Past the tip of a needle rounding can put a point inside all three edges; its width cannot.
    const vmask over_face =
        vand(vor(vless(zero, vmin(vmin(sides[0], sides[1]), sides[2])),
                 vless(vmax(vmax(sides[0], sides[1]), sides[2]), zero)),
             vless_equal(edge.squared, vadd(vmul(to_face, to_face), ready->width_squared)));
    const vmask by_face = vor(over_face, vless_equal(to_edge, vadd(to_face, vsplat(FLUSH))));
    const vfloat side = vselect(vless(over_plane, zero), vsplat(-1.0f), vsplat(1.0f));
    const vfloat scale = vselect(by_face, side, vdiv(vsplat(1.0f), vmax(to_edge, vsplat(FLUSH))));
    return (gap){vsub(vselect(by_face, to_plane, to_edge), body->radius),
                 vscale3(vselect3(by_face, p->normal, edge.away), scale),
                 vselect(over_face, face_height, edge.height), vselect(by_face, to_face, to_edge)};
}

/// From the capsule's centre to the nearest point of the triangle.
WDI_INLINE vvec3 gap_offset(const gap *g)
{
    const vvec3 on_axis = {vsplat(0.0f), g->height, vsplat(0.0f)};
    return vsub3(on_axis, vscale3(g->normal, g->distance));
}

#endif
