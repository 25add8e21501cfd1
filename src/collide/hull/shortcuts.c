// The solids are cut down twice, to a block of cells and then to each cell of it, so that the whole
// trees are walked only once for each block.
#include "collide/hull/shortcuts.h"

#include "collide/hull/pieces.h"
#include "collide/search.h"

enum {
    MOST_CELLS = 8192, ///< For each hull.
    BLOCK = 4,         ///< Cells along a block's side.
    /// In nodes and pieces looked at. Several times what the largest maps take.
    MOST_WORK = 4000000,
};

/// Units. Smaller cells would be mostly overlap.
static const float least_cell = 128.0f;

/// Units. A map's sky has no faces, and players fly there.
static const float headroom = 256.0f;

typedef struct builder {
    wdi_shortcuts *grid;
    const wdi_pieces *set;
    const wd_allocator *allocator;
    wdi_shortcut_store block;
    uint32_t work;
    bool lacks_memory;
} builder;

static bool has_stopped(const builder *b)
{
    return b->lacks_memory || b->work > MOST_WORK;
}

/// One tree being cut down to a box.
typedef struct pruning {
    builder *builder;
    const wd_map_node *nodes;
    wd_vec3 centre, half_extents;
    wdi_shortcut_store *into;
} pruning;

static int32_t keep_node(const pruning *job, wd_map_node node)
{
    wdi_shortcut_store *store = job->into;
    wd_map_node *nodes = wdi_reserve(job->builder->allocator, store->nodes,
                                     (size_t)store->node_count + 1, sizeof *nodes);
    if (nodes == NULL) {
        job->builder->lacks_memory = true;
        return WD_MAP_EMPTY;
    }
    store->nodes = nodes;
    nodes[store->node_count] = node;
    return (int32_t)store->node_count++;
}

/// A branch that is solid throughout is kept as it is: a trace that starts in it stops at its
/// inner planes.
static int32_t prune(const pruning *job, int32_t at)
{
    while (at >= 0 && !has_stopped(job->builder)) {
        job->builder->work++;
        wd_map_node node = job->nodes[at];
        const float height = wdi_bsp_height(&node, job->centre);
        if (fabsf(height) > wdi_dot(wdi_abs3(node.plane.normal), job->half_extents)) {
            at = node.children[height > 0.0f ? 0 : 1];
            continue;
        }
        node.children[0] = prune(job, node.children[0]);
        node.children[1] = prune(job, node.children[1]);
        const bool is_open =
            node.children[0] == node.children[1] && node.children[0] != WD_MAP_SOLID;
        return is_open ? node.children[0] : keep_node(job, node);
    }
    return at < 0 ? at : WD_MAP_EMPTY;
}

/// Adds what is left in `box` of a piece, whose tree so far is `tree`.
static void add_shortcut(builder *b, uint32_t index, wdi_bsp tree, wd_bounds box,
                         wdi_shortcut_store *into)
{
    const wdi_piece *piece = &b->set->pieces[index];
    b->work++;
    if (!wdi_bounds_overlap(piece->reach, box)) {
        return;
    }
    const wd_vec3 centre = wdi_bounds_centre(box);
    const wd_vec3 half = wdi_sub(box.max, centre);
    const float size = wdi_largest(centre) + wdi_largest(half) + wdi_largest(piece->part.origin);
    const pruning job = {b, tree.nodes, wdi_sub(centre, piece->part.origin),
                         wdi_add(half, wdi_splat3(4.0f * wdi_rounding(size))), into};
    const int32_t root = piece->face_count > 0 ? WD_MAP_SOLID : prune(&job, tree.root);
    if (root == WD_MAP_EMPTY) {
        return;
    }
    wdi_shortcut *shortcuts =
        wdi_reserve(b->allocator, into->shortcuts, (size_t)into->count + 1, sizeof *shortcuts);
    if (shortcuts == NULL) {
        b->lacks_memory = true;
        return;
    }
    into->shortcuts = shortcuts;
    shortcuts[into->count++] = (wdi_shortcut){index, root};
}

/// What a cube of `side` cells covers, with a unit more for the rounding of finding a cell.
static wd_bounds box_of_cells(const wdi_shortcuts *grid, uint32_t x, uint32_t y, uint32_t z,
                              uint32_t side)
{
    const float size = 1.0f / grid->cells_per_unit;
    const wd_vec3 min = wdi_add_scaled(grid->corner, wdi_vec3((float)x, (float)y, (float)z), size);
    const wd_bounds box = {min, wdi_add(min, wdi_splat3((float)side * size))};
    const float rounding = wdi_rounding(wdi_largest(grid->corner) + wdi_largest(box.max));
    return wdi_bounds_grow(box, wdi_splat3(WDI_SHORTCUT_REACH + 1.0f + rounding));
}

