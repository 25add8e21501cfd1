#include "collide/capsule_set.h"

#include <string.h>

static const float cells_per_metre = 0.5f;
static const float least_reach = 0.5f;

enum {
    BUCKETS_PER_SLOT = 4
};

// ---- The grid ----------------------------------------------------------------------------------

static int32_t cell_of(float coordinate)
{
    const float farthest = 1e9f;
    return (int32_t)floorf(wdi_clamp(coordinate * cells_per_metre, -farthest, farthest));
}

/// The cells of a row lie side by side in memory, and the golden ratio spreads the rows.
static uint32_t *bucket_of(const wdi_capsule_set *set, int32_t x, int32_t z)
{
    const uint64_t phase = (uint32_t)((uint32_t)z * 0x9E3779B9U);
    const uint32_t row = (uint32_t)(phase * ((uint64_t)set->bucket_mask + 1) >> 32);
    return &set->buckets[(row + (uint32_t)x) & set->bucket_mask];
}

static void link_slot(wdi_capsule_set *set, uint32_t slot)
{
    wdi_capsule *capsule = &set->slots[slot];
    uint32_t *bucket = bucket_of(set, capsule->cell_x, capsule->cell_z);
    capsule->next = *bucket;
    *bucket = slot;
}

static void unlink_slot(wdi_capsule_set *set, uint32_t slot)
{
    const wdi_capsule *capsule = &set->slots[slot];
    uint32_t *link = bucket_of(set, capsule->cell_x, capsule->cell_z);
    while (*link != slot) {
        link = &set->slots[*link].next;
    }
    *link = capsule->next;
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
    wdi_release(allocator, set->buckets);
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
    grown.buckets = wdi_allocate(allocator, bucket_count, sizeof *grown.buckets);
    if (grown.slots == NULL || grown.buckets == NULL) {
        wdi_capsule_set_release(&grown, allocator);
        return wdi_out_of_memory("the capsules", error);
    }
    memset(grown.buckets, 0xFF, bucket_count * sizeof *grown.buckets);
    for (uint32_t slot = 0; slot < set->used; slot++) {
        grown.slots[slot] = set->slots[slot];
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
    return (wdi_capsule){.cell_x = cell_of(feet.x),
                         .cell_z = cell_of(feet.z),
                         .id = id,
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
        set->first_free = set->slots[slot].next;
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
    wdi_capsule changed = keep(capsule, kept->id);
    const uint32_t old_class = class_of(kept->reach);
    const uint32_t new_class = class_of(changed.reach);
    if (new_class != old_class) {
        set->by_reach[old_class]--;
        set->by_reach[new_class]++;
        find_reach(set);
    }
    if (changed.cell_x == kept->cell_x && changed.cell_z == kept->cell_z) {
        changed.next = kept->next;
        *kept = changed;
    } else {
        unlink_slot(set, slot);
        *kept = changed;
        link_slot(set, slot);
    }
}

void wdi_capsule_set_remove(wdi_capsule_set *set, uint32_t slot)
{
    wdi_capsule *capsule = &set->slots[slot];
    unlink_slot(set, slot);
    set->by_reach[class_of(capsule->reach)]--;
    find_reach(set);
    *capsule = (wdi_capsule){.id = capsule->id + (WD_MAX_INSTANCES + 1), .next = set->first_free};
    set->first_free = slot;
    set->count--;
}

// ---- Searching ---------------------------------------------------------------------------------

void wdi_capsule_walk_start(wdi_capsule_walk *walk, const wdi_capsule_set *set, wd_bounds box)
{
    walk->set = set;
    walk->x = walk->first_x = cell_of(box.min.x - set->reach);
    walk->z = cell_of(box.min.z - set->reach);
    walk->last_x = cell_of(box.max.x + set->reach);
    walk->last_z = cell_of(box.max.z + set->reach);
    const int64_t cells = (int64_t)(walk->last_x - walk->x + 1) * (walk->last_z - walk->z + 1);
    walk->takes_all = cells > set->used;
    walk->next = walk->takes_all ? 0 : *bucket_of(set, walk->x, walk->z);
}

static const wdi_capsule *next_of_all(wdi_capsule_walk *walk)
{
    while (walk->next < walk->set->used) {
        const wdi_capsule *capsule = &walk->set->slots[walk->next++];
        if (capsule->layers != 0) {
            return capsule;
        }
    }
    return NULL;
}

const wdi_capsule *wdi_capsule_walk_next(wdi_capsule_walk *walk)
{
    if (walk->takes_all) {
        return next_of_all(walk);
    }
    for (;;) {
        while (walk->next != WDI_NO_CAPSULE) {
            const wdi_capsule *capsule = &walk->set->slots[walk->next];
            walk->next = capsule->next;
            if (capsule->cell_x == walk->x && capsule->cell_z == walk->z) {
                return capsule;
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
        walk->next = *bucket_of(walk->set, walk->x, walk->z);
    }
}
