#include "support/jumper.h"

#include "jump/floor.h"
#include "support/testing.h"

#include <stdlib.h>

const wd_jump_plan *jumper_plan(const wd_jump_plan_def *def)
{
    static wd_jump_plan plan;
    void *scratch = malloc(wd_jump_plan_scratch_size());
    assert_ok(wd_jump_plan_make(def, scratch, &plan, &error));
    free(scratch);
    return &plan;
}

static wd_jump_frame step(const wd_strafe_def *def, wd_strafe_state state,
                          wd_strafe_command command)
{
    static const float height = 0.0f;
    const wd_hull_collider level = wdi_level_floor(&height);
    wd_jump_frame frame = {.command = command, .state = state};
    assert_ok(wd_strafe_step(def, &frame.state, &command, &level, &frame.events, &error));
    return frame;
}

const wd_jump_record *jumper_play(const wd_strafe_def *def, const wd_jump_plan *plan,
                                  const jumper_slip *slips, size_t slip_count)
{
    static wd_jump_tracker tracker;
    wd_jump_tracker_reset(&tracker);
    wd_jump_frame clean = {.state = plan->start};
    wd_strafe_state player = plan->start;
    for (uint32_t i = 0; i < plan->command_count; i++) {
        clean = step(def, clean.state, plan->commands[i]);
        wd_strafe_keys keys = {.msec = clean.command.msec,
                               .yaw = clean.command.yaw,
                               .held = clean.command.buttons,
                               .held_before = player.buttons};
        float u = clean.events.u;
        bool keeps_view = slip_count == 0;
        for (const jumper_slip *slip = slips; slip_count > 0 && slip < slips + slip_count; slip++) {
            keeps_view |= slip->keeps_view || i < slips->first;
            if (i - slip->first < slip->count) {
                keys.held |= slip->press;
                u = slip->u == 0.0f ? u : u < 0.0f ? -slip->u : slip->u;
            }
        }
        wd_strafe_command command;
        assert_ok(wd_strafe_command_from_keys(def, &keys, &command, &error));
        const wd_strafe_events tried = step(def, player, command).events;
        command.yaw += keeps_view || tried.wish_speed == 0.0f ? 0.0f : u - tried.u;

        wd_jump_frame frame = step(def, player, command);
        frame.number = i;
        const wd_jump_record *landed;
        assert_ok(wd_jump_tracker_step(&tracker, def, &player, &frame, NULL, &landed, &error));
        if (landed != NULL) {
            return landed;
        }
        player = frame.state;
    }
    fail_msg("the player never landed");
    return NULL;
}
