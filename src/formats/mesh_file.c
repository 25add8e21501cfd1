#include "base/float_mode.h"
#include "base/vec.h"
#include "formats/mesh_reader.h"
#include "formats/source.h"

static wd_bounds bounds_of(const wdi_mesh_arrays *mesh)
{
    if (mesh->triangle_count == 0) {
        return (wd_bounds){0};
    }
    wd_bounds bounds = wdi_bounds_empty();
    for (size_t i = 0; i < (size_t)mesh->triangle_count * 3; i++) {
        bounds = wdi_bounds_add(bounds, mesh->vertices[mesh->indices[i]]);
    }
    return (wd_bounds){wdi_unsign_zeros(bounds.min), wdi_unsign_zeros(bounds.max)};
}

static wd_status read_arrays(const wd_source *source, wd_file_kind kind,
                             const wd_read_options *options, wdi_mesh_arrays *mesh, wd_error *error)
{
    switch (kind) {
    case WD_FILE_OBJ:
        return wdi_read_obj(source, options, mesh, error);
    case WD_FILE_GLTF:
    case WD_FILE_GLB:
        return wdi_read_gltf(source, kind == WD_FILE_GLB, options, mesh, error);
    default:
        return WDI_FILE_FAIL(source->name, error, WD_ERROR_FORMAT,
                             "this is a %s file; a mesh must be OBJ, glTF or GLB",
                             wd_file_kind_name(kind));
    }
}

static WDI_NOINLINE wd_status read_mesh(const wd_source *source, const wd_read_options *options,
                                        wd_mesh_file *file, wd_error *error)
{
    wd_file_kind kind = WD_FILE_UNKNOWN;
    WDI_TRY(wd_file_identify(source, options, &kind, error));

    wdi_mesh_arrays mesh = {0};
    const wd_status status = read_arrays(source, kind, options, &mesh, error);
    file->mesh = (wd_mesh){mesh.vertices, mesh.vertex_count, mesh.indices, mesh.triangle_count};
    file->kind = kind;
    file->allocator = options->allocator;
    if (status != WD_OK) {
        wd_mesh_file_release(file);
        return status;
    }
    if (mesh.triangle_count == 0) {
        wdi_warn(options, "%s: it has no triangles", source->name);
    }
    file->bounds = bounds_of(&mesh);
    return WD_OK;
}

wd_status wd_mesh_file_read(const wd_source *source, const wd_read_options *options,
                            wd_mesh_file *file, wd_error *error)
{
    WDI_TRY(wdi_check_given(file, "file", error));
    *file = (wd_mesh_file){0};
    const wd_read_options defaults = {0};
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = read_mesh(source, options != NULL ? options : &defaults, file, error);
    wdi_float_mode_leave(host);
    return status;
}

void wd_mesh_file_release(wd_mesh_file *file)
{
    if (file != NULL) {
        wdi_release(&file->allocator, (void *)file->mesh.vertices);
        wdi_release(&file->allocator, (void *)file->mesh.indices);
        *file = (wd_mesh_file){0};
    }
}
