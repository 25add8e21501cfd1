// Getting out of geometry, after a spawn, a teleport or a solid that moved.
#include "mover/move.h"

enum {
    PUSH_ROUNDS = 6,
    // Each ring of places to try is twice as far out as the last.
    SQUEEZED_RINGS = 3, ///< To two radii.
    BURIED_RINGS = 10,  ///< To 256 radii.
};

/// The shortest move that opens every gap to `target`.
static bool find_push(const wdi_spot *spot, float target, wd_vec3 *push)
{
    wdi_planes planes;
    planes.count = 0;
    for (uint32_t i = 0; i < spot->count; i++) {
        wdi_planes_add(&planes, spot->contacts[i].normal, target - spot->contacts[i].gap);
    }
    return wdi_planes_solve(&planes, wdi_splat3(0.0f), push);
}

static wd_vec3 shorten(wd_vec3 v, float most)
{
    const float length = wdi_length(v);
    return length > most ? wdi_scale(v, most / length) : v;
}

/// Within the skin, go back only to the depth that a graze may reach: in a sharp wedge, further is
/// a long way.
static void ease_out(wdi_move *move)
{
    wd_vec3 push;
    if (find_push(&move->spot, -WDI_GRAZE, &push)) {
        wdi_advance(move, shorten(push, WDI_SKIN));
    }
}

/// Whether an instance is at fault, and the static level leaves the capsule's core clear.
static bool is_clear_of_level(wdi_move *move)
{
    if (move->spot.contacts[0].surface.instance == 0 || move->level->motion == NULL) {
        return false;
    }
    wdi_see(move, WD_SCOPE_LEVEL, 0);
    const bool is_clear = wdi_look(move);
    wdi_see(move, WD_SCOPE_ALL, 0);
    wdi_look(move);
    return is_clear;
}

/// Moves through instances, but only as far as the static level allows. Returns the fraction.
static float pass_instances(wdi_move *move, wd_vec3 motion)
{
    wd_hit hit;
    wdi_see(move, WD_SCOPE_LEVEL, 0);
    const float fraction = wdi_sweep_by(move, motion, &hit);
    wdi_see(move, WD_SCOPE_ALL, 0);
    return fraction;
}

/// Whether a surface has got as far as the capsule's axis.
static bool is_pierced(const wdi_move *move)
{
    return wdi_worst_gap(&move->spot) < -move->def->radius + WDI_SKIN;
}

/// Only a box or brush has an inside, and then the way out starts ahead of the centre.
static bool is_buried(const wdi_move *move)
{
    const wd_contact *deepest = &move->spot.contacts[0];
    return is_pierced(move) &&
           wdi_dot(deepest->normal, wdi_sub(deepest->point, wdi_centre(move))) >= -WDI_SKIN;
}

/// A crate stands on a floor, so its underside is no way out unless the feet are already through.
static bool leads_underground(const wdi_move *move)
{
    const wd_contact *deepest = &move->spot.contacts[0];
    return deepest->normal.y < -0.1f && deepest->point.y < move->spot.feet.y + WDI_SKIN;
}

/// Sunk past its middle into a floor with nothing under it, the shortest way out would lose it.
static bool hangs_under_the_level(const wdi_move *move)
{
    const wdi_spot *spot = &move->spot;
    for (uint32_t i = 0; i < spot->count; i++) {
        if (spot->contacts[i].normal.y > 0.1f) {
            return false;
        }
    }
    const wd_contact *deepest = &spot->contacts[0];
    const wd_cast ray = {.origin = wdi_add_scaled(wdi_centre(move), deepest->normal, -deepest->gap),
                         .motion = {0.0f, -2e4f, 0.0f},
                         .filter = move->filter};
    wd_hit hit;
    return deepest->normal.y < -0.1f && !move->collider.cast(move->collider.context, &ray, &hit);
}

