// Places on the WGS84 ellipsoid, projected straight onto the plane that touches it at an origin.
// Lengths at a distance d from there come out short by at most d^2 / (2 R^2).
#ifndef WDI_FORMATS_WGS84_H
#define WDI_FORMATS_WGS84_H

#include "wishdir/base.h"

/// In metres from the earth's centre, with z to the north pole.
wd_dvec3 wdi_wgs84_position(double longitude, double latitude);

typedef struct wdi_tangent_plane {
    wd_dvec3 origin, east, north, up;
} wdi_tangent_plane;

wdi_tangent_plane wdi_tangent_plane_at(double longitude, double latitude);

/// Metres east, north and up.
wd_dvec3 wdi_wgs84_to_plane(const wdi_tangent_plane *plane, double longitude, double latitude);

typedef struct wdi_degrees {
    double longitude, latitude;
} wdi_degrees;

wdi_degrees wdi_wgs84_from_plane(const wdi_tangent_plane *plane, double east, double north);

#endif
