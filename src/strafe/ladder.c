// Ladders. There is no gravity or friction on one: the buttons set the velocity outright.
#include "strafe/move.h"

static const float CLIMB_SPEED = 200.0f;
static const float LEAP_SPEED = 270.0f;     ///< Off the ladder, with jump.
static const float STEP_OFF_SPEED = 200.0f; ///< Away from its foot.

bool wdi_strafe_find_ladder(const wdi_strafe_move *move, wd_vec3 *normal)
{
    const wd_hull_collider *level = move->collider;
    const wd_hull_probe probe = {wdi_strafe_hull(move->state), move->state->origin,
                                 move->def->filter};
    return level->ladder != NULL && level->ladder(level->context, &probe, normal);
}

static float button_axis(const wdi_strafe_move *move, uint32_t positive, uint32_t negative)
{
    return (float)(wdi_strafe_is_held(move, positive) - wdi_strafe_is_held(move, negative));
}

// From the buttons and not the move amounts, and with no limit: two keys climb faster than one.
static wd_vec3 climbing_wish(wdi_strafe_move *move)
{
    const float standing = wdi_min(CLIMB_SPEED, move->max_speed);
    const float speed = move->state->ducked ? (float)((double)standing * 0.333) : standing;
    const float forward = speed * button_axis(move, WD_BUTTON_FORWARD, WD_BUTTON_BACK);
    const float right = speed * button_axis(move, WD_BUTTON_RIGHT, WD_BUTTON_LEFT);
    const wdi_view_axes *axes = wdi_strafe_axes(move);
    return wdi_add(wdi_scale(axes->forward, forward), wdi_scale(axes->right, right));
}

static bool has_floor_underfoot(const wdi_strafe_move *move)
{
    const float depth = wdi_strafe_half_height(move->state) + 1.0f;
    return wdi_strafe_in_solid(move, WD_HULL_POINT, wdi_raise(move->state->origin, -depth));
}

/// The part of the wish that runs into the face is turned up it.
static wd_vec3 climbing_velocity(wdi_strafe_move *move, wd_vec3 normal)
{
    const wd_vec3 wish = climbing_wish(move);
    const float outward = wdi_dot(wish, normal);
    const wd_vec3 across = wdi_strafe_unit(wdi_cross(wdi_vec3(0.0f, 0.0f, 1.0f), normal));
    const wd_vec3 up = wdi_cross(normal, across);
    const wd_vec3 velocity =
        wdi_sub(wdi_sub(wish, wdi_scale(normal, outward)), wdi_scale(up, outward));
    if (outward > 0.0f && has_floor_underfoot(move)) {
        return wdi_add_scaled(velocity, normal, STEP_OFF_SPEED);
    }
    return velocity;
}

void wdi_strafe_grip_ladder(wdi_strafe_move *move, wd_vec3 normal)
{
    wd_strafe_state *state = move->state;
    state->on_ladder = true;
    // It lasts for the command, so it shows in the first moment of a leap.
    move->gravity_scale = 1.0f;
    if (wdi_is_zero(normal)) {
        return; // The origin is inside the ladder, which then has no face to climb.
    }
    if (wdi_strafe_is_held(move, WD_BUTTON_JUMP)) {
        state->on_ladder = false;
        state->velocity = wdi_scale(normal, LEAP_SPEED);
    } else {
        state->velocity = climbing_velocity(move, normal);
    }
}

// The ground is not looked for afterwards.
void wdi_strafe_climb(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    move->events->motion = WD_STRAFE_LADDER;
    wdi_strafe_find_water(move);
    state->velocity = wdi_add(state->velocity, state->base_velocity);
    wdi_strafe_slide(move);
    state->velocity = wdi_sub(state->velocity, state->base_velocity);
}
