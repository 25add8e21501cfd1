// Filling a region of the grid from a world. The region is halved again and again, and what is
// empty is dropped, so the time goes by the surfaces and solids in it and not by its size.
#include "voxel/sample.h"

#include "base/float_mode.h"
#include "base/vec.h"

/// Voxels. A box no wider than this is cheaper to sample than to halve.
enum {
    SMALLEST_SIDE = 2
};

typedef struct survey {
    wd_grid *grid;
    const wd_world *world;
    uint32_t missing; ///< Blocks that are needed and that the grid does not have.
} survey;

/// Cuts the longest side in two, at a multiple of `unit`. False if no side spans such a multiple.
static bool halve(wd_voxel_box box, int32_t unit, wd_voxel_box halves[2])
{
    int axis = 0;
    int32_t most = 0;
    for (int i = 0; i < WDI_AXES; i++) {
        const int32_t span =
            (wdi_voxel_along(box.max, i) & -unit) - (wdi_voxel_along(box.min, i) & -unit);
        if (span > most) {
            most = span;
            axis = i;
        }
    }
    const int32_t low = wdi_voxel_along(box.min, axis);
    const int32_t cut = (low + (most + unit) / 2) & -unit;
    const int32_t at = cut > low ? cut : cut + unit;
    halves[0] = (wd_voxel_box){
        box.min, wdi_voxel_moved(box.max, axis, at - 1 - wdi_voxel_along(box.max, axis))};
    halves[1] = (wd_voxel_box){wdi_voxel_moved(box.min, axis, at - low), box.max};
    return most > 0;
}

/// Stops once the count is past the limit.
static void count_missing(survey *job, wd_voxel_box box)
{
    if (job->grid->block_count + job->missing > job->grid->max_blocks ||
        !wdi_sample_may_fill(job->grid, job->world, box)) {
        return;
    }
    wd_voxel_box halves[2];
    if (halve(box, WDI_BLOCK_SIDE, halves)) {
        count_missing(job, halves[0]);
        count_missing(job, halves[1]);
    } else {
        job->missing += wdi_grid_find_block(job->grid, wdi_block_origin(box.min)) == NULL;
    }
}

/// Halves as count_missing() does, so that it claims no block which that did not count.
static void fill(const survey *job, wd_voxel_box box)
{
    if (!wdi_sample_may_fill(job->grid, job->world, box)) {
        return;
    }
    wd_voxel_box halves[2];
    if (halve(box, WDI_BLOCK_SIDE, halves) || halve(box, SMALLEST_SIDE, halves)) {
        fill(job, halves[0]);
        fill(job, halves[1]);
        return;
    }
    wdi_block *block = wdi_grid_claim_block(job->grid, wdi_block_origin(box.min));
    WDI_EACH_VOXEL (voxel, box) {
        block->parts[wdi_block_index(voxel)] = wdi_sample_parts(job->grid, job->world, voxel);
    }
}

static WDI_NOINLINE wd_status run_survey(survey *job, wd_voxel_box box, wd_error *error)
{
    count_missing(job, box);
    WDI_TRY(wdi_grid_reserve(job->grid, job->missing, error));
    wdi_grid_paint(job->grid, box, UINT16_MAX, 0);
    fill(job, box);
    return WD_OK;
}

wd_status wdi_grid_survey(wd_grid *grid, const wd_world *world, wd_voxel_box box, wd_error *error)
{
    survey job = {grid, world, 0};
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = run_survey(&job, box, error);
    wdi_float_mode_leave(host);
    return status;
}

static WDI_NOINLINE wd_status find_region(wd_bounds changed, wd_voxel_box *box, wd_error *error)
{
    WDI_TRY(wdi_check_vec3(changed.min, FLT_MAX, "changed.min", error));
    WDI_TRY(wdi_check_vec3(changed.max, FLT_MAX, "changed.max", error));
    if (changed.min.x > changed.max.x || changed.min.y > changed.max.y ||
        changed.min.z > changed.max.z) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "changed.min must not be past changed.max");
    }
    *box = wdi_voxel_box_overlap(wdi_sample_reach(changed), wdi_voxel_box_all());
    return WD_OK;
}

wd_status wd_grid_update(wd_grid *grid, const wd_world *world, wd_bounds changed, wd_error *error)
{
    WDI_TRY(wdi_check_given(grid, "grid", error));
    WDI_TRY(wdi_check_given(world, "world", error));
    wd_voxel_box box;
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = find_region(changed, &box, error);
    wdi_float_mode_leave(host);
    if (status != WD_OK || wdi_voxel_box_is_empty(box)) {
        return status;
    }
    return wdi_grid_survey(grid, world, box, error);
}