static bool push_out(wdi_move *move, bool level_wins)
{
    wdi_spot *spot = &move->spot;
    for (int round = 0; round < PUSH_ROUNDS; round++) {
        const float depth = -wdi_worst_gap(spot);
        wd_vec3 push;
        const bool is_solved = find_push(spot, 0.0f, &push) || find_push(spot, -WDI_GRAZE, &push);
        push = is_solved ? shorten(push, 4.0f * depth + move->def->height)
                         : wdi_scale(spot->contacts[0].normal, depth);
        if (!is_buried(move)) {
            // Cast, so that leaving one surface never means passing through another.
            wd_hit hit;
            wdi_sweep_by(move, push, &hit);
        } else if (!is_solved || leads_underground(move)) {
            return false;
        } else if (level_wins) {
            pass_instances(move, push);
        } else {
            spot->feet = wdi_add(spot->feet, push);
        }
        if (wdi_look(move)) {
            return true;
        }
    }
    return false;
}

static bool is_in_sight(const wdi_move *move, wd_vec3 offset)
{
    const wd_cast ray = {.origin = wdi_centre(move), .motion = offset, .filter = move->filter};
    wd_hit hit;
    return !move->collider.cast(move->collider.context, &ray, &hit);
}

/// Tries places round about, the nearest first and up before the rest, and comes back from the
/// first free one as far as it can. It goes through a surface only if it is buried: otherwise a
/// squeeze would end on the far side of a wall.
static bool hop_out(wdi_move *move, bool buried, bool level_wins)
{
    const float d = 0.70710678f;
    const wd_vec3 directions[] = {{0, 1, 0}, {1, 0, 0},  {-1, 0, 0}, {0, 0, 1},  {0, 0, -1},
                                  {d, 0, d}, {-d, 0, d}, {d, 0, -d}, {-d, 0, -d}};
    const wd_vec3 start = move->spot.feet;
    const size_t rings = buried ? BURIED_RINGS : SQUEEZED_RINGS;
    for (size_t i = 0; i < rings * WDI_COUNT_OF(directions); i++) {
        const float distance =
            0.5f * move->def->radius * (float)(1U << i / WDI_COUNT_OF(directions));
        const wd_vec3 offset = wdi_scale(directions[i % WDI_COUNT_OF(directions)], distance);
        move->spot.feet = start;
        if ((!buried && !is_in_sight(move, offset)) ||
            (level_wins && pass_instances(move, offset) < 1.0f)) {
            continue;
        }
        move->spot.feet = wdi_add(start, offset);
        if (wdi_look(move)) {
            wdi_advance(move, wdi_negate(offset));
            return true;
        }
    }
    return false;
}

/// Whether a driven instance has closed in on it. A hop would put it on top of that, or behind it.
static bool is_pinned(const wdi_move *move)
{
    wd_motion motion;
    return (move->is_beset || move->events->pushed) &&
           wdi_motion_of(move, move->spot.contacts[0].surface.instance, &motion) &&
           motion.dt > 0.0f;
}

bool wdi_recover(wdi_move *move)
{
    wdi_spot *spot = &move->spot;
    if (wdi_look(move)) {
        if (wdi_worst_gap(spot) < -0.75f * WDI_SKIN) {
            ease_out(move);
        }
        return true;
    }
    const wd_vec3 start = spot->feet;
    const bool hangs = wdi_worst_gap(spot) < -move->def->radius && hangs_under_the_level(move);
    const bool buried = hangs || is_buried(move);
    const bool level_wins = is_clear_of_level(move);
    const bool pinned = is_pinned(move);
    bool is_out = !hangs && !(pinned && is_pierced(move)) && push_out(move, level_wins);
    if (!is_out && !pinned) {
        spot->feet = start;
        is_out = hop_out(move, buried, level_wins);
    }
    if (!is_out) {
        spot->feet = start;
        wdi_look(move);
    }
    move->events->recovered = is_out;
    move->events->crushed = !is_out;
    return is_out;
}
