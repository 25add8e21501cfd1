#include "track/box_tree.h"

#include "base/memory.h"

wdi_box wdi_box_join(wdi_box a, wdi_box b)
{
    return (wdi_box){
        {wdi_dmin(a.min.x, b.min.x), wdi_dmin(a.min.y, b.min.y), wdi_dmin(a.min.z, b.min.z)},
        {wdi_dmax(a.max.x, b.max.x), wdi_dmax(a.max.y, b.max.y), wdi_dmax(a.max.z, b.max.z)}};
}

wdi_box wdi_box_of_segment(wd_dvec3 a, wd_dvec3 b, double margin)
{
    const wdi_box tight = wdi_box_join((wdi_box){a, a}, (wdi_box){b, b});
    const wd_dvec3 by = {margin, margin, margin};
    return (wdi_box){wdi_from_to(by, tight.min), wdi_dadd(tight.max, by)};
}

bool wdi_box_tree_build(wdi_box_tree *tree, uint32_t item_count,
                        wdi_box (*box_of)(const void *context, uint32_t item), const void *context,
                        const wd_allocator *allocator)
{
    size_t leaves = 1;
    while (leaves * WDI_LEAF_ITEMS < item_count) {
        leaves *= 2;
    }
    wdi_box *boxes = wdi_allocate(allocator, 2 * leaves, sizeof *boxes);
    *tree = (wdi_box_tree){boxes, (uint32_t)leaves};
    if (boxes == NULL) {
        return false;
    }
    const double beyond = 1e100; // Beyond everything, yet its square is finite.
    for (size_t leaf = 0; leaf < leaves; leaf++) {
        wdi_box box = {{beyond, beyond, beyond}, {-beyond, -beyond, -beyond}};
        const uint32_t first = (uint32_t)leaf * WDI_LEAF_ITEMS;
        for (uint32_t item = first; item < first + WDI_LEAF_ITEMS && item < item_count; item++) {
            box = wdi_box_join(box, box_of(context, item));
        }
        boxes[leaves + leaf] = box;
    }
    for (size_t node = leaves - 1; node > 0; node--) {
        boxes[node] = wdi_box_join(boxes[2 * node], boxes[2 * node + 1]);
    }
    return true;
}

static bool meet_in_plan(const wdi_box *a, const wdi_box *b)
{
    return a->min.x <= b->max.x && b->min.x <= a->max.x && a->min.z <= b->max.z &&
           b->min.z <= a->max.z;
}

uint32_t wdi_box_tree_next(const wdi_box_tree *tree, wdi_box box, uint32_t from, uint32_t end)
{
    uint32_t leaf = from / WDI_LEAF_ITEMS;
    uint32_t level = 0; // The node in hand starts at `leaf`, and spans 2^level leaves.
    while (from < end && leaf * WDI_LEAF_ITEMS < end) {
        if (!meet_in_plan(&tree->boxes[(tree->leaf_count + leaf) >> level], &box)) {
            leaf += 1U << level;
            level += (leaf >> level) % 2 == 0 ? 1 : 0;
        } else if (level > 0) {
            level--;
        } else {
            return leaf * WDI_LEAF_ITEMS > from ? leaf * WDI_LEAF_ITEMS : from;
        }
    }
    return end;
}
