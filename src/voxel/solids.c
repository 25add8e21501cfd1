// The grid as boxes. Equal parts merge into upright runs, equal runs into sheets, and equal sheets
// into boxes. So a box's top and bottom are never hidden by a box of its own kind, and whether a
// voxel starts a box can be told from the grid alone, with no marks to keep.
#include "voxel/grid.h"

#include "base/float_mode.h"
#include "base/vec.h"

/// Metres.
static const float half_slab = 0.05f;
static const float half_post = 0.1f;

/// The axes along which each slot merges, in order. On the others it is thin.
static const struct {
    int count;
    int axes[WDI_AXES];
} merges[WDI_SLOTS] = {
    {3, {WDI_AXIS_Y, WDI_AXIS_X, WDI_AXIS_Z}},
    {2, {WDI_AXIS_Y, WDI_AXIS_Z}},
    {2, {WDI_AXIS_X, WDI_AXIS_Z}},
    {2, {WDI_AXIS_Y, WDI_AXIS_X}},
    {1, {WDI_AXIS_X}},
    {1, {WDI_AXIS_Y}},
    {1, {WDI_AXIS_Z}},
};

typedef struct merger {
    wdi_grid_reader reader;
    int slot;
    wd_fill fill;
    wd_solid *solids;
    uint32_t capacity;
    uint32_t count;
} merger;

static wd_voxel_box shifted(wd_voxel_box box, int axis, int32_t by)
{
    return (wd_voxel_box){wdi_voxel_moved(box.min, axis, by), wdi_voxel_moved(box.max, axis, by)};
}

/// Whether `box` is exactly what the first `rank` merges make: a part, a run or a sheet.
static bool is_piece(merger *job, wd_voxel_box box, int rank)
{
    if (rank == 0) {
        return wdi_read_slot(&job->reader, box.min, job->slot) == job->fill;
    }
    const int axis = merges[job->slot].axes[rank - 1];
    const int32_t length = wdi_voxel_along(wdi_voxel_box_size(box), axis);
    const wd_voxel_box first = {box.min, wdi_voxel_moved(box.max, axis, 1 - length)};
    for (int32_t i = -1; i <= length; i++) {
        if (is_piece(job, shifted(first, axis, i), rank - 1) != (i >= 0 && i < length)) {
            return false;
        }
    }
    return true;
}

/// Grows `box` from one voxel. False if that is not the lowest voxel of its box.
static bool grow(merger *job, wd_voxel_box *box)
{
    for (int rank = 0; rank < merges[job->slot].count; rank++) {
        const int axis = merges[job->slot].axes[rank];
        if (is_piece(job, shifted(*box, axis, -1), rank)) {
            return false;
        }
        int32_t length = 1;
        while (is_piece(job, shifted(*box, axis, length), rank)) {
            length++;
        }
        box->max = wdi_voxel_moved(box->max, axis, length - 1);
    }
    return true;
}

static wd_solid solid_of(const merger *job, wd_voxel_box box)
{
    wd_voxel spanned = {0, 0, 0};
    for (int rank = 0; rank < merges[job->slot].count; rank++) {
        spanned = wdi_voxel_moved(spanned, merges[job->slot].axes[rank], 1);
    }
    const wd_vec3 thin = wdi_voxel_corner(wdi_voxel_sub((wd_voxel){1, 1, 1}, spanned));
    const wd_bounds lattice = {wdi_voxel_corner(box.min),
                               wdi_voxel_corner(wdi_voxel_add(box.max, spanned))};
    const wd_bounds bounds = wdi_bounds_grow(
        lattice, wdi_scale(thin, job->slot >= WDI_SLOT_EDGE ? half_post : half_slab));

    wd_solid solid = wd_solid_box(bounds.min, bounds.max);
    if (job->fill == WD_FILL_PENETRABLE && job->reader.grid->penetrable_layers != 0) {
        solid.layers = job->reader.grid->penetrable_layers;
    }
    return solid;
}

static WDI_NOINLINE void merge_block(merger *job, const wdi_block *block)
{
    const wd_voxel_box within = wdi_block_box(block->origin);
    WDI_EACH_VOXEL (voxel, within) {
        const wdi_parts parts = block->parts[wdi_block_index(voxel)];
        for (job->slot = 0; parts >> (2 * job->slot) != 0; job->slot++) {
            job->fill = wdi_parts_get(parts, job->slot);
            wd_voxel_box box = {voxel, voxel};
            if (job->fill == WD_FILL_OPEN || !grow(job, &box)) {
                continue;
            }
            if (job->count < job->capacity) {
                job->solids[job->count] = solid_of(job, box);
            }
            job->count += job->count < UINT32_MAX;
        }
    }
}

uint32_t wd_grid_copy_solids(const wd_grid *grid, wd_solid *solids, uint32_t capacity)
{
    merger job = {.reader = wdi_grid_reader_of(grid),
                  .solids = solids,
                  .capacity = solids != NULL ? capacity : 0};
    const wdi_float_mode host = wdi_float_mode_enter();
    for (uint32_t i = 0; grid != NULL && i < grid->block_count; i++) {
        merge_block(&job, &grid->blocks[i]);
    }
    wdi_float_mode_leave(host);
    return job.count;
}
