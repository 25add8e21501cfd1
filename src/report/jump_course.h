// A jump's frames as the report draws them: turned so that it takes off at the origin and lands on
// the +x axis. Angles are in degrees, positive to the left.
#ifndef WDI_REPORT_JUMP_COURSE_H
#define WDI_REPORT_JUMP_COURSE_H

#include "report/polyline.h"
#include "wishdir/gain.h"
#include "wishdir/jump.h"

/// The frames of the run-up that are shown: enough for a prestrafe, or for two duck hops.
#define WDI_SHOWN_RUN_UP 60

typedef enum wdi_effect {
    WDI_EFFECT_GAIN,
    WDI_EFFECT_LOSS,
    WDI_EFFECT_NONE
} wdi_effect;

typedef struct wdi_moment {
    const wd_jump_frame *frame;
    wdi_point from, to;
    double view, wish, heading;
    double speed_before, speed;
    double forward_speed; ///< Vx.
    bool on_ground;       ///< The ground's rules moved it.
    bool has_wish;
    wdi_effect effect;
    wd_gain_window window; ///< Only with a wish.
} wdi_moment;

typedef struct wdi_course {
    const wd_jump_record *record;
    double axis;      ///< The yaw that became +x.
    double mean_msec; ///< Of the frames in flight, at least 1.
    uint32_t msec;    ///< The nearest to it that the theory takes.
    uint32_t takeoff, count;
    wdi_moment moments[WDI_SHOWN_RUN_UP + WD_MAX_JUMP_FLIGHT];
} wdi_course;

/// Refuses a record that the tracker could not have made. `name` is what the error calls it.
wd_status wdi_course_check(const wd_jump_record *record, const char *name, wd_error *error);

/// `record` must have passed that check, and outlive `course`.
void wdi_course_lay_out(wdi_course *course, const wd_jump_record *record);

/// The tracker's number for the frame at `index`, which may lie past the course's end.
static inline double wdi_course_label(const wdi_course *course, uint32_t index)
{
    return (double)course->moments[0].frame->number + index;
}

/// The index of the frame that has `number`, or of the nearest that is shown.
uint32_t wdi_course_find(const wdi_course *course, uint32_t number);

/// "gain", "loss" or "none", which are also classes of the style sheet.
const char *wdi_effect_name(wdi_effect effect);

#endif
