// Small grids for the tests of this folder.
#ifndef TESTS_VOXEL_RIG_H
#define TESTS_VOXEL_RIG_H

#include "support/testing.h"
#include "support/worlds.h"
#include "voxel/voxels.h"

static inline wd_voxel at(int32_t x, int32_t y, int32_t z)
{
    return (wd_voxel){x, y, z};
}

/// `world` may be NULL. Layer 2 is penetrable, and layer 4 is left out.
static inline wd_grid *grid_of(const wd_world *world)
{
    wd_grid_def def = wd_grid_default();
    def.world = world;
    def.penetrable_layers = 2;
    def.ignore_layers = 4;
    wd_grid *grid = NULL;
    assert_ok(wd_grid_create(&def, &grid, &error));
    return grid;
}

static inline void put(wd_grid *grid, wd_voxel voxel, wd_part part, wd_fill fill)
{
    assert_ok(wd_grid_set(grid, voxel, part, fill, &error));
}

static inline void put_box(wd_grid *grid, wd_voxel min, wd_voxel max, wd_part part)
{
    assert_ok(wd_grid_set_box(grid, (wd_voxel_box){min, max}, part, WD_FILL_SOLID, &error));
}

static inline wd_voxel random_voxel(wd_random *random, wd_voxel_box box)
{
    const wd_voxel size = wdi_voxel_box_size(box);
    wd_voxel voxel = box.min;
    voxel.x += (int32_t)wd_random_index(random, (uint32_t)size.x);
    voxel.y += (int32_t)wd_random_index(random, (uint32_t)size.y);
    voxel.z += (int32_t)wd_random_index(random, (uint32_t)size.z);
    return voxel;
}

/// Fills each part in `box` with a chance of `percent`; a third of those are penetrable.
static inline wd_grid *random_grid(wd_random *random, wd_voxel_box box, uint32_t percent)
{
    const wd_part x = WD_PART_LOW_X;
    const wd_part y = WD_PART_LOW_Y;
    const wd_part z = WD_PART_LOW_Z;
    const wd_part parts[] = {WD_PART_CORE, x, y, z, x | y, x | z, y | z};
    wd_grid *grid = grid_of(NULL);
    WDI_EACH_VOXEL (voxel, box) {
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            if (wd_random_index(random, 100) < percent) {
                put(grid, voxel, parts[i],
                    wd_random_index(random, 3) == 0 ? WD_FILL_PENETRABLE : WD_FILL_SOLID);
            }
        }
    }
    return grid;
}

enum {
    MOST_WAYPOINTS = 1024,
    ROUTE_VOXELS = 20000
};

/// `waypoints` is NULL, or holds MOST_WAYPOINTS.
static inline wd_route route_between(const wd_grid *grid, const wd_walker_def *walker,
                                     wd_voxel from, wd_voxel to, wd_waypoint *waypoints)
{
    static uint64_t scratch[ROUTE_VOXELS * 8];
    assert_true(wd_route_scratch_size(ROUTE_VOXELS) <= sizeof scratch);
    const wd_route_query query = {from,      to,
                                  scratch,   wd_route_scratch_size(ROUTE_VOXELS),
                                  waypoints, waypoints != NULL ? MOST_WAYPOINTS : 0};
    wd_route route;
    assert_ok(wd_grid_find_route(grid, walker, &query, &route, &error));
    return route;
}

#define assert_voxel(actual, x, y, z) assert_true(wdi_voxel_equal((actual), at((x), (y), (z))))

#endif
