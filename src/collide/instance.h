// What other parts need to know of a model that is placed in the world.
#ifndef WDI_COLLIDE_INSTANCE_H
#define WDI_COLLIDE_INSTANCE_H

#include "collide/world.h"

/// Holds all of the model as `frame` places it, with room for rounding. Needs IEEE rounding.
wd_bounds wdi_placed_bounds(const wdi_model *model, const wdi_frame *frame);

#endif
