// Being pushed by instances that move.
//
// An instance has already made its move when the mover steps. So the capsule is cast in the
// instance's frame: from where it would be had it gone along, back to where it is. What stops that
// cast has swept through it, however thin and fast.
#include "collide/motion.h"
#include "mover/move.h"

enum {
    MOST_PUSHERS = 16,
    PASSES = 4 ///< One instance may push the capsule into another, which pushes back.
};

/// Of the length of a push. A wedge that must squeeze the capsule out further than this holds it.
static const float longest_escape = 4.0f;

typedef struct pushers {
    uint32_t count;
    wd_instance_id ids[MOST_PUSHERS];
} pushers;

/// Those that may have met the capsule between `from` and where it is.
static void find_pushers(const wdi_move *move, wd_vec3 from, pushers *found)
{
    const float side = move->def->radius + WDI_SKIN;
    wd_bounds bounds = wdi_bounds_add((wd_bounds){from, from}, move->spot.feet);
    bounds = wdi_bounds_grow(bounds, wdi_vec3(side, WDI_SKIN, side));
    bounds.max.y += move->def->height;
    found->count = move->level->moving(move->level->context, bounds, found->ids, MOST_PUSHERS);
}

uint32_t wdi_moves_near(const wdi_move *move)
{
    pushers near;
    find_pushers(move, move->spot.feet, &near);
    uint32_t digest = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        wd_motion motion;
        if (near.ids[i] != move->def->filter.ignore_instance &&
            wdi_motion_of(move, near.ids[i], &motion)) {
            const uint64_t hash = wdi_hash_pose(WD_HASH_START + near.ids[i], &motion.pose);
            digest += (uint32_t)(hash >> 32) | 1U;
        }
    }
    return digest;
}

uint64_t wdi_hash_pose(uint64_t hash, const wd_pose *pose)
{
    const wd_quat q = pose->rotation;
    hash = wd_hash_vec3(wd_hash_vec3(hash, pose->position), wdi_vec3(q.x, q.y, q.z));
    return wd_hash_float(hash, q.w);
}

bool wdi_shove(wdi_move *move, wd_vec3 shift, const wd_vec3 *normal)
{
    const wd_vec3 goal = wdi_add(move->spot.feet, shift);
    wdi_see(move, WD_SCOPE_STILL, 0);
    wdi_focus(move, shift, false);
    wdi_look(move);
    float fraction = 0.0f;
    for (int round = 0; round < WDI_MOST_ROUNDS && fraction >= 0.0f && fraction < 1.0f; round++) {
        const wd_vec3 rest = wdi_sub(goal, move->spot.feet);
        wdi_planes planes;
        wdi_list_planes(&move->spot, &planes);
        wd_vec3 along = wdi_planes_clip(&planes, rest);
        if (normal != NULL) {
            wd_vec3 escape;
            wdi_planes_add(&planes, *normal, wdi_dot(*normal, rest));
            const bool escapes = wdi_planes_solve(&planes, rest, &escape) &&
                                 wdi_length(escape) <= longest_escape * wdi_length(shift);
            along = escapes ? escape : along;
        }
        fraction = wdi_advance(move, along);
    }
    wdi_see(move, WD_SCOPE_ALL, 0);
    return normal == NULL || wdi_dot(*normal, wdi_sub(goal, move->spot.feet)) <= WDI_SKIN;
}

/// Casts the capsule from `start` to where it is, against one instance alone. Gives the shift that
/// leads to where the two met, and returns false if they did not.
static bool find_meeting(wdi_move *move, wd_instance_id id, wd_vec3 start, wd_vec3 *shift,
                         wd_hit *hit)
{
    const wd_vec3 end = move->spot.feet;
    const wd_vec3 path = wdi_sub(end, start);
    wdi_see(move, WD_SCOPE_ONE, id);
    wdi_unfocus(move);
    move->spot.feet = start;
    wdi_sweep_by(move, path, hit);
    bool met = hit->found;
    if (met) {
        // A capsule that was already buried in it is for the recovery to move.
        wdi_look(move);
        met = wdi_worst_gap(&move->spot) > WDI_SKIN - move->def->radius;
    }
    *shift = wdi_sub(move->spot.feet, end);
    move->spot.feet = end;
    wdi_see(move, WD_SCOPE_ALL, 0);
    return met;
}

typedef struct pushing {
    wd_vec3 start; ///< Of the feet, before anything moved.
    float dt;      ///< The longest of the step and the moves that pushed.
    bool is_moved; ///< In this pass.
    bool is_held;  ///< In this pass, something at rest kept the capsule in a pusher's way.
} pushing;

static void push_by(wdi_move *move, wd_instance_id id, pushing *p)
{
    wd_motion motion;
    if (id == move->def->filter.ignore_instance || !wdi_motion_of(move, id, &motion)) {
        return;
    }
    const wd_vec3 centre = wdi_add(p->start, wdi_vec3(0.0f, move->shape.half_extents.y, 0.0f));
    const wd_vec3 gone_along = id == move->ride.instance
                                   ? move->ride.goal
                                   : wdi_add(p->start, wdi_motion_shift(&motion, centre));
    wd_vec3 shift;
    wd_hit hit;
    if (wdi_is_within(wdi_sub(gone_along, move->spot.feet), WDI_SKIN / 8.0f) ||
        !find_meeting(move, id, gone_along, &shift, &hit)) {
        return;
    }
    // Only the depth matters if the two were pressed together before the move.
    if (wdi_dot(shift, hit.normal) <= WDI_SKIN / 8.0f) {
        return;
    }
    p->is_moved = true;
    p->dt = wdi_max(p->dt, motion.dt);
    const bool is_one_way = wdi_is_one_way(move, wdi_add(move->spot.feet, shift), &hit.surface);
    p->is_held |= !wdi_shove(move, shift, &hit.normal) && !is_one_way;
}

bool wdi_yield_to_pushers(wdi_move *move, const wd_mover_state *state)
{
    const wd_vec3 carried_to = move->spot.feet;
    // A mover that takes several steps in one tick of the world is pushed in the first only.
    move->spot.feet = state->position;
    const bool is_seen = wdi_moves_near(move) == state->moves_seen;
    move->spot.feet = carried_to;
    if (is_seen && wdi_is_within(move->events->carried, 0.0f)) {
        return true;
    }

    pushing p = {.start = state->position, .dt = move->time_left, .is_moved = true};
    for (int pass = 0; pass < PASSES && p.is_moved && !p.is_held; pass++) {
        pushers near;
        find_pushers(move, p.start, &near);
        p.is_moved = false;
        for (uint32_t i = 0; i < near.count; i++) {
            push_by(move, near.ids[i], &p);
        }
        move->events->pushed |= p.is_moved;
    }
    const wd_vec3 shift = wdi_sub(move->spot.feet, carried_to);
    move->ride.lent = wdi_scale(shift, 1.0f / p.dt);
    move->ground_height += shift.y;
    if (p.is_moved && !p.is_held) {
        // The passes ran out: two instances are handing the capsule back and forth.
        wdi_unfocus(move);
        return wdi_look(move);
    }
    return !p.is_held;
}
