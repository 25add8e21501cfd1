// Moving through the air.
#include "mover/move.h"

/// Lists the contacts' planes, and returns whether one is a steep slope. Such a slope gives way
/// only as fast as the capsule rises, so that running at it gains no height.
static bool list_planes(const wdi_move *move, wdi_planes *planes)
{
    planes->count = 0;
    for (uint32_t i = 0; i < move->spot.count; i++) {
        const wd_vec3 normal = move->spot.contacts[i].normal;
        wdi_planes_add(planes, normal, 0.0f);
        if (normal.y > 0.0f && !wdi_is_walkable(move, normal)) {
            const float give = normal.y * wdi_max(move->wish.y, 0.0f);
            wdi_planes_add_wall(planes, wdi_horizontal(normal), -give);
        }
    }
    return planes->count > move->spot.count;
}

/// How fast the capsule must rise to clear the walkable ground that it touches, at `velocity`.
static float rise_of_ground(const wdi_move *move, wd_vec3 velocity)
{
    float rise = -FLT_MAX;
    for (uint32_t i = 0; i < move->spot.count; i++) {
        const wd_vec3 normal = move->spot.contacts[i].normal;
        if (wdi_is_walkable(move, normal)) {
            rise = wdi_max(rise, -wdi_dot(normal, wdi_horizontal(velocity)) / normal.y);
        }
    }
    return rise;
}

/// The velocity nearest to the wish that falls as fast as `sliding`. It keeps to the crease between
/// a slope and a wall, which the slope's own way down would leave, only to run back into it.
static wd_vec3 keep_pressing(const wdi_move *move, wd_vec3 sliding)
{
    wdi_planes planes;
    planes.count = 0;
    for (uint32_t i = 0; i < move->spot.count; i++) {
        const wd_vec3 normal = move->spot.contacts[i].normal;
        wdi_planes_add_wall(&planes, wdi_horizontal(normal), -normal.y * sliding.y);
    }
    wd_vec3 level;
    return wdi_planes_solve(&planes, wdi_horizontal(move->wish), &level)
               ? wdi_vec3(level.x, sliding.y, level.z)
               : sliding;
}

/// Returns the velocity to move at, and sets the one to report.
static wd_vec3 clip_wish(wdi_move *move)
{
    wd_vec3 wish = move->wish;
    wdi_planes planes;
    const bool slides = list_planes(move, &planes) && wish.y < 0.0f;
    if (slides) {
        // The horizontal part goes first, or pressing against the slope would hold up the fall.
        const wd_vec3 level = wdi_planes_clip(&planes, wdi_horizontal(wish));
        wish = wdi_vec3(level.x, wish.y, level.z);
    }
    move->velocity = wdi_planes_clip(&planes, wish);
    if (slides && move->spot.count > 1 && move->velocity.y < 0.0f) {
        move->velocity = keep_pressing(move, move->velocity);
    }

    // A jump up a slope skims it, and like a walk is neither slowed nor thrown upwards by it.
    const float rise = rise_of_ground(move, wish);
    if (move->spot.count == 1 && wish.y > 0.0f && rise > wish.y) {
        move->velocity = wish;
        return wdi_vec3(wish.x, rise, wish.z);
    }
    const wd_vec3 along = move->velocity;
    move->velocity.y = wdi_min(along.y, wdi_max(wish.y, 0.0f));
    return along;
}

static void note_obstacles(wdi_move *move)
{
    const wd_vec3 lost = wdi_sub(move->wish, move->velocity);
    const float least = 0.001f * wdi_largest(move->wish);
    for (uint32_t i = 0; i < move->spot.count; i++) {
        const wd_vec3 normal = move->spot.contacts[i].normal;
        const bool is_opposed = wdi_dot(normal, lost) < -least;
        const bool stops_rise = normal.y < -0.1f && move->wish.y > 0.0f && lost.y > least;
        move->events->hit_ceiling |= is_opposed && stops_rise;
        move->events->hit_wall |= is_opposed && fabsf(normal.y) < move->walkable;
    }
}

/// An edge can continue ground but never begin it, or every jump would reach a radius too high.
static bool lands(wdi_move *move)
{
    const bool is_rising = move->wish.y > 0.0f && move->velocity.y > 0.0f;
    return !is_rising && move->spot.count > 0 && wdi_find_ground(move, -FLT_MAX);
}

/// Far from the origin, rounding can lift a slide down a gully a little at every step. It would
/// lose touch with one side, and dart sideways to find it again.
static wd_vec3 motion_of(const wdi_move *move, wd_vec3 along)
{
    wd_vec3 motion = wdi_scale(along, move->time_left);
    if (move->spot.count > 1 && move->wish.y < 0.0f && along.y < 0.0f) {
        motion.y -= wdi_room_below(&move->spot);
    }
    return motion;
}

void wdi_fly(wdi_move *move)
{
    move->spot.footing = WDI_IN_AIR;
    for (int round = 0;; round++) {
        const wd_vec3 along = clip_wish(move);
        if (lands(move)) {
            move->events->hit_ceiling |= move->wish.y > 0.0f;
            return;
        }
        note_obstacles(move);
        if (move->time_left <= 0.0f || wdi_is_within(along, 0.0f)) {
            break;
        }
        const float fraction =
            round < WDI_MOST_ROUNDS ? wdi_advance(move, motion_of(move, along)) : -1.0f;
        if (fraction < 0.0f) {
            move->events->cut_short = true;
            break;
        }
        move->time_left *= 1.0f - fraction;
        if (fraction >= 1.0f && (move->wish.y > 0.0f || !wdi_find_ground(move, -FLT_MAX))) {
            wdi_settle(move);
        }
    }
    move->time_left = 0.0f;
}
