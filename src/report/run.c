// The report of a run.
#include "wishdir/report.h"

#include "base/float_mode.h"
#include "base/memory.h"
#include "base/vec.h"
#include "report/def.h"
#include "report/jump.h"
#include "report/map.h"
#include "report/markup.h"
#include "report/page.h"
#include "report/plot.h"
#include "report/run_combat.h"
#include "report/run_scenery.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    MAX_DRAWN = WDI_SERIES_COLOURS,
    MAX_LISTED = 100,
    MAX_TRAIL_POINTS = 4 * WD_REPORT_FRAMES, ///< In all trails. Each takes 45 bytes of the page.
};

typedef struct run_report {
    wdi_writer *out;
    const wd_report_def *def;
    const wd_scene *scene;
    const wd_recording *recording;
    wd_recording_info recorded;
    uint32_t drawn;      ///< The actors on the map and in the plots.
    wdi_map_units units; ///< What the page is in.
} run_report;

static wdi_map_units units_of(const wd_scene *scene)
{
    const wd_scene_info info = wd_scene_describe(scene);
    if (info.units == WD_UNITS_GOLDSRC) {
        return (wdi_map_units){"units", 1.0 / (double)wd_world_describe(info.world).unit_size,
                               true};
    }
    return (wdi_map_units){"m", 1.0, false};
}

typedef struct label {
    char text[64];
} label;

/// As in "speed (m/s)".
static label label_of(const run_report *report, const char *name, bool per_second)
{
    label made;
    (void)snprintf(made.text, sizeof made.text, "%s (%s%s)", name, report->units.name,
                   per_second ? "/s" : "");
    return made;
}

static const wd_actor_sample *sample_of(const run_report *report, uint32_t frame, uint32_t actor)
{
    return &wd_recording_frame(report->recording, frame).samples[actor];
}

static double time_of(const run_report *report, uint32_t frame)
{
    return (double)wd_recording_frame(report->recording, frame).tick * (double)report->recorded.dt;
}

static float speed_of(const wd_actor_sample *sample)
{
    return wdi_length(wdi_horizontal(sample->velocity));
}

static float height_of(const wd_actor_sample *sample)
{
    return sample->position.y;
}

static void begin_page(const run_report *report)
{
    const wd_scene_info scene = wd_scene_describe(report->scene);
    char hash[sizeof "0123456789abcdef"];
    (void)snprintf(hash, sizeof hash, "%016" PRIx64, wd_scene_hash(report->scene));
    const wdi_figure figures[] = {
        {.label = "Time", .value = (double)scene.ticks * (double)scene.dt, 1, "s"},
        {.label = "Ticks", .value = (double)scene.ticks},
        {.label = "Actors", .value = scene.actor_count},
        {.label = "Triangles", .value = wd_world_describe(scene.world).triangle_count},
        {.label = "Hash", .text = hash},
    };
    wdi_page_begin(report->out, "run", report->def->title, figures, WDI_COUNT_OF(figures));
}

/// Takes `count` frames, evenly from the first to the last.
static wdi_trail trail_of(const run_report *report, uint32_t actor, wdi_trail_point *points,
                          uint32_t count)
{
    const uint64_t last = report->recorded.frame_count - 1;
    const wd_actor_sample *before = sample_of(report, 0, actor);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t frame = i > 0 ? (uint32_t)(last * i / (count - 1)) : 0;
        const wd_actor_sample *sample = sample_of(report, frame, actor);
        points[i] = (wdi_trail_point){
            .time = time_of(report, frame),
            .position = sample->position,
            .speed = speed_of(sample),
            .facing = sample->facing,
            .on_ground = sample->on_ground,
            .teleported =
                sample->respawns != before->respawns || sample->teleports != before->teleports,
        };
        before = sample;
    }
    return (wdi_trail){wd_scene_actor(report->scene, actor).name, points, count};
}

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static void write_map_notes(const run_report *report, uint32_t trail_points)
{
    if (report->drawn < report->recorded.actor_count) {
        wdi_markup(report->out, "<p class='note'>The first %u of %u actors are drawn.</p>\n",
                   report->drawn, report->recorded.actor_count);
    }
    const uint32_t frames = report->recorded.frame_count;
    if (report->recorded.stride > 1 || trail_points < frames) {
        wdi_markup(report->out,
                   "<p class='note'>The paths have a point every %.2f s, so they may cut corners "
                   "that the actors did not.</p>\n",
                   (time_of(report, frames - 1) - time_of(report, 0)) / (trail_points - 1));
    }
}

