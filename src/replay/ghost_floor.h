// What stands in for a map that is not at hand: a level floor, for one command, under the feet of a
// recorded player who is on the ground. One that was always there would catch a jump over a gap a
// frame early.
#ifndef WDI_REPLAY_GHOST_FLOOR_H
#define WDI_REPLAY_GHOST_FLOOR_H

#include "wishdir/strafe.h"

typedef struct wdi_ghost_floor {
    bool is_there;
    float height;
    bool has_gap; ///< Straight under `gap`.
    wd_vec3 gap;
} wdi_ghost_floor;

/// For a command that starts from `state`, and was recorded as leading from `before` to `after`.
wdi_ghost_floor wdi_ghost_floor_for(const wd_strafe_state *state, const wd_strafe_state *before,
                                    const wd_strafe_state *after);

/// It sees `floor` as that is at the time of each query.
wd_hull_collider wdi_ghost_floor_collider(wdi_ghost_floor *floor);

#endif
