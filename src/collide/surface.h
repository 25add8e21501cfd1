// Comparing surfaces by their stable ids.
#ifndef WDI_COLLIDE_SURFACE_H
#define WDI_COLLIDE_SURFACE_H

#include "wishdir/collide.h"

static inline bool wdi_is_same_surface(const wd_surface *a, const wd_surface *b)
{
    return a->instance == b->instance && a->solid == b->solid && a->triangle == b->triangle;
}

#endif
