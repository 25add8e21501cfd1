// What the level does to a player: pushes and teleports.
//
// A push lends a base velocity, which is added for the move and taken off again, so friction never
// wears it down. When the push ends, the player keeps it.
#include "strafe/move.h"

#include <string.h>

enum {
    MOST_TOUCHED = 16 ///< At one time. Any more are passed over.
};

static const float TELEPORT_LIFT = 1.0f; ///< Units between the destination and the feet.

static void lend(wd_strafe_state *state, wd_vec3 velocity)
{
    state->base_velocity = state->pushed ? wdi_add(state->base_velocity, velocity) : velocity;
    state->pushed = true;
}

void wdi_strafe_update_base_velocity(wdi_strafe_move *move)
{
    wd_strafe_state *state = move->state;
    if (!wdi_is_zero(move->command.conveyor)) {
        lend(state, move->command.conveyor);
    }
    if (!state->pushed) {
        // The game hands over a little more than it lent.
        state->velocity =
            wdi_add_scaled(state->velocity, state->base_velocity, move->dt * 0.5f + 1.0f);
        state->base_velocity = wdi_splat3(0.0f);
    }
    state->pushed = false;
}

// The game removes the trigger. Here the level is shared, so the player remembers it.
static void push_once(wd_strafe_state *state, const wd_hull_trigger *trigger)
{
    uint32_t *spent = state->spent_pushes;
    for (size_t i = 0; i < WD_SPENT_PUSHES; i++) {
        if (spent[i] == trigger->id) {
            return;
        }
    }
    memmove(spent + 1, spent, (WD_SPENT_PUSHES - 1) * sizeof *spent);
    spent[0] = trigger->id;
    state->velocity = wdi_add(state->velocity, trigger->push);
}

static void teleport(wd_strafe_state *state, const wd_hull_trigger *trigger)
{
    state->origin = wdi_raise(trigger->destination, wdi_strafe_half_height(state) + TELEPORT_LIFT);
    state->velocity = wdi_splat3(0.0f);
    state->base_velocity = wdi_splat3(0.0f);
    state->pushed = false;
    state->on_ground = false;
    state->pitch = trigger->angles.x;
    state->yaw = trigger->angles.y;
    state->teleports++;
}

// Only where the command ends, so a fast player can pass through a thin trigger.
void wdi_strafe_touch_triggers(wdi_strafe_move *move)
{
    const wd_hull_collider *level = move->collider;
    wd_strafe_state *state = move->state;
    if (level->triggers == NULL) {
        return;
    }
    const wd_hull_probe probe = {wdi_strafe_hull(state), state->origin, move->def->filter};
    wd_hull_trigger touched[MOST_TOUCHED];
    const uint32_t count = level->triggers(level->context, &probe, touched, MOST_TOUCHED);
    for (uint32_t i = 0; i < count && i < MOST_TOUCHED; i++) {
        switch (touched[i].kind) {
        case WD_HULL_TRIGGER_PUSH:
            lend(state, touched[i].push);
            break;
        case WD_HULL_TRIGGER_PUSH_ONCE:
            push_once(state, &touched[i]);
            break;
        case WD_HULL_TRIGGER_TELEPORT:
            teleport(state, &touched[i]);
            move->events->teleported = true;
            return; // The player has left the rest behind.
        }
    }
}
