// What the game's traces through a brush and through a tree share. The order of the operations is
// the game's, and its bits depend on it.
#ifndef WDI_COLLIDE_HULL_SPAN_H
#define WDI_COLLIDE_HULL_SPAN_H

#include "base/vec.h"
#include "wishdir/hull.h"

/// A point of a sweep, and the fraction at which it is reached.
typedef struct wdi_stop {
    wd_vec3 point;
    float fraction;
} wdi_stop;

/// The share of a move, from height `from` over a plane to height `to` on its other side, that
/// ends WD_HULL_STAND_OFF before the plane.
static inline float wdi_share_before_plane(float from, float to, bool starts_in_front)
{
    const float short_of = starts_in_front ? from - WD_HULL_STAND_OFF : from + WD_HULL_STAND_OFF;
    return wdi_clamp(short_of / (from - to), 0.0f, 1.0f);
}

static inline wdi_stop wdi_stop_between(wdi_stop from, wdi_stop to, float share)
{
    return (wdi_stop){wdi_add_scaled(from.point, wdi_sub(to.point, from.point), share),
                      (to.fraction - from.fraction) * share + from.fraction};
}

/// What one solid does to a sweep. A fraction of 1 is nothing.
typedef struct wdi_hull_hit {
    float fraction;
    wd_vec3 normal;
    bool start_solid;
    bool all_solid;
} wdi_hull_hit;

#endif
