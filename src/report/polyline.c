#include "report/polyline.h"

#include "report/markup.h"

#include <math.h>

// Far outside any drawing, and the difference of two still fits an int.
static const double farthest = 1e8;

static double squared_distance_to_segment(wdi_point p, wdi_point a, wdi_point b)
{
    const wdi_point along = {b.x - a.x, b.y - a.y};
    const wdi_point offset = {p.x - a.x, p.y - a.y};
    const double length_squared = along.x * along.x + along.y * along.y;
    const double reach = offset.x * along.x + offset.y * along.y;
    double t = 0.0;
    if (reach > 0.0) {
        t = reach < length_squared ? reach / length_squared : 1.0;
    }
    const wdi_point away = {offset.x - t * along.x, offset.y - t * along.y};
    return away.x * away.x + away.y * away.y;
}

/// Writes the points after `first`, up to `last`. The depth is less than the batch.
static void write_span(const wdi_polyline *line, size_t first, size_t last)
{
    const wdi_point a = line->points[first];
    const wdi_point b = line->points[last];
    size_t worst = first;
    double worst_squared = line->tolerance * line->tolerance;
    for (size_t i = first + 1; i < last; i++) {
        const double squared = squared_distance_to_segment(line->points[i], a, b);
        if (squared > worst_squared) {
            worst = i;
            worst_squared = squared;
        }
    }
    if (worst == first) {
        wdi_markup(line->out, " %d %d", (int)(b.x - a.x), (int)(b.y - a.y));
        return;
    }
    write_span(line, first, worst);
    write_span(line, worst, last);
}

static void write_batch(const wdi_polyline *line)
{
    if (!line->continues) {
        wdi_markup(line->out, "M%d %dl", (int)line->points[0].x, (int)line->points[0].y);
    }
    write_span(line, 0, line->count - 1);
}

static double whole(double value)
{
    return floor(fmin(fmax(value, -farthest), farthest) + 0.5);
}

void wdi_polyline_add(wdi_polyline *line, double x, double y)
{
    if (line->count == WDI_POLYLINE_BATCH) {
        write_batch(line);
        line->points[0] = line->points[line->count - 1];
        line->count = 1;
        line->continues = true;
    }
    line->points[line->count++] = (wdi_point){whole(x), whole(y)};
}

void wdi_polyline_end(wdi_polyline *line)
{
    if (line->count > 0) {
        write_batch(line);
    }
    line->count = 0;
    line->continues = false;
}
