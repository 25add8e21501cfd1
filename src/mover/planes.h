// The move nearest to a wish that a set of planes allows.
//
// With every `least` 0 the planes make a cone, and the answer never opposes the wish. So a steady
// wish cannot make a cycle, and creases and corners need no case of their own.
#ifndef WDI_MOVER_PLANES_H
#define WDI_MOVER_PLANES_H

#include "base/vec.h"
#include "wishdir/mover.h"

/// The moves d with `normal` . d >= `least`.
typedef struct wdi_plane {
    wd_vec3 normal; ///< Unit.
    float least;
} wdi_plane;

/// The collider's contacts, and those that a blocked cast adds.
enum {
    WDI_MOST_CONTACTS = WD_MAX_MOVER_CONTACTS + 2
};

typedef struct wdi_planes {
    uint32_t count;
    wdi_plane at[2 * WDI_MOST_CONTACTS];
} wdi_planes;

static inline void wdi_planes_add(wdi_planes *planes, wd_vec3 normal, float least)
{
    planes->at[planes->count++] = (wdi_plane){normal, least};
}

/// The same for a horizontal `normal` of any length. One that is nearly zero limits nothing.
static inline void wdi_planes_add_wall(wdi_planes *planes, wd_vec3 normal, float least)
{
    const float length = wdi_length(normal);
    if (length > 0.001f) {
        wdi_planes_add(planes, wdi_vec3(normal.x / length, 0.0f, normal.z / length),
                       least / length);
    }
}

/// Returns false, and a zero `move`, if the planes allow nothing.
bool wdi_planes_solve(const wdi_planes *planes, wd_vec3 wish, wd_vec3 *move);

/// For planes that allow standing still.
static inline wd_vec3 wdi_planes_clip(const wdi_planes *planes, wd_vec3 wish)
{
    if (planes->count > 0) {
        wdi_planes_solve(planes, wish, &wish);
    }
    return wish;
}

#endif
