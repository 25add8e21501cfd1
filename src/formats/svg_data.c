// SVG path data: the commands of a d attribute.
#include "formats/svg.h"

#include <string.h>

#define BLANKS " \t\n\r"

static const char letters[] = "mlhvcsqtaz";
static const size_t number_counts[] = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0};

typedef struct path_data {
    wdi_svg_pen *pen;
    char command;         ///< In lower case.
    char previous;        ///< The command before it.
    wdi_svg_point origin; ///< Of its coordinates.
    wdi_svg_point handle; ///< The last one of the previous curve.
    double numbers[7];
} path_data;

/// An arc's flags are one digit each, and need nothing after them: "a1 1 0 011 1".
static bool read_flag(const char **at, double *flag)
{
    if (**at != '0' && **at != '1') {
        return false;
    }
    *flag = **at - '0';
    *at += 1 + strspn(*at + 1, BLANKS ",");
    return true;
}

static bool read_numbers(path_data *data, const char **at)
{
    const size_t count = number_counts[strchr(letters, data->command) - letters];
    for (size_t i = 0; i < count; i++) {
        const bool is_flag = data->command == 'a' && (i == 3 || i == 4);
        if (!(is_flag ? read_flag(at, &data->numbers[i]) : wdi_svg_number(at, &data->numbers[i]))) {
            return false;
        }
    }
    return true;
}

static wdi_svg_point point_at(const path_data *data, size_t first)
{
    return (wdi_svg_point){data->origin.x + data->numbers[first],
                           data->origin.y + data->numbers[first + 1]};
}

/// The previous handle, mirrored, if that curve was one of `kinds`.
static wdi_svg_point smooth_handle(const path_data *data, const char *kinds)
{
    const wdi_svg_point at = data->pen->at;
    if (strchr(kinds, data->previous) == NULL) {
        return at;
    }
    return (wdi_svg_point){2 * at.x - data->handle.x, 2 * at.y - data->handle.y};
}

static void draw_cubic(path_data *data, wdi_svg_point first, size_t rest)
{
    data->handle = point_at(data, rest);
    wdi_svg_cubic(data->pen, first, data->handle, point_at(data, rest + 2));
}

static void draw_quadratic(path_data *data, wdi_svg_point handle, wdi_svg_point to)
{
    const wdi_svg_point at = data->pen->at;
    data->handle = handle;
    wdi_svg_cubic(data->pen, (wdi_svg_point){(at.x + 2 * handle.x) / 3, (at.y + 2 * handle.y) / 3},
                  (wdi_svg_point){(to.x + 2 * handle.x) / 3, (to.y + 2 * handle.y) / 3}, to);
}

static void draw_command(path_data *data)
{
    wdi_svg_pen *pen = data->pen;
    const double *v = data->numbers;
    switch (data->command) {
    case 'm':
        wdi_svg_move(pen, point_at(data, 0));
        break;
    case 'l':
        wdi_svg_line(pen, point_at(data, 0));
        break;
    case 'h':
        wdi_svg_line(pen, (wdi_svg_point){data->origin.x + v[0], pen->at.y});
        break;
    case 'v':
        wdi_svg_line(pen, (wdi_svg_point){pen->at.x, data->origin.y + v[0]});
        break;
    case 'c':
        draw_cubic(data, point_at(data, 0), 2);
        break;
    case 's':
        draw_cubic(data, smooth_handle(data, "cs"), 0);
        break;
    case 'q':
        draw_quadratic(data, point_at(data, 0), point_at(data, 2));
        break;
    case 't':
        draw_quadratic(data, smooth_handle(data, "qt"), point_at(data, 0));
        break;
    case 'a':
        wdi_svg_arc(pen, (wdi_svg_point){v[0], v[1]}, v[2], v[3] != 0, v[4] != 0,
                    point_at(data, 5));
        break;
    default:
        wdi_svg_close(pen);
        break;
    }
}

static wd_status refuse(const wdi_svg_pen *pen, const char *text, const char *at, const char *fault)
{
    return WDI_FAIL(pen->error, WD_ERROR_FORMAT, "character %lu of the path data: %s, at \"%s\"",
                    (unsigned long)(at - text + 1), fault, wdi_excerpt_of(at, strlen(at)).text);
}

wd_status wdi_svg_draw_data(wdi_svg_pen *pen, const char *data)
{
    path_data state = {.pen = pen};
    bool is_relative = false;
    for (const char *at = data + strspn(data, BLANKS); *at != '\0' && pen->status == WD_OK;) {
        const char *start = at;
        state.previous = state.command;
        if (strchr(letters, wdi_lower(*at)) != NULL) {
            state.command = wdi_lower(*at);
            is_relative = *at == state.command;
            at += 1 + strspn(at + 1, BLANKS ",");
        } else if (state.command == 'z' || strchr("+-.0123456789", *at) == NULL) {
            return refuse(pen, data, at, "expected a command (M, L, H, V, C, S, Q, T, A or Z)");
        } else if (state.command == 'm') {
            state.command = 'l';
        }
        if (state.previous == '\0' && state.command != 'm') {
            return refuse(pen, data, start, "it must start with M");
        }
        if (!read_numbers(&state, &at)) {
            return refuse(pen, data, start, "the command lacks a finite number or a flag");
        }
        state.origin = is_relative ? pen->at : (wdi_svg_point){0, 0};
        draw_command(&state);
    }
    return wdi_svg_lift(pen);
}
