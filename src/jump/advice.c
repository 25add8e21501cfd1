// The coach's words.
#include "base/compiler.h"
#include "base/float_mode.h"
#include "base/vec.h"
#include "jump/coach.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_LISTED = 20 ///< Lengths of strafes in a line.
};

typedef struct wording {
    const char *name, *text, *remedy;
} wording;

static wording wording_of(wd_fault_kind kind)
{
    switch (kind) {
    case WD_FAULT_MOUSE_LATE:
        return (wording){"mouse_late", "mouse late at the switch",
                         "Turn the mouse back as you change keys."};
    case WD_FAULT_KEYS_OVERLAP:
        return (wording){"keys_overlap", "both strafe keys down",
                         "Let go of one key as you press the other."};
    case WD_FAULT_MOUSE_EARLY:
        return (wording){"mouse_early", "mouse early or too slow at the switch",
                         "Keep the mouse moving until the new key is down, then turn it back."};
    case WD_FAULT_FORWARD_HELD:
        return (wording){"forward_held", "forward key held after take-off",
                         "Let go of it as you jump."};
    case WD_FAULT_PRESTRAFE:
        return (wording){"prestrafe", "speed lost in the prestrafe",
                         "Hold both keys and turn evenly right up to the jump."};
    }
    return (wording){"unknown", "an unknown fault", ""};
}

const char *wd_fault_kind_name(wd_fault_kind kind)
{
    return wording_of(kind).name;
}

const char *wd_fault_kind_text(wd_fault_kind kind)
{
    return wording_of(kind).text;
}

const char *wd_fault_kind_remedy(wd_fault_kind kind)
{
    return wording_of(kind).remedy;
}

static void say(char *line, const char *format, ...) WDI_PRINTF(2, 3);

static void say(char *line, const char *format, ...)
{
    const size_t used = strlen(line);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line + used, WD_ADVICE_SIZE - used, format, arguments);
    va_end(arguments);
}

/// To a tenth, in whole numbers so that no locale makes the point a comma.
static void say_units(char *line, const char *before, float units, const char *after)
{
    const unsigned tenths = (unsigned)(wdi_min(wdi_max(units, 0.0f), 1e8f) * 10.0f + 0.5f);
    say(line, "%s%u.%u%s", before, tenths / 10, tenths % 10, after);
}

static void say_fault(char *line, const wd_fault *fault)
{
    const wording words = wording_of(fault->kind);
    say(line, "%c%s", words.text[0] - 'a' + 'A', words.text + 1);
    if (fault->strafe > 0 && fault->kind != WD_FAULT_FORWARD_HELD) {
        say(line, " in strafe %u", (unsigned)fault->strafe);
    }
    if (fault->frame == fault->last_frame) {
        say(line, " (frame %u)", (unsigned)fault->frame);
    } else {
        say(line, " (frames %u to %u)", (unsigned)fault->frame, (unsigned)fault->last_frame);
    }
    say_units(line, " cost ", fault->cost, " units. ");
    say(line, "%s", words.remedy);
}

static void say_best_strafe(char *line, const wd_coaching *coaching)
{
    const float more = coaching->best_strafe_distance - coaching->distance;
    say(line, "Strafe %u was your best", (unsigned)coaching->best_strafe);
    if (more < WDI_NEGLIGIBLE_DISTANCE) {
        say_units(line, ", but repeating it gives only ", coaching->best_strafe_distance, ".");
        return;
    }
    say_units(line, ". With every strafe like it you would jump ", coaching->best_strafe_distance,
              "");
    say_units(line, ", ", more, " more.");
}

static void say_rung(char *line, const wd_coaching *coaching)
{
    const wd_rung *rung = &coaching->rung;
    const float more = rung->distance - coaching->distance;
    if (rung->left_out > 0) {
        say(line, "Only %u of your %u strafes went left or right for long enough to count. ",
            (unsigned)rung->strafes - 1, (unsigned)(rung->strafes - 1 + rung->left_out));
    }
    say(line, "Next, from %u to %u full strafes: %s", (unsigned)rung->strafes - 1,
        (unsigned)rung->strafes,
        rung->strafes > 2 ? "shorten the early ones, then split the last" : "split it in two");
    if (rung->strafes <= MOST_LISTED) {
        for (uint32_t i = 0; i < rung->strafes; i++) {
            say(line, "%s%u", i == 0 ? " (" : " ", (unsigned)rung->lengths[i]);
        }
        say(line, " frames)");
    }
    say_units(line, ". That gives ", rung->distance, "");
    if (more < WDI_NEGLIGIBLE_DISTANCE) {
        say(line, ", so another strafe does not pay yet.");
    } else {
        say_units(line, ", ", more, " more.");
    }
}

static WDI_NOINLINE void advise(const wd_coaching *coaching, wd_advice *advice)
{
    memset(advice, 0, sizeof *advice);
    for (uint32_t i = 0; i < coaching->fault_count && i < WD_ADVICE_FAULTS; i++) {
        if (coaching->faults[i].cost < WDI_NEGLIGIBLE_DISTANCE) {
            break;
        }
        say_fault(advice->lines[advice->count++], &coaching->faults[i]);
    }
    advice->fault_count = advice->count;
    if (coaching->best_strafe == 0) {
        say(advice->lines[advice->count++],
            "Next, a first strafe: in the air, hold the left key alone and turn the mouse left.");
    } else {
        say_best_strafe(advice->lines[advice->count++], coaching);
    }
    if (coaching->rung.strafes > 0) {
        say_rung(advice->lines[advice->count++], coaching);
    }
}

void wd_coach_advise(const wd_coaching *coaching, wd_advice *advice)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    advise(coaching, advice);
    wdi_float_mode_leave(host);
}
