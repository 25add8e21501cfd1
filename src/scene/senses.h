// What someone on foot can tell about the level around them, by a few rays.
#ifndef WDI_SCENE_SENSES_H
#define WDI_SCENE_SENSES_H

#include "wishdir/mover.h"
#include "wishdir/world.h"

/// The level direction of `yaw`, at length 1.
static inline wd_vec3 wdi_heading(float yaw)
{
    return (wd_vec3){wd_sin(yaw), 0.0f, wd_cos(yaw)};
}

/// What a ray meets that `body` does not pass through. A ray that the world refuses meets nothing.
wd_hit wdi_sight(const wd_world *world, const wd_mover_def *body, wd_vec3 origin, wd_vec3 motion);

/// Whether `body` can stand on a face with this unit normal.
bool wdi_can_stand_on(const wd_mover_def *body, wd_vec3 normal);

/// Whether `body` could walk `distance` metres from `feet` along the level unit vector `direction`,
/// up and down slopes and stairs, without meeting a wall or a drop.
bool wdi_way_is_open(const wd_world *world, const wd_mover_def *body, wd_vec3 feet,
                     wd_vec3 direction, float distance);

#endif
