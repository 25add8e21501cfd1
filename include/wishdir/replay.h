// Re-simulates the player of a demo from the commands alone, and tells where and why that parts
// from the recording. Everything is in the game's units and degrees, with Z up.
//
//     wd_replay_def def = wd_replay_default();
//     def.level = wd_world_hull_collider(world);
//     wd_replay *replay;
//     if (wd_replay_create(&def, demo, &replay, &error) != WD_OK) ...
//     const wd_replay_frame *frame;
//     while (wd_replay_next(replay, &frame, &error) == WD_OK && frame != NULL) {
//         ... frame->state, frame->events ...
//     }
//     wd_replay_info summary = wd_replay_describe(replay);
//     wd_replay_destroy(replay);
//
// Threads may share a level, each with a demo and a replay of its own.
#ifndef WISHDIR_REPLAY_H
#define WISHDIR_REPLAY_H

#include "wishdir/demo.h"
#include "wishdir/jump.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A state is exact if each part of its origin and velocity is this near to the recorded one. The
/// recording is itself cut to 1/128 of a unit, and to 1/8 of a unit a second.
#define WD_REPLAY_ORIGIN_TOLERANCE 0.015625f
#define WD_REPLAY_VELOCITY_TOLERANCE 0.15f

/// Start from wd_replay_default().
typedef struct wd_replay_def {
    uint32_t stamp; ///< Set by wd_replay_default(); leave it alone.
    /// The demo's map, or a level that stands in for it. Default zeroed: then there are no walls,
    /// and a floor only in the commands before or after which the recorded player is on the ground.
    wd_hull_collider level;
    uint32_t first; ///< The frame whose recorded state it starts from. Default 0.
    uint32_t last;  ///< The last frame whose command it runs, >= `first`. Default UINT32_MAX.
    /// The most samples that it keeps for a report: 0, or from 2 to 1,048,576. Default 0.
    uint32_t sample_capacity;
    wd_allocator allocator; ///< Default malloc and free.
} wd_replay_def;

WD_API wd_replay_def wd_replay_default(void);

typedef struct wd_replay wd_replay;

/// The replay reads `demo` from where it stands, so that and the level must outlive it. An HLTV
/// demo, which has no commands, is a WD_ERROR_UNSUPPORTED. On failure `*replay` is NULL.
WD_API wd_status wd_replay_create(const wd_replay_def *def, wd_demo *demo, wd_replay **replay,
                                  wd_error *error);

/// `replay` may be NULL.
WD_API void wd_replay_destroy(wd_replay *replay);

// ---- Frames ------------------------------------------------------------------------------------

/// A run is a frame that restarts, and the exact or unchecked ones that follow it.
typedef enum wd_replay_verdict {
    WD_REPLAY_EXACT,     ///< Simulated, and within the tolerances of the recording.
    WD_REPLAY_UNCHECKED, ///< Simulated, and the recording has only the client's guess.
    WD_REPLAY_RESTARTED, ///< Taken from the recording, to simulate on from.
    WD_REPLAY_SKIPPED,   ///< Taken from the recording, which has nothing to simulate on from.
} wd_replay_verdict;

typedef struct wd_replay_frame {
    const wd_demo_frame *recorded; ///< The command, and the player as the demo has them.
    wd_replay_verdict verdict;
    wd_strafe_state state;   ///< After the command.
    wd_strafe_events events; ///< Of the command, if it was run; else zeroed.
    /// The run began with the player at rest, whose recorded velocity is exact. Its speeds are then
    /// good to about 0.001, and otherwise to about 0.1.
    bool from_rest;
    /// How far the command ended from the recorded state, before any restart. 0 if it was not run
    /// or is unchecked.
    float origin_error, velocity_error;
} wd_replay_frame;

/// Points `*frame` at the next frame from `first` to `last`, which lasts until the next call, or
/// sets it to NULL once the whole demo has been read. It allocates only to list a divergence.
WD_API wd_status wd_replay_next(wd_replay *replay, const wd_replay_frame **frame, wd_error *error);

/// Replays until a jump lands and points `*record` at it, as wd_jump_tracker_step() does, or sets
/// it to NULL at the end of the demo. Give the same tracker each time. A jump is marked approximate
/// unless all of it lies in an exact run from rest, on a level, in a listen server's demo.
WD_API wd_status wd_replay_next_jump(wd_replay *replay, wd_jump_tracker *tracker,
                                     const wd_jump_record **record, wd_error *error);

// ---- Results -----------------------------------------------------------------------------------

/// docs/demos.md tells how each is recognised.
typedef enum wd_replay_cause {
    WD_CAUSE_UNKNOWN,
    WD_CAUSE_ROUNDING, ///< Digits that the recording lacks decided what happened.
    WD_CAUSE_MISSING_COMMAND,
    WD_CAUSE_PAUSE,
    WD_CAUSE_DEATH,
    WD_CAUSE_OBSERVING,
    WD_CAUSE_RESPAWN,
    WD_CAUSE_TELEPORT,
    WD_CAUSE_DAMAGE,
    WD_CAUSE_PLAYER,
    WD_CAUSE_MOVING_BRUSH,
    WD_CAUSE_MISSING_ENTITY,
    WD_CAUSE_PUSH,
    WD_CAUSE_FROZEN,
    WD_CAUSE_NOCLIP,
    WD_CAUSE_MAP_CHANGE,
    WD_CAUSE_BAD_RECORD,
} wd_replay_cause;

#define WD_CAUSE_COUNT 17

/// For programs, such as "moving_brush".
WD_API const char *wd_replay_cause_name(wd_replay_cause cause);

/// For people, such as "a moving door or platform".
WD_API const char *wd_replay_cause_text(wd_replay_cause cause);

/// Frames close together that part from the recording for one cause.
typedef struct wd_divergence {
    uint32_t frame, last_frame;
    wd_replay_cause cause;
    uint32_t entity;      ///< The number of the one that is to blame, or 0.
    uint32_t brush_model; ///< Its model in the map, or 0.
    // Of the first frame.
    float time;
    wd_vec3 origin; ///< The recorded player's.
    float origin_error, velocity_error;
} wd_divergence;

/// Of the frames so far.
typedef struct wd_replay_info {
    uint32_t first, last; ///< The frames given. Both are 0 if there were none.
    uint32_t frame_count;
    uint32_t exact_count;
    uint32_t longest_exact_run;  ///< In commands.
    uint32_t longest_exact_from; ///< The frame from whose recorded state it began.
    /// One step is a command run from the recorded state before it. The figures are of the length
    /// of its error, over the commands of a living, moving player, rounded up by at most 0.4%.
    uint32_t one_step_samples;
    float one_step_p99, one_step_p99_velocity;
    /// There is no level, the server was remote, or commands are missing.
    bool approximate;
    const wd_divergence *divergences; ///< In order. They last until the next frame is asked for.
    uint32_t divergence_count;
} wd_replay_info;

WD_API wd_replay_info wd_replay_describe(const wd_replay *replay);

// ---- Traces ------------------------------------------------------------------------------------

/// Writes the header of a CSV table that has the columns of a GoldSrc actor's trace, and then those
/// of the recording.
WD_API wd_status wd_replay_trace_begin(wd_sink sink, wd_error *error);

/// Writes the row of the latest frame.
WD_API wd_status wd_replay_trace_frame(const wd_replay *replay, wd_sink sink, wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
