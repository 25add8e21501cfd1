// Planning a jump: the real movement is asked what a flight allows, the model finds the steering,
// and the real movement plays it and measures the result.
#include "jump/plan.h"

#include "base/elementary.h"
#include "base/error.h"
#include "base/float_mode.h"
#include "base/vec.h"

#include <string.h>

enum {
    PLAN_STAMP = 0x504C414E,
    FRAMES_AFTER = 10, ///< Played past the landing.
};

wd_jump_plan_def wd_jump_plan_default(wd_game game)
{
    return (wd_jump_plan_def){.stamp = PLAN_STAMP,
                              .settings = wd_strafe_default(game),
                              .strafes = 8,
                              .prestrafe = 275.0f,
                              .msec = 10};
}

size_t wd_jump_plan_scratch_size(void)
{
    return sizeof(wdi_planner);
}

/// For a setting of which 0 turns it off.
static wd_status check_limit(float value, float low, float high, const char *name, wd_error *error)
{
    return value == 0.0f ? WD_OK : wdi_check_range(value, low, high, name, error);
}

static wd_status check_def(const wd_jump_plan_def *def, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_stamp(def->stamp, PLAN_STAMP, "wd_jump_plan_default()", error));
    WDI_TRY(wd_strafe_check(&def->settings, error));
    WDI_TRY(
        wdi_check_range(def->settings.sv_airaccelerate, 0.0f, 1e12f, "sv_airaccelerate", error));
    WDI_TRY(wdi_check_range((float)def->style, 0.0f, WD_JUMP_STYLE_RELEASE, "style", error));
    WDI_TRY(wdi_check_range((float)def->strafes, 1.0f, WD_MAX_PLAN_STRAFES, "strafes", error));
    WDI_TRY(wdi_check_range(def->prestrafe, 50.0f, 1000.0f, "prestrafe", error));
    WDI_TRY(wdi_check_range((float)def->msec, 1.0f, 50.0f, "msec", error));
    WDI_TRY(check_limit(def->turn_rate, 50.0f, 1e6f, "turn_rate", error));
    return check_limit(def->turn_acceleration, 500.0f, 1e9f, "turn_acceleration", error);
}

static wd_status check_lengths(const wd_jump_plan_def *def, uint32_t frames, wd_error *error)
{
    const uint32_t shortest = def->shortest_strafe > 0 ? def->shortest_strafe : 1;
    if (shortest > frames / def->strafes) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "%u strafes of at least %u frames do not fit in a flight of %u frames",
                        (unsigned)def->strafes, (unsigned)shortest, (unsigned)frames);
    }
    double sum = 0.0;
    for (uint32_t i = 0; def->lengths != NULL && i < def->strafes; i++) {
        if (def->lengths[i] < shortest) {
            return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                            "strafe %u has %u frames; it must have at least %u", (unsigned)i + 1,
                            (unsigned)def->lengths[i], (unsigned)shortest);
        }
        sum += def->lengths[i];
    }
    if (def->lengths != NULL && sum != frames) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "the strafes' lengths add up to %.0f frames, but the flight has %u", sum,
                        (unsigned)frames);
    }
    return WD_OK;
}

static uint32_t flight_keys(uint32_t frame, uint32_t duck_frame)
{
    return (frame == 0 ? WD_BUTTON_JUMP : 0U) | (frame >= duck_frame ? WD_BUTTON_DUCK : 0U);
}

/// The frames of a jump with no strafing, or 0 if it never leaves the ground or stays up too long.
static uint32_t count_flight(wdi_pilot pilot, uint32_t duck_frame)
{
    for (uint32_t frame = 0; frame < WD_MAX_PLAN_FLIGHT; frame++) {
        wdi_pilot_play(&pilot, flight_keys(frame, duck_frame), pilot.heading);
        if (pilot.state.on_ground) {
            return frame > 0 ? frame + 1 : 0;
        }
    }
    return 0;
}

static wdi_push push_with_key(wdi_pilot pilot, uint32_t keys, uint32_t held_before)
{
    pilot.held = (pilot.held & ~(uint32_t)(WD_BUTTON_LEFT | WD_BUTTON_FORWARD)) | held_before;
    wdi_pilot_play(&pilot, keys | WD_BUTTON_LEFT, pilot.heading);
    return wdi_push_of(&pilot.def->settings, pilot.events.wish_speed, pilot.def->msec, false);
}

