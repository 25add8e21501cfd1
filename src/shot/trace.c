// A line through the target's inner box hits, whatever is in the way: players cannot place a muzzle
// finely, so stray geometry must not spoil a good shot. Any other line ends in what it meets first.
#include "shot/trace.h"

#include "collide/world.h"

typedef struct flight {
    const wdi_launch *launch;
    wd_projectile projectile;
} flight;

static double rate_along(wd_vec3 direction, size_t axis)
{
    const float rates[3] = {direction.x, direction.y, direction.z};
    return (double)rates[axis];
}

static void end_at(flight *f, wd_outcome outcome, double distance, wd_vec3 normal)
{
    wd_projectile *p = &f->projectile;
    p->outcome = outcome;
    p->distance = (float)distance;
    p->point = wdi_round3(
        wdi_dadd_scaled(wdi_widen(f->launch->origin), wdi_widen(p->direction), distance));
    p->normal = wdi_unsign_zeros(normal);
}

static void end_in_box(flight *f, wd_outcome outcome, const wdi_span *span)
{
    wd_vec3 normal = wdi_negate(f->projectile.direction);
    if (span->axis < 3) {
        float parts[3] = {0.0f, 0.0f, 0.0f};
        parts[span->axis] = rate_along(normal, span->axis) > 0.0 ? 1.0f : -1.0f;
        normal = wdi_vec3(parts[0], parts[1], parts[2]);
    }
    end_at(f, outcome, span->entry, normal);
}

static bool meets_inner_box(const flight *f, uint32_t combatant)
{
    const wdi_box inner = wdi_inner_box(f->launch, combatant);
    wdi_span span;
    return wdi_box_meet(&inner, f->projectile.direction, &span);
}

static void end_in_combatant(flight *f, wd_outcome outcome, uint32_t combatant,
                             const wdi_span *span)
{
    const wd_weapon_def *weapon = f->launch->weapon;
    const bool is_hit = outcome == WD_OUTCOME_HIT || outcome == WD_OUTCOME_BYSTANDER_HIT;
    end_in_box(f, outcome, span);
    f->projectile.combatant = combatant;
    f->projectile.damage = is_hit ? weapon->damage : weapon->damage * weapon->graze_factor;
}

static void end_in_body(flight *f, uint32_t body, const wdi_span *span)
{
    const uint32_t combatant_count = f->launch->field->combatant_count;
    if (body >= combatant_count) {
        end_in_box(f, WD_OUTCOME_ABSORBED, span);
        f->projectile.volume = body - combatant_count;
    } else if (body == f->launch->target) {
        end_in_combatant(f, WD_OUTCOME_GRAZE, body, span);
    } else if (meets_inner_box(f, body)) {
        end_in_combatant(f, WD_OUTCOME_BYSTANDER_HIT, body, span);
    } else {
        end_in_combatant(f, WD_OUTCOME_BYSTANDER_GRAZE, body, span);
    }
}

static void end_on_surface(flight *f, double distance, wd_vec3 normal, wd_surface surface)
{
    const wd_battlefield *field = f->launch->field;
    end_at(f, WD_OUTCOME_OBSTACLE, distance, normal);
    f->projectile.damage = f->launch->weapon->damage;
    f->projectile.surface = surface;
    for (uint32_t i = 0; surface.instance != 0 && i < field->obstacle_count; i++) {
        if (field->obstacles[i].instance == surface.instance) {
            f->projectile.obstacle = i;
            return;
        }
    }
}

static bool is_true_hit(flight *f)
{
    const uint32_t target = f->launch->target;
    if (target == WD_NO_INDEX || !meets_inner_box(f, target)) {
        return false;
    }
    const wdi_box full = wdi_full_box(f->launch, target);
    wdi_span span;
    (void)wdi_box_meet(&full, f->projectile.direction, &span);
    end_in_combatant(f, WD_OUTCOME_HIT, target, &span);
    return true;
}

