// A plan played through the tracker, so that it has the same record as a player's jump.
#include "base/error.h"
#include "jump/floor.h"
#include "wishdir/jump_plan.h"

wd_status wd_jump_plan_play(const wd_jump_plan_def *def, const wd_jump_plan *plan,
                            wd_jump_tracker *tracker, const wd_jump_record **record,
                            wd_error *error)
{
    static const float height = 0.0f;
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_given(plan, "plan", error));
    WDI_TRY(wdi_check_given(tracker, "tracker", error));
    WDI_TRY(wdi_check_given(record, "record", error));
    const wd_hull_collider level = wdi_level_floor(&height);
    wd_jump_frame frame = {.state = plan->start};
    wd_jump_tracker_reset(tracker);
    *record = NULL;
    for (; frame.number < plan->command_count && frame.number < WD_MAX_PLAN_COMMANDS;
         frame.number++) {
        const wd_strafe_state before = frame.state;
        frame.command = plan->commands[frame.number];
        WDI_TRY(wd_strafe_step(&def->settings, &frame.state, &frame.command, &level, &frame.events,
                               error));
        WDI_TRY(
            wd_jump_tracker_step(tracker, &def->settings, &before, &frame, &level, record, error));
        if (*record != NULL) {
            return WD_OK;
        }
    }
    return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                    "the plan's commands make no jump that can be measured");
}
