// The trails on a map: lines, markers, and the data for the script.
#include "report/drawing.h"

#include "base/vec.h"
#include "report/markup.h"
#include "report/page.h"

static const double smoothing = 3.0; // Of the drawing's units: less than half a pixel.
// Metres. A floor this near to the feet is the one stood on, on stairs and slopes too.
static const float floor_reach = 0.6f;

/// Writes the points that the storey of `mask` shows or, if `covered`, those that it does not.
static void write_line(const wdi_drawing *drawing, size_t series, const uint8_t *seen_in,
                       uint8_t mask, bool covered)
{
    const wdi_trail *trail = &drawing->map->trails[series];
    wdi_series_tag(drawing->out, "path", covered ? "covered" : "line", series);
    wdi_write(drawing->out, " d='");
    wdi_polyline line = {.out = drawing->out, .tolerance = smoothing};
    for (size_t i = 0; i < trail->count; i++) {
        const bool wanted = ((seen_in[i] & mask) == 0) == covered;
        if (!wanted || trail->points[i].teleported) {
            wdi_polyline_end(&line);
        }
        if (wanted) {
            const wdi_point place = wdi_view_place(&drawing->view, trail->points[i].position);
            wdi_polyline_add(&line, place.x, place.y);
        }
    }
    wdi_polyline_end(&line);
    wdi_write(drawing->out, "'/>\n");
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
        write_line(drawing, i, seen_in, mask, true);
        write_line(drawing, i, seen_in, mask, false);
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
    const wdi_point size = wdi_view_extent(&drawing->view);
    wdi_markup(out, "<svg viewBox='0 0 %.1f %.1f' class='overlay' aria-hidden='true'>", size.x,
               size.y);
    for (size_t series = 0; series < drawing->map->trail_count; series++) {
        wdi_series_tag(out, "path", "tail", series);
        wdi_write(out, "/>");
    }
    wdi_write(out, "</svg>\n");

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
