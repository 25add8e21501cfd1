// Riding a path as a GameMaker instance does.
#include "base/float_mode.h"
#include "track/path.h"

/// Of a speed, a time, a scale, an angle and a start. It keeps every product finite.
#define MAX_VALUE 1e15

const char *wd_path_end_name(wd_path_end end)
{
    static const char *const names[] = {"stop", "restart", "continue", "reverse"};
    return (size_t)end < WDI_COUNT_OF(names) ? names[end] : NULL;
}

wd_follower wd_follower_start(const wd_path *path, double speed, wd_path_end end)
{
    wd_follower follower = {
        .fraction = speed < 0.0 ? 1.0 : 0.0, .speed = speed, .end = end, .scale = 1.0};
    if (path != NULL) {
        follower.start = path->vertices[0].point.position;
    }
    return follower;
}

static wd_path_point point_at(const wd_path *path, double fraction)
{
    const double distance = wdi_between(fraction, 0.0, 1.0) * path->length;
    return wdi_path_point(path, wdi_path_locate(path, distance));
}

/// From the path's first point to the one at `fraction`, turned and scaled.
static wd_dvec3 offset_at(const wd_path *path, const wd_follower *follower, double fraction)
{
    const wd_dvec3 v =
        wdi_from_to(path->vertices[0].point.position, point_at(path, fraction).position);
    const double cosine = wdi_cos(follower->orientation);
    const double sine = wdi_sin(follower->orientation);
    const wd_dvec3 turned = {v.x * cosine + v.z * sine, v.y, v.z * cosine - v.x * sine};
    return wdi_dscale(turned, follower->scale);
}

/// Applies the end action to a follower that has gone to `t`, at or past an end.
static void pass_end(const wd_path *path, wd_follower *follower, double t)
{
    // GameMaker passes one end in a step. A step that is longer than the path passes several.
    const bool forwards = t >= 1.0;
    const double ends = forwards ? floor(t) : floor(1.0 - t);
    const double beyond = forwards ? t - ends : 1.0 - t - ends;
    const double wrapped = forwards ? beyond : t + ends;
    follower->stopped = follower->end == WD_PATH_END_STOP;
    follower->laps =
        (uint32_t)wdi_dmin(follower->laps + (follower->stopped ? 1.0 : ends), UINT32_MAX);
    if (follower->stopped) {
        follower->fraction = forwards ? 1.0 : 0.0;
    } else if (follower->end == WD_PATH_END_REVERSE) {
        const bool turned = floor(ends / 2.0) * 2.0 != ends;
        follower->fraction = forwards == turned ? 1.0 - beyond : beyond;
        follower->speed = turned ? -follower->speed : follower->speed;
    } else {
        follower->fraction = wrapped;
    }
    if (follower->end == WD_PATH_END_CONTINUE) {
        follower->start = wdi_dadd_scaled(follower->start, offset_at(path, follower, 1.0),
                                          forwards ? ends : -ends);
    }
}

static WDI_NOINLINE void step(const wd_path *path, wd_follower *follower, double dt)
{
    const double factor = point_at(path, follower->fraction).speed;
    const double gain = follower->speed * dt * factor / (follower->scale * path->length);
    const double t = follower->fraction + gain;
    if ((gain > 0.0 && t >= 1.0) || (gain < 0.0 && t <= 0.0)) {
        pass_end(path, follower, t);
    } else {
        follower->fraction = t;
    }
}

static wd_status check_follower(const wd_follower *follower, wd_error *error)
{
    WDI_TRY(wdi_check_given(follower, "follower", error));
    if (wd_path_end_name(follower->end) == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "end is %d, which is no wd_path_end",
                        (int)follower->end);
    }
    WDI_TRY(wdi_check_double(follower->fraction, 0.0, 1.0, "fraction", error));
    WDI_TRY(wdi_check_double(follower->speed, -MAX_VALUE, MAX_VALUE, "speed", error));
    WDI_TRY(wdi_check_double(follower->scale, 1.0 / MAX_VALUE, MAX_VALUE, "scale", error));
    WDI_TRY(wdi_check_double(follower->orientation, -MAX_VALUE, MAX_VALUE, "orientation", error));
    return wdi_check_dvec3(follower->start, MAX_VALUE, "start", error);
}

wd_status wd_follower_step(const wd_path *path, wd_follower *follower, double dt, wd_error *error)
{
    WDI_TRY(wdi_check_given(path, "path", error));
    WDI_TRY(check_follower(follower, error));
    WDI_TRY(wdi_check_double(dt, 0.0, MAX_VALUE, "dt", error));
    if (!follower->stopped) {
        const wdi_float_mode host = wdi_float_mode_enter();
        step(path, follower, dt);
        wdi_float_mode_leave(host);
    }
    return WD_OK;
}

static WDI_NOINLINE wd_dvec3 position_of(const wd_path *path, const wd_follower *follower)
{
    return wdi_dadd(follower->start, offset_at(path, follower, follower->fraction));
}

wd_dvec3 wd_follower_position(const wd_path *path, const wd_follower *follower)
{
    if (path == NULL || follower == NULL) {
        return (wd_dvec3){0.0, 0.0, 0.0};
    }
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_dvec3 position = position_of(path, follower);
    wdi_float_mode_leave(host);
    return position;
}
