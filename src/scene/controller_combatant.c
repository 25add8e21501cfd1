// The `combatant` controller: a box that stays where it is put, to shoot and be shot at.
#include "scene/controller.h"

#include "base/vec.h"
#include "shot/checks.h"

/// Metres. Feet this near to a surface stand on it.
static const float FOOTING_REACH = 0.01f;

static wd_status check(const wd_actor_def *def, wd_error *error)
{
    WDI_TRY(wd_combatant_check(&def->combatant, error));
    WDI_TRY(wd_weapon_check(&def->weapon, error));
    return wdi_check_range(def->hit_points, 0.001f, 1e9f, "hit_points", error);
}

static wd_status check_input(const wd_actor_input *input, wd_error *error)
{
    (void)input;
    (void)error;
    return WD_OK;
}

// It keeps its velocity without moving, since that counts towards its defence.
static void start(const wd_actor_def *def, wd_actor_state *state)
{
    state->mover = (wd_mover_state){.position = def->position, .velocity = def->velocity};
}

static void find_footing(const wd_actor_def *def, wd_actor_state *state,
                         const wd_collider *collider)
{
    const wd_cast down = {.origin = wdi_add(def->position, wdi_vec3(0.0f, FOOTING_REACH, 0.0f)),
                          .motion = {0.0f, -2.0f * FOOTING_REACH, 0.0f}};
    wd_hit hit;
    state->mover.on_ground = collider->cast(collider->context, &down, &hit);
}

static wd_status step(const wd_actor_def *def, wd_actor_state *state, const wd_actor_input *input,
                      const wdi_stage *stage, wd_actor_events *events, wd_error *error)
{
    (void)def;
    (void)state;
    (void)stage;
    (void)events;
    return check_input(input, error);
}

static void describe(const wd_actor_def *def, const wd_actor_state *state, const wdi_stage *stage,
                     wd_actor_info *info)
{
    (void)stage;
    const wd_vec3 size = def->combatant.size;
    const wd_mover_def round_it = {.radius = 0.5f * wdi_max(size.x, size.z), .height = size.y};
    wdi_describe_capsule(&round_it, &state->mover, info);
}

static uint64_t hash(uint64_t hash, const wd_actor_state *state)
{
    return wd_mover_hash(hash, &state->mover);
}

const wdi_controller wdi_combatant_controller = {
    .name = "combatant",
    .longest_step = WD_MAX_SCENE_DT,
    .check = check,
    .check_input = check_input,
    .start = start,
    .find_footing = find_footing,
    .step = step,
    .describe = describe,
    .hash = hash,
};
