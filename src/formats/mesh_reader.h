// What the readers of meshes share.
#ifndef WDI_FORMATS_MESH_READER_H
#define WDI_FORMATS_MESH_READER_H

#include "base/memory.h"
#include "wishdir/formats.h"

/// The arrays that a reader fills. Its caller frees them, also on failure.
typedef struct wdi_mesh_arrays {
    wd_vec3 *vertices; ///< Finite.
    uint32_t *indices;
    uint32_t vertex_count;
    uint32_t triangle_count;
} wdi_mesh_arrays;

// `options` is not NULL.
wd_status wdi_read_obj(const wd_source *source, const wd_read_options *options,
                       wdi_mesh_arrays *mesh, wd_error *error);
wd_status wdi_read_gltf(const wd_source *source, bool is_binary, const wd_read_options *options,
                        wdi_mesh_arrays *mesh, wd_error *error);

#endif
