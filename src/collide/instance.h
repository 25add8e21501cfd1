// What other parts need to know of a model that is placed in the world.
#ifndef WDI_COLLIDE_INSTANCE_H
#define WDI_COLLIDE_INSTANCE_H

#include "collide/world.h"

static inline uint32_t wdi_slot_of(wd_instance_id id)
{
    return (id & (uint32_t)WD_MAX_INSTANCES) - 1;
}

/// Removes an instance whose id nobody keeps, and lets the next one have that id. Taking instances
/// back in the reverse order leaves the world as it was before they were added.
void wdi_take_back_instance(wd_world *world, wd_instance_id instance);

/// Holds all of the model as `frame` places it, with room for rounding. Needs IEEE rounding.
wd_bounds wdi_placed_bounds(const wdi_model *model, const wdi_frame *frame);

#endif
