// A set of upright capsules, in a hashed grid seen from above. Capsules are alike in size and all
// move in every tick, so a grid serves them in constant time where a tree would not. It only finds
// candidates, so its order never shows in a result.
#ifndef WDI_COLLIDE_CAPSULE_SET_H
#define WDI_COLLIDE_CAPSULE_SET_H

#include "base/memory.h"
#include "base/vec.h"
#include "wishdir/capsule.h"

#define WDI_NO_CAPSULE UINT32_MAX
#define WDI_LONGEST_MOTION 1000.0f ///< Metres, on each axis.

enum {
    WDI_REACH_CLASSES = 14 ///< Reaches of 0.4 m, 0.8 m, 1.6 m, and so on past the largest.
};

/// What the grid knows of a capsule. These lie apart from the capsules so that those of a large
/// crowd stay in the cache, and a search reads only the capsules that it finds.
typedef struct wdi_capsule_link {
    float x, z;
    uint32_t previous; ///< In its bucket.
    uint32_t next;     ///< In its bucket, or among the free slots.
} wdi_capsule_link;

typedef struct wdi_capsule {
    _Alignas(64) wd_instance_id id; ///< A cache line each.
    wd_vec3 centre;
    float radius;
    float half_height;
    wd_vec3 motion;
    float reach;     ///< Its radius and the length of its motion.
    uint32_t layers; ///< 0 while the slot is free.
    uint32_t material;
    uint32_t user_id;
} wdi_capsule;

/// Start from wdi_capsule_set_empty().
typedef struct wdi_capsule_set {
    wdi_capsule *slots;
    wdi_capsule_link *links; ///< One for each slot.
    uint32_t *buckets;       ///< The first capsule of each.
    uint32_t bucket_mask;
    uint32_t capacity;
    uint32_t used; ///< No slot from this one on has held a capsule.
    uint32_t count;
    uint32_t first_free;
    wd_instance_id first_id; ///< Of slot 0.
    float reach;             ///< No capsule's is larger.
    uint32_t by_reach[WDI_REACH_CLASSES];
} wdi_capsule_set;

static inline wdi_capsule_set wdi_capsule_set_empty(wd_instance_id first_id)
{
    return (wdi_capsule_set){.first_free = WDI_NO_CAPSULE, .first_id = first_id};
}

void wdi_capsule_set_release(wdi_capsule_set *set, const wd_allocator *allocator);

size_t wdi_capsule_set_bytes(const wdi_capsule_set *set);

/// Makes room for `count` capsules in all. On failure the set is as it was.
wd_status wdi_capsule_set_reserve(wdi_capsule_set *set, uint32_t count,
                                  const wd_allocator *allocator, wd_error *error);

/// Empties it, and starts its ids again. It must have had room made.
void wdi_capsule_set_clear(wdi_capsule_set *set);

// These take valid capsules and slots, and need IEEE rounding.

/// There must be room. Returns its slot.
uint32_t wdi_capsule_set_add(wdi_capsule_set *set, const wd_capsule *capsule);
void wdi_capsule_set_change(wdi_capsule_set *set, uint32_t slot, const wd_capsule *capsule);
void wdi_capsule_set_remove(wdi_capsule_set *set, uint32_t slot);

/// NULL if `id` is not in the set.
static inline const wdi_capsule *wdi_capsule_set_find(const wdi_capsule_set *set, wd_instance_id id)
{
    const uint32_t slot = (id & WD_MAX_INSTANCES) - set->first_id;
    const wdi_capsule *capsule = slot < set->used ? &set->slots[slot] : NULL;
    return capsule != NULL && capsule->id == id && capsule->layers != 0 ? capsule : NULL;
}

/// Characters mostly step in the order of their slots. This starts to load what the next ones after
/// `capsule` will search, which in a large crowd has left the cache. It changes no result.
void wdi_capsule_set_prefetch(const wdi_capsule_set *set, const wdi_capsule *capsule);

/// Goes once through each capsule that reaches into a box, seen from above, and through some more.
typedef struct wdi_capsule_walk {
    const wdi_capsule_set *set;
    bool takes_all; ///< The box has more cells than the set has slots, or is too long.
    wd_bounds box;  ///< That their centres are in.
    int32_t first_x, last_x, last_z;
    int32_t x, z;
    uint32_t next;
} wdi_capsule_walk;

void wdi_capsule_walk_start(wdi_capsule_walk *walk, const wdi_capsule_set *set, wd_bounds box);

/// NULL when there are no more.
const wdi_capsule *wdi_capsule_walk_next(wdi_capsule_walk *walk);

#endif
