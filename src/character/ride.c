// Platforms. The mover carries the capsule and trades velocity with the ground; this turns the
// facing, and remembers what a platform gave so that air control leaves it alone.
#include "character/smooth.h"
#include "character/step.h"

void wdi_character_drop(wdi_character_step *step)
{
    if (step->input->drop && step->body.one_way_layers != 0) {
        step->state.mover.drop_through = true;
    }
}

wd_vec3 wdi_character_handed_over(const wdi_character_step *step, wd_vec3 asked)
{
    const wd_mover_state *before = &step->before->mover;
    const wd_mover_state *after = &step->state.mover;
    const wd_mover_events *events = &step->events->mover;
    if (!before->on_ground) {
        return wdi_sub(before->ground_velocity, after->ground_velocity);
    }
    const bool rode =
        !wdi_is_within(before->ground_velocity, 0.0f) || !wdi_is_within(events->carried, 0.0f);
    if (!rode || events->hit_wall || events->hit_ceiling || events->pushed || events->crushed) {
        return before->ground_velocity;
    }
    // Nothing else changed the velocity, so this is exact even in the tick that a platform
    // reverses.
    return wdi_sub(after->velocity, wdi_vec3(asked.x, wdi_max(asked.y, 0.0f), asked.z));
}

void wdi_character_turn_with_ground(wdi_character_step *step)
{
    const float turn = step->events->mover.ground_turn;
    if (turn != 0.0f) {
        step->state.facing = wdi_wrap_angle(step->state.facing + turn);
        step->state.wall_normal = wdi_turned(step->state.wall_normal, wdi_facing(turn));
    }
}
