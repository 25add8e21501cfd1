// Cutting a polygon into triangles.
#ifndef WDI_FORMATS_POLYGON_H
#define WDI_FORMATS_POLYGON_H

#include "wishdir/base.h"

/// Cutting a concave polygon takes time in proportion to the square of its corners.
#define WDI_MAX_CONCAVE_CORNERS 10000

/// `fan` holds the `corner_count` - 2 triangles of a polygon, as a fan from its first corner. Where
/// they would reach outside it, they are replaced by as many that do not, with the same winding.
wd_status wdi_polygon_mend_fan(const wd_vec3 *vertices, uint32_t *fan, uint32_t corner_count,
                               const wd_allocator *allocator, wd_error *error);

#endif
