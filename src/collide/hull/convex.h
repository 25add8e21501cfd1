// A hull against a box or brush, by the game's rules: its centre against faces that are moved out.
#ifndef WDI_COLLIDE_HULL_CONVEX_H
#define WDI_COLLIDE_HULL_CONVEX_H

#include "collide/hull/span.h"
#include "wishdir/world.h"

typedef struct wdi_hull_face {
    wd_vec3 normal;
    float distances[WD_HULL_COUNT]; ///< Enlarged by each hull.
    bool is_held;                   ///< A point that lies on the face is inside.
} wdi_hull_face;

typedef struct wdi_convex {
    const wdi_hull_face *faces;
    uint32_t count;
} wdi_convex;

/// Writes a face for each plane, then one for each side of `bounds` that no plane is parallel to,
/// and returns their number: at most `count` + 6.
uint32_t wdi_convex_faces(const wd_plane *planes, uint32_t count, wd_bounds bounds,
                          wdi_hull_face *faces);

bool wdi_convex_holds(wdi_convex solid, wd_hull hull, wd_vec3 origin);

wdi_hull_hit wdi_convex_trace(wdi_convex solid, wd_hull hull, wd_vec3 start, wd_vec3 end);

#endif
