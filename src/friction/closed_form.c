// Sliding along a line, solved exactly. While the direction holds, the speed s >= 0 obeys
//
//     ds/dt = -b - k s - c s^2
//
// where b is friction less the pull that way. With s = y' / (c y) this Riccati equation becomes
// y'' + k y' + b c y = 0, so the distance is ln(y) / c. Its discriminant is D = k^2 / 4 - b c.
#include "base/dvec.h"
#include "base/elementary.h"
#include "base/error.h"
#include "base/float_mode.h"
#include "friction/grip.h"
#include "wishdir/friction.h"

/// Of an argument. Below it two terms of a series are exact, and the closed form cancels.
static const double SMALL = 1e-4;

/// Of drag times distance. Leaving out less quadratic drag than this loses less than keeping it.
static const double FAINT_DRAG = 1e-8;

static const double LONGEST_TIME = 1e6;

/// One stretch in one direction.
typedef struct run {
    double direction; ///< 1 or -1.
    double s, b, k, c;
} run;

/// What a wd_slide_def comes to, per unit of mass.
typedef struct incline {
    double speed, pull, friction, hold, linear_drag, drag;
} incline;

// ---- One stretch -------------------------------------------------------------------------------

static double discriminant(const run *r)
{
    return 0.25 * r->k * r->k - r->b * r->c;
}

/// Needs b > 0.
static double time_to_halt(const run *r)
{
    const double d = discriminant(r);
    const double mean_braking = r->b + 0.5 * r->k * r->s;
    const double plain = r->s / mean_braking;
    const double root = sqrt(fabs(d));
    if (root * plain < SMALL) {
        return plain * (1.0 + d * plain * plain / 3.0);
    }
    if (d < 0.0) {
        return wdi_atan2(root * plain, 1.0) / root;
    }
    // The inverse of tanh, in a form that keeps its digits when b is small.
    const double first_braking = r->b + (r->k + r->c * r->s) * r->s;
    return wdi_log((mean_braking + root * r->s) / sqrt(r->b * first_braking)) / root;
}

static double distance_without_quadratic_drag(const run *r, double t)
{
    const double z = r->k * t;
    const double second = z < SMALL ? 0.5 - z / 6.0 : (z - 1.0 + wdi_exp(-z)) / (z * z);
    const double first = z < 1.0 ? 1.0 - z * second : (1.0 - wdi_exp(-z)) / z;
    return (r->s * first - r->b * t * second) * t;
}

/// `t` is no later than the halt.
static wd_slide_point run_for(const run *r, double t)
{
    const double d = discriminant(r);
    const double root = sqrt(fabs(d));
    const double z = root * t;
    // y is an even part, which includes the decay, times (1 + (c s + k / 2) * ratio).
    double ratio = t;
    double log_even = -0.5 * r->k * t;
    if (z < SMALL) {
        ratio *= 1.0 - d * t * t / 3.0;
        log_even += 0.5 * d * t * t;
    } else if (d < 0.0) {
        ratio = wdi_tan(z) / root;
        log_even += wdi_log(wdi_cos(z));
    } else {
        const double fading = wdi_exp(-2.0 * z);
        ratio = (1.0 - fading) / (1.0 + fading) / root;
        log_even = wdi_log(0.5 + 0.5 * fading) - r->b * r->c * t / (root + 0.5 * r->k);
    }
    const double odd = 1.0 + (r->c * r->s + 0.5 * r->k) * ratio;
    const double speed = (r->s - (r->b + 0.5 * r->k * r->s) * ratio) / odd;
    const double plain = distance_without_quadratic_drag(r, t);
    const double distance = r->c * plain < FAINT_DRAG ? plain : (log_even + wdi_log(odd)) / r->c;
    return (wd_slide_point){r->direction * distance + 0.0,
                            r->direction * wdi_dmax(speed, 0.0) + 0.0};
}

// ---- The whole slide ---------------------------------------------------------------------------

static incline incline_of(const wd_slide_def *def)
{
    const double gravity = (double)def->gravity;
    const double load = gravity * wdi_cos((double)def->slope);
    return (incline){.speed = (double)def->speed,
                     .pull = gravity * wdi_sin((double)def->slope) + (double)def->push,
                     .friction = (double)def->kinetic_friction * load,
                     .hold = (double)def->static_friction * load,
                     .linear_drag = (double)def->linear_drag,
                     .drag = (double)def->drag};
}

static run run_from(const incline *slope, double speed)
{
    const double direction = (speed != 0.0 ? speed : slope->pull) < 0.0 ? -1.0 : 1.0;
    return (run){direction, fabs(speed), slope->friction - direction * slope->pull,
                 slope->linear_drag, slope->drag};
}

static wd_slide_stop stop_of(const incline *slope)
{
    const run first = run_from(slope, slope->speed);
    if (first.s > 0.0 && first.b <= 0.0) {
        return (wd_slide_stop){0};
    }
    const double time = first.s > 0.0 ? time_to_halt(&first) : 0.0;
    return (wd_slide_stop){.halts = true,
                           .stays = wdi_grip_holds(fabs(slope->pull), slope->hold),
                           .time = time,
                           .distance = run_for(&first, time).distance};
}

