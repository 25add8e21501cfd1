#include "scene/senses.h"

#include "base/vec.h"

/// Of the body's height: how far up it looks ahead from, and how far down it dares to step.
static const float EYE_LEVEL = 0.75f;
static const float DEEPEST_DROP = 0.6f;

/// Bounds the work for a fast or thin body.
static const float MOST_PACES = 12.0f;

wd_hit wdi_sight(const wd_world *world, const wd_mover_def *body, wd_vec3 origin, wd_vec3 motion)
{
    const wd_cast ray = {.origin = origin, .motion = motion, .filter = body->filter};
    wd_hit hit = {0};
    (void)wd_world_cast(world, &ray, &hit, NULL);
    return hit;
}

bool wdi_can_stand_on(const wd_mover_def *body, wd_vec3 normal)
{
    return normal.y >= wd_cos(body->slope_limit);
}

/// Moves `feet` by the level vector `pace` and onto the ground there, if nothing prevents it.
static bool take_pace(const wd_world *world, const wd_mover_def *body, wd_vec3 *feet, wd_vec3 pace)
{
    const wd_vec3 eye = {feet->x, feet->y + EYE_LEVEL * body->height, feet->z};
    if (wdi_sight(world, body, eye, pace).found) {
        return false;
    }
    const wd_vec3 down = {0.0f, -(EYE_LEVEL + DEEPEST_DROP) * body->height, 0.0f};
    const wd_hit ground = wdi_sight(world, body, wdi_add(eye, pace), down);
    const float highest = body->step_height + wdi_length(pace) * wd_tan(body->slope_limit);
    if (!ground.found || !wdi_can_stand_on(body, ground.face_normal) ||
        ground.point.y - feet->y > highest) {
        return false;
    }
    *feet = ground.point;
    return true;
}

bool wdi_way_is_open(const wd_world *world, const wd_mover_def *body, wd_vec3 feet,
                     wd_vec3 direction, float distance)
{
    // With paces no longer than the body is wide, no hole that it could fall into is missed.
    const float paces = wdi_clamp(ceilf(distance / (2.0f * body->radius)), 1.0f, MOST_PACES);
    const wd_vec3 pace = wdi_scale(direction, distance / paces);
    for (int i = 0; i < (int)paces; i++) {
        if (!take_pace(world, body, &feet, pace)) {
            return false;
        }
    }
    return true;
}
