#include "report/jump.h"

#include "base/float_mode.h"
#include "base/memory.h"
#include "report/def.h"
#include "report/jump_sections.h"
#include "report/markup.h"
#include "report/page.h"
#include "wishdir/jump_plan.h"

static const unsigned char script[] = {
#include "embedded/jump.js.inc"
};

enum {
    MOST_FIGURES = 8
};

/// All that is worked out before anything is written.
typedef struct study {
    wdi_course course, rival_course;
    wd_coaching coaching;
    wdi_rival rival;
    wd_jump_plan plan;
    wd_jump_tracker tracker;
} study;

// ---- The study ---------------------------------------------------------------------------------

static void set_rival(study *s, const wd_jump_record *record, const char *name, const char *note)
{
    wdi_course_lay_out(&s->rival_course, record);
    s->rival = (wdi_rival){&s->rival_course, name, note};
}

/// Fails only for want of memory: a jump that the planner cannot match is shown alone.
static wd_status plan_rival(study *s, const wd_allocator *allocator, wd_error *error)
{
    const wd_jump_record *record = s->course.record;
    s->rival = (wdi_rival){.note = "There is no best possible jump like this one to compare."};
    if (record->jump.type == WD_JUMP_LADDER) {
        return WD_OK;
    }
    void *scratch = wdi_allocate(allocator, 1, wd_jump_plan_scratch_size());
    if (scratch == NULL) {
        return wdi_out_of_memory("the best possible jump", error);
    }
    wd_jump_plan_def def = wd_jump_plan_default(record->settings.game);
    def.settings = record->settings;
    def.strafes = record->jump.strafes > 0 ? record->jump.strafes : 1;
    def.prestrafe = record->jump.prestrafe;
    def.msec = s->course.msec;
    const wd_jump_record *best = NULL;
    if (wd_jump_plan_make(&def, scratch, &s->plan, NULL) == WD_OK &&
        wd_jump_plan_play(&def, &s->plan, &s->tracker, &best, NULL) == WD_OK) {
        set_rival(s, best, "best possible",
                  "The best possible jump has the same number of strafes, prestrafe and settings, "
                  "no limit on the mouse, and no stamina left from an earlier jump.");
    }
    wdi_release(allocator, scratch);
    return WD_OK;
}

static wd_status fill_study(study *s, const wd_jump_view *view, const wd_allocator *allocator,
                            wd_error *error)
{
    WDI_TRY(wd_coach_jump(view->record, &s->coaching, error));
    wdi_course_lay_out(&s->course, view->record);
    if (view->rival == NULL) {
        return plan_rival(s, allocator, error);
    }
    set_rival(s, view->rival, view->rival_name != NULL ? view->rival_name : "second jump",
              "The two jumps are matched by the time since the take-off.");
    return WD_OK;
}

// ---- Writing -----------------------------------------------------------------------------------

static size_t list_figures(const study *s, wdi_figure figures[MOST_FIGURES])
{
    const wd_jump *jump = &s->course.record->jump;
    size_t count = 0;
    figures[count++] = (wdi_figure){jump->approximate ? "Distance, about" : "Distance",
                                    (double)jump->distance, 3, "units", NULL};
    figures[count++] = (wdi_figure){"Prestrafe", (double)jump->prestrafe, 2, "units/s", NULL};
    figures[count++] = (wdi_figure){"Top speed", (double)jump->maxspeed, 2, "units/s", NULL};
    figures[count++] = (wdi_figure){"Strafes", jump->strafes, 0, NULL, NULL};
    figures[count++] = (wdi_figure){"Sync", jump->sync, 0, "%", NULL};
    if (jump->ducks > 0) {
        figures[count++] = (wdi_figure){"Ducks", jump->ducks, 0, NULL, NULL};
    }
    if (jump->block > 0) {
        figures[count++] = (wdi_figure){"Block", jump->block, 0, NULL, NULL};
        figures[count++] = (wdi_figure){"Edge", (double)jump->edge, 2, NULL, NULL};
    }
    return count;
}

