// Draws a plan as SVG: floors in bands of colour by height, and lines for steps, drops and walls.
#ifndef WDI_REPORT_RELIEF_H
#define WDI_REPORT_RELIEF_H

#include "formats/writer.h"
#include "report/plan.h"

/// Bands of height, each `step` tall. Heights past the first or the last take its colour.
typedef struct wdi_shading {
    double lowest; ///< The middle of the first band.
    double step;
    int count;
} wdi_shading;

wdi_shading wdi_shading_between(double low, double high);

/// Writes the colours from low to high, as a CSS gradient.
void wdi_shading_write_gradient(wdi_writer *out);

/// About how many sides of cells the drawing would follow, which decides its size.
size_t wdi_relief_detail(const wdi_plan *plan, const wdi_shading *shading);

/// Writes paths in units of a cell.
wd_status wdi_relief_write(wdi_writer *out, const wdi_plan *plan, const wdi_shading *shading,
                           const wd_allocator *allocator, wd_error *error);

#endif
