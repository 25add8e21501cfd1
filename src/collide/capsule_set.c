#include "collide/capsule_set.h"

#include <string.h>

static const float least_reach = 0.4f; ///< Metres: a walking person's.

enum {
    BUCKETS_PER_SLOT = 2,
    LEAST_UNCACHED = 2048, ///< Capsules. Fewer stay in the cache from tick to tick.
    CELL_PERIOD = 0x10000, ///< Cells this far apart have one key.
};

// ---- The grid ----------------------------------------------------------------------------------

/// Cells are a metre wide.
static int32_t cell_of(float coordinate)
{
    const float farthest = 1e9f;
    const float within = wdi_clamp(coordinate, -farthest, farthest);
    const int32_t towards_zero = (int32_t)within;
    return towards_zero - ((float)towards_zero > within);
}

static uint32_t key_of(int32_t x, int32_t z)
{
    return (uint32_t)x % CELL_PERIOD + (uint32_t)z * CELL_PERIOD;
}

/// The cells of a row lie side by side in memory, and the golden ratio spreads the rows.
static uint32_t *bucket_of(const wdi_capsule_set *set, uint32_t key)
{
    const uint64_t phase = (uint32_t)(key / CELL_PERIOD * 0x9E3779B9U);
    const uint32_t row = (uint32_t)(phase * ((uint64_t)set->bucket_mask + 1) >> 32);
    return &set->buckets[(row + key % CELL_PERIOD) & set->bucket_mask];
}

static uint32_t key_at(float x, float z)
{
    return key_of(cell_of(x), cell_of(z));
}

static void link_slot(wdi_capsule_set *set, uint32_t slot)
{
    const wd_vec3 centre = set->slots[slot].centre;
    uint32_t *bucket = bucket_of(set, key_at(centre.x, centre.z));
    set->links[slot] = (wdi_capsule_link){centre.x, centre.z, WDI_NO_CAPSULE, *bucket};
    if (*bucket != WDI_NO_CAPSULE) {
        set->links[*bucket].previous = slot;
    }
    *bucket = slot;
}

/// In constant time, as a whole crowd may have been added on one spot.
static void unlink_slot(wdi_capsule_set *set, uint32_t slot)
{
    const wdi_capsule_link link = set->links[slot];
    if (link.next != WDI_NO_CAPSULE) {
        set->links[link.next].previous = link.previous;
    }
    if (link.previous != WDI_NO_CAPSULE) {
        set->links[link.previous].next = link.next;
    } else {
        *bucket_of(set, key_at(link.x, link.z)) = link.next;
    }
}

// ---- Reach -------------------------------------------------------------------------------------
// Counted by class, so that searches shrink again once a large or fast capsule is gone.

static float reach_of_class(uint32_t size_class)
{
    return least_reach * (float)(1U << size_class);
}

static uint32_t class_of(float reach)
{
    uint32_t size_class = 0;
    while (reach > reach_of_class(size_class)) {
        size_class++;
    }
    return size_class;
}

static void find_reach(wdi_capsule_set *set)
{
    uint32_t largest = WDI_REACH_CLASSES - 1;
    while (largest > 0 && set->by_reach[largest] == 0) {
        largest--;
    }
    set->reach = reach_of_class(largest);
}

// ---- Changing the set --------------------------------------------------------------------------

void wdi_capsule_set_release(wdi_capsule_set *set, const wd_allocator *allocator)
{
    wdi_release(allocator, set->slots);
    wdi_release(allocator, set->links);
    wdi_release(allocator, set->buckets);
}

size_t wdi_capsule_set_bytes(const wdi_capsule_set *set)
{
    return wdi_block_size(set->slots) + wdi_block_size(set->links) + wdi_block_size(set->buckets);
}

wd_status wdi_capsule_set_reserve(wdi_capsule_set *set, uint32_t count,
                                  const wd_allocator *allocator, wd_error *error)
{
    if (count <= set->capacity) {
        return WD_OK;
    }
    wdi_capsule_set grown = *set;
    grown.capacity = 16;
    while (grown.capacity < count) {
        grown.capacity *= 2;
    }
    const uint32_t bucket_count = BUCKETS_PER_SLOT * grown.capacity;
    grown.bucket_mask = bucket_count - 1;
    grown.slots = wdi_allocate(allocator, grown.capacity, sizeof *grown.slots);
    grown.links = wdi_allocate(allocator, grown.capacity, sizeof *grown.links);
    grown.buckets = wdi_allocate(allocator, bucket_count, sizeof *grown.buckets);
    if (grown.slots == NULL || grown.links == NULL || grown.buckets == NULL) {
        wdi_capsule_set_release(&grown, allocator);
        return wdi_out_of_memory("the capsules", error);
    }
    memset(grown.buckets, 0xFF, bucket_count * sizeof *grown.buckets);
    for (uint32_t slot = 0; slot < set->used; slot++) {
        grown.slots[slot] = set->slots[slot];
        grown.links[slot] = set->links[slot];
        if (grown.slots[slot].layers != 0) {
            link_slot(&grown, slot);
        }
    }
    wdi_capsule_set_release(set, allocator);
    *set = grown;
    return WD_OK;
}

void wdi_capsule_set_clear(wdi_capsule_set *set)
{
    memset(set->buckets, 0xFF, ((size_t)set->bucket_mask + 1) * sizeof *set->buckets);
    memset(set->by_reach, 0, sizeof set->by_reach);
    set->used = set->count = 0;
    set->first_free = WDI_NO_CAPSULE;
}

