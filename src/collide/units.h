// Between metres with Y up and the GoldSrc games' units with Z up.
#ifndef WDI_COLLIDE_UNITS_H
#define WDI_COLLIDE_UNITS_H

#include "base/vec.h"
#include "wishdir/world.h"

static inline wd_vec3 wdi_z_up(wd_vec3 y_up)
{
    return wdi_vec3(y_up.x, 0.0f - y_up.z, y_up.y);
}

static inline wd_vec3 wdi_y_up(wd_vec3 z_up)
{
    return wdi_vec3(z_up.x, z_up.z, 0.0f - z_up.y);
}

static inline wd_vec3 wdi_to_units(wd_vec3 metres, float unit_size)
{
    return wdi_z_up(wdi_vec3(metres.x / unit_size, metres.y / unit_size, metres.z / unit_size));
}

static inline wd_vec3 wdi_to_metres(wd_vec3 units, float unit_size)
{
    return wdi_y_up(wdi_scale(units, unit_size));
}

static inline wd_bounds wdi_bounds_between(wd_vec3 a, wd_vec3 b)
{
    return (wd_bounds){wdi_min3(a, b), wdi_max3(a, b)};
}

/// Empty bounds stay empty.
static inline wd_bounds wdi_bounds_to_units(wd_bounds metres, float unit_size)
{
    const wd_vec3 min = wdi_to_units(metres.min, unit_size);
    const wd_vec3 max = wdi_to_units(metres.max, unit_size);
    return (wd_bounds){{min.x, max.y, min.z}, {max.x, min.y, max.z}};
}

/// WD_MAX_COORDINATE in `units`.
static inline float wdi_coordinate_limit(wd_units units, float unit_size)
{
    return units == WD_UNITS_GOLDSRC ? WD_MAX_COORDINATE / unit_size : WD_MAX_COORDINATE;
}

static inline const char *wdi_unit_name(wd_units units)
{
    return units == WD_UNITS_GOLDSRC ? "units" : "m";
}

/// `hull` must be one.
static inline wd_vec3 wdi_hull_half_extents(wd_hull hull)
{
    static const wd_vec3 sizes[WD_HULL_COUNT] = {
        [WD_HULL_STANDING] = {16, 16, 36}, [WD_HULL_DUCKED] = {16, 16, 18}};
    return sizes[hull];
}

#endif
