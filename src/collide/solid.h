// Checking a caller's solids, and reading their planes.
#ifndef WDI_COLLIDE_SOLID_H
#define WDI_COLLIDE_SOLID_H

#include "wishdir/world.h"

/// `material_count` bounds the solids' materials, unless it is 0.
wd_status wdi_check_solids(const wd_solid *solids, uint32_t count, uint32_t material_count,
                           wd_error *error);

/// 0 for a mesh.
uint32_t wdi_solid_plane_count(const wd_solid *solid);

/// Writes the planes with unit normals. A box's are +x, -x, +y, -y, +z, -z.
void wdi_solid_planes(const wd_solid *solid, wd_plane *planes);

#endif
