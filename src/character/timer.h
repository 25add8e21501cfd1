// A character's timers, in whole microseconds so that they do not depend on rounding.
#ifndef WDI_CHARACTER_TIMER_H
#define WDI_CHARACTER_TIMER_H

#include <stdint.h>

static inline uint32_t wdi_microseconds(float seconds)
{
    return (uint32_t)(seconds * 1e6f + 0.5f);
}

/// A window includes its last instant, so that one of length 0 is open for the step that opens it.
static inline uint32_t wdi_open_window(float seconds)
{
    return wdi_microseconds(seconds) + 1;
}

/// A step's length is rounded down. To nearest, six ticks of 1/60 s would overrun 0.1 s while three
/// of 1/30 s would fit.
static inline uint32_t wdi_step_microseconds(float dt)
{
    return dt < 2e-6f ? 1 : (uint32_t)(dt * 1e6f);
}

static inline uint32_t wdi_run_down_window(uint32_t window, uint32_t passed)
{
    return window > passed ? window - passed : 0;
}

/// A wait lasts the nearest whole number of steps.
static inline uint32_t wdi_run_down_wait(uint32_t wait, uint32_t passed)
{
    return wait > passed + passed / 2 ? wait - passed : 0;
}

#endif
