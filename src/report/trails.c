// The trails on a map: lines, markers, and the data for the script.
#include "report/drawing.h"

#include "base/vec.h"
#include "report/markup.h"
#include "report/page.h"

static const double smoothing = 3.0; // Of the drawing's units: less than half a pixel.
// Metres. A floor this near to the feet is the one stood on, on stairs and slopes too.
static const float floor_reach = 0.6f;

/// Writes the points that are seen in the storey of `mask`, or all of them if it is 0.
static void write_line(const wdi_drawing *drawing, size_t series, const char *classes,
                       const uint8_t *seen_in, uint8_t mask)
{
    const wdi_trail *trail = &drawing->map->trails[series];
    wdi_series_tag(drawing->out, "path", classes, series);
    wdi_write(drawing->out, " d='");
    wdi_polyline line = {.out = drawing->out, .tolerance = smoothing};
    for (size_t i = 0; i < trail->count; i++) {
        const bool seen = mask == 0 || (seen_in[i] & mask) != 0;
        if (!seen || trail->points[i].teleported) {
            wdi_polyline_end(&line);
        }
        if (seen) {
            const wdi_point place = wdi_view_place(&drawing->view, trail->points[i].position);
            wdi_polyline_add(&line, place.x, place.y);
        }
    }
    wdi_polyline_end(&line);
    wdi_write(drawing->out, "'/>\n");
}

void wdi_trails_write_whole(const wdi_drawing *drawing)
{
    for (size_t i = 0; i < drawing->map->trail_count; i++) {
        write_line(drawing, i, "covered", NULL, 0);
    }
}

/// A point is hidden under a floor that is drawn, or on one that was cut away.
static void note_what_shows(const wdi_plan *plan, float cut, const wdi_trail *trail,
                            uint8_t *seen_in, uint8_t mask)
{
    float footing = FLT_MAX; // A jump belongs to the storey that it started from.
    for (size_t i = 0; i < trail->count; i++) {
        const wdi_trail_point *point = &trail->points[i];
        const float feet = point->position.y;
        footing = point->on_ground || point->teleported ? feet : wdi_min(footing, feet);
        const float drawn = wdi_plan_height_at(plan, point->position);
        const float reach = floor_reach + (float)plan->cell;
        if (drawn <= feet + reach && (footing <= cut || drawn >= footing - reach)) {
            seen_in[i] |= mask;
        }
    }
}

void wdi_trails_write_storey(wdi_drawing *drawing, size_t storey)
{
    const uint8_t mask = (uint8_t)(1U << storey);
    uint8_t *seen_in = drawing->seen_in;
    for (size_t i = 0; i < drawing->map->trail_count; i++) {
        const wdi_trail *trail = &drawing->map->trails[i];
        note_what_shows(&drawing->plan, drawing->storeys.cuts[storey], trail, seen_in, mask);
        write_line(drawing, i, "line", seen_in, mask);
        seen_in += trail->count;
    }
}

/// The order is that of `Point` in the script.
static void write_point(const wdi_drawing *drawing, const wdi_trail_point *point, uint8_t seen_in)
{
    const wdi_point place = wdi_view_place(&drawing->view, point->position);
    const double per_metre = drawing->map->units.per_metre;
    wdi_markup(drawing->out, "[%.4f,%.0f,%.0f,%.2f,%.2f,%.0f,%d,%d,%d]", point->time, place.x,
               place.y, (double)point->position.y * per_metre, (double)point->speed * per_metre,
               (double)wd_degrees(point->facing), point->on_ground, point->teleported, seen_in);
}

void wdi_trails_write_markers(const wdi_drawing *drawing)
{
    wdi_writer *out = drawing->out;
    const uint8_t *seen_in = drawing->seen_in;
    for (size_t series = 0; series < drawing->map->trail_count; series++) {
        const wdi_trail *trail = &drawing->map->trails[series];
        wdi_series_tag(out, "div", "marker", series);
        wdi_markup(out, " title='%s' hidden='' data-points='[", trail->name);
        for (size_t i = 0; i < trail->count; i++) {
            wdi_write(out, i > 0 ? "," : "");
            write_point(drawing, &trail->points[i], *seen_in++);
        }
        wdi_write(out, "]'></div>\n");
    }
}
