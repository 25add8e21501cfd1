// What holds the capsule up, and following it.
#include "mover/move.h"

static const wd_vec3 up = {0.0f, 1.0f, 0.0f};

static wd_vec3 slide_down(const wdi_spot *spot)
{
    wdi_planes planes;
    wdi_list_planes(spot, &planes);
    return wdi_planes_clip(&planes, wdi_negate(up));
}

/// Steep contacts are ground if their push on a falling capsule, taken together, is walkable.
static bool is_wedged(wdi_move *move)
{
    wdi_spot *spot = &move->spot;
    if (spot->count < 2) {
        return false;
    }
    spot->plane = wdi_normalize(wdi_add(slide_down(spot), up));
    return wdi_is_walkable(move, spot->plane);
}

bool wdi_find_ground(wdi_move *move, float highest)
{
    wdi_spot *spot = &move->spot;
    // The most upward normal, not the highest point: brushing a ledge is not standing on it.
    uint32_t best = 0;
    uint32_t perch = 0;
    float best_y = 0.0f;
    float perch_y = 0.0f;
    for (uint32_t i = 0; i < spot->count; i++) {
        const wd_contact *contact = &spot->contacts[i];
        if (contact->normal.y > best_y) {
            best = i;
            best_y = contact->normal.y;
        }
        if (contact->normal.y > perch_y && wdi_is_foothold(move, contact, highest)) {
            perch = i;
            perch_y = contact->normal.y;
        }
    }

    spot->support = best;
    if (best_y >= move->walkable) {
        spot->footing = WDI_STANDING;
        spot->plane = spot->contacts[best].normal;
    } else if (perch_y > 0.0f) {
        spot->footing = WDI_PERCHED;
        spot->support = perch;
        spot->plane = up;
    } else {
        spot->footing = best_y > 0.0f && is_wedged(move) ? WDI_WEDGED : WDI_IN_AIR;
    }
    return spot->footing != WDI_IN_AIR;
}

bool wdi_descend(wdi_move *move, float distance)
{
    const float highest = wdi_highest_ground(move);
    wd_hit hit;
    wdi_sweep_by(move, wdi_vec3(0.0f, -distance, 0.0f), &hit);
    if (!hit.found || !wdi_look(move)) {
        return false;
    }
    if (wdi_find_ground(move, highest)) {
        return true;
    }
    // At the foot of a steep slope the cast may meet the slope just before the ground.
    const wd_vec3 slide = wdi_scale(slide_down(&move->spot), 3.0f * WDI_SKIN);
    wdi_sweep_by(move, slide, &hit);
    return hit.found && wdi_look(move) && wdi_find_ground(move, highest);
}

static bool faces_slope(const wdi_spot *spot, wd_vec3 wish)
{
    for (uint32_t i = 0; i < spot->count; i++) {
        const wd_vec3 normal = spot->contacts[i].normal;
        if (normal.y > WDI_LEAST_SUPPORT && wdi_dot(normal, wish) < 0.0f) {
            return true;
        }
    }
    return false;
}

bool wdi_snap_down(wdi_move *move)
{
    const float distance = move->def->snap_distance;
    wdi_spot *spot = &move->spot;
    wdi_spot before;
    wdi_copy_spot(&before, spot);
    // The drop is judged by the ground too, as the capsule has already sunk round the ledge's edge.
    if (distance > 0.0f && wdi_descend(move, distance + WDI_SKIN) &&
        spot->contacts[spot->support].point.y >= move->ground_height - distance - WDI_SKIN / 8.0f) {
        move->events->step_rise += spot->feet.y - before.feet.y;
        return false;
    }
    const bool is_over_slope = spot->footing == WDI_IN_AIR && faces_slope(spot, move->wish);
    wdi_copy_spot(spot, &before);
    return is_over_slope || faces_slope(spot, move->wish);
}

wd_vec3 wdi_along_ground(const wdi_move *move, wd_vec3 wish, wd_vec3 *level)
{
    const wdi_spot *spot = &move->spot;
    const wd_vec3 ground = spot->footing != WDI_IN_AIR ? spot->plane : up;
    const wd_vec3 fall_line = {ground.x / ground.y, 0.0f, ground.z / ground.y};

    // Walls clip the wish before the ground tilts it. In the other order a wall removes the
    // forward part and leaves the upward part, and the mover hops wherever a ramp meets a wall.
    // Each wall stands where it meets the ground's plane, seen from above.
    wdi_planes planes;
    planes.count = 0;
    for (uint32_t i = 0; i < spot->count; i++) {
        const wd_vec3 normal = spot->contacts[i].normal;
        if (!wdi_is_walkable(move, normal)) {
            const wd_vec3 wall = wdi_add_scaled(wdi_horizontal(normal), fall_line, -normal.y);
            wdi_planes_add_wall(&planes, wall, 0.0f);
        }
    }
    *level = wdi_planes_clip(&planes, wish);

    // Only y changes, so a slope neither slows nor turns the walk.
    wd_vec3 along = {level->x, -wdi_dot(fall_line, *level), level->z};
    const float on_plane = along.y;
    for (uint32_t i = 0; i < spot->count; i++) {
        const wd_vec3 normal = spot->contacts[i].normal;
        if (wdi_is_walkable(move, normal)) {
            along.y = wdi_max(along.y, -wdi_dot(normal, *level) / normal.y);
        }
    }
    if (spot->count > 1 && along.y != on_plane) {
        // A second slope may have tilted it into a ceiling.
        wdi_list_planes(spot, &planes);
        along = wdi_planes_clip(&planes, along);
        // The ceiling may turn some of the rise into speed that was never asked for.
        const float excess = wdi_length(wdi_horizontal(along)) / wdi_length(wish);
        along = excess > 1.0f ? wdi_scale(along, 1.0f / excess) : along;
        *level = wdi_horizontal(along);
    }
    return along;
}
