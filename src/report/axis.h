// Axes with round ticks, and the labelled frame that plots and maps are drawn in.
#ifndef WDI_REPORT_AXIS_H
#define WDI_REPORT_AXIS_H

#include "formats/writer.h"

typedef struct wdi_axis {
    double from, to; ///< The values at its left and right ends, or its bottom and top. Not equal.
    double step;     ///< Ticks are at the multiples of this.
    int decimals;    ///< That tell one tick from the next.
} wdi_axis;

/// The smallest of 1, 2 and 5 times a power of ten that is at least `size`, which is positive.
double wdi_round_step(double size);

/// The decimals that the multiples of such a step need.
int wdi_step_decimals(double step);

/// An axis from exactly `from` to `to`, in either order, with at most `intervals` between its
/// ticks.
wdi_axis wdi_axis_between(double from, double to, int intervals);

/// An axis that holds `low` to `high` and ends on ticks, with about `intervals` between them.
wdi_axis wdi_axis_around(double low, double high, int intervals);

/// 0 at `from` and 1 at `to`.
static inline double wdi_axis_fraction(const wdi_axis *axis, double value)
{
    return (value - axis->from) / (axis->to - axis->from);
}

/// The labels are HTML and not SVG, so that they keep their size while the drawing stretches.
typedef struct wdi_frame {
    wdi_axis x, y;
    const char *x_label, *y_label;
} wdi_frame;

/// Writes the axes and the grid, and opens the area between them.
void wdi_frame_begin(wdi_writer *out, const wdi_frame *frame);
void wdi_frame_end(wdi_writer *out);

#endif
