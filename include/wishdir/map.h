// A compiled GoldSrc map as plain data, in the game's units with Z up. wd_map_file_read() fills one
// from a .bsp file, and wd_solid_map() makes it a solid of a world.
//
// Hulls meet a map's trees, as they do in the game. Every other query meets its faces.
#ifndef WISHDIR_MAP_H
#define WISHDIR_MAP_H

#include "wishdir/hull.h"
#include "wishdir/world.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WD_MAX_MAP_PARTS 65536
#define WD_MAX_MAP_DEPTH 1024 ///< Of a tree.
/// In all the trees of a map, with a node counted once for each way to reach it.
#define WD_MAX_MAP_NODES 1048576

/// What fills a leaf of a tree, by the game's own numbers. Any other negative number stops nothing
/// and is not wet.
enum {
    WD_MAP_EMPTY = -1,
    WD_MAP_SOLID = -2,
    WD_MAP_WATER = -3,
    WD_MAP_SLIME = -4,
    WD_MAP_LAVA = -5,
    /// This and the five numbers below it are water that flows to +x, +y, -x, -y, +z and -z.
    WD_MAP_CURRENT = -9,
};

typedef struct wd_map_node {
    wd_plane plane; ///< With a unit normal.
    /// For the points on or in front of the plane, and for those behind it: the index of a node, or
    /// what fills a leaf.
    int32_t children[2];
} wd_map_node;

typedef enum wd_map_role {
    WD_MAP_ROLE_SOLID,   ///< Its leaves say what is solid, and what is liquid.
    WD_MAP_ROLE_LIQUID,  ///< `contents` fills whatever is not empty in it.
    WD_MAP_ROLE_LADDER,  ///< Touched where it is not empty.
    WD_MAP_ROLE_TRIGGER, ///< Touched where it is solid.
} wd_map_role;

/// The map's world, or one of its brush entities.
typedef struct wd_map_part {
    wd_map_role role;
    /// For each wd_hull, a tree that is already enlarged by it: a node, or what fills everything.
    int32_t roots[WD_HULL_COUNT];
    wd_vec3 origin;          ///< Moves the trees.
    wd_vec3 centre;          ///< Of a ladder's bounds, before that move.
    int32_t contents;        ///< Of a liquid.
    wd_hull_trigger trigger; ///< Of a trigger.
} wd_map_part;

typedef struct wd_map {
    const wd_map_node *nodes;
    uint32_t node_count;
    const wd_map_part *parts; ///< The world first. Of two parts hit at once, the earlier wins.
    uint32_t part_count;
    wd_mesh faces; ///< Of the solid parts, in place. There may be none.
} wd_map;

/// A solid for the static level. wd_world_create() copies what it needs of `map`.
WD_API wd_solid wd_solid_map(const wd_map *map);

/// Tells whether a world would accept the trees and parts of `map`, and if not, names the node or
/// part at fault.
WD_API wd_status wd_map_check(const wd_map *map, wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
