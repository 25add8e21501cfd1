// What tells one scene from another: its rules, its geometry and its cast. Settings, seeds and
// inputs are left out, so that a run can go on from a snapshot with others. The digests are part of
// the format.
#include "scene/snapshot/sections.h"

#include "scene/combat.h"
#include "scene/platforms.h"

#include <string.h>

static uint64_t digest_triangle(wdi_run run, uint32_t index)
{
    wd_random mixer = {0};
    for (size_t row = 0; row < WDI_ROW_SOLID; row++) {
        mixer.state = mixer.state * UINT64_C(0x100000001b3) + wdi_run_cell(run, row, index)->id;
    }
    return wd_random_bits(&mixer);
}

/// A sum over the triangles, so that the shape of the tree does not show.
static uint64_t digest_model(const wdi_model *model)
{
    uint64_t sum = model->solid_count;
    for (uint32_t node = 0; node < model->tree.node_count; node++) {
        for (uint32_t slot = 0; slot < WDI_NODE_WIDTH; slot++) {
            const wdi_child child = model->tree.nodes[node].children[slot];
            for (uint32_t i = 0; wdi_is_leaf(child) && i < wdi_leaf_count(child); i++) {
                sum += digest_triangle(wdi_model_leaf(model, child), i);
            }
        }
    }
    return sum;
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return wd_hash_bytes(hash, text, strlen(text) + 1);
}

static uint64_t digest_actors(const wd_scene *scene)
{
    uint64_t hash = WD_HASH_START;
    for (uint32_t i = 0; i < scene->actor_count; i++) {
        const wdi_actor *actor = &scene->actors[i];
        hash = hash_text(hash_text(hash, actor->def.name), actor->controller->name);
    }
    return hash;
}

static uint64_t digest_platforms(const wd_scene *scene)
{
    uint64_t hash = WD_HASH_START;
    for (uint32_t i = 0; i < scene->platform_count; i++) {
        const wd_platform_def *def = &scene->platforms[i].def;
        hash = wd_hash_u32(hash_text(hash, def->name), def->model);
    }
    return hash;
}

static uint64_t digest_combat(const wdi_combat *combat)
{
    uint64_t hash = wd_hash_u32(WD_HASH_START, combat->field.volume_count);
    for (uint32_t i = 0; i < combat->field.obstacle_count; i++) {
        hash = hash_text(hash, combat->obstacle_infos[i].name);
        hash = wd_hash_u32(hash, combat->field.obstacles[i].model);
    }
    for (uint32_t i = 0; i < combat->attack_count; i++) {
        const wdi_attack *entry = &combat->schedule[i];
        const wd_attack_def *def = &combat->attacks[entry->number].def;
        hash = wd_hash_u32(wd_hash_u64(hash, entry->tick), entry->number);
        hash = wd_hash_u32(wd_hash_u32(wd_hash_u32(hash, def->kind), def->from), def->target);
    }
    return hash;
}

wdi_identity wdi_identity_of(const wd_scene *scene)
{
    const wdi_stage *stage = &scene->stage;
    const wd_combat_info combat = wd_scene_combat(scene);
    return (wdi_identity){.dt = stage->dt,
                          .gravity = stage->gravity,
                          .kill_y = stage->kill_y,
                          .actor_count = scene->actor_count,
                          .platform_count = scene->platform_count,
                          .obstacle_count = combat.obstacle_count,
                          .attack_count = combat.attack_count,
                          .level = digest_model(&stage->world->level),
                          .actors = digest_actors(scene),
                          .platforms = digest_platforms(scene),
                          .combat = scene->combat != NULL ? digest_combat(scene->combat) : 0};
}

#define ANOTHER_SCENE "the snapshot is of another scene: "

static wd_status check_number(const char *name, double saved, double own, wd_error *error)
{
    if (saved != own) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, ANOTHER_SCENE "%s is %.7g there, and %.7g here",
                        name, saved, own);
    }
    return WD_OK;
}

static wd_status check_digest(const char *what, uint64_t saved, uint64_t own, wd_error *error)
{
    return saved == own ? WD_OK : WDI_FAIL(error, WD_ERROR_ARGUMENT, ANOTHER_SCENE "%s", what);
}

wd_status wdi_check_identity(const wdi_identity *saved, const wdi_identity *own, wd_error *error)
{
    WDI_TRY(check_digest("its level differs", saved->level, own->level, error));
    WDI_TRY(check_number("dt", (double)saved->dt, (double)own->dt, error));
    WDI_TRY(check_number("gravity", (double)saved->gravity, (double)own->gravity, error));
    WDI_TRY(check_number("kill_y", (double)saved->kill_y, (double)own->kill_y, error));
    WDI_TRY(check_number("the number of actors", saved->actor_count, own->actor_count, error));
    WDI_TRY(check_digest("its actors have other names or controllers", saved->actors, own->actors,
                         error));
    WDI_TRY(
        check_number("the number of platforms", saved->platform_count, own->platform_count, error));
    WDI_TRY(check_digest("its platforms have other names or models", saved->platforms,
                         own->platforms, error));
    return check_digest("its obstacles, volumes or attacks differ", saved->combat, own->combat,
                        error);
}