static wdi_capsule keep(const wd_capsule *capsule, wd_instance_id id)
{
    const wd_vec3 feet = capsule->position;
    const float half_height = 0.5f * capsule->height;
    return (wdi_capsule){.id = id,
                         .centre = {feet.x, feet.y + half_height, feet.z},
                         .radius = capsule->radius,
                         .half_height = half_height,
                         .motion = capsule->motion,
                         .reach = capsule->radius + wdi_length(capsule->motion),
                         .layers = capsule->layers,
                         .material = capsule->material,
                         .user_id = capsule->user_id};
}

uint32_t wdi_capsule_set_add(wdi_capsule_set *set, const wd_capsule *capsule)
{
    uint32_t slot = set->first_free;
    if (slot == WDI_NO_CAPSULE) {
        slot = set->used++;
        set->slots[slot].id = set->first_id + slot;
    } else {
        set->first_free = set->links[slot].next;
    }
    set->slots[slot] = keep(capsule, set->slots[slot].id);
    link_slot(set, slot);
    set->count++;
    set->by_reach[class_of(set->slots[slot].reach)]++;
    find_reach(set);
    return slot;
}

void wdi_capsule_set_change(wdi_capsule_set *set, uint32_t slot, const wd_capsule *capsule)
{
    wdi_capsule *kept = &set->slots[slot];
    const wdi_capsule changed = keep(capsule, kept->id);
    const uint32_t old_class = class_of(kept->reach);
    const uint32_t new_class = class_of(changed.reach);
    if (new_class != old_class) {
        set->by_reach[old_class]--;
        set->by_reach[new_class]++;
        find_reach(set);
    }
    *kept = changed;
    wdi_capsule_link *link = &set->links[slot];
    if (key_at(link->x, link->z) == key_at(changed.centre.x, changed.centre.z)) {
        link->x = changed.centre.x;
        link->z = changed.centre.z;
    } else {
        unlink_slot(set, slot);
        link_slot(set, slot);
    }
}

void wdi_capsule_set_remove(wdi_capsule_set *set, uint32_t slot)
{
    wdi_capsule *capsule = &set->slots[slot];
    unlink_slot(set, slot);
    set->by_reach[class_of(capsule->reach)]--;
    find_reach(set);
    *capsule = (wdi_capsule){.id = capsule->id + (WD_MAX_INSTANCES + 1)};
    set->links[slot].next = set->first_free;
    set->first_free = slot;
    set->count--;
}

// ---- Searching ---------------------------------------------------------------------------------

static void prefetch(const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

// A bucket must have arrived before what it points to can be asked for, so it goes one slot sooner.
void wdi_capsule_set_prefetch(const wdi_capsule_set *set, const wdi_capsule *capsule)
{
    const uint32_t slot = (uint32_t)(capsule - set->slots);
    if (set->used < LEAST_UNCACHED || slot + 2 >= set->used) {
        return;
    }
    const wdi_capsule_link *next = &set->links[slot + 1];
    const wdi_capsule_link *later = &set->links[slot + 2];
    for (int32_t row = -1; row <= 1; row++) {
        prefetch(bucket_of(set, key_of(cell_of(later->x), cell_of(later->z) + row)));
        for (int32_t column = -1; column <= 1; column++) {
            const uint32_t key = key_of(cell_of(next->x) + column, cell_of(next->z) + row);
            const uint32_t first = *bucket_of(set, key);
            const uint32_t wanted = first < set->used ? first : slot + 2;
            prefetch(&set->links[wanted]);
            prefetch(&set->slots[wanted]);
        }
    }
}

void wdi_capsule_walk_start(wdi_capsule_walk *walk, const wdi_capsule_set *set, wd_bounds box)
{
    walk->set = set;
    walk->box = wdi_bounds_grow(box, wdi_splat3(set->reach));
    walk->x = walk->first_x = cell_of(walk->box.min.x);
    walk->z = cell_of(walk->box.min.z);
    walk->last_x = cell_of(walk->box.max.x);
    walk->last_z = cell_of(walk->box.max.z);
    const int64_t cells = (int64_t)(walk->last_x - walk->x + 1) * (walk->last_z - walk->z + 1);
    walk->takes_all = cells > set->used || cells > CELL_PERIOD;
    walk->next = walk->takes_all ? 0 : *bucket_of(set, key_of(walk->x, walk->z));
}

/// In one comparison, as each of four would be a branch that is hard to predict.
static bool is_in_box(const wdi_capsule_link *link, const wd_bounds *box)
{
    return wdi_min(wdi_min(link->x - box->min.x, box->max.x - link->x),
                   wdi_min(link->z - box->min.z, box->max.z - link->z)) >= 0.0f;
}

static const wdi_capsule *next_of_all(wdi_capsule_walk *walk)
{
    const wdi_capsule_set *set = walk->set;
    while (walk->next < set->used) {
        const uint32_t slot = walk->next++;
        if (is_in_box(&set->links[slot], &walk->box) && set->slots[slot].layers != 0) {
            return &set->slots[slot];
        }
    }
    return NULL;
}

const wdi_capsule *wdi_capsule_walk_next(wdi_capsule_walk *walk)
{
    if (walk->takes_all) {
        return next_of_all(walk);
    }
    const wdi_capsule_set *set = walk->set;
    for (;;) {
        while (walk->next != WDI_NO_CAPSULE) {
            const uint32_t slot = walk->next;
            const wdi_capsule_link *link = &set->links[slot];
            walk->next = link->next;
            if (is_in_box(link, &walk->box) &&
                key_at(link->x, link->z) == key_of(walk->x, walk->z)) {
                return &set->slots[slot];
            }
        }
        if (walk->x < walk->last_x) {
            walk->x++;
        } else if (walk->z < walk->last_z) {
            walk->x = walk->first_x;
            walk->z++;
        } else {
            return NULL;
        }
        walk->next = *bucket_of(set, key_of(walk->x, walk->z));
    }
}
