// What the parts of the jump planner share.
#ifndef WDI_JUMP_PLAN_H
#define WDI_JUMP_PLAN_H

#include "jump/flight.h"

/// Plays keys through the real movement, and notes the commands in a plan.
typedef struct wdi_pilot {
    const wd_jump_plan_def *def;
    wd_jump_plan *plan;
    wd_strafe_state state;
    wd_strafe_events events;
    uint32_t held;
    uint32_t count; ///< Of the commands played.
    double heading; ///< Of the velocity, in radians, not wrapped.
    wdi_mouse mouse;
} wdi_pilot;

/// At `origin` and moving along `heading`, with the view the same way.
wdi_pilot wdi_pilot_start(const wd_jump_plan_def *def, wd_jump_plan *plan, wd_vec3 origin,
                          double heading, float speed);

/// Plays one frame with the view at `yaw` radians.
void wdi_pilot_play(wdi_pilot *pilot, uint32_t held, double yaw);

float wdi_pilot_speed(const wdi_pilot *pilot);

/// A run-up: enough to play it from any place and in any direction.
typedef struct wdi_run_up {
    float start_speed;
    uint32_t straight; ///< Frames of the forward key alone.
    uint32_t away;     ///< Frames of turning away.
    uint32_t strafing; ///< Frames of the forward and left keys.
    double excess;     ///< Radians added to the best u, to arrive no faster than was asked.
} wdi_run_up;

/// Returns false if no start on the ground arrives at the prestrafe.
bool wdi_run_up_find(const wd_jump_plan_def *def, wd_jump_plan *plan, wdi_run_up *run_up);

wdi_pilot wdi_run_up_play(const wd_jump_plan_def *def, wd_jump_plan *plan, const wdi_run_up *run_up,
                          wd_vec3 origin, double heading);

/// How to fly: the strafes, and the view's yaw from the heading at take-off.
typedef struct wdi_steering {
    uint32_t lengths[WD_MAX_PLAN_STRAFES];
    wdi_numbers controls; ///< Efforts or yaws while it is searched for, and yaws in the end.
    double cost;
    uint32_t release; ///< The first frame with no key.
} wdi_steering;

/// The planner's scratch memory.
typedef struct wdi_planner {
    const wd_jump_plan_def *def;
    wdi_flight flight;
    uint32_t duck_frame; ///< The last in which ducking still lengthens the flight.
    wdi_minimiser minimiser;
    wdi_steering best, current, trial;
    wdi_numbers gradient;
} wdi_planner;

/// Leaves in `best` the steering that the definition asks for.
void wdi_plan_steering(wdi_planner *planner);

#endif
