// A jump happens where two windows overlap: one that the ground keeps open (coyote time), and one
// that a press opens (the buffer). It closes both.
#include "character/step.h"

// A window includes its last instant, so that one of length 0 is open for the step that opens it.
static uint32_t open_window(float seconds)
{
    return (uint32_t)(seconds * 1e6f + 0.5f) + 1;
}

// A step's length is rounded down. To nearest, six ticks of 1/60 s would overrun 0.1 s while three
// of 1/30 s would fit.
static uint32_t run_down(uint32_t window, float dt)
{
    const uint32_t passed = dt < 2e-6f ? 1 : (uint32_t)(dt * 1e6f);
    return window > passed ? window - passed : 0;
}

void wdi_character_jump(wdi_character_step *step)
{
    wd_character_state *state = &step->state;
    const wd_character_def *def = step->def;
    if (state->mover.on_ground) {
        // A launch by the game is a departure too, and a jump must not cut it short.
        state->coyote_us = state->mover.velocity.y > 0.0f ? 0 : open_window(def->coyote_time);
    }
    if (step->input->jump && !state->jump_held) {
        state->jump_buffer_us = open_window(def->jump_buffer_time);
    }
    state->jump_held = step->input->jump;

    const bool wanted = state->jump_buffer_us > 0 || (def->repeat_jump && state->jump_held);
    if (wanted && state->coyote_us > 0 && def->jump_speed > 0.0f) {
        state->mover.velocity.y = def->jump_speed;
        state->coyote_us = 0;
        state->jump_buffer_us = 0;
        step->events->jumped = true;
    }
    state->coyote_us = run_down(state->coyote_us, step->dt);
    state->jump_buffer_us = run_down(state->jump_buffer_us, step->dt);
}
