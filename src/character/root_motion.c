// An animation's own move and turn. They go through the mover like any other, so they climb steps
// and stop at walls, but they are no part of the velocity: when the animation ends, so do they.
#include "character/smooth.h"
#include "character/step.h"

// Seconds. In a shorter step the move is cut, or its speed would be more than the mover takes.
static const float shortest_step = 1e-6f;

void wdi_character_add_root_motion(wdi_character_step *step)
{
    wd_character_state *state = &step->state;
    const wd_vec3 motion = step->input->root_motion;
    if (!wdi_is_within(motion, 0.0f)) {
        const wd_vec3 velocity = wdi_scale(wdi_turned(motion, wdi_facing(state->facing)),
                                           1.0f / wdi_max(step->dt, shortest_step));
        step->extra = wdi_add(step->extra, wdi_horizontal(velocity));
        if (motion.y != 0.0f) {
            step->mean_climb = velocity.y;
        }
    }
    if (step->input->root_turn != 0.0f) {
        state->facing = wdi_wrap_angle(state->facing + step->input->root_turn);
    }
}
