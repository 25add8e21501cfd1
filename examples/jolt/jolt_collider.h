// A wd_collider on Jolt Physics. Static bodies are the level and the others are instances, which
// carry and push. A body's object layer is read as its mask of layers.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/PhysicsSystem.h>
#include <wishdir/wishdir.h>

struct JoltLevel {
    JPH::PhysicsSystem *physics;
    float dt; ///< Of Jolt's last update.
};

/// Valid for as long as `level` is. It locks no body, so step actors between Jolt's updates.
wd_collider jolt_collider(JoltLevel *level);

/// The body that is `instance`.
inline JPH::BodyID jolt_body(wd_instance_id instance)
{
    return JPH::BodyID(instance - 1);
}

inline JPH::Vec3 to_jolt(wd_vec3 v)
{
    return {v.x, v.y, v.z};
}

inline wd_vec3 from_jolt(JPH::Vec3 v)
{
    return {v.GetX(), v.GetY(), v.GetZ()};
}