static void draw_overlay(wdi_writer *out, const wdi_view *view, const void *context)
{
    const run_report *report = context;
    wdi_scenery_draw(out, view, wd_scene_describe(report->scene).world);
    wdi_platforms_draw(out, view, report->scene, report->recording);
    wdi_combat_draw(out, view, report->scene);
}

static wd_status write_map(const run_report *report, wd_error *error)
{
    const wd_allocator *allocator = &report->def->allocator;
    const uint32_t share = MAX_TRAIL_POINTS / (report->drawn > 0 ? report->drawn : 1);
    const uint32_t count = least(report->recorded.frame_count, least(share, WD_REPORT_FRAMES));
    wdi_trail_point *points =
        wdi_allocate(allocator, (size_t)report->drawn * count, sizeof *points);
    if (points == NULL) {
        return wdi_out_of_memory("the report's paths", error);
    }
    wdi_trail trails[MAX_DRAWN];
    for (uint32_t actor = 0; actor < report->drawn; actor++) {
        trails[actor] = trail_of(report, actor, points + (size_t)actor * count, count);
    }
    const wd_bounds reach = wdi_platforms_reach(report->scene, report->recording);
    const wdi_map map = {.world = wd_scene_describe(report->scene).world,
                         .trails = trails,
                         .trail_count = report->drawn,
                         .units = report->units,
                         .overlay = draw_overlay,
                         .overlay_reach = &reach,
                         .overlay_context = report};

    wdi_section_begin(report->out, "The level from above", WDI_SECTION_TALL);
    const wd_status status = wdi_map_write(report->out, &map, allocator, error);
    wdi_scenery_write_key(report->out, report->scene);
    wdi_combat_write_key(report->out, report->scene);
    write_map_notes(report, count);
    wdi_section_end(report->out);
    wdi_release(allocator, points);
    return status;
}

typedef struct quantity {
    const char *heading;
    label label;
    float (*measure)(const wd_actor_sample *sample);
    bool from_zero;
} quantity;

static wd_status write_plot(const run_report *report, const quantity *plotted, wd_error *error)
{
    const uint32_t frames = report->recorded.frame_count;
    wdi_point *points = wdi_allocate(&report->def->allocator, frames, sizeof *points * MAX_DRAWN);
    if (points == NULL) {
        return wdi_out_of_memory("the report's plots", error);
    }
    wdi_series series[MAX_DRAWN];
    for (uint32_t actor = 0; actor < report->drawn; actor++) {
        wdi_point *own = points + (size_t)actor * frames;
        for (uint32_t frame = 0; frame < frames; frame++) {
            own[frame] = (wdi_point){time_of(report, frame),
                                     (double)plotted->measure(sample_of(report, frame, actor)) *
                                         report->units.per_metre};
        }
        series[actor] = (wdi_series){wd_scene_actor(report->scene, actor).name, own, frames};
    }
    const wdi_plot plot = {
        .x_label = "time (s)",
        .y_label = plotted->label.text,
        .series = series,
        .series_count = report->drawn,
        .least_y_span = report->units.per_metre,
        .from_zero = plotted->from_zero,
        .follows_player = true,
    };
    wdi_section_begin(report->out, plotted->heading, WDI_SECTION_HALF);
    wdi_plot_write(report->out, &plot);
    wdi_section_end(report->out);
    wdi_release(&report->def->allocator, points);
    return WD_OK;
}

static void write_actor_row(const run_report *report, uint32_t actor)
{
    const wd_actor_info info = wd_scene_actor(report->scene, actor);
    float top_speed = 0.0f;
    uint32_t grounded = 0;
    for (uint32_t frame = 0; frame < report->recorded.frame_count; frame++) {
        top_speed = wdi_max(top_speed, speed_of(sample_of(report, frame, actor)));
        grounded += sample_of(report, frame, actor)->on_ground;
    }
    // In the game's units a position is the centre of the hull, as everywhere else.
    const wd_vec3 last = report->units.z_up
                             ? wd_scene_actor_state(report->scene, actor)->strafe.origin
                             : info.position;
    const double per_metre = report->units.per_metre;
    wdi_write(report->out, "<tr><td class='text'>");
    if (actor < report->drawn) {
        wdi_series_button(report->out, actor, info.name);
    } else {
        wdi_markup(report->out, "%s", info.name);
    }
    wdi_markup(report->out,
               "</td><td class='text'>%s</td><td>%.1f</td><td>%.2f</td><td>%.0f%%</td><td>%u</td>"
               "<td>%.2f, %.2f, %.2f</td></tr>\n",
               wd_controller_name(info.controller), info.distance * per_metre,
               (double)top_speed * per_metre, 100.0 * grounded / report->recorded.frame_count,
               info.respawns, (double)last.x, (double)last.y, (double)last.z);
}

