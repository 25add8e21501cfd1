#include "report/jump_course.h"

#include "base/elementary.h"
#include "base/error.h"

#include <math.h>

static const double degrees = 180.0 / WDI_PI;
// Units a second. A speed that only rounding has changed is neither gained nor lost.
static const double least_change = 1e-3;
// The limit of a player's state.
static const float largest = 1e9f;

static bool is_sound(const wd_jump_frame *frame)
{
    const float values[] = {frame->state.origin.x,   frame->state.origin.y, frame->state.velocity.x,
                            frame->state.velocity.y, frame->state.yaw,      frame->events.wishdir.x,
                            frame->events.wishdir.y, frame->events.u};
    for (size_t i = 0; i < WDI_COUNT_OF(values); i++) {
        if (!(fabsf(values[i]) <= largest)) {
            return false;
        }
    }
    return true;
}

wd_status wdi_course_check(const wd_jump_record *record, const char *name, wd_error *error)
{
    WDI_TRY(wdi_check_given(record, name, error));
    if (record->takeoff_index < 1 || record->takeoff_index >= record->frame_count ||
        record->frame_count > WDI_COUNT_OF(record->frames) ||
        record->frame_count - record->takeoff_index > WD_MAX_JUMP_FLIGHT) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "%s has a takeoff_index of %u and a frame_count of %u; it must come from "
                        "wd_jump_tracker_step()",
                        name, record->takeoff_index, record->frame_count);
    }
    for (uint32_t i = 0; i < record->frame_count; i++) {
        if (!is_sound(&record->frames[i])) {
            return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                            "frames[%u] of %s has a number that is not finite, or is over 1e9", i,
                            name);
        }
    }
    return wd_strafe_check(&record->settings, error);
}

static wdi_point level_part(wd_vec3 vector)
{
    return (wdi_point){(double)vector.x, (double)vector.y};
}

static wdi_point turned(const wdi_course *course, wdi_point p)
{
    const double cosine = wdi_cos(course->axis / degrees);
    const double sine = wdi_sin(course->axis / degrees);
    return (wdi_point){p.x * cosine + p.y * sine, p.y * cosine - p.x * sine};
}

static wdi_point from_takeoff(const wd_jump_record *record, const wd_jump_frame *frame)
{
    const wdi_point start = level_part(record->frames[record->takeoff_index - 1].state.origin);
    const wdi_point place = level_part(frame->state.origin);
    return (wdi_point){place.x - start.x, place.y - start.y};
}

static double angle_of(wdi_point p)
{
    return wdi_atan2(p.y, p.x) * degrees;
}

static double length_of(wdi_point p)
{
    return sqrt(p.x * p.x + p.y * p.y);
}

static wdi_effect effect_of(double change)
{
    if (fabs(change) <= least_change) {
        return WDI_EFFECT_NONE;
    }
    return change > 0.0 ? WDI_EFFECT_GAIN : WDI_EFFECT_LOSS;
}

static wdi_moment moment_of(const wdi_course *course, const wd_jump_frame *frame)
{
    const wd_jump_record *record = course->record;
    const wdi_point velocity = turned(course, level_part(frame->state.velocity));
    const wdi_point wish = turned(course, level_part(frame->events.wishdir));
    wdi_moment moment = {
        .frame = frame,
        .from = turned(course, from_takeoff(record, frame - 1)),
        .to = turned(course, from_takeoff(record, frame)),
        .view = remainder((double)frame->state.yaw - course->axis, 360.0),
        .wish = angle_of(wish),
        .heading = angle_of(velocity),
        .speed_before = length_of(level_part(frame[-1].state.velocity)),
        .speed = length_of(velocity),
        .forward_speed = velocity.x,
        .on_ground = frame->events.motion == WD_STRAFE_GROUND,
        .has_wish = frame->events.wish_speed > 0.0f && length_of(wish) > 0.0,
    };
    moment.effect = effect_of(moment.speed - moment.speed_before);
    const wd_gain_frame theory = {(float)moment.speed_before, frame->events.wish_speed,
                                  frame->command.msec, moment.on_ground};
    // A frame that the theory does not cover, such as one of no length, is left with no window.
    if (moment.has_wish) {
        (void)wd_gain_find_window(&record->settings, &theory, &moment.window, NULL);
    }
    return moment;
}

static double mean_msec(const wd_jump_record *record)
{
    double sum = 0.0;
    for (uint32_t i = record->takeoff_index; i < record->frame_count; i++) {
        sum += record->frames[i].command.msec;
    }
    return fmin(fmax(sum / (record->frame_count - record->takeoff_index), 1.0), WD_MAX_MSEC);
}

void wdi_course_lay_out(wdi_course *course, const wd_jump_record *record)
{
    const uint32_t run_up = record->takeoff_index - 1;
    course->record = record;
    course->axis = angle_of(from_takeoff(record, &record->frames[record->frame_count - 1]));
    course->mean_msec = mean_msec(record);
    course->msec = (uint32_t)fmin(round(course->mean_msec), 50.0);
    course->takeoff = run_up < WDI_SHOWN_RUN_UP ? run_up : WDI_SHOWN_RUN_UP;
    course->count = 0;
    for (uint32_t i = record->takeoff_index - course->takeoff; i < record->frame_count; i++) {
        course->moments[course->count++] = moment_of(course, &record->frames[i]);
    }
}

uint32_t wdi_course_find(const wdi_course *course, uint32_t number)
{
    uint32_t index = 0;
    while (index + 1 < course->count && course->moments[index].frame->number < number) {
        index++;
    }
    return index;
}

const char *wdi_effect_name(wdi_effect effect)
{
    static const char *const names[] = {"gain", "loss", "none"};
    return names[effect];
}
