// The horizontal velocity: a spring towards the wish, which walls and steep slopes hold back.
#include "base/vec.h"
#include "character/smooth.h"
#include "character/step.h"

// M/s. The spring only approaches 0; with no wish, anything slower has stopped.
static const float rest_speed = 0.01f;

// A part that decays below this is zeroed before it becomes a denormal, which is slow.
static const float negligible = 1e-15f;

// The upward part of a normal, about 1 degree. Less than this is a wall and not a slope.
static const float least_slope = 0.02f;

static wd_vec3 without_negligible_parts(wd_vec3 v)
{
    return wdi_vec3(fabsf(v.x) < negligible ? 0.0f : v.x, 0.0f,
                    fabsf(v.z) < negligible ? 0.0f : v.z);
}

/// `v` without any part that opposes the unit vector `outward`.
static wd_vec3 without_part_against(wd_vec3 v, wd_vec3 outward)
{
    return wdi_add_scaled(v, outward, wdi_max(-wdi_dot(v, outward), 0.0f));
}

void wdi_character_run(wdi_character_step *step)
{
    wd_character_state *state = &step->state;
    const wd_character_def *def = step->def;
    const float time = state->mover.on_ground ? def->ground_smooth_time : def->air_smooth_time;
    const wd_vec3 target = wdi_scale(step->wish, def->speed);
    const wd_vec3 before = wdi_horizontal(state->mover.velocity);
    wd_vec3 after = wdi_smooth_vec3(wdi_spring_of(time, WD_NO_LIMIT, step->dt), before, target,
                                    &state->acceleration);

    if (wdi_largest(state->downhill) > 0.0f) {
        // Control may not push up a steep slope, nor brake a slide, or it could hang there.
        after = wdi_add(before, without_part_against(wdi_sub(after, before), state->downhill));
        state->acceleration = without_part_against(state->acceleration, state->downhill);
    } else if (wdi_largest(target) == 0.0f && wdi_length(after) < rest_speed) {
        after = wdi_splat3(0.0f);
        state->acceleration = wdi_splat3(0.0f);
    }

    after = without_negligible_parts(after);
    state->mover.velocity = wdi_vec3(after.x, state->mover.velocity.y, after.z);
    state->acceleration = without_negligible_parts(state->acceleration);
}

static wd_vec3 find_downhill(const wd_mover_events *events)
{
    wd_vec3 sum = wdi_splat3(0.0f);
    for (uint32_t i = 0; i < events->contact_count; i++) {
        if (events->contacts[i].normal.y > least_slope) {
            sum = wdi_add(sum, wdi_horizontal(events->contacts[i].normal));
        }
    }
    return wdi_normalize(sum);
}

// The mover has taken from the velocity what went into walls. The spring's rate must lose that too,
// or the speed would jump back where the wall ends. What was lost gives the direction; the contacts
// do not, since they include the edges of stairs, which hold nothing back.
void wdi_character_yield_to_walls(wdi_character_step *step, wd_vec3 asked)
{
    wd_character_state *state = &step->state;
    const wd_mover_events *events = &step->events->mover;
    if (events->hit_wall || events->hit_ceiling) {
        const wd_vec3 push = wdi_horizontal(wdi_sub(state->mover.velocity, asked));
        state->acceleration = without_part_against(state->acceleration, wdi_normalize(push));
    }
    state->downhill = state->mover.on_ground ? wdi_splat3(0.0f) : find_downhill(events);
}
