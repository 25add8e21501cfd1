#include "support/worlds.h"

#include "base/vec.h"
#include "support/testing.h"

wd_world *world_of(const wd_solid *solids, size_t count)
{
    wd_world_def def = wd_world_default();
    def.solids = solids;
    def.solid_count = (uint32_t)count;
    wd_world *world = NULL;
    assert_ok(wd_world_create(&def, &world, &error));
    return world;
}

wd_solid triangles_solid(const wd_vec3 *corners, size_t corner_count)
{
    return wd_solid_mesh((wd_mesh){.vertices = corners,
                                   .vertex_count = (uint32_t)corner_count,
                                   .triangle_count = (uint32_t)corner_count / 3});
}

wd_solid floor_solid(void)
{
    return wd_solid_box(vec3(-200, -1, -200), vec3(200, 0, 200));
}

void quad_corners(wd_vec3 corners[6], wd_vec3 origin, wd_vec3 u, wd_vec3 v)
{
    const wd_vec3 opposite = wdi_add(wdi_add(origin, u), v);
    corners[0] = origin;
    corners[1] = wdi_add(origin, u);
    corners[2] = opposite;
    corners[3] = origin;
    corners[4] = opposite;
    corners[5] = wdi_add(origin, v);
}
