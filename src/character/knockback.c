// A blow: a change of velocity, and a time in which the character cannot fight it.
#include "character/step.h"
#include "character/timer.h"

void wdi_character_take_knockback(wdi_character_step *step)
{
    wd_character_state *state = &step->state;
    const wd_vec3 blow = step->input->knockback;
    if (wdi_is_within(blow, 0.0f)) {
        return;
    }
    const wd_vec3 velocity = wdi_add(state->mover.velocity, blow);
    const float excess = wdi_length(velocity) / WDI_MAX_SPEED;
    state->mover.velocity = excess > 1.0f ? wdi_scale(velocity, 1.0f / excess) : velocity;
    state->acceleration = wdi_splat3(0.0f);
    state->knockback_us = wdi_microseconds(step->def->knockback_time);
    state->coyote_us = 0;
    state->jump_cuttable = false;
    state->on_ladder = false;
    // Or the surface would hold it down. Deeper than that, it is swimming again at once.
    state->swimming = state->swimming && blow.y <= 0.0f;
}
