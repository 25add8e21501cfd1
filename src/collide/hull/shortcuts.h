// A map's trees are deep, and a player's sweeps are short. So a grid lies over the map, and each
// cell has the solids cut down to what matters in it: without the planes that pass it by, and
// without the branches that are empty there. A sweep within a cell gets the same bits from those.
#ifndef WDI_COLLIDE_HULL_SHORTCUTS_H
#define WDI_COLLIDE_HULL_SHORTCUTS_H

#include "base/memory.h"
#include "collide/hull/bsp.h"

/// Units. Cells overlap, so that a sweep of up to twice this on each axis lies within one.
#define WDI_SHORTCUT_REACH 20.0f

typedef struct wdi_shortcut {
    uint32_t piece;
    int32_t root; ///< Of its tree in the cell. Unused for a box or brush.
} wdi_shortcut;

typedef struct wdi_shortcut_store {
    wdi_shortcut *shortcuts;
    wd_map_node *nodes;
    uint32_t count, node_count;
} wdi_shortcut_store;

/// A run of a store's shortcuts.
typedef struct wdi_shortcut_range {
    uint32_t first, end;
} wdi_shortcut_range;

typedef struct wdi_shortcuts {
    wdi_shortcut_range *cells; ///< By hull, z, y and x. NULL if there is no grid.
    wdi_shortcut_store store;
    wd_vec3 corner;
    float cells_per_unit;
    uint32_t counts[3];
} wdi_shortcuts;

struct wdi_pieces;

/// Lays a grid over `region` for the solid pieces of `set`, unless that takes too much work.
/// `grid` starts zeroed, and is to be released whatever fails.
wd_status wdi_shortcuts_build(wdi_shortcuts *grid, const struct wdi_pieces *set, wd_bounds region,
                              const wd_allocator *allocator, wd_error *error);

void wdi_shortcuts_release(wdi_shortcuts *grid, const wd_allocator *allocator);

size_t wdi_shortcuts_bytes(const wdi_shortcuts *grid);

static inline size_t wdi_shortcut_cell(const wdi_shortcuts *grid, wd_hull hull, uint32_t x,
                                       uint32_t y, uint32_t z)
{
    return (((size_t)hull * grid->counts[2] + z) * grid->counts[1] + y) * grid->counts[0] + x;
}

/// The cell that holds `box`, or NULL if none does.
WDI_INLINE const wdi_shortcut_range *wdi_find_shortcuts(const wdi_shortcuts *grid, wd_hull hull,
                                                        wd_bounds box)
{
    if (grid->cells == NULL || wdi_largest(wdi_sub(box.max, box.min)) > 2.0f * WDI_SHORTCUT_REACH) {
        return NULL;
    }
    const wd_vec3 at =
        wdi_scale(wdi_sub(wdi_bounds_centre(box), grid->corner), grid->cells_per_unit);
    if (!(at.x >= 0.0f && at.x < (float)grid->counts[0] && at.y >= 0.0f &&
          at.y < (float)grid->counts[1] && at.z >= 0.0f && at.z < (float)grid->counts[2])) {
        return NULL;
    }
    return &grid->cells[wdi_shortcut_cell(grid, hull, (uint32_t)at.x, (uint32_t)at.y,
                                          (uint32_t)at.z)];
}

#endif
