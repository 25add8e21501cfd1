// The faces of boxes and brushes as triangles, counter-clockwise from outside. Neighbouring faces
// share their corners to the bit, so that no ray passes between them.
#ifndef WDI_COLLIDE_BRUSH_H
#define WDI_COLLIDE_BRUSH_H

#include "collide/run.h"
#include "wishdir/world.h"

enum {
    WDI_BOX_TRIANGLES = 12
};

/// A convex solid with n faces has at most 4n - 12 triangles. The rest is room for rounding.
static inline uint32_t wdi_brush_most_triangles(uint32_t plane_count)
{
    return 8 * plane_count;
}

/// Two triangles for each face, in the order +x, -x, +y, -y, +z, -z.
void wdi_box_triangles(wd_bounds box, wdi_corners *triangles);

/// Refuses planes that enclose nothing, or no finite volume. The triangles are in the brush's
/// units.
wd_status wdi_brush_triangles(const wd_solid *brush, float unit_size, wdi_corners *triangles,
                              uint32_t *count, wd_error *error);

#endif
