// Destructible obstacles. Hit points are the state; the world and the grid follow from them.
#include "base/float_mode.h"
#include "collide/instance.h"
#include "shot/checks.h"

enum {
    OBSTACLE_STAMP = 0x4F425354
};

wd_obstacle wd_obstacle_default(void)
{
    return (wd_obstacle){.stamp = OBSTACLE_STAMP, .pose.rotation.w = 1.0f, .hit_points = 100.0f};
}

static wd_bounds bounds_of(const wd_world *world, const wd_obstacle *obstacle)
{
    const wdi_frame frame = wdi_frame_of(obstacle->pose);
    return wdi_placed_bounds(&world->models[obstacle->model - 1], &frame);
}

/// Puts the obstacle in the world if it is out, and takes it out if it is in.
static wd_status toggle(wd_world *world, wd_obstacle *obstacle, wd_error *error)
{
    if (obstacle->instance != 0) {
        WDI_TRY(wd_world_remove_instance(world, obstacle->instance, error));
        obstacle->instance = 0;
        return WD_OK;
    }
    wd_instance_def def = wd_instance_default();
    def.model = obstacle->model;
    def.pose = obstacle->pose;
    def.user_id = obstacle->user_id;
    return wd_world_add_instance(world, &def, &obstacle->instance, error);
}

static wd_status check_obstacle(const wd_world *world, const wd_obstacle *obstacle, wd_error *error)
{
    WDI_TRY(wdi_check_given(world, "the battlefield's world", error));
    WDI_TRY(wdi_check_stamp(obstacle->stamp, OBSTACLE_STAMP, "wd_obstacle_default()", error));
    if (obstacle->model == 0 || obstacle->model > world->model_count) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "model is %u; it must come from wd_world_add_model() on this world",
                        (unsigned)obstacle->model);
    }
    return wdi_check_range(obstacle->hit_points, 0.0f, FLT_MAX, "hit_points", error);
}

static wd_status update(const wd_battlefield *field, wd_obstacle *obstacle, wd_error *error)
{
    WDI_TRY(check_obstacle(field->world, obstacle, error));
    if ((obstacle->hit_points > 0.0f) == (obstacle->instance != 0)) {
        return WD_OK;
    }
    WDI_TRY(toggle(field->world, obstacle, error));
    if (field->grid == NULL) {
        return WD_OK;
    }
    const wd_status status =
        wd_grid_update(field->grid, field->world, bounds_of(field->world, obstacle), error);
    if (status != WD_OK) {
        (void)toggle(field->world, obstacle, NULL);
    }
    return status;
}

static WDI_NOINLINE wd_status update_all(const wd_battlefield *field, wd_error *error)
{
    // The broken go first, to leave room in the world for those that come back.
    for (int placing = 0; placing < 2; placing++) {
        for (uint32_t i = 0; i < field->obstacle_count; i++) {
            wd_obstacle *obstacle = &field->obstacles[i];
            const bool is_due = (obstacle->hit_points > 0.0f) == (placing == 1);
            const wd_status status = is_due ? update(field, obstacle, error) : WD_OK;
            if (status != WD_OK) {
                wdi_error_locate(error, "obstacle %u", (unsigned)i);
                return status;
            }
        }
    }
    return WD_OK;
}

wd_status wd_battlefield_update(const wd_battlefield *field, wd_error *error)
{
    WDI_TRY(wdi_check_battlefield(field, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = update_all(field, error);
    wdi_float_mode_leave(host);
    return status;
}

static wd_status check_damage(const wd_projectile *projectile, const wd_battlefield *field,
                              wd_error *error)
{
    if (projectile->obstacle == WD_NO_INDEX) {
        return WD_OK;
    }
    if (projectile->obstacle >= field->obstacle_count) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "a projectile struck obstacle %u, but there are %u obstacles",
                        (unsigned)projectile->obstacle, (unsigned)field->obstacle_count);
    }
    WDI_TRY(check_obstacle(field->world, &field->obstacles[projectile->obstacle], error));
    return wdi_check_range(projectile->damage, 0.0f, FLT_MAX, "a projectile's damage", error);
}

static WDI_NOINLINE wd_status apply(const wd_volley *volley, const wd_battlefield *field,
                                    wd_error *error)
{
    for (uint32_t i = 0; i < volley->count; i++) {
        WDI_TRY(check_damage(&volley->projectiles[i], field, error));
    }
    for (uint32_t i = 0; i < volley->count; i++) {
        const wd_projectile *projectile = &volley->projectiles[i];
        if (projectile->obstacle != WD_NO_INDEX) {
            float *hit_points = &field->obstacles[projectile->obstacle].hit_points;
            *hit_points = wdi_max(*hit_points - projectile->damage, 0.0f);
        }
    }
    return update_all(field, error);
}

wd_status wd_volley_apply(const wd_volley *volley, const wd_battlefield *field, wd_error *error)
{
    WDI_TRY(wdi_check_given(volley, "volley", error));
    if (volley->count > 0) {
        WDI_TRY(wdi_check_given(volley->projectiles, "volley.projectiles", error));
    }
    WDI_TRY(wdi_check_battlefield(field, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = apply(volley, field, error);
    wdi_float_mode_leave(host);
    return status;
}
