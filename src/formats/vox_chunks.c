// The chunks of a .vox file, as MagicaVoxel's author describes them in
// https://github.com/ephtracy/voxel-model.
#include "formats/vox.h"

#include "formats/bytes.h"

enum {
    MODEL_SIDE = 256,
    PALETTE_SIZE = 256 * 4,
};

/// Bytes that are still to be read. Past the end it gives zeros, and remembers.
typedef struct cursor {
    const uint8_t *at;
    size_t left;
    bool is_short;
} cursor;

static cursor take(cursor *from, uint64_t size)
{
    from->is_short |= size > from->left;
    const cursor taken = {from->at, from->is_short ? 0 : (size_t)size, from->is_short};
    from->at += taken.left;
    from->left -= taken.left;
    return taken;
}

static int32_t take_integer(cursor *from)
{
    const cursor bytes = take(from, 4);
    return bytes.is_short ? 0 : wdi_i32_at(bytes.at);
}

static uint32_t take_count(cursor *from)
{
    return (uint32_t)take_integer(from);
}

static bool is_text(cursor bytes, const char *text)
{
    return bytes.left == strlen(text) && memcmp(bytes.at, text, bytes.left) == 0;
}

// ---- Dictionaries ------------------------------------------------------------------------------

/// The entries that bear on shape. One that is absent is empty.
typedef struct dictionary {
    bool is_hidden;
    cursor translation;
    cursor rotation;
} dictionary;

static dictionary take_dictionary(cursor *from)
{
    dictionary found = {0};
    for (uint32_t count = take_count(from); count > 0 && !from->is_short; count--) {
        const cursor key = take(from, take_count(from));
        const cursor value = take(from, take_count(from));
        if (is_text(key, "_hidden")) {
            found.is_hidden = is_text(value, "1");
        } else if (is_text(key, "_t")) {
            found.translation = value;
        } else if (is_text(key, "_r")) {
            found.rotation = value;
        }
    }
    return found;
}

static bool skip_byte(cursor *text, char byte)
{
    return text->left > 0 && *text->at == (uint8_t)byte && !take(text, 1).is_short;
}

static void skip_blanks(cursor *text)
{
    while (skip_byte(text, ' ') || skip_byte(text, '\0')) {
    }
}

/// Reads exactly `count` whole numbers. One past WD_MAX_VOX_OFFSET stays past it, but not exact.
static bool parse_integers(cursor text, int32_t *values, int count)
{
    for (int i = 0; i < count; i++) {
        skip_blanks(&text);
        const int32_t sign = skip_byte(&text, '-') ? -1 : 1;
        const size_t before = text.left;
        int32_t value = 0;
        for (; text.left > 0 && *text.at >= '0' && *text.at <= '9'; take(&text, 1)) {
            value = value <= WD_MAX_VOX_OFFSET ? value * 10 + (*text.at - '0') : value;
        }
        if (text.left == before) {
            return false;
        }
        values[i] = sign * value;
    }
    skip_blanks(&text);
    return text.left == 0;
}

static wd_status read_placing(dictionary frame, wdi_vox_placing *placing, wd_error *error)
{
    if (frame.translation.left > 0 && !parse_integers(frame.translation, placing->offset, 3)) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "its translation _t must be three whole numbers");
    }
    if (frame.rotation.left == 0) {
        return WD_OK;
    }
    int32_t bits = 0;
    if (!parse_integers(frame.rotation, &bits, 1) || bits < 0 || bits > UINT8_MAX) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "its rotation _r must be a number from 0 to 255");
    }
    const int32_t first = bits & 3;
    const int32_t second = bits >> 2 & 3;
    if (first == 3 || second == 3 || first == second) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "its rotation _r is %d, which names no rotation",
                        (int)bits);
    }
    const int32_t rows[] = {first, second, 3 - first - second};
    for (int i = 0; i < 3; i++) {
        placing->rows[i] = rows[i];
        placing->signs[i] = (bits >> (4 + i) & 1) != 0 ? -1 : 1;
    }
    return WD_OK;
}

