// Why a command did not lead to the recorded state. What the recording states outright is looked at
// first, then the recording's own rounding, and last what happens to be near the player.
#include "replay/replay.h"

#include "base/vec.h"

/// In seconds. A hit slows a Counter-Strike player for up to this long.
static const float hurt_duration = 1.5f;
/// In units: a step, and then some. No command moves a player this much more than their velocity.
static const float longest_shift = 64.0f;
/// In units. A brush's bounds are whole numbers, and a platform is stood on from up to 2 above.
static const float brush_reach = 4.0f;
/// In units. The other player has moved on by the time that their place is sent.
static const float player_reach = 16.0f;
/// In commands.
static const uint32_t good_run = 50;
/// The game's own number for the least solid of the entities that stop a player.
static const int32_t solid_box = 2;

static const struct {
    const char *name, *text;
} causes[WD_CAUSE_COUNT] = {
    [WD_CAUSE_UNKNOWN] = {"unknown", "nothing that the demo shows"},
    [WD_CAUSE_ROUNDING] = {"rounding", "the recording's rounding"},
    [WD_CAUSE_MISSING_COMMAND] = {"missing_command", "a command that the demo lacks"},
    [WD_CAUSE_PAUSE] = {"pause", "the game is paused"},
    [WD_CAUSE_DEATH] = {"death", "the player is dead"},
    [WD_CAUSE_OBSERVING] = {"observing", "the player is a spectator"},
    [WD_CAUSE_RESPAWN] = {"respawn", "a respawn"},
    [WD_CAUSE_TELEPORT] = {"teleport", "a teleport"},
    [WD_CAUSE_DAMAGE] = {"damage", "the player was hurt"},
    [WD_CAUSE_PLAYER] = {"player", "another player"},
    [WD_CAUSE_MOVING_BRUSH] = {"moving_brush", "a moving door or platform"},
    [WD_CAUSE_MISSING_ENTITY] = {"missing_entity", "a solid that only the game or the level has"},
    [WD_CAUSE_PUSH] = {"push", "a conveyor or a push volume"},
    [WD_CAUSE_FROZEN] = {"frozen", "the server froze the player"},
    [WD_CAUSE_NOCLIP] = {"noclip", "the player flies by noclip"},
    [WD_CAUSE_MAP_CHANGE] = {"map_change", "the server is on another map"},
    [WD_CAUSE_BAD_RECORD] = {"bad_record", "a damaged record"},
};

const char *wd_replay_cause_name(wd_replay_cause cause)
{
    return causes[(size_t)cause < WD_CAUSE_COUNT ? cause : WD_CAUSE_UNKNOWN].name;
}

const char *wd_replay_cause_text(wd_replay_cause cause)
{
    return causes[(size_t)cause < WD_CAUSE_COUNT ? cause : WD_CAUSE_UNKNOWN].text;
}

// ---- What the recording states -----------------------------------------------------------------

wd_replay_cause wdi_replay_find_interruption(const wd_replay *replay)
{
    const wd_demo_frame *frame = replay->frame.recorded;
    if (frame->on_other_map) {
        return WD_CAUSE_MAP_CHANGE;
    }
    if (frame->player.witness == WD_WITNESS_NONE) {
        return WD_CAUSE_BAD_RECORD;
    }
    // The dead go on to watch the others, which is still the same wait for a respawn.
    if (frame->player.dead) {
        return WD_CAUSE_DEATH;
    }
    if (frame->player.observing) {
        return WD_CAUSE_OBSERVING;
    }
    return frame->player.flying ? WD_CAUSE_NOCLIP : WD_CAUSE_UNKNOWN;
}

static float travel_in_the_command(const wd_replay *replay)
{
    const wd_demo_frame *frame = replay->frame.recorded;
    const float speed = wdi_max(wdi_length(replay->previous.state.velocity),
                                wdi_length(frame->player.state.velocity));
    return speed * 0.001f * (float)frame->command.msec;
}

