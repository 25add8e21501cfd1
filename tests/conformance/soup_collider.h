// A collider that shares no code with the library's: a list of triangles, searched by brute force
// in double. It has the two calls that are required, and no others.
#ifndef TESTS_CONFORMANCE_SOUP_COLLIDER_H
#define TESTS_CONFORMANCE_SOUP_COLLIDER_H

#include "collide/brute_force.h"
#include "support/testing.h"

enum {
    MOST_FACES = 160
};

typedef struct face {
    bench_triangle at;
    wd_surface surface;
    uint32_t layers;
} face;

typedef struct face_list {
    face faces[MOST_FACES];
    uint32_t count;
    bool keeps_seams;      ///< A fault, like the next.
    bool keeps_first_face; ///< Of those that meet at an edge.
} face_list;

static inline dvec placed(wd_pose pose, wd_vec3 local)
{
    const wd_quat q = pose.rotation;
    const dvec axis = dvec_widen((wd_vec3){q.x, q.y, q.z});
    const dvec v = dvec_widen(local);
    const dvec turned = dvec_cross(axis, dvec_advance(dvec_cross(axis, v), v, (double)q.w));
    return dvec_add(dvec_widen(pose.position), dvec_advance(v, turned, 2));
}

static inline wd_vec3 corner_of(const wd_solid *solid, uint32_t index)
{
    static const char box_corners[] = "013032457476015054237276026064137175";
    if (solid->kind == WD_SOLID_MESH) {
        return solid->mesh.vertices[index];
    }
    const int bits = box_corners[index] - '0';
    const wd_bounds box = solid->box;
    return (wd_vec3){bits & 1 ? box.max.x : box.min.x, bits & 2 ? box.max.y : box.min.y,
                     bits & 4 ? box.max.z : box.min.z};
}

static inline void add_faces(face_list *list, const wd_conformance_piece *piece, uint32_t index)
{
    const wd_solid *solid = &piece->solid;
    const uint32_t count = solid->kind == WD_SOLID_MESH ? solid->mesh.triangle_count : 12;
    for (uint32_t i = 0; i < count && solid->contents == WD_CONTENTS_SOLID; i++) {
        dvec at[3];
        for (uint32_t k = 0; k < 3; k++) {
            at[k] = placed(piece->motion.pose, corner_of(solid, 3 * i + k));
        }
        assert_true(list->count < MOST_FACES);
        list->faces[list->count++] =
            (face){{at[0], at[1], at[2]}, {.solid = index, .triangle = i}, solid->layers};
    }
}

static inline dvec face_normal_towards(const face *f, dvec side)
{
    const dvec normal =
        dvec_unit(dvec_cross(dvec_sub(f->at.b, f->at.a), dvec_sub(f->at.c, f->at.a)));
    return dvec_scale(normal, dvec_dot(normal, side) < 0 ? -1 : 1);
}

static inline double gap_slope(const face *f, wd_shape shape, dvec centre, dvec step)
{
    return capsule_gap(f->at, shape, dvec_add(centre, step)) -
           capsule_gap(f->at, shape, dvec_sub(centre, step));
}

/// The normal is the way in which the gap grows fastest.
static inline wd_contact touch_face(const face *f, wd_shape shape, dvec centre)
{
    const double gap = capsule_gap(f->at, shape, centre);
    const dvec normal = dvec_unit(dvec_of(gap_slope(f, shape, centre, dvec_of(1e-6, 0, 0)),
                                          gap_slope(f, shape, centre, dvec_of(0, 1e-6, 0)),
                                          gap_slope(f, shape, centre, dvec_of(0, 0, 1e-6))));
    const dvec half = dvec_widen(shape.half_extents);
    dvec point = dvec_advance(centre, normal, -(half.x + gap));
    point.y -= fabs(normal.y) < 1e-6 ? 0 : copysign(half.y - half.x, normal.y);
    return (wd_contact){(float)gap, dvec_round(point), dvec_round(normal),
                        dvec_round(face_normal_towards(f, normal)), f->surface};
}

