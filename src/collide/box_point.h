// Where a box touches a triangle.
#ifndef WDI_COLLIDE_BOX_POINT_H
#define WDI_COLLIDE_BOX_POINT_H

#include "collide/run.h"

/// The middle of the part of a triangle that is within `gap` of a box centred on the origin.
wd_vec3 wdi_box_point(const wdi_corners *corners, wd_vec3 half_extents, float gap);

#endif
