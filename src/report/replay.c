// The report of a replay.
#include "wishdir/report.h"

#include "base/float_mode.h"
#include "base/memory.h"
#include "base/vec.h"
#include "replay/replay.h"
#include "report/def.h"
#include "report/map.h"
#include "report/markup.h"
#include "report/page.h"
#include "report/plot.h"

enum {
    SIMULATED,
    RECORDED,
    SERIES_COUNT
};

enum {
    MAX_LISTED = 100
};

static const char *const series_names[SERIES_COUNT] = {"Simulated", "Recorded"};

/// In units. A larger error, such as a teleport's, would flatten all the others.
static const double largest_plotted_error = 0.1;

typedef struct replay_report {
    wdi_writer *out;
    const wd_report_def *def;
    const wd_world *world;
    const wdi_replay_samples *samples;
    wd_demo_info demo;
    wd_replay_info summary;
    const wd_divergence *listed[MAX_LISTED];
    uint32_t listed_count;
    uint32_t gap_count; ///< Divergences for missing commands, which are too many to list.
} replay_report;

static void choose_divergences(replay_report *report)
{
    const bool gaps_are_usual = report->demo.kind == WD_DEMO_REMOTE;
    for (uint32_t i = 0; i < report->summary.divergence_count; i++) {
        const wd_divergence *divergence = &report->summary.divergences[i];
        if (gaps_are_usual && divergence->cause == WD_CAUSE_MISSING_COMMAND) {
            report->gap_count++;
        } else if (report->listed_count < MAX_LISTED) {
            report->listed[report->listed_count++] = divergence;
        }
    }
}

static void begin_page(const replay_report *report)
{
    const wd_replay_info *summary = &report->summary;
    const wdi_figure figures[] = {
        {.label = "Map", .text = report->demo.map},
        {.label = "Frames", .value = summary->frame_count},
        {.label = "Longest exact run", .value = summary->longest_exact_run, 0, "commands"},
        {.label = "One step, 99%", .value = (double)summary->one_step_p99, 3, "units"},
        {.label = "Divergences", .value = summary->divergence_count},
    };
    wdi_page_begin(report->out, summary->approximate ? "approximate replay" : "replay",
                   report->def->title, figures, WDI_COUNT_OF(figures));
}

// ---- The map -----------------------------------------------------------------------------------

static const wdi_replay_place *place_in(const wdi_replay_sample *sample, size_t series)
{
    return series == SIMULATED ? &sample->simulated : &sample->recorded;
}

static wdi_trail trail_of(const wdi_replay_samples *samples, size_t series, float unit_size,
                          wdi_trail_point *points)
{
    for (uint32_t i = 0; i < samples->count; i++) {
        const wdi_replay_sample *sample = &samples->items[i];
        const wdi_replay_place *place = place_in(sample, series);
        // The simulation misses a teleport, and gets there with the sample after it.
        const bool is_late = series == SIMULATED && i > 0 && sample[-1].follows_a_jump;
        const bool is_idle = series == SIMULATED && !sample->is_simulated;
        points[i] = (wdi_trail_point){
            .time = (double)sample->time,
            .position = wd_goldsrc_to_metres(place->feet, unit_size),
            .speed = place->speed * unit_size,
            .facing = wd_radians(sample->yaw + 90.0f),
            .on_ground = place->on_ground,
            .teleported = sample->follows_a_jump || is_late || is_idle,
        };
    }
    return (wdi_trail){series_names[series], points, samples->count};
}

