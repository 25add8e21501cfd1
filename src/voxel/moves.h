// The moves that a walker can make from one voxel, and what they cost.
#ifndef WDI_VOXEL_MOVES_H
#define WDI_VOXEL_MOVES_H

#include "voxel/grid.h"

enum {
    WDI_MOST_CLIMB = 16,
    /// To each side at each height, and then the diagonals.
    WDI_MOST_MOVES = 4 * (WDI_MOST_CLIMB + 1) + 4
};

/// Costs are in millimetres, so that sums are exact and ties are true ties.
typedef struct wdi_walker {
    wdi_grid_reader reader;
    int32_t height, crouch_height;
    int32_t max_climb, max_drop;
    bool diagonals;
    uint32_t crouch_cost, climb_cost, drop_cost;
} wdi_walker;

typedef struct wdi_grid_move {
    wd_voxel to;
    uint32_t cost;
    bool crouched;
} wdi_grid_move;

/// Checks `def`. Needs IEEE rounding.
wd_status wdi_walker_start(wdi_walker *walker, const wd_grid *grid, const wd_walker_def *def,
                           wd_error *error);

/// Returns their number. Several may end in one voxel.
uint32_t wdi_walker_moves(wdi_walker *walker, wd_voxel from, wdi_grid_move moves[WDI_MOST_MOVES]);

/// The cost with nothing in the way. No move lowers it by more than the move costs.
uint64_t wdi_walker_estimate(const wdi_walker *walker, wd_voxel from, wd_voxel to);

#endif
