// One triangle against one shape, in double, by other methods than the library's.
#ifndef TESTS_COLLIDE_BRUTE_FORCE_H
#define TESTS_COLLIDE_BRUTE_FORCE_H

#include "workload/ruler.h"

#include <math.h>

/// Later than the end of any cast.
#define NO_HIT 2.0

static inline bench_triangle triangle_at(const wd_vec3 *corners, size_t index)
{
    const wd_vec3 *t = corners + 3 * index;
    return (bench_triangle){dvec_widen(t[0]), dvec_widen(t[1]), dvec_widen(t[2])};
}

static inline double capsule_gap(bench_triangle triangle, wd_shape shape, dvec centre)
{
    const dvec half = dvec_widen(shape.half_extents);
    return bench_axis_triangle_distance(triangle, centre, half.y - half.x) - half.x;
}

/// When the capsule, grown by `growth`, first touches. The gap is convex in time, so thirds find
/// its least value and halves its first zero.
static inline double capsule_fraction(bench_triangle triangle, const wd_cast *cast, double growth)
{
    const dvec origin = dvec_widen(cast->origin);
    const dvec motion = dvec_widen(cast->motion);
    const double start = capsule_gap(triangle, cast->shape, origin);
    const double end = capsule_gap(triangle, cast->shape, dvec_add(origin, motion));
    if (start + end > dvec_length(motion) + 2 * growth) {
        return NO_HIT;
    }
    double low = 0;
    double high = 1;
    for (int i = 0; i < 40; i++) {
        const double a = low + (high - low) / 3;
        const double b = high - (high - low) / 3;
        if (capsule_gap(triangle, cast->shape, dvec_advance(origin, motion, a)) <
            capsule_gap(triangle, cast->shape, dvec_advance(origin, motion, b))) {
            high = b;
        } else {
            low = a;
        }
    }
    if (capsule_gap(triangle, cast->shape, dvec_advance(origin, motion, high)) > growth) {
        return NO_HIT;
    }
    low = 0;
    for (int i = 0; i < 30; i++) {
        const double middle = (low + high) / 2;
        const double gap = capsule_gap(triangle, cast->shape, dvec_advance(origin, motion, middle));
        *(gap > growth ? &low : &high) = middle;
    }
    return high;
}

/// The points p with `normal` . p <= `limit`.
typedef struct half_space {
    dvec normal;
    double limit;
} half_space;

/// The z of the corner where three of `spaces` meet, if it is within them all.
static inline double corner_depth(const half_space *spaces, size_t count, const size_t chosen[3])
{
    const half_space a = spaces[chosen[0]];
    const half_space b = spaces[chosen[1]];
    const half_space c = spaces[chosen[2]];
    const double volume = dvec_dot(a.normal, dvec_cross(b.normal, c.normal));
    if (fabs(volume) < 1e-14) {
        return NO_HIT;
    }
    dvec p = dvec_scale(dvec_cross(b.normal, c.normal), a.limit / volume);
    p = dvec_advance(p, dvec_cross(c.normal, a.normal), b.limit / volume);
    p = dvec_advance(p, dvec_cross(a.normal, b.normal), c.limit / volume);
    for (size_t i = 0; i < count; i++) {
        if (dvec_dot(spaces[i].normal, p) > spaces[i].limit + 1e-9) {
            return NO_HIT;
        }
    }
    return p.z;
}

/// When the box (or the point of a ray), grown by `growth`, first touches: a linear programme in
/// the triangle's two coordinates and the time, solved by trying every corner.
static inline double box_fraction(bench_triangle triangle, const wd_cast *cast, double growth)
{
    half_space spaces[11] = {
        {{-1, 0, 0}, 0}, {{0, -1, 0}, 0}, {{1, 1, 0}, 1}, {{0, 0, -1}, 0}, {{0, 0, 1}, 1}};
    const dvec axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (size_t i = 0; i < 3; i++) {
        const dvec rates = {dvec_dot(axes[i], dvec_sub(triangle.b, triangle.a)),
                            dvec_dot(axes[i], dvec_sub(triangle.c, triangle.a)),
                            -dvec_dot(axes[i], dvec_widen(cast->motion))};
        const double offset = dvec_dot(axes[i], dvec_sub(triangle.a, dvec_widen(cast->origin)));
        const double half = dvec_dot(axes[i], dvec_widen(cast->shape.half_extents)) + growth;
        if (fabs(offset) > half + fmax(fabs(rates.x), fabs(rates.y)) + fabs(rates.z)) {
            return NO_HIT;
        }
        spaces[5 + 2 * i] = (half_space){rates, half - offset};
        spaces[6 + 2 * i] = (half_space){dvec_scale(rates, -1), half + offset};
    }
    double first = NO_HIT;
    for (size_t i = 0; i < 11; i++) {
        for (size_t j = 0; j < i; j++) {
            for (size_t k = 0; k < j; k++) {
                first = fmin(first, corner_depth(spaces, 11, (const size_t[]){i, j, k}));
            }
        }
    }
    return first;
}

static inline double first_fraction(const wd_vec3 *corners, size_t count, const wd_cast *cast,
                                    double growth)
{
    double first = NO_HIT;
    for (size_t i = 0; i < count; i++) {
        const bench_triangle triangle = triangle_at(corners, i);
        first = fmin(first, cast->shape.kind == WD_SHAPE_CAPSULE
                                ? capsule_fraction(triangle, cast, growth)
                                : box_fraction(triangle, cast, growth));
    }
    return first;
}

#endif
