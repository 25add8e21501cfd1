// A hull against the triangles of a world: those of its meshes, and every face of its instances,
// which may be turned in ways that the game's rule for a brush does not allow for.
#ifndef WDI_COLLIDE_HULL_MESH_H
#define WDI_COLLIDE_HULL_MESH_H

#include "collide/hull/span.h"
#include "collide/world.h"

static inline bool wdi_has_hull_triangles(const wd_world *world)
{
    return world->level.has_mesh || world->instance_count > 0;
}

/// Sets `surface` unless the fraction is 1.
wdi_hull_hit wdi_mesh_trace(const wd_world *world, const wd_hull_sweep *sweep, wd_surface *surface);

bool wdi_mesh_holds(const wd_world *world, const wd_hull_probe *probe);

#endif
