// Slippery ground. The feet go at the wished velocity and the body slips over them, so Coulomb
// friction acts on the difference: it starts, stops and turns at the kinetic coefficient times
// gravity, and holds still on a slope up to the arctangent of the static one.
#include "character/step.h"

void wdi_character_slip(wdi_character_step *step)
{
    step->state.acceleration = wdi_splat3(0.0f);
    wd_mover_state *mover = &step->state.mover;
    const wd_vec3 normal = mover->ground_normal;
    const wd_vec3 wished =
        wdi_character_has_control(step) ? wdi_character_wished_velocity(step) : wdi_splat3(0.0f);

    // In the ground's plane, as changes of velocity over the step.
    const float weight = step->def->gravity * step->dt;
    const float load = weight * normal.y;
    const float grip = step->ground.kinetic_friction * load;
    const wd_vec3 pull = wdi_add_scaled(wdi_vec3(0.0f, -weight, 0.0f), normal, load);
    const wd_vec3 slip = wdi_onto_slope(wdi_sub(mover->velocity, wished), normal);
    const wd_vec3 pulled = wdi_add(slip, pull);
    const bool holds = wdi_length(pull) <= step->ground.static_friction * load;

    wd_vec3 after = wdi_splat3(0.0f);
    float share = 1.0f; // Of the step, that it slips for.
    if (wdi_length(pulled) > grip && !(holds && wdi_dot(pulled, slip) <= 0.0f)) {
        after = wdi_add_scaled(pulled, wdi_normalize(pulled), -grip);
    } else {
        const float braking = grip - wdi_dot(pull, wdi_normalize(slip));
        share = wdi_length(slip) < braking ? wdi_length(slip) / braking : 1.0f;
    }
    // It moves at the mean, so that the distance is exact too.
    const wd_vec3 mean = wdi_scale(wdi_add(slip, after), 0.5f * share);
    step->extra = wdi_horizontal(wdi_sub(mean, after));
    mover->velocity = wdi_vec3(wished.x + after.x, mover->velocity.y, wished.z + after.z);
}
