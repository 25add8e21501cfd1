// What the level says about a jump, asked with the traces that kreedz servers use.
#include "jump/tracker.h"

#include "base/vec.h"

// In units, like all here. A drop is looked for between these heights over the feet.
static const float DROP_FROM = 64.0f;
static const float DROP_TO = -69.0f;

static const float HALF_WIDTH = 16.0f;
static const float GAP_AHEAD = 100.0f; ///< A point this far on is taken to be over the gap.
static const float LANE_OFFSETS[] = {0.0f, -18.0f, 18.0f};

static const float LADDER_REACH = 128.0f; ///< Its faces are looked for this far from the player.
static const float THICKEST_LADDER = 10.0f;
static const float USUAL_LADDER = 4.0f; ///< Stands in for the thickness of a thicker one.

static wd_hull_trace trace_point(const wdi_terrain *terrain, wd_vec3 start, wd_vec3 end)
{
    const wd_hull_sweep sweep = {WD_HULL_POINT, start, end, terrain->filter};
    wd_hull_trace trace;
    terrain->level->trace(terrain->level->context, &sweep, &trace);
    return trace;
}

bool wdi_terrain_find_drop(const wdi_terrain *terrain, wd_vec3 origin, float foot_height,
                           bool *is_deep)
{
    const wd_hull_trace trace =
        trace_point(terrain, wdi_vec3(origin.x, origin.y, foot_height + DROP_FROM),
                    wdi_vec3(origin.x, origin.y, foot_height + DROP_TO));
    *is_deep = trace.fraction == 1.0f;
    return trace.end.z < foot_height - WDI_JUMP_LEVEL;
}

// ---- Blocks ------------------------------------------------------------------------------------

static bool finds_a_face(const wd_hull_trace *trace)
{
    return !trace->start_solid && trace->fraction < 1.0f;
}

/// Along one line, which passes through `start` just under the top of the blocks.
static void measure_gap(const wdi_terrain *terrain, wd_vec3 start, wd_vec3 ahead, wd_jump *jump)
{
    const wd_vec3 heel = wdi_add_scaled(start, ahead, -HALF_WIDTH);
    const wd_hull_trace back = trace_point(terrain, wdi_add_scaled(start, ahead, GAP_AHEAD), heel);
    const float reach = wdi_dot(wdi_sub(jump->end, jump->start), ahead) + HALF_WIDTH + 1.0f;
    if (!finds_a_face(&back) || reach <= GAP_AHEAD) {
        return;
    }
    const wd_hull_trace on = trace_point(terrain, back.end, wdi_add_scaled(start, ahead, reach));
    if (!finds_a_face(&on)) {
        return;
    }
    // Each trace stops a little short of its face.
    const uint32_t block = (uint32_t)fabsf(wdi_dot(wdi_sub(on.end, back.end), ahead)) + 1;
    if (jump->block == 0 || block < jump->block) {
        jump->block = block;
        jump->edge = wdi_max(wdi_dot(wdi_sub(back.end, heel), ahead) - WD_HULL_STAND_OFF, 0.0f);
    }
}

void wdi_terrain_find_block(const wdi_terrain *terrain, wd_vec3 takeoff_velocity, float foot_height,
                            wd_jump *jump)
{
    const wd_vec3 ahead = fabsf(takeoff_velocity.x) >= fabsf(takeoff_velocity.y)
                              ? wdi_vec3(copysignf(1.0f, takeoff_velocity.x), 0.0f, 0.0f)
                              : wdi_vec3(0.0f, copysignf(1.0f, takeoff_velocity.y), 0.0f);
    const wd_vec3 aside = wdi_vec3(-ahead.y, ahead.x, 0.0f);
    const wd_vec3 start = wdi_vec3(jump->start.x, jump->start.y, foot_height - WDI_JUMP_LEVEL);
    for (size_t i = 0; i < WDI_COUNT_OF(LANE_OFFSETS); i++) {
        measure_gap(terrain, wdi_add_scaled(start, aside, LANE_OFFSETS[i]), ahead, jump);
    }
}

// ---- Ladders -----------------------------------------------------------------------------------

static bool touches_ladder(const wdi_terrain *terrain, const wd_strafe_state *player, wd_vec3 move)
{
    const wd_hull_probe probe = {wd_strafe_hull(player), wdi_add(player->origin, move),
                                 terrain->filter};
    wd_vec3 normal;
    return terrain->level->ladder(terrain->level->context, &probe, &normal);
}

/// How far the player could move that way and still touch it. A level tells nothing of a ladder but
/// whether it is touched, so this halves.
static float ladder_extent(const wdi_terrain *terrain, const wd_strafe_state *player, wd_vec3 way)
{
    float touching = 0.0f;
    float clear = LADDER_REACH;
    for (int i = 0; i < 20; i++) {
        const float middle = 0.5f * (touching + clear);
        *(touches_ladder(terrain, player, wdi_scale(way, middle)) ? &touching : &clear) = middle;
    }
    return clear;
}

static float ladder_width(const wdi_terrain *terrain, const wd_strafe_state *player, wd_vec3 way)
{
    return ladder_extent(terrain, player, way) + ladder_extent(terrain, player, wdi_negate(way)) -
           2.0f * HALF_WIDTH;
}

bool wdi_terrain_find_ladder(const wdi_terrain *terrain, const wd_strafe_state *player, float *top,
                             float *allowance)
{
    if (terrain->level->ladder == NULL || !touches_ladder(terrain, player, wdi_splat3(0.0f))) {
        return false;
    }
    *top = player->origin.z - wd_hull_half_extents(wd_strafe_hull(player)).z +
           ladder_extent(terrain, player, wdi_vec3(0.0f, 0.0f, 1.0f));
    const float thickness = wdi_min(ladder_width(terrain, player, wdi_vec3(1.0f, 0.0f, 0.0f)),
                                    ladder_width(terrain, player, wdi_vec3(0.0f, 1.0f, 0.0f))) +
                            WD_HULL_STAND_OFF;
    *allowance = thickness > 0.0f && thickness <= THICKEST_LADDER ? thickness : USUAL_LADDER;
    return true;
}
