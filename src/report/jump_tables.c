// A jump strafe by strafe and frame by frame, and what the coach says of it.
#include "report/jump_sections.h"
#include "report/markup.h"
#include "report/page.h"

enum {
    FRAMES_FOR_A_WORD = 5
}; ///< A shorter stretch of the strip has no room for its name.

static uint32_t listed_strafes(const wd_jump *jump)
{
    return jump->strafes < WD_MAX_JUMP_STRAFES ? jump->strafes : WD_MAX_JUMP_STRAFES;
}

static const char *key_name(uint32_t button)
{
    switch (button) {
    case WD_BUTTON_LEFT:
        return "A";
    case WD_BUTTON_RIGHT:
        return "D";
    case WD_BUTTON_FORWARD:
        return "W";
    default:
        return "S";
    }
}

/// Opens a button that sets the clock to the frame with this number.
static void begin_link(wdi_writer *out, const wdi_course *course, const char *classes,
                       uint32_t number)
{
    wdi_markup(out, "<button class='%s' data-frame='%u' title='Go to frame %u'>", classes,
               wdi_course_find(course, number), number);
}

// ---- The strip ---------------------------------------------------------------------------------

static void write_cell(wdi_writer *out, const wdi_course *course, const wd_coaching *coaching,
                       uint32_t index)
{
    const wdi_moment *moment = &course->moments[index];
    const uint32_t number = moment->frame->number;
    const char *effect = wdi_effect_name(moment->effect);
    uint32_t rank = 0;
    while (rank < coaching->fault_count &&
           (number < coaching->faults[rank].frame || number > coaching->faults[rank].last_frame)) {
        rank++;
    }
    const wd_fault *fault = rank < coaching->fault_count ? &coaching->faults[rank] : NULL;
    wdi_markup(out, "<span class='cell %s%s' data-frame='%u' title='Frame %u: %.2f%s%s'", effect,
               fault != NULL ? " faulty" : "", index, number, moment->speed - moment->speed_before,
               fault != NULL ? ", " : "", fault != NULL ? wd_fault_kind_text(fault->kind) : "");
    if (fault != NULL && (number == fault->frame || index == 0)) {
        wdi_markup(out, " data-fault='%u'", rank + 1);
    }
    wdi_markup(out, "><b class='sign %s'></b></span>", effect);
}

static void begin_group(wdi_writer *out, const char *classes, uint32_t frames)
{
    wdi_markup(out, "<div class='%s' style='--frames:%u'>", classes, frames);
}

static void end_group(wdi_writer *out, const wdi_course *course, const wd_coaching *coaching,
                      uint32_t first, uint32_t end)
{
    wdi_write(out, "<div class='cells'>");
    for (uint32_t i = first; i < end; i++) {
        write_cell(out, course, coaching, i);
    }
    wdi_write(out, "</div></div>\n");
}

/// The index of the first frame of a strafe, or the course's end if it is not shown.
static uint32_t start_of(const wdi_course *course, uint32_t strafe)
{
    const wd_jump *jump = &course->record->jump;
    if (strafe >= listed_strafes(jump) ||
        jump->strafe_list[strafe].first > course->moments[course->count - 1].frame->number) {
        return course->count;
    }
    const uint32_t index = wdi_course_find(course, jump->strafe_list[strafe].first);
    return index > course->takeoff ? index : course->takeoff;
}

void wdi_jump_write_strip(wdi_writer *out, const wdi_course *course, const wd_coaching *coaching)
{
    wdi_write(out, "<div class='strip'>");
    if (course->takeoff > 0) {
        begin_group(out, "run-up", course->takeoff);
        wdi_write(out, "Run-up");
        end_group(out, course, coaching, 0, course->takeoff);
    }
    uint32_t first = course->takeoff;
    for (uint32_t strafe = 0; first < course->count; strafe++) {
        const uint32_t end = start_of(course, strafe);
        if (end <= first) {
            continue;
        }
        begin_group(out, "strafe", end - first);
        if (strafe > 0) {
            wdi_markup(out, "%u %s", strafe,
                       key_name(course->record->jump.strafe_list[strafe - 1].key));
        } else {
            wdi_write(out, end - first >= FRAMES_FOR_A_WORD ? "Take-off" : "&#160;");
        }
        end_group(out, course, coaching, first, end);
        first = end;
    }
    wdi_write(out,
              "</div><p class='key'><span>Each frame, by strafe and key:</span>" WDI_EFFECTS_KEY
              "<span><i class='fault'></i> a fault, with the coach&#39;s number</span></p>\n");
}

