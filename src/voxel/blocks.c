// The table of a grid's blocks.
#include "voxel/grid.h"

#include "base/memory.h"

#include <string.h>

/// The bucket of the block at `origin`, or the free one where it would go.
static uint32_t *find_bucket(const wd_grid *grid, wd_voxel origin)
{
    uint32_t at = wdi_voxel_bucket(origin, grid->bucket_count);
    while (grid->buckets[at] != 0 &&
           !wdi_voxel_equal(grid->blocks[grid->buckets[at] - 1].origin, origin)) {
        at = at + 1 < grid->bucket_count ? at + 1 : 0;
    }
    return &grid->buckets[at];
}

wdi_block *wdi_grid_find_block(const wd_grid *grid, wd_voxel origin)
{
    const uint32_t entry = grid->blocks != NULL ? *find_bucket(grid, origin) : 0;
    return entry != 0 ? &grid->blocks[entry - 1] : NULL;
}

wd_status wdi_grid_reserve(wd_grid *grid, uint64_t extra, wd_error *error)
{
    const uint64_t needed = grid->block_count + extra;
    if (needed > grid->max_blocks) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "the voxel grid would need more than max_blocks, which is %u blocks of "
                        "8 x 8 x 8 m",
                        (unsigned)grid->max_blocks);
    }
    if (2 * needed <= grid->bucket_count) {
        return WD_OK;
    }
    // Half as much again as it had, so that adding blocks one by one takes linear time.
    const uint64_t ample = grid->block_count + (uint64_t)grid->block_count / 2;
    const uint64_t wanted = ample < grid->max_blocks ? ample : grid->max_blocks;
    const uint32_t capacity = (uint32_t)(wanted > needed ? wanted : needed);
    wdi_block *blocks = wdi_allocate(&grid->allocator, capacity, sizeof *blocks);
    uint32_t *buckets = wdi_allocate_zeroed(&grid->allocator, capacity, 2 * sizeof *buckets);
    if (blocks == NULL || buckets == NULL) {
        wdi_release(&grid->allocator, blocks);
        wdi_release(&grid->allocator, buckets);
        return wdi_out_of_memory("the voxel grid", error);
    }
    if (grid->block_count > 0) {
        memcpy(blocks, grid->blocks, grid->block_count * sizeof *blocks);
    }
    wdi_release(&grid->allocator, grid->blocks);
    wdi_release(&grid->allocator, grid->buckets);
    grid->blocks = blocks;
    grid->buckets = buckets;
    grid->bucket_count = 2 * capacity;
    for (uint32_t i = 0; i < grid->block_count; i++) {
        *find_bucket(grid, blocks[i].origin) = i + 1;
    }
    return WD_OK;
}

wdi_block *wdi_grid_claim_block(wd_grid *grid, wd_voxel origin)
{
    uint32_t *bucket = find_bucket(grid, origin);
    if (*bucket == 0) {
        grid->blocks[grid->block_count] = (wdi_block){.origin = origin};
        *bucket = ++grid->block_count;
    }
    return &grid->blocks[*bucket - 1];
}

static void paint_block(wdi_block *block, wd_voxel_box box, wdi_parts mask, wdi_parts parts)
{
    const wd_voxel_box within = wdi_voxel_box_overlap(box, wdi_block_box(block->origin));
    WDI_EACH_VOXEL (voxel, within) {
        wdi_parts *held = &block->parts[wdi_block_index(voxel)];
        *held = (wdi_parts)((*held & ~mask) | parts);
    }
}

void wdi_grid_paint(wd_grid *grid, wd_voxel_box box, wdi_parts mask, wdi_parts parts)
{
    // A small box is searched for blocks; for a large one, the blocks are fewer than the places.
    const wd_voxel_box places = wdi_blocks_over(box);
    if (wdi_voxel_box_volume(places) > grid->block_count) {
        for (uint32_t i = 0; i < grid->block_count; i++) {
            paint_block(&grid->blocks[i], box, mask, parts);
        }
        return;
    }
    WDI_EACH_VOXEL (place, places) {
        wdi_block *block = wdi_grid_find_block(grid, wdi_block_at(place));
        if (block != NULL) {
            paint_block(block, box, mask, parts);
        }
    }
}
