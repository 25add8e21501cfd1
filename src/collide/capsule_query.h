// Casts and contacts against the capsules that a world shows.
#ifndef WDI_COLLIDE_CAPSULE_QUERY_H
#define WDI_COLLIDE_CAPSULE_QUERY_H

#include "collide/world.h"

static inline bool wdi_shows_capsules(const wd_world *world, const wd_filter *filter)
{
    return (world->capsules.count > 0 || world->crowd != NULL) && filter->scope == WD_SCOPE_ALL;
}

/// Replaces `hit`, which holds the answer without capsules, if one is met sooner. Returns
/// `hit->found`.
bool wdi_cast_capsules(const wd_world *world, const wd_cast *cast, wd_hit *hit);

void wdi_probe_capsules(const wd_world *world, wdi_probe_job *job);

#endif
