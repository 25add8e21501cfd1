// The insides of boxes and brushes.
#ifndef WDI_COLLIDE_VOLUME_H
#define WDI_COLLIDE_VOLUME_H

#include "collide/search.h"

/// How far a shape reaches from its centre along a unit vector.
static inline float wdi_reach_along(wd_shape shape, wd_vec3 direction)
{
    const wd_vec3 half = shape.half_extents;
    return shape.kind == WD_SHAPE_BOX ? wdi_dot(half, wdi_abs3(direction))
                                      : half.x + (half.y - half.x) * fabsf(direction.y);
}

/// Adds the shortest way out of each solid that holds the probe's centre. That solid's faces are
/// taken out of the touches: seen from inside, they all push the wrong way.
void wdi_probe_volumes(const wdi_target *target, wdi_probe_job *job);

#endif
