// The inside of a wd_grid: a hash table of the blocks that hold something.
//
// A voxel keeps 7 of its 19 parts, 2 bits each: its core, the 3 faces on its low sides and the 3
// edges between those. The rest are its neighbours'.
#ifndef WDI_VOXEL_GRID_H
#define WDI_VOXEL_GRID_H

#include "voxel/voxels.h"

/// Where a voxel keeps a part. Add an axis: that which a face lies across, or an edge along.
enum {
    WDI_SLOT_CORE = 0,
    WDI_SLOT_FACE = 1,
    WDI_SLOT_EDGE = 4,
    WDI_SLOTS = 7
};

enum {
    WDI_BLOCK_SIDE = 8,
    WDI_BLOCK_VOXELS = WDI_BLOCK_SIDE * WDI_BLOCK_SIDE * WDI_BLOCK_SIDE
};

/// The slots of one voxel.
typedef uint16_t wdi_parts;

typedef struct wdi_block {
    wd_voxel origin; ///< Its lowest voxel.
    wdi_parts parts[WDI_BLOCK_VOXELS];
} wdi_block;

struct wd_grid {
    wdi_block *blocks; ///< In the order made. None is ever dropped.
    uint32_t block_count;
    uint32_t *buckets; ///< A block's index plus 1, or 0. At most half are in use.
    uint32_t bucket_count;
    uint32_t max_blocks;
    uint32_t ignore_layers;
    uint32_t penetrable_layers;
    wd_allocator allocator;
};

static inline wd_fill wdi_parts_get(wdi_parts parts, int slot)
{
    return (wd_fill)((parts >> (2 * slot)) & 3);
}

static inline wdi_parts wdi_parts_with(wdi_parts parts, int slot, wd_fill fill)
{
    return (wdi_parts)((parts & ~(3U << (2 * slot))) | (unsigned)fill << (2 * slot));
}

static inline wd_fill wdi_more_solid(wd_fill a, wd_fill b)
{
    return a > b ? a : b;
}

// ---- Blocks ------------------------------------------------------------------------------------

static inline wd_voxel wdi_block_origin(wd_voxel voxel)
{
    const int32_t mask = -WDI_BLOCK_SIDE;
    return (wd_voxel){voxel.x & mask, voxel.y & mask, voxel.z & mask};
}

static inline wd_voxel_box wdi_block_box(wd_voxel origin)
{
    const int32_t last = WDI_BLOCK_SIDE - 1;
    return (wd_voxel_box){origin, wdi_voxel_add(origin, (wd_voxel){last, last, last})};
}

static inline int32_t wdi_block_index(wd_voxel voxel)
{
    const int32_t last = WDI_BLOCK_SIDE - 1;
    return ((voxel.y & last) * WDI_BLOCK_SIDE + (voxel.z & last)) * WDI_BLOCK_SIDE +
           (voxel.x & last);
}

/// The blocks that `box` reaches into, as a box in which each block is one voxel.
static inline wd_voxel_box wdi_blocks_over(wd_voxel_box box)
{
    const wd_voxel min = wdi_block_origin(box.min);
    const wd_voxel max = wdi_block_origin(box.max);
    const int32_t side = WDI_BLOCK_SIDE;
    return (wd_voxel_box){{min.x / side, min.y / side, min.z / side},
                          {max.x / side, max.y / side, max.z / side}};
}

/// The origin of the block that a voxel of such a box stands for.
static inline wd_voxel wdi_block_at(wd_voxel place)
{
    return (wd_voxel){place.x * WDI_BLOCK_SIDE, place.y * WDI_BLOCK_SIDE, place.z * WDI_BLOCK_SIDE};
}

/// NULL if the grid has none there.
wdi_block *wdi_grid_find_block(const wd_grid *grid, wd_voxel origin);

/// Makes room for `extra` more blocks. Blocks may move.
wd_status wdi_grid_reserve(wd_grid *grid, uint64_t extra, wd_error *error);

/// Finds the block, or adds an open one in room that was reserved.
wdi_block *wdi_grid_claim_block(wd_grid *grid, wd_voxel origin);

/// Gives the slots in `mask` the values in `parts`, throughout `box`, where there are blocks.
void wdi_grid_paint(wd_grid *grid, wd_voxel_box box, wdi_parts mask, wdi_parts parts);

/// Replaces the parts in `box` by what `world` holds there.
wd_status wdi_grid_survey(wd_grid *grid, const wd_world *world, wd_voxel_box box, wd_error *error);

// ---- Reading -----------------------------------------------------------------------------------

/// Remembers the last block, since most reads are near the one before.
typedef struct wdi_grid_reader {
    const wd_grid *grid;
    wd_voxel origin;
    const wdi_block *block;
} wdi_grid_reader;

static inline wdi_grid_reader wdi_grid_reader_of(const wd_grid *grid)
{
    return (wdi_grid_reader){grid, {1, 1, 1}, NULL}; // No block starts there.
}

static inline wd_fill wdi_read_slot(wdi_grid_reader *reader, wd_voxel voxel, int slot)
{
    const wd_voxel origin = wdi_block_origin(voxel);
    if (!wdi_voxel_equal(origin, reader->origin)) {
        reader->origin = origin;
        reader->block = wdi_grid_find_block(reader->grid, origin);
    }
    return reader->block != NULL ? wdi_parts_get(reader->block->parts[wdi_block_index(voxel)], slot)
                                 : WD_FILL_OPEN;
}

static inline wd_fill wdi_read_core(wdi_grid_reader *reader, wd_voxel voxel)
{
    return wdi_read_slot(reader, voxel, WDI_SLOT_CORE);
}

/// The face that is crossed by leaving `voxel` along `axis`, in the direction `step`: 1 or -1.
static inline wd_fill wdi_read_face(wdi_grid_reader *reader, wd_voxel voxel, int axis, int32_t step)
{
    return wdi_read_slot(reader, wdi_voxel_moved(voxel, axis, step > 0), WDI_SLOT_FACE + axis);
}

#endif
