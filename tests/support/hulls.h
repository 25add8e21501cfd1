// Hulls in tests. Everything here is in the game's units, with Z up.
#ifndef TESTS_SUPPORT_HULLS_H
#define TESTS_SUPPORT_HULLS_H

#include "support/testing.h"
#include "support/worlds.h"
#include "wishdir/map_file.h"

static inline wd_solid in_units(wd_solid solid)
{
    solid.units = WD_UNITS_GOLDSRC;
    return solid;
}

static inline wd_solid unit_box(wd_vec3 min, wd_vec3 max, wd_contents contents)
{
    wd_solid box = in_units(wd_solid_box(min, max));
    box.contents = contents;
    return box;
}

static inline wd_hull_trace trace_hull(const wd_world *world, wd_hull hull, wd_vec3 start,
                                       wd_vec3 end)
{
    wd_hull_trace trace;
    const wd_hull_sweep sweep = {.hull = hull, .start = start, .end = end};
    assert_ok(wd_world_trace_hull(world, &sweep, &trace, &error));
    return trace;
}

static inline bool hull_in_solid(const wd_world *world, wd_hull hull, wd_vec3 origin)
{
    const wd_hull_collider level = wd_world_hull_collider(world);
    return level.in_solid(level.context, &(wd_hull_probe){.hull = hull, .origin = origin});
}

static inline wd_liquid liquid_at(const wd_world *world, wd_vec3 point)
{
    const wd_hull_collider level = wd_world_hull_collider(world);
    return level.liquid(level.context, point, (wd_filter){0});
}

/// Whether a standing hull touches one.
static inline bool touches_ladder(const wd_world *world, wd_vec3 origin, wd_vec3 *normal)
{
    const wd_hull_collider level = wd_world_hull_collider(world);
    return level.ladder(level.context, &(wd_hull_probe){.hull = WD_HULL_STANDING, .origin = origin},
                        normal);
}

static inline void assert_same_trace(wd_hull_trace actual, wd_hull_trace expected)
{
    assert_near(actual.fraction, expected.fraction, 0);
    assert_vec3_near(actual.normal, expected.normal, 0);
    assert_int_equal(actual.start_solid, expected.start_solid);
    assert_int_equal(actual.all_solid, expected.all_solid);
}

/// Reads a map of the shared folder by its name, such as "de_dust2", and makes its world.
wd_world *shared_map(const char *name, wd_map_file *file);

#endif
