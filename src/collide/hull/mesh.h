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

typedef struct wdi_mesh_contact {
    wd_surface surface;
    float sunk; ///< How far the hull starts below the face that it hits, if it does.
} wdi_mesh_contact;

/// Sets `contact` unless the fraction is 1.
wdi_hull_hit wdi_mesh_trace(const wd_world *world, const wd_hull_sweep *sweep,
                            wdi_mesh_contact *contact);

bool wdi_mesh_holds(const wd_world *world, const wd_hull_probe *probe);

#endif