static wd_status write_map(const replay_report *report, wd_error *error)
{
    const wd_allocator *allocator = &report->def->allocator;
    const size_t count = report->samples->count;
    wdi_trail_point *points = wdi_allocate(allocator, SERIES_COUNT * count, sizeof *points);
    if (points == NULL) {
        return wdi_out_of_memory("the report's paths", error);
    }
    const float unit_size = wd_world_describe(report->world).unit_size;
    wdi_trail trails[SERIES_COUNT];
    for (size_t series = 0; series < SERIES_COUNT; series++) {
        trails[series] = trail_of(report->samples, series, unit_size, points + series * count);
    }
    wdi_pin pins[MAX_LISTED];
    for (uint32_t i = 0; i < report->listed_count; i++) {
        const wd_divergence *divergence = report->listed[i];
        pins[i] = (wdi_pin){wd_goldsrc_to_metres(divergence->origin, unit_size),
                            (double)divergence->time, wd_replay_cause_text(divergence->cause)};
    }
    const wdi_map map = {.world = report->world,
                         .trails = trails,
                         .trail_count = SERIES_COUNT,
                         .units = {"units", 1.0 / (double)unit_size, true},
                         .pins = pins,
                         .pin_count = report->listed_count,
                         .close_up = true};

    wdi_section_begin(report->out, "The simulated path on the recorded one", WDI_SECTION_TALL);
    wdi_write(report->out, "<div class='compared'>");
    const wd_status status = wdi_map_write(report->out, &map, allocator, error);
    wdi_write(report->out, "</div>");
    wdi_section_end(report->out);
    wdi_release(allocator, points);
    return status;
}

// ---- Plots -------------------------------------------------------------------------------------

static void write_speed(const replay_report *report, wdi_point *points)
{
    const size_t count = report->samples->count;
    wdi_series series[SERIES_COUNT];
    for (size_t s = 0; s < SERIES_COUNT; s++, points += count) {
        for (size_t i = 0; i < count; i++) {
            const wdi_replay_sample *sample = &report->samples->items[i];
            const bool is_there = s == RECORDED || sample->is_simulated;
            points[i] = (wdi_point){(double)sample->time,
                                    is_there ? (double)place_in(sample, s)->speed : (double)NAN};
        }
        series[s] = (wdi_series){series_names[s], points, count};
    }
    const wdi_plot plot = {"time (s)", "speed (units/s)", series, SERIES_COUNT, 100.0, true, true};
    wdi_section_begin(report->out, "Horizontal speed", WDI_SECTION_HALF);
    wdi_write(report->out, "<div class='compared'>");
    wdi_plot_write(report->out, &plot);
    wdi_write(report->out, "</div>");
    wdi_section_end(report->out);
}

static void write_error(const replay_report *report, wdi_point *points)
{
    const size_t count = report->samples->count;
    for (size_t i = 0; i < count; i++) {
        const double error = (double)report->samples->items[i].origin_error;
        points[i] = (wdi_point){(double)report->samples->items[i].time,
                                error >= 0.0 ? fmin(error, largest_plotted_error) : (double)NAN};
    }
    const wdi_series series = {series_names[SIMULATED], points, count};
    const double least_span = 2.0 * (double)WD_REPLAY_ORIGIN_TOLERANCE;
    const wdi_plot plot = {"time (s)", "error (units)", &series, 1, least_span, true, true};
    wdi_section_begin(report->out, "Distance from the recorded origin", WDI_SECTION_HALF);
    wdi_plot_write(report->out, &plot);
    wdi_markup(report->out,
               "<p class='note'>The recording is cut to 0.008 on each axis. Errors above %.1f are "
               "drawn at %.1f.</p>\n",
               largest_plotted_error, largest_plotted_error);
    wdi_section_end(report->out);
}

static wd_status write_plots(const replay_report *report, wd_error *error)
{
    const size_t count = SERIES_COUNT * (size_t)report->samples->count;
    wdi_point *points = wdi_allocate(&report->def->allocator, count, sizeof *points);
    if (points == NULL) {
        return wdi_out_of_memory("the report's plots", error);
    }
    write_speed(report, points);
    write_error(report, points);
    wdi_release(&report->def->allocator, points);
    return WD_OK;
}

// ---- Divergences -------------------------------------------------------------------------------

