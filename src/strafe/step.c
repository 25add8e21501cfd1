// One command, phase by phase.
#include "base/elementary.h"
#include "base/error.h"
#include "base/float_mode.h"
#include "strafe/move.h"

enum {
    LONGEST_PART = 50 ///< Milliseconds. A longer command is halved until it is no longer.
};

// ---- One part of a command ---------------------------------------------------------------------

static void run_timers(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    const uint32_t msec = move->command.msec;
    state->duck_timer = state->duck_timer > msec ? state->duck_timer - msec : 0;
    state->stamina = wdi_max(state->stamina - (float)msec, 0.0f);
}

static void run_and_jump(wdi_strafe_move *move, bool touches_ladder)
{
    wd_strafe_state *state = move->state;
    if (!touches_ladder) {
        wdi_strafe_jump(move);
    }
    if (state->on_ground) {
        state->velocity.z = 0.0f;
        wdi_strafe_friction(move);
    }
    wdi_strafe_limit_velocity(move);
    if (state->on_ground) {
        wdi_strafe_walk(move);
    } else {
        wdi_strafe_fly(move);
    }
    wdi_strafe_classify(move);
    state->velocity = wdi_sub(state->velocity, state->base_velocity);
    wdi_strafe_limit_velocity(move);
    if (state->water_level < WDI_WATER_WAIST) {
        wdi_strafe_gravity_second_half(move);
    }
    if (state->on_ground) {
        wdi_strafe_end_fall(move);
    }
}

static void move_off_ladder(wdi_strafe_move *move, bool touches_ladder)
{
    const bool swims = move->state->water_level >= WDI_WATER_WAIST;
    if (!swims) {
        wdi_strafe_gravity_first_half(move);
    }
    if (move->state->water_jump_timer != 0) {
        wdi_strafe_water_jump(move);
    } else if (swims) {
        wdi_strafe_swim(move);
    } else {
        run_and_jump(move, touches_ladder);
    }
}

static void move_player(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    const bool was_on_ground = state->on_ground;
    if (!wdi_strafe_classify_if_free(move) && !wdi_strafe_get_unstuck(move)) {
        return;
    }
    if (!state->on_ground) {
        state->fall_speed = -state->velocity.z;
    }
    const float fall_speed = state->fall_speed;

    // The ladder is found with the hull and origin that the player has before ducking.
    wd_vec3 ladder_normal;
    const bool touches_ladder = wdi_strafe_find_ladder(move, &ladder_normal);
    wdi_strafe_duck(move);
    state->on_ladder = false;
    if (touches_ladder) {
        wdi_strafe_grip_ladder(move, ladder_normal);
    }
    if (state->on_ladder) {
        wdi_strafe_climb(move);
    } else {
        move_off_ladder(move, touches_ladder);
    }

    if (state->on_ground && !was_on_ground) {
        move->events->landed = true;
        move->events->landing_speed = wdi_max(fall_speed, 0.0f);
    }
}

/// Keeps every state that a step makes one that the next accepts, and equal states equal bytes.
static void tidy(wd_strafe_state *state)
{
    const float limit = WDI_STRAFE_MAX_STATE;
    state->origin = wdi_unsign_zeros(wdi_clamp3(state->origin, limit));
    state->velocity = wdi_unsign_zeros(wdi_clamp3(state->velocity, limit));
    state->base_velocity = wdi_unsign_zeros(wdi_clamp3(state->base_velocity, limit));
    state->water_jump_push = wdi_unsign_zeros(state->water_jump_push);
    state->fall_speed = wdi_clamp(state->fall_speed, -limit, limit) + 0.0f;
}

