// Slopes too steep to stand on. The mover and gravity make the slide; this finds its direction and
// limits its speed.
#include "character/step.h"

// The upward part of a normal, about 1 degree. Less than this is a wall and not a slope.
static const float least_slope = 0.02f;

void wdi_character_find_slope(wdi_character_step *step)
{
    wd_character_state *state = &step->state;
    const wd_mover_events *events = &step->events->mover;
    state->downhill = wdi_splat3(0.0f);
    state->slide_sine = 0.0f;
    if (state->mover.on_ground) {
        return;
    }
    wd_vec3 sum = wdi_splat3(0.0f);
    for (uint32_t i = 0; i < events->contact_count; i++) {
        if (events->contacts[i].normal.y > least_slope) {
            sum = wdi_add(sum, events->contacts[i].normal);
        }
    }
    state->downhill = wdi_normalize(wdi_horizontal(sum));
    if (step->def->slide_speed > 0.0f) {
        state->slide_sine = wdi_length(wdi_horizontal(wdi_normalize(sum)));
    }
}

void wdi_character_limit_slide(wdi_character_step *step)
{
    wd_character_state *state = &step->state;
    const float sine = state->slide_sine;
    if (sine == 0.0f || step->def->slide_speed == 0.0f) {
        return;
    }
    const float cosine = sqrtf(wdi_max(1.0f - sine * sine, 0.0f));
    const wd_vec3 down = {state->downhill.x * cosine, -sine, state->downhill.z * cosine};
    const wd_vec3 mean = {state->mover.velocity.x, step->mean_climb, state->mover.velocity.z};
    const float excess = wdi_dot(mean, down) - step->def->slide_speed;
    if (excess > 0.0f) {
        state->mover.velocity = wdi_add_scaled(mean, down, -excess);
        step->mean_climb = state->mover.velocity.y;
    }
}
