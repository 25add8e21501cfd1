// Running a scene's combat, and asking about it.
#include "scene/combat.h"

#include "base/error.h"
#include "base/float_mode.h"
#include "base/vec.h"

#include <inttypes.h>

/// Metres. The contact check may stand a neighbouring voxel in for a point, and reads the voxels
/// beside its line.
static const float SURVEY_MARGIN = 3.0f;

/// Metres of a line of fire that one box covers. A single box round a long diagonal would hold
/// most of the level.
static const float SURVEY_LENGTH = 8.0f;

/// Metres: the limit on a combatant's sides. A mover may be larger.
static const float LARGEST_BODY = 32.0f;

void wdi_combat_place_bodies(wd_scene *scene)
{
    wdi_combat *combat = scene->combat;
    for (uint32_t i = 0; i < scene->actor_count; i++) {
        const wd_actor_info *actor = &scene->actors[i].info;
        wd_combatant *body = &combat->bodies[i];
        const bool in_world = wdi_is_within(actor->position, WD_MAX_COORDINATE);
        body->absent = !in_world || combat->actor_infos[i].destroyed;
        body->position = in_world ? actor->position : body->position;
        body->velocity = wdi_max3(wdi_min3(actor->velocity, wdi_splat3(WDI_MAX_START_SPEED)),
                                  wdi_splat3(-WDI_MAX_START_SPEED));
        if (actor->controller != WD_CONTROLLER_COMBATANT) {
            body->size =
                wdi_min3(wdi_vec3(2.0f * actor->radius, actor->height, 2.0f * actor->radius),
                         wdi_splat3(LARGEST_BODY));
        }
        combat->actor_infos[i].box = wd_combatant_box(body);
    }
}

static wd_bounds between(wd_bounds from, wd_bounds to, float share)
{
    return (wd_bounds){wdi_add_scaled(from.min, wdi_sub(to.min, from.min), share),
                       wdi_add_scaled(from.max, wdi_sub(to.max, from.max), share)};
}

wd_status wdi_combat_survey(wdi_combat *combat, uint32_t shooter, uint32_t target, wd_error *error)
{
    if (combat->surveyed[shooter] == target + 1) {
        return WD_OK;
    }
    const wd_bounds from = wd_combatant_box(&combat->bodies[shooter]);
    const wd_bounds to = wd_combatant_box(&combat->bodies[target]);
    const uint32_t pieces = 1 + (uint32_t)(wdi_largest(wdi_sub(to.min, from.min)) / SURVEY_LENGTH);
    for (uint32_t i = 0; i < pieces; i++) {
        const wd_bounds piece = wdi_bounds_join(between(from, to, (float)i / (float)pieces),
                                                between(from, to, (float)(i + 1) / (float)pieces));
        WDI_TRY(wdi_combat_read_cover(combat, wdi_bounds_grow(piece, wdi_splat3(SURVEY_MARGIN)),
                                      error));
    }
    combat->surveyed[shooter] = target + 1;
    return WD_OK;
}

static bool is_live(const wd_attack_info *attack)
{
    return attack->status == WD_ATTACK_THROWN && attack->thrown.phase != WD_THROW_LOST;
}

static wd_status name_attack(wd_status status, const wdi_attack *entry, wd_error *error)
{
    if (status != WD_OK) {
        wdi_error_locate(error, "attacks[%" PRIu32 "]", entry->number);
    }
    return status;
}

wd_status wdi_combat_step(wd_scene *scene, wd_error *error)
{
    wdi_combat *combat = scene->combat;
    if (combat == NULL) {
        return WD_OK;
    }
    for (; combat->next_attack < combat->attack_count; combat->next_attack++) {
        const wdi_attack *entry = &combat->schedule[combat->next_attack];
        if (entry->tick > scene->stage.tick) {
            break;
        }
        WDI_TRY(name_attack(wdi_attack_begin(scene, &combat->attacks[entry->number], error), entry,
                            error));
    }
    for (uint32_t i = combat->first_live; i < combat->next_attack; i++) {
        wdi_attack *entry = &combat->schedule[i];
        if (is_live(&combat->attacks[entry->number])) {
            WDI_TRY(name_attack(wdi_attack_fly(scene, entry, error), entry, error));
        } else if (i == combat->first_live) {
            combat->first_live++;
        }
    }
    return WD_OK;
}

uint64_t wdi_combat_hash(uint64_t hash, const wd_scene *scene)
{
    const wdi_combat *combat = scene != NULL ? scene->combat : NULL;
    if (combat == NULL) {
        return hash;
    }
    hash = wd_hash_u64(wd_hash_u64(hash, combat->random.state), combat->volley_hash);
    for (const wd_target_info *info = combat->actor_infos; info < combat->volume_infos; info++) {
        hash = wd_hash_float(hash, info->hit_points);
    }
    for (uint32_t i = 0; i < combat->attack_count; i++) {
        hash = wd_hash_u32(hash, (uint32_t)combat->attacks[i].status);
        hash = wd_throw_hash(hash, &combat->attacks[i].thrown);
    }
    return hash;
}

wd_combat_info wd_scene_combat(const wd_scene *scene)
{
    const wdi_combat *combat = scene != NULL ? scene->combat : NULL;
    if (combat == NULL) {
        return (wd_combat_info){0};
    }
    return (wd_combat_info){.attacks = combat->attacks,
                            .actors = combat->actor_infos,
                            .obstacles = combat->obstacle_infos,
                            .volumes = combat->volume_infos,
                            .attack_count = combat->attack_count,
                            .obstacle_count = combat->field.obstacle_count,
                            .volume_count = combat->field.volume_count,
                            .ticks = combat->ticks};
}

static WDI_NOINLINE wd_status aim(wd_scene *scene, uint32_t shooter, uint32_t target,
                                  wd_battlefield *field, wd_shot *shot, wd_error *error)
{
    if (shooter >= scene->actor_count || target >= scene->actor_count) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "there is no actor %" PRIu32,
                        shooter > target ? shooter : target);
    }
    const wd_actor_info *actor = &scene->actors[shooter].info;
    if (actor->controller != WD_CONTROLLER_COMBATANT) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "\"%.80s\" is a %s, and only a combatant shoots",
                        actor->name, wd_controller_name(actor->controller));
    }
    wdi_combat *combat = scene->combat;
    wdi_combat_place_bodies(scene);
    combat->surveyed[shooter] = 0; // This target may have moved.
    WDI_TRY(wdi_combat_survey(combat, shooter, target, error));
    *field = combat->field;
    return wd_shot_aim(&combat->aim, field, shooter, target, shot, error);
}

wd_status wd_scene_aim(wd_scene *scene, uint32_t shooter, uint32_t target, wd_battlefield *field,
                       wd_shot *shot, wd_error *error)
{
    WDI_TRY(wdi_check_given(scene, "scene", error));
    WDI_TRY(wdi_check_given(field, "field", error));
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = aim(scene, shooter, target, field, shot, error);
    wdi_float_mode_leave(host);
    return status;
}
