// Crouching. The feet stay where they are and the head comes down, in the air too.
#include "character/step.h"

wd_mover_def wd_character_mover(const wd_character_def *def, const wd_character_state *state)
{
    wd_mover_def body = def->mover;
    if (state->crouched && def->crouch_height > 0.0f) {
        body.height = def->crouch_height;
        body.step_height = wdi_min(body.step_height, body.height);
    }
    return body;
}

// The crouched capsule, swept up until its crown is a standing one's, covers just the standing one.
static bool has_headroom(const wdi_character_step *step)
{
    const wd_vec3 rise = {0.0f, step->def->mover.height - step->body.height, 0.0f};
    wd_hit hit;
    return !wdi_character_cast(step, wdi_character_centre(step), rise, &hit);
}

void wdi_character_crouch(wdi_character_step *step)
{
    wd_character_state *state = &step->state;
    if (step->def->crouch_height == 0.0f) {
        state->crouched = false;
    } else if (step->input->crouch && !state->swimming && !state->on_ladder) {
        state->crouched = true;
    } else if (state->crouched) {
        step->body = wd_character_mover(step->def, state);
        state->crouched = !has_headroom(step);
        step->events->no_headroom = state->crouched;
    }
    step->body = wd_character_mover(step->def, state);
}
