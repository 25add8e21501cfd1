// Moving on the ground.
#include "mover/move.h"

static bool is_clipped(wd_vec3 wish, wd_vec3 level)
{
    return wdi_length_squared(wdi_sub(wish, level)) > 1e-6f * wdi_length_squared(wish);
}

static void note_ground(wdi_move *move)
{
    const wdi_spot *spot = &move->spot;
    if (spot->footing != WDI_IN_AIR) {
        move->ground_height = spot->contacts[spot->support].point.y;
    }
}

/// Slides along the ground for `time`, stepping onto what can be stepped onto. Returns the height
/// of the ground that it expects to be over.
static float walk_piece(wdi_move *move, float time)
{
    float expected = move->ground_height;
    for (int round = 0; round < WDI_MOST_ROUNDS; round++) {
        wd_vec3 level;
        const wd_vec3 along = wdi_along_ground(move, move->wish, &level);
        const bool is_blocked = is_clipped(move->wish, level);
        const float stepped = is_blocked ? wdi_step_up(move, level, time) : -1.0f;
        float used = stepped;
        if (stepped < 0.0f) {
            move->events->hit_wall |= is_blocked;
            move->velocity = level;
            if (wdi_is_within(along, 0.0f)) {
                return expected;
            }
            used = time * wdi_advance(move, wdi_scale(along, time));
            expected += wdi_min(along.y * wdi_max(used, 0.0f), 0.0f);
            wdi_find_ground(move, wdi_highest_ground(move));
        }
        note_ground(move);
        expected = move->spot.footing != WDI_IN_AIR ? move->ground_height : expected;
        if (used < 0.0f) {
            break;
        }
        if (used >= time) {
            return expected;
        }
        time -= used;
    }
    move->events->cut_short = true;
    return expected;
}

void wdi_walk(wdi_move *move)
{
    move->wish.y = 0.0f;
    // In pieces of at most half a radius, stairs and ledges act alike at any speed.
    const float distance = wdi_length(move->wish) * move->time_left;
    const uint32_t pieces = 1 + (uint32_t)(distance / (0.5f * move->def->radius));
    const float time = move->time_left / (float)pieces;
    note_ground(move);
    for (uint32_t left = pieces; left > 0 && move->spot.footing != WDI_IN_AIR; left--) {
        const wd_vec3 start = move->spot.feet;
        if (pieces > 1) {
            wdi_focus(move, wdi_scale(move->wish, time), true);
        }
        const float expected = walk_piece(move, time);
        if (move->spot.footing == WDI_IN_AIR) {
            wdi_snap_down(move, expected);
        }
        wdi_settle(move);
        note_ground(move);
        move->time_left = (float)(left - 1) * time;
        if (wdi_is_within(wdi_sub(move->spot.feet, start), 0.0f)) {
            // Every further piece would end here too.
            move->time_left = 0.0f;
            return;
        }
    }
}
