#include "jump/floor.h"

static float height_over(const float *floor_height, wd_hull hull, wd_vec3 origin)
{
    return origin.z - (*floor_height + wd_hull_half_extents(hull).z);
}

static void trace_floor(void *context, const wd_hull_sweep *sweep, wd_hull_trace *trace)
{
    *trace = wdi_floor_trace(sweep, height_over(context, sweep->hull, sweep->start),
                             height_over(context, sweep->hull, sweep->end));
}

static bool is_under_floor(void *context, const wd_hull_probe *probe)
{
    return height_over(context, probe->hull, probe->origin) < 0.0f;
}

wd_hull_collider wdi_level_floor(const float *height)
{
    return (wd_hull_collider){
        .context = (void *)height, .trace = trace_floor, .in_solid = is_under_floor};
}
