// An endless level floor for jumps that are planned or played again, with no world to build.
#ifndef WDI_JUMP_FLOOR_H
#define WDI_JUMP_FLOOR_H

#include "wishdir/hull.h"

/// Gives the bits of the top of a wide, deep box. `height` must outlive the collider.
wd_hull_collider wdi_level_floor(const float *height);

/// Of a sweep whose hull starts `from` and ends `to` units above a level floor.
wd_hull_trace wdi_floor_trace(const wd_hull_sweep *sweep, float from, float to);

#endif
