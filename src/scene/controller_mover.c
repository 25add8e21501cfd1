// The `mover` controller: it goes at the velocity that it is told.
#include "scene/controller.h"

#include "base/error.h"
#include "base/vec.h"
#include "scene/footing.h"
#include "scene/senses.h"

/// m/s. A mover has no speeds of its own, so a wandering one takes these.
static const float WANDER_SPEED = 4.0f;
static const float WANDER_JUMP_SPEED = 4.5f;
static const float WANDER_FALL_SPEED = 55.0f;

/// m/s. Below it the way that a mover goes is rounding, and does not turn it.
static const float LEAST_TURNING_SPEED = 0.001f;

static wd_status check(const wd_actor_def *def, wd_error *error)
{
    return wd_mover_check(&def->mover, error);
}

static wd_status check_input(const wd_actor_input *input, wd_error *error)
{
    WDI_TRY(wdi_check_vec3(input->velocity, 1e9f, "velocity", error));
    const float move = wdi_length(wdi_scale(input->velocity, input->dt));
    if (move > WD_MAX_MOVER_MOVE) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "velocity times dt is a move of %g m; one step may move at most %g m",
                        (double)move, (double)WD_MAX_MOVER_MOVE);
    }
    return WD_OK;
}

static void start(const wd_actor_def *def, wd_actor_state *state)
{
    state->mover = (wd_mover_state){.position = def->position, .velocity = def->velocity};
}

static void find_footing(const wd_actor_def *def, wd_actor_state *state,
                         const wd_collider *collider)
{
    wdi_find_footing(&def->mover, &state->mover, collider);
}

static wd_status step(const wd_actor_def *def, wd_actor_state *state, const wd_actor_input *input,
                      const wdi_stage *stage, wd_actor_events *events, wd_error *error)
{
    WDI_TRY(wd_mover_step(&def->mover, &state->mover, input->velocity, &stage->collider, input->dt,
                          &events->mover, error));
    events->jumped |= events->mover.left_ground && input->velocity.y > 0.0f;
    events->crushed |= events->mover.crushed;
    return WD_OK;
}

static void describe(const wd_actor_def *def, const wd_actor_state *state, const wdi_stage *stage,
                     wd_actor_info *info)
{
    (void)stage;
    wdi_describe_capsule(&def->mover, &state->mover, info);
    if (wdi_length(wdi_horizontal(info->velocity)) > LEAST_TURNING_SPEED) {
        info->facing = wd_atan2(info->velocity.x, info->velocity.z);
    }
}

static uint64_t hash(uint64_t hash, const wd_actor_state *state)
{
    return wd_mover_hash(hash, &state->mover);
}

static wdi_gait gait(const wd_actor_def *def, float gravity)
{
    return (wdi_gait){.body = &def->mover,
                      .speed = def->follow.speed > 0.0f ? def->follow.speed : WANDER_SPEED,
                      .jump_speed = WANDER_JUMP_SPEED,
                      .gravity = gravity};
}

static void steer(const wd_actor_def *def, const wd_actor_state *state, const wdi_gait *gait,
                  wdi_intent intent, wd_actor_input *input)
{
    (void)def;
    const float falling = state->mover.velocity.y - gait->gravity * input->dt;
    input->velocity = wdi_scale(wdi_heading(intent.heading), intent.pace * gait->speed);
    input->velocity.y = intent.jump ? gait->jump_speed : wdi_max(falling, -WANDER_FALL_SPEED);
    input->velocity = wdi_unsign_zeros(input->velocity);
}

const wdi_controller wdi_mover_controller = {
    .name = "mover",
    .longest_step = 60.0f,
    .check = check,
    .check_input = check_input,
    .start = start,
    .find_footing = find_footing,
    .step = step,
    .describe = describe,
    .hash = hash,
    .gait = gait,
    .steer = steer,
};
