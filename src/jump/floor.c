#include "jump/floor.h"

#include "base/vec.h"

static float height_over(const float *floor_height, wd_hull hull, wd_vec3 origin)
{
    return origin.z - (*floor_height + wd_hull_half_extents(hull).z);
}

wd_hull_trace wdi_floor_trace(const wd_hull_sweep *sweep, float from, float to)
{
    if (from < 0.0f) {
        return (wd_hull_trace){.end = sweep->start, .start_solid = true, .all_solid = to < 0.0f};
    }
    if (to < 0.0f) {
        const float fraction = wdi_clamp((from - WD_HULL_STAND_OFF) / (from - to), 0.0f, 1.0f);
        const wd_vec3 move = wdi_sub(sweep->end, sweep->start);
        return (wd_hull_trace){.fraction = fraction,
                               .end = wdi_add_scaled(sweep->start, move, fraction),
                               .normal = {0.0f, 0.0f, 1.0f}};
    }
    return (wd_hull_trace){.fraction = 1.0f, .end = sweep->end};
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
