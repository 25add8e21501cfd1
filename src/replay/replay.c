#include "replay/replay.h"

#include "base/float_mode.h"
#include "base/memory.h"
#include "base/vec.h"
#include "replay/ghost_floor.h"

#include <string.h>

enum {
    /// In frames. A door or a player that is brushed against acts now and then, and is one event.
    LONGEST_LULL = 10,
};

// ---- States ------------------------------------------------------------------------------------

bool wdi_replay_matches(const wd_strafe_state *state, const wd_strafe_state *recorded, float slack)
{
    return wdi_is_within(wdi_sub(state->origin, recorded->origin),
                         slack * WD_REPLAY_ORIGIN_TOLERANCE) &&
           wdi_is_within(wdi_sub(state->velocity, recorded->velocity),
                         slack * WD_REPLAY_VELOCITY_TOLERANCE);
}

bool wdi_replay_step(const wd_replay *replay, wd_strafe_state *state, wd_strafe_events *events)
{
    const wd_demo_frame *frame = replay->frame.recorded;
    wdi_ghost_floor floor;
    wd_hull_collider level = replay->def.level;
    if (!replay->has_map) {
        floor = wdi_ghost_floor_for(state, &replay->previous.state, &frame->player.state);
        level = wdi_ghost_floor_collider(&floor);
    }
    return wd_strafe_step(&frame->settings, state, &frame->command, &level, events, NULL) == WD_OK;
}

static float distance(wd_vec3 a, wd_vec3 b)
{
    return wdi_length(wdi_sub(a, b));
}

static bool is_at_rest(const wd_demo_player *player)
{
    return wdi_largest(player->state.velocity) == 0.0f;
}

static bool is_playing(const wd_demo_player *player)
{
    return player->witness == WD_WITNESS_SERVER && !player->dead && !player->observing;
}

static bool is_running(const wd_replay_frame *frame)
{
    return frame->verdict != WD_REPLAY_SKIPPED;
}

/// A part that was cut toward zero was, on average, half a step larger.
static float uncut(float part)
{
    return part != 0.0f ? part + copysignf(0.5f * WDI_VELOCITY_STEP, part) : 0.0f;
}

/// The recorded state, with what only the simulation knows if that is still to be trusted.
static wd_strafe_state recorded_state(const wd_demo_player *player,
                                      const wd_strafe_state *simulated)
{
    wd_strafe_state state = player->state;
    if (simulated == NULL) {
        return state;
    }
    if (player->witness != WD_WITNESS_SERVER) {
        state = *simulated;
        state.origin = player->state.origin;
        state.velocity = player->state.velocity;
    }
    state.water_jump_timer = simulated->water_jump_timer;
    state.water_jump_push = simulated->water_jump_push;
    state.base_velocity = simulated->base_velocity;
    state.pushed = simulated->pushed;
    memcpy(state.spent_pushes, simulated->spent_pushes, sizeof state.spent_pushes);
    return state;
}

// ---- Results -----------------------------------------------------------------------------------

static wd_divergence divergence_here(const wd_replay *replay, wd_replay_cause cause)
{
    const wd_demo_frame *recorded = replay->frame.recorded;
    const bool is_known = recorded->player.witness != WD_WITNESS_NONE;
    return (wd_divergence){
        .frame = recorded->number,
        .last_frame = recorded->number,
        .cause = cause,
        .time = recorded->time,
        .origin = is_known ? recorded->player.state.origin : replay->previous.state.origin,
        .origin_error = replay->frame.origin_error,
        .velocity_error = replay->frame.velocity_error,
    };
}

/// What has no cause of its own is taken for the tail of what went just before.
static bool continues(const wd_divergence *recent, const wd_divergence *next)
{
    const bool is_same = recent->cause == next->cause && recent->entity == next->entity;
    const bool is_tail = next->cause == WD_CAUSE_UNKNOWN && recent->origin_error > 0.0f;
    return (is_same || is_tail) && next->frame - recent->last_frame <= LONGEST_LULL;
}

static wd_status list(wd_replay *replay, wd_divergence divergence, wd_error *error)
{
    const uint32_t count = replay->summary.divergence_count;
    // The one before the latest too, as a remote demo's gaps go on through any other cause.
    for (uint32_t back = 1; back <= 2 && back <= count; back++) {
        wd_divergence *recent = &replay->divergences[count - back];
        if (continues(recent, &divergence)) {
            recent->last_frame = divergence.frame;
            return WD_OK;
        }
    }
    wd_divergence *grown =
        wdi_reserve(&replay->def.allocator, replay->divergences, count + 1, sizeof *grown);
    if (grown == NULL) {
        return wdi_out_of_memory("the list of divergences", error);
    }
    replay->divergences = grown;
    grown[replay->summary.divergence_count++] = divergence;
    return WD_OK;
}

