// A critically damped spring: Lowe, "Critically Damped Ease-In/Ease-Out Smoothing", Game
// Programming Gems 4 (2004). Every bracket here is needed to give the same bits as Unity.
#include "character/smooth.h"

#include "base/elementary.h"
#include "base/error.h"
#include "base/float_mode.h"
#include "base/vec.h"

static const float shortest_time = 0.0001f; // Seconds. It keeps the frequency finite.
static const float longest_time = 1e6f;     // Seconds. The cube in the decay stays finite.

wdi_spring wdi_spring_of(float smooth_time, float max_rate, float dt)
{
    const float time = wdi_max(shortest_time, smooth_time);
    const float frequency = 2.0f / time;
    const float x = frequency * dt;
    const float growth = ((1.0f + x) + (0.48f * x) * x) + ((0.235f * x) * x) * x;
    return (wdi_spring){frequency, 1.0f / growth, max_rate * time, dt};
}

/// Along one axis, for a value that is `offset` past the point that pulls it.
static float advance(wdi_spring spring, float value, float offset, float *rate)
{
    const float drift = (*rate + spring.frequency * offset) * spring.dt;
    *rate = (*rate - spring.frequency * drift) * spring.decay;
    return (value - offset) + (offset + drift) * spring.decay;
}

float wdi_smooth(wdi_spring spring, float value, float target, float *rate)
{
    if (spring.dt == 0.0f) {
        return value;
    }
    const float offset = wdi_clamp(value - target, -spring.reach, spring.reach);
    const float next = advance(spring, value, offset, rate);
    // Lopsided, as Unity's is: exactly on target, it cancels a negative rate but not a positive.
    if ((target - value > 0.0f) == (next > target)) {
        *rate = 0.0f;
        return target;
    }
    return next;
}

wd_vec3 wdi_smooth_vec3(wdi_spring spring, wd_vec3 value, wd_vec3 target, wd_vec3 *rate)
{
    if (spring.dt == 0.0f) {
        return value;
    }
    wd_vec3 offset = wdi_sub(value, target);
    if (wdi_length_squared(offset) > spring.reach * spring.reach) {
        offset = wdi_scale(wdi_normalize(offset), spring.reach);
    }
    const wd_vec3 next = {advance(spring, value.x, offset.x, &rate->x),
                          advance(spring, value.y, offset.y, &rate->y),
                          advance(spring, value.z, offset.z, &rate->z)};
    if (wdi_dot(wdi_sub(target, value), wdi_sub(next, target)) > 0.0f) {
        *rate = wdi_splat3(0.0f);
        return target;
    }
    return next;
}

float wdi_delta_angle(float from, float to, float turn)
{
    const float change = to - from;
    const float onward = wdi_clamp(change - floorf(change / turn) * turn, 0.0f, turn);
    return onward > 0.5f * turn ? onward - turn : onward;
}

float wdi_smooth_angle(wdi_spring spring, float angle, float target, float turn, float *rate)
{
    return wdi_smooth(spring, angle, angle + wdi_delta_angle(angle, target, turn), rate);
}

float wdi_wrap_angle(float angle)
{
    return fabsf(angle) <= WD_PI ? angle : wdi_delta_angle(0.0f, angle, WDI_TURN);
}

wd_vec3 wdi_facing(float yaw)
{
    return wdi_vec3((float)wdi_sin((double)yaw), 0.0f, (float)wdi_cos((double)yaw));
}

// ---- The public forms --------------------------------------------------------------------------

static wd_status check_settings(const void *value, const void *rate, float smooth_time,
                                float max_rate, float dt, wd_error *error)
{
    WDI_TRY(wdi_check_given(value, "value", error));
    WDI_TRY(wdi_check_given(rate, "rate", error));
    WDI_TRY(wdi_check_range(smooth_time, 0.0f, longest_time, "smooth_time", error));
    WDI_TRY(wdi_check_range(max_rate, 0.0f, INFINITY, "max_rate", error));
    return wdi_check_range(dt, 0.0f, longest_time, "dt", error);
}

static WDI_NOINLINE wd_status damp_scalar(bool is_angle, float *value, float *rate, float target,
                                          float smooth_time, float max_rate, float dt,
                                          wd_error *error)
{
    const float limit = WDI_MAX_SMOOTHED;
    WDI_TRY(check_settings(value, rate, smooth_time, max_rate, dt, error));
    WDI_TRY(wdi_check_range(*value, -limit, limit, is_angle ? "angle" : "value", error));
    WDI_TRY(wdi_check_range(*rate, -limit, limit, "rate", error));
    WDI_TRY(wdi_check_range(target, -limit, limit, "target", error));
    const wdi_spring spring = wdi_spring_of(smooth_time, max_rate, dt);
    *value = is_angle ? wdi_smooth_angle(spring, *value, target, WDI_TURN, rate)
                      : wdi_smooth(spring, *value, target, rate);
    return WD_OK;
}

static WDI_NOINLINE wd_status damp_vector(wd_vec3 *value, wd_vec3 *rate, wd_vec3 target,
                                          float smooth_time, float max_rate, float dt,
                                          wd_error *error)
{
    WDI_TRY(check_settings(value, rate, smooth_time, max_rate, dt, error));
    WDI_TRY(wdi_check_vec3(*value, WDI_MAX_SMOOTHED, "value", error));
    WDI_TRY(wdi_check_vec3(*rate, WDI_MAX_SMOOTHED, "rate", error));
    WDI_TRY(wdi_check_vec3(target, WDI_MAX_SMOOTHED, "target", error));
    *value = wdi_smooth_vec3(wdi_spring_of(smooth_time, max_rate, dt), *value, target, rate);
    return WD_OK;
}

wd_status wd_smooth_damp(float *value, float *rate, float target, float smooth_time, float max_rate,
                         float dt, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status =
        damp_scalar(false, value, rate, target, smooth_time, max_rate, dt, error);
    wdi_float_mode_leave(host);
    return status;
}

wd_status wd_smooth_damp_angle(float *angle, float *rate, float target, float smooth_time,
                               float max_rate, float dt, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status =
        damp_scalar(true, angle, rate, target, smooth_time, max_rate, dt, error);
    wdi_float_mode_leave(host);
    return status;
}

wd_status wd_smooth_damp_vec3(wd_vec3 *value, wd_vec3 *rate, wd_vec3 target, float smooth_time,
                              float max_rate, float dt, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = damp_vector(value, rate, target, smooth_time, max_rate, dt, error);
    wdi_float_mode_leave(host);
    return status;
}

float wd_delta_angle(float from, float to)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    // Volatile, so that the arithmetic stays between the two switches of the mode.
    const volatile float angles[] = {from, to};
    const volatile float delta = wdi_delta_angle(angles[0], angles[1], WDI_TURN);
    wdi_float_mode_leave(host);
    return delta;
}
