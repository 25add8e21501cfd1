// Checking a caller's solids, and reading their planes.
#ifndef WDI_COLLIDE_SOLID_H
#define WDI_COLLIDE_SOLID_H

#include "wishdir/world.h"

enum {
    WDI_BOX_PLANES = 6
};

/// What a world lays down for its solids.
typedef struct wdi_solid_rules {
    uint32_t material_count; ///< Bounds the solids' materials, unless it is 0.
    float unit_size;
    bool allows_maps;
} wdi_solid_rules;

wd_status wdi_check_solids(const wd_solid *solids, uint32_t count, wdi_solid_rules rules,
                           wd_error *error);

/// Whether it is a box or brush. If not, its triangles are its `mesh`.
static inline bool wdi_solid_is_convex(const wd_solid *solid)
{
    return solid->kind == WD_SOLID_BOX || solid->kind == WD_SOLID_BRUSH;
}

/// 0 for a mesh or map.
uint32_t wdi_solid_plane_count(const wd_solid *solid);

/// Writes the planes with unit normals, in the solid's own units.
void wdi_solid_planes(const wd_solid *solid, wd_plane *planes);

/// In the order +x, -x, +y, -y, +z, -z.
void wdi_box_planes(wd_bounds box, wd_plane planes[WDI_BOX_PLANES]);

#endif
