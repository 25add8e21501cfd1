// A seeded walker that keeps to the floor: it goes in straight legs, turns before walls and drops,
// rests and jumps now and then.
#ifndef WDI_SCENE_WANDER_H
#define WDI_SCENE_WANDER_H

#include "scene/controller.h"

/// Plain data.
typedef struct wdi_wanderer {
    wd_random random;
    float heading;
    float pace;         ///< 0 while it rests.
    float leg_time;     ///< Seconds that it has kept this heading.
    float leg_length;   ///< Seconds that it means to.
    float blocked_time; ///< Seconds for which it has hardly moved, though it tried.
    float until_jump;   ///< Seconds.
} wdi_wanderer;

wdi_wanderer wdi_wanderer_start(uint64_t seed);

wdi_intent wdi_wander(wdi_wanderer *wanderer, const wd_world *world, const wdi_gait *gait,
                      const wd_actor_info *actor, float dt);

#endif
