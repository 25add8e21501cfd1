// The `follower` controller: it rides its track's path as a GameMaker instance does, and meets
// nothing on the way.
#include "scene/controller.h"

#include "base/dvec.h"
#include "base/error.h"

#include <string.h>

/// m/s, if its track gives none. It is a character's.
static const float USUAL_SPEED = 5.0f;

static wd_status check(const wd_actor_def *def, wd_error *error)
{
    if (def->follow.path == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "a follower needs a track to follow");
    }
    if (def->driver == WD_DRIVER_ROWS) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "a follower takes no inputs; it rides its track");
    }
    return wd_mover_check(&def->mover, error);
}

static wd_status check_input(const wd_actor_input *input, wd_error *error)
{
    (void)input;
    (void)error;
    return WD_OK;
}

static void start(const wd_actor_def *def, wd_actor_state *state)
{
    const wd_follow_def *follow = &def->follow;
    const float speed = follow->speed > 0.0f ? follow->speed : USUAL_SPEED;
    state->follower =
        wd_follower_start(follow->path, (double)(follow->backwards ? -speed : speed), follow->end);
    state->mover = (wd_mover_state){
        .position = wdi_round3(wd_follower_position(follow->path, &state->follower)),
        .on_ground = true};
}

static wd_status step(const wd_actor_def *def, wd_actor_state *state, const wd_actor_input *input,
                      const wdi_stage *stage, wd_actor_events *events, wd_error *error)
{
    (void)stage;
    (void)events;
    const wd_path *path = def->follow.path;
    wd_follower *follower = &state->follower;
    WDI_TRY(wd_follower_step(path, follower, (double)input->dt, error));
    const wd_path_frame frame =
        wd_path_frame_at(path, follower->fraction * wd_path_describe(path).length);
    const double speed = follower->stopped ? 0.0 : follower->speed * frame.point.speed;
    state->mover.position = wdi_round3(wd_follower_position(path, follower));
    state->mover.velocity = wdi_unsign_zeros(wdi_round3(wdi_dscale(frame.forward, speed)));
    return WD_OK;
}

static void describe(const wd_actor_def *def, const wd_actor_state *state, const wdi_stage *stage,
                     wd_actor_info *info)
{
    (void)stage;
    const wd_path_info path = wd_path_describe(def->follow.path);
    wdi_describe_capsule(&def->mover, &state->mover, info);
    if (info->velocity.x != 0.0f || info->velocity.z != 0.0f) {
        info->facing = wd_atan2(info->velocity.x, info->velocity.z);
    }
    info->laps = state->follower.laps;
    info->along = state->follower.fraction * path.length;
    info->teleports = !path.closed && def->follow.end == WD_PATH_END_RESTART ? info->laps : 0;
}

static uint64_t hash(uint64_t hash, const wd_actor_state *state)
{
    const wd_follower *follower = &state->follower;
    uint64_t fraction;
    memcpy(&fraction, &follower->fraction, sizeof fraction);
    hash = wd_hash_u32(wd_hash_u64(hash, fraction), follower->laps);
    return wd_mover_hash(hash, &state->mover);
}

const wdi_controller wdi_follower_controller = {
    .name = "follower",
    .longest_step = WD_MAX_SCENE_DT,
    .check = check,
    .check_input = check_input,
    .start = start,
    .step = step,
    .describe = describe,
    .hash = hash,
};
