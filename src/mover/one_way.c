// One-way platforms, as a collider laid over the level's: it shows them only to the round foot,
// only where they are walkable, and only from above. The rest of the mover takes them for ground.
//
// A foot that is inside one platform would hide the one that it stands on, as a seam. So there a
// toe, a small ball at the capsule's lowest point, takes its place.
#include "mover/move.h"

static const float toe_radius = 2.0f * WDI_SKIN;

enum {
    MOST_PASSED = 16 ///< Sides and undersides that one cast goes through.
};

typedef struct ball {
    wd_shape shape;
    wd_vec3 centre;
} ball;

static ball ball_at(wd_vec3 feet, float radius)
{
    return (ball){{WD_SHAPE_CAPSULE, wdi_splat3(radius)},
                  wdi_vec3(feet.x, feet.y + radius, feet.z)};
}

static wd_vec3 feet_of(wd_shape shape, wd_vec3 centre)
{
    return wdi_vec3(centre.x, centre.y - shape.half_extents.y, centre.z);
}

static wd_filter without_one_way(const wdi_move *move, wd_filter filter)
{
    filter.ignore_layers |= move->def->one_way_layers;
    return filter;
}

static wd_filter only_one_way(const wdi_move *move, wd_filter filter)
{
    filter.ignore_layers |= ~move->def->one_way_layers;
    return filter;
}

/// Writes the one-way surfaces that hold `feet` up, nearest first, and returns their number.
static uint32_t find_tops(const wdi_move *move, wd_vec3 feet, float margin, wd_filter filter,
                          wd_contact tops[WD_MAX_MOVER_CONTACTS])
{
    const wdi_queries *level = &move->unsided;
    const float radii[] = {move->def->radius, toe_radius};
    for (size_t i = 0; i < WDI_COUNT_OF(radii); i++) {
        const ball foot = ball_at(feet, radii[i]);
        const wd_probe probe = {foot.shape, foot.centre, margin, only_one_way(move, filter)};
        const uint32_t count = level->contacts(level->context, &probe, tops, WD_MAX_MOVER_CONTACTS);
        if (count > 0 && tops[0].gap < -WDI_SKIN) {
            continue;
        }
        uint32_t kept = 0;
        for (uint32_t k = 0; k < count; k++) {
            if (wdi_is_walkable(move, tops[k].normal)) {
                tops[kept++] = tops[k];
            }
        }
        return kept;
    }
    return 0;
}

/// Finds the first top that a ball at the feet comes down on, within `tries` surfaces.
static bool land_ball(const wdi_move *move, const wd_cast *cast, float radius, int tries,
                      wd_hit *hit)
{
    const wdi_queries *level = &move->unsided;
    const wd_vec3 feet = feet_of(cast->shape, cast->origin);
    const float length = wdi_length(cast->motion);
    for (float done = 0.0f; tries > 0 && done < 1.0f; tries--) {
        const ball foot = ball_at(wdi_add_scaled(feet, cast->motion, done), radius);
        const wd_cast rest = {foot.shape, foot.centre, wdi_scale(cast->motion, 1.0f - done),
                              cast->graze, only_one_way(move, cast->filter)};
        if (!level->cast(level->context, &rest, hit)) {
            return false;
        }
        done += (1.0f - done) * hit->fraction;
        wd_contact tops[WD_MAX_MOVER_CONTACTS];
        if (wdi_is_walkable(move, hit->normal) &&
            find_tops(move, wdi_add_scaled(feet, cast->motion, done), WDI_CONTACT_MARGIN,
                      cast->filter, tops) > 0) {
            hit->fraction = done;
            hit->distance = done * length;
            return true;
        }
        // Go on from where the ball's centre is through that surface.
        done += 1.1f * radius / wdi_max(-wdi_dot(hit->normal, cast->motion), 0.25f * length);
    }
    return false;
}

static bool cast_sided(void *context, const wd_cast *cast, wd_hit *hit)
{
    const wdi_move *move = context;
    wd_cast solid = *cast;
    solid.filter = without_one_way(move, cast->filter);
    const bool is_blocked = move->unsided.cast(move->unsided.context, &solid, hit);
    if (cast->shape.kind != WD_SHAPE_CAPSULE || move->is_dropping) {
        return is_blocked;
    }
    wd_hit top = {0};
    const bool lands = land_ball(move, cast, move->def->radius, 1, &top) ||
                       (top.found && land_ball(move, cast, toe_radius, MOST_PASSED, &top));
    if (lands && (!is_blocked || top.fraction < hit->fraction)) {
        *hit = top;
    }
    return is_blocked || lands;
}

static uint32_t probe_sided(void *context, const wd_probe *probe, wd_contact *contacts,
                            uint32_t capacity)
{
    const wdi_move *move = context;
    wd_probe solid = *probe;
    solid.filter = without_one_way(move, probe->filter);
    uint32_t count = move->unsided.contacts(move->unsided.context, &solid, contacts, capacity);
    if (move->is_dropping) {
        return count;
    }
    wd_contact tops[WD_MAX_MOVER_CONTACTS];
    const uint32_t top_count =
        find_tops(move, feet_of(probe->shape, probe->origin), probe->margin, probe->filter, tops);
    for (uint32_t i = 0; i < top_count && count < capacity; i++) {
        uint32_t at = count++;
        for (; at > 0 && contacts[at - 1].gap > tops[i].gap; at--) {
            contacts[at] = contacts[at - 1];
        }
        contacts[at] = tops[i];
    }
    return count;
}

void wdi_add_one_way(wdi_move *move)
{
    move->unsided = move->collider;
    move->collider = (wdi_queries){.context = move, .cast = cast_sided, .contacts = probe_sided};
}

bool wdi_is_one_way(const wdi_move *move, wd_vec3 feet, const wd_surface *surface)
{
    if (move->def->one_way_layers == 0) {
        return false;
    }
    wd_contact tops[WD_MAX_MOVER_CONTACTS];
    const uint32_t count = find_tops(move, feet, WDI_CONTACT_MARGIN, move->filter, tops);
    for (uint32_t i = 0; i < count; i++) {
        if (tops[i].surface.instance == surface->instance &&
            tops[i].surface.solid == surface->solid) {
            // A solid that is on an ordinary layer too shows in both kinds of query.
            const ball foot = ball_at(feet, move->def->radius);
            const wd_probe probe = {foot.shape, foot.centre, WDI_CONTACT_MARGIN,
                                    without_one_way(move, move->filter)};
            uint32_t left =
                move->unsided.contacts(move->unsided.context, &probe, tops, WD_MAX_MOVER_CONTACTS);
            while (left > 0 && (tops[left - 1].surface.instance != surface->instance ||
                                tops[left - 1].surface.solid != surface->solid)) {
                left--;
            }
            return left == 0;
        }
    }
    return false;
}

void wdi_drop_through(wdi_move *move, const wd_mover_state *state)
{
    // Far enough for the toe too, which on a slope is clear of the ground.
    const float clearance =
        move->def->radius * (1.0f / wdi_max(state->ground_normal.y, 0.1f) - 1.0f);
    const float height = move->spot.feet.y;
    wdi_advance(move, wdi_vec3(0.0f, -(clearance + toe_radius + WDI_SKIN), 0.0f));
    move->events->step_rise += move->spot.feet.y - height;
}
