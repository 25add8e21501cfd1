// An endless level floor for jumps that are planned or played again, with no world to build.
#ifndef WDI_JUMP_FLOOR_H
#define WDI_JUMP_FLOOR_H

#include "wishdir/hull.h"

#include "base/vec.h"

/// Gives the bits of the top of a wide, deep box. `height` must outlive the collider.
wd_hull_collider wdi_level_floor(const float *height);

/// Of a sweep whose hull starts `from` and ends `to` units above a level floor. It is inline
/// because wishdir_io uses it too, and a shared core hides its private functions.
static inline wd_hull_trace wdi_floor_trace(const wd_hull_sweep *sweep, float from, float to)
{
    if (from < 0.0f) {
        return (wd_hull_trace){.end = sweep->start, .start_solid = true, .all_solid = to < 0.0f};
    }
    if (to < 0.0f) {
        const float fraction = wdi_clamp((from - WD_HULL_STAND_OFF) / (from - to), 0.0f, 1.0f);
        const wd_vec3 move = wdi_sub(sweep->end, sweep->start);
        return (wd_hull_trace){.fraction = fraction,
                               .end = wdi_add_scaled(sweep->start, move, fraction),
                               .normal = {0.0f, 0.0f, 1.0f}};
    }
    return (wd_hull_trace){.fraction = 1.0f, .end = sweep->end};
}

#endif
