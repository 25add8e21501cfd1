// Ducking and standing up.
#include "strafe/move.h"

enum {
    DUCK_TIMER_START = 1000, ///< Milliseconds.
    DUCK_TIMER_DONE = 600,   ///< On the ground the duck completes here, 0.4 s after the press.
    MOST_NUDGES = 36,        ///< Of 1 unit each.
};

static const float DUCKED_VIEW_HEIGHT = 12.0f;
static const float ORIGIN_DROP = 18.0f; ///< From the standing hull's centre to the ducked one's.

static void slow_the_wish(wdi_strafe_move *move)
{
    wd_strafe_command *command = &move->command;
    if (!move->is_half_life) {
        // From the press to the standing up, and in the air too.
        command->forwardmove *= 0.333f;
        command->sidemove *= 0.333f;
        command->upmove *= 0.333f;
    } else if (move->state->ducked) {
        command->forwardmove = (float)((double)command->forwardmove * 0.333);
        command->sidemove = (float)((double)command->sidemove * 0.333);
        command->upmove = (float)((double)command->upmove * 0.333);
    }
}

/// A map's two hulls are built apart, so on a slope the ducked one can start inside the floor.
static void nudge_out_of_floor(wdi_strafe_move *move)
{
    wd_vec3 origin = move->state->origin;
    for (int nudges = 0; nudges <= MOST_NUDGES; nudges++) {
        if (!wdi_strafe_in_solid(move, WD_HULL_DUCKED, origin)) {
            move->state->origin = origin;
            return;
        }
        origin.z += 1.0f;
    }
}

// In the air the origin stays, so the feet rise by 18: a ducked jump reaches a higher ledge.
static void complete_duck(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    state->ducked = true;
    state->in_duck = false;
    state->view_height = DUCKED_VIEW_HEIGHT;
    if (state->on_ground) {
        state->origin.z -= ORIGIN_DROP;
        nudge_out_of_floor(move);
        wdi_strafe_classify(move);
    }
}

static void lower_the_eye(wdi_strafe_move *move)
{
    const float done = 2.5f * (float)(1.0 - move->state->duck_timer / 1000.0);
    const float square = done * done;
    const float blend = 3.0f * square - (2.0f * square) * done;
    move->state->view_height = (DUCKED_VIEW_HEIGHT - ORIGIN_DROP) * blend +
                               wdi_standing_view_height(move->def->game) * (1.0f - blend);
}

static void go_down(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    if (wdi_strafe_is_fresh(move, WD_BUTTON_DUCK) && !state->ducked) {
        state->duck_timer = DUCK_TIMER_START;
        state->in_duck = true;
    }
    if (!state->in_duck) {
        return;
    }
    if (state->duck_timer <= DUCK_TIMER_DONE || !state->on_ground) {
        complete_duck(move);
    } else {
        lower_the_eye(move);
    }
}

static void stand_up(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    // The origin rises even if the duck never completed and it never dropped. So a tap of the key
    // lifts the player 18 units into the air: the double duck.
    const wd_vec3 target = wdi_raise(state->origin, state->on_ground ? ORIGIN_DROP : 0.0f);
    if (wdi_strafe_in_solid(move, WD_HULL_STANDING, target) ||
        (state->ducked && wdi_strafe_in_solid(move, WD_HULL_DUCKED, target))) {
        return;
    }
    state->origin = target;
    state->ducked = false;
    state->in_duck = false;
    state->view_height = wdi_standing_view_height(move->def->game);
    state->duck_timer = 0;
    wdi_strafe_classify(move);
}

void wdi_strafe_duck(wdi_strafe_move *move)
{
    if (wdi_strafe_is_held(move, WD_BUTTON_DUCK)) {
        slow_the_wish(move);
        go_down(move);
    } else if (move->state->in_duck || move->state->ducked) {
        slow_the_wish(move);
        stand_up(move);
    }
}