static void fill_cell(builder *b, wd_hull hull, uint32_t x, uint32_t y, uint32_t z)
{
    wdi_shortcuts *grid = b->grid;
    const wd_bounds box = box_of_cells(grid, x, y, z, 1);
    const uint32_t first = grid->store.count;
    for (uint32_t i = 0; i < b->block.count; i++) {
        const wdi_shortcut from = b->block.shortcuts[i];
        add_shortcut(b, from.piece, (wdi_bsp){b->block.nodes, from.root}, box, &grid->store);
    }
    grid->cells[wdi_shortcut_cell(grid, hull, x, y, z)] =
        (wdi_shortcut_range){first, grid->store.count};
}

static void fill_block(builder *b, wd_hull hull, uint32_t x, uint32_t y, uint32_t z)
{
    const wd_bounds box = box_of_cells(b->grid, x, y, z, BLOCK);
    b->block.count = b->block.node_count = 0;
    for (uint32_t i = 0; i < b->set->piece_count && !has_stopped(b); i++) {
        const wdi_piece *piece = &b->set->pieces[i];
        if (piece->part.role == WD_MAP_ROLE_SOLID) {
            add_shortcut(b, i, wdi_piece_tree(b->set, piece, hull), box, &b->block);
        }
    }
    const uint32_t *counts = b->grid->counts;
    for (uint32_t i = 0; i < BLOCK * BLOCK * BLOCK && !has_stopped(b); i++) {
        const uint32_t at[3] = {x + i % BLOCK, y + i / BLOCK % BLOCK, z + i / (BLOCK * BLOCK)};
        if (at[0] < counts[0] && at[1] < counts[1] && at[2] < counts[2]) {
            fill_cell(b, hull, at[0], at[1], at[2]);
        }
    }
}

/// Returns the number of cells for each hull.
static size_t lay_out(wdi_shortcuts *grid, wd_bounds region)
{
    grid->corner = region.min;
    grid->cells_per_unit = 1.0f / least_cell;
    const wd_vec3 size = wdi_add(wdi_sub(region.max, region.min), wdi_vec3(0.0f, 0.0f, headroom));
    for (;;) {
        const wd_vec3 counts = wdi_scale(size, grid->cells_per_unit);
        grid->counts[0] = (uint32_t)counts.x + 1;
        grid->counts[1] = (uint32_t)counts.y + 1;
        grid->counts[2] = (uint32_t)counts.z + 1;
        const uint64_t total = (uint64_t)grid->counts[0] * grid->counts[1] * grid->counts[2];
        if (total <= MOST_CELLS) {
            return (size_t)total;
        }
        grid->cells_per_unit *= 0.9f;
    }
}

static void release_store(wdi_shortcut_store *store, const wd_allocator *allocator)
{
    wdi_release(allocator, store->shortcuts);
    wdi_release(allocator, store->nodes);
}

wd_status wdi_shortcuts_build(wdi_shortcuts *grid, const wdi_pieces *set, wd_bounds region,
                              const wd_allocator *allocator, wd_error *error)
{
    grid->cells =
        wdi_allocate(allocator, WD_HULL_COUNT * lay_out(grid, region), sizeof *grid->cells);
    builder b = {
        .grid = grid, .set = set, .allocator = allocator, .lacks_memory = grid->cells == NULL};
    for (unsigned hull = 0; hull < WD_HULL_COUNT; hull++) {
        for (uint32_t z = 0; z < grid->counts[2]; z += BLOCK) {
            for (uint32_t y = 0; y < grid->counts[1]; y += BLOCK) {
                for (uint32_t x = 0; x < grid->counts[0]; x += BLOCK) {
                    fill_block(&b, (wd_hull)hull, x, y, z);
                }
            }
        }
    }
    release_store(&b.block, allocator);
    if (has_stopped(&b)) {
        wdi_shortcuts_release(grid, allocator);
    }
    return b.lacks_memory ? wdi_out_of_memory("the map's grid", error) : WD_OK;
}

void wdi_shortcuts_release(wdi_shortcuts *grid, const wd_allocator *allocator)
{
    wdi_release(allocator, grid->cells);
    release_store(&grid->store, allocator);
    *grid = (wdi_shortcuts){0};
}

size_t wdi_shortcuts_bytes(const wdi_shortcuts *grid)
{
    return wdi_block_size(grid->cells) + wdi_block_size(grid->store.shortcuts) +
           wdi_block_size(grid->store.nodes);
}
