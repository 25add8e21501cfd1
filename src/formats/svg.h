// The parts of the SVG reader. Their errors name no place: svg.c adds it.
#ifndef WDI_FORMATS_SVG_H
#define WDI_FORMATS_SVG_H

#include "formats/path_reader.h"
#include "formats/xml.h"

typedef struct wdi_svg_point {
    double x, y;
} wdi_svg_point;

// ---- Values (svg_value.c) ----------------------------------------------------------------------

/// Reads a finite number and moves past it, and past the blanks and the one comma that may follow.
bool wdi_svg_number(const char **at, double *value);

/// A length with or without a unit, in user units. `whole` is what 100% is.
bool wdi_svg_parse_length(const char *text, size_t size, double whole, double *length);

/// An attribute that is absent, or "auto", leaves `*length` alone.
wd_status wdi_svg_length(const wdi_xml *element, const char *name, double whole, double *length,
                         wd_error *error);

/// Takes (x, y) to (a x + c y + e, b x + d y + f).
typedef struct wdi_svg_matrix {
    double a, b, c, d, e, f;
} wdi_svg_matrix;

/// Applies `inner` first.
wdi_svg_matrix wdi_svg_compose(wdi_svg_matrix outer, wdi_svg_matrix inner);

/// Makes `*matrix` apply the element's transform first.
wd_status wdi_svg_transform(const wdi_xml *element, wdi_svg_matrix *matrix, wd_error *error);

/// Fits the element's viewBox, if it has one, into a viewport of `*size`. Makes `*matrix` apply
/// that first, and sets `*size` to the box's.
wd_status wdi_svg_fit_view_box(const wdi_xml *element, wdi_svg_point *size, wdi_svg_matrix *matrix,
                               wd_error *error);

// ---- Styles (svg_style.c) ----------------------------------------------------------------------

typedef struct wdi_svg_style {
    bool displayed; ///< If not, nor is anything inside it.
    bool visible;
    bool stroked;
    double stroke_width;
    bool hairline; ///< The width is on the screen, and not in the drawing.
} wdi_svg_style;

typedef struct wdi_svg_entry wdi_svg_entry;

/// The rules of a document's style sheets, and its elements by id.
typedef struct wdi_svg_index {
    wdi_svg_entry *entries;
    size_t count;
} wdi_svg_index;

/// Release `entries` afterwards, also on failure. It blanks the comments of style sheets.
wd_status wdi_svg_index_build(const wdi_xml *root, const wd_allocator *allocator,
                              wdi_svg_index *index, wd_error *error);

/// NULL if there is none.
const wdi_xml *wdi_svg_find(const wdi_svg_index *index, const char *id);

/// Adds the rules that it looked at to `*work`.
wdi_svg_style wdi_svg_style_of(const wdi_svg_index *index, const wdi_xml *element,
                               wdi_svg_style inherited, uint64_t *work);

// ---- Outlines (svg_pen.c) ----------------------------------------------------------------------

/// Draws in an element's own coordinates, and offers each subpath as Bezier curves. The first
/// failure sticks, and wdi_svg_lift() returns it.
typedef struct wdi_svg_pen {
    wdi_path_reader *reader;
    wdi_svg_matrix matrix;
    wdi_excerpt name;
    double stroke_width;
    wdi_svg_point page; ///< The size of the whole drawing; 0 if it has none.
    wd_error *error;

    wd_status status;
    wdi_svg_point start, at;
    double length;
    bool curved;
} wdi_svg_pen;

void wdi_svg_move(wdi_svg_pen *pen, wdi_svg_point to);
void wdi_svg_line(wdi_svg_pen *pen, wdi_svg_point to);
void wdi_svg_cubic(wdi_svg_pen *pen, wdi_svg_point first, wdi_svg_point second, wdi_svg_point to);
void wdi_svg_arc(wdi_svg_pen *pen, wdi_svg_point radii, double degrees, bool large, bool sweep,
                 wdi_svg_point to);
void wdi_svg_close(wdi_svg_pen *pen);
wd_status wdi_svg_lift(wdi_svg_pen *pen);

/// Draws the commands of a d attribute (svg_data.c).
wd_status wdi_svg_draw_data(wdi_svg_pen *pen, const char *data);

/// Draws a path or a basic shape, and nothing for any other element (svg_shape.c).
wd_status wdi_svg_draw_shape(wdi_svg_pen *pen, const wdi_xml *element, wdi_svg_point viewport);

#endif
