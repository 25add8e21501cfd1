#include "base/elementary.h"
#include "base/vec.h"
#include "jump/floor.h"
#include "jump/plan.h"

wdi_pilot wdi_pilot_start(const wd_jump_plan_def *def, wd_jump_plan *plan, wd_vec3 origin,
                          double heading, float speed)
{
    const double per_frame = 0.001 * def->msec;
    const double rate = (double)def->turn_rate * per_frame * (WDI_PI / 180.0);
    const double change = (double)def->turn_acceleration * per_frame * per_frame * (WDI_PI / 180.0);
    // A limit of 0 is none: no view needs to turn further than right round.
    wdi_pilot pilot = {.def = def,
                       .plan = plan,
                       .heading = heading,
                       .mouse = {rate > 0.0 ? rate : 2.0 * WDI_PI,
                                 change > 0.0 ? change : 4.0 * WDI_PI, heading, 0.0}};
    origin.z = wd_hull_half_extents(WD_HULL_STANDING).z + WD_HULL_STAND_OFF;
    pilot.state = wd_strafe_spawn(&def->settings, origin);
    pilot.state.velocity =
        wdi_unsign_zeros(wdi_vec3((float)((double)speed * wdi_cos(heading)),
                                  (float)((double)speed * wdi_sin(heading)), 0.0f));
    plan->start = pilot.state;
    return pilot;
}

float wdi_pilot_speed(const wdi_pilot *pilot)
{
    return wdi_length(wdi_vec3(pilot->state.velocity.x, pilot->state.velocity.y, 0.0f));
}

void wdi_pilot_play(wdi_pilot *pilot, uint32_t held, double yaw)
{
    static const float height = 0.0f;
    const wd_hull_collider level = wdi_level_floor(&height);
    const double turns = yaw / (2.0 * WDI_PI);
    const wd_strafe_keys keys = {.msec = pilot->def->msec,
                                 .yaw = (float)(360.0 * (turns - floor(turns + 0.5))),
                                 .held = held,
                                 .held_before = pilot->held};
    // Neither call can fail: the settings were checked, and the keys are the planner's own.
    wd_strafe_command *command = &pilot->plan->commands[pilot->count++];
    (void)wd_strafe_command_from_keys(&pilot->def->settings, &keys, command, NULL);
    (void)wd_strafe_step(&pilot->def->settings, &pilot->state, command, &level, &pilot->events,
                         NULL);
    pilot->held = held;

    const double x = wdi_cos(pilot->heading);
    const double y = wdi_sin(pilot->heading);
    const double vx = (double)pilot->state.velocity.x;
    const double vy = (double)pilot->state.velocity.y;
    if (wdi_pilot_speed(pilot) > 0.0f) {
        pilot->heading += wdi_atan2(x * vy - y * vx, x * vx + y * vy);
    }
}
