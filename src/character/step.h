// One step of a character, and the phases that step.c runs on it. A new ability is a file with a
// phase or two, its settings in def.c, and its memory in state.c.
#ifndef WDI_CHARACTER_STEP_H
#define WDI_CHARACTER_STEP_H

#include "wishdir/character.h"

/// The largest angle, input or speed that is taken from a caller. Anything more is a mistake.
#define WDI_MAX_INPUT 1e6f

typedef struct wdi_character_step {
    const wd_character_def *def;
    const wd_character_input *input;
    float dt;                 ///< Above 0.
    wd_character_state state; ///< A copy. The caller's is written once, at the end.
    wd_character_events *events;
    wd_vec3 wish;     ///< Level, and at most 1 long.
    float mean_climb; ///< The vertical speed averaged over the step: the one to move at.
} wdi_character_step;

// def.c: all but the mover's part, which the mover's step checks.
wd_status wdi_character_check_settings(const wd_character_def *def, wd_error *error);

// state.c
wd_status wdi_character_check_state(const wd_character_state *state, wd_error *error);

// steer.c: sets `wish` and turns the facing.
void wdi_character_steer(wdi_character_step *step);

// run.c: the horizontal velocity, before the move and after it.
void wdi_character_run(wdi_character_step *step);
void wdi_character_yield_to_walls(wdi_character_step *step, wd_vec3 asked);

// jump.c
void wdi_character_jump(wdi_character_step *step);

// fall.c: the vertical velocity, before the move and after it. The first sets `mean_climb`.
void wdi_character_fall(wdi_character_step *step);
void wdi_character_end_fall(wdi_character_step *step, wd_vec3 asked);

#endif
