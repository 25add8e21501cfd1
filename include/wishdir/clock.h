// Turns frames of any length into ticks of one length, so that a game plays the same on every
// screen. It reads no time itself.
//
//     wd_clock_def def = wd_clock_default();
//     wd_clock_state clock = {0};
//     each frame:
//         wd_clock_set_buttons(&clock, held); // better still, at each key event
//         wd_clock_advance(&def, &clock, frame_seconds, &error);
//         for (wd_tick tick; wd_clock_next_tick(&def, &clock, &tick);) {
//             previous = hero;
//             step hero by tick.dt, with tick.buttons
//         }
//         draw wd_character_interpolate(&previous, &hero, wd_clock_blend(&clock))
#ifndef WISHDIR_CLOCK_H
#define WISHDIR_CLOCK_H

#include "wishdir/base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WD_CLOCK_BUTTONS 32

/// Start from wd_clock_default().
typedef struct wd_clock_def {
    uint32_t stamp;     ///< Set by wd_clock_default(); leave it alone.
    uint32_t tick_rate; ///< Ticks a second, 1 to 10000. Default 60.
    /// The most ticks that can be due at once, 1 to 1000000. Default 8. Time beyond that is
    /// dropped, so a machine that cannot keep up slows the game and does not freeze.
    uint32_t max_catch_up;
} wd_clock_def;

WD_API wd_clock_def wd_clock_default(void);

/// Plain data. Zero it to start.
typedef struct wd_clock_state {
    uint64_t ticks;                    ///< Given out so far.
    uint64_t dropped_ticks;            ///< Lost to `max_catch_up` so far.
    uint64_t due;                      ///< Time not yet given out, in billionths of a tick.
    uint32_t buttons;                  ///< As last set.
    uint8_t changes[WD_CLOCK_BUTTONS]; ///< Of each button, that no tick has shown yet.
} wd_clock_state;

typedef struct wd_tick {
    uint64_t index;   ///< From 0.
    float dt;         ///< Seconds: 1 / tick_rate.
    uint32_t buttons; ///< Held during this tick.
} wd_tick;

/// Says which buttons are held now, one bit each, with meanings of the game's choosing. Each tick
/// shows one change of each button, so a tap between two ticks is held for one tick and then let
/// go. Up to two taps wait their turn; more are merged.
WD_API void wd_clock_set_buttons(wd_clock_state *state, uint32_t held);

/// Adds a frame of `seconds`, 0 to 1e9, counted in whole nanoseconds. On failure `state` is
/// unchanged.
WD_API wd_status wd_clock_advance(const wd_clock_def *def, wd_clock_state *state, double seconds,
                                  wd_error *error);

/// Takes a tick that is due. Returns false if none is, or if wd_clock_advance() would refuse `def`.
WD_API bool wd_clock_next_tick(const wd_clock_def *def, wd_clock_state *state, wd_tick *tick);

/// How much of the next tick has passed, 0 to 1: the blend between the last two states.
WD_API float wd_clock_blend(const wd_clock_state *state);

#ifdef __cplusplus
}
#endif

#endif
