// The numbers, lengths and transforms of SVG 1.1.
#include "base/elementary.h"
#include "formats/number.h"
#include "formats/svg.h"

#include <math.h>
#include <string.h>

#define BLANKS " \t\n\r"

static const double degree = WDI_PI / 180;

static wd_status refuse(const char *name, const char *value, const char *wanted, wd_error *error)
{
    return WDI_FAIL(error, WD_ERROR_FORMAT, "%s has \"%s\"; expected %s", name,
                    wdi_excerpt_of(value, strlen(value)).text, wanted);
}

bool wdi_svg_number(const char **at, double *value)
{
    const char *end = wdi_parse_double(*at + strspn(*at, BLANKS), '.', value);
    if (end == NULL || !isfinite(*value)) {
        return false;
    }
    end += strspn(end, BLANKS);
    end += *end == ',';
    *at = end + strspn(end, BLANKS);
    return true;
}

bool wdi_svg_parse_length(const char *text, size_t size, double whole, double *length)
{
    // CSS has 96 pixels to the inch. Letters are taken at a browser's usual size.
    const struct {
        const char *name;
        double pixels;
    } units[] = {{"", 1},           {"px", 1},          {"in", 96}, {"cm", 96 / 2.54},
                 {"mm", 96 / 25.4}, {"q", 96 / 101.6},  {"pc", 16}, {"pt", 96.0 / 72},
                 {"em", 16},        {"%", whole / 100}, {"ex", 8},  {"rem", 16}};
    const char *end = text + size;
    while (end > text && strchr(BLANKS, end[-1]) != NULL) {
        end--;
    }
    double number = 0;
    const char *unit = wdi_parse_double(text + strspn(text, BLANKS), '.', &number);
    for (size_t i = 0; unit != NULL && unit <= end && i < WDI_COUNT_OF(units); i++) {
        if (wdi_is_word(unit, (size_t)(end - unit), units[i].name) &&
            isfinite(number * units[i].pixels)) {
            *length = number * units[i].pixels;
            return true;
        }
    }
    return false;
}

wd_status wdi_svg_length(const wdi_xml *element, const char *name, double whole, double *length,
                         wd_error *error)
{
    const char *text = wdi_xml_attribute(element, name);
    if (text == NULL || *text == '\0' || strcmp(text, "auto") == 0 ||
        wdi_svg_parse_length(text, strlen(text), whole, length)) {
        return WD_OK;
    }
    return refuse(name, text, "a length, such as 12.5 or 3mm", error);
}

// ---- Transforms --------------------------------------------------------------------------------

wdi_svg_matrix wdi_svg_compose(wdi_svg_matrix outer, wdi_svg_matrix inner)
{
    return (wdi_svg_matrix){outer.a * inner.a + outer.c * inner.b,
                            outer.b * inner.a + outer.d * inner.b,
                            outer.a * inner.c + outer.c * inner.d,
                            outer.b * inner.c + outer.d * inner.d,
                            outer.a * inner.e + outer.c * inner.f + outer.e,
                            outer.b * inner.e + outer.d * inner.f + outer.f};
}

/// The `count` numbers in `v` are followed by zeros.
static bool make_transform(const char *name, size_t length, const double v[6], size_t count,
                           wdi_svg_matrix *matrix)
{
    if (wdi_is_word(name, length, "matrix") && count == 6) {
        *matrix = (wdi_svg_matrix){v[0], v[1], v[2], v[3], v[4], v[5]};
    } else if (wdi_is_word(name, length, "translate") && (count == 1 || count == 2)) {
        *matrix = (wdi_svg_matrix){1, 0, 0, 1, v[0], v[1]};
    } else if (wdi_is_word(name, length, "scale") && (count == 1 || count == 2)) {
        *matrix = (wdi_svg_matrix){v[0], 0, 0, v[count - 1], 0, 0};
    } else if (wdi_is_word(name, length, "rotate") && (count == 1 || count == 3)) {
        const double c = wdi_cos(v[0] * degree);
        const double s = wdi_sin(v[0] * degree);
        *matrix = wdi_svg_compose((wdi_svg_matrix){c, s, -s, c, v[1], v[2]},
                                  (wdi_svg_matrix){1, 0, 0, 1, -v[1], -v[2]});
    } else if (wdi_is_word(name, length, "skewX") && count == 1) {
        *matrix = (wdi_svg_matrix){1, 0, wdi_tan(v[0] * degree), 1, 0, 0};
    } else if (wdi_is_word(name, length, "skewY") && count == 1) {
        *matrix = (wdi_svg_matrix){1, wdi_tan(v[0] * degree), 0, 1, 0, 0};
    } else {
        return false;
    }
    return true;
}