static void write_controls(wdi_writer *out, const wdi_course *course)
{
    wdi_markup(out,
               "<div class='controls' hidden=''><button class='play'>Play</button>"
               "<input type='range' aria-label='Frame' min='0' max='%u'/><span class='count'>"
               "</span><select aria-label='Slow motion'><option value='0.03125'>1/32</option>"
               "<option value='0.125' selected=''>1/8</option><option value='0.5'>1/2</option>"
               "<option value='1'>1&#215;</option></select></div>\n",
               course->count - 1);
}

static void write_sections(wdi_writer *out, const study *s)
{
    wdi_write(out, "<div class='jump'>\n");
    wdi_section_begin(out, "The jump from above", WDI_SECTION_WIDE);
    wdi_jump_write_stage(out, &s->course, &s->rival);
    wdi_jump_write_strip(out, &s->course, &s->coaching);
    if (s->course.record->cut_short) {
        wdi_markup(out, "<p class='note'>The first %d frames of the flight are shown.</p>\n",
                   WD_MAX_JUMP_FLIGHT);
    }
    wdi_section_end(out);
    wdi_jump_write_advice(out, &s->course, &s->coaching);
    wdi_jump_write_strafes(out, &s->course);
    wdi_jump_write_flight_u(out, &s->course);
    wdi_jump_write_surface(out, &s->course);
    wdi_jump_write_forward_speed(out, &s->course, &s->rival);
    wdi_jump_write_run_up_u(out, &s->course);
    write_controls(out, &s->course);
    wdi_write(out, "</div>\n<script type='module'>\n");
    wdi_write(out, (const char *)script);
    wdi_write(out, "</script>\n");
}

static void write_page(wdi_writer *out, const char *title, const study *s)
{
    wdi_figure figures[MOST_FIGURES];
    const size_t count = list_figures(s, figures);
    wdi_page_begin(out, wd_jump_type_text(s->course.record->jump.type), title, figures, count);
    write_sections(out, s);
    wdi_page_end(out);
}

static void write_block(wdi_writer *out, const char *heading, const study *s)
{
    wdi_figure figures[MOST_FIGURES];
    const size_t count = list_figures(s, figures);
    wdi_section_begin(out, heading, WDI_SECTION_WIDE);
    wdi_figures_write(out, figures, count);
    wdi_section_end(out);
    write_sections(out, s);
}

static WDI_NOINLINE wd_status study_and_write(
    wdi_writer *out, const char *title, const wd_jump_view *view, const wd_allocator *allocator,
    void (*write)(wdi_writer *out, const char *title, const study *s), wd_error *error)
{
    WDI_TRY(wdi_check_given(view, "view", error));
    WDI_TRY(wdi_course_check(view->record, "record", error));
    if (view->rival != NULL) {
        WDI_TRY(wdi_course_check(view->rival, "rival", error));
    }
    study *s = wdi_allocate_zeroed(allocator, 1, sizeof *s);
    if (s == NULL) {
        return wdi_out_of_memory("the report of a jump", error);
    }
    const wd_status status = fill_study(s, view, allocator, error);
    if (status == WD_OK) {
        write(out, title, s);
    }
    wdi_release(allocator, s);
    return status;
}

wd_status wdi_jump_write_block(wdi_writer *out, const char *heading, const wd_jump_view *view,
                               const wd_allocator *allocator, wd_error *error)
{
    return study_and_write(out, heading, view, allocator, write_block, error);
}

wd_status wd_report_write_jump(const wd_report_def *def, const wd_jump_view *view, wd_sink sink,
                               wd_error *error)
{
    WDI_TRY(wdi_report_check(def, sink, error));
    wdi_writer out;
    wdi_writer_start(&out, sink);
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status =
        study_and_write(&out, def->title, view, &def->allocator, write_page, error);
    wdi_float_mode_leave(host);
    return status == WD_OK ? wdi_writer_finish(&out, error) : status;
}
