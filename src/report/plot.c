#include "report/plot.h"

#include "report/axis.h"
#include "report/markup.h"
#include "report/page.h"

#include <math.h>

enum {
    WIDTH = 4000, ///< Of the drawing's own coordinates: several to a pixel.
    HEIGHT = 1000,
    PICKS = 3, ///< The most points kept of a run.
};

/// Appends the lowest point, the highest and the first gap from `first` to before `end`.
static size_t keep_extremes(const wdi_point *points, size_t first, size_t end, size_t *kept)
{
    size_t lowest = end;
    size_t highest = end;
    size_t gap = end;
    for (size_t i = first; i < end; i++) {
        if (!isfinite(points[i].y)) {
            gap = gap == end ? i : gap;
            continue;
        }
        lowest = lowest == end || points[i].y < points[lowest].y ? i : lowest;
        highest = highest == end || points[i].y > points[highest].y ? i : highest;
    }
    size_t count = 0;
    for (size_t i = first; i < end; i++) {
        if (i == lowest || i == highest || i == gap) {
            kept[count++] = i;
        }
    }
    return count;
}

size_t wdi_thin(const wdi_point *points, size_t count, size_t *kept, size_t capacity)
{
    if (count <= capacity) {
        for (size_t i = 0; i < count; i++) {
            kept[i] = i;
        }
        return count;
    }
    const size_t runs = (capacity - 2) / PICKS;
    const uint64_t inner = count - 2;
    size_t used = 0;
    kept[used++] = 0;
    for (size_t run = 0; run < runs; run++) {
        used += keep_extremes(points, 1 + (size_t)(inner * run / runs),
                              1 + (size_t)(inner * (run + 1) / runs), kept + used);
    }
    kept[used++] = count - 1;
    return used;
}

static wdi_frame fit_frame(const wdi_plot *plot)
{
    wdi_point low = {HUGE_VAL, plot->from_zero ? 0.0 : HUGE_VAL};
    wdi_point high = {-low.x, -low.y};
    for (size_t s = 0; s < plot->series_count; s++) {
        for (size_t i = 0; i < plot->series[s].count; i++) {
            const wdi_point p = plot->series[s].points[i];
            if (isfinite(p.y)) {
                low = (wdi_point){fmin(low.x, p.x), fmin(low.y, p.y)};
                high = (wdi_point){fmax(high.x, p.x), fmax(high.y, p.y)};
            }
        }
    }
    if (low.x > high.x) {
        low = high = (wdi_point){0.0, 0.0};
    }
    high.y = fmax(high.y, low.y + plot->least_y_span);
    return (wdi_frame){wdi_axis_between(low.x, high.x, 7), wdi_axis_around(low.y, high.y, 6),
                       plot->x_label, plot->y_label};
}

static void write_series(wdi_writer *out, const wdi_frame *frame, const wdi_series *series,
                         size_t number)
{
    size_t kept[WDI_PLOT_POINTS];
    const size_t count = wdi_thin(series->points, series->count, kept, WDI_PLOT_POINTS);

    wdi_series_tag(out, "path", "line", number);
    wdi_write(out, " d='");
    wdi_polyline line = {.out = out, .tolerance = 1.0};
    for (size_t i = 0; i < count; i++) {
        const wdi_point p = series->points[kept[i]];
        if (isfinite(p.y)) {
            wdi_polyline_add(&line, WIDTH * wdi_axis_fraction(&frame->x, p.x),
                             HEIGHT * (1.0 - wdi_axis_fraction(&frame->y, p.y)));
        } else {
            wdi_polyline_end(&line);
        }
    }
    wdi_polyline_end(&line);
    wdi_write(out, "'/>\n");
}

void wdi_plot_write(wdi_writer *out, const wdi_plot *plot)
{
    const wdi_frame frame = fit_frame(plot);
    wdi_write(out, "<figure class='plot'>");
    wdi_frame_begin(out, &frame);
    wdi_markup(out,
               "<svg viewBox='0 0 %d %d' preserveAspectRatio='none' role='img' "
               "aria-label='%s against %s'>\n",
               WIDTH, HEIGHT, plot->y_label, plot->x_label);
    for (size_t i = 0; i < plot->series_count; i++) {
        write_series(out, &frame, &plot->series[i], i);
    }
    wdi_write(out, "</svg>");
    if (plot->follows_player) {
        wdi_markup(out, "<div class='cursor' data-from='%.4f' data-to='%.4f'></div>", frame.x.from,
                   frame.x.to);
    }
    wdi_frame_end(out);

    wdi_write(out, "<figcaption class='legend'>");
    for (size_t i = 0; i < plot->series_count; i++) {
        wdi_series_button(out, i, plot->series[i].name);
    }
    wdi_write(out, "</figcaption></figure>\n");
}
