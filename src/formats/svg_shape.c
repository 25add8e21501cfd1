// SVG's basic shapes. Each starts and runs as SVG 2 says: clockwise on the page.
#include "formats/svg.h"

#include <math.h>
#include <string.h>

/// Reads the lengths of two attributes, one across and one down.
static wd_status read_pair(const wdi_svg_pen *pen, const wdi_xml *element, const char *x,
                           const char *y, wdi_svg_point viewport, wdi_svg_point *pair)
{
    WDI_TRY(wdi_svg_length(element, x, viewport.x, &pair->x, pen->error));
    return wdi_svg_length(element, y, viewport.y, &pair->y, pen->error);
}

/// One that is not given is as the other.
static wd_status read_radii(const wdi_svg_pen *pen, const wdi_xml *element, wdi_svg_point viewport,
                            wdi_svg_point *radii)
{
    wdi_svg_point given = {-1, -1};
    WDI_TRY(read_pair(pen, element, "rx", "ry", viewport, &given));
    radii->x = fmax(given.x >= 0 ? given.x : given.y, 0);
    radii->y = fmax(given.y >= 0 ? given.y : given.x, 0);
    return WD_OK;
}

static wd_status draw_rectangle(wdi_svg_pen *pen, const wdi_xml *element, wdi_svg_point viewport)
{
    wdi_svg_point low = {0};
    wdi_svg_point size = {0};
    wdi_svg_point r = {0};
    WDI_TRY(read_pair(pen, element, "x", "y", viewport, &low));
    WDI_TRY(read_pair(pen, element, "width", "height", viewport, &size));
    WDI_TRY(read_radii(pen, element, viewport, &r));
    if (size.x <= 0 || size.y <= 0) {
        return WD_OK;
    }
    const bool is_round = r.x > 0 && r.y > 0;
    r = is_round ? (wdi_svg_point){fmin(r.x, size.x / 2), fmin(r.y, size.y / 2)}
                 : (wdi_svg_point){0, 0};
    const wdi_svg_point high = {low.x + size.x, low.y + size.y};
    const wdi_svg_point corners[4][2] = {{{high.x - r.x, low.y}, {high.x, low.y + r.y}},
                                         {{high.x, high.y - r.y}, {high.x - r.x, high.y}},
                                         {{low.x + r.x, high.y}, {low.x, high.y - r.y}},
                                         {{low.x, low.y + r.y}, {low.x + r.x, low.y}}};
    wdi_svg_move(pen, corners[3][1]);
    for (size_t i = 0; i < 4; i++) {
        // Rounding must not leave a stub of a side between two corners that meet.
        if (i % 2 == 0 ? 2 * r.x < size.x : 2 * r.y < size.y) {
            wdi_svg_line(pen, corners[i][0]);
        }
        wdi_svg_arc(pen, r, 0, false, true, corners[i][1]);
    }
    wdi_svg_close(pen);
    return WD_OK;
}

static wd_status draw_ellipse(wdi_svg_pen *pen, const wdi_xml *element, wdi_svg_point viewport)
{
    wdi_svg_point c = {0};
    wdi_svg_point r = {0};
    WDI_TRY(read_pair(pen, element, "cx", "cy", viewport, &c));
    if (strcmp(element->name, "circle") == 0) {
        const double diagonal = sqrt((viewport.x * viewport.x + viewport.y * viewport.y) / 2);
        WDI_TRY(read_pair(pen, element, "r", "r", (wdi_svg_point){diagonal, diagonal}, &r));
    } else {
        WDI_TRY(read_radii(pen, element, viewport, &r));
    }
    if (r.x > 0 && r.y > 0) {
        const wdi_svg_point quarters[] = {
            {c.x, c.y + r.y}, {c.x - r.x, c.y}, {c.x, c.y - r.y}, {c.x + r.x, c.y}};
        wdi_svg_move(pen, quarters[3]);
        for (size_t i = 0; i < 4; i++) {
            wdi_svg_arc(pen, r, 0, false, true, quarters[i]);
        }
        wdi_svg_close(pen);
    }
    return WD_OK;
}

static wd_status draw_line(wdi_svg_pen *pen, const wdi_xml *element, wdi_svg_point viewport)
{
    wdi_svg_point from = {0};
    wdi_svg_point to = {0};
    WDI_TRY(read_pair(pen, element, "x1", "y1", viewport, &from));
    WDI_TRY(read_pair(pen, element, "x2", "y2", viewport, &to));
    wdi_svg_move(pen, from);
    wdi_svg_line(pen, to);
    return WD_OK;
}

static wd_status draw_points(wdi_svg_pen *pen, const wdi_xml *element, wdi_svg_point viewport)
{
    (void)viewport;
    const char *text = wdi_xml_attribute(element, "points");
    text = text != NULL ? text + strspn(text, " \t\n\r") : "";
    for (const char *at = text; *at != '\0';) {
        const char *start = at;
        wdi_svg_point p;
        if (!wdi_svg_number(&at, &p.x) || !wdi_svg_number(&at, &p.y)) {
            return WDI_FAIL(pen->error, WD_ERROR_FORMAT, "points has \"%s\"; expected x,y",
                            wdi_excerpt_of(start, strlen(start)).text);
        }
        (start == text ? wdi_svg_move : wdi_svg_line)(pen, p);
    }
    if (strcmp(element->name, "polygon") == 0) {
        wdi_svg_close(pen);
    }
    return WD_OK;
}

static wd_status draw_path(wdi_svg_pen *pen, const wdi_xml *element, wdi_svg_point viewport)
{
    (void)viewport;
    const char *data = wdi_xml_attribute(element, "d");
    return data != NULL && strcmp(data, "none") != 0 ? wdi_svg_draw_data(pen, data) : WD_OK;
}

wd_status wdi_svg_draw_shape(wdi_svg_pen *pen, const wdi_xml *element, wdi_svg_point viewport)
{
    static const struct {
        const char *name;
        wd_status (*draw)(wdi_svg_pen *pen, const wdi_xml *element, wdi_svg_point viewport);
    } shapes[] = {{"path", draw_path},       {"rect", draw_rectangle}, {"circle", draw_ellipse},
                  {"ellipse", draw_ellipse}, {"line", draw_line},      {"polyline", draw_points},
                  {"polygon", draw_points}};
    for (size_t i = 0; i < WDI_COUNT_OF(shapes); i++) {
        if (strcmp(element->name, shapes[i].name) == 0) {
            WDI_TRY(shapes[i].draw(pen, element, viewport));
        }
    }
    return wdi_svg_lift(pen);
}
