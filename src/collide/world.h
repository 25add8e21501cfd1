// The inside of a wd_world, and its queries without the checks.
#ifndef WDI_COLLIDE_WORLD_H
#define WDI_COLLIDE_WORLD_H

#include "collide/broad_phase.h"
#include "collide/capsule_set.h"

typedef struct wdi_instance {
    wd_instance_id id; ///< A count of the slot's earlier uses, then the slot plus 1.
    wd_model_id model; ///< 0 while the slot is free.
    uint32_t user_id;
    uint32_t next_free; ///< While the slot is free.
    bool is_moving;     ///< Its motion has a velocity or a spin.
    wdi_frame frame;
    wd_motion motion;
    wd_bounds swept; ///< Holds it throughout its last move.
} wdi_instance;

struct wd_world {
    wdi_kernels kernels;
    wdi_model level;
    wd_allocator allocator;
    wd_material *materials;
    uint32_t material_count;
    float unit_size;

    wdi_model *models;
    uint32_t model_count;
    bool has_trigger_model;
    bool has_open_model; ///< Some model has a ladder, water or a trigger.
    wdi_instance *instances;
    uint32_t instance_capacity;
    uint32_t instance_count;
    uint32_t moving_count;
    uint32_t first_free;
    wdi_broad_phase broad_phase;

    wdi_capsule_set capsules;
    /// Set only in the shallow copy of a world that one actor of a scene is stepped against: the
    /// scene's own capsules, and which of them is that actor.
    const wdi_capsule_set *crowd;
    wd_instance_id crowd_member;
};

static inline bool wdi_shows_instance(wd_filter filter, const wdi_instance *instance)
{
    return instance->id != filter.ignore_instance &&
           (filter.scope == WD_SCOPE_ALL ||
            (filter.scope == WD_SCOPE_STILL && !instance->is_moving) ||
            (filter.scope == WD_SCOPE_ONE && instance->id == filter.only_instance));
}

/// Finds the next instance that the walk meets by fraction `limit` and that `filter` shows.
static inline bool wdi_next_instance(const wd_world *world, wdi_broad_walk *walk, float limit,
                                     wd_filter filter, wdi_target *target)
{
    for (uint32_t slot; wdi_broad_walk_next(walk, limit, &slot);) {
        const wdi_instance *instance = &world->instances[slot];
        if (wdi_shows_instance(filter, instance)) {
            *target = (wdi_target){&world->models[instance->model - 1], &instance->frame, NULL,
                                   instance->id, instance->user_id};
            return true;
        }
    }
    return false;
}

/// The static triangles within `bounds`, gathered ahead of the queries that will need them.
typedef struct wdi_nearby {
    wd_bounds bounds;
    wdi_run run;
} wdi_nearby;

/// The static level, to be searched in `nearby` (which may be NULL) if the sweep stays within it.
static inline wdi_target wdi_level_target(const wd_world *world, const wdi_nearby *nearby,
                                          const wdi_sweep *sweep)
{
    wdi_target target = {.model = &world->level};
    if (nearby != NULL) {
        const wd_bounds start = {sweep->origin, sweep->origin};
        const wd_bounds path = wdi_bounds_add(start, wdi_add(sweep->origin, sweep->motion));
        if (wdi_bounds_contain(nearby->bounds, wdi_bounds_grow(path, sweep->half_extents))) {
            target.nearby = &nearby->run;
        }
    }
    return target;
}

// The queries, for valid arguments and under IEEE rounding. `nearby` may be NULL.

bool wdi_world_cast(const wd_world *world, const wdi_nearby *nearby, const wd_cast *cast,
                    wd_hit *hit);
bool wdi_world_cast_any(const wd_world *world, const wd_cast *cast);
uint32_t wdi_world_contacts(const wd_world *world, const wdi_nearby *nearby, const wd_probe *probe,
                            wd_contact *contacts, uint32_t capacity);
wd_contents wdi_world_contents(const wd_world *world, wd_vec3 point, wd_filter filter);
bool wdi_world_motion(const wd_world *world, wd_instance_id id, wd_motion *motion);
uint32_t wdi_world_moving(const wd_world *world, wd_bounds bounds, wd_instance_id *ids,
                          uint32_t capacity);
wd_material wdi_world_surface_material(const wd_world *world, const wd_surface *surface);

#endif
