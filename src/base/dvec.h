// Vectors of doubles, for the few places where floats are too coarse.
#ifndef WDI_BASE_DVEC_H
#define WDI_BASE_DVEC_H

#include "base/vec.h"

typedef wd_dvec3 wdi_dvec3;

static inline wdi_dvec3 wdi_widen(wd_vec3 v)
{
    return (wdi_dvec3){(double)v.x, (double)v.y, (double)v.z};
}

static inline wd_vec3 wdi_round3(wdi_dvec3 v)
{
    return (wd_vec3){(float)v.x, (float)v.y, (float)v.z};
}

static inline wdi_dvec3 wdi_dscale(wdi_dvec3 v, double factor)
{
    return (wdi_dvec3){v.x * factor, v.y * factor, v.z * factor};
}

/// a + b * factor.
static inline wdi_dvec3 wdi_dadd_scaled(wdi_dvec3 a, wdi_dvec3 b, double factor)
{
    return (wdi_dvec3){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

static inline double wdi_ddot(wdi_dvec3 a, wdi_dvec3 b)
{
    return (a.x * b.x + a.y * b.y) + a.z * b.z;
}

static inline wdi_dvec3 wdi_dcross(wdi_dvec3 a, wdi_dvec3 b)
{
    return (wdi_dvec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

#endif
