// Scalars, vectors and boxes. A dot product is (x + y) + z everywhere, SIMD lanes included.
#ifndef WDI_BASE_VEC_H
#define WDI_BASE_VEC_H

#include "base/compiler.h"
#include "wishdir/base.h"

#include <math.h>

// Not fminf and fmaxf, whose choice between 0 and -0 varies by platform.
static inline float wdi_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float wdi_max(float a, float b)
{
    return a > b ? a : b;
}

static inline float wdi_clamp(float value, float low, float high)
{
    return wdi_min(wdi_max(value, low), high);
}

static inline bool wdi_is_finite(float value)
{
    return fabsf(value) <= FLT_MAX;
}

static inline wd_vec3 wdi_vec3(float x, float y, float z)
{
    return (wd_vec3){x, y, z};
}

static inline wd_vec3 wdi_splat3(float value)
{
    return (wd_vec3){value, value, value};
}

static inline wd_vec3 wdi_add(wd_vec3 a, wd_vec3 b)
{
    return (wd_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline wd_vec3 wdi_sub(wd_vec3 a, wd_vec3 b)
{
    return (wd_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline wd_vec3 wdi_scale(wd_vec3 v, float factor)
{
    return (wd_vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline wd_vec3 wdi_negate(wd_vec3 v)
{
    return (wd_vec3){-v.x, -v.y, -v.z};
}

/// a + b * factor.
static inline wd_vec3 wdi_add_scaled(wd_vec3 a, wd_vec3 b, float factor)
{
    return wdi_add(a, wdi_scale(b, factor));
}

static inline float wdi_dot(wd_vec3 a, wd_vec3 b)
{
    return (a.x * b.x + a.y * b.y) + a.z * b.z;
}

static inline wd_vec3 wdi_cross(wd_vec3 a, wd_vec3 b)
{
    return (wd_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// a * b - c * d in double, where both products are exact.
static inline float wdi_determinant(float a, float b, float c, float d)
{
    return (float)((double)a * (double)b - (double)c * (double)d);
}

/// A cross product that stays accurate when `a` and `b` are nearly parallel.
static inline wd_vec3 wdi_cross_exact(wd_vec3 a, wd_vec3 b)
{
    return (wd_vec3){wdi_determinant(a.y, b.z, a.z, b.y), wdi_determinant(a.z, b.x, a.x, b.z),
                     wdi_determinant(a.x, b.y, a.y, b.x)};
}

static inline float wdi_length_squared(wd_vec3 v)
{
    return wdi_dot(v, v);
}

static inline float wdi_length(wd_vec3 v)
{
    return sqrtf(wdi_dot(v, v));
}

/// `v` at length 1, or zero if it is too short to have a direction.
static inline wd_vec3 wdi_normalize(wd_vec3 v)
{
    const float squared = wdi_dot(v, v);
    if (squared < FLT_MIN) {
        return (wd_vec3){0.0f, 0.0f, 0.0f};
    }
    const float length = sqrtf(squared);
    return (wd_vec3){v.x / length, v.y / length, v.z / length};
}

static inline wd_vec3 wdi_horizontal(wd_vec3 v)
{
    return (wd_vec3){v.x, 0.0f, v.z};
}

static inline wd_vec3 wdi_abs3(wd_vec3 v)
{
    return (wd_vec3){fabsf(v.x), fabsf(v.y), fabsf(v.z)};
}

static inline wd_vec3 wdi_min3(wd_vec3 a, wd_vec3 b)
{
    return (wd_vec3){wdi_min(a.x, b.x), wdi_min(a.y, b.y), wdi_min(a.z, b.z)};
}

static inline wd_vec3 wdi_max3(wd_vec3 a, wd_vec3 b)
{
    return (wd_vec3){wdi_max(a.x, b.x), wdi_max(a.y, b.y), wdi_max(a.z, b.z)};
}

/// The largest magnitude among the parts.
static inline float wdi_largest(wd_vec3 v)
{
    return wdi_max(wdi_max(fabsf(v.x), fabsf(v.y)), fabsf(v.z));
}

/// Whether no part is larger than `limit`. False for NaN.
static inline bool wdi_is_within(wd_vec3 v, float limit)
{
    return fabsf(v.x) <= limit && fabsf(v.y) <= limit && fabsf(v.z) <= limit;
}

/// Turns -0 into 0, so that equal states are equal bytes.
static inline wd_vec3 wdi_unsign_zeros(wd_vec3 v)
{
    return (wd_vec3){v.x + 0.0f, v.y + 0.0f, v.z + 0.0f};
}

/// Holds nothing, and leaves any box that it is joined with as it is.
static inline wd_bounds wdi_bounds_empty(void)
{
    return (wd_bounds){wdi_splat3(FLT_MAX), wdi_splat3(-FLT_MAX)};
}

static inline wd_bounds wdi_bounds_around(wd_vec3 centre, wd_vec3 half_extents)
{
    return (wd_bounds){wdi_sub(centre, half_extents), wdi_add(centre, half_extents)};
}

static inline wd_bounds wdi_bounds_add(wd_bounds bounds, wd_vec3 point)
{
    return (wd_bounds){wdi_min3(bounds.min, point), wdi_max3(bounds.max, point)};
}

static inline wd_bounds wdi_bounds_join(wd_bounds a, wd_bounds b)
{
    return (wd_bounds){wdi_min3(a.min, b.min), wdi_max3(a.max, b.max)};
}

static inline wd_bounds wdi_bounds_grow(wd_bounds bounds, wd_vec3 by)
{
    return (wd_bounds){wdi_sub(bounds.min, by), wdi_add(bounds.max, by)};
}

static inline wd_vec3 wdi_bounds_centre(wd_bounds bounds)
{
    return wdi_scale(wdi_add(bounds.min, bounds.max), 0.5f);
}

static inline bool wdi_bounds_overlap(wd_bounds a, wd_bounds b)
{
    return a.min.x <= b.max.x && a.min.y <= b.max.y && a.min.z <= b.max.z && b.min.x <= a.max.x &&
           b.min.y <= a.max.y && b.min.z <= a.max.z;
}

static inline bool wdi_bounds_contain(wd_bounds outer, wd_bounds inner)
{
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.min.z <= inner.min.z &&
           inner.max.x <= outer.max.x && inner.max.y <= outer.max.y && inner.max.z <= outer.max.z;
}

/// Half the surface area: the chance that a random ray meets the box, up to a factor.
static inline float wdi_bounds_area(wd_bounds bounds)
{
    const wd_vec3 size = wdi_sub(bounds.max, bounds.min);
    return (size.x * size.y + size.y * size.z) + size.z * size.x;
}

#endif
