// Writes the data of an SVG path, leaving out the points that do not show (Douglas and Peucker,
// 1973). Coordinates are rounded to whole numbers, so give the drawing enough of them.
#ifndef WDI_REPORT_POLYLINE_H
#define WDI_REPORT_POLYLINE_H

#include "formats/writer.h"

/// Points are simplified this many at a time, which bounds both memory and time.
#define WDI_POLYLINE_BATCH 1024

typedef struct wdi_point {
    double x, y;
} wdi_point;

/// Start from `{.out = out, .tolerance = tolerance}`.
typedef struct wdi_polyline {
    wdi_writer *out;
    double tolerance; ///< How far from the line a point that is left out may be.
    bool continues;   ///< The first of `points` has been written.
    size_t count;
    wdi_point points[WDI_POLYLINE_BATCH];
} wdi_polyline;

void wdi_polyline_add(wdi_polyline *line, double x, double y);

/// Writes what is left. The next point starts a new line.
void wdi_polyline_end(wdi_polyline *line);

#endif