// ---- Models ------------------------------------------------------------------------------------

static wd_status read_size(wdi_vox *vox, cursor *content, wd_error *error)
{
    wdi_vox_model model = {0};
    for (int i = 0; i < 3; i++) {
        model.size[i] = take_integer(content);
        if (model.size[i] < 0 || model.size[i] > MODEL_SIDE) {
            return WDI_FAIL(error, WD_ERROR_FORMAT, "a side is %d; it must be from 0 to %d",
                            (int)model.size[i], MODEL_SIDE);
        }
    }
    if (vox->model_count > 0 && vox->models[vox->model_count - 1].voxels == NULL) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the SIZE before it has no XYZI chunk");
    }
    wdi_vox_model *models =
        wdi_reserve(vox->allocator, vox->models, (size_t)vox->model_count + 1, sizeof model);
    if (models == NULL) {
        return wdi_out_of_memory("the models", error);
    }
    vox->models = models;
    models[vox->model_count++] = model;
    return WD_OK;
}

static wd_status read_voxels(wdi_vox *vox, cursor *content, wd_error *error)
{
    if (vox->model_count == 0 || vox->models[vox->model_count - 1].voxels != NULL) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "it has no SIZE chunk before it");
    }
    wdi_vox_model *model = &vox->models[vox->model_count - 1];
    const cursor voxels = take(content, (uint64_t)take_count(content) * 4);
    model->voxels = voxels.at;
    model->count = (uint32_t)(voxels.left / 4);
    for (const uint8_t *at = voxels.at; at < voxels.at + voxels.left; at += 4) {
        vox->blank_count += at[3] == 0;
        vox->stray_count +=
            at[0] >= model->size[0] || at[1] >= model->size[1] || at[2] >= model->size[2];
    }
    return WD_OK;
}

static wd_status read_palette(wdi_vox *vox, cursor *content, wd_error *error)
{
    (void)error;
    vox->palette = take(content, PALETTE_SIZE).at;
    return WD_OK;
}

// ---- The scene graph ---------------------------------------------------------------------------

static wdi_vox_node take_node(cursor *content)
{
    wdi_vox_node node = {.id = take_integer(content), .layer = -1, .placing = WDI_VOX_IN_PLACE};
    node.is_hidden = take_dictionary(content).is_hidden;
    return node;
}

static wd_status add_node(wdi_vox *vox, const wdi_vox_node *node, wd_error *error)
{
    if (vox->node_count == WD_MAX_VOX_NODES) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "there are more than %d nodes", WD_MAX_VOX_NODES);
    }
    wdi_vox_node *nodes =
        wdi_reserve(vox->allocator, vox->nodes, (size_t)vox->node_count + 1, sizeof *node);
    if (nodes == NULL) {
        return wdi_out_of_memory("the scene graph", error);
    }
    vox->nodes = nodes;
    nodes[vox->node_count++] = *node;
    return WD_OK;
}

static wd_status read_transform(wdi_vox *vox, cursor *content, wd_error *error)
{
    wdi_vox_node node = take_node(content);
    node.children = take(content, 4).at;
    node.child_count = 1;
    take(content, 4); // Reserved.
    node.layer = take_integer(content);
    if (take_count(content) > 0) {
        WDI_TRY(read_placing(take_dictionary(content), &node.placing, error));
    }
    return add_node(vox, &node, error);
}

static wd_status read_group(wdi_vox *vox, cursor *content, wd_error *error)
{
    wdi_vox_node node = take_node(content);
    node.child_count = take_count(content);
    node.children = take(content, (uint64_t)node.child_count * 4).at;
    return add_node(vox, &node, error);
}

