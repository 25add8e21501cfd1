// Counts the laps of an actor that moves by itself, and steers one along its track by heading for
// a point a little way ahead.
#ifndef WDI_SCENE_PILOT_H
#define WDI_SCENE_PILOT_H

#include "scene/controller.h"

/// Plain data.
typedef struct wdi_pilot {
    wd_path_progress progress;
    double lap_start; ///< What `progress` had covered when this lap began.
    double direction; ///< 1 or -1.
    bool finished;    ///< It has come to an end that it does not go on from.
} wdi_pilot;

wd_status wdi_follow_check(const wd_actor_def *def, wd_error *error);

/// Whether the actor has a track, and is no follower, which counts its own laps.
static inline bool wdi_has_pilot(const wd_actor_def *def)
{
    return def->follow.path != NULL && def->controller != WD_CONTROLLER_FOLLOWER;
}

wdi_pilot wdi_track_pilot_start(const wd_follow_def *follow, wd_actor_info *actor);

/// After a step, updates the actor's laps and place. Returns whether it must go back to its start.
bool wdi_pilot_watch(wdi_pilot *pilot, const wd_follow_def *follow, wd_actor_info *actor);

/// `top_speed` is the actor's at full pace, in m/s.
wdi_intent wdi_pilot_steer(const wdi_pilot *pilot, const wd_follow_def *follow,
                           const wd_actor_info *actor, float top_speed);

/// The same for a GoldSrc actor, as a command of `msec`.
wd_strafe_command wdi_track_pilot_play(const wdi_pilot *pilot, const wd_actor_def *def,
                                       const wd_actor_info *actor, float unit_size, uint32_t msec);

#endif
