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

/// Goes on for up to `time`, over a step if that gets further and otherwise along the ground.
/// Returns the time used, or -1 if the move had to be undone.
static float walk_round(wdi_move *move, float time)
{
    wd_vec3 level;
    const wd_vec3 along = wdi_along_ground(move, move->wish, &level);
    if (is_clipped(move->wish, level)) {
        const float stepped = wdi_step_up(move, level, time);
        if (stepped >= 0.0f) {
            return stepped;
        }
    }
    move->velocity = level;
    if (wdi_is_within(along, 0.0f)) {
        return time;
    }
    const float fraction = wdi_advance(move, wdi_scale(along, time));
    if (!wdi_find_ground(move, wdi_highest_ground(move)) && along.y < 0.0f && fraction > 0.0f) {
        // It has run off a downward slope, which would have gone on falling.
        move->ground_height += along.y * time * fraction;
    }
    return fraction < 0.0f ? -1.0f : time * fraction;
}

static void walk_piece(wdi_move *move, float time)
{
    for (int round = 0; time > 0.0f; round++) {
        const float used = round < WDI_MOST_ROUNDS ? walk_round(move, time) : -1.0f;
        move->events->hit_wall |= is_clipped(move->wish, move->velocity);
        note_ground(move);
        if (used < 0.0f) {
            move->events->cut_short = true;
            return;
        }
        time -= used;
    }
}

/// Along an edge the normal turns, so a short climb can end where it has just become too steep. The
/// capsule would slip back to where it is walkable, and climb again.
static bool has_climbed_off(const wdi_move *move, wd_vec3 moved)
{
    const wdi_spot *spot = &move->spot;
    if (spot->footing != WDI_IN_AIR || moved.y <= 0.0f || !wdi_is_within(moved, 2.0f * WDI_SKIN)) {
        return false;
    }
    for (uint32_t i = 0; i < spot->count; i++) {
        const wd_vec3 normal = spot->contacts[i].normal;
        if (normal.y > WDI_LEAST_SUPPORT && wdi_dot(normal, move->wish) < 0.0f) {
            return true;
        }
    }
    return false;
}

/// Squeezed between a slope and an overhang, a snap or a settle can take back more than the slide
/// gained. Refusing such a piece means that a steady wish always gains ground, and so never cycles.
static void refuse_a_retreat(wdi_move *move, wd_vec3 start, float ground_height)
{
    const wd_vec3 moved = wdi_sub(move->spot.feet, start);
    if (move->events->hit_wall &&
        (wdi_dot(moved, move->wish) <= 0.0f || has_climbed_off(move, moved)) &&
        !wdi_is_within(wdi_horizontal(moved), 0.0f)) {
        move->spot.feet = start;
        move->ground_height = ground_height;
        move->velocity = wdi_splat3(0.0f);
        wdi_look(move);
        wdi_find_ground(move, wdi_highest_ground(move));
    }
}

void wdi_walk(wdi_move *move)
{
    move->wish.y = 0.0f;
    move->velocity.y = 0.0f;
    // In pieces of at most half a radius, stairs and ledges act alike at any speed.
    const float distance = wdi_length(move->wish) * move->time_left;
    const uint32_t pieces = 1 + (uint32_t)(distance / (0.5f * move->def->radius));
    const float time = move->time_left / (float)pieces;
    note_ground(move);
    for (uint32_t left = pieces; left > 0 && move->spot.footing != WDI_IN_AIR; left--) {
        const wd_vec3 start = move->spot.feet;
        const float ground_height = move->ground_height;
        if (pieces > 1) {
            wdi_focus(move, wdi_scale(move->wish, time), true);
        }
        walk_piece(move, time);
        if (move->spot.footing == WDI_IN_AIR) {
            wdi_snap_down(move);
        }
        wdi_settle(move);
        refuse_a_retreat(move, start, ground_height);
        note_ground(move);
        move->time_left = (float)(left - 1) * time;
        if (wdi_is_within(wdi_sub(move->spot.feet, start), 0.0f)) {
            // Every further piece would end here too.
            move->time_left = 0.0f;
            return;
        }
    }
}
