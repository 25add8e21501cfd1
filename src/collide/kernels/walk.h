// Walking a tree with a moving box. A ray is a box of almost no size, and a probe is one that
// stands still, so this one walk serves every query.
#ifndef WDI_COLLIDE_KERNELS_WALK_H
#define WDI_COLLIDE_KERNELS_WALK_H

#include "base/simd.h"
#include "collide/search.h"

/// A sweep, ready to be tested against many boxes.
typedef struct slabs {
    vfloat front[3];   ///< Where the moving box's leading side starts, on each axis.
    vfloat back[3];    ///< And its trailing side.
    vfloat inverse[3]; ///< Of the motion.
    size_t
        backward[3]; ///< 1 if it moves towards the least side of a box, and so enters by the other.
} slabs;

WDI_INLINE void set_slab(slabs *s, int axis, float origin, float motion, float half_extent)
{
    // A motion too small to matter stands in for none, so that no product is 0 times infinity.
    const float length = wdi_max(fabsf(motion), 1e-18f);
    const float sign = copysignf(1.0f, motion + 0.0f);
    s->front[axis] = vsplat(origin + sign * half_extent);
    s->back[axis] = vsplat(origin - sign * half_extent);
    s->inverse[axis] = vsplat(sign / length);
    s->backward[axis] = motion < 0.0f;
}

WDI_INLINE void set_slabs(slabs *s, const wdi_sweep *sweep)
{
    set_slab(s, 0, sweep->origin.x, sweep->motion.x, sweep->half_extents.x);
    set_slab(s, 1, sweep->origin.y, sweep->motion.y, sweep->half_extents.y);
    set_slab(s, 2, sweep->origin.z, sweep->motion.z, sweep->half_extents.z);
}

/// Returns the lanes whose box is met by fraction `limit`, and when each is entered.
WDI_INLINE uint32_t meet_boxes(const slabs *s, vvec3 near, vvec3 far, vfloat limit, vfloat *entry)
{
    const vfloat in_x = vmul(vsub(near.x, s->front[0]), s->inverse[0]);
    const vfloat in_y = vmul(vsub(near.y, s->front[1]), s->inverse[1]);
    const vfloat in_z = vmul(vsub(near.z, s->front[2]), s->inverse[2]);
    const vfloat out_x = vmul(vsub(far.x, s->back[0]), s->inverse[0]);
    const vfloat out_y = vmul(vsub(far.y, s->back[1]), s->inverse[1]);
    const vfloat out_z = vmul(vsub(far.z, s->back[2]), s->inverse[2]);
    *entry = vmax(vmax(in_x, in_y), vmax(in_z, vsplat(0.0f)));
    return vbits(vless_equal(*entry, vmin(vmin(out_x, out_y), vmin(out_z, limit))));
}

WDI_INLINE uint32_t meet_children(const slabs *s, const wdi_node *node, vfloat limit,
                                  float *entries)
{
    uint32_t met = 0;
    for (uint32_t first = 0; first < WDI_NODE_WIDTH; first += WDI_LANES) {
        const vvec3 near = {vload(node->sides[s->backward[0]] + first),
                            vload(node->sides[2 + s->backward[1]] + first),
                            vload(node->sides[4 + s->backward[2]] + first)};
        const vvec3 far = {vload(node->sides[1 - s->backward[0]] + first),
                           vload(node->sides[3 - s->backward[1]] + first),
                           vload(node->sides[5 - s->backward[2]] + first)};
        vfloat entry;
        met |= meet_boxes(s, near, far, limit, &entry) << first;
        vstore(entries + first, entry);
    }
    return met;
}

/// A child that was met and is still to be visited.
typedef struct waiting {
    wdi_child child;
    float entry;
} waiting;

enum {
    WALK_STACK = (WDI_NODE_WIDTH - 1) * (WDI_TREE_DEPTH + 1) + 1
};

typedef struct tree_walk {
    slabs slabs;
    const wdi_node *nodes;
    waiting *stack; ///< The caller's, of WALK_STACK: were it inside, no field could be a register.
    waiting *top;
} tree_walk;

WDI_INLINE void start_walk(tree_walk *w, const wdi_tree *tree, const wdi_sweep *sweep,
                           waiting *stack)
{
    set_slabs(&w->slabs, sweep);
    w->nodes = tree->nodes;
    w->stack = stack;
    w->top = stack + 1;
    stack[0] = (waiting){0, 0.0f};
}

/// Returns the nearest of the children in `met`, and stacks the others with the nearest on top.
WDI_INLINE wdi_child take_nearest(tree_walk *w, const wdi_node *node, uint32_t met,
                                  const float *entries)
{
    const uint32_t first = vtake_lane(&met);
    if (met == 0) {
        return node->children[first];
    }
    const uint32_t second = vtake_lane(&met);
    const bool in_order = entries[first] <= entries[second];
    const uint32_t near = in_order ? first : second;
    const uint32_t far = in_order ? second : first;
    waiting *const bottom = w->top;
    *w->top++ = (waiting){node->children[far], entries[far]};
    if (met == 0) {
        return node->children[near];
    }
    *w->top = (waiting){node->children[near], entries[near]};
    do {
        const uint32_t slot = vtake_lane(&met);
        waiting *at = ++w->top;
        for (; at > bottom && at[-1].entry < entries[slot]; at--) {
            *at = at[-1];
        }
        *at = (waiting){node->children[slot], entries[slot]};
    } while (met != 0);
    return w->top->child;
}

/// Returns one of the children in `met`, and stacks the others.
WDI_INLINE wdi_child take_any(tree_walk *w, const wdi_node *node, uint32_t met)
{
    wdi_child child = node->children[vtake_lane(&met)];
    while (met != 0) {
        *w->top++ = (waiting){child, 0.0f};
        child = node->children[vtake_lane(&met)];
    }
    return child;
}

/// Returns the next leaf that is met by fraction `limit`, or 0 when there are no more. A child
/// entered exactly at `limit` is still visited: it may hold a tie with a lower id.
WDI_INLINE wdi_child next_leaf(tree_walk *w, float limit, bool nearest_first)
{
    while (w->top != w->stack) {
        const waiting next = *--w->top;
        if (next.entry > limit) {
            continue;
        }
        for (wdi_child child = next.child;;) {
            if (wdi_is_leaf(child)) {
                return child;
            }
            const wdi_node *node = &w->nodes[child];
            float entries[WDI_NODE_WIDTH];
            const uint32_t met = meet_children(&w->slabs, node, vsplat(limit), entries);
            if (met == 0) {
                break;
            }
            child = nearest_first ? take_nearest(w, node, met, entries) : take_any(w, node, met);
        }
    }
    return 0;
}

#endif
