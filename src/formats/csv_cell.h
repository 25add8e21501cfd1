// Cutting a row of a table into cells, and reading a number as a spreadsheet wrote it.
#ifndef WDI_FORMATS_CSV_CELL_H
#define WDI_FORMATS_CSV_CELL_H

#include "formats/csv.h"

typedef struct wdi_csv_cursor {
    const char *at; ///< The next cell; once the row has ended, the next row.
    char delimiter;
    bool ended;
    bool open_quote; ///< The row ended because a quote is never closed.
} wdi_csv_cursor;

/// False when the row has no more cells.
bool wdi_csv_take_cell(wdi_csv_cursor *cursor, wdi_csv_cell *cell);

/// A heading without a # before it, nor a unit after it that needs no converting.
wdi_csv_cell wdi_csv_without_unit(wdi_csv_cell cell);

/// The same for a unit that would need converting, such as feet.
wdi_csv_cell wdi_csv_without_other_unit(wdi_csv_cell cell);

/// Whether the cell is just a unit that needs no converting.
bool wdi_csv_is_unit(wdi_csv_cell cell);

typedef struct wdi_csv_number {
    char text[128]; ///< Without thousands separators, and with a point for any decimal mark.
    char mark;      ///< The decimal mark as it was written, or 0.
    bool ambiguous; ///< The mark might part thousands, as in 1,500.
} wdi_csv_number;

/// False if the cell is not a number.
bool wdi_csv_plain_number(wdi_csv_cell cell, wdi_csv_number *number);

#endif
