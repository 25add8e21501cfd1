// Which instances move, and how: what a collider tells of them.
#include "collide/motion.h"
#include "collide/world.h"

bool wdi_world_motion(const wd_world *world, wd_instance_id id, wd_motion *motion)
{
    const uint32_t slot = (id & (uint32_t)WD_MAX_INSTANCES) - 1;
    if (slot >= world->instance_capacity || world->instances[slot].id != id ||
        world->instances[slot].model == 0) {
        return false;
    }
    *motion = world->instances[slot].motion;
    return true;
}

/// Keeps the lowest `capacity` ids in order, so that the shape of the tree never shows.
static uint32_t insert(wd_instance_id *ids, uint32_t count, uint32_t capacity, wd_instance_id id)
{
    uint32_t at = count;
    for (; at > 0 && ids[at - 1] > id; at--) {
        if (at < capacity) {
            ids[at] = ids[at - 1];
        }
    }
    if (at < capacity) {
        ids[at] = id;
    }
    return count < capacity ? count + 1 : count;
}

uint32_t wdi_world_moving(const wd_world *world, wd_bounds bounds, wd_instance_id *ids,
                          uint32_t capacity)
{
    const wd_shape box = {WD_SHAPE_BOX, wdi_scale(wdi_sub(bounds.max, bounds.min), 0.5f)};
    const wdi_sweep sweep = wdi_sweep_of(box, wdi_bounds_centre(bounds), wdi_splat3(0.0f), 0.0f);
    wdi_broad_walk walk;
    wdi_broad_walk_start(&walk, &world->broad_phase, &sweep);
    uint32_t count = 0;
    for (uint32_t slot; wdi_broad_walk_next(&walk, 0.0f, &slot);) {
        const wdi_instance *instance = &world->instances[slot];
        if (instance->is_moving && wdi_bounds_overlap(instance->swept, bounds)) {
            count = insert(ids, count, capacity, instance->id);
        }
    }
    return count;
}
