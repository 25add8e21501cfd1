// The insides of boxes and brushes.
#ifndef WDI_COLLIDE_VOLUME_H
#define WDI_COLLIDE_VOLUME_H

#include "collide/search.h"

/// Adds the shortest way out of each solid that holds the probe's centre. That solid's faces are
/// taken out of the touches: seen from inside, they all push the wrong way.
void wdi_probe_volumes(const wdi_target *target, wdi_probe_job *job);

#endif
