// What the files that write a map share.
#ifndef WDI_REPORT_DRAWING_H
#define WDI_REPORT_DRAWING_H

#include "report/map.h"
#include "report/relief.h"
#include "report/view.h"

typedef struct wdi_drawing {
    wdi_writer *out;
    const wdi_map *map;
    const wd_allocator *allocator;
    wdi_level level;
    wdi_view view;
    wdi_storeys storeys;
    wdi_shading shading;
    wdi_plan plan; ///< Of the storey that is being written.
    /// For each point of each trail in turn, a bit for each storey that shows it.
    uint8_t *seen_in;
} wdi_drawing;

/// Writes the trails, dotted where the current plan does not show them, and fills `seen_in`.
void wdi_trails_write_storey(wdi_drawing *drawing, size_t storey);

/// Writes the markers and their tails, and the data that the script moves them by.
void wdi_trails_write_markers(const wdi_drawing *drawing);

#endif
