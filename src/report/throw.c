// The report of a throw.
#include "report/throw.h"

#include "base/float_mode.h"
#include "base/memory.h"
#include "base/vec.h"
#include "report/def.h"
#include "report/map.h"
#include "report/markup.h"
#include "report/page.h"
#include "report/plot.h"
#include "report/view.h"

enum {
    ARC_POINTS = 201
};

/// What the page is drawn from, besides the report.
typedef struct samples {
    wdi_trail_point points[WD_MAX_ARCS][ARC_POINTS];
    float speeds[WD_MAX_ARCS][ARC_POINTS];
    wdi_point plotted[WD_MAX_ARCS][ARC_POINTS];
} samples;

/// Flies an arc as far as it gets.
static wd_status trace_arc(wdi_throw_report *report, samples *taken, size_t number, wd_error *error)
{
    const wd_arc *arc = &report->arcs.arcs[number];
    const wd_throw_query *query = report->view->query;
    wd_throw_def def = *report->view->def;
    def.fuse = 0.0f;
    def.impact = WD_IMPACT_DETONATE;
    wd_throw_state state = {.position = query->from, .velocity = arc->velocity};
    const float interval = arc->time / (ARC_POINTS - 1);
    const int steps = (int)ceilf(interval);
    size_t count = 0;
    for (bool flying = true; flying && count < ARC_POINTS; count++) {
        taken->points[number][count] =
            (wdi_trail_point){.time = state.time,
                              .position = state.position,
                              .speed = wdi_length(wdi_horizontal(state.velocity)),
                              .facing = wd_atan2(state.velocity.x, state.velocity.z)};
        taken->speeds[number][count] = wdi_length(state.velocity);
        flying = state.phase == WD_THROW_MOVING;
        for (int i = 0; i < steps; i++) {
            WDI_TRY(
                wd_throw_step(&def, &state, query->collider, interval / (float)steps, NULL, error));
        }
    }
    const char *name = report->view->arcs->count > 0 ? arc->name : "gentlest";
    report->trails[number] = (wdi_trail){name, taken->points[number], count};
    return WD_OK;
}

static void begin_page(const wdi_throw_report *report, const char *title)
{
    const wd_throw_view *view = report->view;
    const wd_vec3 offset = wdi_sub(view->query->to, view->query->from);
    const char *reached = view->arcs->first_clear < view->arcs->count ? "within reach" : "blocked";
    const wd_vec3 first = view->arcs->arcs[0].velocity;
    const float speed = view->arcs->count > 0 ? wdi_length(first) : view->query->speed;
    const wdi_figure figures[] = {
        {.label = "Target", .text = view->arcs->count > 0 ? reached : "out of reach"},
        {.label = "Away", .value = (double)wdi_length(wdi_horizontal(offset)), 1, "m"},
        {.label = "Above", .value = (double)offset.y, 1, "m"},
        {.label = "Speed", .value = (double)speed, 1, "m/s"},
        {.label = "Gravity", .value = (double)view->def->gravity, 2, "m/s\xC2\xB2"},
        {.label = "Wind", .value = (double)wdi_length(view->def->wind), 1, "m/s"},
    };
    wdi_page_begin(report->out, "throw", title, figures, WDI_COUNT_OF(figures));
}

static void write_side(const wdi_throw_report *report)
{
    wdi_section_begin(report->out, "From the side", WDI_SECTION_TALL);
    wdi_throw_write_side(report);
    if (report->view->arcs->count == 0) {
        wdi_markup(report->out, "<p class='note'>%s</p>\n",
                   report->arcs.count > 0 ? "The target is out of reach. This is the gentlest "
                                            "throw that would reach it."
                                          : "No throw reaches the target.");
    }
    if (report->view->world != NULL) {
        wdi_write(report->out, "<p class='note'>The level is cut along the line to the target. An "
                               "arc that bends off that line may meet something else.</p>\n");
    }
    wdi_section_end(report->out);
}

/// Speed against time, or else the drift to the side against the way along.
static void write_plot(const wdi_throw_report *report, samples *taken, bool of_speed)
{
    const wd_throw_query *query = report->view->query;
    const float yaw = wd_atan2(query->to.x - query->from.x, query->to.z - query->from.z);
    const wd_vec3 along = {wd_sin(yaw), 0.0f, wd_cos(yaw)};
    const wd_vec3 left = {along.z, 0.0f, -along.x};
    wdi_series series[WD_MAX_ARCS];
    for (size_t arc = 0; arc < report->arcs.count; arc++) {
        const wdi_trail *trail = &report->trails[arc];
        for (size_t i = 0; i < trail->count; i++) {
            const wd_vec3 flown = wdi_sub(trail->points[i].position, query->from);
            taken->plotted[arc][i] =
                of_speed ? (wdi_point){trail->points[i].time, (double)taken->speeds[arc][i]}
                         : (wdi_point){(double)wdi_dot(flown, along), (double)wdi_dot(flown, left)};
        }
        series[arc] = (wdi_series){trail->name, taken->plotted[arc], trail->count};
    }
    const wdi_plot plot = {.x_label = of_speed ? "time (s)" : "towards the target (m)",
                           .y_label = of_speed ? "speed (m/s)" : "to the left (m)",
                           .series = series,
                           .series_count = report->arcs.count,
                           .least_y_span = 1.0,
                           .from_zero = true,
                           .follows_player = of_speed && report->view->world != NULL};
    wdi_section_begin(report->out, of_speed ? "Speed" : "From above", WDI_SECTION_HALF);
    wdi_plot_write(report->out, &plot);
    wdi_section_end(report->out);
}

