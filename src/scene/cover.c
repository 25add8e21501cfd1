// Keeping a scene's grid in step with its obstacles. The grid is filled from the level and the
// obstacles alone. With platforms in it, it would depend on when each part of it was read, and a
// snapshot would have to hold it.
#include "scene/combat.h"

#include "collide/instance.h"

/// The world, with the obstacles that stand as its only instances. It shares the world's memory.
static wd_world cover_world(const wdi_combat *combat)
{
    wd_world view = *combat->field.world;
    view.broad_phase = combat->cover;
    return view;
}

static wd_bounds bounds_of(const wdi_combat *combat, const wd_obstacle *obstacle)
{
    const wdi_frame frame = wdi_frame_of(obstacle->pose);
    return wdi_placed_bounds(&combat->field.world->models[obstacle->model - 1], &frame);
}

static void gather_obstacles(wdi_combat *combat)
{
    const wd_battlefield *field = &combat->field;
    wdi_broad_phase_start(&combat->cover, combat->cover.branches, field->world->instance_capacity);
    for (uint32_t i = 0; i < field->obstacle_count; i++) {
        const wd_obstacle *obstacle = &field->obstacles[i];
        if (obstacle->instance != 0) {
            wdi_broad_phase_insert(&combat->cover, wdi_slot_of(obstacle->instance),
                                   bounds_of(combat, obstacle));
        }
    }
}

wd_status wdi_combat_read_cover(wdi_combat *combat, wd_bounds bounds, wd_error *error)
{
    const wd_world view = cover_world(combat);
    return wd_grid_update(combat->field.grid, &view, bounds, error);
}

wd_status wdi_combat_update_cover(wdi_combat *combat, wd_error *error)
{
    bool gathered = false;
    for (uint32_t i = 0; i < combat->field.obstacle_count; i++) {
        const wd_obstacle *obstacle = &combat->field.obstacles[i];
        if (combat->in_grid[i] == obstacle->instance) {
            continue;
        }
        if (!gathered) {
            gather_obstacles(combat);
            gathered = true;
        }
        WDI_TRY(wdi_combat_read_cover(combat, bounds_of(combat, obstacle), error));
        combat->in_grid[i] = obstacle->instance;
    }
    return WD_OK;
}
