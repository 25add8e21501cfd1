// The longest long jump for a number of strafes, as commands that the real movement plays.
//
//     wd_jump_plan_def def = wd_jump_plan_default(WD_GAME_CS16);
//     def.strafes = 8;
//     static wd_jump_plan plan;
//     void *scratch = malloc(wd_jump_plan_scratch_size());
//     wd_jump_plan_make(&def, scratch, &plan, &error); // plan.distance is 266.72
//
// A plan is made on a level floor at z = 0. It runs up, takes off over x = y = 0, strafes left
// first, ducks at the last moment and lands on the +x axis. The search is numerical and has many
// near-equal answers, but it gives the same one on every platform.
#ifndef WISHDIR_JUMP_PLAN_H
#define WISHDIR_JUMP_PLAN_H

#include "wishdir/jump.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WD_MAX_PLAN_STRAFES 64
#define WD_MAX_PLAN_FLIGHT 256 ///< Frames in the air.
#define WD_MAX_PLAN_COMMANDS 1024

/// How the view is steered within each strafe.
typedef enum wd_jump_style {
    WD_JUMP_STYLE_LONGEST, ///< Whatever goes furthest, which gives up speed to stay straight.
    WD_JUMP_STYLE_BEST_U,  ///< The angle of greatest gain in every frame. Lengths default to equal.
    /// The same, but the keys are released in the last strafe, where the forward speed peaks.
    WD_JUMP_STYLE_RELEASE,
} wd_jump_style;

/// Start from wd_jump_plan_default().
typedef struct wd_jump_plan_def {
    uint32_t stamp; ///< Set by wd_jump_plan_default(); leave it alone.
    wd_strafe_def settings;
    wd_jump_style style; ///< Default the longest.
    uint32_t strafes;    ///< 1 to WD_MAX_PLAN_STRAFES. Default 8.
    /// The frames of each strafe, which must add up to those of the flight: 73 with the default
    /// settings. Default NULL: they are chosen.
    const uint32_t *lengths;
    float prestrafe; ///< The speed at take-off, 50 to 1000. Default 275.
    uint32_t msec;   ///< Of every command, 1 to 50. Default 10.

    // A human's limits. Each defaults to 0, which is none.
    float turn_rate;          ///< Of the view, in degrees a second: 0, or 50 to 1e6.
    float turn_acceleration;  ///< Of the view, in degrees a second squared: 0, or 500 to 1e9.
    uint32_t shortest_strafe; ///< In frames.
} wd_jump_plan_def;

WD_API wd_jump_plan_def wd_jump_plan_default(wd_game game);

/// About 50 KB. Its figures are measured by running its commands.
typedef struct wd_jump_plan {
    float distance;  ///< From take-off to landing, plus the hull's width of 32.
    float prestrafe; ///< Within 0.005 of the one asked for.
    float maxspeed;
    bool capped; ///< The prestrafe is over the bunny-hop cap, so the jump lost most of it.
    uint32_t strafes;
    uint32_t lengths[WD_MAX_PLAN_STRAFES];

    /// False if no run-up reaches the prestrafe, as for a count jump's. `start` is then moving.
    bool from_rest;
    wd_strafe_state start; ///< On the ground.
    // Indices into `commands`.
    uint32_t turn_away; ///< The view starts to turn right, so that the left key meets the best u.
    uint32_t key_press; ///< The left key joins the forward key.
    uint32_t takeoff;   ///< The jump.
    uint32_t release;   ///< The first with no strafe key.
    uint32_t landing;   ///< The first that ends on the ground again.
    uint32_t command_count;
    wd_strafe_command commands[WD_MAX_PLAN_COMMANDS];
} wd_jump_plan;

/// The bytes that wd_jump_plan_make() works in, aligned as malloc's are.
WD_API size_t wd_jump_plan_scratch_size(void);

/// Never allocates. On failure `plan` holds nothing of use, and `error` names the field at fault.
WD_API wd_status wd_jump_plan_make(const wd_jump_plan_def *def, void *scratch, wd_jump_plan *plan,
                                   wd_error *error);

/// Plays a plan through `tracker`, which forgets what it held, and sets `*record` to its jump until
/// the tracker is used again. Frames are numbered as `commands` are. Never allocates.
WD_API wd_status wd_jump_plan_play(const wd_jump_plan_def *def, const wd_jump_plan *plan,
                                   wd_jump_tracker *tracker, const wd_jump_record **record,
                                   wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
