// Being pushed by instances that move.
//
// An instance has already made its move when the mover steps. So the capsule is cast in the
// instance's frame: from where it would be had it gone along, back to where it is. What stops that
// cast has swept through it, however thin and fast.
#include "collide/motion.h"
#include "mover/move.h"

enum {
    MOST_PUSHERS = 16,
    MOST_PUSHES = 8 ///< One instance may push the capsule into another, which pushes in its turn.
};

/// Of the length of a push. A wedge that must squeeze the capsule out further than this holds it.
static const float longest_escape = 4.0f;

/// Metres. A shorter push is within a cast's tolerance, and is left to the settling.
static const float least_push = WDI_SKIN / 8.0f;

typedef struct pushers {
    uint32_t count;
    wd_instance_id ids[MOST_PUSHERS];
} pushers;

/// The plane that a pusher has left the feet to be ahead of.
typedef struct front {
    wd_vec3 feet;
    wd_vec3 normal;
} front;

typedef struct pushing {
    wd_vec3 start; ///< Of the feet, before anything moved.
    float dt;      ///< The longest of the step and the moves that pushed.
    uint32_t count;
    front fronts[MOST_PUSHES];
} pushing;

/// Those that may have met the capsule between `from` and where it is.
static void find_pushers(const wdi_move *move, wd_vec3 from, pushers *found)
{
    const float side = move->def->radius + WDI_SKIN;
    wd_bounds bounds = wdi_bounds_add((wd_bounds){from, from}, move->spot.feet);
    bounds = wdi_bounds_grow(bounds, wdi_vec3(side, WDI_SKIN, side));
    bounds.max.y += move->def->height;
    found->count = move->level->moving(move->level->context, &bounds, found->ids, MOST_PUSHERS);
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

static wdi_plane plane_of(const wdi_move *move, front side)
{
    return (wdi_plane){side.normal, wdi_dot(side.normal, wdi_sub(side.feet, move->spot.feet))};
}

/// Slides by `shift`, or by as much more as gets the capsule ahead of every front.
static void shove(wdi_move *move, wd_vec3 shift, const front *fronts, uint32_t front_count)
{
    const wd_vec3 goal = wdi_add(move->spot.feet, shift);
    wdi_see(move, WD_SCOPE_STILL, 0);
    wdi_focus(move, shift, false);
    wdi_look(move);
    float fraction = 0.0f;
    bool has_escaped = false;
    for (int round = 0; round < WDI_MOST_ROUNDS && fraction >= 0.0f && fraction < 1.0f; round++) {
        const wd_vec3 rest = wdi_sub(goal, move->spot.feet);
        wdi_planes planes;
        wdi_list_planes(&move->spot, &planes);
        const wd_vec3 slide = wdi_planes_clip(&planes, rest);
        for (uint32_t i = 0; i < front_count; i++) {
            planes.at[planes.count++] = plane_of(move, fronts[i]);
        }
        wd_vec3 escape;
        const bool escapes = front_count > 0 && wdi_planes_solve(&planes, rest, &escape) &&
                             wdi_length(escape) <= longest_escape * wdi_length(shift);
        if (has_escaped && !escapes) {
            // The slide would lead back under the pusher, and this may be far enough to clear it.
            break;
        }
        has_escaped = escapes;
        fraction = wdi_advance(move, escapes ? escape : slide);
    }
    wdi_see(move, WD_SCOPE_ALL, 0);
}

void wdi_shove(wdi_move *move, wd_vec3 shift)
{
    shove(move, shift, NULL, 0);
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

/// A front is a whole plane, but the instance has edges. Whether the capsule, had it been `aside`
/// from the first, would have been missed.
static bool has_slipped_past(wdi_move *move, wd_instance_id id, wd_vec3 gone_along, wd_vec3 aside)
{
    wd_vec3 shift;
    wd_hit hit;
    find_meeting(move, id, wdi_add(gone_along, aside), &shift, &hit);
    return !hit.found;
}

/// Returns false if the capsule cannot get out of the instance's way.
static bool push_by(wdi_move *move, wd_instance_id id, pushing *p)
{
    wd_motion motion;
    if (id == move->def->filter.ignore_instance || !wdi_motion_of(move, id, &motion)) {
        return true;
    }
    const wd_vec3 centre = wdi_add(p->start, wdi_vec3(0.0f, move->shape.half_extents.y, 0.0f));
    const wd_vec3 gone_along = id == move->ride.instance
                                   ? move->ride.goal
                                   : wdi_add(p->start, wdi_motion_shift(&motion, centre));
    wd_vec3 shift;
    wd_hit hit;
    if (wdi_is_within(wdi_sub(gone_along, move->spot.feet), least_push) ||
        !find_meeting(move, id, gone_along, &shift, &hit) ||
        wdi_dot(shift, hit.normal) <= least_push) {
        return true;
    }
    const front side = {wdi_add(move->spot.feet, shift), hit.normal};
    const bool is_one_way = wdi_is_one_way(move, side.feet, &hit.surface);
    move->events->pushed = true;
    p->dt = wdi_max(p->dt, motion.dt);
    p->fronts[p->count++] = side;
    shove(move, shift, p->fronts, p->count);
    const bool is_ahead = plane_of(move, side).least <= WDI_SKIN;
    // A one-way platform that cannot lift the capsule goes through it.
    const bool goes_by =
        is_one_way ||
        (!is_ahead && has_slipped_past(move, id, gone_along, wdi_sub(move->spot.feet, p->start)));
    p->count -= goes_by;
    return is_ahead || goes_by;
}

/// Caught between two, it is left where they closed on it, since the last push may have put it
/// right through the other. If both have swept on past that place, the last push stands.
static void stay_between(wdi_move *move, wd_vec3 caught_at)
{
    const wd_vec3 pushed_to = move->spot.feet;
    move->spot.feet = caught_at;
    wdi_unfocus(move);
    if (wdi_look(move)) {
        move->spot.feet = pushed_to;
    }
}

/// Goes round the pushers until none pushes. Returns false if that cannot be reached.
static bool push_by_all(wdi_move *move, pushing *p)
{
    const wd_vec3 carried_to = move->spot.feet;
    for (uint32_t before = UINT32_MAX; p->count != before;) {
        before = p->count;
        pushers near;
        find_pushers(move, p->start, &near);
        for (uint32_t i = 0; i < near.count && p->count < MOST_PUSHES; i++) {
            if (!push_by(move, near.ids[i], p)) {
                return false;
            }
        }
    }
    for (uint32_t i = 0; p->count == MOST_PUSHES && i < p->count; i++) {
        // They are handing the capsule back and forth. That is harmless within the skin.
        if (plane_of(move, p->fronts[i]).least > WDI_SKIN) {
            stay_between(move, carried_to);
            return false;
        }
    }
    return true;
}

bool wdi_yield_to_pushers(wdi_move *move, const wd_mover_state *state)
{
    // A mover that takes several steps in one tick of the world is pushed in the first only.
    if (wdi_is_within(wdi_sub(move->spot.feet, state->position), 0.0f) &&
        wdi_moves_near(move) == state->moves_seen) {
        return true;
    }
    const wd_vec3 carried_to = move->spot.feet;
    pushing p = {.start = state->position, .dt = move->time_left};
    const bool is_free = push_by_all(move, &p);
    const wd_vec3 shift = wdi_sub(move->spot.feet, carried_to);
    move->ride.lent = wdi_scale(shift, 1.0f / wdi_max(p.dt, FLT_MIN));
    move->ground_height += shift.y;
    return is_free;
}