/// Fills in the model by trying the real movement, so that it holds for any settings of either
/// game.
static wd_status survey_flight(wdi_planner *planner, wdi_pilot pilot, wd_error *error)
{
    wdi_flight *flight = &planner->flight;
    const uint32_t standing = count_flight(pilot, UINT32_MAX);
    planner->duck_frame = standing - 1;
    flight->frames = standing > 0 ? count_flight(pilot, planner->duck_frame) : 0;
    if (flight->frames == 0) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "with this gravity and msec a jump does not last from 2 to %d frames",
                        WD_MAX_PLAN_FLIGHT);
    }
    flight->seconds = 0.001 * planner->def->msec;
    flight->mouse = pilot.mouse;
    flight->mouse.yaw -= pilot.heading;
    for (uint32_t frame = 0; frame < flight->frames; frame++) {
        const uint32_t keys = flight_keys(frame, planner->duck_frame);
        flight->held[frame] = push_with_key(pilot, keys, WD_BUTTON_LEFT);
        flight->fresh[frame] = push_with_key(pilot, keys, 0);
        wdi_pilot_play(&pilot, keys, pilot.heading);
    }
    // With no keys down, the speed is what the bunny-hop cap left of the prestrafe.
    flight->speed = (double)wdi_pilot_speed(&pilot);
    if (flight->speed <= 31.0) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "these settings slow the jump to %g at take-off; strafing needs over 31",
                        flight->speed);
    }
    return check_lengths(planner->def, flight->frames, error);
}

/// Plays the run-up and the flight, and measures them. Returns the displacement in the air.
static wd_vec3 play_jump(const wdi_planner *planner, const wdi_run_up *run_up, wd_jump_plan *plan,
                         wd_vec3 origin, double heading, wd_vec3 *takeoff)
{
    const wdi_steering *steering = &planner->best;
    wdi_pilot pilot = wdi_run_up_play(planner->def, plan, run_up, origin, heading);
    const double forward = pilot.heading;
    *takeoff = pilot.state.origin;
    plan->takeoff = pilot.count;
    plan->release = pilot.count + steering->release;
    plan->prestrafe = plan->maxspeed = wdi_pilot_speed(&pilot);
    for (uint32_t frame = 0; frame < planner->flight.frames; frame++) {
        const bool is_strafing = frame < steering->release;
        const uint32_t key = planner->flight.sides[frame] > 0.0 ? WD_BUTTON_LEFT : WD_BUTTON_RIGHT;
        const double rate =
            is_strafing ? forward + steering->controls[frame] - pilot.mouse.yaw : 0.0;
        plan->maxspeed = wdi_max(plan->maxspeed, wdi_pilot_speed(&pilot));
        wdi_pilot_play(&pilot, flight_keys(frame, planner->duck_frame) | (is_strafing ? key : 0),
                       wdi_mouse_turn(&pilot.mouse, rate));
        plan->capped |= pilot.events.capped;
    }
    plan->landing = pilot.count - 1;
    const wd_vec3 flown = wdi_sub(pilot.state.origin, *takeoff);
    for (uint32_t frame = 0; frame < FRAMES_AFTER; frame++) {
        wdi_pilot_play(&pilot, WD_BUTTON_DUCK, wdi_mouse_turn(&pilot.mouse, 0.0));
    }
    plan->command_count = pilot.count;
    return wdi_vec3(flown.x, flown.y, 0.0f);
}

/// Plays the jump three times: to learn its direction, to learn where it takes off, and for good.
static void lay_out(const wdi_planner *planner, const wdi_run_up *run_up, wd_jump_plan *plan)
{
    const wd_vec3 zero = wdi_splat3(0.0f);
    wd_vec3 takeoff;
    wd_vec3 flown = play_jump(planner, run_up, plan, zero, 0.0, &takeoff);
    const double heading = -wdi_atan2((double)flown.y, (double)flown.x);
    play_jump(planner, run_up, plan, zero, heading, &takeoff);
    flown = play_jump(planner, run_up, plan, wdi_negate(takeoff), heading, &takeoff);
    plan->distance = wdi_length(flown) + 2.0f * wd_hull_half_extents(WD_HULL_STANDING).x;
    plan->strafes = planner->def->strafes;
    memcpy(plan->lengths, planner->best.lengths, plan->strafes * sizeof *plan->lengths);
}

static WDI_NOINLINE wd_status make_plan(const wd_jump_plan_def *def, wdi_planner *planner,
                                        wd_jump_plan *plan, wd_error *error)
{
    memset(plan, 0, sizeof *plan);
    memset(planner, 0, sizeof *planner);
    planner->def = def;
    wdi_run_up run_up;
    if (!wdi_run_up_find(def, plan, &run_up)) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "with these settings no player on the ground has a prestrafe of %g",
                        (double)def->prestrafe);
    }
    WDI_TRY(
        survey_flight(planner, wdi_run_up_play(def, plan, &run_up, wdi_splat3(0.0f), 0.0), error));
    wdi_plan_steering(planner);
    lay_out(planner, &run_up, plan);
    return WD_OK;
}

wd_status wd_jump_plan_make(const wd_jump_plan_def *def, void *scratch, wd_jump_plan *plan,
                            wd_error *error)
{
    WDI_TRY(check_def(def, error));
    WDI_TRY(wdi_check_given(scratch, "scratch", error));
    WDI_TRY(wdi_check_given(plan, "plan", error));
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = make_plan(def, scratch, plan, error);
    wdi_float_mode_leave(host);
    return status;
}