static inline double stop_at(const face *f, const wd_cast *cast)
{
    if (cast->shape.kind == WD_SHAPE_POINT) {
        return box_fraction(f->at, cast, 0);
    }
    const double graze = (double)cast->graze;
    const double start = capsule_gap(f->at, cast->shape, dvec_widen(cast->origin));
    if (capsule_fraction(f->at, cast, fmin(-graze, start - graze / 4) - 1e-6) == NO_HIT) {
        return NO_HIT;
    }
    return start <= 0 ? 0 : capsule_fraction(f->at, cast, 0);
}

static inline bool cast_faces(void *context, const wd_cast *cast, wd_hit *hit)
{
    const face_list *list = context;
    const face *first = NULL;
    double fraction = 1;
    for (const face *f = list->faces; f < list->faces + list->count; f++) {
        const double stop =
            (f->layers & ~cast->filter.ignore_layers) != 0 ? stop_at(f, cast) : NO_HIT;
        first = stop < fraction ? f : first;
        fraction = fmin(stop, fraction);
    }
    const dvec motion = dvec_widen(cast->motion);
    const dvec end = dvec_advance(dvec_widen(cast->origin), motion, fraction);
    *hit = (wd_hit){.found = first != NULL,
                    .fraction = (float)fraction,
                    .distance = (float)(fraction * dvec_length(motion))};
    if (first != NULL) {
        const wd_vec3 facing = dvec_round(face_normal_towards(first, dvec_scale(motion, -1)));
        const wd_contact touch =
            cast->shape.kind == WD_SHAPE_POINT
                ? (wd_contact){0, dvec_round(end), facing, facing, first->surface}
                : touch_face(first, cast->shape, end);
        hit->point = touch.point;
        hit->normal = touch.normal;
        hit->face_normal = touch.face_normal;
        hit->surface = touch.surface;
    }
    return hit->found;
}

static inline bool is_behind(const face *f, const wd_contact *nearer)
{
    const dvec n = dvec_widen(nearer->normal);
    return fmax(fmax(dvec_dot(n, f->at.a), dvec_dot(n, f->at.b)), dvec_dot(n, f->at.c)) <
           dvec_dot(n, dvec_widen(nearer->point)) + 0.001;
}

static inline uint32_t touch_faces(void *context, const wd_probe *probe, wd_contact *contacts,
                                   uint32_t capacity)
{
    const face_list *list = context;
    const dvec centre = dvec_widen(probe->origin);
    double gaps[MOST_FACES];
    for (uint32_t i = 0; i < list->count; i++) {
        const bool is_seen = (list->faces[i].layers & ~probe->filter.ignore_layers) != 0;
        gaps[i] = is_seen ? capsule_gap(list->faces[i].at, probe->shape, centre) : HUGE_VAL;
    }
    for (uint32_t count = 0;;) {
        uint32_t nearest = 0;
        for (uint32_t i = 1; i < list->count; i++) {
            nearest = gaps[i] < gaps[nearest] ? i : nearest;
        }
        if (list->count == 0 || gaps[nearest] > (double)probe->margin) {
            return count;
        }
        gaps[nearest] = HUGE_VAL;
        const face *f = &list->faces[nearest];
        const wd_contact touch = touch_face(f, probe->shape, centre);
        wd_contact *cover = contacts;
        while (cover < contacts + count && (list->keeps_seams || !is_behind(f, cover))) {
            cover++;
        }
        if (cover == contacts + count) {
            if (count < capacity) {
                contacts[count++] = touch;
            }
        } else if (!list->keeps_first_face && touch.face_normal.y > cover->face_normal.y &&
                   dvec_length(dvec_sub(dvec_widen(touch.point), dvec_widen(cover->point))) <
                       0.001) {
            cover->face_normal = touch.face_normal;
        }
    }
}

#endif
