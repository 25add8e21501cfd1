// A mover in a small level, stepped with or without gravity.
#ifndef TESTS_MOVER_RIG_H
#define TESTS_MOVER_RIG_H

#include "base/vec.h"
#include "support/testing.h"
#include "support/worlds.h"

typedef struct rig {
    wd_world *world;
    wd_collider collider;
    wd_mover_def def;
    wd_mover_state state;
    wd_mover_events events;
    float dt;
} rig;

/// Radius 0.5, height 2, step height 0.3, slope limit 45 degrees, 60 ticks a second.
static inline rig rig_in(const wd_solid *solids, size_t count, wd_vec3 feet)
{
    rig r = {.world = world_of(solids, count), .def = wd_mover_default(), .dt = 1.0f / 60};
    r.collider = wd_world_collider(r.world);
    r.def.radius = 0.5f;
    r.def.height = 2;
    r.def.step_height = 0.3f;
    r.def.snap_distance = 0.32f;
    r.state.position = feet;
    return r;
}

/// Returns the displacement.
static inline wd_vec3 push(rig *r, wd_vec3 velocity)
{
    const wd_vec3 before = r->state.position;
    assert_ok(wd_mover_step(&r->def, &r->state, velocity, &r->collider, r->dt, &r->events, &error));
    return wdi_sub(r->state.position, before);
}

/// With gravity, at `degrees` from +x towards +z.
static inline wd_vec3 walk(rig *r, float speed, float degrees)
{
    const float angle = wd_radians(degrees);
    const float fall = r->state.velocity.y - 9.8f * r->dt;
    return push(r, vec3(speed * wd_cos(angle), fall, speed * wd_sin(angle)));
}

static inline void walk_for(rig *r, float speed, float degrees, float distance)
{
    for (int ticks = (int)ceilf(distance / (speed * r->dt)); ticks > 0; ticks--) {
        walk(r, speed, degrees);
    }
}

/// A mesh ramp that rises along +x from the origin, 60 m long and 100 m wide.
static inline wd_solid ramp_solid(wd_vec3 corners[6], float degrees)
{
    const float angle = wd_radians(degrees);
    quad_corners(corners, vec3(0, 0, -50), vec3(0, 0, 100),
                 vec3(60 * wd_cos(angle), 60 * wd_sin(angle), 0));
    return triangles_solid(corners, 6);
}

/// A box from `x` on, with its top at `height`.
static inline wd_solid ledge_solid(float x, float height)
{
    return wd_solid_box(vec3(x, -1, -100), vec3(100, height, 100));
}

#endif
