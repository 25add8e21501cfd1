// Moving through the air.
#include "mover/move.h"

/// The wish as the contacts leave it. Sets `move->velocity` to the same, less any rise that comes
/// from skimming up walkable ground.
static wd_vec3 clip_wish(wdi_move *move)
{
    const wdi_spot *spot = &move->spot;
    const wd_vec3 wish = move->wish;
    move->velocity = wish;
    if (spot->count == 0) {
        return wish;
    }

    // A steep slope gives way only as fast as the capsule rises, so running at it gains no height.
    // It clips the horizontal part first, so pressing against it does not slow a fall.
    wdi_planes planes;
    planes.count = 0;
    for (uint32_t i = 0; i < spot->count; i++) {
        const wd_vec3 normal = spot->contacts[i].normal;
        if (normal.y > 0.0f && !wdi_is_walkable(move, normal)) {
            wdi_planes_add_wall(&planes, wdi_horizontal(normal), -normal.y * wdi_max(wish.y, 0.0f));
        }
    }
    const wd_vec3 level = wdi_planes_clip(&planes, wdi_horizontal(wish));

    float rise = wish.y;
    for (uint32_t i = 0; i < spot->count; i++) {
        const wd_vec3 normal = spot->contacts[i].normal;
        if (wdi_is_walkable(move, normal)) {
            rise = wdi_max(rise, -wdi_dot(normal, level) / normal.y);
        }
        wdi_planes_add(&planes, normal, 0.0f);
    }
    const wd_vec3 along = wdi_planes_clip(&planes, wdi_vec3(level.x, rise, level.z));
    move->velocity = wdi_vec3(along.x, rise > wish.y ? wdi_min(along.y, wish.y) : along.y, along.z);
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
            round < WDI_MOST_ROUNDS ? wdi_advance(move, wdi_scale(along, move->time_left)) : -1.0f;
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