static wd_slide_point point_at(const incline *slope, double time)
{
    const wd_slide_stop stop = stop_of(slope);
    if (!stop.halts || time < stop.time) {
        const run first = run_from(slope, slope->speed);
        return run_for(&first, time);
    }
    const run second = run_from(slope, 0.0);
    wd_slide_point point = run_for(&second, stop.stays ? 0.0 : time - stop.time);
    point.distance += stop.distance;
    return point;
}

// ---- Aiming ------------------------------------------------------------------------------------

static bool falls_short(const wd_slide_def *def, float distance)
{
    const incline slope = incline_of(def);
    const wd_slide_stop stop = stop_of(&slope);
    return stop.halts && fabs(stop.distance) < fabs((double)distance);
}

/// Bisects one field of `def` between a value that falls short and one that does not.
static wd_slide_aim aim_by(wd_slide_def *def, float *field, float near, float far, float distance)
{
    *field = far;
    bool is_bracketed = !falls_short(def, distance);
    *field = near;
    is_bracketed &= falls_short(def, distance);
    *field = 0.5f * (near + far);
    while (is_bracketed && *field != near && *field != far) {
        *(falls_short(def, distance) ? &near : &far) = *field;
        *field = 0.5f * (near + far);
    }
    *field = far;
    const incline slope = incline_of(def);
    const wd_slide_stop stop = stop_of(&slope);
    return is_bracketed && stop.halts ? (wd_slide_aim){true, far, stop} : (wd_slide_aim){0};
}

static wd_slide_aim aim_speed(wd_slide_def def, float distance)
{
    if (distance == 0.0f) {
        def.speed = 0.0f;
        const incline slope = incline_of(&def);
        return (wd_slide_aim){.found = true, .stop = stop_of(&slope)};
    }
    return aim_by(&def, &def.speed, 0.0f, copysignf(WD_MAX_BODY_SPEED, distance), distance);
}

static wd_slide_aim aim_push(wd_slide_def def, float distance)
{
    if (def.speed == 0.0f || (def.speed < 0.0f) != (distance < 0.0f)) {
        return (wd_slide_aim){0};
    }
    const float onwards = copysignf(WD_MAX_BODY_PUSH, distance);
    wd_slide_aim aim = aim_by(&def, &def.push, -onwards, onwards, distance);
    def.push = 0.0f;
    const incline unpushed = incline_of(&def);
    aim.stop.stays = aim.found && wdi_grip_holds(fabs(unpushed.pull), unpushed.hold);
    return aim;
}

// ---- The calls ---------------------------------------------------------------------------------

static WDI_NOINLINE wd_status find_stop(const wd_slide_def *def, wd_slide_stop *stop,
                                        wd_error *error)
{
    WDI_TRY(wd_slide_check(def, error));
    WDI_TRY(wdi_check_given(stop, "stop", error));
    const incline slope = incline_of(def);
    *stop = stop_of(&slope);
    return WD_OK;
}

static WDI_NOINLINE wd_status find_point(const wd_slide_def *def, double time,
                                         wd_slide_point *point, wd_error *error)
{
    WDI_TRY(wd_slide_check(def, error));
    WDI_TRY(wdi_check_given(point, "point", error));
    if (!(time >= 0.0 && time <= LONGEST_TIME)) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "time is %g; it must be from 0 to %g", time,
                        LONGEST_TIME);
    }
    const incline slope = incline_of(def);
    *point = point_at(&slope, time);
    return WD_OK;
}

static WDI_NOINLINE wd_status find_aim(wd_slide_aim (*solve)(wd_slide_def, float),
                                       const wd_slide_def *def, float distance, wd_slide_aim *aim,
                                       wd_error *error)
{
    WDI_TRY(wd_slide_check(def, error));
    WDI_TRY(wdi_check_range(distance, -1e6f, 1e6f, "distance", error));
    WDI_TRY(wdi_check_given(aim, "aim", error));
    *aim = solve(*def, distance);
    return WD_OK;
}

wd_status wd_slide_find_stop(const wd_slide_def *def, wd_slide_stop *stop, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = find_stop(def, stop, error);
    wdi_float_mode_leave(host);
    return status;
}

wd_status wd_slide_at(const wd_slide_def *def, double time, wd_slide_point *point, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = find_point(def, time, point, error);
    wdi_float_mode_leave(host);
    return status;
}

wd_status wd_slide_find_speed(const wd_slide_def *def, float distance, wd_slide_aim *aim,
                              wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = find_aim(aim_speed, def, distance, aim, error);
    wdi_float_mode_leave(host);
    return status;
}

wd_status wd_slide_find_push(const wd_slide_def *def, float distance, wd_slide_aim *aim,
                             wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = find_aim(aim_push, def, distance, aim, error);
    wdi_float_mode_leave(host);
    return status;
}
