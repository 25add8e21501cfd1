// The ladders, water and triggers that a shape overlaps.
#ifndef WDI_COLLIDE_OVERLAP_H
#define WDI_COLLIDE_OVERLAP_H

#include "collide/world.h"

/// A face whose normal has a larger upward or downward part than this is not a side.
#define WDI_SIDE_LIMIT 0.7f

/// A search under way: the query, and the first volumes so far, in order.
typedef struct wdi_overlap_job {
    const wd_probe *probe;
    wd_volume *volumes;
    uint32_t capacity;
    uint32_t count;
} wdi_overlap_job;

/// Keeps `volume` if it is among the first.
void wdi_overlap_offer(wdi_overlap_job *job, wd_volume volume);

/// Offers the liquids and ladders of the level's maps.
void wdi_overlap_maps(const wd_world *world, wdi_overlap_job *job);

/// For valid arguments and under IEEE rounding.
uint32_t wdi_world_volumes(const wd_world *world, const wd_probe *probe, wd_volume *volumes,
                           uint32_t capacity);

#endif
