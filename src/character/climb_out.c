// Leaving water by a bank. A swimmer who presses against one is thrown just high enough to clear
// it, if three sweeps, up, over and down, find a place to stand there.
#include "character/step.h"

// Metres. How near the bank must be.
static const float touch = 0.05f;

// Metres above the bank that the throw reaches, which gives air control the time to get onto it.
static const float clearance = 0.15f;

/// Moves `*centre` as far as the capsule gets, and returns whether it met something.
static bool sweep(const wdi_character_step *step, wd_vec3 *centre, wd_vec3 motion, wd_hit *hit)
{
    const bool found = wdi_character_cast(step, *centre, motion, hit);
    *centre = wdi_add_scaled(*centre, motion, found ? hit->fraction : 1.0f);
    return found;
}

/// How far above the feet the top of the bank ahead is, or 0 if there is none to climb.
static float find_bank(const wdi_character_step *step, wd_vec3 ahead)
{
    const float feet = step->state.mover.position.y;
    const float highest = step->water.top + step->def->climb_out_height + WD_MOVER_SKIN;
    const float walkable = wd_cos(step->body.slope_limit);
    wd_vec3 centre = wdi_character_centre(step);
    wd_hit hit;
    if (!sweep(step, &centre, wdi_scale(ahead, touch), &hit) || hit.normal.y >= walkable ||
        wdi_dot(hit.normal, ahead) > -0.5f) {
        return 0.0f;
    }
    const wd_vec3 over = wdi_scale(wdi_normalize(wdi_horizontal(hit.normal)), -step->body.radius);
    const wd_vec3 up = {0.0f, highest - feet, 0.0f};
    sweep(step, &centre, up, &hit);
    const bool stands =
        !sweep(step, &centre, over, &hit) && sweep(step, &centre, wdi_negate(up), &hit) &&
        wdi_max(hit.normal.y, hit.face_normal.y) >= walkable && hit.point.y <= highest;
    return stands ? wdi_max(hit.point.y - feet, 0.0f) : 0.0f;
}

void wdi_character_climb_out(wdi_character_step *step)
{
    wd_character_state *state = &step->state;
    const wd_vec3 ahead = wdi_normalize(step->wish);
    const bool dives = step->input->crouch || step->input->wish.y < 0.0f;
    if (step->def->climb_out_height == 0.0f || wdi_is_within(ahead, 0.0f) || dives) {
        return;
    }
    const float rise = find_bank(step, ahead);
    if (rise > 0.0f) {
        state->mover.velocity.y = sqrtf(2.0f * step->def->gravity * (rise + clearance));
        state->swimming = false;
        step->events->climbed_out = true;
    }
}
