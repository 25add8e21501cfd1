// Swimming. The float line is the height on the body that the surface comes to as it floats. Water
// replaces gravity and running with one spring, and never lifts that line above the surface.
#include "character/smooth.h"
#include "character/step.h"
#include "collide/collider_check.h"

// Metres. It swims from this far under the float line until this far over it, so that it does not
// flicker between the two. In between it is at the surface.
static const float band = 0.05f;

void wdi_character_find_water(wdi_character_step *step)
{
    wd_character_state *state = &step->state;
    const wd_character_def *def = step->def;
    const bool was_swimming = state->swimming;
    state->swimming = false;
    if (def->swim_speed == 0.0f || state->on_ladder) {
        return;
    }
    wd_vec3 line = state->mover.position;
    line.y += def->float_depth * def->mover.height;
    if (wdi_character_find_volume(step, WD_CONTENTS_WATER, wd_shape_sphere(2.0f * band), line,
                                  &step->water)) {
        step->depth = step->water.top - line.y;
        state->swimming = step->depth > (was_swimming ? -band : band);
    }
}

void wdi_character_leave_water(wdi_character_step *step)
{
    if (!step->state.swimming || step->depth > band) {
        return;
    }
    if (step->state.jump_buffer_us > 0 && step->def->jump_speed > 0.0f) {
        wdi_character_take_off(step, step->def->jump_speed);
    } else {
        wdi_character_climb_out(step);
    }
}

static wd_vec3 wished_stroke(const wdi_character_step *step)
{
    const wd_character_input *input = step->input;
    const float buttons = (input->jump ? 1.0f : 0.0f) - (input->crouch ? 1.0f : 0.0f);
    wd_vec3 wish = {step->wish.x, wdi_clamp(input->wish.y + buttons, -1.0f, 1.0f), step->wish.z};
    if (step->depth <= band) {
        // Swimming upwards at the surface must not slow the rest.
        wish.y = wdi_min(wish.y, 0.0f);
    }
    wish = wdi_length_squared(wish) > 1.0f ? wdi_normalize(wish) : wish;
    wd_vec3 stroke = wdi_scale(wish, step->def->swim_speed);
    if (wish.y >= 0.0f) {
        stroke.y = wdi_max(stroke.y, step->def->float_speed);
    }
    return stroke;
}

void wdi_character_swim(wdi_character_step *step)
{
    wd_character_state *state = &step->state;
    const wd_character_def *def = step->def;
    const wdi_spring spring = wdi_spring_of(def->swim_smooth_time, WD_NO_LIMIT, step->dt);
    const wd_vec3 current = wdi_collider_material(step->collider, &step->water.surface).velocity;
    const wd_vec3 target = wdi_add(wished_stroke(step), current);

    wd_vec3 rate = wdi_horizontal(state->acceleration);
    wd_vec3 velocity = wdi_smooth_vec3(spring, wdi_horizontal(state->mover.velocity),
                                       wdi_horizontal(target), &rate);
    if (wdi_is_within(wdi_horizontal(target), 0.0f) && wdi_length(velocity) < WDI_REST_SPEED) {
        velocity = rate = wdi_splat3(0.0f);
    }
    rate.y = state->acceleration.y;
    velocity.y = wdi_smooth(spring, state->mover.velocity.y, target.y, &rate.y);

    // A remainder too small to move the position would otherwise be asked for in every step.
    const float room = fabsf(step->depth) < 0.1f * WD_MOVER_SKIN ? 0.0f : step->depth;
    step->mean_climb = velocity.y;
    if (velocity.y * step->dt > room && velocity.y >= 0.0f) {
        step->mean_climb = wdi_max(room / step->dt, -def->swim_speed);
        velocity.y = rate.y = 0.0f;
    }
    state->mover.velocity = wdi_without_negligible_parts(velocity);
    state->acceleration = wdi_without_negligible_parts(rate);
    wdi_character_let_go_of_air(state);
}