bool wdi_replay_was_moved(const wd_replay *replay)
{
    const wd_demo_frame *frame = replay->frame.recorded;
    const float commands = 1.0f + (float)frame->missing_commands;
    const wd_vec3 shift = wdi_sub(frame->player.state.origin, replay->previous.state.origin);
    return wdi_length(shift) > longest_shift + commands * travel_in_the_command(replay);
}

static wd_replay_cause stated_cause(const wd_replay *replay)
{
    const wd_demo_frame *frame = replay->frame.recorded;
    if (frame->paused || replay->was_paused) {
        return WD_CAUSE_PAUSE;
    }
    if (frame->placed || wdi_replay_was_moved(replay) || replay->frame.events.teleported) {
        const bool is_healed = frame->player.health > replay->previous.health;
        return is_healed ? WD_CAUSE_RESPAWN : WD_CAUSE_TELEPORT;
    }
    const bool is_frozen = frame->player.frozen || replay->previous.frozen;
    return is_frozen ? WD_CAUSE_FROZEN : WD_CAUSE_UNKNOWN;
}

// ---- Rounding ----------------------------------------------------------------------------------

static float uncut(float part, float step, wd_random *random)
{
    return part + copysignf(step * (float)wd_random_unit(random), part);
}

/// One of the vectors that are cut toward zero to `recorded`.
static wd_vec3 any_original(wd_vec3 recorded, float step, wd_random *random)
{
    const float x = uncut(recorded.x, step, random);
    const float y = uncut(recorded.y, step, random);
    return (wd_vec3){x, y, uncut(recorded.z, step, random)};
}

/// Whether the command leads to the recorded state from some state that would have been recorded
/// like the one before. In a tight corner only a few in a thousand do, but so long a search is
/// worth while only at the end of a good run.
static bool rounding_explains(const wd_replay *replay, const wd_strafe_state *before)
{
    const wd_demo_frame *frame = replay->frame.recorded;
    const wd_strafe_state *previous = &replay->previous.state;
    const uint32_t tries = frame->number - replay->run_start > good_run ? 4096 : 16;
    wd_random random = {1};
    for (uint32_t i = 0; i < tries; i++) {
        wd_strafe_state state = *before;
        state.origin = any_original(previous->origin, WDI_ORIGIN_STEP, &random);
        state.velocity = any_original(previous->velocity, WDI_VELOCITY_STEP, &random);
        // The error of the start adds to that of the end.
        if (wdi_replay_step(replay, &state, NULL) &&
            wdi_replay_matches(&state, &frame->player.state, 2.0f)) {
            return true;
        }
    }
    return false;
}

// ---- What is near ------------------------------------------------------------------------------

/// Holds the hull wherever the command might have taken it.
static wd_bounds reach_of_the_player(const wd_replay *replay, float margin)
{
    const wd_vec3 extents = wdi_add(wd_hull_half_extents(WD_HULL_STANDING),
                                    wdi_splat3(margin + travel_in_the_command(replay)));
    return wdi_bounds_join(wdi_bounds_around(replay->previous.state.origin, extents),
                           wdi_bounds_around(replay->frame.recorded->player.state.origin, extents));
}

static wd_bounds bounds_at(const wd_demo_entity *entity, wd_vec3 origin)
{
    if (entity->brush_model != 0 && wdi_largest(entity->angles) != 0.0f) {
        const wd_vec3 far = wdi_max3(wdi_abs3(entity->bounds.min), wdi_abs3(entity->bounds.max));
        return wdi_bounds_around(origin, wdi_splat3(wdi_length(far)));
    }
    return (wd_bounds){wdi_add(origin, entity->bounds.min), wdi_add(origin, entity->bounds.max)};
}

