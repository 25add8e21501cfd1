// Feeds a replay to the tracker of jumps.
#include "replay/replay.h"

#include "base/error.h"

/// In units, and in units a second. A larger error is a push from outside, and not lost digits.
static const float LARGEST_DRIFT = 1.0f;

/// In units a second. A tired player's jump is faster, and a run up a slope seldom is.
static const float SLOWEST_JUMP = 150.0f;

static bool was_simulated(const wd_replay_frame *frame)
{
    return frame->verdict == WD_REPLAY_EXACT || frame->verdict == WD_REPLAY_UNCHECKED;
}

static bool is_rough(const wd_replay *replay)
{
    return !replay->has_map || wd_demo_describe(replay->demo).kind == WD_DEMO_REMOTE;
}

/// Whether a flight may go on through this frame. Without a map, or with commands missing, the
/// replay parts from the recording all the time, and only a move from outside tells anything.
static bool is_unbroken(const wd_replay *replay)
{
    const wd_replay_frame *frame = &replay->frame;
    const wd_demo_frame *recorded = frame->recorded;
    const wd_demo_player *player = &recorded->player;
    if (recorded->paused || recorded->on_other_map || recorded->placed || player->dead ||
        player->observing || player->flying || player->witness == WD_WITNESS_NONE) {
        return false;
    }
    if (was_simulated(frame)) {
        return true;
    }
    if (is_rough(replay) || recorded->missing_commands > 0) {
        return !replay->was_moved;
    }
    return frame->verdict == WD_REPLAY_RESTARTED && frame->origin_error <= LARGEST_DRIFT &&
           frame->velocity_error <= LARGEST_DRIFT;
}

static wd_jump_frame jump_frame_of(const wd_replay_frame *frame, const wd_strafe_state *before)
{
    const wd_demo_frame *recorded = frame->recorded;
    wd_jump_frame made = {recorded->number, recorded->command, frame->state, frame->events};
    // The press of jump may be among the commands that are missing.
    if (recorded->missing_commands > 0) {
        made.events.jumped =
            before->on_ground && !made.state.on_ground && made.state.velocity.z > SLOWEST_JUMP;
    }
    return made;
}

/// A record that the tracker refuses is a damaged one, which breaks the flight like any other gap.
static const wd_jump_record *track(const wd_replay *replay, wd_jump_tracker *tracker,
                                   const wd_strafe_state *before)
{
    const wd_jump_frame frame = jump_frame_of(&replay->frame, before);
    const wd_jump_record *landed = NULL;
    if (!is_unbroken(replay) ||
        wd_jump_tracker_step(tracker, &replay->frame.recorded->settings, before, &frame,
                             replay->has_map ? &replay->def.level : NULL, &landed, NULL) != WD_OK) {
        wd_jump_tracker_reset(tracker);
    }
    return landed;
}

wd_status wd_replay_next_jump(wd_replay *replay, wd_jump_tracker *tracker,
                              const wd_jump_record **record, wd_error *error)
{
    WDI_TRY(wdi_check_given(record, "record", error));
    *record = NULL;
    WDI_TRY(wdi_check_given(replay, "replay", error));
    WDI_TRY(wdi_check_given(tracker, "tracker", error));
    uint32_t last_inexact = 0;
    while (*record == NULL) {
        const wd_strafe_state before = replay->frame.state;
        const bool is_first = replay->summary.frame_count == 0;
        const wd_replay_frame *frame;
        WDI_TRY(wd_replay_next(replay, &frame, error));
        if (frame == NULL) {
            return WD_OK;
        }
        if (frame->verdict != WD_REPLAY_EXACT || !frame->from_rest) {
            last_inexact = frame->recorded->number;
        }
        // The state of frame 0 can be from before a teleport.
        if (is_first || frame->recorded->number <= 1) {
            wd_jump_tracker_reset(tracker);
        } else {
            *record = track(replay, tracker, &before);
        }
    }
    wd_jump *jump = &tracker->record.jump;
    jump->approximate |= is_rough(replay) || last_inexact >= jump->takeoff;
    return WD_OK;
}
