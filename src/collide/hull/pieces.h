// The boxes, brushes and map parts of a model as hulls see them: in the game's units, each with a
// role, and sorted into one tree for each role.
#ifndef WDI_COLLIDE_HULL_PIECES_H
#define WDI_COLLIDE_HULL_PIECES_H

#include "collide/hull/bsp.h"
#include "collide/hull/convex.h"
#include "collide/tree.h"

enum {
    WDI_ROLES = WD_MAP_ROLE_TRIGGER + 1
};

typedef struct wdi_piece {
    uint32_t solid;
    uint32_t index;      ///< Among its map's parts; 0 for a box or brush.
    uint32_t first;      ///< Its first face, or its map's first node.
    uint32_t face_count; ///< 0 for a part of a map.
    wd_map_part part;    ///< A box or brush uses the role, the centre and the contents.
} wdi_piece;

/// The pieces of one role.
typedef struct wdi_piece_group {
    wdi_tree tree;
    /// In the order of the tree's leaves. Each has the index of a piece, and bounds outside which
    /// no hull's origin meets that piece.
    wdi_item *items;
    uint32_t count;
} wdi_piece_group;

/// Start from a zeroed one, add to it, then finish it. Release it whatever fails.
typedef struct wdi_pieces {
    wdi_piece_group groups[WDI_ROLES];
    wdi_piece *pieces;
    wdi_hull_face *faces;
    wd_map_node *nodes;
    uint32_t piece_count, face_count, node_count;
    bool has_liquid;
} wdi_pieces;

/// `bounds` are those of the box or brush, in its own units.
wd_status wdi_pieces_add_convex(wdi_pieces *set, const wd_solid *solid, uint32_t index,
                                wd_bounds bounds, float unit_size, const wd_allocator *allocator,
                                wd_error *error);

wd_status wdi_pieces_add_map(wdi_pieces *set, const wd_map *map, uint32_t index,
                             const wd_allocator *allocator, wd_error *error);

wd_status wdi_pieces_finish(wdi_pieces *set, const wd_allocator *allocator, wd_error *error);

void wdi_pieces_release(wdi_pieces *set, const wd_allocator *allocator);

size_t wdi_pieces_bytes(const wdi_pieces *set);

/// What fills the piece, as it is enlarged for `hull`: a box or brush is WD_MAP_SOLID inside.
static inline int32_t wdi_piece_contents(const wdi_pieces *set, const wdi_piece *piece,
                                         wd_hull hull, wd_vec3 origin)
{
    if (piece->face_count > 0) {
        const wdi_convex solid = {set->faces + piece->first, piece->face_count};
        return wdi_convex_holds(solid, hull, origin) ? WD_MAP_SOLID : WD_MAP_EMPTY;
    }
    const wdi_bsp tree = {set->nodes + piece->first, piece->part.roots[hull]};
    return wdi_bsp_contents(tree, wdi_sub(origin, piece->part.origin));
}

static inline wdi_hull_hit wdi_piece_trace(const wdi_pieces *set, const wdi_piece *piece,
                                           wd_hull hull, wd_vec3 start, wd_vec3 end)
{
    if (piece->face_count > 0) {
        const wdi_convex solid = {set->faces + piece->first, piece->face_count};
        return wdi_convex_trace(solid, hull, start, end);
    }
    const wdi_bsp tree = {set->nodes + piece->first, piece->part.roots[hull]};
    return wdi_bsp_trace(tree, wdi_sub(start, piece->part.origin),
                         wdi_sub(end, piece->part.origin));
}

#endif
