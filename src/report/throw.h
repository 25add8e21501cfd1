// What the files that write the report of a throw share.
#ifndef WDI_REPORT_THROW_H
#define WDI_REPORT_THROW_H

#include "formats/writer.h"
#include "report/trail.h"
#include "wishdir/throw_report.h"

typedef struct wdi_throw_report {
    wdi_writer *out;
    const wd_allocator *allocator;
    const wd_throw_view *view;
    wd_arcs arcs; ///< The view's or, if it has none, the gentlest that would reach.
    wdi_trail trails[WD_MAX_ARCS];
} wdi_throw_report;

/// The arcs in the upright plane through the thrower and the target, with the level cut along it.
void wdi_throw_write_side(const wdi_throw_report *report);

#endif
