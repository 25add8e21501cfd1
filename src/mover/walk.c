// Moving on the ground.
#include "mover/move.h"

enum {
    MOST_HALVINGS = 4
};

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

static void walk_rounds(wdi_move *move, float time)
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

/// What a piece changes, so that it can be taken back.
typedef struct mark {
    wd_vec3 feet;
    float ground_height;
    float step_rise;
} mark;

static mark mark_of(const wdi_move *move)
{
    return (mark){move->spot.feet, move->ground_height, move->events->step_rise};
}

static void go_back(wdi_move *move, mark to)
{
    move->spot.feet = to.feet;
    move->ground_height = to.ground_height;
    move->events->step_rise = to.step_rise;
    wdi_look(move);
    wdi_find_ground(move, wdi_highest_ground(move));
}

typedef struct piece {
    wd_vec3 moved;
    /// It has climbed to where a slope or an edge is too steep. It would slip back to where that is
    /// walkable, and climb again.
    bool has_climbed_off;
} piece;

static piece try_piece(wdi_move *move, float time)
{
    const wd_vec3 start = move->spot.feet;
    walk_rounds(move, time);
    const bool slips = move->spot.footing == WDI_IN_AIR && wdi_snap_down(move);
    wdi_settle(move);
    note_ground(move);
    return (piece){wdi_sub(move->spot.feet, start), slips && move->spot.feet.y > start.y};
}

/// Squeezed between a slope and an overhang, a snap or a settle can take back more than the slide
/// gained. And a walk that a ceiling has made of a flight upwards must not undo that flight.
static bool has_lost_ground(const wdi_move *move, wd_vec3 moved, float rise)
{
    const float gain = wdi_dot(moved, move->wish);
    return (move->events->hit_wall && gain <= 0.0f) ||
           (rise > 0.0f && gain + rise * moved.y <= 0.0f);
}

/// A slide can graze past the corner of two walls that are nearly in line. The second would then
/// send it back past the corner again.
static bool has_overshot(wdi_move *move, wd_vec3 moved, float time)
{
    if (!move->events->hit_wall || move->spot.footing == WDI_IN_AIR) {
        return false;
    }
    wd_vec3 level;
    if (wdi_dot(wdi_along_ground(move, move->wish, &level), moved) >= 0.0f) {
        return false;
    }
    // What is in the way may be a step, so only trying it can tell.
    const mark here = mark_of(move);
    const wd_vec3 velocity = move->velocity;
    const wd_vec3 next = try_piece(move, time).moved;
    go_back(move, here);
    move->velocity = velocity;
    return wdi_dot(next, moved) < 0.0f;
}

/// A piece that would have to be taken back is not taken, so a steady wish never makes a cycle. One
/// that only went too far is halved first. Returns false if the capsule stays where it was.
static bool walk_piece(wdi_move *move, float time, float rise)
{
    const mark start = mark_of(move);
    float share = 1.0f;
    for (int halvings = 0; halvings <= MOST_HALVINGS; halvings++) {
        const piece tried = try_piece(move, share * time);
        const wd_vec3 moved = tried.moved;
        if (wdi_is_within(wdi_horizontal(moved), 0.0f)) {
            return moved.y != 0.0f;
        }
        const bool has_lost = has_lost_ground(move, moved, rise);
        if (!has_lost && !tried.has_climbed_off && !has_overshot(move, moved, time)) {
            return true;
        }
        go_back(move, start);
        if (has_lost || wdi_is_within(moved, WDI_SKIN)) {
            break;
        }
        share *= 0.5f;
    }
    move->velocity = wdi_splat3(0.0f);
    return false;
}

void wdi_walk(wdi_move *move)
{
    const float rise = move->wish.y;
    move->wish.y = 0.0f;
    if (move->time_left <= 0.0f) {
        // It has landed as the time ran out, and the flight has turned its fall down the slope.
        wdi_along_ground(move, move->wish, &move->velocity);
    }
    // In pieces of at most half a radius, stairs and ledges act alike at any speed.
    const float distance = wdi_length(move->wish) * move->time_left;
    const uint32_t pieces = 1 + (uint32_t)(distance / (0.5f * move->def->radius));
    const float time = move->time_left / (float)pieces;
    note_ground(move);
    for (uint32_t left = pieces; left > 0 && move->spot.footing != WDI_IN_AIR; left--) {
        if (pieces > 1) {
            wdi_focus(move, wdi_scale(move->wish, time), true);
        }
        // If it stays where it was, every further piece would end there too.
        left = walk_piece(move, time, rise) ? left : 1;
        move->time_left = (float)(left - 1) * time;
    }
}
