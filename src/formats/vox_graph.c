// Placing the models of a .vox file by its scene graph. The graph is walked twice: first to check
// it and count, so that a small file cannot ask for much memory or time, and then to write.
#include "formats/vox.h"

#include "formats/bytes.h"
#include "formats/expansion.h"

#include <stdlib.h>

typedef struct walk {
    wdi_vox *vox;
    wd_vox_file *file; ///< Its arrays are NULL while counting.
    uint32_t visits;
    uint32_t most_voxels; ///< Those of colour 0 too.
} walk;

/// For ids, and for nodes, which start with one.
static int compare_ids(const void *a, const void *b)
{
    const int32_t first = *(const int32_t *)a;
    const int32_t second = *(const int32_t *)b;
    return (first > second) - (first < second);
}

static wd_status sort_by_id(wdi_vox *vox, wd_error *error)
{
    if (vox->hidden_layer_count > 0) {
        qsort(vox->hidden_layers, vox->hidden_layer_count, sizeof(int32_t), compare_ids);
    }
    if (vox->node_count > 0) {
        qsort(vox->nodes, vox->node_count, sizeof *vox->nodes, compare_ids);
    }
    for (uint32_t i = 1; i < vox->node_count; i++) {
        if (vox->nodes[i].id == vox->nodes[i - 1].id) {
            return WDI_FAIL(error, WD_ERROR_FORMAT, "two nodes have the id %d",
                            (int)vox->nodes[i].id);
        }
    }
    return WD_OK;
}

static bool is_hidden(const wdi_vox *vox, const wdi_vox_node *node)
{
    return node->is_hidden || (vox->hidden_layer_count > 0 &&
                               bsearch(&node->layer, vox->hidden_layers, vox->hidden_layer_count,
                                       sizeof(int32_t), compare_ids) != NULL);
}

/// `inner` and then `outer`.
static wdi_vox_placing combined(const wdi_vox_placing *outer, const wdi_vox_placing *inner)
{
    wdi_vox_placing both;
    for (int i = 0; i < 3; i++) {
        const int32_t row = outer->rows[i];
        both.rows[i] = inner->rows[row];
        both.signs[i] = outer->signs[i] * inner->signs[row];
        both.offset[i] = outer->signs[i] * inner->offset[row] + outer->offset[i];
    }
    return both;
}

static wd_status place_model(walk *job, const wdi_vox_model *model, const wdi_vox_placing *placing,
                             wd_error *error)
{
    wd_vox_file *file = job->file;
    const uint64_t paid = wdi_most_triangles(job->vox->file_size); // Voxels go at the same rate.
    const uint32_t most = paid < WD_MAX_VOX_VOXELS ? (uint32_t)paid : WD_MAX_VOX_VOXELS;
    if (model->count > most - job->most_voxels) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "with every instance counted it has more than %u voxels, the limit for a "
                        "file of its size",
                        (unsigned)most);
    }
    job->most_voxels += model->count;
    file->instance_count++;
    for (uint32_t i = 0; file->voxels != NULL && i < model->count; i++) {
        const uint8_t *voxel = model->voxels + 4 * (size_t)i;
        int32_t placed[3];
        for (int axis = 0; axis < 3; axis++) {
            // It is the centre that turns, so on a flipped axis v to v + 1 becomes -v - 1 to -v.
            const int32_t along = voxel[placing->rows[axis]];
            placed[axis] = (placing->signs[axis] > 0 ? along : -along - 1) + placing->offset[axis];
        }
        if (voxel[3] != 0) {
            file->voxels[file->voxel_count] = (wd_voxel){placed[0], placed[1], placed[2]};
            file->colours[file->voxel_count++] = voxel[3];
        }
    }
    return WD_OK;
}

static wd_status place_shape(walk *job, int32_t id, const wdi_vox_placing *placing, wd_error *error)
{
    if (id < 0 || (uint32_t)id >= job->vox->model_count) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "a shape names model %d, which does not exist",
                        (int)id);
    }
    const wdi_vox_model *model = &job->vox->models[id];
    wdi_vox_placing centring = WDI_VOX_IN_PLACE;
    for (int i = 0; i < 3; i++) {
        centring.offset[i] = -(model->size[i] / 2);
    }
    const wdi_vox_placing centred = combined(placing, &centring);
    return place_model(job, model, &centred, error);
}

static wd_status find_node(walk *job, int32_t id, int depth, wdi_vox_node **node, wd_error *error)
{
    const wdi_vox *vox = job->vox;
    *node = bsearch(&id, vox->nodes, vox->node_count, sizeof *vox->nodes, compare_ids);
    if (*node == NULL) {
        return WDI_FAIL(error, WD_ERROR_FORMAT,
                        "the scene graph needs node %d, which does not exist", (int)id);
    }
    if ((*node)->is_entered) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the scene graph has a cycle through node %d",
                        (int)id);
    }
    if (depth > WD_MAX_VOX_DEPTH) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "the scene graph is more than %d nodes deep",
                        WD_MAX_VOX_DEPTH);
    }
    if (++job->visits > WD_MAX_VOX_NODES) {
        return WDI_FAIL(error, WD_ERROR_LIMIT,
                        "with every instance counted it has more than %d nodes", WD_MAX_VOX_NODES);
    }
    return WD_OK;
}

static wd_status place_node(walk *job, int32_t id, const wdi_vox_placing *outer, int depth,
                            wd_error *error)
{
    wdi_vox_node *node;
    WDI_TRY(find_node(job, id, depth, &node, error));
    if (is_hidden(job->vox, node)) {
        return WD_OK;
    }
    const wdi_vox_placing placing = combined(outer, &node->placing);
    for (int i = 0; i < 3; i++) {
        if (abs(placing.offset[i]) > WD_MAX_VOX_OFFSET) {
            return WDI_FAIL(error, WD_ERROR_LIMIT, "node %d is more than %d voxels from the origin",
                            (int)id, WD_MAX_VOX_OFFSET);
        }
    }
    node->is_entered = true;
    for (uint32_t i = 0; i < node->child_count; i++) {
        const int32_t child = wdi_i32_at(node->children + 4 * (size_t)i);
        WDI_TRY(node->is_shape ? place_shape(job, child, &placing, error)
                               : place_node(job, child, &placing, depth + 1, error));
    }
    node->is_entered = false;
    return WD_OK;
}

static wd_status place_all(wdi_vox *vox, wd_vox_file *file, uint32_t *most_voxels, wd_error *error)
{
    walk job = {.vox = vox, .file = file};
    const wdi_vox_placing in_place = WDI_VOX_IN_PLACE;
    file->instance_count = 0;
    // With no graph, any further models are the frames of an old animation.
    WDI_TRY(vox->node_count > 0 ? place_node(&job, 0, &in_place, 1, error)
                                : place_model(&job, &vox->models[0], &in_place, error));
    *most_voxels = job.most_voxels;
    return WD_OK;
}

wd_status wdi_vox_place(wdi_vox *vox, wd_vox_file *file, wd_error *error)
{
    uint32_t count = 0;
    WDI_TRY(sort_by_id(vox, error));
    WDI_TRY(place_all(vox, file, &count, error));
    file->voxels = wdi_allocate(vox->allocator, count, sizeof *file->voxels);
    file->colours = wdi_allocate(vox->allocator, count, sizeof *file->colours);
    if (file->voxels == NULL || file->colours == NULL) {
        return wdi_out_of_memory("the voxels", error);
    }
    return place_all(vox, file, &count, error);
}
