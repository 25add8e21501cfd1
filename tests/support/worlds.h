// Small levels for tests. A level that cannot be built fails the test.
#ifndef TESTS_SUPPORT_WORLDS_H
#define TESTS_SUPPORT_WORLDS_H

#include "wishdir/world.h"

static inline wd_vec3 vec3(float x, float y, float z)
{
    return (wd_vec3){x, y, z};
}

wd_world *world_of(const wd_solid *solids, size_t count);

/// `corners` holds three for each triangle.
wd_solid triangles_solid(const wd_vec3 *corners, size_t corner_count);

/// A box whose top is y = 0, 200 m each way from the origin.
wd_solid floor_solid(void);

/// The two triangles of the parallelogram `origin` + 0..1 `u` + 0..1 `v`.
void quad_corners(wd_vec3 corners[6], wd_vec3 origin, wd_vec3 u, wd_vec3 v);

#endif
