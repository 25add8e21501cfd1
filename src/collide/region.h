// Listing the triangles in a convex region of a world, such as a frustum.
#ifndef WDI_COLLIDE_REGION_H
#define WDI_COLLIDE_REGION_H

#include "collide/run.h"
#include "wishdir/world.h"

enum {
    WDI_REGION_PLANES = 6
};

typedef struct wdi_region {
    wd_vec3 origin;                     ///< The planes and the box are relative to it.
    wd_plane planes[WDI_REGION_PLANES]; ///< With unit normals.
    wd_bounds bounds;                   ///< Holds the region.
    wd_filter filter;
} wdi_region;

/// Returns whether to go on.
typedef bool wdi_triangle_visitor(void *context, const wdi_corners *corners);

/// Visits every triangle of the level and of the instances that meets the region, and some that
/// are only near it. The corners are those that a cast would test, and their order means nothing.
/// Returns false if the visitor stopped it.
bool wdi_world_visit_region(const wd_world *world, const wdi_region *region,
                            wdi_triangle_visitor *visit, void *context);

#endif
