#include "replay/ghost_floor.h"

#include "jump/floor.h"

static float floor_under(const wd_strafe_state *state)
{
    return state->origin.z - wd_hull_half_extents(wd_strafe_hull(state)).z - WD_HULL_STAND_OFF;
}

wdi_ghost_floor wdi_ghost_floor_for(const wd_strafe_state *state, const wd_strafe_state *before,
                                    const wd_strafe_state *after)
{
    // One who lands on an edge may start the command low enough to stand, but not yet over it.
    const bool is_moving = state->velocity.x != 0.0f || state->velocity.y != 0.0f;
    return (wdi_ghost_floor){
        .is_there = before->on_ground || after->on_ground,
        .height = floor_under(before->on_ground ? before : after),
        .has_gap = !before->on_ground && is_moving,
        .gap = state->origin,
    };
}

static float height_over(const wdi_ghost_floor *floor, wd_hull hull, wd_vec3 origin)
{
    return floor->is_there ? origin.z - (floor->height + wd_hull_half_extents(hull).z) : 1.0f;
}

static bool is_over_the_gap(const wdi_ghost_floor *floor, wd_vec3 origin)
{
    return floor->has_gap && origin.x == floor->gap.x && origin.y == floor->gap.y;
}

static void trace_floor(void *context, const wd_hull_sweep *sweep, wd_hull_trace *trace)
{
    const float start = height_over(context, sweep->hull, sweep->start);
    const float end = height_over(context, sweep->hull, sweep->end);
    const bool falls_through = start >= 0.0f && is_over_the_gap(context, sweep->end);
    *trace = wdi_floor_trace(sweep, start, falls_through ? 0.0f : end);
}

static bool is_in_floor(void *context, const wd_hull_probe *probe)
{
    return height_over(context, probe->hull, probe->origin) < 0.0f;
}

wd_hull_collider wdi_ghost_floor_collider(wdi_ghost_floor *floor)
{
    return (wd_hull_collider){.context = floor, .trace = trace_floor, .in_solid = is_in_floor};
}
