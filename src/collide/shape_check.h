// What a query may be asked with.
#ifndef WDI_COLLIDE_SHAPE_CHECK_H
#define WDI_COLLIDE_SHAPE_CHECK_H

#include "wishdir/collide.h"

/// Metres. Far past any level, and small enough that no product in a kernel overflows.
#define WDI_FARTHEST_QUERY 1e9f

wd_status wdi_check_shape(wd_shape shape, wd_error *error);

#endif