// ---- The coach ---------------------------------------------------------------------------------

static void write_fault_link(wdi_writer *out, const wdi_course *course, const wd_coaching *coaching,
                             uint32_t rank)
{
    begin_link(out, course, "rank", coaching->faults[rank].frame);
    wdi_markup(out, "%u</button>", rank + 1);
}

static void write_lesser_faults(wdi_writer *out, const wdi_course *course,
                                const wd_coaching *coaching, uint32_t first)
{
    const uint32_t count = coaching->fault_count - first;
    wdi_markup(out, "<details><summary>%u lesser fault%s</summary><div class='advice'>", count,
               count == 1 ? "" : "s");
    for (uint32_t i = first; i < coaching->fault_count; i++) {
        const wd_fault *fault = &coaching->faults[i];
        write_fault_link(out, course, coaching, i);
        wdi_markup(out, "<p>From frame %u: %s, %.1f units.</p>\n", fault->frame,
                   wd_fault_kind_text(fault->kind), (double)fault->cost);
    }
    wdi_write(out, "</div></details>\n");
}

void wdi_jump_write_advice(wdi_writer *out, const wdi_course *course, const wd_coaching *coaching)
{
    wd_advice advice;
    wd_coach_advise(coaching, &advice);
    wdi_section_begin(out, "The coach", WDI_SECTION_HALF);
    if (advice.fault_count == 0) {
        wdi_write(out, "<p>None of the faults that the coach knows cost any distance.</p>\n");
    } else {
        wdi_write(out, "<div class='advice'>");
        for (uint32_t i = 0; i < advice.fault_count; i++) {
            write_fault_link(out, course, coaching, i);
            wdi_markup(out, "<p>%s</p>\n", advice.lines[i]);
        }
        wdi_write(out, "</div>\n");
    }
    if (coaching->fault_count > advice.fault_count) {
        write_lesser_faults(out, course, coaching, advice.fault_count);
    }
    wdi_write(out, "<h3>What to practise</h3>");
    for (uint32_t i = advice.fault_count; i < advice.count; i++) {
        wdi_markup(out, "<p>%s</p>\n", advice.lines[i]);
    }
    wdi_section_end(out);
}

// ---- The strafes -------------------------------------------------------------------------------

void wdi_jump_write_strafes(wdi_writer *out, const wdi_course *course)
{
    static const char *const headings[] = {"Strafe", "Frames", "Width", "Gain", "Loss", "Sync"};
    const wd_jump *jump = &course->record->jump;
    wdi_section_begin(out, "Strafes", WDI_SECTION_HALF);
    wdi_table_begin(out, headings, WDI_COUNT_OF(headings), 1);
    for (uint32_t i = 0; i < listed_strafes(jump); i++) {
        const wd_jump_strafe *strafe = &jump->strafe_list[i];
        wdi_write(out, "<tr><td class='text'>");
        begin_link(out, course, "goto", strafe->first);
        wdi_markup(out,
                   "%u %s</button></td><td>%u</td><td>%.1f&#176;</td><td>%.2f</td><td>%.2f</td>"
                   "<td>%u%%</td></tr>\n",
                   i + 1, key_name(strafe->key), strafe->frames, (double)strafe->width,
                   (double)strafe->gain, (double)strafe->loss, strafe->sync);
    }
    wdi_table_end(out);
    wdi_write(out, "<p class='note'>Width is how far the velocity turned. Gain and loss are in "
                   "units/s. Sync is the share of frames that gained.</p>\n");
    if (listed_strafes(jump) < jump->strafes) {
        wdi_markup(out, "<p class='note'>The first %u of %u strafes are listed.</p>\n",
                   listed_strafes(jump), jump->strafes);
    }
    wdi_section_end(out);
}