static void measure_one_step(wd_replay *replay)
{
    const wd_demo_frame *frame = replay->frame.recorded;
    const wd_demo_player *after = &frame->player;
    if (!is_playing(&replay->previous) || !is_playing(after) || frame->missing_commands > 0 ||
        frame->paused || frame->on_other_map ||
        (is_at_rest(&replay->previous) && is_at_rest(after))) {
        return;
    }
    wd_strafe_state state =
        recorded_state(&replay->previous, is_running(&replay->frame) ? &replay->frame.state : NULL);
    if (wdi_replay_step(replay, &state, NULL)) {
        wdi_percentile_add(&replay->origin_errors, distance(state.origin, after->state.origin));
        wdi_percentile_add(&replay->velocity_errors,
                           distance(state.velocity, after->state.velocity));
    }
}

static void count_exact(wd_replay *replay)
{
    wd_replay_info *summary = &replay->summary;
    const uint32_t length = replay->frame.recorded->number - replay->run_start;
    replay->frame.verdict = WD_REPLAY_EXACT;
    summary->exact_count++;
    if (length > summary->longest_exact_run) {
        summary->longest_exact_run = length;
        summary->longest_exact_from = replay->run_start;
    }
}

/// `simulated` is NULL if the command was not run. Frame 0 can be from before a teleport.
static void take_sample(wd_replay *replay, const wd_strafe_state *simulated)
{
    const wd_replay_frame *frame = &replay->frame;
    const wd_demo_player *player = &frame->recorded->player;
    if (replay->samples.capacity == 0 || player->witness == WD_WITNESS_NONE ||
        frame->recorded->on_other_map || frame->recorded->number == 0) {
        return;
    }
    const bool is_measured = simulated != NULL && player->witness >= WD_WITNESS_CLIENT;
    const wdi_replay_sample sample = {
        .time = frame->recorded->time,
        .yaw = player->state.yaw,
        .recorded = wdi_replay_place_of(&player->state),
        .simulated = wdi_replay_place_of(simulated != NULL ? simulated : &player->state),
        .origin_error = is_measured ? frame->origin_error : -1.0f,
        .is_simulated = simulated != NULL,
        .follows_a_jump = wdi_replay_was_moved(replay),
    };
    wdi_replay_samples_add(&replay->samples, sample);
}

// ---- A frame -----------------------------------------------------------------------------------

static void skip(wd_replay *replay)
{
    replay->frame.verdict = WD_REPLAY_SKIPPED;
    replay->frame.state = replay->frame.recorded->player.state;
    replay->frame.from_rest = false;
}

static void restart(wd_replay *replay, const wd_strafe_state *simulated)
{
    wd_replay_frame *frame = &replay->frame;
    const wd_demo_player *player = &frame->recorded->player;
    if (player->witness < WD_WITNESS_CLIENT) {
        skip(replay);
        return;
    }
    frame->state = recorded_state(player, simulated);
    const wd_vec3 cut = frame->state.velocity;
    frame->state.velocity = (wd_vec3){uncut(cut.x), uncut(cut.y), uncut(cut.z)};
    frame->verdict = WD_REPLAY_RESTARTED;
    frame->from_rest = is_at_rest(player);
    replay->run_start = frame->recorded->number;
}

/// A run that began in motion began with a rounded velocity, so it is bound to drift off. That is
/// no news, and it is put right as soon as the player stands still.
static wd_status judge(wd_replay *replay, const wd_strafe_state *before, wd_error *error)
{
    wd_replay_frame *frame = &replay->frame;
    const wd_demo_player *player = &frame->recorded->player;
    const wd_strafe_state simulated = frame->state;
    frame->origin_error = distance(simulated.origin, player->state.origin);
    frame->velocity_error = distance(simulated.velocity, player->state.velocity);
    take_sample(replay, &simulated);
    if (wdi_replay_matches(&simulated, &player->state, 1.0f)) {
        count_exact(replay);
        if (frame->recorded->paused) {
            frame->state = *before; // The game did not run the command, nor its timers.
        }
        if (!frame->from_rest && is_at_rest(player)) {
            restart(replay, &simulated);
        }
        return WD_OK;
    }

    wd_divergence divergence = divergence_here(replay, WD_CAUSE_UNKNOWN);
    wdi_replay_find_cause(replay, before, &divergence);
    const bool is_news = divergence.cause != WD_CAUSE_ROUNDING || frame->from_rest;
    const bool is_elsewhere =
        divergence.cause == WD_CAUSE_TELEPORT || divergence.cause == WD_CAUSE_RESPAWN;
    restart(replay, is_elsewhere ? NULL : &simulated);
    return is_news ? list(replay, divergence, error) : WD_OK;
}

