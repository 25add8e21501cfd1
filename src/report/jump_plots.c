// A jump's plots against its frames: u in its window, and the forward speed.
#include "report/axis.h"
#include "report/jump_sections.h"
#include "report/markup.h"
#include "report/page.h"

#include <math.h>

enum {
    SIDE = 4000
}; ///< Of a drawing's own coordinates: several to a pixel.

// Degrees shown on each side of the window in flight. With more, the window would be a thin line.
static const double reach_past_window = 15.0;

/// A plot of the moments from `first` to before `end`.
typedef struct chart {
    wdi_writer *out;
    const wdi_course *course;
    uint32_t first, end;
    wdi_frame frame;
} chart;

typedef struct range {
    double low, high;
} range;

static const range no_range = {HUGE_VAL, -HUGE_VAL};

static range widened(range r, double value)
{
    return (range){fmin(r.low, value), fmax(r.high, value)};
}

static double x_of(const chart *c, double label)
{
    return SIDE * wdi_axis_fraction(&c->frame.x, label);
}

/// A value that is off the scale stands at its edge.
static double y_of(const chart *c, double value)
{
    return SIDE * (1.0 - fmin(fmax(wdi_axis_fraction(&c->frame.y, value), 0.0), 1.0));
}

static void begin_chart(chart *c, range values, const char *y_label)
{
    const double first = wdi_course_label(c->course, c->first);
    const double last = wdi_course_label(c->course, c->end - 1);
    c->frame = (wdi_frame){wdi_axis_between(first - 0.5, last + 0.5, 8),
                           wdi_axis_around(values.low, fmax(values.high, values.low + 5.0), 7),
                           "frame", y_label};
    wdi_write(c->out, "<figure class='plot'>");
    wdi_frame_begin(c->out, &c->frame);
    wdi_markup(c->out,
               "<svg viewBox='0 0 %d %d' preserveAspectRatio='none' role='img' "
               "aria-label='%s against the frame'>\n",
               SIDE, SIDE, y_label);
}

static void end_chart(const chart *c)
{
    wdi_markup(c->out, "<div class='needle' data-first='%u' data-end='%u'></div>", c->first,
               c->end);
    wdi_frame_end(c->out);
    wdi_write(c->out, "</figure>\n");
}

// ---- u -----------------------------------------------------------------------------------------

static double u_of(const wdi_moment *moment)
{
    return fabs((double)moment->frame->events.u);
}

static range fit_u(const chart *c, double reach)
{
    range windows = no_range;
    range angles = no_range;
    for (uint32_t i = c->first; i < c->end; i++) {
        const wdi_moment *moment = &c->course->moments[i];
        if (moment->window.gains) {
            windows =
                widened(widened(windows, (double)moment->window.from), (double)moment->window.to);
        }
        angles = moment->has_wish ? widened(angles, u_of(moment)) : angles;
    }
    if (windows.low > windows.high) {
        return angles.low > angles.high ? (range){0.0, 90.0} : angles;
    }
    return widened(widened(windows, fmax(angles.low, windows.low - reach)),
                   fmin(angles.high, windows.high + reach));
}

static void write_windows(const chart *c)
{
    for (int is_best = 0; is_best < 2; is_best++) {
        wdi_markup(c->out, "<path class='%s' d='", is_best ? "best" : "window");
        for (uint32_t i = c->first; i < c->end; i++) {
            const wd_gain_window *window = &c->course->moments[i].window;
            const double left = x_of(c, wdi_course_label(c->course, i) - 0.5);
            const double right = x_of(c, wdi_course_label(c->course, i) + 0.5);
            if (window->gains && is_best) {
                wdi_markup(c->out, "M%.0f %.0fH%.0f", left, y_of(c, (double)window->best.u), right);
            } else if (window->gains) {
                wdi_markup(c->out, "M%.0f %.0fH%.0fV%.0fH%.0fz", left,
                           y_of(c, (double)window->from), right, y_of(c, (double)window->to), left);
            }
        }
        wdi_write(c->out, "'/>\n");
    }
}

static void write_angles(const chart *c)
{
    wdi_write(c->out, "<path class='thread' d='");
    wdi_polyline line = {.out = c->out, .tolerance = 1.0};
    for (uint32_t i = c->first; i < c->end; i++) {
        if (c->course->moments[i].has_wish) {
            wdi_polyline_add(&line, x_of(c, wdi_course_label(c->course, i)),
                             y_of(c, u_of(&c->course->moments[i])));
        } else {
            wdi_polyline_end(&line);
        }
    }
    wdi_polyline_end(&line);
    wdi_write(c->out, "'/>\n");
}

