// Moving the capsule: the calls to the collider, and the checks that keep its core clear.
#include "mover/move.h"

static void ask(wdi_move *move, const wd_collider *collider)
{
    move->collider = (wdi_queries){collider->context, collider->cast, collider->contacts};
    if (move->def->one_way_layers != 0) {
        wdi_add_one_way(move);
    }
}

void wdi_unfocus(wdi_move *move)
{
    ask(move, move->level);
}

void wdi_focus(wdi_move *move, wd_vec3 motion, bool on_ground)
{
    const wd_mover_def *def = move->def;
    const float length = wdi_largest(motion);
    // A long flight is better served by walking the tree along its path.
    if (move->level->narrow == NULL || length > 2.0f * def->radius) {
        wdi_unfocus(move);
        return;
    }
    // A slide turns the motion, and a slope tilts it.
    const wd_vec3 room = wdi_splat3(3.0f * WDI_SKIN + 0.5f * length);
    const wd_vec3 centre = wdi_centre(move);
    const wd_bounds path = wdi_bounds_add((wd_bounds){centre, centre}, wdi_add(centre, motion));
    wd_bounds bounds = wdi_bounds_grow(path, wdi_add(move->shape.half_extents, room));
    if (on_ground) {
        bounds.min.y -= wdi_max(def->snap_distance, 0.5f * def->radius);
        bounds.max.y += def->step_height;
    }
    const wd_collider narrowed = move->level->narrow(move->level->context, bounds, move->scratch);
    ask(move, &narrowed);
}

bool wdi_look(wdi_move *move)
{
    wdi_spot *spot = &move->spot;
    const wd_probe probe = {move->shape, wdi_centre(move), WDI_CONTACT_MARGIN, move->filter};
    spot->count = move->collider.contacts(move->collider.context, &probe, spot->contacts,
                                          WD_MAX_MOVER_CONTACTS);
    spot->footing = WDI_IN_AIR;
    return wdi_worst_gap(spot) >= -WDI_CORE;
}

float wdi_sweep_by(wdi_move *move, wd_vec3 motion, wd_hit *hit)
{
    const wd_cast cast = {move->shape, wdi_centre(move), motion, WDI_GRAZE, move->filter};
    const float fraction =
        move->collider.cast(move->collider.context, &cast, hit) ? hit->fraction : 1.0f;
    move->spot.feet = wdi_add_scaled(move->spot.feet, motion, fraction);
    return fraction;
}

/// What stops a cast must also clip the next wish, or the mover would stick on it. It may be
/// missing from the contacts: they are capped, and far from the origin a position is rounded.
static void remember_obstacle(wdi_spot *spot, const wd_hit *hit)
{
    // A cosine: about a twentieth of a degree.
    const float same_direction = 0.9999996f;
    for (uint32_t i = 0; i < spot->count; i++) {
        if (wdi_dot(spot->contacts[i].normal, hit->normal) >= same_direction) {
            return;
        }
    }
    if (spot->count < WDI_MOST_CONTACTS) {
        spot->contacts[spot->count++] =
            (wd_contact){0.0f, hit->point, hit->normal, hit->face_normal, hit->surface};
    }
}

float wdi_advance(wdi_move *move, wd_vec3 motion)
{
    const wd_vec3 start = move->spot.feet;
    wd_hit hit;
    const float fraction = wdi_sweep_by(move, motion, &hit);
    const bool has_moved = !wdi_is_within(wdi_sub(move->spot.feet, start), 0.0f);
    if (has_moved && !wdi_look(move)) {
        move->spot.feet = start;
        wdi_look(move);
        return -1.0f;
    }
    if (hit.found && (!has_moved || move->spot.count == 0)) {
        remember_obstacle(&move->spot, &hit);
    }
    return fraction;
}

float wdi_room_below(const wdi_spot *spot)
{
    float room = FLT_MAX;
    for (uint32_t i = 0; i < spot->count; i++) {
        const wd_contact *contact = &spot->contacts[i];
        if (contact->normal.y > WDI_LEAST_SUPPORT) {
            room = wdi_min(room, wdi_max(contact->gap, 0.0f) / contact->normal.y);
        }
    }
    return room < FLT_MAX ? wdi_min(room, WDI_SKIN) : 0.0f;
}

static float room_underfoot(const wdi_spot *spot)
{
    return spot->footing == WDI_STANDING ? wdi_room_below(spot) : 0.0f;
}

/// The shortest move to a gap of 0 at every contact. The ground is settled straight up or down, so
/// that a slope does not bend the path, and a steep slope straight out, so that it gives no lift.
static bool find_rest(const wdi_move *move, wd_vec3 *shift)
{
    const wdi_spot *spot = &move->spot;
    wdi_planes planes;
    planes.count = 0;
    for (uint32_t i = 0; i < spot->count; i++) {
        const wd_contact *contact = &spot->contacts[i];
        float least = -contact->gap;
        if (contact->normal.y > 0.0f && !wdi_is_walkable(move, contact->normal)) {
            // The next step climbs a stair's edge, so backing off it would only lose ground.
            if (spot->footing != WDI_IN_AIR &&
                wdi_is_foothold(move, contact, wdi_highest_ground(move))) {
                least = wdi_min(least, 0.0f);
            }
            wdi_planes_add_wall(&planes, wdi_horizontal(contact->normal), least);
        }
        wdi_planes_add(&planes, contact->normal, least);
    }
    wd_vec3 wish = wdi_splat3(0.0f);
    if (spot->footing == WDI_STANDING) {
        wish.y = wdi_max(-spot->contacts[spot->support].gap / spot->plane.y, -room_underfoot(spot));
    }
    return wdi_planes_solve(&planes, wish, shift);
}

void wdi_settle(wdi_move *move)
{
    wdi_spot *spot = &move->spot;
    // Metres: too little to see, plus two float steps, under which a shift would only jitter.
    const float least = 0.00005f + 2.0f * FLT_EPSILON * wdi_largest(spot->feet);
    wd_vec3 shift;
    if ((wdi_worst_gap(spot) >= -least && room_underfoot(spot) <= least) ||
        !find_rest(move, &shift)) {
        return;
    }
    // In a sharp wedge the way out to a gap of 0 is long, and taking it would be jitter.
    if (wdi_is_within(shift, least) || wdi_length_squared(shift) > WDI_SKIN * WDI_SKIN) {
        return;
    }
    wdi_spot before;
    wdi_copy_spot(&before, spot);
    spot->feet = wdi_add(spot->feet, shift);
    wdi_look(move);
    if (wdi_worst_gap(spot) < wdi_min(wdi_worst_gap(&before), 0.0f) - least ||
        wdi_worst_gap(spot) < -WDI_CORE ||
        (before.footing != WDI_IN_AIR && !wdi_find_ground(move, wdi_highest_ground(move)))) {
        wdi_copy_spot(spot, &before);
    }
}
