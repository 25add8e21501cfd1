// The `cs16` and `hl` controllers: the movement of strafe.h.
#include "scene/controller.h"

#include "base/error.h"
#include "base/vec.h"
#include "wishdir/smooth.h"

static wd_status check(const wd_actor_def *def, wd_error *error)
{
    WDI_TRY(wd_strafe_check(&def->strafe, error));
    if ((def->strafe.game == WD_GAME_HL) != (def->controller == WD_CONTROLLER_HL)) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "the controller is %s, but strafe.game is the other game",
                        wd_controller_name(def->controller));
    }
    return WD_OK;
}

static wd_status check_input(const wd_actor_input *input, wd_error *error)
{
    return wd_strafe_check_command(&input->command, error);
}

static void start(const wd_actor_def *def, wd_actor_state *state)
{
    state->strafe = wd_strafe_spawn(&def->strafe, def->position);
    state->strafe.velocity = def->velocity;
    state->strafe.yaw = def->facing;
}

static wd_status step(const wd_actor_def *def, wd_actor_state *state, const wd_actor_input *input,
                      const wdi_stage *stage, wd_actor_events *events, wd_error *error)
{
    WDI_TRY(wd_strafe_step(&def->strafe, &state->strafe, &input->command, &stage->hull_collider,
                           &events->strafe, error));
    events->jumped |= events->strafe.jumped;
    if (events->strafe.landed) {
        events->landed = true;
        events->landing_speed = events->strafe.landing_speed * stage->unit_size;
    }
    return WD_OK;
}

/// The state does not say, so it looks as far down as the movement does.
static wd_instance_id find_support(const wd_strafe_def *def, const wd_strafe_state *player,
                                   const wdi_stage *stage)
{
    if (!player->on_ground || !stage->has_platforms) {
        return 0;
    }
    const wd_vec3 below = wdi_sub(player->origin, wdi_vec3(0.0f, 0.0f, 2.0f));
    const wd_hull_sweep down = {wd_strafe_hull(player), player->origin, below, def->filter};
    wd_hull_trace ground;
    stage->hull_collider.trace(stage->hull_collider.context, &down, &ground);
    return ground.fraction < 1.0f ? ground.surface.instance : 0;
}

static void describe(const wd_actor_def *def, const wd_actor_state *state, const wdi_stage *stage,
                     wd_actor_info *info)
{
    const wd_strafe_state *player = &state->strafe;
    const wd_vec3 half = wd_hull_half_extents(wd_strafe_hull(player));
    const wd_vec3 feet = wdi_sub(player->origin, wdi_vec3(0.0f, 0.0f, half.z));
    info->position = wd_goldsrc_to_metres(feet, stage->unit_size);
    info->velocity = wd_goldsrc_to_metres(player->velocity, stage->unit_size);
    info->on_ground = player->on_ground;
    info->standing_on = find_support(&def->strafe, player, stage);
    // Both turn the same way, but the game's yaw starts from +x and the world's from +z.
    info->facing = wd_delta_angle(0.0f, wd_radians(player->yaw + 90.0f));
    info->radius = half.x * stage->unit_size;
    info->height = 2.0f * half.z * stage->unit_size;
    info->teleports = player->teleports;
}

static uint64_t hash(uint64_t hash, const wd_actor_state *state)
{
    return wd_strafe_hash(hash, &state->strafe);
}

#define STRAFE_CONTROLLER(controller_name)                                                         \
    {                                                                                              \
        .name = (controller_name), .units = WD_UNITS_GOLDSRC, .longest_step = WD_MAX_SCENE_DT,     \
        .check = check, .check_input = check_input, .start = start, .step = step,                  \
        .describe = describe, .hash = hash,                                                        \
    }

const wdi_controller wdi_cs16_controller = STRAFE_CONTROLLER("cs16");
const wdi_controller wdi_hl_controller = STRAFE_CONTROLLER("hl");
