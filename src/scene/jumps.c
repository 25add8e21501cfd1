// Feeds a GoldSrc actor's commands to the tracker of jumps.
#include "scene/layout.h"

#include "base/error.h"

static wd_status check_actor(const wd_scene *scene, uint32_t actor, wd_error *error)
{
    WDI_TRY(wdi_check_given(scene, "scene", error));
    if (actor >= scene->actor_count ||
        wd_controller_units(scene->actors[actor].def.controller) != WD_UNITS_GOLDSRC) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "actor %u is not one of the scene's GoldSrc actors", (unsigned)actor);
    }
    return WD_OK;
}

wd_status wd_scene_next_jump(wd_scene *scene, uint32_t actor, wd_jump_tracker *tracker,
                             const wd_jump_record **record, wd_error *error)
{
    WDI_TRY(wdi_check_given(record, "record", error));
    *record = NULL;
    WDI_TRY(wdi_check_given(tracker, "tracker", error));
    WDI_TRY(check_actor(scene, actor, error));
    WDI_TRY(wd_scene_begin_tick(scene, error)); // A platform may shift the player.
    const wdi_actor *player = &scene->actors[actor];
    const wd_hull_collider *level = &scene->stage.hull_collider;
    while (*record == NULL) {
        const wd_strafe_state before = player->state.strafe;
        const wd_actor_info info = player->info;
        bool ran = false;
        wd_actor_input input;
        WDI_TRY(wd_scene_step_actor(scene, actor, &ran, &input, error));
        if (!ran) {
            return WD_OK;
        }
        if (player->info.respawns != info.respawns) {
            wd_jump_tracker_reset(tracker);
            continue;
        }
        const wd_jump_frame frame = {.number = (uint32_t)info.steps,
                                     .command = input.command,
                                     .state = player->state.strafe,
                                     .events = player->events.strafe};
        WDI_TRY(wd_jump_tracker_step(tracker, &player->def.strafe, &before, &frame, level, record,
                                     error));
    }
    return WD_OK;
}
