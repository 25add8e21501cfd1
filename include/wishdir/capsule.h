// Upright capsules in a world's dynamic layer: how characters block one another.
//
//     wd_capsule capsule = wd_capsule_default();
//     wd_world_add_capsule(world, &capsule, &def.filter.ignore_instance, &error); // once for each
//     each tick, for every character before any of them steps:
//         capsule.position = state.position;
//         capsule.motion = (wd_vec3){state.velocity.x * dt, 0, state.velocity.z * dt};
//         wd_world_set_capsule(world, def.filter.ignore_instance, &capsule, &error);
//
// Casts and contacts in WD_SCOPE_ALL meet capsules exactly; hulls, volumes and contents do not see
// them. A ray that starts inside one does not meet it.
//
// A query is a capsule's own if it ignores that capsule and has a capsule of the same radius as its
// shape. It may take only its share of the gap to each other capsule, so two that step at once
// never take the same ground. It sees an overlap as at most 9 mm deep, so movers part gently.
#ifndef WISHDIR_CAPSULE_H
#define WISHDIR_CAPSULE_H

#include "wishdir/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Start from wd_capsule_default().
typedef struct wd_capsule {
    uint32_t stamp;   ///< Set by wd_capsule_default(); leave it alone.
    wd_vec3 position; ///< Of its lowest point. Default the origin.
    float radius;     ///< Metres, 0.01 to 50. Default 0.3.
    float height;     ///< Metres, 2 * radius to 100. Default 1.8.
    /// How far it expects to go in the coming step, in metres, up to 1000 on each axis. Of a gap,
    /// the one that is closing faster gets more. Default 0, which shares gaps evenly.
    wd_vec3 motion;
    uint32_t layers;   ///< The layers that it is on, as bits; not 0. Default 1.
    uint32_t material; ///< An index into the world's materials. Default 0.
    uint32_t user_id;  ///< Yours; it comes back on every hit. Default 0.
} wd_capsule;

WD_API wd_capsule wd_capsule_default(void);

/// Hits name it by `instance`, and a filter can ignore it by that. It may allocate, and takes none
/// of the world's `instance_capacity`; the two together are limited to WD_MAX_INSTANCES.
WD_API wd_status wd_world_add_capsule(wd_world *world, const wd_capsule *capsule,
                                      wd_instance_id *instance, wd_error *error);

/// Moves and resizes it, between steps. Never allocates.
WD_API wd_status wd_world_set_capsule(wd_world *world, wd_instance_id instance,
                                      const wd_capsule *capsule, wd_error *error);

/// The id is refused from then on, until its slot has been reused 4,096 times.
WD_API wd_status wd_world_remove_capsule(wd_world *world, wd_instance_id instance, wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
