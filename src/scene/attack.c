// One shot or throw of a scene, and what it does to those it strikes.
#include "scene/combat.h"

#include "base/error.h"
#include "base/vec.h"

/// Of a thrower's height: about the shoulder.
static const float HAND_HEIGHT = 5.0f / 6.0f;

// ---- Damage ------------------------------------------------------------------------------------

static void take_damage(const wd_scene *scene, wd_target_info *info, float damage)
{
    info->damage += damage;
    if (info->hit_points > 0.0f) {
        info->hit_points = wdi_max(info->hit_points - damage, 0.0f);
        info->destroyed = info->hit_points == 0.0f;
        info->time =
            info->destroyed ? (float)((double)scene->stage.tick * (double)scene->stage.dt) : 0.0f;
    }
}

static void count_projectile(const wd_scene *scene, wd_attack_info *attack,
                             const wd_projectile *projectile)
{
    const wdi_combat *combat = scene->combat;
    const wd_outcome outcome = projectile->outcome;
    if (attack->projectiles < WD_ATTACK_POINTS) {
        attack->ends[attack->projectiles] = projectile->point;
    }
    attack->projectiles++;
    attack->outcomes[outcome]++;
    if (projectile->combatant != WD_NO_INDEX) {
        wd_target_info *actor = &combat->actor_infos[projectile->combatant];
        const bool grazed = outcome == WD_OUTCOME_GRAZE || outcome == WD_OUTCOME_BYSTANDER_GRAZE;
        actor->grazes += grazed;
        actor->hits += !grazed;
        take_damage(scene, actor, projectile->damage);
        attack->damage += projectile->damage;
    } else if (projectile->obstacle != WD_NO_INDEX) {
        combat->obstacle_infos[projectile->obstacle].hits++;
        take_damage(scene, &combat->obstacle_infos[projectile->obstacle], projectile->damage);
    } else if (projectile->volume != WD_NO_INDEX) {
        combat->volume_infos[projectile->volume].hits++;
    }
}

static wd_status apply_volley(wd_scene *scene, wd_attack_info *attack, wd_error *error)
{
    wdi_combat *combat = scene->combat;
    const wd_volley *volley = &combat->volley;
    for (uint32_t i = 0; i < volley->count; i++) {
        count_projectile(scene, attack, &volley->projectiles[i]);
    }
    for (uint32_t i = 0; i < volley->passage_count; i++) {
        combat->volume_infos[volley->passages[i].volume].hits++;
    }
    attack->passages = volley->passage_count + volley->passages_lost;
    combat->volley_hash = wd_volley_hash(combat->volley_hash, volley);
    wd_battlefield gridless = combat->field;
    gridless.grid = NULL;
    WDI_TRY(wd_volley_apply(volley, &gridless, error));
    return wdi_combat_update_cover(combat, error);
}

// ---- Shots -------------------------------------------------------------------------------------

static wd_status shoot(wd_scene *scene, wd_attack_info *attack, wd_error *error)
{
    wdi_combat *combat = scene->combat;
    const wd_attack_def *def = &attack->def;
    wd_shot shot;
    WDI_TRY(wd_shot_aim(&combat->aim, &combat->field, def->from, def->target, &shot, error));
    shot.max_tilt = def->max_tilt < 0.0f ? shot.max_tilt : def->max_tilt;
    shot.aim = wdi_add(shot.aim, def->aim_offset);
    WDI_TRY(
        wd_shot_fire(&def->weapon, &combat->field, &shot, &combat->random, &combat->volley, error));
    attack->origin = shot.muzzle;
    attack->aim = shot.aim;
    attack->max_tilt = shot.max_tilt;
    attack->status = combat->volley.refused ? WD_ATTACK_BLOCKED : WD_ATTACK_FIRED;
    return apply_volley(scene, attack, error);
}

// ---- Throws ------------------------------------------------------------------------------------

