// The structs that a snapshot holds.
#ifndef WDI_SCENE_SNAPSHOT_LAYOUTS_H
#define WDI_SCENE_SNAPSHOT_LAYOUTS_H

#include "scene/snapshot/record.h"

/// What tells one scene from another.
typedef struct wdi_identity {
    float dt;
    float gravity;
    float kill_y;
    uint32_t actor_count;
    uint32_t platform_count;
    uint32_t obstacle_count;
    uint32_t attack_count;
    uint64_t level; ///< A digest, like the next three.
    uint64_t actors;
    uint64_t platforms;
    uint64_t combat;
} wdi_identity;

/// The first record of a snapshot.
typedef struct wdi_preface {
    uint64_t ticks;
    wdi_identity identity;
    uint32_t slot_count; ///< Of the dynamic layer. The slots from here on have never been used.
    uint32_t first_free;
} wdi_preface;

extern const wdi_layout wdi_preface_layout;
extern const wdi_layout wdi_instance_layout;
extern const wdi_layout wdi_actor_layout;
extern const wdi_layout wdi_actor_info_layout;
extern const wdi_layout wdi_platform_layout;
extern const wdi_layout wdi_combat_layout;
extern const wdi_layout wdi_obstacle_layout;
extern const wdi_layout wdi_target_layout;
extern const wdi_layout wdi_attack_layout;
extern const wdi_layout wdi_schedule_layout;

/// Saves nothing. It accounts for the members of wd_scene, so that the test of these tables sees
/// when a scene gains a part.
extern const wdi_layout wdi_scene_layout;

#endif
