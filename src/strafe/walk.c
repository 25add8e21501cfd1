// Friction, and acceleration on the ground and in the air.
#include "strafe/move.h"

static const float LEAST_RUBBING_SPEED = 0.1f;
static const float LEAST_WALKING_SPEED = 1.0f;
static const float EDGE_AHEAD = 16.0f; ///< Units from the origin to where it looks for an edge.
static const float EDGE_DEPTH = 34.0f;

// The game sweeps the whole hull, with its centre at the feet. That starts half sunk in the floor,
// so it finds an edge only once the origin has passed it, and only over a drop of 70 (52 ducked).
static bool is_at_edge(const wdi_strafe_move *move, float speed)
{
    const wd_strafe_state *state = move->state;
    const wd_hull hull = wdi_strafe_hull(state);
    const wd_vec3 ahead = {state->origin.x + (state->velocity.x / speed) * EDGE_AHEAD,
                           state->origin.y + (state->velocity.y / speed) * EDGE_AHEAD,
                           state->origin.z - wdi_strafe_half_height(state)};
    // The first test is cheaper, and settles it everywhere but at an edge.
    return !wdi_strafe_in_solid(move, hull, ahead) &&
           wdi_strafe_trace_hull(move, hull, ahead, wdi_raise(ahead, -EDGE_DEPTH)).fraction == 1.0f;
}

void wdi_strafe_friction(wdi_strafe_move *move)
{
    const wd_strafe_def *def = move->def;
    const float speed = wdi_length(move->state->velocity);
    if (speed < LEAST_RUBBING_SPEED) {
        return;
    }
    const bool at_edge = is_at_edge(move, speed);
    const float friction =
        (at_edge ? def->sv_friction * def->edgefriction : def->sv_friction) * def->player_friction;
    const float control = wdi_max(speed, def->sv_stopspeed);
    const float drop =
        move->is_half_life ? (control * friction) * move->dt : friction * (control * move->dt);
    move->state->velocity = wdi_scale(move->state->velocity, wdi_max(speed - drop, 0.0f) / speed);
    move->events->edge_friction = at_edge;
}

// Once a command whatever its length, so the slowdown after a landing depends on the frame rate.
static void drag_by_stamina(wd_strafe_state *state)
{
    if (state->stamina > 0.0f) {
        const float factor = wdi_strafe_stamina_factor(state->stamina);
        state->velocity.x *= factor;
        state->velocity.y *= factor;
    }
}

// The limit is on the speed along wishdir and not on the speed, so a player who keeps wishdir at an
// angle to the velocity runs faster than it: the prestrafe.
static void accelerate_on_ground(wdi_strafe_move *move)
{
    const wd_strafe_def *def = move->def;
    const wdi_wish wish = wdi_strafe_level_wish(move);
    const float rate = ((def->sv_accelerate * move->dt) * wish.speed) * def->player_friction;
    const float room = wish.speed - wdi_dot(move->state->velocity, wish.direction);
    wdi_strafe_accelerate(move, wish, rate, room);
}

void wdi_strafe_walk(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    move->events->motion = WD_STRAFE_GROUND;
    if (!move->is_half_life) {
        drag_by_stamina(state);
    }
    accelerate_on_ground(move);
    state->velocity = wdi_add(state->velocity, state->base_velocity);
    if (wdi_length(state->velocity) < LEAST_WALKING_SPEED) {
        state->velocity = wdi_splat3(0.0f);
        return;
    }
    const wd_vec3 target = wdi_add_scaled(state->origin, wdi_flatten(state->velocity), move->dt);
    const wd_hull_trace ahead = wdi_strafe_trace_to(move, target);
    if (ahead.fraction == 1.0f) {
        state->origin = ahead.end;
    } else {
        wdi_strafe_slide_or_step(move);
    }
}

// The 30 limits the room but not the rate. With wishdir square to the velocity there is always
// room, and each command adds speed: air strafing.
static void accelerate_in_air(wdi_strafe_move *move)
{
    const wd_strafe_def *def = move->def;
    const wdi_wish wish = wdi_strafe_level_wish(move);
    const float rate = ((def->sv_airaccelerate * wish.speed) * move->dt) * def->player_friction;
    const float room =
        wdi_min(wish.speed, WDI_AIR_WISH_LIMIT) - wdi_dot(move->state->velocity, wish.direction);
    wdi_strafe_accelerate(move, wish, rate, room);
}

void wdi_strafe_fly(wdi_strafe_move *move)
{
    move->events->motion = WD_STRAFE_AIR;
    accelerate_in_air(move);
    move->state->velocity = wdi_add(move->state->velocity, move->state->base_velocity);
    wdi_strafe_slide(move);
}
