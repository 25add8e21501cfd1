// The flight of one projectile.
#ifndef WDI_SHOT_TRACE_H
#define WDI_SHOT_TRACE_H

#include "shot/body.h"

/// `direction` is a unit vector.
wd_projectile wdi_trace(const wdi_launch *launch, wd_vec3 direction);

/// Traces a projectile, and adds it and its passages to a volley that has room for it.
void wdi_volley_add(wd_volley *volley, const wdi_launch *launch, wd_vec3 direction);

#endif
