// Welding: for a corner that pockets cannot trim, the outline of all its cells is found in plan,
// and the ground inside that is cut into triangles afresh. So it is covered once, whatever its
// shape.
#ifndef WDI_TRACK_WELD_H
#define WDI_TRACK_WELD_H

#include "track/surface.h"

/// A weld takes time by the square of the pieces in a width, so finer ones are merged first.
#define WDI_WELD_PIECES_IN_A_WIDTH 16.0

/// The pieces from section `first` to section `last`, which may be a lap on.
typedef struct wdi_tangle {
    const wdi_spine *spine;
    size_t first, last;
    const wdi_cells *cells; ///< Of each side of the whole road.
    size_t first_cell[2];
} wdi_tangle;

/// Sets `welded` on the pieces of each corner that still lies over itself, unless its legs are on
/// different levels: then it has `folds`. False if there is no memory.
bool wdi_mark_tangles(wdi_spine *spine, const wdi_cells cells[2]);

bool wdi_has_tangles(const wdi_spine *spine);

/// Drops sections in and near tangles that are very close to the one before, unless the road turns
/// there. False if there is no memory.
bool wdi_thin_tangles(wdi_spine *spine);

/// The last section of the tangle that starts at `first`; `first` if none does.
size_t wdi_tangle_from(const wdi_spine *spine, size_t first);

/// Adds a tangle's triangles to `surface`, and to `rims` the cells that its profiles stand on.
void wdi_weld(const wdi_tangle *tangle, wdi_surface *surface, wdi_cells rims[2]);

// ---- The outline -------------------------------------------------------------------------------

/// A triangle of a cell, or of the ground that a rib sweeps over as it swings back at a fold.
typedef struct wdi_patch {
    wd_dvec3 corners[3]; ///< With the inside to the right of each side.
    const wdi_cell *cell;
    wdi_side side;
} wdi_patch;

/// A part of a patch's side that has the road on its right, and none on its left.
typedef struct wdi_border {
    wd_dvec3 ends[2];
    const wdi_patch *patch;
    bool is_end; ///< It runs across the road, where the tangle starts or stops.
} wdi_border;

typedef struct wdi_outline {
    const wdi_tangle *tangle;
    double snap; ///< Details smaller than this are lost.
    wdi_patch *patches;
    uint32_t patch_count;
    wdi_box_tree tree; ///< Of the patches.
    wdi_border *borders;
    uint32_t border_count;
    wd_dvec3 tips[2][2]; ///< Of the first and last sections, on each side.
    bool out_of_memory;
} wdi_outline;

/// The caller releases it, even if it is out of memory.
wdi_outline wdi_outline_of(const wdi_tangle *tangle);

void wdi_outline_release(wdi_outline *outline);

/// Of the patches over `p`, the one whose piece is nearest; NULL if `p` is off the road.
const wdi_patch *wdi_patch_over(const wdi_outline *outline, wd_dvec3 p);

static inline bool wdi_is_ring(const wdi_tangle *tangle)
{
    return tangle->spine->closed && tangle->last - tangle->first == tangle->spine->count;
}

#endif
