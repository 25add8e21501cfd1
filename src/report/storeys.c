#include "report/storeys.h"

#include "base/memory.h"
#include "base/vec.h"

#include <stdlib.h>

static const float knee_height = 0.5f; // Metres. Rays start here, clear of the floor's bumps.
static const float under_roof = 0.05f; // Metres. A cut stays this far below what it removes.
static const float past_hit = 0.002f;  // Metres. More than a float's step at the world's edge.

enum {
    MAX_CEILINGS = 8, ///< Passed by one ray.
    MAJORITY = 50,    ///< Floors wound one way must outnumber the others by this much.
};

/// Any cut from `floor` to `roof` shows this place.
typedef struct headroom {
    float floor, roof;
} headroom;

static int compare_surfaces(const void *key, const void *item)
{
    const wd_surface *a = key;
    const wd_surface *b = &((const wd_triangle *)item)->surface;
    if (a->solid != b->solid) {
        return a->solid < b->solid ? -1 : 1;
    }
    return (a->triangle > b->triangle) - (a->triangle < b->triangle);
}

/// Casts a ray up or down. `winding` is positive if what it meets is counter-clockwise from above,
/// and 0 if that is not part of the static level.
static bool probe(const wdi_level *level, wd_vec3 *point, float rise, float *winding)
{
    const wd_cast ray = {.origin = *point, .motion = {0.0f, rise, 0.0f}};
    wd_hit hit;
    if (wd_world_cast(level->world, &ray, &hit, NULL) != WD_OK || !hit.found) {
        return false;
    }
    const wd_triangle *met = hit.surface.instance != 0
                                 ? NULL
                                 : bsearch(&hit.surface, level->triangles, level->triangle_count,
                                           sizeof *level->triangles, compare_surfaces);
    *winding = met != NULL ? wdi_cross(wdi_sub(met->b, met->a), wdi_sub(met->c, met->a)).y : 0.0f;
    point->y = hit.point.y;
    return true;
}

static wd_vec3 knee_of(const wdi_trail_point *point)
{
    return wdi_add(point->position, wdi_vec3(0.0f, knee_height, 0.0f));
}

static float vote_on_winding(const wdi_level *level, const wdi_trail *trails, size_t trail_count)
{
    size_t counter_clockwise = 0;
    size_t clockwise = 0;
    for (size_t t = 0; t < trail_count; t++) {
        const wdi_trail *trail = &trails[t];
        for (size_t i = 0; i < trail->count; i++) {
            wd_vec3 point = knee_of(&trail->points[i]);
            float winding = 0.0f;
            if (trail->points[i].on_ground && probe(level, &point, -2.0f * knee_height, &winding)) {
                counter_clockwise += winding > 0.0f;
                clockwise += winding < 0.0f;
            }
        }
    }
    if (counter_clockwise > MAJORITY * clockwise) {
        return 1.0f;
    }
    return clockwise > MAJORITY * counter_clockwise ? -1.0f : 0.0f;
}

/// The height of the first surface over `point` that a map would draw, or FLT_MAX.
static float roof_over(const wdi_level *level, wd_vec3 point, float floor_winding, float top)
{
    float winding = 0.0f;
    for (int i = 0; i < MAX_CEILINGS; i++) {
        if (point.y > top || !probe(level, &point, top - point.y + 1.0f, &winding)) {
            return FLT_MAX;
        }
        if (winding != 0.0f && winding * floor_winding >= 0.0f) {
            break;
        }
        point.y += past_hit;
    }
    return point.y - under_roof;
}

static size_t measure_headroom(const wdi_level *level, const wdi_trail *trail, float floor_winding,
                               headroom *rooms)
{
    const float top = wd_world_describe(level->world).bounds.max.y;
    size_t count = 0;
    bool has_landed = false;
    for (const wdi_trail_point *p = trail->points; p < trail->points + trail->count; p++) {
        // A jump needs no storey of its own, but what never lands must be seen too.
        has_landed = has_landed || p->on_ground;
        if (p->on_ground || !has_landed) {
            rooms[count++] =
                (headroom){p->position.y, roof_over(level, knee_of(p), floor_winding, top)};
        }
    }
    return count;
}

static int compare_roofs(const void *a, const void *b)
{
    const float first = ((const headroom *)a)->roof;
    const float second = ((const headroom *)b)->roof;
    return (first > second) - (first < second);
}

/// Keeps the cuts that show the most places. `shown` has that number for each.
static void add_cut(wdi_storeys *storeys, size_t shown[WDI_MAX_STOREYS], float cut, size_t places)
{
    if (storeys->count == WDI_MAX_STOREYS) {
        size_t least = 0;
        for (size_t i = 1; i < WDI_MAX_STOREYS; i++) {
            least = shown[i] < shown[least] ? i : least;
        }
        if (places <= shown[least]) {
            return;
        }
        for (storeys->count--; least < storeys->count; least++) {
            shown[least] = shown[least + 1];
            storeys->cuts[least] = storeys->cuts[least + 1];
        }
    }
    shown[storeys->count] = places;
    storeys->cuts[storeys->count++] = cut;
}

/// Cutting just under the lowest roof that still hides someone gives the fewest cuts.
static void choose_cuts(headroom *rooms, size_t count, wdi_storeys *storeys)
{
    qsort(rooms, count, sizeof *rooms, compare_roofs);
    size_t shown[WDI_MAX_STOREYS] = {0};
    float cut = -FLT_MAX;
    for (size_t i = 0; i < count; i++) {
        if (rooms[i].floor <= cut) {
            continue;
        }
        size_t places = 0;
        for (size_t j = i; j < count; j++) {
            places += rooms[j].floor > cut && rooms[j].floor <= rooms[i].roof;
        }
        cut = rooms[i].roof;
        add_cut(storeys, shown, cut, places);
    }
}

wd_status wdi_find_storeys(const wdi_level *level, const wdi_trail *trails, size_t trail_count,
                           const wd_allocator *allocator, wdi_storeys *storeys, wd_error *error)
{
    size_t points = 0;
    for (size_t i = 0; i < trail_count; i++) {
        points += trails[i].count;
    }
    headroom *rooms = wdi_allocate(allocator, points, sizeof *rooms);
    if (rooms == NULL) {
        return wdi_out_of_memory("the map's storeys", error);
    }

    *storeys = (wdi_storeys){.floor_winding = vote_on_winding(level, trails, trail_count)};
    size_t count = 0;
    for (size_t i = 0; i < trail_count; i++) {
        count += measure_headroom(level, &trails[i], storeys->floor_winding, rooms + count);
    }
    choose_cuts(rooms, count, storeys);
    if (storeys->count == 0) {
        storeys->cuts[storeys->count++] = FLT_MAX;
    }
    wdi_release(allocator, rooms);
    return WD_OK;
}
