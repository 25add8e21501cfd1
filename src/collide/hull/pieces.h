// The boxes, brushes and map parts of a model as hulls see them: in the game's units, each with a
// role, and sorted into one tree for each role.
#ifndef WDI_COLLIDE_HULL_PIECES_H
#define WDI_COLLIDE_HULL_PIECES_H

#include "collide/hull/convex.h"
#include "collide/hull/shortcuts.h"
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
    wd_bounds reach;     ///< No hull whose origin stays outside meets it.
} wdi_piece;

/// The pieces of one role.
typedef struct wdi_piece_group {
    wdi_tree tree;
    wdi_item *items; ///< In the order of the tree's leaves. Each has the index of a piece.
    uint32_t count;
} wdi_piece_group;

/// Start from a zeroed one, add to it, then finish it. Release it whatever fails.
typedef struct wdi_pieces {
    wdi_piece_group groups[WDI_ROLES];
    wdi_shortcuts shortcuts; ///< For the solid pieces, if a map is among them.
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

/// `region`, in units, is where hulls are expected. It may be empty.
wd_status wdi_pieces_finish(wdi_pieces *set, wd_bounds region, const wd_allocator *allocator,
                            wd_error *error);

void wdi_pieces_release(wdi_pieces *set, const wd_allocator *allocator);

size_t wdi_pieces_bytes(const wdi_pieces *set);

/// Unused for a box or brush.
static inline wdi_bsp wdi_piece_tree(const wdi_pieces *set, const wdi_piece *piece, wd_hull hull)
{
    return (wdi_bsp){piece->face_count > 0 ? NULL : set->nodes + piece->first,
                     piece->part.roots[hull]};
}

/// A piece as one hull meets it.
typedef struct wdi_piece_view {
    const wdi_pieces *set;
    const wdi_piece *piece;
    wd_hull hull;
    wdi_bsp tree; ///< The piece's own, or a shortcut.
} wdi_piece_view;

static inline wdi_piece_view wdi_view_piece(const wdi_pieces *set, const wdi_piece *piece,
                                            wd_hull hull)
{
    return (wdi_piece_view){set, piece, hull, wdi_piece_tree(set, piece, hull)};
}

static inline wdi_convex wdi_piece_faces(const wdi_piece_view *view)
{
    return (wdi_convex){view->set->faces + view->piece->first, view->piece->face_count};
}

/// A box or brush is WD_MAP_SOLID inside, whatever its role.
WDI_INLINE int32_t wdi_piece_contents(const wdi_piece_view *view, wd_vec3 origin)
{
    if (view->piece->face_count > 0) {
        return wdi_convex_holds(wdi_piece_faces(view), view->hull, origin) ? WD_MAP_SOLID
                                                                           : WD_MAP_EMPTY;
    }
    return wdi_bsp_contents(view->tree, wdi_sub(origin, view->piece->part.origin));
}

WDI_INLINE wdi_hull_hit wdi_piece_trace(const wdi_piece_view *view, wd_vec3 start, wd_vec3 end)
{
    if (view->piece->face_count > 0) {
        return wdi_convex_trace(wdi_piece_faces(view), view->hull, start, end);
    }
    const wd_vec3 origin = view->piece->part.origin;
    return wdi_bsp_trace(view->tree, wdi_sub(start, origin), wdi_sub(end, origin));
}

#endif
