#include "scene/footing.h"

// The mover is asked, by a trial step at rest, so that there is one judge of what ground is.
void wdi_find_footing(const wd_mover_def *def, wd_mover_state *state, const wd_collider *collider)
{
    wd_mover_state trial = *state;
    wd_mover_events events;
    if (state->velocity.y == 0.0f &&
        wd_mover_step(def, &trial, (wd_vec3){0}, collider, 1.0f, &events, NULL) == WD_OK &&
        trial.on_ground && !events.recovered && !events.pushed) {
        trial.position = state->position;
        trial.velocity = state->velocity;
        *state = trial;
    }
}
