#include "formats/vox.h"

#include "formats/scene_reader.h"
#include "formats/source.h"
#include "voxel/voxels.h"

#include <string.h>

static void find_bounds(wd_vox_file *file)
{
    if (file->voxel_count == 0) {
        return;
    }
    wd_voxel_box box = {file->voxels[0], file->voxels[0]};
    for (uint32_t i = 1; i < file->voxel_count; i++) {
        box.min = wdi_voxel_min(box.min, file->voxels[i]);
        box.max = wdi_voxel_max(box.max, file->voxels[i]);
    }
    file->bounds = (wd_bounds){wdi_voxel_corner(box.min),
                               wdi_voxel_corner(wdi_voxel_add(box.max, (wd_voxel){1, 1, 1}))};
}

static void warn_of_oddities(const wdi_vox *vox, const wd_vox_file *file, const char *name,
                             const wd_read_options *options)
{
    if (vox->blank_count > 0) {
        wdi_warn(options, "%s: voxels of colour 0, which means none, are left out: %u", name,
                 (unsigned)vox->blank_count);
    }
    if (vox->stray_count > 0) {
        wdi_warn(options, "%s: voxels outside their model's size are kept: %u", name,
                 (unsigned)vox->stray_count);
    }
    if (file->voxel_count == 0) {
        wdi_warn(options, "%s: it shows no voxels", name);
    }
}

static wd_status read_bytes(const wd_source *source, const uint8_t *bytes,
                            const wd_read_options *options, wd_vox_file *file, wd_error *error)
{
    wdi_vox vox = {.allocator = &file->allocator};
    wd_status status = wdi_vox_read_chunks(&vox, bytes, (size_t)source->size, error);
    if (status == WD_OK) {
        status = wdi_vox_place(&vox, file, error);
    }
    if (status == WD_OK) {
        find_bounds(file);
        file->model_count = vox.model_count;
        file->has_palette = vox.palette != NULL;
        if (file->has_palette) {
            // The file's first entry is colour 1, and its last is not used.
            memcpy(&file->palette[1], vox.palette, sizeof file->palette - sizeof file->palette[0]);
        }
        warn_of_oddities(&vox, file, source->name, options);
    } else {
        wdi_error_locate(error, "%s", source->name);
    }
    wdi_release(vox.allocator, vox.models);
    wdi_release(vox.allocator, vox.nodes);
    wdi_release(vox.allocator, vox.hidden_layers);
    return status;
}

wd_status wd_vox_file_read(const wd_source *source, const wd_read_options *options,
                           wd_vox_file *file, wd_error *error)
{
    WDI_TRY(wdi_check_given(file, "file", error));
    *file = (wd_vox_file){0};
    WDI_TRY(wdi_check_source(source, options, error));
    if (source->size > WD_MAX_VOX_FILE_SIZE) {
        return WDI_FILE_FAIL(source->name, error, WD_ERROR_LIMIT,
                             "a .vox file may have at most %d bytes", WD_MAX_VOX_FILE_SIZE);
    }
    const wd_allocator allocator = wdi_allocator_of(options);
    uint8_t *bytes = wdi_allocate(&allocator, (size_t)source->size, 1);
    if (bytes == NULL) {
        return WDI_FILE_FAIL(source->name, error, WD_ERROR_MEMORY, "out of memory for the file");
    }
    file->allocator = allocator;
    wd_status status = wd_source_read(source, 0, bytes, (size_t)source->size, error);
    if (status == WD_OK) {
        status = read_bytes(source, bytes, options, file, error);
    }
    wdi_release(&allocator, bytes);
    if (status != WD_OK) {
        wd_vox_file_release(file);
    }
    return status;
}

void wd_vox_file_turn(wd_vox_file *file, wd_up_axis up)
{
    // Centres within WD_MAX_VOX_OFFSET are exact as floats, so nothing here rounds.
    for (uint32_t i = 0; i < file->voxel_count; i++) {
        const wd_vec3 centre = wdi_turn_upright(wd_voxel_centre(file->voxels[i]), up);
        file->voxels[i] = (wd_voxel){(int32_t)(centre.x - 0.5f), (int32_t)(centre.y - 0.5f),
                                     (int32_t)(centre.z - 0.5f)};
    }
    find_bounds(file);
}

void wd_vox_file_release(wd_vox_file *file)
{
    if (file != NULL) {
        wdi_release(&file->allocator, file->voxels);
        wdi_release(&file->allocator, file->colours);
        *file = (wd_vox_file){0};
    }
}