/// Returns where the transform ends, or NULL.
static const char *read_transform(const char *name, wdi_svg_matrix *matrix)
{
    const size_t length = strcspn(name, BLANKS "(");
    const char *at = name + length + strspn(name + length, BLANKS);
    if (*at++ != '(') {
        return NULL;
    }
    double values[6] = {0};
    size_t count = 0;
    while (count < 6 && wdi_svg_number(&at, &values[count])) {
        count++;
    }
    return *at == ')' && make_transform(name, length, values, count, matrix) ? at + 1 : NULL;
}

wd_status wdi_svg_transform(const wdi_xml *element, wdi_svg_matrix *matrix, wd_error *error)
{
    const char *at = wdi_xml_attribute(element, "transform");
    if (at == NULL || strcmp(at, "none") == 0) {
        return WD_OK;
    }
    for (at += strspn(at, BLANKS); *at != '\0'; at += strspn(at, BLANKS ",")) {
        wdi_svg_matrix inner;
        const char *end = read_transform(at, &inner);
        if (end == NULL) {
            return refuse("transform", at,
                          "matrix, translate, scale, rotate, skewX or skewY, with its numbers",
                          error);
        }
        *matrix = wdi_svg_compose(*matrix, inner);
        at = end;
    }
    return WD_OK;
}

/// The share of the room to spare that goes before the box.
static double alignment(const char *rule, const char *at_least, const char *at_most)
{
    if (strstr(rule, at_least) != NULL) {
        return 0;
    }
    return strstr(rule, at_most) != NULL ? 1 : 0.5;
}

wd_status wdi_svg_fit_view_box(const wdi_xml *element, wdi_svg_point *size, wdi_svg_matrix *matrix,
                               wd_error *error)
{
    const char *text = wdi_xml_attribute(element, "viewBox");
    if (text == NULL) {
        return WD_OK;
    }
    wdi_svg_point corner;
    wdi_svg_point box;
    const char *at = text;
    if (!wdi_svg_number(&at, &corner.x) || !wdi_svg_number(&at, &corner.y) ||
        !wdi_svg_number(&at, &box.x) || !wdi_svg_number(&at, &box.y) || *at != '\0' || box.x <= 0 ||
        box.y <= 0) {
        return refuse("viewBox", text, "x, y, and a width and height above 0", error);
    }
    const char *rule = wdi_xml_attribute(element, "preserveAspectRatio");
    rule = rule != NULL ? rule : "";
    wdi_svg_point scale = {size->x / box.x, size->y / box.y};
    if (strstr(rule, "none") == NULL) {
        const bool fills = strstr(rule, "slice") != NULL;
        scale.x = scale.y = fills ? fmax(scale.x, scale.y) : fmin(scale.x, scale.y);
    }
    const double x = (size->x - box.x * scale.x) * alignment(rule, "xMin", "xMax");
    const double y = (size->y - box.y * scale.y) * alignment(rule, "YMin", "YMax");
    *matrix =
        wdi_svg_compose(*matrix, (wdi_svg_matrix){scale.x, 0, 0, scale.y, x - corner.x * scale.x,
                                                  y - corner.y * scale.y});
    *size = box;
    return WD_OK;
}
