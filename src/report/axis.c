#include "report/axis.h"

#include "report/markup.h"

#include <math.h>

// Of a step. A value that rounding left just off a tick still counts as on it.
static const double tick_slack = 1e-4;

double wdi_round_step(double size)
{
    const double least = size * (1.0 - tick_slack);
    const double power = pow(10.0, floor(log10(least)));
    static const double factors[] = {1.0, 2.0, 5.0};
    for (size_t i = 0; i < WDI_COUNT_OF(factors); i++) {
        if (factors[i] * power >= least) {
            return factors[i] * power;
        }
    }
    return 10.0 * power;
}

int wdi_step_decimals(double step)
{
    return (int)fmin(fmax(ceil(-log10(step) - tick_slack), 0.0), 9.0);
}

/// Whether the ends differ by no more than a float's rounding, which is not worth a picture.
static bool is_point(double from, double to)
{
    return fabs(to - from) <= 1e-6 * fmax(fabs(from), 1.0);
}

wdi_axis wdi_axis_between(double from, double to, int intervals)
{
    if (is_point(from, to)) {
        to = from + fmax(1.0, 1e-3 * fabs(from));
    }
    const double step = wdi_round_step(fabs(to - from) / intervals);
    return (wdi_axis){from, to, step, wdi_step_decimals(step)};
}

wdi_axis wdi_axis_around(double low, double high, int intervals)
{
    wdi_axis axis = wdi_axis_between(low, high, intervals);
    axis.from = floor(axis.from / axis.step + tick_slack) * axis.step;
    axis.to = ceil(axis.to / axis.step - tick_slack) * axis.step;
    return axis;
}

static void write_ticks(wdi_writer *out, const wdi_axis *axis, const char *side)
{
    const double first = ceil(fmin(axis->from, axis->to) / axis->step - tick_slack);
    const double last = floor(fmax(axis->from, axis->to) / axis->step + tick_slack);
    for (int i = 0; i <= (int)(last - first); i++) {
        const double value = (first + i) * axis->step;
        wdi_markup(out, "<div class='tick %s' style='%s:%.2f%%'><span>%.*f</span></div>", side,
                   side, 100.0 * wdi_axis_fraction(axis, value), axis->decimals, value);
    }
}

void wdi_frame_begin(wdi_writer *out, const wdi_frame *frame)
{
    wdi_markup(out, "<div class='frame'><div class='label y'>%s</div><div class='label x'>%s</div>",
               frame->y_label, frame->x_label);
    write_ticks(out, &frame->x, "left");
    write_ticks(out, &frame->y, "bottom");
    wdi_write(out, "\n<div class='area'>");
}

void wdi_frame_end(wdi_writer *out)
{
    wdi_write(out, "</div></div>\n");
}
