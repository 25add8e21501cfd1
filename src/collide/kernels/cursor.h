// The runs of world-space triangles that a query may meet in a target, wherever they come from: the
// static tree, a gather made earlier, or an instance's tree with each leaf moved into place.
#ifndef WDI_COLLIDE_KERNELS_CURSOR_H
#define WDI_COLLIDE_KERNELS_CURSOR_H

#include "collide/kernels/walk.h"

/// The cursor's arrays, kept apart from it so that its fields can be registers.
typedef struct cursor_memory {
    waiting stack[WALK_STACK];
    wdi_cell placed[WDI_ROWS * WDI_LEAF_SIZE];
} cursor_memory;

typedef struct cursor {
    tree_walk walk;
    const wdi_target *target;
    cursor_memory *memory;
    const wdi_run *nearby; ///< Until it has been handed out.
} cursor;

WDI_INLINE vvec3 load_corner(wdi_run run, size_t corner, uint32_t first)
{
    return (vvec3){vload(&wdi_run_cell(run, 3 * corner, first)->number),
                   vload(&wdi_run_cell(run, 3 * corner + 1, first)->number),
                   vload(&wdi_run_cell(run, 3 * corner + 2, first)->number)};
}

/// The sweep as the instance's model sees it, grown to hold its turned box.
static inline wdi_sweep sweep_in_model(const wdi_target *target, const wdi_sweep *sweep)
{
    const wdi_frame *frame = target->frame;
    const wdi_frame widening = wdi_frame_abs(frame);
    const float size = (wdi_largest(sweep->origin) + wdi_largest(frame->origin)) +
                       (wdi_largest(sweep->half_extents) + target->model->reach);
    return (wdi_sweep){wdi_frame_to_model(frame, sweep->origin),
                       wdi_frame_turn_back(frame, sweep->motion),
                       wdi_add(wdi_frame_turn_back(&widening, sweep->half_extents),
                               wdi_splat3(4.0f * wdi_rounding(size)))};
}

/// Triangles move to the query, and not the query to them, so that a capsule stays upright. Shared
/// corners stay shared, as each goes through the same sums.
static inline wdi_run place_leaf(const wdi_frame *frame, wdi_run leaf, wdi_cell *cells)
{
    for (uint32_t first = 0; first < leaf.count; first += WDI_LANES) {
        for (size_t corner = 0; corner < 3; corner++) {
            const vvec3 own = load_corner(leaf, corner, first);
            const vvec3 turned =
                vadd3(vadd3(vscale3(vsplat3(frame->x), own.x), vscale3(vsplat3(frame->y), own.y)),
                      vscale3(vsplat3(frame->z), own.z));
            const vvec3 placed = vadd3(turned, vsplat3(frame->origin));
            vstore(&cells[(3 * corner) * WDI_LEAF_SIZE + first].number, placed.x);
            vstore(&cells[(3 * corner + 1) * WDI_LEAF_SIZE + first].number, placed.y);
            vstore(&cells[(3 * corner + 2) * WDI_LEAF_SIZE + first].number, placed.z);
        }
    }
    for (size_t row = WDI_ROW_SOLID; row < WDI_ROWS; row++) {
        for (uint32_t i = 0; i < leaf.count; i++) {
            cells[row * WDI_LEAF_SIZE + i] = *wdi_run_cell(leaf, row, i);
        }
    }
    return (wdi_run){cells, WDI_LEAF_SIZE, leaf.count};
}

WDI_INLINE void start_cursor(cursor *c, const wdi_target *target, const wdi_sweep *sweep,
                             cursor_memory *memory)
{
    c->target = target;
    c->memory = memory;
    c->nearby = target->nearby;
    const wdi_sweep own = target->frame != NULL ? sweep_in_model(target, sweep) : *sweep;
    start_triangle_walk(&c->walk, target->model, &own, memory->stack);
    if (target->nearby != NULL) {
        c->walk.top = c->walk.stack;
    }
}

WDI_INLINE bool next_run(cursor *c, float limit, bool nearest_first, wdi_run *run)
{
    if (limit < 0.0f) {
        return false;
    }
    const wdi_child leaf = next_leaf(&c->walk, limit, nearest_first);
    if (leaf != 0) {
        *run = wdi_model_leaf(c->target->model, leaf);
        if (c->target->frame != NULL) {
            *run = place_leaf(c->target->frame, *run, c->memory->placed);
        }
        return true;
    }
    if (c->nearby != NULL) {
        *run = *c->nearby;
        c->nearby = NULL;
        return true;
    }
    return false;
}

#endif
