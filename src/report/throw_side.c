// The arcs of a throw from the side, to scale, in a section through the level.
#include "report/throw.h"

#include "base/vec.h"
#include "report/axis.h"
#include "report/markup.h"
#include "report/page.h"
#include "report/polyline.h"

enum {
    UNITS = 4000,     ///< Of the drawing's own coordinates, along each side.
    SCAN_LINES = 400, ///< In each direction: about one to a pixel.
    MOST_LAYERS = 12, ///< Surfaces that are drawn along one of them.
};

static const double margin = 0.08;       // Of the longer side.
static const double least_aspect = 0.45; // The shorter side to the longer.

typedef struct side {
    const wdi_throw_report *report;
    wd_vec3 origin; ///< Under the thrower, at y = 0.
    wd_vec3 along;  ///< Level and unit, towards the target.
    wdi_frame frame;
} side;

static wdi_point project(const side *s, wd_vec3 position)
{
    return (wdi_point){(double)wdi_dot(wdi_sub(position, s->origin), s->along), (double)position.y};
}

static wdi_point place(const side *s, wd_vec3 position)
{
    const wdi_point p = project(s, position);
    return (wdi_point){UNITS * wdi_axis_fraction(&s->frame.x, p.x),
                       UNITS * (1.0 - wdi_axis_fraction(&s->frame.y, p.y))};
}

static wdi_axis axis_round(double low, double high, double longer)
{
    const double half = 0.5 * fmax(high - low, least_aspect * longer) + margin * longer;
    return wdi_axis_between(0.5 * (low + high) - half, 0.5 * (low + high) + half, 7);
}

static side side_of(const wdi_throw_report *report)
{
    const wd_throw_query *query = report->view->query;
    const wd_vec3 along = wdi_normalize(wdi_horizontal(wdi_sub(query->to, query->from)));
    side s = {.report = report,
              .origin = wdi_horizontal(query->from),
              .along = wdi_largest(along) > 0.0f ? along : wdi_vec3(1.0f, 0.0f, 0.0f)};
    const wdi_point target = project(&s, query->to);
    wdi_point low = {0.0, fmin(target.y, (double)query->from.y)};
    wdi_point high = {target.x, fmax(target.y, (double)query->from.y)};
    for (const wdi_trail *trail = report->trails; trail < report->trails + report->arcs.count;
         trail++) {
        for (size_t i = 0; i < trail->count; i++) {
            const wdi_point p = project(&s, trail->points[i].position);
            low = (wdi_point){fmin(low.x, p.x), fmin(low.y, p.y)};
            high = (wdi_point){fmax(high.x, p.x), fmax(high.y, p.y)};
        }
    }
    const double longer = fmax(fmax(high.x - low.x, high.y - low.y), 1.0);
    s.frame = (wdi_frame){axis_round(low.x, high.x, longer), axis_round(low.y, high.y, longer),
                          "towards the target (m)", "y (m)"};
    return s;
}

static wd_vec3 point_at(const side *s, double across, double up)
{
    const wdi_frame *frame = &s->frame;
    wd_vec3 point = wdi_add_scaled(s->origin, s->along,
                                   (float)(frame->x.from + across * (frame->x.to - frame->x.from)));
    point.y = (float)(frame->y.from + up * (frame->y.to - frame->y.from));
    return point;
}

static void write_dot(const side *s, wd_vec3 position)
{
    const wdi_point p = place(s, position);
    wdi_markup(s->report->out, "M%.0f %.0fh0", p.x, p.y);
}

/// Rays see the instances too, and cost the same in a level of any size.
static void write_scan_line(const side *s, wd_vec3 from, wd_vec3 to)
{
    const wd_throw_view *view = s->report->view;
    const wd_vec3 stride = wdi_scale(wdi_sub(to, from), 0.5f / SCAN_LINES);
    wd_cast ray = {.origin = from, .filter = view->def->filter};
    for (int layer = 0; layer < MOST_LAYERS; layer++) {
        wd_hit hit;
        ray.motion = wdi_sub(to, ray.origin);
        if (wdi_dot(ray.motion, stride) <= 0.0f ||
            wd_world_cast(view->world, &ray, &hit, NULL) != WD_OK || !hit.found) {
            break;
        }
        write_dot(s, hit.point);
        ray.origin = wdi_add(hit.point, stride);
    }
}

static void write_section(const side *s)
{
    wdi_write(s->report->out, "<path class='cut' d='");
    for (int i = 0; i < SCAN_LINES; i++) {
        const double at = (i + 0.5) / SCAN_LINES;
        write_scan_line(s, point_at(s, at, 1.0), point_at(s, at, 0.0));
        write_scan_line(s, point_at(s, 0.0, at), point_at(s, 1.0, at));
    }
    wdi_write(s->report->out, "'/>\n");
}

static void write_arc(const side *s, size_t number)
{
    wdi_writer *out = s->report->out;
    const wdi_trail *trail = &s->report->trails[number];
    wdi_series_tag(out, "path", "arc", number);
    wdi_write(out, " d='");
    wdi_polyline line = {.out = out, .tolerance = 0.7};
    for (size_t i = 0; i < trail->count; i++) {
        const wdi_point p = place(s, trail->points[i].position);
        wdi_polyline_add(&line, p.x, p.y);
    }
    wdi_polyline_end(&line);
    wdi_write(out, "'/>\n");
    wdi_series_tag(out, "path", "spot", number);
    wdi_write(out, " d='");
    write_dot(s, trail->points[trail->count - 1].position);
    wdi_write(out, "'/>\n");
}

static void write_label(const side *s, wd_vec3 position, const char *text)
{
    const wdi_point p = place(s, position);
    wdi_markup(s->report->out, "<span class='place' style='left:%.2f%%;top:%.2f%%'>%s</span>",
               100.0 * p.x / UNITS, 100.0 * p.y / UNITS, text);
}

void wdi_throw_write_side(const wdi_throw_report *report)
{
    wdi_writer *out = report->out;
    const side s = side_of(report);
    wdi_markup(out, "<figure class='side' style='--aspect:%.5f'>",
               (s.frame.x.to - s.frame.x.from) / (s.frame.y.to - s.frame.y.from));
    wdi_frame_begin(out, &s.frame);
    wdi_markup(out,
               "<svg viewBox='0 0 %d %d' preserveAspectRatio='none' role='img' "
               "aria-label='The arcs from the side'>\n",
               UNITS, UNITS);
    if (report->view->world != NULL) {
        write_section(&s);
    }
    for (size_t i = 0; i < report->arcs.count; i++) {
        write_arc(&s, i);
    }
    wdi_write(out, "</svg>");
    write_label(&s, report->view->query->from, "thrower");
    write_label(&s, report->view->query->to, "target");
    wdi_frame_end(out);
    wdi_write(out, "<figcaption class='legend'>");
    for (size_t i = 0; i < report->arcs.count; i++) {
        wdi_series_button(out, i, report->trails[i].name);
    }
    wdi_write(out, "</figcaption></figure>\n");
}
