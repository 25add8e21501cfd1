// Boxes round runs of consecutive items. The segments of a line lie near their neighbours, so
// halving by index makes a good tree with no sorting.
#ifndef WDI_TRACK_BOX_TREE_H
#define WDI_TRACK_BOX_TREE_H

#include "track/geometry.h"

#define WDI_LEAF_ITEMS 4

typedef struct wdi_box {
    wd_dvec3 min, max;
} wdi_box;

/// Node 1 is the root, and node n has the children 2n and 2n + 1.
typedef struct wdi_box_tree {
    wdi_box *boxes;
    uint32_t leaf_count; ///< A power of two, and the number of the first leaf.
} wdi_box_tree;

wdi_box wdi_box_join(wdi_box a, wdi_box b);

wdi_box wdi_box_of_segment(wd_dvec3 a, wd_dvec3 b, double margin);

/// False if there is no memory. The caller releases `boxes`.
bool wdi_box_tree_build(wdi_box_tree *tree, uint32_t item_count,
                        wdi_box (*box_of)(const void *context, uint32_t item), const void *context,
                        const wd_allocator *allocator);

/// The first item from `from` up to `end` whose leaf meets `box` in plan; `end` if there is none.
uint32_t wdi_box_tree_next(const wdi_box_tree *tree, wdi_box box, uint32_t from, uint32_t end);

#endif