static void write_divergence(wdi_writer *out, uint32_t index, const wd_divergence *divergence)
{
    wdi_write(out, "<tr><td class='text'>");
    wdi_pin_tag(out, (double)divergence->time);
    wdi_markup(out, ">%u</button></td><td class='text'>%s", index + 1,
               wd_replay_cause_text(divergence->cause));
    if (divergence->brush_model != 0) {
        wdi_markup(out, " (*%u)", divergence->brush_model);
    }
    wdi_markup(out, "</td><td>%u", divergence->frame);
    if (divergence->last_frame != divergence->frame) {
        wdi_markup(out, " to %u", divergence->last_frame);
    }
    wdi_markup(out, "</td><td>%.2f</td><td>%.0f, %.0f, %.0f</td>", (double)divergence->time,
               (double)divergence->origin.x, (double)divergence->origin.y,
               (double)divergence->origin.z);
    if (divergence->origin_error > 0.0f || divergence->velocity_error > 0.0f) {
        wdi_markup(out, "<td>%.3f</td><td>%.2f</td></tr>\n", (double)divergence->origin_error,
                   (double)divergence->velocity_error);
    } else {
        wdi_write(out, "<td></td><td></td></tr>\n");
    }
}

static void write_divergences(const replay_report *report)
{
    static const char *const headings[] = {
        "", "Cause", "Frames", "Time (s)", "Origin", "Off by (units)", "Off by (units/s)",
    };
    wdi_writer *out = report->out;
    const uint32_t count = report->summary.divergence_count - report->gap_count;
    wdi_section_begin(out, "Where the replay parts from the recording", WDI_SECTION_WIDE);
    if (report->listed_count > 0) {
        wdi_table_begin(out, headings, WDI_COUNT_OF(headings), 2);
        for (uint32_t i = 0; i < report->listed_count; i++) {
            write_divergence(out, i, report->listed[i]);
        }
        wdi_table_end(out);
    } else {
        wdi_markup(out, "<p>Nowhere%s.</p>\n", report->gap_count > 0 ? " but at its gaps" : "");
    }
    if (report->listed_count < count) {
        wdi_markup(out, "<p class='note'>The first %u of %u are listed.</p>\n",
                   report->listed_count, count);
    }
    if (report->gap_count > 0) {
        wdi_markup(out,
                   "<p class='note'>The demo is from a remote server, and lacks %u commands. It is "
                   "replayed between the gaps, which are not listed.</p>\n",
                   report->demo.missing_commands);
    }
    wdi_section_end(out);
}

static WDI_NOINLINE wd_status write_page(const replay_report *report, wd_error *error)
{
    const wdi_replay_samples *samples = report->samples;
    begin_page(report);
    if (samples->count > 0) {
        WDI_TRY(write_map(report, error));
        WDI_TRY(write_plots(report, error));
        wdi_player_write(report->out, (double)samples->items[0].time,
                         (double)samples->items[samples->count - 1].time);
    }
    write_divergences(report);
    wdi_page_end(report->out);
    return wdi_writer_finish(report->out, error);
}

wd_status wd_report_write_replay(const wd_report_def *def, const wd_replay *replay,
                                 const wd_world *world, wd_sink sink, wd_error *error)
{
    WDI_TRY(wdi_report_check(def, sink, error));
    WDI_TRY(wdi_check_given(replay, "replay", error));
    WDI_TRY(wdi_check_given(world, "world", error));
    if (replay->samples.capacity == 0) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "the replay kept no samples; set its sample_capacity to WD_REPORT_FRAMES");
    }
    wdi_writer out;
    wdi_writer_start(&out, sink);
    replay_report report = {.out = &out,
                            .def = def,
                            .world = world,
                            .samples = &replay->samples,
                            .demo = wd_demo_describe(replay->demo),
                            .summary = wd_replay_describe(replay)};
    choose_divergences(&report);

    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = write_page(&report, error);
    wdi_float_mode_leave(host);
    return status;
}
