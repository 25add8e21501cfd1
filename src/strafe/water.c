// Swimming, and the water jump that carries a swimmer over a bank.
#include "strafe/move.h"

static const float SINK_SPEED = 60.0f; ///< The wish of a swimmer who holds no key.
static const float LEAST_WISH_SPEED = 0.1f;

static const float DIVE_SPEED = 180.0f; ///< A swimmer who sinks faster makes no water jump.
static const float BANK_LOW = 8.0f;     ///< Units above the origin, where there must be a wall.
static const float BANK_REACH = 24.0f;
static const float BANK_NORMAL_Z = 0.1f; ///< A bank is nearer to upright than this.
static const float WATER_JUMP_UP_SPEED = 225.0f;
static const float WATER_JUMP_FORWARD_SPEED = 50.0f;

enum {
    WATER_JUMP_MSEC = 2000
};

// ---- The water jump ----------------------------------------------------------------------------

static wd_hull_trace feel_ahead(const wdi_strafe_move *move, wd_vec3 from, wd_vec3 ahead)
{
    return wdi_strafe_trace_hull(move, WD_HULL_POINT, from,
                                 wdi_add_scaled(from, ahead, BANK_REACH));
}

/// It takes a wall at the chest and none at the top of the head. No key is needed.
static void try_water_jump(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    const wd_vec3 ahead = wdi_strafe_unit(wdi_flatten(wdi_strafe_axes(move)->forward));
    const wd_vec3 going = wdi_strafe_unit(wdi_flatten(state->velocity));
    if (state->velocity.z < -DIVE_SPEED || wdi_dot(going, ahead) < 0.0f) {
        return;
    }
    const wd_vec3 chest = wdi_raise(state->origin, BANK_LOW);
    const wd_hull_trace bank = feel_ahead(move, chest, ahead);
    if (bank.fraction == 1.0f || fabsf(bank.normal.z) >= BANK_NORMAL_Z) {
        return;
    }
    const wd_vec3 head = wdi_raise(chest, wdi_strafe_half_height(state) - BANK_LOW);
    if (feel_ahead(move, head, ahead).fraction == 1.0f) {
        state->water_jump_timer = WATER_JUMP_MSEC;
        state->velocity.z = WATER_JUMP_UP_SPEED;
        state->water_jump_push = wdi_scale(wdi_flatten(bank.normal), -WATER_JUMP_FORWARD_SPEED);
    }
}

// No gravity and no control, until the feet are out of the water.
void wdi_strafe_water_jump(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    const uint32_t msec = move->command.msec;
    const bool is_over = state->water_jump_timer < msec || state->water_level == 0;
    move->events->motion = WD_STRAFE_WATER_JUMP;
    state->water_jump_timer = is_over ? 0 : state->water_jump_timer - msec;
    state->velocity.x = state->water_jump_push.x;
    state->velocity.y = state->water_jump_push.y;
    wdi_strafe_slide(move);
    wdi_strafe_find_water(move);
}

// ---- Swimming ----------------------------------------------------------------------------------

static float rising_speed(wd_liquid_kind liquid)
{
    switch (liquid) {
    case WD_LIQUID_SLIME:
        return 80.0f;
    case WD_LIQUID_LAVA:
        return 50.0f;
    case WD_LIQUID_NONE:
    case WD_LIQUID_WATER:
        break;
    }
    return 100.0f;
}

static void swim_up(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    if (state->water_jump_timer != 0) {
        state->water_jump_timer -= move->command.msec; // It has only just begun.
    } else {
        state->on_ground = false;
        state->velocity.z = rising_speed(move->liquid);
    }
}

static wdi_wish swimming_wish(wdi_strafe_move *move)
{
    const wd_strafe_command *command = &move->command;
    const wdi_view_axes *axes = wdi_strafe_axes(move);
    const bool is_idle =
        wdi_is_zero(wdi_vec3(command->forwardmove, command->sidemove, command->upmove));
    wd_vec3 wish = wdi_add(wdi_scale(axes->forward, command->forwardmove),
                           wdi_scale(axes->right, command->sidemove));
    wish.z += is_idle ? -SINK_SPEED : command->upmove;
    float speed = wdi_length(wish);
    if (speed > move->max_speed) {
        wish = wdi_scale(wish, move->max_speed / speed);
        speed = move->max_speed;
    }
    return (wdi_wish){wdi_strafe_unit(wish), (float)((double)speed * 0.8)};
}

/// Returns the speed that is left. It is sv_friction that acts: sv_waterfriction is never read.
static float damp(wdi_strafe_move *move)
{
    const wd_strafe_def *def = move->def;
    const float speed = wdi_length(move->state->velocity);
    const float drop = move->is_half_life
                           ? ((move->dt * speed) * def->sv_friction) * def->player_friction
                           : ((def->sv_friction * def->player_friction) * move->dt) * speed;
    const float left = wdi_max(speed - drop, 0.0f);
    if (speed != 0.0f) {
        move->state->velocity = wdi_scale(move->state->velocity, left / speed);
    }
    return left;
}

// The room is measured against the whole speed, so strafing gains nothing in water.
static void stroke(wdi_strafe_move *move, wdi_wish wish, float speed)
{
    const wd_strafe_def *def = move->def;
    const float rate = move->is_half_life
                           ? ((def->sv_accelerate * wish.speed) * move->dt) * def->player_friction
                           : ((def->sv_accelerate * def->player_friction) * move->dt) * wish.speed;
    wdi_strafe_accelerate(move, wish, rate, wish.speed - speed);
}

// The swimmer is lowered onto the target from a step above it, which climbs steps and slopes and
// leaves the velocity as it is. Only if there is no room up there is it a slide.
static void drift(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    const wd_vec3 target = wdi_add_scaled(state->origin, state->velocity, move->dt);
    const wd_vec3 above = wdi_raise(target, move->def->sv_stepsize + 1.0f);
    const wd_hull_trace down = wdi_strafe_trace_hull(move, wdi_strafe_hull(state), above, target);
    if (down.start_solid) {
        wdi_strafe_slide(move);
    } else {
        state->origin = down.end;
    }
}

void wdi_strafe_swim(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    move->events->motion = WD_STRAFE_SWIM;
    if (state->water_level == WDI_WATER_WAIST) {
        try_water_jump(move);
    }
    if (wdi_strafe_is_held(move, WD_BUTTON_JUMP)) {
        swim_up(move);
    }
    const wdi_wish wish = swimming_wish(move);
    state->velocity = wdi_add(state->velocity, state->base_velocity);
    const float speed = damp(move);
    if (wish.speed >= LEAST_WISH_SPEED) {
        stroke(move, wish, speed);
        drift(move);
    }
    state->velocity = wdi_sub(state->velocity, state->base_velocity);
    wdi_strafe_classify(move);
}
