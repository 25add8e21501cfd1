// The liquids and ladders of a map, for shapes of any size: found in the trees of the point hull,
// in the game's units.
#include "collide/overlap.h"

#include "collide/hull/nearby.h"
#include "collide/volume.h"

// ---- Liquids -----------------------------------------------------------------------------------

/// A walk up a vertical line, to the top of the first liquid that starts below `crown`.
typedef struct column {
    const wd_map_node *nodes;
    bool is_all_liquid; ///< Whatever is not empty in this tree is wet.
    wd_vec3 foot;
    float crown;
    bool is_wet;
    float top;
} column;

/// Visits the leaves from `low` to `high` above the foot, and returns whether to go on. It recurses
/// no deeper than the tree is.
static bool climb(column *line, int32_t at, float low, float high)
{
    while (at >= 0) {
        const wd_map_node *node = &line->nodes[at];
        const float height = wdi_bsp_height(node, line->foot);
        const float rise = node->plane.normal.z;
        const bool starts_in_front = height + rise * low >= 0.0f;
        if (starts_in_front == (height + rise * high >= 0.0f)) {
            at = node->children[starts_in_front ? 0 : 1];
            continue;
        }
        const float cut = wdi_clamp(-height / rise, low, high);
        if (cut > low && !climb(line, node->children[starts_in_front ? 0 : 1], low, cut)) {
            return false;
        }
        at = node->children[starts_in_front ? 1 : 0];
        low = cut;
    }
    if (line->is_all_liquid ? at == WD_MAP_EMPTY : wdi_bsp_liquid(at).kind == WD_LIQUID_NONE) {
        return !line->is_wet && high <= line->crown;
    }
    line->is_wet = true;
    line->top = high;
    return true;
}

static bool find_liquid(wdi_bsp tree, const wd_map_part *part, wd_vec3 centre, float half_height,
                        float *top)
{
    column line = {.nodes = tree.nodes,
                   .is_all_liquid = part->role == WD_MAP_ROLE_LIQUID,
                   .foot = {centre.x, centre.y, centre.z - half_height},
                   .crown = 2.0f * half_height};
    climb(&line, tree.root, 0.0f, WDI_BSP_FARTHEST);
    *top = line.foot.z + line.top;
    return line.is_wet;
}

// ---- Ladders -----------------------------------------------------------------------------------

/// What the planes on the way to a leaf say of it.
typedef struct rung {
    float height; ///< Of the shape's centre over the nearest side.
    wd_vec3 normal;
    float top;
} rung;

typedef struct ladder {
    const wd_map_node *nodes;
    const wd_probe *probe;
    float unit_size;
    wd_vec3 centre;
    bool is_touched;
    rung nearest;
} ladder;

static rung behind_plane(rung leaf, wd_vec3 normal, float height, float centre_z)
{
    if (fabsf(normal.z) <= WDI_SIDE_LIMIT && height > leaf.height) {
        leaf.height = height;
        leaf.normal = normal;
    } else if (normal.z > WDI_SIDE_LIMIT) {
        leaf.top = wdi_min(leaf.top, centre_z - height / normal.z);
    }
    return leaf;
}

static void touch_leaves(ladder *search, int32_t at, rung leaf)
{
    if (at == WD_MAP_EMPTY) {
        return;
    }
    if (at < 0) {
        const float top = search->is_touched ? wdi_max(search->nearest.top, leaf.top) : leaf.top;
        if (!search->is_touched || leaf.height < search->nearest.height) {
            search->nearest = leaf;
        }
        search->nearest.top = top;
        search->is_touched = true;
        return;
    }
    const wd_map_node *node = &search->nodes[at];
    const wd_vec3 normal = node->plane.normal;
    const float height = wdi_bsp_height(node, search->centre);
    const float metres = wdi_reach_along(search->probe->shape, wdi_y_up(normal));
    const float reach = (metres + search->probe->margin) / search->unit_size;
    if (height >= -reach) {
        touch_leaves(search, node->children[0],
                     behind_plane(leaf, wdi_negate(normal), -height, search->centre.z));
    }
    if (height <= reach) {
        touch_leaves(search, node->children[1],
                     behind_plane(leaf, normal, height, search->centre.z));
    }
}

// ---- The parts of a map ------------------------------------------------------------------------

static void try_part(const wd_world *world, const wdi_piece *piece, wdi_overlap_job *job)
{
    const wd_probe *probe = job->probe;
    const float unit_size = world->unit_size;
    const wdi_bsp tree = wdi_piece_tree(&world->level.pieces, piece, WD_HULL_POINT);
    const wd_vec3 centre = wdi_sub(wdi_to_units(probe->origin, unit_size), piece->part.origin);
    const float half_height = (probe->shape.half_extents.y + probe->margin) / unit_size;
    const rung whole = {-FLT_MAX, {0.0f, 0.0f, 1.0f}, piece->reach.max.z - piece->part.origin.z};
    ladder search = {tree.nodes, probe, unit_size, centre, false, whole};
    const bool is_ladder = piece->part.role == WD_MAP_ROLE_LADDER;
    if (is_ladder) {
        touch_leaves(&search, tree.root, whole);
    } else {
        search.is_touched =
            find_liquid(tree, &piece->part, centre, half_height, &search.nearest.top);
    }
    if (search.is_touched) {
        const wdi_target level = {.model = &world->level};
        wdi_overlap_offer(job, (wd_volume){is_ladder ? WD_CONTENTS_LADDER : WD_CONTENTS_WATER,
                                           wdi_target_surface(&level, piece->solid, piece->index),
                                           (search.nearest.top + piece->part.origin.z) * unit_size,
                                           wdi_y_up(search.nearest.normal)});
    }
}

void wdi_overlap_maps(const wd_world *world, wdi_overlap_job *job)
{
    static const wd_map_role roles[] = {WD_MAP_ROLE_LADDER, WD_MAP_ROLE_LIQUID, WD_MAP_ROLE_SOLID};
    const wd_probe *probe = job->probe;
    const wd_vec3 half = wdi_add(probe->shape.half_extents, wdi_splat3(probe->margin));
    const wd_bounds box =
        wdi_bounds_to_units(wdi_bounds_around(probe->origin, half), world->unit_size);
    const wd_hull_sweep diagonal = {WD_HULL_POINT, box.min, box.max, probe->filter};
    const wdi_target level = {.model = &world->level};
    const size_t role_count = world->level.pieces.has_liquid ? WDI_COUNT_OF(roles) : 1;
    for (size_t i = 0; i < role_count; i++) {
        wdi_piece_walk walk;
        wdi_start_pieces(&walk, &level, roles[i], &diagonal);
        for (const wdi_piece *piece; (piece = wdi_next_piece(&walk)) != NULL;) {
            if (piece->face_count == 0) {
                try_part(world, piece, job);
            }
        }
    }
}
