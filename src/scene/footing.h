// The ground under an actor that has only just been placed.
#ifndef WDI_SCENE_FOOTING_H
#define WDI_SCENE_FOOTING_H

#include "wishdir/mover.h"

/// Fills in the ground of `state` if it stands on some, clear of geometry and neither rising nor
/// falling. It moves nothing. `def` and `state` must have been checked.
void wdi_find_footing(const wd_mover_def *def, wd_mover_state *state, const wd_collider *collider);

#endif
