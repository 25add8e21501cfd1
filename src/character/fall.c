// Gravity. The move uses the mean vertical speed of the step and the state keeps the final one, so
// every tick ends on the true curve whatever its length.
#include "base/vec.h"
#include "character/step.h"

void wdi_character_fall(wdi_character_step *step)
{
    const float fastest = -step->def->terminal_speed;
    const float start = wdi_max(step->state.mover.velocity.y, fastest);
    const float loss = step->def->gravity * step->dt;
    const float end = wdi_max(start - loss, fastest);
    // The share of the step that it accelerates for. The rest is at the terminal speed.
    const float share = start - loss < fastest ? (start - fastest) / loss : 1.0f;
    step->mean_climb = end + 0.5f * (start - end) * share;
    step->state.mover.velocity.y = end;
}

void wdi_character_end_fall(wdi_character_step *step, wd_vec3 asked)
{
    wd_mover_state *mover = &step->state.mover;
    const wd_mover_events *events = &step->events->mover;
    if (events->landed) {
        step->events->landing_speed = wdi_max(-step->mean_climb, 0.0f);
    }
    // The mover left what remains of the mean speed. Unless that was stopped outright, the final
    // speed changes by as much as the mean did.
    const bool stopped = mover->on_ground || (events->hit_ceiling && mover->velocity.y <= 0.0f);
    if (!stopped) {
        mover->velocity.y = asked.y + (mover->velocity.y - step->mean_climb);
    }
}
