// A .vox file between its two stages: the chunks have been read, and the voxels not yet placed.
#ifndef WDI_FORMATS_VOX_H
#define WDI_FORMATS_VOX_H

#include "base/memory.h"
#include "wishdir/vox_file.h"

typedef struct wdi_vox_model {
    int32_t size[3];
    const uint8_t *voxels; ///< In the file's bytes: x, y, z and colour for each.
    uint32_t count;
} wdi_vox_model;

/// Row i of the result is `signs[i]` times row `rows[i]` of the argument, plus `offset[i]`.
typedef struct wdi_vox_placing {
    int32_t rows[3];
    int32_t signs[3];
    int32_t offset[3];
} wdi_vox_placing;

#define WDI_VOX_IN_PLACE ((wdi_vox_placing){{0, 1, 2}, {1, 1, 1}, {0, 0, 0}})

typedef struct wdi_vox_node {
    int32_t id;
    int32_t layer; ///< -1 for none.
    bool is_hidden;
    bool is_shape;
    bool is_entered; ///< While the walk is below it.
    wdi_vox_placing placing;
    const uint8_t *children; ///< In the file's bytes: ids of nodes, or of a shape's one model.
    uint32_t child_count;
} wdi_vox_node;

/// Its owner frees the three arrays, also after a failure.
typedef struct wdi_vox {
    const wd_allocator *allocator;
    uint64_t file_size;
    wdi_vox_model *models;
    uint32_t model_count;
    wdi_vox_node *nodes;
    uint32_t node_count;
    int32_t *hidden_layers;
    uint32_t hidden_layer_count;
    const uint8_t *palette; ///< In the file's bytes, or NULL.
    uint32_t blank_count;   ///< Voxels of colour 0, which means none.
    uint32_t stray_count;   ///< Voxels outside their model's size.
} wdi_vox;

/// `bytes` must outlive `vox`.
wd_status wdi_vox_read_chunks(wdi_vox *vox, const uint8_t *bytes, size_t size, wd_error *error);

/// Fills the voxels, colours and instance count of `file`, which owns them also after a failure.
wd_status wdi_vox_place(wdi_vox *vox, wd_vox_file *file, wd_error *error);

#endif