static uint32_t first_body(const flight *f, wdi_span *first)
{
    uint32_t found = WD_NO_INDEX;
    *first = (wdi_span){.entry = DBL_MAX};
    for (uint32_t body = 0; body < wdi_body_count(f->launch); body++) {
        wdi_box box;
        wdi_span span;
        if (wdi_body_box(f->launch, body, &box) &&
            wdi_box_meet(&box, f->projectile.direction, &span) && span.entry < first->entry) {
            *first = span;
            found = body;
        }
    }
    return found;
}

static bool strikes_world(flight *f, double reach)
{
    const wdi_launch *launch = f->launch;
    if (launch->is_jammed) {
        end_on_surface(f, 0.0, launch->jam.normal, launch->jam.surface);
        return true;
    }
    if (launch->field->world == NULL || reach <= 0.0) {
        return false;
    }
    const wd_cast ray = {.origin = launch->origin,
                         .motion = wdi_scale(f->projectile.direction, (float)reach),
                         .filter = wdi_launch_filter(launch)};
    wd_hit hit;
    if (wdi_world_cast(launch->field->world, NULL, &ray, &hit)) {
        end_on_surface(f, (double)hit.distance, hit.normal, hit.surface);
    }
    return hit.found;
}

static void fly(flight *f)
{
    const wd_vec3 direction = f->projectile.direction;
    const double range = (double)f->launch->weapon->range;
    wdi_span span;
    const uint32_t body = first_body(f, &span);
    if (body == WD_NO_INDEX) {
        if (!strikes_world(f, range)) {
            end_at(f, WD_OUTCOME_SPENT, range, wdi_splat3(0.0f));
        }
        return;
    }
    const bool starts_inside = span.axis == 3;
    if (starts_inside ||
        !strikes_world(f, span.entry - WDI_COVER_SKIN / fabs(rate_along(direction, span.axis)))) {
        end_in_body(f, body, &span);
    }
}

wd_projectile wdi_trace(const wdi_launch *launch, wd_vec3 direction)
{
    flight f = {launch,
                {.direction = wdi_unsign_zeros(direction),
                 .combatant = WD_NO_INDEX,
                 .obstacle = WD_NO_INDEX,
                 .volume = WD_NO_INDEX}};
    if (!is_true_hit(&f)) {
        fly(&f);
    }
    return f.projectile;
}

/// Keeps the passages from `first` on in order of entry. With no room, the last of them is lost.
static void insert_passage(wd_volley *volley, uint32_t first, wd_passage passage)
{
    uint32_t place = volley->passage_count;
    if (place < volley->passage_capacity) {
        volley->passage_count++;
    } else if (volley->passages_lost < UINT32_MAX) {
        volley->passages_lost++;
    }
    for (; place > first && volley->passages[place - 1].entry > passage.entry; place--) {
        if (place < volley->passage_capacity) {
            volley->passages[place] = volley->passages[place - 1];
        }
    }
    if (place < volley->passage_capacity) {
        volley->passages[place] = passage;
    }
}

static void add_passages(wd_volley *volley, const wdi_launch *launch, uint32_t index)
{
    const wd_projectile *projectile = &volley->projectiles[index];
    const uint32_t first = volley->passage_count;
    for (uint32_t i = 0; i < launch->field->volume_count; i++) {
        const wd_shot_volume *volume = &launch->field->volumes[i];
        const wdi_box box = wdi_box_from(volume->box, launch->origin);
        wdi_span span;
        if (!volume->stops && wdi_box_meet(&box, projectile->direction, &span) &&
            (float)span.entry < projectile->distance) {
            const double leaves = wdi_dmin(span.exit, (double)projectile->distance);
            insert_passage(volley, first, (wd_passage){index, i, (float)span.entry, (float)leaves});
        }
    }
}

void wdi_volley_add(wd_volley *volley, const wdi_launch *launch, wd_vec3 direction)
{
    const uint32_t index = volley->count++;
    volley->projectiles[index] = wdi_trace(launch, direction);
    if (volley->projectiles[index].outcome != WD_OUTCOME_HIT) {
        add_passages(volley, launch, index);
    }
}
