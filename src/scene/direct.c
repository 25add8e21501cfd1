// What a host does to an actor between ticks, besides giving it input.
#include "scene/layout.h"

#include "base/error.h"
#include "base/float_mode.h"
#include "wishdir/smooth.h"

static WDI_NOINLINE wd_status redefine(wdi_actor *actor, const wd_actor_def *given,
                                       const wdi_stage *stage, wd_error *error)
{
    const wd_actor_def *old = &actor->def;
    if (old->controller == WD_CONTROLLER_COMBATANT) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "a combatant keeps the definition that it has");
    }
    if (given->controller != old->controller) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "controller must stay %s",
                        actor->controller->name);
    }
    wd_actor_def def = *given;
    def.name = old->name;
    def.driver = old->driver;
    def.follow = old->follow;
    def.row_count = 0; // They have been checked, and may be millions.
    WDI_TRY(wdi_actor_check(&def, error));
    if (wdi_actor_start_height(&def, stage->unit_size) < stage->kill_y) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "position is below kill_y, which is %g m",
                        (double)stage->kill_y);
    }
    def.rows = old->rows;
    def.row_count = old->row_count;
    if (!def.own_gravity && actor->controller->set_gravity != NULL) {
        actor->controller->set_gravity(&def, stage->gravity);
    }
    actor->def = def;
    wdi_actor_describe(actor, stage);
    return WD_OK;
}

static WDI_NOINLINE wd_status teleport(wdi_actor *actor, wd_vec3 feet, float facing,
                                       const wdi_stage *stage, wd_error *error)
{
    wd_actor_def where = actor->def;
    if (where.controller == WD_CONTROLLER_COMBATANT || where.controller == WD_CONTROLLER_FOLLOWER) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "a %s cannot be teleported",
                        actor->controller->name);
    }
    WDI_TRY(wdi_check_vec3(feet, WD_MAX_COORDINATE, "position", error));
    WDI_TRY(wdi_check_range(facing, -WDI_LARGEST_FACING, WDI_LARGEST_FACING, "facing", error));
    where.position = feet;
    where.velocity = (wd_vec3){0};
    where.facing = facing;
    if (actor->controller->units == WD_UNITS_GOLDSRC) {
        where.position = wd_goldsrc_from_metres(feet, stage->unit_size);
        where.position.z += wd_hull_half_extents(WD_HULL_STANDING).z + WD_HULL_STAND_OFF;
        where.facing = wd_degrees(wd_delta_angle(0.5f * WD_PI, facing));
    }
    actor->host_teleports = actor->info.teleports + 1;
    wdi_actor_place(actor, &where, stage);
    return WD_OK;
}

static wd_status name_actor(wd_status status, const wdi_actor *actor, wd_error *error)
{
    if (status != WD_OK) {
        wdi_error_locate(error, "actor \"%.80s\"", actor->info.name);
    }
    return status;
}

wd_status wd_scene_set_actor_def(wd_scene *scene, uint32_t actor, const wd_actor_def *def,
                                 wd_error *error)
{
    WDI_TRY(wdi_check_actor_number(scene, actor, error));
    WDI_TRY(wdi_check_given(def, "def", error));
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = redefine(&scene->actors[actor], def, &scene->stage, error);
    wdi_float_mode_leave(host);
    return name_actor(status, &scene->actors[actor], error);
}

wd_status wd_scene_teleport(wd_scene *scene, uint32_t actor, wd_vec3 position, float facing,
                            wd_error *error)
{
    WDI_TRY(wdi_check_actor_number(scene, actor, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status =
        teleport(&scene->actors[actor], position, facing, &scene->stage, error);
    wdi_float_mode_leave(host);
    return name_actor(status, &scene->actors[actor], error);
}

wd_status wd_scene_respawn(wd_scene *scene, uint32_t actor, wd_error *error)
{
    WDI_TRY(wdi_check_actor_number(scene, actor, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    wdi_actor_respawn(&scene->actors[actor], &scene->stage);
    wdi_float_mode_leave(host);
    return WD_OK;
}
