// A replay at a glance, in fixed memory: when it is full, neighbours are joined in pairs.
#ifndef WDI_REPLAY_SAMPLES_H
#define WDI_REPLAY_SAMPLES_H

#include "wishdir/replay.h"

typedef struct wdi_replay_place {
    wd_vec3 feet;
    float speed; ///< Horizontal.
    bool on_ground;
} wdi_replay_place;

/// The latest of the frames that it stands for, with the worst of them all.
typedef struct wdi_replay_sample {
    float time;
    float yaw;
    wdi_replay_place recorded;
    wdi_replay_place simulated; ///< Before any restart.
    float origin_error;         ///< The largest; negative if none was measured.
    bool is_simulated;
    bool follows_a_jump; ///< The player did not travel here from the sample before.
} wdi_replay_sample;

typedef struct wdi_replay_samples {
    wdi_replay_sample *items;
    uint32_t count;
    uint32_t capacity; ///< Even.
    uint32_t stride;   ///< The frames that each stands for.
    uint32_t in_last;  ///< The frames that the last stands for so far.
} wdi_replay_samples;

wdi_replay_place wdi_replay_place_of(const wd_strafe_state *state);

void wdi_replay_samples_add(wdi_replay_samples *samples, wdi_replay_sample sample);

#endif
