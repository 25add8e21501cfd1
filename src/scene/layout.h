// What a scene is made of. create.c builds it and scene.c runs it.
#ifndef WDI_SCENE_LAYOUT_H
#define WDI_SCENE_LAYOUT_H

#include "collide/capsule_set.h"
#include "scene/actor.h"
#include "scene/snapshot/layouts.h"

typedef struct wdi_combat wdi_combat;
typedef struct wdi_platform wdi_platform;
typedef struct wdi_slot_note wdi_slot_note;

struct wd_scene {
    wdi_stage stage;
    bool tick_begun; ///< The platforms have moved for `stage.tick`.
    wdi_actor *actors;
    uint32_t actor_count;
    uint64_t input_ticks;
    wd_units units;
    char *names;          ///< Every actor's, one after another.
    wd_actor_input *rows; ///< Likewise.
    wdi_combat *combat;   ///< NULL if it has none.
    wdi_platform *platforms;
    uint32_t platform_count;
    wdi_capsule_set crowd;
    wd_allocator allocator;

    // For snapshots.
    wdi_identity identity;
    size_t snapshot_capacity;
    wdi_slot_note *slots; ///< One for each of the world's.
};

/// Refuses a NULL scene too.
wd_status wdi_check_actor_number(const wd_scene *scene, uint32_t actor, wd_error *error);

#endif
