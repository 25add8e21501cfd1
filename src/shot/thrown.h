// One step of a thrown thing. throw_step.c flies it, and throw_contact.c has what a surface does.
#ifndef WDI_SHOT_THROWN_H
#define WDI_SHOT_THROWN_H

#include "shot/air.h"

/// Metres. The flight is swept as straight pieces, none further than this from the curve.
#define WDI_THROW_SAG 1e-4

typedef struct wdi_thrown {
    const wd_throw_def *def;
    const wd_collider *collider; ///< May be NULL.
    wdi_air air;
    wdi_flight flight; ///< Stands in for the state's position and velocity until the step ends.
    wd_throw_state state;
    wd_throw_events events;
} wdi_thrown;

/// wd_throw_check(), for callers that have set the float mode.
wd_status wdi_throw_check(const wd_throw_def *def, wd_error *error);

/// wd_throw_step() for arguments that have been checked, and any `dt`.
wd_throw_events wdi_throw_step(const wd_throw_def *def, wd_throw_state *state,
                               const wd_collider *collider, double dt);

/// The thing has just reached `hit`: it starts to slide, sticks or goes off.
void wdi_thrown_touch(wdi_thrown *thrown, const wd_hit *hit);

/// Bounces, slides or lies for `time`, or until it touches nothing. Returns the time that it took.
double wdi_thrown_slide(wdi_thrown *thrown, double time);

/// Whether what a thing stuck in is still there.
bool wdi_thrown_is_stuck(const wdi_thrown *thrown);

#endif