static wd_throw_query query_of(const wd_scene *scene, const wd_attack_def *def)
{
    const wd_combatant *thrower = &scene->combat->bodies[def->from];
    wd_throw_query query = {.from = thrower->position,
                            .to = def->point,
                            .speed = def->speed,
                            .collider = &scene->stage.collider,
                            .may_slow = true};
    query.from.y += HAND_HEIGHT * thrower->size.y;
    if (def->target != WD_NO_INDEX) {
        const wd_actor_info *target = &scene->actors[def->target].info;
        query.to = target->position;
        if (target->controller != WD_CONTROLLER_COMBATANT) {
            query.target_velocity = wdi_horizontal(scene->combat->bodies[def->target].velocity);
        }
    }
    return query;
}

static wd_status throw_grenade(wd_scene *scene, wd_attack_info *attack, wd_error *error)
{
    const wd_attack_def *def = &attack->def;
    const wd_throw_query query = query_of(scene, def);
    attack->origin = query.from;
    attack->aim = query.to;

    wd_arcs arcs;
    WDI_TRY(wd_throw_solve(&def->flight, &query, &arcs, error));
    if (arcs.count == 0) {
        attack->status = WD_ATTACK_OUT_OF_REACH;
        return WD_OK;
    }
    wd_arc arc = arcs.arcs[def->arc == WD_ARC_HIGH ? arcs.count - 1 : 0];
    // Without gravity the gentlest throw is one that hardly moves.
    if (def->arc == WD_ARC_GENTLEST && def->flight.gravity > 0.0f) {
        wd_arcs gentlest;
        WDI_TRY(wd_throw_solve_gentlest(&def->flight, &query, &gentlest, error));
        arc = gentlest.arcs[0];
    }
    if (!arc.clear && arcs.first_clear == arcs.count) {
        attack->status = WD_ATTACK_BLOCKED;
        return WD_OK;
    }
    attack->status = WD_ATTACK_THROWN;
    attack->velocity = arc.clear ? arc.velocity : arcs.arcs[arcs.first_clear].velocity;
    attack->thrown = (wd_throw_state){.position = query.from, .velocity = attack->velocity};
    attack->path[attack->path_count++] = query.from;
    return WD_OK;
}

wd_status wdi_attack_begin(wd_scene *scene, wd_attack_info *attack, wd_error *error)
{
    const wd_attack_def *def = &attack->def;
    const wd_combatant *bodies = scene->combat->bodies;
    wdi_combat_place_bodies(scene);
    if (bodies[def->from].absent || (def->target != WD_NO_INDEX && bodies[def->target].absent)) {
        attack->status = WD_ATTACK_CALLED_OFF;
        return WD_OK;
    }
    return def->kind == WD_ATTACK_SHOT ? shoot(scene, attack, error)
                                       : throw_grenade(scene, attack, error);
}

/// The last point follows the grenade. When the path is full, every other point goes.
static void extend_path(wd_attack_info *attack, wdi_attack *entry)
{
    entry->flown++;
    if (entry->flown > (WD_ATTACK_POINTS - 1) * entry->path_stride) {
        for (size_t i = 1; i < WD_ATTACK_POINTS / 2; i++) {
            attack->path[i] = attack->path[2 * i];
        }
        entry->path_stride *= 2;
    }
    const uint32_t last = (entry->flown + entry->path_stride - 1) / entry->path_stride;
    attack->path[last] = attack->thrown.position;
    attack->path_count = last + 1;
}

wd_status wdi_attack_fly(wd_scene *scene, wdi_attack *entry, wd_error *error)
{
    wdi_combat *combat = scene->combat;
    wd_attack_info *attack = &combat->attacks[entry->number];
    const wd_attack_def *def = &attack->def;
    const bool was_moving = attack->thrown.phase == WD_THROW_MOVING;
    wd_throw_events events;
    WDI_TRY(wd_throw_step(&def->flight, &attack->thrown, &scene->stage.collider, scene->stage.dt,
                          &events, error));
    if (was_moving) {
        extend_path(attack, entry);
    }
    if (!events.detonated) {
        return WD_OK;
    }
    attack->status = WD_ATTACK_DETONATED;
    if (!wdi_is_within(attack->thrown.position, WD_MAX_COORDINATE)) {
        return WD_OK;
    }
    wdi_combat_place_bodies(scene);
    WDI_TRY(wd_shot_explode(&def->weapon, &combat->field, attack->thrown.position, def->fragments,
                            &combat->random, &combat->volley, error));
    return apply_volley(scene, attack, error);
}
