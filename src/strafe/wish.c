// From the view and the move amounts to wishdir, and the acceleration along it.
#include "base/elementary.h"
#include "strafe/move.h"

void wdi_strafe_limit_amounts(wd_strafe_command *command, float limit)
{
    const float length =
        wdi_length(wdi_vec3(command->sidemove, command->forwardmove, command->upmove));
    if (length > limit) {
        const float scale = limit / length;
        command->forwardmove *= scale;
        command->sidemove *= scale;
        command->upmove *= scale;
    }
}

void wdi_strafe_limit_wish(wdi_strafe_move *move)
{
    move->max_speed = wdi_strafe_max_speed(move->def);
    if (move->is_half_life && move->state->on_ground && wdi_strafe_is_held(move, WD_BUTTON_USE)) {
        move->max_speed *= 1.0f / 3.0f;
    }
    wdi_strafe_limit_amounts(&move->command, move->max_speed);
}

typedef struct turn {
    float sine, cosine;
} turn;

static turn turn_of(float degrees)
{
    if (degrees == 0.0f) {
        return (turn){0.0f, 1.0f};
    }
    // The game rounds the radians to a float before it takes their sine in double.
    const double radians = (double)(float)((double)degrees * (2.0 * WDI_PI / 360.0));
    return (turn){(float)wdi_sin(radians), (float)wdi_cos(radians)};
}

// Worked out at the first use, since a player who holds no key needs none.
const wdi_view_axes *wdi_strafe_axes(wdi_strafe_move *move)
{
    if (!move->has_axes) {
        const wd_strafe_command *command = &move->command;
        const float view_yaw = command->yaw + command->punch_yaw;
        // Only once, and never for the pitch. It changes how the radians round.
        const turn yaw = turn_of(view_yaw > 180.0f ? view_yaw - 360.0f : view_yaw);
        const turn pitch = turn_of(command->pitch + command->punch_pitch);
        move->axes.forward =
            wdi_vec3(pitch.cosine * yaw.cosine, pitch.cosine * yaw.sine, -pitch.sine);
        move->axes.right = wdi_vec3(yaw.sine, -yaw.cosine, 0.0f);
        move->has_axes = true;
    }
    return &move->axes;
}

wdi_wish wdi_strafe_level_wish(wdi_strafe_move *move)
{
    const wd_strafe_command *command = &move->command;
    if (command->forwardmove == 0.0f && command->sidemove == 0.0f) {
        return (wdi_wish){0};
    }
    const wdi_view_axes *axes = wdi_strafe_axes(move);
    const wd_vec3 forward = wdi_strafe_unit(wdi_flatten(axes->forward));
    const wd_vec3 right = wdi_strafe_unit(axes->right);
    const wd_vec3 wish =
        wdi_add(wdi_scale(forward, command->forwardmove), wdi_scale(right, command->sidemove));
    return (wdi_wish){wdi_strafe_unit(wish), wdi_min(wdi_length(wish), move->max_speed)};
}

void wdi_strafe_accelerate(wdi_strafe_move *move, wdi_wish wish, float rate, float room)
{
    move->events->wishdir = wish.direction;
    move->events->wish_speed = wish.speed;
    if (room > 0.0f) {
        const float added = wdi_min(rate, room);
        move->state->velocity = wdi_add_scaled(move->state->velocity, wish.direction, added);
        move->events->acceleration = added;
    }
}
