// Reads MagicaVoxel .vox files.
//
//     wd_vox_file model;
//     if (wd_vox_file_read(&source, NULL, &model, &error) != WD_OK) ...
//     wd_vox_file_turn(&model, WD_UP_Z);
//     status = wd_grid_set_voxels(grid, model.voxels, model.voxel_count, WD_PART_CORE,
//                                 WD_FILL_SOLID, &error);
//     wd_vox_file_release(&model);
#ifndef WISHDIR_VOX_FILE_H
#define WISHDIR_VOX_FILE_H

#include "wishdir/scene_file.h"
#include "wishdir/voxel.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WD_MAX_VOX_FILE_SIZE 268435456 ///< In bytes.
#define WD_MAX_VOX_VOXELS 33554432     ///< With every instance counted.
#define WD_MAX_VOX_NODES 1048576       ///< With a node counted once for each way to reach it.
#define WD_MAX_VOX_DEPTH 256           ///< Of the scene graph.
#define WD_MAX_VOX_OFFSET 4194304      ///< Of any node from the origin, in voxels.

/// What a file shows: its first frame, less hidden nodes and layers. It owns its arrays.
typedef struct wd_vox_file {
    /// In the file's own axes, with z up. Where instances overlap, a voxel comes more than once.
    wd_voxel *voxels;
    uint8_t *colours; ///< For each voxel, an index into `palette`, 1 to 255.
    uint32_t voxel_count;
    wd_bounds bounds; ///< Round whole voxels. All zero if there are none.
    uint32_t model_count;
    uint32_t instance_count; ///< How many times a model is shown.
    bool has_palette;        ///< Old files rely on the editor's own; `palette` is then zeroed.
    uint8_t palette[256][4]; ///< Red, green, blue and alpha.
    wd_allocator allocator;  ///< That the arrays came from.
} wd_vox_file;

/// On failure `*file` is zeroed and nothing is left allocated.
WD_API wd_status wd_vox_file_read(const wd_source *source, const wd_read_options *options,
                                  wd_vox_file *file, wd_error *error);

/// Turns the voxels and bounds, without mirroring, so that the axis `up` becomes +y. For a file as
/// MagicaVoxel shows it, that is WD_UP_Z.
WD_API void wd_vox_file_turn(wd_vox_file *file, wd_up_axis up);

/// Zeroes `file`, which may be zeroed already.
WD_API void wd_vox_file_release(wd_vox_file *file);

#ifdef __cplusplus
}
#endif

#endif
