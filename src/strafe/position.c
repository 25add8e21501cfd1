// How deep in water the player is, and whether on the ground.
#include "strafe/move.h"

static const float GROUND_REACH = 2.0f;   ///< Units. A floor this near holds the player.
static const float LAUNCH_SPEED = 180.0f; ///< Rising any faster, the player is in the air.
static const float CURRENT_SPEED = 50.0f; ///< For each level of water.

static wd_liquid liquid_at(const wdi_strafe_move *move, float z)
{
    const wd_vec3 point = {move->state->origin.x, move->state->origin.y, z};
    return move->collider->liquid(move->collider->context, point, move->def->filter);
}

void wdi_strafe_find_water(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    state->water_level = 0;
    if (move->collider->liquid == NULL) {
        return;
    }
    const float z = state->origin.z;
    const wd_liquid at_feet = liquid_at(move, (z - wdi_strafe_half_height(state)) + 1.0f);
    move->liquid = at_feet.kind;
    if (at_feet.kind == WD_LIQUID_NONE) {
        return;
    }
    state->water_level = 1;
    if (liquid_at(move, z).kind != WD_LIQUID_NONE) {
        state->water_level = liquid_at(move, z + state->view_height).kind != WD_LIQUID_NONE ? 3 : 2;
    }
    // At each look, so a command that looks more often is carried harder.
    state->base_velocity = wdi_add_scaled(state->base_velocity, at_feet.current,
                                          CURRENT_SPEED * (float)state->water_level);
}

static wd_hull_trace look_for_ground(const wdi_strafe_move *move)
{
    if (move->state->velocity.z > LAUNCH_SPEED) {
        return (wd_hull_trace){0};
    }
    return wdi_strafe_trace_to(move, wdi_raise(move->state->origin, -GROUND_REACH));
}

static void settle(wdi_strafe_move *move, const wd_hull_trace *below)
{
    wd_strafe_state *state = move->state;
    wdi_strafe_find_water(move);
    state->on_ground = below->normal.z >= WDI_GROUND_NORMAL_Z;
    if (state->on_ground) {
        state->water_jump_timer = 0;
        // Nothing else holds a player down: ground that falls away faster than this is left.
        if (state->water_level < WDI_WATER_WAIST) {
            state->origin = below->end;
        }
    }
}

void wdi_strafe_classify(wdi_strafe_move *move)
{
    const wd_hull_trace below = look_for_ground(move);
    settle(move, &below);
}

bool wdi_strafe_classify_if_free(wdi_strafe_move *move)
{
    const wd_strafe_state *state = move->state;
    const wd_hull_trace below = look_for_ground(move);
    // A sweep that got anywhere did not start in a solid, which saves asking. Its start_solid would
    // not do: that is lost where an earlier solid is touched at the same fraction of 0.
    if (below.fraction == 0.0f &&
        wdi_strafe_in_solid(move, wdi_strafe_hull(state), state->origin)) {
        return false;
    }
    settle(move, &below);
    return true;
}
