// From the input to a wish in the world's axes, and the facing that goes with it.
#include "base/elementary.h"
#include "base/vec.h"
#include "character/smooth.h"
#include "character/step.h"

// Radians. The spring only approaches its target; a turn this near its end is finished.
static const float turn_finished = 1e-5f;

// Only the yaw turns the stick. With the camera's pitch too, diagonals would bend, and forward
// would vanish when looking straight down.
static wd_vec3 wish_from(wd_vec3 world_wish, float right, float forward, float yaw)
{
    wd_vec3 wish = wdi_horizontal(world_wish);
    if (right != 0.0f || forward != 0.0f) {
        wish = wdi_add(wish, wdi_turned(wdi_vec3(-right, 0.0f, forward), wdi_facing(yaw)));
    }
    return wdi_length_squared(wish) > 1.0f ? wdi_normalize(wish) : wish;
}

/// Makes this step's part of a turn that has `to_go` radians left, and returns that part.
static float turn(wdi_character_step *step, float to_go)
{
    wd_character_state *state = &step->state;
    float made = to_go;
    if (fabsf(to_go) < turn_finished) {
        state->facing_rate = 0.0f;
    } else {
        const wdi_spring spring = wdi_spring_of(step->def->turn_smooth_time, WD_NO_LIMIT, step->dt);
        made = wdi_smooth(spring, 0.0f, to_go, &state->facing_rate);
    }
    state->facing = wdi_wrap_angle(state->facing + made);
    return made;
}

// It faces the wish and not the velocity, which is zero against a wall and has no steady direction
// at a crawl. On a ladder it faces the rungs, also on the way down.
static void steer_freely(wdi_character_step *step)
{
    const wd_character_input *input = step->input;
    step->wish = wish_from(input->wish, input->stick_x, input->stick_y, input->camera_yaw);
    float to_go = 0.0f;
    const wd_vec3 ahead = step->state.on_ladder ? wdi_negate(step->state.wall_normal) : step->wish;
    if (step->def->face_camera) {
        to_go = wdi_delta_angle(step->state.facing, input->camera_yaw, WDI_TURN);
    } else if (ahead.x != 0.0f || ahead.z != 0.0f) {
        const float heading = (float)wdi_atan2((double)ahead.x, (double)ahead.z);
        to_go = wdi_delta_angle(step->state.facing, heading, WDI_TURN);
    }
    turn(step, to_go);
    step->state.facing_to_go = 0.0f;
}

static void steer_as_tank(wdi_character_step *step)
{
    const wd_character_input *input = step->input;
    wd_character_state *state = &step->state;
    // Never wrapped: a facing that lags by over half a turn must still go on the same way.
    state->facing_to_go -=
        wdi_clamp(input->stick_x, -1.0f, 1.0f) * step->def->turn_speed * step->dt;
    const float made = turn(step, state->facing_to_go);
    state->facing_to_go -= made;

    // On the ground the motion turns with the body. In the air or on ice it has to be steered
    // round.
    if (state->mover.on_ground && made != 0.0f && !step->on_ice &&
        wdi_character_has_control(step)) {
        const wd_vec3 rotation = wdi_facing(made);
        state->mover.velocity = wdi_turned(state->mover.velocity, rotation);
        state->acceleration = wdi_turned(state->acceleration, rotation);
    }
    step->wish = wish_from(input->wish, 0.0f, input->stick_y, state->facing);
}

void wdi_character_steer(wdi_character_step *step)
{
    if (step->def->tank) {
        steer_as_tank(step);
    } else {
        steer_freely(step);
    }
}
