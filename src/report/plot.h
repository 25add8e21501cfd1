// Line plots of several series, with round ticks and a legend.
#ifndef WDI_REPORT_PLOT_H
#define WDI_REPORT_PLOT_H

#include "report/polyline.h"

/// However long a series is, at most this many points of it are written.
#define WDI_PLOT_POINTS 1600

typedef struct wdi_series {
    const char *name;
    const wdi_point *points; ///< In order of x. One whose y is not finite leaves a gap.
    size_t count;
} wdi_series;

typedef struct wdi_plot {
    const char *x_label, *y_label;
    const wdi_series *series;
    size_t series_count;
    double least_y_span; ///< Keeps a flat line's noise from filling the plot.
    bool from_zero;      ///< The y axis includes 0.
    bool follows_player; ///< x is the player's time: a cursor shows it, and a click sets it.
} wdi_plot;

void wdi_plot_write(wdi_writer *out, const wdi_plot *plot);

/// Writes to `kept` the indices of at most `capacity` points, in order, and returns their number.
/// It cuts the series into runs, and keeps the lowest and highest point of each and its first gap,
/// so no peak is lost. Both ends are kept too. `capacity` is at least 5.
size_t wdi_thin(const wdi_point *points, size_t count, size_t *kept, size_t capacity);

#endif
