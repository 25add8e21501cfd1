// What the rest of the world asks of its hull collider.
#ifndef WDI_COLLIDE_HULL_COLLIDER_H
#define WDI_COLLIDE_HULL_COLLIDER_H

#include "collide/world.h"

/// What a world's maps have at a point in metres. Every liquid is water.
wd_contents wdi_map_contents(const wd_world *world, wd_vec3 point, wd_filter filter);

#endif
