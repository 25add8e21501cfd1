#include "collide/units.h"

#include "base/float_mode.h"

static WDI_NOINLINE wd_vec3 convert(wd_vec3 v, float unit_size, wd_units to)
{
    return to == WD_UNITS_GOLDSRC ? wdi_to_units(v, unit_size) : wdi_to_metres(v, unit_size);
}

static wd_vec3 convert_in_mode(wd_vec3 v, float unit_size, wd_units to)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_vec3 result = convert(v, unit_size, to);
    wdi_float_mode_leave(host);
    return result;
}

wd_vec3 wd_goldsrc_from_metres(wd_vec3 metres, float unit_size)
{
    return convert_in_mode(metres, unit_size, WD_UNITS_GOLDSRC);
}

wd_vec3 wd_goldsrc_to_metres(wd_vec3 units, float unit_size)
{
    return convert_in_mode(units, unit_size, WD_UNITS_METRES);
}

wd_vec3 wd_hull_half_extents(wd_hull hull)
{
    return wdi_hull_half_extents((unsigned)hull < WD_HULL_COUNT ? hull : WD_HULL_POINT);
}
