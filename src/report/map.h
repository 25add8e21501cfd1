// A level seen from above, a storey at a time, with trails that the page's player animates.
#ifndef WDI_REPORT_MAP_H
#define WDI_REPORT_MAP_H

#include "formats/writer.h"
#include "report/view.h"
#include "wishdir/world.h"

/// What the labels are in. The world and the trails are always in metres with Y up.
typedef struct wdi_map_units {
    const char *name; ///< Such as "m".
    double per_metre;
    bool z_up; ///< The labels' (x, y, z) is the world's (x, -z, y).
} wdi_map_units;

/// A numbered place. A click on it sets the player's time.
typedef struct wdi_pin {
    wd_vec3 position;
    double time;
    const char *title;
} wdi_pin;

typedef struct wdi_map {
    const wd_world *world;
    const wdi_trail *trails; ///< Each is the series of its number, on the whole page.
    size_t trail_count;
    wdi_map_units units;
    const wdi_pin *pins; ///< Numbered from 1.
    size_t pin_count;
    bool close_up; ///< It shows only the part of the level round the trails, however small that is.
    /// Draws in SVG over the level, on every storey. May be NULL.
    void (*overlay)(wdi_writer *out, const wdi_view *view, const void *context);
    const void *overlay_context;
    const wd_bounds *overlay_reach; ///< What it draws outside the level. May be NULL.
} wdi_map;

wd_status wdi_map_write(wdi_writer *out, const wdi_map *map, const wd_allocator *allocator,
                        wd_error *error);

#endif
