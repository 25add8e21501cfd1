// The inside of a replay, for the files that judge, trace and draw it.
#ifndef WDI_REPLAY_REPLAY_H
#define WDI_REPLAY_REPLAY_H

#include "replay/percentile.h"
#include "replay/samples.h"

/// The steps to which the recording was cut, toward zero.
#define WDI_ORIGIN_STEP 0.0078125f
#define WDI_VELOCITY_STEP 0.125f

struct wd_replay {
    wd_replay_def def;
    wd_demo *demo;
    uint32_t own_entity; ///< The number of the recording player.
    bool has_map;

    wd_replay_frame frame;
    wd_demo_player previous; ///< As recorded in the frame before.
    bool was_paused;
    bool was_moved; ///< wdi_replay_was_moved() of the latest frame, for when that is over.
    bool was_hurt;
    float hurt_time;    ///< Of the latest loss of health.
    uint32_t run_start; ///< The frame that last restarted.

    wd_replay_info summary;
    wd_divergence *divergences;
    wdi_percentile origin_errors, velocity_errors;
    wdi_replay_samples samples;
};

/// Whether `state` is within `slack` times the tolerances of the recorded one.
bool wdi_replay_matches(const wd_strafe_state *state, const wd_strafe_state *recorded, float slack);

/// Runs the command of the current frame. False if its record is damaged. `events` may be NULL.
bool wdi_replay_step(const wd_replay *replay, wd_strafe_state *state, wd_strafe_events *events);

/// Whether the player was moved from outside, by more than any velocity explains.
bool wdi_replay_was_moved(const wd_replay *replay);

/// What keeps the current frame from being simulated at all, or WD_CAUSE_UNKNOWN if nothing does.
wd_replay_cause wdi_replay_find_interruption(const wd_replay *replay);

/// Fills in the cause of the current frame's error, and the entity if one is to blame. `before` is
/// the simulated state that the command began from.
void wdi_replay_find_cause(const wd_replay *replay, const wd_strafe_state *before,
                           wd_divergence *divergence);

#endif
