// The method is that of Kpoluk, "LongJump Physics" (kz-rush.ru, 2023), carried over to any
// settings. With x the velocity's part along the wish and a the push, the speed squared rises by
// 2ax + a^2.
#include "jump/gain.h"

#include "base/dvec.h"
#include "base/elementary.h"
#include "base/error.h"
#include "base/float_mode.h"
#include "strafe/move.h"

static const double degrees = 180.0 / WDI_PI;
static const double air_limit = 30.0;
static const float fastest = 1e6f;

float wd_gain_wish_speed(const wd_strafe_def *def, bool first_frame)
{
    const float amount = first_frame ? 0.5f * def->cl_sidespeed : def->cl_sidespeed;
    return wdi_min(amount, wdi_strafe_max_speed(def));
}

wdi_push wdi_push_of(const wd_strafe_def *def, float wish_speed, uint32_t msec, bool on_ground)
{
    const double wish = (double)wish_speed;
    const double rate = (double)(on_ground ? def->sv_accelerate : def->sv_airaccelerate);
    return (wdi_push){on_ground ? wish : wdi_dmin(wish, air_limit),
                      rate * wish * (0.001 * msec) * (double)def->player_friction};
}

/// The share of the speed that friction takes in a frame, above sv_stopspeed.
static double friction_of(const wd_strafe_def *def, const wd_gain_frame *frame)
{
    return (double)def->sv_friction * (double)def->player_friction * (0.001 * frame->msec);
}

static double after_friction(const wd_strafe_def *def, const wd_gain_frame *frame)
{
    const double speed = (double)frame->speed;
    if (!frame->on_ground) {
        return speed;
    }
    const double drop = friction_of(def, frame) * wdi_dmax(speed, (double)def->sv_stopspeed);
    return wdi_dmax(speed - drop, 0.0);
}

double wdi_angle_for(double along, double speed)
{
    return wdi_atan2(sqrt(wdi_dmax(speed * speed - along * along, 0.0)), along);
}

double wdi_best_u(const wd_strafe_def *def, const wd_gain_frame *frame)
{
    const wdi_push push = wdi_push_of(def, frame->wish_speed, frame->msec, frame->on_ground);
    return wdi_angle_for(wdi_dmax(push.limit - push.cap, 0.0), after_friction(def, frame));
}

static wd_gain gain_at(const wd_strafe_def *def, const wd_gain_frame *frame, double u)
{
    const wdi_push push = wdi_push_of(def, frame->wish_speed, frame->msec, frame->on_ground);
    const double speed = after_friction(def, frame);
    const double room = push.limit - speed * wdi_cos(u);
    const double added = room > 0.0 ? wdi_dmin(push.cap, room) : 0.0;
    const double ahead = speed + added * wdi_cos(u);
    const double aside = added * wdi_sin(u);
    return (wd_gain){(float)(u * degrees), (float)added,
                     (float)(sqrt(ahead * ahead + aside * aside) - (double)frame->speed),
                     (float)(wdi_atan2(aside, ahead) * degrees) + 0.0f};
}

static wd_status check_frame(const wd_strafe_def *def, const wd_gain_frame *frame,
                             const void *answer, wd_error *error)
{
    WDI_TRY(wd_strafe_check(def, error));
    WDI_TRY(wdi_check_given(frame, "frame", error));
    WDI_TRY(wdi_check_given(answer, "the place for the answer", error));
    WDI_TRY(wdi_check_range(frame->speed, 0.0f, fastest, "speed", error));
    WDI_TRY(wdi_check_range(frame->wish_speed, 0.0f, fastest, "wish_speed", error));
    return wdi_check_range((float)frame->msec, 1.0f, 50.0f, "msec", error);
}

static WDI_NOINLINE void find_gain(const wd_strafe_def *def, const wd_gain_frame *frame, float u,
                                   wd_gain *gain)
{
    *gain = gain_at(def, frame, (double)u / degrees);
}

wd_status wd_gain_at(const wd_strafe_def *def, const wd_gain_frame *frame, float u, wd_gain *gain,
                     wd_error *error)
{
    WDI_TRY(check_frame(def, frame, gain, error));
    WDI_TRY(wdi_check_range(u, -360.0f, 360.0f, "u", error));
    const wdi_float_mode host = wdi_float_mode_enter();
    find_gain(def, frame, u, gain);
    wdi_float_mode_leave(host);
    return WD_OK;
}

static WDI_NOINLINE void find_window(const wd_strafe_def *def, const wd_gain_frame *frame,
                                     wd_gain_window *window)
{
    const wd_gain best = gain_at(def, frame, wdi_best_u(def, frame));
    *window = (wd_gain_window){best.gain > 0.0f && best.acceleration > 0.0f, best.u, best.u, best};
    if (!window->gains) {
        return;
    }
    const wdi_push push = wdi_push_of(def, frame->wish_speed, frame->msec, frame->on_ground);
    const double speed = after_friction(def, frame);
    const double lost = (double)frame->speed * (double)frame->speed - speed * speed;
    // While the limit is reached the square rises by limit^2 - x^2, and past that by 2 cap x +
    // cap^2.
    const double at_limit = sqrt(wdi_dmax(push.limit * push.limit - lost, 0.0));
    const double at_cap = (lost - push.cap * push.cap) / (2.0 * push.cap);
    const double last = at_cap < push.limit - push.cap ? at_cap : -at_limit;
    window->from = (float)(wdi_angle_for(at_limit, speed) * degrees);
    window->to = (float)(wdi_angle_for(last, speed) * degrees);
}

wd_status wd_gain_find_window(const wd_strafe_def *def, const wd_gain_frame *frame,
                              wd_gain_window *window, wd_error *error)
{
    WDI_TRY(check_frame(def, frame, window, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    find_window(def, frame, window);
    wdi_float_mode_leave(host);
    return WD_OK;
}

/// The best gain falls as the speed rises, so halving finds where it is 0 under any settings.
static WDI_NOINLINE bool find_ceiling(const wd_strafe_def *def, wd_gain_frame frame, float *speed,
                                      wd_gain *best)
{
    frame.on_ground = true;
    float reached = 0.0f;
    float beyond = fastest;
    for (int i = 0; i < 48; i++) {
        frame.speed = 0.5f * (reached + beyond);
        *best = gain_at(def, &frame, wdi_best_u(def, &frame));
        *(best->gain > 0.0f ? &reached : &beyond) = frame.speed;
    }
    *speed = reached;
    return friction_of(def, &frame) > 0.0 && beyond < fastest;
}

wd_status wd_gain_find_ceiling(const wd_strafe_def *def, const wd_gain_frame *frame, float *speed,
                               wd_gain *best, wd_error *error)
{
    WDI_TRY(check_frame(def, frame, speed, error));
    WDI_TRY(wdi_check_given(best, "best", error));
    const wdi_float_mode host = wdi_float_mode_enter();
    const bool found = find_ceiling(def, *frame, speed, best);
    wdi_float_mode_leave(host);
    if (!found) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "sv_friction times player_friction is %g, too little to give a prestrafe a "
                        "ceiling",
                        (double)def->sv_friction * (double)def->player_friction);
    }
    return WD_OK;
}
