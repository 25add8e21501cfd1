// A seeded GoldSrc player who plays the keys: it runs, and where there is room it jumps, strafes
// through the air and bunny-hops. It feels its way with its hull, and so also finds a map's
// invisible walls.
#ifndef WDI_SCENE_WANDER_STRAFE_H
#define WDI_SCENE_WANDER_STRAFE_H

#include "wishdir/strafe.h"

/// Plain data.
typedef struct wdi_strafer {
    wd_random random;
    float heading;      ///< The yaw that it means to travel along, in degrees.
    float room;         ///< Units of open way along it, at the last look.
    float side;         ///< Of the strafe: 1 to the left, -1 to the right.
    int32_t until_look; ///< Milliseconds, like the next three.
    int32_t until_turn;
    int32_t until_jump;
    int32_t blocked_for;
    uint32_t hops_left;
    uint32_t teleports; ///< The player's, when it last looked.
} wdi_strafer;

wdi_strafer wdi_strafer_start(uint64_t seed, float yaw);

/// The next command, of `msec`. `def` and `player` are valid.
wd_strafe_command wdi_strafer_play(wdi_strafer *strafer, const wd_strafe_def *def,
                                   const wd_strafe_state *player, const wd_hull_collider *level,
                                   uint32_t msec);

#endif
