// The parts of the tracker. tracker.c tells the flights apart, figures.c measures them, and
// terrain.c asks the level about them.
#ifndef WDI_JUMP_TRACKER_H
#define WDI_JUMP_TRACKER_H

#include "wishdir/jump.h"

#include <math.h>

/// In units. Feet whose heights differ by no more are level.
#define WDI_JUMP_LEVEL 0.1f

static inline double wdi_jump_speed(const wd_strafe_state *state)
{
    const double x = (double)state->velocity.x;
    const double y = (double)state->velocity.y;
    return sqrt(x * x + y * y);
}

/// Adds a frame of the flight, from the take-off to the landing, to the figures.
void wdi_jump_measure(wd_jump_tracker *tracker, const wd_jump_frame *previous,
                      const wd_jump_frame *frame, bool is_landing);

/// A level, and what the player passes through in it.
typedef struct wdi_terrain {
    const wd_hull_collider *level;
    wd_filter filter;
} wdi_terrain;

/// Whether the floor under `origin` is lower than `foot_height`. If so `*is_deep` tells whether the
/// drop is one at which edge friction acts.
bool wdi_terrain_find_drop(const wdi_terrain *terrain, wd_vec3 origin, float foot_height,
                           bool *is_deep);

/// Sets the block and edge of a jump that has landed, if it cleared a gap.
void wdi_terrain_find_block(const wdi_terrain *terrain, wd_vec3 takeoff_velocity, float foot_height,
                            wd_jump *jump);

/// Whether `player` touches a ladder. If so, the height of its top, and what it adds to a distance.
bool wdi_terrain_find_ladder(const wdi_terrain *terrain, const wd_strafe_state *player, float *top,
                             float *allowance);

#endif
