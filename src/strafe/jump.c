// Gravity, jumping and landing.
#include "strafe/move.h"

/// The square root of 2 * 800 * 45: a rise of 45 units at the usual gravity, whatever it is now.
static const float JUMP_SPEED = 268.328156f;
static const float JUMP_STAMINA = 1315.789429f; ///< Milliseconds.

static const float LONG_JUMP_LEAST_SPEED = 50.0f;
static const float LONG_JUMP_FORWARD_SPEED = 560.0f;
static const float LONG_JUMP_UP_SPEED = 299.332581f; ///< A rise of 56 units.

// ---- Gravity -----------------------------------------------------------------------------------
// Half comes before the move and half after it, which makes the arc exact at any frame rate.

void wdi_strafe_gravity_first_half(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    if (state->water_jump_timer != 0) {
        return;
    }
    const float gravity = move->gravity_scale * move->def->sv_gravity;
    if (move->is_half_life) {
        state->velocity.z =
            (float)((double)state->velocity.z - (double)gravity * 0.5 * (double)move->dt);
    } else {
        state->velocity.z -= (gravity * 0.5f) * move->dt;
    }
    // An upward push acts as an acceleration, though it is given as a velocity.
    state->velocity.z += state->base_velocity.z * move->dt;
    state->base_velocity.z = 0.0f;
    wdi_strafe_limit_velocity(move);
}

void wdi_strafe_gravity_second_half(wdi_strafe_move *move)
{
    if (move->state->water_jump_timer != 0) {
        return;
    }
    const float gravity = move->def->sv_gravity;
    const float whole = move->is_half_life ? (move->gravity_scale * gravity) * move->dt
                                           : (gravity * move->dt) * move->gravity_scale;
    move->state->velocity.z -= whole * 0.5f;
    wdi_strafe_limit_velocity(move);
}

// ---- Jumping -----------------------------------------------------------------------------------

float wdi_strafe_stamina_factor(float stamina)
{
    return (float)((100.0 - (double)stamina * 0.001 * 19.0) * 0.01);
}

// The speed includes the vz that the first half of gravity left, so at 10 ms a limit of 300 is
// passed at 299.973. A player who passes it is left with well under the limit.
static void cap_bunny_hop(wdi_strafe_move *move)
{
    const float limit = wdi_bunny_hop_cap(move->def->game) * move->max_speed;
    const float speed = wdi_length(move->state->velocity);
    if (limit > 0.0f && speed > limit) {
        const float scale = (float)((double)(limit / speed) * (move->is_half_life ? 0.65 : 0.8));
        move->state->velocity = wdi_scale(move->state->velocity, scale);
        move->events->capped = true;
    }
}

static bool can_long_jump(const wdi_strafe_move *move)
{
    const wd_strafe_state *state = move->state;
    return move->def->long_jump && wdi_strafe_is_held(move, WD_BUTTON_DUCK) &&
           (state->in_duck || state->ducked) && state->duck_timer > 0 &&
           wdi_length(state->velocity) > LONG_JUMP_LEAST_SPEED;
}

static void take_off(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    if (can_long_jump(move)) {
        // Not levelled first, so looking up or down shortens it.
        state->velocity = wdi_scale(wdi_strafe_axes(move)->forward, LONG_JUMP_FORWARD_SPEED);
        state->velocity.z = LONG_JUMP_UP_SPEED;
        return;
    }
    state->velocity.z = JUMP_SPEED;
    if (!move->is_half_life) {
        if (state->stamina > 0.0f) {
            state->velocity.z *= wdi_strafe_stamina_factor(state->stamina);
        }
        state->stamina = JUMP_STAMINA;
    }
}

void wdi_strafe_jump(wdi_strafe_move *move)
{
    if (!move->state->on_ground || !wdi_strafe_is_fresh(move, WD_BUTTON_JUMP)) {
        return;
    }
    // Before friction, so a jump in the command after a landing loses no speed: the bunny hop.
    move->state->on_ground = false;
    move->events->jumped = true;
    cap_bunny_hop(move);
    take_off(move);
    // It stands in for the first half, which the take-off has overwritten.
    wdi_strafe_gravity_second_half(move);
}

// ---- Landing -----------------------------------------------------------------------------------

static float fall_damage(const wdi_strafe_move *move, float speed)
{
    return wdi_max(move->is_half_life ? (speed - 580.0f) * (100.0f / 444.0f)
                                      : (speed - 500.0f) * (100.0f / 600.0f) * 1.25f,
                   0.0f);
}

// Only a command that ends on the ground gets here. One that touches the ground and leaves it again
// is never hurt, which is all there is to the edge bug and the jump bug.
void wdi_strafe_end_fall(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    if (state->water_level == 0) {
        move->events->fall_damage = fall_damage(move, state->fall_speed);
    }
    state->velocity.z = 0.0f;
    state->fall_speed = 0.0f;
}
