// The combat of a scene. combat_def.c checks it, combat_create.c builds it, combat.c runs it, and
// attack.c makes each attack.
#ifndef WDI_SCENE_COMBAT_H
#define WDI_SCENE_COMBAT_H

#include "collide/broad_phase.h"
#include "scene/layout.h"

typedef struct wdi_attack {
    uint64_t tick;
    uint32_t number;      ///< Of its wd_attack_info.
    uint32_t flown;       ///< Ticks that a throw has been moving.
    uint32_t path_stride; ///< Of those, between the points of its path.
} wdi_attack;

struct wdi_combat {
    wd_aim_def aim;
    wd_battlefield field;
    wd_combatant *bodies; ///< The field's combatants, and so for the next.
    wd_shot_volume *volumes;
    wd_volley volley; ///< With room for the largest attack.
    wd_random random;
    uint64_t volley_hash; ///< Of every volley so far.

    wd_attack_info *attacks;
    wdi_attack *schedule; ///< By tick.
    uint32_t attack_count;
    uint32_t next_attack; ///< In the schedule.
    uint32_t first_live;  ///< No throw before this one in the schedule is still under way.
    uint64_t ticks;

    wd_target_info *actor_infos, *obstacle_infos, *volume_infos; ///< One block, in this order.
    uint32_t *surveyed; ///< For each actor, 1 + the last target to whom the grid was filled.
    char *names;

    wdi_broad_phase cover;   ///< Of the obstacles that stand.
    wd_instance_id *in_grid; ///< For each obstacle, its instance as the grid last saw it.
};

/// It needs the actors to have been checked.
wd_status wdi_combat_check(const wd_scene_def *def, wd_error *error);

/// Sets `scene->combat` if `def` has any. On failure wdi_combat_destroy() frees what there is.
wd_status wdi_combat_create(wd_scene *scene, const wd_scene_def *def, wd_error *error);
void wdi_combat_destroy(wd_scene *scene);

/// After the actors have moved. Never allocates.
wd_status wdi_combat_step(wd_scene *scene, wd_error *error);

/// Returns `hash` as it is if the scene has no combat.
uint64_t wdi_combat_hash(uint64_t hash, const wd_scene *scene);

/// Moves every actor's box to where the actor is.
void wdi_combat_place_bodies(wd_scene *scene);

/// Fills the grid wherever the contact check between these two actors may look.
wd_status wdi_combat_survey(wdi_combat *combat, uint32_t shooter, uint32_t target, wd_error *error);

/// Reads the level and the obstacles within `bounds` into the grid.
wd_status wdi_combat_read_cover(wdi_combat *combat, wd_bounds bounds, wd_error *error);

/// Does that round each obstacle that has been placed or broken. It allocates only the first time.
wd_status wdi_combat_update_cover(wdi_combat *combat, wd_error *error);

/// Fires or throws.
wd_status wdi_attack_begin(wd_scene *scene, wd_attack_info *attack, wd_error *error);

/// Runs a tick of a grenade that has been thrown.
wd_status wdi_attack_fly(wd_scene *scene, wdi_attack *entry, wd_error *error);

#endif
