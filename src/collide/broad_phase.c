#include "collide/broad_phase.h"

/// Metres. A leaf's box is this much too large, so that most moves change nothing.
static const float slack = 0.1f;

void wdi_broad_phase_start(wdi_broad_phase *tree, wdi_branch *branches, uint32_t capacity)
{
    *tree = (wdi_broad_phase){branches, WDI_NO_BRANCH, capacity};
    for (uint32_t i = 0; i < 2 * capacity; i++) {
        branches[i] = (wdi_branch){.parent = i + 1};
    }
}

/// Hangs `next` where `old` hangs now.
static void replace(wdi_broad_phase *tree, uint32_t old, uint32_t next)
{
    const uint32_t parent = tree->branches[old].parent;
    tree->branches[next].parent = parent;
    if (parent == WDI_NO_BRANCH) {
        tree->root = next;
    } else {
        uint32_t *children = tree->branches[parent].children;
        children[children[0] == old ? 0 : 1] = next;
    }
}

static void join(wdi_branch *branches, uint32_t fork, uint32_t first, uint32_t second)
{
    wdi_branch *a = &branches[first];
    wdi_branch *b = &branches[second];
    a->parent = b->parent = fork;
    branches[fork] = (wdi_branch){wdi_bounds_join(a->bounds, b->bounds),
                                  branches[fork].parent,
                                  {first, second},
                                  1 + (a->height > b->height ? a->height : b->height)};
}

static uint32_t taller_child(const wdi_branch *branches, uint32_t fork)
{
    const uint32_t *children = branches[fork].children;
    return branches[children[1]].height > branches[children[0]].height ? 1 : 0;
}

/// Refits every fork from `fork` up. Where one side has become two taller, its taller half changes
/// places with the short side: children have no order, so this one rotation is enough.
static void rebalance(wdi_branch *branches, uint32_t fork)
{
    for (; fork != WDI_NO_BRANCH; fork = branches[fork].parent) {
        const uint32_t side = taller_child(branches, fork);
        const uint32_t tall = branches[fork].children[side];
        uint32_t other = branches[fork].children[1 - side];
        if (branches[tall].height > branches[other].height + 1) {
            const uint32_t half = taller_child(branches, tall);
            const uint32_t raised = branches[tall].children[half];
            join(branches, tall, branches[tall].children[1 - half], other);
            other = raised;
        }
        join(branches, fork, tall, other);
    }
}

/// What it costs to put `bounds` under a branch: its growth, and a share of its size to break ties.
static float cost_under(const wdi_branch *branch, wd_bounds bounds)
{
    return wdi_bounds_area(wdi_bounds_join(branch->bounds, bounds)) -
           0.99f * wdi_bounds_area(branch->bounds);
}

void wdi_broad_phase_insert(wdi_broad_phase *tree, uint32_t slot, wd_bounds bounds)
{
    wdi_branch *branches = tree->branches;
    branches[slot] =
        (wdi_branch){.bounds = wdi_bounds_grow(bounds, wdi_splat3(slack)), .parent = WDI_NO_BRANCH};
    if (tree->root == WDI_NO_BRANCH) {
        tree->root = slot;
        return;
    }
    uint32_t sibling = tree->root;
    while (branches[sibling].height > 0) {
        const uint32_t *children = branches[sibling].children;
        const bool second =
            cost_under(&branches[children[1]], bounds) < cost_under(&branches[children[0]], bounds);
        sibling = children[second ? 1 : 0];
    }
    const uint32_t fork = tree->unused_fork;
    tree->unused_fork = branches[fork].parent;
    replace(tree, sibling, fork);
    join(branches, fork, sibling, slot);
    rebalance(branches, branches[fork].parent);
}

void wdi_broad_phase_remove(wdi_broad_phase *tree, uint32_t slot)
{
    wdi_branch *branches = tree->branches;
    const uint32_t fork = branches[slot].parent;
    if (fork == WDI_NO_BRANCH) {
        tree->root = WDI_NO_BRANCH;
        return;
    }
    const uint32_t sibling = branches[fork].children[branches[fork].children[0] == slot ? 1 : 0];
    replace(tree, fork, sibling);
    branches[fork].parent = tree->unused_fork;
    tree->unused_fork = fork;
    rebalance(branches, branches[sibling].parent);
}

void wdi_broad_phase_move(wdi_broad_phase *tree, uint32_t slot, wd_bounds bounds)
{
    // A box that once held a long move must not stay that large.
    const wd_bounds kept = tree->branches[slot].bounds;
    if (!wdi_bounds_contain(kept, bounds) ||
        !wdi_bounds_contain(wdi_bounds_grow(bounds, wdi_splat3(10.0f * slack)), kept)) {
        wdi_broad_phase_remove(tree, slot);
        wdi_broad_phase_insert(tree, slot, bounds);
    }
}

void wdi_broad_walk_start(wdi_broad_walk *walk, const wdi_broad_phase *tree, const wdi_sweep *sweep)
{
    walk->branches = tree->branches;
    walk->sweep = sweep;
    walk->stack[0] = tree->root;
    walk->count = tree->root != WDI_NO_BRANCH ? 1 : 0;
}

/// Narrows `window`, two fractions, to the time spent between `low` and `high` on one axis.
static void narrow_window(float *window, float low, float high, float motion)
{
    const float rate = wdi_max(fabsf(motion), 1e-18f);
    window[0] = wdi_max(window[0], (motion < 0.0f ? -high : low) / rate);
    window[1] = wdi_min(window[1], (motion < 0.0f ? -low : high) / rate);
}

static bool sweep_meets(const wdi_sweep *sweep, wd_bounds bounds, float limit)
{
    const wd_vec3 low = wdi_sub(wdi_sub(bounds.min, sweep->origin), sweep->half_extents);
    const wd_vec3 high = wdi_add(wdi_sub(bounds.max, sweep->origin), sweep->half_extents);
    float window[2] = {0.0f, limit};
    narrow_window(window, low.x, high.x, sweep->motion.x);
    narrow_window(window, low.y, high.y, sweep->motion.y);
    narrow_window(window, low.z, high.z, sweep->motion.z);
    return window[0] <= window[1];
}

bool wdi_broad_walk_next(wdi_broad_walk *walk, float limit, uint32_t *slot)
{
    while (walk->count > 0) {
        const uint32_t index = walk->stack[--walk->count];
        const wdi_branch *branch = &walk->branches[index];
        if (!sweep_meets(walk->sweep, branch->bounds, limit)) {
            continue;
        }
        if (branch->height == 0) {
            *slot = index;
            return true;
        }
        walk->stack[walk->count++] = branch->children[0];
        walk->stack[walk->count++] = branch->children[1];
    }
    return false;
}
