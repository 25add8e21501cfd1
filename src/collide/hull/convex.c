#include "collide/hull/convex.h"

#include "collide/solid.h"
#include "collide/units.h"

static bool is_same_direction(wd_vec3 a, wd_vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static wdi_hull_face face_of(wd_plane plane)
{
    const wd_vec3 n = plane.normal;
    // The game stores a plane that faces down an axis as the back of one that faces up it.
    wdi_hull_face face = {.normal = n,
                          .is_held = is_same_direction(n, wdi_vec3(-1.0f, 0.0f, 0.0f)) ||
                                     is_same_direction(n, wdi_vec3(0.0f, -1.0f, 0.0f)) ||
                                     is_same_direction(n, wdi_vec3(0.0f, 0.0f, -1.0f))};
    for (unsigned hull = 0; hull < WD_HULL_COUNT; hull++) {
        face.distances[hull] =
            plane.distance + wdi_dot(wdi_abs3(n), wdi_hull_half_extents((wd_hull)hull));
    }
    return face;
}

uint32_t wdi_convex_faces(const wd_plane *planes, uint32_t count, wd_bounds bounds,
                          wdi_hull_face *faces)
{
    for (uint32_t i = 0; i < count; i++) {
        faces[i] = face_of(planes[i]);
    }
    wd_plane sides[WDI_BOX_PLANES];
    wdi_box_planes(bounds, sides);
    uint32_t total = count;
    for (size_t side = 0; side < WDI_BOX_PLANES; side++) {
        bool is_given = false;
        for (uint32_t i = 0; i < count; i++) {
            is_given |= is_same_direction(planes[i].normal, sides[side].normal);
        }
        if (!is_given) {
            faces[total++] = face_of(sides[side]);
        }
    }
    return total;
}

static float height_over(const wdi_hull_face *face, wd_hull hull, wd_vec3 point)
{
    return wdi_dot(face->normal, point) - face->distances[hull];
}

static bool is_outside(const wdi_hull_face *face, float height)
{
    return face->is_held ? height > 0.0f : height >= 0.0f;
}

bool wdi_convex_holds(wdi_convex solid, wd_hull hull, wd_vec3 origin)
{
    for (uint32_t i = 0; i < solid.count; i++) {
        if (is_outside(&solid.faces[i], height_over(&solid.faces[i], hull, origin))) {
            return false;
        }
    }
    return true;
}

wdi_hull_hit wdi_convex_trace(wdi_convex solid, wd_hull hull, wd_vec3 start, wd_vec3 end)
{
    if (wdi_convex_holds(solid, hull, start)) {
        return (wdi_hull_hit){.start_solid = true, .all_solid = wdi_convex_holds(solid, hull, end)};
    }
    wdi_stop from = {start, 0.0f};
    wdi_stop to = {end, 1.0f};
    for (uint32_t i = 0; i < solid.count; i++) {
        const wdi_hull_face *face = &solid.faces[i];
        const float before = height_over(face, hull, from.point);
        const float after = height_over(face, hull, to.point);
        const bool starts_outside = is_outside(face, before);
        if (starts_outside == is_outside(face, after)) {
            if (starts_outside) {
                break;
            }
            continue;
        }
        const wdi_stop cut =
            wdi_stop_between(from, to, wdi_share_before_plane(before, after, starts_outside));
        if (!starts_outside) {
            to = cut;
        } else if (wdi_convex_holds((wdi_convex){face + 1, solid.count - i - 1}, hull, cut.point)) {
            return (wdi_hull_hit){.fraction = cut.fraction, .normal = face->normal};
        } else {
            from = cut;
        }
    }
    return (wdi_hull_hit){.fraction = 1.0f};
}
