// Time is counted in nanoseconds times the tick rate. In that unit a tick is exactly a billion at
// every rate, so no remainder is ever lost.
#include "wishdir/clock.h"

#include "base/error.h"
#include "base/float_mode.h"

enum {
    STAMP = 0x7764434B, // "wdCK"
    MAX_TICK_RATE = 10000,
    MAX_CATCH_UP = 1000000,
    MAX_CHANGES = 4 ///< Two taps. A longer queue would show presses noticeably late.
};

static const uint64_t billion = 1000000000;
static const double longest_frame = 1e9; // Seconds. Its nanoseconds fit 64 bits.

wd_clock_def wd_clock_default(void)
{
    return (wd_clock_def){.stamp = STAMP, .tick_rate = 60, .max_catch_up = 8};
}

static wd_status check_count(uint32_t count, uint32_t most, const char *name, wd_error *error)
{
    if (count < 1 || count > most) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "%s is %lu; it must be from 1 to %lu", name,
                        (unsigned long)count, (unsigned long)most);
    }
    return WD_OK;
}

static wd_status check_clock(const wd_clock_def *def, const wd_clock_state *state, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_given(state, "state", error));
    WDI_TRY(wdi_check_stamp(def->stamp, STAMP, "wd_clock_default()", error));
    WDI_TRY(check_count(def->tick_rate, MAX_TICK_RATE, "tick_rate", error));
    return check_count(def->max_catch_up, MAX_CATCH_UP, "max_catch_up", error);
}

void wd_clock_set_buttons(wd_clock_state *state, uint32_t held)
{
    for (uint32_t i = 0; i < WD_CLOCK_BUTTONS; i++) {
        if (((held ^ state->buttons) >> i) & 1U) {
            // In a full queue a change cancels the one before, so the button still ends up right.
            const uint8_t changes = state->changes[i];
            state->changes[i] = (uint8_t)(changes < MAX_CHANGES ? changes + 1 : changes - 1);
        }
    }
    state->buttons = held;
}

/// Shows one waiting change of each button. One with an odd number still waiting is the opposite of
/// how it is held now.
static uint32_t take_buttons(wd_clock_state *state)
{
    uint32_t shown = state->buttons;
    for (uint32_t i = 0; i < WD_CLOCK_BUTTONS; i++) {
        if (state->changes[i] > 0) {
            state->changes[i]--;
            shown ^= (uint32_t)(state->changes[i] & 1U) << i;
        }
    }
    return shown;
}

static WDI_NOINLINE wd_status add_frame(const wd_clock_def *def, wd_clock_state *state,
                                        double seconds, wd_error *error)
{
    WDI_TRY(check_clock(def, state, error));
    if (!(seconds >= 0.0 && seconds <= longest_frame)) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "seconds is %g; it must be from 0 to %g", seconds,
                        longest_frame);
    }
    // Whole seconds are counted apart, since a long frame times the rate would overflow.
    const uint64_t nanoseconds = (uint64_t)(seconds * 1e9 + 0.5);
    const uint64_t part = state->due + nanoseconds % billion * def->tick_rate;
    const uint64_t ticks = nanoseconds / billion * def->tick_rate + part / billion;
    const uint64_t kept = ticks < def->max_catch_up ? ticks : def->max_catch_up;
    state->dropped_ticks += ticks - kept;
    state->due = kept * billion + part % billion;
    return WD_OK;
}

wd_status wd_clock_advance(const wd_clock_def *def, wd_clock_state *state, double seconds,
                           wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = add_frame(def, state, seconds, error);
    wdi_float_mode_leave(host);
    return status;
}

static float quotient(uint64_t dividend, uint64_t divisor)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    // Volatile, so that the arithmetic stays between the two switches of the mode.
    const volatile uint64_t operands[] = {dividend, divisor};
    const volatile float result = (float)((double)operands[0] / (double)operands[1]);
    wdi_float_mode_leave(host);
    return result;
}

bool wd_clock_next_tick(const wd_clock_def *def, wd_clock_state *state, wd_tick *tick)
{
    if (check_clock(def, state, NULL) != WD_OK || tick == NULL || state->due < billion) {
        return false;
    }
    tick->index = state->ticks;
    tick->dt = quotient(1, def->tick_rate);
    tick->buttons = take_buttons(state);
    state->ticks++;
    state->due -= billion;
    return true;
}

float wd_clock_blend(const wd_clock_state *state)
{
    return state->due < billion ? quotient(state->due, billion) : 1.0f;
}