static wd_status simulate(wd_replay *replay, wd_error *error)
{
    wd_replay_frame *frame = &replay->frame;
    const wd_strafe_state before = frame->state;
    if (!wdi_replay_step(replay, &frame->state, &frame->events)) {
        skip(replay);
        return list(replay, divergence_here(replay, WD_CAUSE_BAD_RECORD), error);
    }
    if (frame->recorded->player.witness >= WD_WITNESS_CLIENT) {
        return judge(replay, &before, error);
    }
    frame->verdict = WD_REPLAY_UNCHECKED;
    take_sample(replay, &frame->state);
    return WD_OK;
}

static wd_status pick_up(wd_replay *replay, wd_error *error)
{
    const wd_demo_frame *recorded = replay->frame.recorded;
    const bool is_first = replay->summary.frame_count == 0 || recorded->number == 1;
    take_sample(replay, NULL);
    restart(replay, NULL);
    if (!is_first && (replay->previous.dead || replay->previous.observing)) {
        return list(replay, divergence_here(replay, WD_CAUSE_RESPAWN), error);
    }
    if (replay->summary.frame_count > 0 && recorded->missing_commands > 0) {
        return list(replay, divergence_here(replay, WD_CAUSE_MISSING_COMMAND), error);
    }
    return WD_OK;
}

static wd_status play(wd_replay *replay, wd_error *error)
{
    const wd_replay_cause interruption = wdi_replay_find_interruption(replay);
    if (interruption != WD_CAUSE_UNKNOWN && replay->frame.recorded->number > 0) {
        take_sample(replay, NULL);
        skip(replay);
        return list(replay, divergence_here(replay, interruption), error);
    }
    const bool can_go_on =
        is_running(&replay->frame) && replay->frame.recorded->missing_commands == 0;
    return can_go_on ? simulate(replay, error) : pick_up(replay, error);
}

static void begin_frame(wd_replay *replay, const wd_demo_frame *recorded)
{
    wd_replay_frame *frame = &replay->frame;
    frame->recorded = recorded;
    frame->events = (wd_strafe_events){0};
    frame->origin_error = frame->velocity_error = 0.0f;
    if (recorded->player.health < replay->previous.health) {
        replay->was_hurt = true;
        replay->hurt_time = recorded->time;
    }
}

static void end_frame(wd_replay *replay)
{
    const wd_demo_frame *recorded = replay->frame.recorded;
    wd_replay_info *summary = &replay->summary;
    summary->first = summary->frame_count++ == 0 ? recorded->number : summary->first;
    summary->last = recorded->number;
    summary->approximate |= recorded->missing_commands > 0 && summary->frame_count > 1;
    replay->was_moved = wdi_replay_was_moved(replay);
    replay->previous = recorded->player;
    replay->was_paused = recorded->paused;
}

static WDI_NOINLINE wd_status replay_frame(wd_replay *replay, const wd_demo_frame *recorded,
                                           wd_error *error)
{
    begin_frame(replay, recorded);
    measure_one_step(replay);
    const wd_status status = play(replay, error);
    end_frame(replay);
    return status;
}

wd_status wd_replay_next(wd_replay *replay, const wd_replay_frame **frame, wd_error *error)
{
    WDI_TRY(wdi_check_given(frame, "frame", error));
    *frame = NULL;
    WDI_TRY(wdi_check_given(replay, "replay", error));
    const wd_demo_frame *recorded = NULL;
    replay->frame.recorded = NULL;
    do {
        WDI_TRY(wd_demo_next(replay->demo, &recorded, error));
        if (recorded == NULL) {
            return WD_OK;
        }
    } while (recorded->number < replay->def.first || recorded->number > replay->def.last);

    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = replay_frame(replay, recorded, error);
    wdi_float_mode_leave(host);
    *frame = status == WD_OK ? &replay->frame : NULL;
    return status;
}

wd_replay_info wd_replay_describe(const wd_replay *replay)
{
    if (replay == NULL) {
        return (wd_replay_info){0};
    }
    wd_replay_info summary = replay->summary;
    summary.one_step_samples = replay->origin_errors.count;
    summary.one_step_p99 = wdi_percentile_of(&replay->origin_errors, 99);
    summary.one_step_p99_velocity = wdi_percentile_of(&replay->velocity_errors, 99);
    summary.approximate |=
        !replay->has_map || wd_demo_describe(replay->demo).kind == WD_DEMO_REMOTE;
    summary.divergences = replay->divergences;
    return summary;
}
