// Finding what a hull may meet: the models of a world, and the pieces of a model.
#ifndef WDI_COLLIDE_HULL_NEARBY_H
#define WDI_COLLIDE_HULL_NEARBY_H

#include "collide/kernels/walk.h"
#include "collide/units.h"
#include "collide/world.h"

/// The box that holds a hull's sweep, in the world's metres, padded past the stand-off.
static inline wdi_sweep wdi_hull_sweep_in_world(const wd_hull_sweep *sweep, float unit_size)
{
    const wd_vec3 half = wdi_abs3(wdi_to_metres(wdi_hull_half_extents(sweep->hull), unit_size));
    return wdi_sweep_of((wd_shape){WD_SHAPE_BOX, half}, wdi_to_metres(sweep->start, unit_size),
                        wdi_to_metres(wdi_sub(sweep->end, sweep->start), unit_size),
                        2.0f * WD_HULL_STAND_OFF * unit_size);
}

// ---- Models ------------------------------------------------------------------------------------

/// Goes through the static level, then each instance near a sweep.
typedef struct wdi_target_walk {
    wdi_target target;
    const wd_world *world;
    wd_filter filter;
    wdi_sweep box;
    wdi_broad_walk instances;
} wdi_target_walk;

WDI_INLINE void wdi_start_targets(wdi_target_walk *walk, const wd_world *world,
                                  const wd_hull_sweep *sweep)
{
    walk->target = (wdi_target){.model = &world->level};
    walk->world = world;
    walk->filter = sweep->filter;
    if (world->instance_count > 0) {
        walk->box = wdi_hull_sweep_in_world(sweep, world->unit_size);
        wdi_broad_walk_start(&walk->instances, &world->broad_phase, &walk->box);
    }
}

WDI_INLINE bool wdi_next_target(wdi_target_walk *walk)
{
    return walk->world->instance_count > 0 &&
           wdi_next_instance(walk->world, &walk->instances, 1.0f, walk->filter, &walk->target);
}

/// A point as the current target's pieces have it.
WDI_INLINE wd_vec3 wdi_point_in_target(const wdi_target_walk *walk, wd_vec3 point)
{
    const wdi_frame *frame = walk->target.frame;
    if (frame == NULL) {
        return point;
    }
    const wd_vec3 offset = wdi_sub(point, wdi_to_units(frame->origin, walk->world->unit_size));
    return wdi_z_up(wdi_frame_turn_back(frame, wdi_y_up(offset)));
}

// ---- Pieces ------------------------------------------------------------------------------------

/// Goes through the pieces of one role that a hull may meet while its origin is within a box. A
/// player's sweeps are short, so testing their box is faster than following their line.
typedef struct wdi_piece_walk {
    wdi_piece_view view; ///< Of the current piece.
    const wdi_target *target;
    const wdi_piece_group *group; ///< NULL if a cell's shortcuts stand in for it.
    wd_filter filter;
    wd_bounds box;
    uint32_t next, end; ///< What is left of that cell, or of the current leaf.
    uint32_t waiting;
    wdi_child stack[WALK_STACK];
} wdi_piece_walk;

WDI_INLINE void wdi_start_pieces(wdi_piece_walk *walk, const wdi_target *target, wd_map_role role,
                                 const wd_hull_sweep *sweep)
{
    const wdi_pieces *set = &target->model->pieces;
    walk->view.set = set;
    walk->view.hull = sweep->hull;
    walk->target = target;
    walk->filter = sweep->filter;
    walk->box = wdi_bounds_between(sweep->start, sweep->end);
    const wdi_shortcut_range *cell =
        role == WD_MAP_ROLE_SOLID ? wdi_find_shortcuts(&set->shortcuts, sweep->hull, walk->box)
                                  : NULL;
    walk->group = cell != NULL ? NULL : &set->groups[role];
    walk->next = cell != NULL ? cell->first : 0;
    walk->end = cell != NULL ? cell->end : 0;
    walk->waiting = cell == NULL && set->groups[role].count > 0;
    walk->stack[0] = 0;
}

WDI_INLINE vmask overlaps_on_axis(const wdi_node *node, size_t axis, uint32_t first, float min,
                                  float max)
{
    return vand(vless_equal(vload(&node->sides[2 * axis][first]), vsplat(max)),
                vless_equal(vsplat(min), vload(&node->sides[2 * axis + 1][first])));
}

WDI_INLINE void stack_children(wdi_piece_walk *walk, wdi_child parent)
{
    const wdi_node *node = row_of((const char *)walk->group->tree.nodes, parent);
    const wd_bounds *box = &walk->box;
    uint32_t met = 0;
    for (uint32_t first = 0; first < WDI_NODE_WIDTH; first += WDI_LANES) {
        met |= vbits(vand(vand(overlaps_on_axis(node, 0, first, box->min.x, box->max.x),
                               overlaps_on_axis(node, 1, first, box->min.y, box->max.y)),
                          overlaps_on_axis(node, 2, first, box->min.z, box->max.z)))
               << first;
    }
    while (met != 0) {
        walk->stack[walk->waiting++] = node->children[vtake_lane(&met)];
    }
}

WDI_INLINE void view_next(wdi_piece_walk *walk)
{
    const wdi_pieces *set = walk->view.set;
    if (walk->group != NULL) {
        const wdi_piece *piece = &set->pieces[walk->group->items[walk->next++].index];
        walk->view = wdi_view_piece(set, piece, walk->view.hull);
        return;
    }
    const wdi_shortcut shortcut = set->shortcuts.store.shortcuts[walk->next++];
    walk->view.piece = &set->pieces[shortcut.piece];
    walk->view.tree = (wdi_bsp){set->shortcuts.store.nodes, shortcut.root};
}

/// NULL when there are no more. They come in no order.
WDI_INLINE const wdi_piece *wdi_next_piece(wdi_piece_walk *walk)
{
    for (;;) {
        while (walk->next < walk->end) {
            view_next(walk);
            const wdi_piece *piece = walk->view.piece;
            if (wdi_bounds_overlap(piece->reach, walk->box) &&
                wdi_target_shows(walk->target, piece->solid, walk->filter)) {
                return piece;
            }
        }
        if (walk->waiting == 0) {
            return NULL;
        }
        const wdi_child child = walk->stack[--walk->waiting];
        if (wdi_is_leaf(child)) {
            walk->next = wdi_leaf_first(child);
            walk->end = walk->next + wdi_leaf_count(child);
        } else {
            stack_children(walk, child);
        }
    }
}

#endif
