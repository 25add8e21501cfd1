// Arithmetic in double for paths and roads. "In plan" means seen from above, with y ignored.
#ifndef WDI_TRACK_GEOMETRY_H
#define WDI_TRACK_GEOMETRY_H

#include "base/dvec.h"
#include "base/elementary.h"
#include "base/error.h"

/// NaN gives `low`.
static inline double wdi_between(double value, double low, double high)
{
    return wdi_dmin(wdi_dmax(value, low), high);
}

static inline double wdi_mix(double a, double b, double t)
{
    return a + t * (b - a);
}

static inline wd_dvec3 wdi_from_to(wd_dvec3 from, wd_dvec3 to)
{
    return (wd_dvec3){to.x - from.x, to.y - from.y, to.z - from.z};
}

static inline wd_dvec3 wdi_mix3(wd_dvec3 a, wd_dvec3 b, double t)
{
    return wdi_dadd_scaled(a, wdi_from_to(a, b), t);
}

static inline double wdi_gap(wd_dvec3 a, wd_dvec3 b)
{
    return wdi_dlength(wdi_from_to(a, b));
}

/// `v` at length 1, or `otherwise` if it has no direction.
static inline wd_dvec3 wdi_unit_or(wd_dvec3 v, wd_dvec3 otherwise)
{
    const double squared = wdi_ddot(v, v);
    return squared >= DBL_MIN ? wdi_dscale(v, 1.0 / sqrt(squared)) : otherwise;
}

/// The part of `v` at right angles to the unit vector `axis`.
static inline wd_dvec3 wdi_across(wd_dvec3 v, wd_dvec3 axis)
{
    return wdi_dadd_scaled(v, axis, -wdi_ddot(v, axis));
}

/// The level unit vector to the right of `forward`; +z if that is vertical.
static inline wd_dvec3 wdi_level_right(wd_dvec3 forward)
{
    return wdi_unit_or((wd_dvec3){-forward.z, 0.0, forward.x}, (wd_dvec3){0.0, 0.0, 1.0});
}

/// Turns `right` about `forward`, which is at right angles to it. A positive angle lowers it.
static inline wd_dvec3 wdi_roll_about(wd_dvec3 right, wd_dvec3 forward, double angle)
{
    return wdi_dadd_scaled(wdi_dscale(right, wdi_cos(angle)), wdi_dcross(forward, right),
                           wdi_sin(angle));
}

static inline wd_dvec3 wdi_plan(wd_dvec3 v)
{
    return (wd_dvec3){v.x, 0.0, v.z};
}

static inline double wdi_plan_gap(wd_dvec3 a, wd_dvec3 b)
{
    return wdi_dlength(wdi_plan(wdi_from_to(a, b)));
}

/// Positive if `b` points to the right of `a`, in plan.
static inline double wdi_plan_cross(wd_dvec3 a, wd_dvec3 b)
{
    return a.x * b.z - a.z * b.x;
}

/// How far from `a` to `b`, as 0 to 1, the point nearest to `p` lies.
static inline double wdi_nearest_fraction(wd_dvec3 a, wd_dvec3 b, wd_dvec3 p)
{
    const wd_dvec3 line = wdi_from_to(a, b);
    const double squared = wdi_ddot(line, line);
    return squared > 0.0 ? wdi_between(wdi_ddot(wdi_from_to(a, p), line) / squared, 0.0, 1.0) : 0.0;
}

static inline double wdi_gap_to_segment(wd_dvec3 a, wd_dvec3 b, wd_dvec3 p)
{
    return wdi_gap(wdi_mix3(a, b, wdi_nearest_fraction(a, b, p)), p);
}

/// Whether the segments a0-a1 and b0-b1 cross in plan, their ends included, and how far along each.
static inline bool wdi_plan_crossing(wd_dvec3 a0, wd_dvec3 a1, wd_dvec3 b0, wd_dvec3 b1, double *s,
                                     double *t)
{
    const double slack = 1e-7; // Of a segment's length: rounding must not part ends that touch.
    const wd_dvec3 a = wdi_from_to(a0, a1);
    const wd_dvec3 b = wdi_from_to(b0, b1);
    const double cross = wdi_plan_cross(a, b);
    if (cross * cross <= 1e-18 * wdi_ddot(a, a) * wdi_ddot(b, b)) {
        return false;
    }
    const double along_a = wdi_plan_cross(wdi_from_to(a0, b0), b) / cross;
    const double along_b = wdi_plan_cross(wdi_from_to(a0, b0), a) / cross;
    *s = wdi_between(along_a, 0.0, 1.0);
    *t = wdi_between(along_b, 0.0, 1.0);
    return fabs(along_a - *s) <= slack && fabs(along_b - *t) <= slack;
}

/// Refuses NaN and anything outside `low` to `high`.
static inline wd_status wdi_check_double(double value, double low, double high, const char *name,
                                         wd_error *error)
{
    if (value >= low && value <= high) {
        return WD_OK;
    }
    return WDI_FAIL(error, WD_ERROR_ARGUMENT, "%s is %g; it must be from %g to %g", name, value,
                    low, high);
}

/// Refuses NaN and any part larger than `limit`.
static inline wd_status wdi_check_dvec3(wd_dvec3 v, double limit, const char *name, wd_error *error)
{
    if (fabs(v.x) <= limit && fabs(v.y) <= limit && fabs(v.z) <= limit) {
        return WD_OK;
    }
    return WDI_FAIL(error, WD_ERROR_ARGUMENT, "%s is (%g, %g, %g); each part must be from %g to %g",
                    name, v.x, v.y, v.z, -limit, limit);
}

#endif
