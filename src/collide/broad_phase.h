// A binary tree of boxes that takes leaves in and out one at a time, in logarithmic time and with
// no allocation. It only finds candidates, so its shape never shows in a result.
#ifndef WDI_COLLIDE_BROAD_PHASE_H
#define WDI_COLLIDE_BROAD_PHASE_H

#include "collide/search.h"

#define WDI_NO_BRANCH UINT32_MAX

typedef struct wdi_branch {
    wd_bounds bounds;
    uint32_t parent; ///< Or, of an unused fork, the next unused one.
    uint32_t children[2];
    uint32_t height; ///< 0 for a leaf.
} wdi_branch;

/// Branch i is the leaf of slot i; the forks follow the leaves.
typedef struct wdi_broad_phase {
    wdi_branch *branches;
    uint32_t root;
    uint32_t unused_fork;
} wdi_broad_phase;

/// `branches` holds 2 * `capacity`.
void wdi_broad_phase_start(wdi_broad_phase *tree, wdi_branch *branches, uint32_t capacity);

void wdi_broad_phase_insert(wdi_broad_phase *tree, uint32_t slot, wd_bounds bounds);
void wdi_broad_phase_remove(wdi_broad_phase *tree, uint32_t slot);
void wdi_broad_phase_move(wdi_broad_phase *tree, uint32_t slot, wd_bounds bounds);

/// The tree is balanced, so its height is under 1.45 log2 of WD_MAX_INSTANCES.
enum {
    WDI_BROAD_PHASE_STACK = 32
};

typedef struct wdi_broad_walk {
    const wdi_branch *branches;
    const wdi_sweep *sweep;
    uint32_t count;
    uint32_t stack[WDI_BROAD_PHASE_STACK];
} wdi_broad_walk;

void wdi_broad_walk_start(wdi_broad_walk *walk, const wdi_broad_phase *tree,
                          const wdi_sweep *sweep);

/// Finds the next slot whose box the sweep meets by fraction `limit`.
bool wdi_broad_walk_next(wdi_broad_walk *walk, float limit, uint32_t *slot);

#endif
