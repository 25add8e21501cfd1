// What is done with a player's state between steps: make, check, hash.
#include "base/error.h"
#include "strafe/move.h"

wd_strafe_state wd_strafe_spawn(const wd_strafe_def *def, wd_vec3 origin)
{
    const wd_game game = def != NULL ? def->game : WD_GAME_CS16;
    return (wd_strafe_state){.origin = origin, .view_height = wdi_standing_view_height(game)};
}

wd_hull wd_strafe_hull(const wd_strafe_state *state)
{
    return wdi_strafe_hull(state);
}

// The view and the water level are left out, since a step writes them before it reads them.
wd_status wdi_strafe_check_state(const wd_strafe_state *state, wd_error *error)
{
    const float limit = WDI_STRAFE_MAX_STATE;
    WDI_TRY(wdi_check_given(state, "state", error));
    WDI_TRY(wdi_check_vec3(state->origin, limit, "origin", error));
    WDI_TRY(wdi_check_vec3(state->velocity, limit, "velocity", error));
    WDI_TRY(wdi_check_range(state->view_height, -limit, limit, "view_height", error));
    WDI_TRY(wdi_check_range(state->stamina, 0.0f, limit, "stamina", error));
    WDI_TRY(wdi_check_range(state->fall_speed, -limit, limit, "fall_speed", error));
    WDI_TRY(wdi_check_vec3(state->water_jump_push, limit, "water_jump_push", error));
    return wdi_check_vec3(state->base_velocity, limit, "base_velocity", error);
}

uint64_t wd_strafe_hash(uint64_t hash, const wd_strafe_state *state)
{
    hash = wd_hash_vec3(hash, state->origin);
    hash = wd_hash_vec3(hash, state->velocity);
    hash = wd_hash_float(hash, state->pitch);
    hash = wd_hash_float(hash, state->yaw);
    hash = wd_hash_float(hash, state->view_height);
    hash = wd_hash_u32(hash, state->on_ground);
    hash = wd_hash_u32(hash, state->on_ladder);
    hash = wd_hash_u32(hash, state->ducked);
    hash = wd_hash_u32(hash, state->in_duck);
    hash = wd_hash_u32(hash, state->duck_timer);
    hash = wd_hash_float(hash, state->stamina);
    hash = wd_hash_float(hash, state->fall_speed);
    hash = wd_hash_u32(hash, state->water_level);
    hash = wd_hash_u32(hash, state->buttons);
    hash = wd_hash_u32(hash, state->water_jump_timer);
    hash = wd_hash_vec3(hash, state->water_jump_push);
    hash = wd_hash_vec3(hash, state->base_velocity);
    hash = wd_hash_u32(hash, state->pushed);
    for (size_t i = 0; i < WD_SPENT_PUSHES; i++) {
        hash = wd_hash_u32(hash, state->spent_pushes[i]);
    }
    return wd_hash_u32(hash, state->teleports);
}
