#include "report/view.h"

#include "base/vec.h"

static const float legible_size = 150.0f; // Metres. In a larger view, doors and stairs vanish.
static const float surroundings = 20.0f;  // Metres shown round the trails in a cropped view.
static const float close_margin = 5.0f;   // And in a close-up.
static const double least_size = 4.0;     // Metres.
static const double margin = 0.03;        // Of the longer side.
static const double least_aspect = 0.6;   // The shorter side to the longer: room for the labels.

static bool is_empty(wd_bounds bounds)
{
    return bounds.min.x > bounds.max.x || bounds.min.z > bounds.max.z;
}

static float size_of(wd_bounds bounds)
{
    return wdi_max(bounds.max.x - bounds.min.x, bounds.max.z - bounds.min.z);
}

static wd_bounds overlap(wd_bounds a, wd_bounds b)
{
    return (wd_bounds){wdi_max3(a.min, b.min), wdi_min3(a.max, b.max)};
}

wd_bounds wdi_trails_bounds(const wdi_trail *trails, size_t count)
{
    wd_bounds bounds = wdi_bounds_empty();
    for (size_t t = 0; t < count; t++) {
        for (size_t i = 0; i < trails[t].count; i++) {
            bounds = wdi_bounds_add(bounds, trails[t].points[i].position);
        }
    }
    return bounds;
}

static wd_bounds worth_showing(wd_bounds level, wd_bounds trails)
{
    if (is_empty(level) || is_empty(trails)) {
        const wd_bounds either = wdi_bounds_join(level, trails);
        return is_empty(either) ? (wd_bounds){0} : either;
    }
    const wd_bounds around = wdi_bounds_grow(trails, wdi_splat3(surroundings));
    if (size_of(level) > legible_size && size_of(level) > 2.0f * size_of(around)) {
        const wd_bounds near = overlap(level, around);
        return is_empty(near) ? around : wdi_bounds_join(near, trails);
    }
    // An actor that fell off the edge may have flown on for a long way.
    const wd_bounds near = overlap(trails, wdi_bounds_grow(level, wdi_splat3(size_of(level))));
    return wdi_bounds_join(level, is_empty(near) ? trails : near);
}

static wdi_view view_of(wd_bounds shown, wd_bounds level)
{
    const wd_vec3 centre = wdi_bounds_centre(shown);
    const double size = fmax((double)size_of(shown), least_size);
    const double least = size * least_aspect;

    wdi_view view = {.cropped = !is_empty(level) && size_of(shown) < size_of(level)};
    view.width = fmax((double)(shown.max.x - shown.min.x), least) + 2.0 * margin * size;
    view.depth = fmax((double)(shown.max.z - shown.min.z), least) + 2.0 * margin * size;
    view.left = (double)centre.x - view.width / 2.0;
    view.top = (double)centre.z - view.depth / 2.0;
    view.size = fmax(view.width, view.depth);
    return view;
}

wdi_view wdi_view_fit(wd_bounds level, wd_bounds trails)
{
    return view_of(worth_showing(level, trails), level);
}

wdi_view wdi_view_close_up(wd_bounds level, wd_bounds trails)
{
    return view_of(wdi_bounds_grow(trails, wdi_splat3(close_margin)), level);
}