static void write_actors(const run_report *report)
{
    const label distance = label_of(report, "Distance", false);
    const label speed = label_of(report, "Top horizontal speed", true);
    const label position = label_of(report, "Last position", false);
    const char *const headings[] = {"Name",          "Controller", distance.text, speed.text,
                                    "On the ground", "Respawns",   position.text};
    const uint32_t listed = least(report->recorded.actor_count, MAX_LISTED);
    wdi_section_begin(report->out, "Actors", WDI_SECTION_WIDE);
    wdi_table_begin(report->out, headings, WDI_COUNT_OF(headings), 2);
    for (uint32_t actor = 0; actor < listed; actor++) {
        write_actor_row(report, actor);
    }
    wdi_table_end(report->out);
    for (uint32_t actor = 0; actor < listed; actor++) {
        const wd_actor_info info = wd_scene_actor(report->scene, actor);
        if (info.crushes > 0) {
            wdi_markup(report->out, "<p class='note'>%s was crushed %u time%s.</p>\n", info.name,
                       info.crushes, info.crushes == 1 ? "" : "s");
        }
    }
    if (listed < report->recorded.actor_count) {
        wdi_markup(report->out, "<p class='note'>The first %u of %u actors are listed.</p>\n",
                   listed, report->recorded.actor_count);
    }
    wdi_section_end(report->out);
}

static wd_status write_jump(const run_report *report, wd_error *error)
{
    const wd_report_def *def = report->def;
    if (def->jump == NULL) {
        return WD_OK;
    }
    char heading[WD_MESSAGE_SIZE];
    (void)snprintf(heading, sizeof heading, "A jump by %s",
                   wd_scene_actor(report->scene, def->jumper).name);
    const wd_jump_view view = {.record = def->jump};
    return wdi_jump_write_block(report->out, heading, &view, &def->allocator, error);
}

static WDI_NOINLINE wd_status write_page(const run_report *report, wd_error *error)
{
    const quantity speed = {"Horizontal speed", label_of(report, "speed", true), speed_of, true};
    const quantity height = {"Height of the feet",
                             label_of(report, report->units.z_up ? "z" : "y", false), height_of,
                             false};
    begin_page(report);
    WDI_TRY(write_map(report, error));
    WDI_TRY(write_plot(report, &speed, error));
    WDI_TRY(write_plot(report, &height, error));
    wdi_player_write(report->out, time_of(report, 0),
                     time_of(report, report->recorded.frame_count - 1));
    write_actors(report);
    wdi_platforms_write_table(report->out, report->scene, report->recording, report->units);
    wdi_combat_write_tables(report->out, report->scene);
    WDI_TRY(write_jump(report, error));
    wdi_page_end(report->out);
    return wdi_writer_finish(report->out, error);
}

static wd_status check_arguments(const wd_report_def *def, const wd_scene *scene,
                                 const wd_recording *recording, wd_sink sink, wd_error *error)
{
    WDI_TRY(wdi_report_check(def, sink, error));
    WDI_TRY(wdi_check_given(scene, "scene", error));
    WDI_TRY(wdi_check_given(recording, "recording", error));
    const uint32_t recorded = wd_recording_describe(recording).actor_count;
    const uint32_t actors = wd_scene_describe(scene).actor_count;
    if (def->jump != NULL && def->jumper >= actors) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "jumper is %u, but the scene has %u actors",
                        def->jumper, actors);
    }
    if (wd_recording_describe(recording).platform_count !=
        wd_scene_describe(scene).platform_count) {
        return WDI_FAIL(
            error, WD_ERROR_ARGUMENT,
            "the recording has other platforms than the scene; it must be of this scene");
    }
    if (recorded != actors) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "the recording has %u actors and the scene %u; it must be of this scene",
                        recorded, actors);
    }
    return WD_OK;
}

wd_status wd_report_write_run(const wd_report_def *def, const wd_scene *scene,
                              const wd_recording *recording, wd_sink sink, wd_error *error)
{
    WDI_TRY(check_arguments(def, scene, recording, sink, error));
    wdi_writer out;
    wdi_writer_start(&out, sink);
    const wd_recording_info recorded = wd_recording_describe(recording);
    const run_report report = {&out,           def,      scene,
                               recording,      recorded, least(recorded.actor_count, MAX_DRAWN),
                               units_of(scene)};

    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = write_page(&report, error);
    wdi_float_mode_leave(host);
    return status;
}