static wd_replay_cause blame_entity(const wd_replay *replay, const wd_demo_entity *entity)
{
    const wd_bounds reach =
        reach_of_the_player(replay, entity->is_player ? player_reach : brush_reach);
    const bool is_near = wdi_bounds_overlap(bounds_at(entity, entity->origin), reach);
    if (entity->brush_model == 0) {
        const wd_replay_cause cause = entity->is_player ? WD_CAUSE_PLAYER : WD_CAUSE_MISSING_ENTITY;
        return is_near && entity->solid >= solid_box ? cause : WD_CAUSE_UNKNOWN;
    }
    // The level has the brush where it began, and there it is in the way of the simulation.
    const bool was_near = wdi_bounds_overlap(bounds_at(entity, entity->first_origin), reach);
    const bool has_moved = wdi_largest(wdi_sub(entity->origin, entity->first_origin)) != 0.0f ||
                           wdi_largest(entity->angles) != 0.0f;
    return has_moved && entity->solid >= solid_box && (is_near || was_near) ? WD_CAUSE_MOVING_BRUSH
                                                                            : WD_CAUSE_UNKNOWN;
}

static void blame_entities(const wd_replay *replay, wd_divergence *divergence)
{
    const wd_demo_frame *frame = replay->frame.recorded;
    for (uint32_t i = 0; i < frame->entity_count; i++) {
        const wd_demo_entity *entity = &frame->entities[i];
        if (entity->number == replay->own_entity) {
            divergence->cause =
                wdi_largest(entity->base_velocity) != 0.0f ? WD_CAUSE_PUSH : WD_CAUSE_UNKNOWN;
        } else {
            divergence->cause = blame_entity(replay, entity);
        }
        if (divergence->cause != WD_CAUSE_UNKNOWN) {
            divergence->entity = divergence->cause != WD_CAUSE_PUSH ? entity->number : 0;
            divergence->brush_model = entity->brush_model;
            return;
        }
    }
}

/// Whether the recorded player went through something that the level has.
static bool passed_through_the_level(const wd_replay *replay)
{
    const wd_strafe_state *recorded = &replay->frame.recorded->player.state;
    const wd_hull_probe probe = {wd_strafe_hull(recorded), recorded->origin, {0}};
    return replay->has_map && replay->def.level.in_solid(replay->def.level.context, &probe);
}

/// Whether they stand on, or were stopped by, something that it lacks. A surface takes away the
/// part of the velocity that points into it, and leaves the rest at right angles to that.
static bool met_what_the_level_lacks(const wd_replay *replay)
{
    const wd_strafe_state *recorded = &replay->frame.recorded->player.state;
    const wd_strafe_state *simulated = &replay->frame.state;
    const wd_vec3 lost = wdi_sub(simulated->velocity, recorded->velocity);
    const float least_loss = 4.0f * WD_REPLAY_VELOCITY_TOLERANCE;
    const float largest_cosine = 0.1f; // Gravity and the wish go on acting after the touch.
    const bool is_clipped = wdi_length(lost) > least_loss &&
                            fabsf(wdi_dot(lost, recorded->velocity)) <=
                                largest_cosine * wdi_length(lost) * wdi_length(recorded->velocity);
    return is_clipped || (recorded->on_ground && !simulated->on_ground);
}

static wd_replay_cause remaining_cause(const wd_replay *replay)
{
    if (passed_through_the_level(replay)) {
        return WD_CAUSE_MISSING_ENTITY;
    }
    if (replay->was_hurt && replay->frame.recorded->time - replay->hurt_time <= hurt_duration) {
        return WD_CAUSE_DAMAGE;
    }
    if (wdi_largest(replay->frame.state.base_velocity) != 0.0f) {
        return WD_CAUSE_PUSH;
    }
    // With no map, whatever else moves the player is far more likely to be a part of it.
    return met_what_the_level_lacks(replay) || !replay->has_map ? WD_CAUSE_MISSING_ENTITY
                                                                : WD_CAUSE_UNKNOWN;
}

void wdi_replay_find_cause(const wd_replay *replay, const wd_strafe_state *before,
                           wd_divergence *divergence)
{
    divergence->cause = stated_cause(replay);
    if (divergence->cause == WD_CAUSE_UNKNOWN && rounding_explains(replay, before)) {
        divergence->cause = WD_CAUSE_ROUNDING;
    }
    if (divergence->cause == WD_CAUSE_UNKNOWN) {
        blame_entities(replay, divergence);
    }
    if (divergence->cause == WD_CAUSE_UNKNOWN) {
        divergence->cause = remaining_cause(replay);
    }
}
