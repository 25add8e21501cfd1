// Cutting a convex polygon by planes, in double.
#ifndef WDI_COLLIDE_POLYGON_H
#define WDI_COLLIDE_POLYGON_H

#include "base/vec.h"

enum {
    WDI_POLYGON_CORNERS = 136
};

typedef struct wdi_point {
    double x, y, z;
} wdi_point;

/// Keeps the points p with `normal` . p <= `distance`. The normal has length 1.
typedef struct wdi_cutter {
    wdi_point normal;
    double distance;
} wdi_cutter;

typedef struct wdi_polygon {
    wdi_point at[WDI_POLYGON_CORNERS];
    uint32_t count;
} wdi_polygon;

static inline wdi_point wdi_point_of(wd_vec3 v)
{
    return (wdi_point){(double)v.x, (double)v.y, (double)v.z};
}

static inline double wdi_point_dot(wdi_point a, wdi_point b)
{
    return (a.x * b.x + a.y * b.y) + a.z * b.z;
}

void wdi_polygon_cut(wdi_polygon *polygon, wdi_cutter cutter);

#endif
