#include "character/step.h"

#include "base/error.h"
#include "base/float_mode.h"
#include "base/vec.h"

static const float longest_step = 1.0f; // Seconds. A longer one is most likely in milliseconds.

static wd_status check_input(const wd_character_input *input, wd_error *error)
{
    const float limit = WDI_MAX_INPUT;
    WDI_TRY(wdi_check_given(input, "input", error));
    WDI_TRY(wdi_check_vec3(input->wish, limit, "wish", error));
    WDI_TRY(wdi_check_range(input->stick_x, -limit, limit, "stick_x", error));
    WDI_TRY(wdi_check_range(input->stick_y, -limit, limit, "stick_y", error));
    return wdi_check_range(input->camera_yaw, -limit, limit, "camera_yaw", error);
}

static wd_status move(wdi_character_step *step, const wd_collider *collider, wd_error *error)
{
    const wd_vec3 asked = step->state.mover.velocity;
    const wd_vec3 mean = {asked.x, step->mean_climb, asked.z};
    WDI_TRY(wd_mover_step(&step->def->mover, &step->state.mover, mean, collider, step->dt,
                          &step->events->mover, error));
    wdi_character_yield_to_walls(step, asked);
    wdi_character_end_fall(step, asked);
    return WD_OK;
}

/// So that equal states are equal bytes.
static void unsign_zeros(wd_character_state *state)
{
    state->mover.velocity = wdi_unsign_zeros(state->mover.velocity);
    state->acceleration = wdi_unsign_zeros(state->acceleration);
    state->downhill = wdi_unsign_zeros(state->downhill);
    state->yaw += 0.0f;
    state->yaw_rate += 0.0f;
    state->yaw_to_go += 0.0f;
}

static WDI_NOINLINE wd_status advance(const wd_character_def *def, wd_character_state *state,
                                      const wd_character_input *input, const wd_collider *collider,
                                      float dt, wd_character_events *events, wd_error *error)
{
    WDI_TRY(wdi_character_check_settings(def, error));
    WDI_TRY(wdi_character_check_state(state, error));
    WDI_TRY(check_input(input, error));
    WDI_TRY(wdi_check_range(dt, 0.0f, longest_step, "dt", error));
    events->jumped = false;
    events->landing_speed = 0.0f;
    if (dt == 0.0f) {
        // Nothing moves, but the mover still checks its own arguments and fills its events.
        return wd_mover_step(&def->mover, &state->mover, wdi_splat3(0.0f), collider, dt,
                             &events->mover, error);
    }

    wdi_character_step step = {
        .def = def, .input = input, .dt = dt, .state = *state, .events = events};
    wdi_character_steer(&step);
    wdi_character_run(&step);
    wdi_character_jump(&step);
    wdi_character_fall(&step);
    WDI_TRY(move(&step, collider, error));
    unsign_zeros(&step.state);

    *state = step.state;
    return WD_OK;
}

wd_status wd_character_step(const wd_character_def *def, wd_character_state *state,
                            const wd_character_input *input, const wd_collider *collider, float dt,
                            wd_character_events *events, wd_error *error)
{
    wd_character_events unwanted;
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status =
        advance(def, state, input, collider, dt, events != NULL ? events : &unwanted, error);
    wdi_float_mode_leave(host);
    if (status != WD_OK && events != NULL) {
        *events = (wd_character_events){0};
    }
    return status;
}
