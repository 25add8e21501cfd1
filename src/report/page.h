// The page that a report is laid out on: a heading, figures, and sections that flow into columns.
#ifndef WDI_REPORT_PAGE_H
#define WDI_REPORT_PAGE_H

#include "formats/writer.h"

/// The style sheet has a colour for each of this many series.
#define WDI_SERIES_COLOURS 12

/// A headline number.
typedef struct wdi_figure {
    const char *label;
    double value;
    int decimals;
    const char *unit; ///< May be NULL.
    const char *text; ///< If not NULL, it stands in place of the value.
} wdi_figure;

void wdi_figures_write(wdi_writer *out, const wdi_figure *figures, size_t count);

/// `kind` says what sort of report this is, above the title.
void wdi_page_begin(wdi_writer *out, const char *kind, const char *title, const wdi_figure *figures,
                    size_t figure_count);
void wdi_page_end(wdi_writer *out);

/// What a section takes of the two columns. On a narrow screen there is only one.
typedef enum wdi_section_size {
    WDI_SECTION_HALF,
    WDI_SECTION_TALL, ///< One column, beside the next two halves.
    WDI_SECTION_WIDE,
} wdi_section_size;

void wdi_section_begin(wdi_writer *out, const char *heading, wdi_section_size size);
void wdi_section_end(wdi_writer *out);

/// Writes the heading row. The caller writes the others; cells are set right unless of class
/// "text", as the first `text_columns` are.
void wdi_table_begin(wdi_writer *out, const char *const *headings, size_t count,
                     size_t text_columns);
void wdi_table_end(wdi_writer *out);

/// Opens an element that belongs to a series, and leaves its tag open for more attributes. It takes
/// the colour of the series, and stands out while that is the chosen one.
void wdi_series_tag(wdi_writer *out, const char *element, const char *classes, size_t series);

/// The name and colour of a series, as a button that chooses it.
void wdi_series_button(wdi_writer *out, size_t series, const char *name);

/// Opens a button that sets the player's time, and leaves its tag open for more attributes.
void wdi_pin_tag(wdi_writer *out, double time);

/// Play, pause and a scrubber, from `start` to `end` seconds. They drive every map on the page, and
/// every plot against time.
void wdi_player_write(wdi_writer *out, double start, double end);

#endif
