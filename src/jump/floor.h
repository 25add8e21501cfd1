// An endless level floor for jumps that are planned or played again, with no world to build.
#ifndef WDI_JUMP_FLOOR_H
#define WDI_JUMP_FLOOR_H

#include "wishdir/hull.h"

/// Gives the bits of the top of a wide, deep box. `height` must outlive the collider.
wd_hull_collider wdi_level_floor(const float *height);

#endif
