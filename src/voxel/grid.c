// Making, describing and destroying a grid.
#include "voxel/grid.h"

#include "base/memory.h"

enum {
    GRID_STAMP = 0x47524944
};

wd_grid_def wd_grid_default(void)
{
    return (wd_grid_def){.stamp = GRID_STAMP, .max_blocks = 262144};
}

static wd_status check_def(const wd_grid_def *def, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_stamp(def->stamp, GRID_STAMP, "wd_grid_default()", error));
    if (def->max_blocks > WD_MAX_GRID_BLOCKS) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "max_blocks is %u; the limit is %d",
                        (unsigned)def->max_blocks, WD_MAX_GRID_BLOCKS);
    }
    return wdi_check_allocator(&def->allocator, error);
}

wd_status wd_grid_create(const wd_grid_def *def, wd_grid **grid, wd_error *error)
{
    WDI_TRY(wdi_check_given(grid, "grid", error));
    *grid = NULL;
    WDI_TRY(check_def(def, error));
    wd_grid *made = wdi_allocate(&def->allocator, 1, sizeof *made);
    if (made == NULL) {
        return wdi_out_of_memory("the voxel grid", error);
    }
    *made = (wd_grid){.max_blocks = def->max_blocks,
                      .ignore_layers = def->ignore_layers,
                      .penetrable_layers = def->penetrable_layers,
                      .allocator = def->allocator};
    const wd_status status =
        def->world != NULL ? wdi_grid_survey(made, def->world, wdi_voxel_box_all(), error) : WD_OK;
    if (status != WD_OK) {
        wd_grid_destroy(made);
        return status;
    }
    *grid = made;
    return WD_OK;
}

void wd_grid_destroy(wd_grid *grid)
{
    if (grid == NULL) {
        return;
    }
    const wd_allocator allocator = grid->allocator;
    wdi_release(&allocator, grid->blocks);
    wdi_release(&allocator, grid->buckets);
    wdi_release(&allocator, grid);
}

static void tally(wd_grid_info *info, wd_voxel voxel, wdi_parts parts)
{
    info->core_count += wdi_parts_get(parts, WDI_SLOT_CORE) != WD_FILL_OPEN;
    for (int axis = 0; axis < WDI_AXES; axis++) {
        info->face_count += wdi_parts_get(parts, WDI_SLOT_FACE + axis) != WD_FILL_OPEN;
        info->edge_count += wdi_parts_get(parts, WDI_SLOT_EDGE + axis) != WD_FILL_OPEN;
    }
    info->bounds.min = wdi_voxel_min(info->bounds.min, voxel);
    info->bounds.max = wdi_voxel_max(info->bounds.max, voxel);

    // A sum of well-mixed terms does not depend on the order of the blocks.
    wd_random mixer = {(uint64_t)(uint16_t)voxel.x << 48 | (uint64_t)(uint16_t)voxel.y << 32 |
                       (uint64_t)(uint16_t)voxel.z << 16 | parts};
    info->hash += wd_random_bits(&mixer);
}

wd_grid_info wd_grid_describe(const wd_grid *grid)
{
    const wd_voxel_box all = wdi_voxel_box_all();
    wd_grid_info info = {.bounds = {all.max, all.min},
                         .block_count = grid->block_count,
                         .bytes = wdi_block_size(grid) + wdi_block_size(grid->blocks) +
                                  wdi_block_size(grid->buckets)};
    for (uint32_t i = 0; i < grid->block_count; i++) {
        const wdi_block *block = &grid->blocks[i];
        const wd_voxel_box box = wdi_block_box(block->origin);
        WDI_EACH_VOXEL (voxel, box) {
            const wdi_parts parts = block->parts[wdi_block_index(voxel)];
            if (parts != 0) {
                tally(&info, voxel, parts);
            }
        }
    }
    return info;
}
