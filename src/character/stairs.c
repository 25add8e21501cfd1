// Steps smoothed for the eye. Any rise of the feet that the slope underfoot does not explain goes
// into an offset the other way, which a spring then takes back to 0. It never affects the motion.
#include "character/smooth.h"
#include "character/step.h"

// Metres. The spring only approaches 0; an offset this small is gone.
static const float unseen = 1e-5f;

// The mover's `step_rise` is not all of it: the round foot also rolls over each edge.
static float sudden_rise(const wdi_character_step *step)
{
    const wd_mover_state *before = &step->before->mover;
    const wd_mover_state *after = &step->state.mover;
    const wd_mover_events *events = &step->events->mover;
    if (!before->on_ground || !after->on_ground || step->mean_climb > 0.0f) {
        return events->step_rise;
    }
    const wd_vec3 walked = wdi_sub(wdi_sub(after->position, before->position), events->carried);
    return walked.y - wdi_onto_slope(walked, after->ground_normal).y;
}

void wdi_character_smooth_steps(wdi_character_step *step)
{
    wd_character_state *state = &step->state;
    const float time = step->def->step_smooth_time;
    float offset = 0.0f;
    if (time > 0.0f) {
        offset = state->step_offset - sudden_rise(step);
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
