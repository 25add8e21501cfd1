// Instances for a rig to meet, and a tick in which they move first and the mover second.
#ifndef TESTS_MOVER_PLATFORMS_H
#define TESTS_MOVER_PLATFORMS_H

#include "mover/rig.h"

static inline wd_pose pose_at(wd_vec3 position)
{
    return (wd_pose){position, {0, 0, 0, 1}};
}

static inline wd_pose pose_turned(wd_vec3 position, wd_vec3 axis, float angle)
{
    return (wd_pose){position, wd_quat_from_axis_angle(axis, angle)};
}

static inline wd_instance_id add_solids(rig *r, const wd_solid *solids, size_t count, wd_pose pose)
{
    wd_instance_def def = wd_instance_default();
    def.pose = pose;
    wd_instance_id id;
    assert_ok(wd_world_add_model(r->world, solids, (uint32_t)count, &def.model, &error));
    assert_ok(wd_world_add_instance(r->world, &def, &id, &error));
    return id;
}

static inline wd_instance_id add_box(rig *r, wd_vec3 min, wd_vec3 max, wd_pose pose)
{
    const wd_solid box = wd_solid_box(min, max);
    return add_solids(r, &box, 1, pose);
}

/// 20 m square, with the middle of its top at its origin.
static inline wd_instance_id add_deck(rig *r, wd_pose pose)
{
    return add_box(r, vec3(-10, -0.2f, -10), vec3(10, 0, 10), pose);
}

static inline void drive(rig *r, wd_instance_id id, wd_pose pose)
{
    assert_ok(wd_world_drive_instance(r->world, id, pose, r->dt, &error));
}

/// With gravity, keeping the velocity that the last step left.
static inline wd_vec3 coast(rig *r)
{
    return push(r, wdi_add(r->state.velocity, vec3(0, -9.8f * r->dt, 0)));
}

static inline void land(rig *r)
{
    for (int tick = 0; tick < 600 && !r->state.on_ground; tick++) {
        walk(r, 0, 0);
    }
    assert_true(r->state.on_ground);
}

#endif
