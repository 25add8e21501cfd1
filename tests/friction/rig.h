// Slopes for bodies to slide on, and runs that end when they rest.
#ifndef TESTS_FRICTION_RIG_H
#define TESTS_FRICTION_RIG_H

#include "support/testing.h"
#include "support/worlds.h"
#include "wishdir/friction.h"

#include <math.h>

#define GRAVITY 9.81
#define DEGREE (3.14159265358979323846 / 180.0)
#define TICK (1.0f / 60.0f)

static const wd_vec3 NO_PUSH = {0, 0, 0};

typedef struct rig {
    wd_world *world;
    wd_collider collider;
    wd_body_def def;
    wd_body_state state;
    wd_body_events events;
    double time;
    double slope; ///< Radians. It falls towards +x.
    wd_vec3 start;
} rig;

static inline wd_material material_of(double static_friction, double kinetic_friction)
{
    wd_material material = wd_material_default();
    material.static_friction = (float)static_friction;
    material.kinetic_friction = (float)kinetic_friction;
    return material;
}

static inline rig rig_of(const wd_solid *solids, size_t count, const wd_material *materials,
                         size_t material_count)
{
    wd_world_def level = wd_world_default();
    level.solids = solids;
    level.solid_count = (uint32_t)count;
    level.materials = materials;
    level.material_count = (uint32_t)material_count;
    rig made = {.def = wd_body_default()};
    assert_ok(wd_world_create(&level, &made.world, &error));
    made.collider = wd_world_collider(made.world);
    made.def.gravity = (float)GRAVITY;
    return made;
}

static inline wd_vec3 downhill(double slope, double length)
{
    return vec3((float)(length * cos(slope)), (float)(-length * sin(slope)), 0);
}

/// Lays the body on the slope at the origin, with `speed` downhill.
static inline void launch(rig *r, double speed)
{
    const double radius = (double)r->def.radius;
    r->start = vec3((float)(radius * sin(r->slope)), (float)(radius * (cos(r->slope) - 1.0)), 0);
    r->state = (wd_body_state){.position = r->start, .velocity = downhill(r->slope, speed)};
    r->time = 0.0;
}

/// Two triangles, 400 m across, whose shared edge runs through the origin.
static inline rig slope_rig(double degrees, double static_friction, double kinetic_friction)
{
    const wd_vec3 corner = downhill(degrees * DEGREE, -200.0);
    wd_vec3 corners[6];
    quad_corners(corners, vec3(corner.x, corner.y, -200), downhill(degrees * DEGREE, 400.0),
                 vec3(0, 0, 400));
    const wd_solid solid = triangles_solid(corners, 6);
    const wd_material material = material_of(static_friction, kinetic_friction);
    rig made = rig_of(&solid, 1, &material, 1);
    made.slope = degrees * DEGREE;
    launch(&made, 0.0);
    return made;
}

static inline void step(rig *r, wd_vec3 push, float dt)
{
    assert_ok(wd_body_step(&r->def, &r->state, push, &r->collider, dt, &r->events, &error));
    r->time += (double)dt;
}

/// `seconds` is a whole number of ticks.
static inline void run_for(rig *r, wd_vec3 push, double seconds, float dt)
{
    for (long i = lround(seconds / (double)dt); i > 0; i--) {
        step(r, push, dt);
    }
}

/// Returns the instant at which it came to rest.
static inline double run_to_rest(rig *r, wd_vec3 push, float dt)
{
    do {
        step(r, push, dt);
        assert_true(r->time < 100.0);
    } while (!r->events.came_to_rest);
    return r->time - (double)dt + (double)r->events.rest_time;
}

static inline double length_of(wd_vec3 v)
{
    return hypot(hypot((double)v.x, (double)v.y), (double)v.z);
}

static inline double along_slope(const rig *r, wd_vec3 v)
{
    return (double)v.x * cos(r->slope) - (double)v.y * sin(r->slope);
}

static inline double distance_slid(const rig *r)
{
    return along_slope(r, r->state.position) + along_slope(r, r->state.position_carry) -
           along_slope(r, r->start);
}

#define assert_within_a_thousandth(actual, expected)                                               \
    assert_near(actual, expected, 0.001 * fabs((double)(expected)))

#endif
