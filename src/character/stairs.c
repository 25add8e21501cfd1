// Steps smoothed for the eye. What a step or a snap moves the feet by goes into an offset the other
// way, which a spring then takes back to 0. It never affects the motion.
#include "character/smooth.h"
#include "character/step.h"

// Metres. The spring only approaches 0; an offset this small is gone.
static const float unseen = 1e-5f;

void wdi_character_smooth_steps(wdi_character_step *step)
{
    wd_character_state *state = &step->state;
    const float time = step->def->step_smooth_time;
    float offset = 0.0f;
    if (time > 0.0f) {
        offset = state->step_offset - step->events->mover.step_rise;
        offset = wdi_smooth(wdi_spring_of(time, WD_NO_LIMIT, step->dt), offset, 0.0f,
                            &state->step_offset_rate);
    }
    if (fabsf(offset) < unseen) {
        offset = 0.0f;
        state->step_offset_rate = 0.0f;
    }
    // On a long, fast flight of stairs the eye must not sink into them.
    const float most = 0.5f * step->body.height;
    state->step_offset = wdi_clamp(offset, -most, most);
}
