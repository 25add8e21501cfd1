// Turns marked sides of a grid's cells into smooth lines. A side is marked for one of its two
// cells, and is followed clockwise round that cell, so the sides of a region join into closed
// loops.
#ifndef WDI_REPORT_OUTLINE_H
#define WDI_REPORT_OUTLINE_H

#include "formats/writer.h"

typedef enum wdi_side {
    WDI_SIDE_TOP,
    WDI_SIDE_RIGHT,
    WDI_SIDE_BOTTOM,
    WDI_SIDE_LEFT,
} wdi_side;

typedef struct wdi_outline {
    int columns, rows;
    uint8_t *corners; ///< (columns + 1) * (rows + 1) bytes, zeroed.
} wdi_outline;

void wdi_outline_mark(wdi_outline *outline, int column, int row, wdi_side side);

/// Marks the boundary of the cells whose entry in `cells` is `value`. Tells whether there are any.
bool wdi_outline_mark_region(wdi_outline *outline, const uint8_t *cells, uint8_t value);

/// Writes the marked sides as the data of an SVG path, in units of a cell, and clears them.
void wdi_outline_write(wdi_outline *outline, wdi_writer *out);

#endif
