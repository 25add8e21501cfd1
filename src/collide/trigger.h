// wd_trigger_step() for the rest of the library.
#ifndef WDI_COLLIDE_TRIGGER_H
#define WDI_COLLIDE_TRIGGER_H

#include "wishdir/trigger.h"

/// Adds to `events`. For valid arguments and under IEEE rounding.
void wdi_trigger_step(wd_trigger_state *state, const wd_trigger_sweep *sweep,
                      const wd_collider *collider, wd_trigger_events *events);

#endif