static wd_status write_map(const wdi_throw_report *report, wd_error *error)
{
    const wdi_map map = {.world = report->view->world,
                         .trails = report->trails,
                         .trail_count = report->arcs.count,
                         .units = {"m", 1.0, false},
                         .close_up = true};
    wdi_section_begin(report->out, "From above", WDI_SECTION_HALF);
    const wd_status status = wdi_map_write(report->out, &map, report->allocator, error);
    wdi_section_end(report->out);
    return status;
}

static void write_arc_row(const wdi_throw_report *report, size_t number)
{
    const wd_arc *arc = &report->arcs.arcs[number];
    const wdi_trail *trail = &report->trails[number];
    const wd_vec3 v = arc->velocity;
    wdi_write(report->out, "<tr><td class='text'>");
    wdi_series_button(report->out, number, trail->name);
    wdi_markup(report->out,
               "</td><td class='text'>%s</td><td>%.2f</td><td>%.2f</td><td>%.2f</td><td>%.3f</td>"
               "<td>%.2f</td><td>%.3f, %.3f, %.3f</td><td>%.2f, %.2f, %.2f</td></tr>\n",
               arc->clear ? "clear" : "blocked", (double)wdi_length(v),
               (double)wd_degrees(wd_atan2(v.y, wdi_length(wdi_horizontal(v)))),
               (double)wd_degrees(wd_atan2(v.x, v.z)), (double)arc->time,
               (double)wdi_trails_bounds(trail, 1).max.y, (double)v.x, (double)v.y, (double)v.z,
               (double)arc->end.x, (double)arc->end.y, (double)arc->end.z);
}

static void write_table(const wdi_throw_report *report)
{
    static const char *const headings[] = {
        "Arc",      "Way",           "Speed (m/s)",    "Elevation (\xC2\xB0)", "Yaw (\xC2\xB0)",
        "Time (s)", "Highest y (m)", "Velocity (m/s)", "Ends at (m)",
    };
    wdi_section_begin(report->out, "Arcs", WDI_SECTION_WIDE);
    wdi_table_begin(report->out, headings, WDI_COUNT_OF(headings), 2);
    for (size_t i = 0; i < report->arcs.count; i++) {
        write_arc_row(report, i);
    }
    wdi_table_end(report->out);
    wdi_section_end(report->out);
}

static wd_status write_details(const wdi_throw_report *report, samples *taken, wd_error *error)
{
    if (report->view->world != NULL) {
        WDI_TRY(write_map(report, error));
    } else {
        write_plot(report, taken, false);
    }
    write_plot(report, taken, true);
    if (report->view->world != NULL) {
        double end = 0.0;
        for (size_t i = 0; i < report->arcs.count; i++) {
            end = fmax(end, report->trails[i].points[report->trails[i].count - 1].time);
        }
        wdi_player_write(report->out, 0.0, end);
    }
    write_table(report);
    return WD_OK;
}

static WDI_NOINLINE wd_status write_page(wdi_throw_report *report, const char *title,
                                         samples *taken, wd_error *error)
{
    const wd_throw_view *view = report->view;
    if (view->arcs->count == 0) {
        WDI_TRY(wd_throw_solve_gentlest(view->def, view->query, &report->arcs, error));
    }
    for (size_t i = 0; i < report->arcs.count; i++) {
        WDI_TRY(trace_arc(report, taken, i, error));
    }
    begin_page(report, title);
    write_side(report);
    if (report->arcs.count > 0) {
        WDI_TRY(write_details(report, taken, error));
    }
    wdi_page_end(report->out);
    return wdi_writer_finish(report->out, error);
}

static wd_status check_view(const wd_throw_view *view, wd_error *error)
{
    WDI_TRY(wdi_check_given(view, "view", error));
    WDI_TRY(wd_throw_check(view->def, error));
    WDI_TRY(wdi_check_given(view->query, "query", error));
    WDI_TRY(wdi_check_vec3(view->query->to, WD_MAX_THROW_DISTANCE, "to", error));
    WDI_TRY(wdi_check_given(view->arcs, "arcs", error));
    WDI_TRY(wdi_check_range((float)view->arcs->count, 0, WD_MAX_ARCS, "arcs.count", error));
    for (uint32_t i = 0; i < view->arcs->count; i++) {
        const wd_arc *arc = &view->arcs->arcs[i];
        WDI_TRY(wdi_check_given(arc->name, "an arc's name", error));
        WDI_TRY(wdi_check_range(arc->time, FLT_MIN, WD_MAX_THROW_TIME, "an arc's time", error));
    }
    return WD_OK;
}

wd_status wd_report_write_throw(const wd_report_def *def, const wd_throw_view *view, wd_sink sink,
                                wd_error *error)
{
    WDI_TRY(wdi_report_check(def, sink, error));
    WDI_TRY(check_view(view, error));
    samples *taken = wdi_allocate(&def->allocator, 1, sizeof *taken);
    if (taken == NULL) {
        return wdi_out_of_memory("the report's arcs", error);
    }
    wdi_writer out;
    wdi_writer_start(&out, sink);
    wdi_throw_report report = {
        .out = &out, .allocator = &def->allocator, .view = view, .arcs = *view->arcs};

    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = write_page(&report, def->title, taken, error);
    wdi_float_mode_leave(host);
    wdi_release(&def->allocator, taken);
    return status;
}
