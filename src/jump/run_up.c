// The run-up: forward, a turn away to the right, then forward and left at the best u.
//
// With both keys down the wish is 45 degrees left of the view, but the best u is only 8 to 27. So
// the view has to be right of the velocity before the left key goes down.
#include "base/elementary.h"
#include "base/vec.h"
#include "jump/plan.h"

enum {
    MOST_FRAMES = (WD_MAX_PLAN_COMMANDS - WD_MAX_PLAN_FLIGHT) / 2 - 64, ///< Of each long phase.
    AWAY_MSEC = 60,
};

/// Units a second. The plan promises 0.005, and turning it to the x axis rounds it again.
static const float close_enough = 0.002f;

/// How far right of the velocity the view must be for the best u.
static double view_lag(const wdi_pilot *pilot, bool first_frame)
{
    const wd_strafe_def *settings = &pilot->def->settings;
    const wd_gain_frame frame = {wdi_pilot_speed(pilot), wd_gain_wish_speed(settings, false),
                                 pilot->def->msec, true};
    const double side = (first_frame ? 0.5 : 1.0) * (double)settings->cl_sidespeed;
    return wdi_atan2(side, (double)settings->cl_forwardspeed) - wdi_best_u(settings, &frame);
}

/// Plays a frame with the view as near to `lag` right of the velocity as the mouse allows. `turn`
/// is the velocity's turn in the frame before.
static void follow(wdi_pilot *pilot, uint32_t held, double lag, double *turn)
{
    const double heading = pilot->heading;
    const double error = heading - lag - (pilot->mouse.yaw + *turn);
    // No faster than it can stop from, or a slow mouse would swing past and back.
    const double braking = sqrt(pilot->mouse.most_change * fabs(error));
    const double closing = fabs(error) < braking ? error : copysign(braking, error);
    wdi_pilot_play(pilot, held, wdi_mouse_turn(&pilot->mouse, *turn + closing));
    *turn = pilot->heading - heading;
}

static void strafe_on(wdi_pilot *pilot, double excess, double *turn)
{
    const double lag = view_lag(pilot, (pilot->held & WD_BUTTON_LEFT) == 0) - excess;
    follow(pilot, WD_BUTTON_FORWARD | WD_BUTTON_LEFT, lag, turn);
}

static wdi_pilot play(const wd_jump_plan_def *def, wd_jump_plan *plan, const wdi_run_up *run_up,
                      wd_vec3 origin, double heading, double *turn)
{
    wdi_pilot pilot = wdi_pilot_start(def, plan, origin, heading, run_up->start_speed);
    for (uint32_t i = 0; i < run_up->straight; i++) {
        wdi_pilot_play(&pilot, WD_BUTTON_FORWARD, heading);
    }
    plan->turn_away = pilot.count;
    *turn = 0.0;
    for (uint32_t i = 1; i <= run_up->away; i++) {
        follow(&pilot, WD_BUTTON_FORWARD, view_lag(&pilot, true) * i / run_up->away, turn);
    }
    plan->key_press = pilot.count;
    for (uint32_t i = 0; i < run_up->strafing; i++) {
        strafe_on(&pilot, run_up->excess, turn);
    }
    return pilot;
}

wdi_pilot wdi_run_up_play(const wd_jump_plan_def *def, wd_jump_plan *plan, const wdi_run_up *run_up,
                          wd_vec3 origin, double heading)
{
    double turn;
    return play(def, plan, run_up, origin, heading, &turn);
}

/// How much faster than asked the run-up arrives.
static float surplus(const wd_jump_plan_def *def, wd_jump_plan *plan, const wdi_run_up *run_up)
{
    const wdi_pilot pilot = wdi_run_up_play(def, plan, run_up, wdi_splat3(0.0f), 0.0);
    return wdi_pilot_speed(&pilot) - def->prestrafe;
}

/// Counts the frames of each phase for the fastest run-up that reaches the prestrafe.
static bool count_frames(const wd_jump_plan_def *def, wd_jump_plan *plan, wdi_run_up *run_up)
{
    const float running = wd_gain_wish_speed(&def->settings, false);
    wdi_pilot pilot = wdi_pilot_start(def, plan, wdi_splat3(0.0f), 0.0, 0.0f);
    // A prestrafe below running speed needs no turning, only the left key down in time.
    if (def->prestrafe > running) {
        while (wdi_pilot_speed(&pilot) < 0.96f * running && pilot.count < MOST_FRAMES) {
            wdi_pilot_play(&pilot, WD_BUTTON_FORWARD, 0.0);
        }
        run_up->straight = pilot.count;
        run_up->away = (AWAY_MSEC + def->msec - 1) / def->msec;
    }
    double turn;
    pilot = play(def, plan, run_up, wdi_splat3(0.0f), 0.0, &turn);
    do {
        strafe_on(&pilot, 0.0, &turn);
        run_up->strafing++;
    } while (wdi_pilot_speed(&pilot) < def->prestrafe && run_up->strafing < MOST_FRAMES);
    return wdi_pilot_speed(&pilot) >= def->prestrafe;
}

/// Widens u a little in every frame, until the run-up arrives at just the speed asked for.
static bool trim_from_rest(const wd_jump_plan_def *def, wd_jump_plan *plan, wdi_run_up *run_up)
{
    double too_fast = 0.0;
    double too_slow = WDI_PI / 3.0;
    for (int i = 0; i < 32; i++) {
        run_up->excess = 0.5 * (too_fast + too_slow);
        *(surplus(def, plan, run_up) > 0.0f ? &too_fast : &too_slow) = run_up->excess;
    }
    return fabsf(surplus(def, plan, run_up)) <= close_enough;
}

/// Starts fast enough that a frame with the keys down leaves the speed asked for.
static bool start_moving(const wd_jump_plan_def *def, wd_jump_plan *plan, wdi_run_up *run_up)
{
    *run_up = (wdi_run_up){.strafing = 1};
    float too_slow = 0.0f;
    float too_fast = 2.0f * def->prestrafe;
    for (int i = 0; i < 32; i++) {
        run_up->start_speed = 0.5f * (too_slow + too_fast);
        *(surplus(def, plan, run_up) > 0.0f ? &too_fast : &too_slow) = run_up->start_speed;
    }
    return fabsf(surplus(def, plan, run_up)) <= close_enough;
}

bool wdi_run_up_find(const wd_jump_plan_def *def, wd_jump_plan *plan, wdi_run_up *run_up)
{
    *run_up = (wdi_run_up){0};
    plan->from_rest = count_frames(def, plan, run_up) && trim_from_rest(def, plan, run_up);
    return plan->from_rest || start_moving(def, plan, run_up);
}
