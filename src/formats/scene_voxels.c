// A .vox file in a scene's units and axes, as boxes.
#include "formats/scene_reader.h"

#include "base/memory.h"
#include "base/vec.h"
#include "formats/expansion.h"
#include "wishdir/vox_file.h"

/// Moves the voxels to start at 0, as the grid's reach is in voxels and the level's in metres.
static wd_status fill_grid(wd_vox_file *model, wd_grid *grid, wd_error *error)
{
    const wd_vec3 min = model->bounds.min;
    const float span = wdi_largest(wdi_sub(model->bounds.max, min));
    if (span > WD_MAX_VOXEL) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "it spans %g voxels, and the limit is %d",
                        (double)span, WD_MAX_VOXEL);
    }
    for (wd_voxel *at = model->voxels; at < model->voxels + model->voxel_count; at++) {
        *at = (wd_voxel){at->x - (int32_t)min.x, at->y - (int32_t)min.y, at->z - (int32_t)min.z};
    }
    return wd_grid_set_voxels(grid, model->voxels, model->voxel_count, WD_PART_CORE, WD_FILL_SOLID,
                              error);
}

static wd_status copy_boxes(const wd_grid *grid, const wd_vox_file *model, wdi_placing placing,
                            uint64_t most_triangles, wdi_boxes *boxes, wd_error *error)
{
    const uint32_t count = wd_grid_copy_solids(grid, NULL, 0);
    if (count > most_triangles / WDI_BOX_TRIANGLES) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "as boxes it has more than %u triangles, the limit for a file of its size",
                        (unsigned)most_triangles);
    }
    boxes->solids = wdi_allocate(&model->allocator, count, sizeof *boxes->solids);
    if (boxes->solids == NULL) {
        return wdi_out_of_memory("the voxels' boxes", error);
    }
    boxes->count = wd_grid_copy_solids(grid, boxes->solids, count);
    for (uint32_t i = 0; i < count; i++) {
        wd_bounds *box = &boxes->solids[i].box;
        const wd_vec3 a = wdi_scene_place_point(wdi_add(box->min, model->bounds.min), placing);
        const wd_vec3 b = wdi_scene_place_point(wdi_add(box->max, model->bounds.min), placing);
        *box = (wd_bounds){wdi_min3(a, b), wdi_max3(a, b)};
    }
    return WD_OK;
}

static wd_status merge(wd_vox_file *model, wdi_placing placing, uint64_t most_triangles,
                       wdi_boxes *boxes, wd_error *error)
{
    if (model->voxel_count == 0) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the file shows no voxels");
    }
    WDI_TRY(wdi_scene_check_reach(model->bounds, placing, error));
    wd_grid_def def = wd_grid_default();
    def.allocator = model->allocator;
    wd_grid *grid;
    WDI_TRY(wd_grid_create(&def, &grid, error));
    wd_status status = fill_grid(model, grid, error);
    if (status == WD_OK) {
        status = copy_boxes(grid, model, placing, most_triangles, boxes, error);
    }
    wd_grid_destroy(grid);
    return status;
}

wd_status wdi_scene_read_voxels(const wd_source *source, wdi_placing placing,
                                const wd_read_options *options, wdi_boxes *boxes, wd_error *error)
{
    *boxes = (wdi_boxes){0};
    wd_vox_file model;
    WDI_TRY(wd_vox_file_read(source, options, &model, error));
    // Turned first, so that the boxes are merged upright.
    wd_vox_file_turn(&model, placing.up);
    placing.up = WD_UP_Y;
    const wd_status status = merge(&model, placing, wdi_most_triangles(source->size), boxes, error);
    wd_vox_file_release(&model);
    if (status != WD_OK) {
        wdi_error_locate(error, "%s", source->name);
    }
    return status;
}
