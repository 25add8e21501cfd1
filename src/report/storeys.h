// Seen from above, roofs and upper floors hide the actors. This finds the fewest heights at which
// to cut a level open, as an architect does, so that one of the cuts shows each place where they
// stood.
#ifndef WDI_REPORT_STOREYS_H
#define WDI_REPORT_STOREYS_H

#include "report/trail.h"
#include "wishdir/world.h"

#define WDI_MAX_STOREYS 6

typedef struct wdi_level {
    const wd_world *world;
    const wd_triangle *triangles; ///< From wd_world_copy_triangles().
    size_t triangle_count;
} wdi_level;

typedef struct wdi_storeys {
    /// 1 if the floors that were stood on are wound counter-clockwise from above, -1 if clockwise.
    /// Triangles wound the other way are then ceilings, and are not drawn. 0 if it does not tell.
    float floor_winding;
    float cuts[WDI_MAX_STOREYS]; ///< Rising. The last is FLT_MAX if it need cut nothing.
    size_t count;                ///< At least 1.
} wdi_storeys;

wd_status wdi_find_storeys(const wdi_level *level, const wdi_trail *trails, size_t trail_count,
                           const wd_allocator *allocator, wdi_storeys *storeys, wd_error *error);

#endif
