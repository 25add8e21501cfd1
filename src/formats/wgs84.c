#include "formats/wgs84.h"

#include "base/dvec.h"
#include "base/elementary.h"

#include <math.h>

#define FLATTENING (1 / 298.257223563)

static const double equator_radius = 6378137;
static const double polar_ratio = 1 - FLATTENING;
static const double degree = WDI_PI / 180;

static wd_dvec3 normal_at(double longitude, double latitude)
{
    const double level = wdi_cos(latitude * degree);
    return (wd_dvec3){level * wdi_cos(longitude * degree), level * wdi_sin(longitude * degree),
                      wdi_sin(latitude * degree)};
}

wd_dvec3 wdi_wgs84_position(double longitude, double latitude)
{
    const wd_dvec3 n = normal_at(longitude, latitude);
    const double squash = polar_ratio * polar_ratio;
    const double radius = equator_radius / sqrt(1 - (1 - squash) * n.z * n.z);
    return (wd_dvec3){radius * n.x, radius * n.y, radius * squash * n.z};
}

wdi_tangent_plane wdi_tangent_plane_at(double longitude, double latitude)
{
    const wd_dvec3 up = normal_at(longitude, latitude);
    const wd_dvec3 east = {-wdi_sin(longitude * degree), wdi_cos(longitude * degree), 0};
    return (wdi_tangent_plane){wdi_wgs84_position(longitude, latitude), east, wdi_dcross(up, east),
                               up};
}

wd_dvec3 wdi_wgs84_to_plane(const wdi_tangent_plane *plane, double longitude, double latitude)
{
    const wd_dvec3 offset =
        wdi_dadd_scaled(wdi_wgs84_position(longitude, latitude), plane->origin, -1);
    return (wd_dvec3){wdi_ddot(offset, plane->east), wdi_ddot(offset, plane->north),
                      wdi_ddot(offset, plane->up)};
}

/// Stretches the ellipsoid to a sphere.
static wd_dvec3 unsquashed(wd_dvec3 v)
{
    return (wd_dvec3){v.x, v.y, v.z / polar_ratio};
}

wdi_degrees wdi_wgs84_from_plane(const wdi_tangent_plane *plane, double east, double north)
{
    const wd_dvec3 above =
        wdi_dadd_scaled(wdi_dadd_scaled(plane->origin, plane->east, east), plane->north, north);
    // The nearer place where the line down from there meets the ellipsoid.
    const wd_dvec3 from = unsquashed(above);
    const wd_dvec3 up = unsquashed(plane->up);
    const double b = wdi_ddot(from, up);
    const double c = wdi_ddot(from, from) - equator_radius * equator_radius;
    const double drop = c / (b + sqrt(fmax(b * b - wdi_ddot(up, up) * c, 0)));
    const wd_dvec3 p = wdi_dadd_scaled(above, plane->up, -drop);
    const double level = sqrt(p.x * p.x + p.y * p.y) * polar_ratio * polar_ratio;
    return (wdi_degrees){wdi_atan2(p.y, p.x) / degree, wdi_atan2(p.z, level) / degree};
}
