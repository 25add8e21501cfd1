// Gravity. The move uses the mean vertical speed of the step and the state keeps the final one, so
// every tick ends on the true curve whatever its length.
#include "character/step.h"

/// Changes `*speed` as `time` seconds of falling do, and returns its mean over them.
static float fall_for(float *speed, float time, float gravity, float terminal_speed)
{
    const float fastest = -terminal_speed;
    const float start = wdi_max(*speed, fastest);
    const float loss = gravity * time;
    *speed = wdi_max(start - loss, fastest);
    // The share of the time that it accelerates for. The rest is at the terminal speed.
    const float share = start - loss < fastest ? (start - fastest) / loss : 1.0f;
    return *speed + 0.5f * (start - *speed) * share;
}

void wdi_character_fall(wdi_character_step *step)
{
    const wd_character_def *def = step->def;
    float *speed = &step->state.mover.velocity.y;
    const float start = *speed;
    const float loss = def->gravity * step->dt;
    if (def->fall_gravity_factor == 1.0f || start >= loss) {
        step->mean_climb = fall_for(speed, step->dt, def->gravity, def->terminal_speed);
        return;
    }
    // Gravity changes at the apex, which may lie within the step.
    const float rising = start > 0.0f ? start / loss : 0.0f;
    *speed = wdi_min(start, 0.0f);
    const float mean = fall_for(speed, (1.0f - rising) * step->dt,
                                def->gravity * def->fall_gravity_factor, def->terminal_speed);
    step->mean_climb = rising * 0.5f * start + (1.0f - rising) * mean;
}