static void run_part(const wd_strafe_def *def, wd_strafe_state *state,
                     const wd_strafe_command *command, const wd_hull_collider *collider,
                     wd_strafe_events *events)
{
    *events = (wd_strafe_events){0};
    wdi_strafe_move move = {
        .def = def,
        .collider = collider,
        .state = state,
        .events = events,
        .is_half_life = def->game == WD_GAME_HL,
        .command = *command,
        .dt = (float)(command->msec * 0.001),
        .gravity_scale = def->player_gravity != 0.0f ? def->player_gravity : 1.0f,
    };
    wdi_strafe_update_base_velocity(&move);
    wdi_strafe_limit_wish(&move);
    run_timers(&move);
    move_player(&move);
    state->buttons = command->buttons;
    wdi_strafe_touch_triggers(&move);
    tidy(state);
}

// ---- The whole command -------------------------------------------------------------------------

static void add_events(wd_strafe_events *whole, const wd_strafe_events *part)
{
    whole->acceleration += part->acceleration;
    whole->edge_friction |= part->edge_friction;
    whole->collided |= part->collided;
    whole->jumped |= part->jumped;
    whole->capped |= part->capped;
    whole->landed |= part->landed;
    whole->landing_speed = wdi_max(whole->landing_speed, part->landing_speed);
    whole->fall_damage += part->fall_damage;
    whole->teleported |= part->teleported;
}

// The milliseconds that halving rounds away are lost: 255 runs as eight parts of 31.
static void run_command(const wd_strafe_def *def, wd_strafe_state *state, wd_strafe_command command,
                        const wd_hull_collider *collider, wd_strafe_events *events)
{
    int parts = 1;
    for (; command.msec > LONGEST_PART; command.msec /= 2) {
        parts *= 2;
    }
    state->pitch = command.pitch + 0.0f;
    state->yaw = command.yaw + 0.0f;
    run_part(def, state, &command, collider, events);
    for (int i = 1; i < parts; i++) {
        wd_strafe_events later;
        run_part(def, state, &command, collider, &later);
        add_events(events, &later);
    }
}

static void measure_strafe(wd_strafe_events *events, wd_vec3 before, wd_vec3 after)
{
    events->gain = wdi_length(wdi_flatten(after)) - wdi_length(wdi_flatten(before));
    const wd_vec3 wish = events->wishdir;
    const double along = (double)before.x * (double)wish.x + (double)before.y * (double)wish.y;
    const double left = (double)before.x * (double)wish.y - (double)before.y * (double)wish.x;
    if (along != 0.0 || left != 0.0) {
        events->u = (float)(wdi_atan2(left + 0.0, along) * (180.0 / WDI_PI));
    }
}

static wd_status check_collider(const wd_hull_collider *collider, wd_error *error)
{
    WDI_TRY(wdi_check_given(collider, "collider", error));
    if (collider->trace == NULL || collider->in_solid == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "the collider needs both trace and in_solid");
    }
    return WD_OK;
}

static WDI_NOINLINE wd_status step(const wd_strafe_def *def, wd_strafe_state *state,
                                   const wd_strafe_command *command,
                                   const wd_hull_collider *collider, wd_strafe_events *events,
                                   wd_error *error)
{
    WDI_TRY(wdi_strafe_check(def, error));
    WDI_TRY(wdi_strafe_check_state(state, error));
    WDI_TRY(wdi_strafe_check_command(command, error));
    WDI_TRY(check_collider(collider, error));

    const wd_vec3 before = state->velocity;
    wd_strafe_events unwanted;
    run_command(def, state, *command, collider, events != NULL ? events : &unwanted);
    if (events != NULL) {
        measure_strafe(events, before, state->velocity);
    }
    return WD_OK;
}

wd_status wd_strafe_step(const wd_strafe_def *def, wd_strafe_state *state,
                         const wd_strafe_command *command, const wd_hull_collider *collider,
                         wd_strafe_events *events, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = step(def, state, command, collider, events, error);
    wdi_float_mode_leave(host);
    if (status != WD_OK && events != NULL) {
        *events = (wd_strafe_events){0};
    }
    return status;
}