static wd_status read_shape(wdi_vox *vox, cursor *content, wd_error *error)
{
    wdi_vox_node node = take_node(content);
    node.is_shape = true;
    if (take_count(content) > 0) {
        node.children = take(content, 4).at;
        node.child_count = 1;
    }
    return add_node(vox, &node, error);
}

static wd_status read_layer(wdi_vox *vox, cursor *content, wd_error *error)
{
    const wdi_vox_node layer = take_node(content);
    if (!layer.is_hidden || layer.id < 0) {
        return WD_OK;
    }
    int32_t *layers = wdi_reserve(vox->allocator, vox->hidden_layers,
                                  (size_t)vox->hidden_layer_count + 1, sizeof *layers);
    if (layers == NULL) {
        return wdi_out_of_memory("the layers", error);
    }
    vox->hidden_layers = layers;
    layers[vox->hidden_layer_count++] = layer.id;
    return WD_OK;
}

// ---- The file ----------------------------------------------------------------------------------

static wd_status read_chunk(wdi_vox *vox, cursor id, cursor content, size_t offset, wd_error *error)
{
    static const struct {
        const char *id;
        wd_status (*read)(wdi_vox *vox, cursor *content, wd_error *error);
    } readers[] = {
        {"SIZE", read_size},      {"XYZI", read_voxels}, {"RGBA", read_palette},
        {"nTRN", read_transform}, {"nGRP", read_group},  {"nSHP", read_shape},
        {"LAYR", read_layer},
    };
    for (size_t i = 0; i < WDI_COUNT_OF(readers); i++) {
        if (!is_text(id, readers[i].id)) {
            continue;
        }
        wd_status status = readers[i].read(vox, &content, error);
        if (status == WD_OK && content.is_short) {
            status = WDI_FAIL(error, WD_ERROR_FORMAT, "it is too short for what it says it holds");
        }
        if (status != WD_OK) {
            wdi_error_locate(error, "the %s chunk at byte %lu", readers[i].id,
                             (unsigned long)offset);
        }
        return status;
    }
    return WD_OK;
}

/// Leaves `file` at the children of the MAIN chunk.
static wd_status enter_main(cursor *file, wd_error *error)
{
    if (!is_text(take(file, 4), "VOX ")) {
        return WDI_FAIL(error, WD_ERROR_FORMAT,
                        "not a MagicaVoxel file, which starts with \"VOX \"");
    }
    take(file, 4); // The version. Each so far has only added chunks.
    const bool is_main = is_text(take(file, 4), "MAIN");
    const uint32_t content_size = take_count(file);
    const uint32_t children_size = take_count(file);
    if (!is_main && !file->is_short) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the chunk at byte 8 must be MAIN");
    }
    take(file, content_size);
    // A writer that streams may never come back to fill the size in.
    *file = take(file, children_size > 0 ? children_size : file->left);
    return file->is_short ? WDI_FAIL(error, WD_ERROR_FORMAT,
                                     "the file is cut short: it ends inside its MAIN chunk")
                          : WD_OK;
}

wd_status wdi_vox_read_chunks(wdi_vox *vox, const uint8_t *bytes, size_t size, wd_error *error)
{
    vox->file_size = size;
    cursor file = {bytes, size, false};
    WDI_TRY(enter_main(&file, error));
    while (file.left > 0) {
        const size_t offset = (size_t)(file.at - bytes);
        const cursor id = take(&file, 4);
        const uint32_t content_size = take_count(&file);
        const uint32_t children_size = take_count(&file);
        const cursor content = take(&file, content_size);
        if (take(&file, children_size).is_short) {
            return WDI_FAIL(error, WD_ERROR_FORMAT, "the chunk at byte %lu is cut short",
                            (unsigned long)offset);
        }
        WDI_TRY(read_chunk(vox, id, content, offset, error));
    }
    if (vox->model_count == 0 || vox->models[vox->model_count - 1].voxels == NULL) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the file ends without the XYZI chunk of a model");
    }
    return WD_OK;
}