/// The marks are HTML, so that they keep their shapes while the drawing stretches.
static void write_marks(const chart *c)
{
    for (uint32_t i = c->first; i < c->end; i++) {
        const wdi_moment *moment = &c->course->moments[i];
        if (moment->has_wish) {
            wdi_markup(c->out, "<b class='sign %s' style='left:%.2f%%;top:%.2f%%'></b>",
                       wdi_effect_name(moment->effect),
                       100.0 * x_of(c, wdi_course_label(c->course, i)) / SIDE,
                       100.0 * y_of(c, u_of(moment)) / SIDE);
        }
    }
}

static void write_u(chart *c, const char *heading, wdi_section_size size, double reach,
                    const char *note)
{
    wdi_section_begin(c->out, heading, size);
    begin_chart(c, fit_u(c, reach), "u, to either side (degrees)");
    write_windows(c);
    write_angles(c);
    wdi_write(c->out, "</svg>");
    write_marks(c);
    end_chart(c);
    wdi_markup(c->out,
               "<p class='key'><span><i class='window'></i> window of gain</span>"
               "<span><i class='best'></i> best u</span>" WDI_EFFECTS_KEY
               "</p><p class='note'>%s</p>\n",
               note);
    wdi_section_end(c->out);
}

void wdi_jump_write_flight_u(wdi_writer *out, const wdi_course *course)
{
    chart flight = {.out = out, .course = course, .first = course->takeoff, .end = course->count};
    write_u(&flight, "u in flight", WDI_SECTION_WIDE, reach_past_window,
            "u is the angle from the velocity to wishdir. Below the window the push does nothing, "
            "and above it the push brakes. A mark on the edge may be off the scale.");
}

void wdi_jump_write_run_up_u(wdi_writer *out, const wdi_course *course)
{
    chart run_up = {.out = out, .course = course, .first = 0, .end = course->takeoff};
    if (course->takeoff > 1) {
        write_u(&run_up, "u in the run-up", WDI_SECTION_HALF, 180.0,
                "On the ground the push has friction to beat, so the window narrows as the speed "
                "nears its ceiling, and there is none above it.");
    }
}

// ---- Forward speed -----------------------------------------------------------------------------

/// How many of the chart's frames pass from the take-off to the frame `index` of `course`, whose
/// frames may be of another length.
static double frames_until(const chart *c, const wdi_course *course, uint32_t index)
{
    return (index - course->takeoff) * course->mean_msec / c->course->mean_msec;
}

static void write_forward_speed(const chart *c, const wdi_course *course, const char *name)
{
    wdi_markup(c->out, "<path class='%s' d='", name);
    wdi_polyline line = {.out = c->out, .tolerance = 1.0};
    for (uint32_t i = course->takeoff; i < course->count; i++) {
        wdi_polyline_add(
            &line, x_of(c, wdi_course_label(c->course, c->first) + frames_until(c, course, i)),
            y_of(c, course->moments[i].forward_speed));
    }
    wdi_polyline_end(&line);
    wdi_write(c->out, "'/>\n");
}

static range with_forward_speeds(range speeds, const wdi_course *course)
{
    for (uint32_t i = course->takeoff; i < course->count; i++) {
        speeds = widened(speeds, course->moments[i].forward_speed);
    }
    return speeds;
}

void wdi_jump_write_forward_speed(wdi_writer *out, const wdi_course *course, const wdi_rival *rival)
{
    chart c = {.out = out, .course = course, .first = course->takeoff, .end = course->count};
    range speeds = with_forward_speeds(no_range, course);
    if (rival->course != NULL) {
        const uint32_t end =
            c.first + 1 +
            (uint32_t)round(frames_until(&c, rival->course, rival->course->count - 1));
        c.end = end > c.end ? end : c.end;
        speeds = with_forward_speeds(speeds, rival->course);
    }
    wdi_section_begin(out, "Forward speed", WDI_SECTION_HALF);
    begin_chart(&c, speeds, "Vx (units/s)");
    if (rival->course != NULL) {
        write_forward_speed(&c, rival->course, "rival");
    }
    write_forward_speed(&c, course, "own");
    wdi_write(out, "</svg>");
    end_chart(&c);
    wdi_markup(out, "<p class='key'><span><i class='own'></i> this jump, %.2f</span>",
               (double)course->record->jump.distance);
    if (rival->course != NULL) {
        wdi_markup(out, "<span><i class='rival'></i> <bdi>%s</bdi>, %.2f</span>", rival->name,
                   (double)rival->course->record->jump.distance);
    }
    wdi_markup(
        out,
        "</p><p class='note'>Vx is the speed along the line from take-off to landing, so the "
        "area under it makes the distance. %s</p>\n",
        rival->note);
    wdi_section_end(out);
}
