// A map's nodes and clip nodes as one array, with their planes and leaves folded in.
#include "formats/bsp.h"

/// A child has 16 bits. Large maps use the ones that read as negative for nodes too.
static int32_t child_at(const uint8_t *bytes, uint32_t node_count)
{
    const int32_t bits = wdi_u16_at(bytes);
    return bits < 0x8000 || (uint32_t)bits < node_count ? bits : bits - 0x10000;
}

/// Turns a child or root of a tree of points into what a wd_map_node has.
static bool link_node(const wdi_bsp_reader *reader, int32_t child, int32_t *link)
{
    if (child >= 0) {
        *link = child;
        return (uint32_t)child < reader->lumps[WDI_LUMP_NODES].count;
    }
    const uint8_t *leaf = wdi_lump_record(&reader->lumps[WDI_LUMP_LEAVES], (uint32_t)(-1 - child));
    *link = leaf != NULL ? wdi_i32_at(leaf) : 0;
    return *link < 0;
}

static bool link_clip_node(const wdi_bsp_reader *reader, int32_t child, int32_t *link)
{
    if (child >= 0 && (uint32_t)child >= reader->lumps[WDI_LUMP_CLIP_NODES].count) {
        return false;
    }
    *link = child >= 0 ? child + (int32_t)reader->lumps[WDI_LUMP_NODES].count : child;
    return true;
}

static wd_plane plane_at(const uint8_t *bytes)
{
    // The game goes by the type, and does not look at the normal of a plane along an axis.
    static const wd_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const uint32_t type = wdi_u32_at(bytes + 16);
    return (wd_plane){type < 3 ? axes[type] : wdi_vec3_at(bytes), wdi_f32_at(bytes + 12)};
}

static wd_status read_lump(wdi_bsp_reader *reader, wdi_lump_kind kind)
{
    const wdi_lump *lump = &reader->lumps[kind];
    const bool clips = kind == WDI_LUMP_CLIP_NODES;
    for (uint32_t i = 0; i < lump->count; i++) {
        const uint8_t *record = wdi_lump_record(lump, i);
        const uint8_t *plane = wdi_lump_record(&reader->lumps[WDI_LUMP_PLANES], wdi_u32_at(record));
        wd_map_node *node = &reader->nodes[reader->node_count++];
        bool is_sound = plane != NULL;
        for (size_t side = 0; side < 2 && is_sound; side++) {
            const int32_t child = child_at(record + 4 + 2 * side, lump->count);
            is_sound = clips ? link_clip_node(reader, child, &node->children[side])
                             : link_node(reader, child, &node->children[side]);
        }
        if (!is_sound) {
            return WDI_BSP_FAIL(reader, WD_ERROR_FORMAT,
                                "%s %u is damaged: it names a %s that the map does not have",
                                clips ? "clip node" : "node", (unsigned)i,
                                plane == NULL ? "plane" : "node or leaf");
        }
        node->plane = plane_at(plane);
    }
    return WD_OK;
}

wd_status wdi_bsp_read_nodes(wdi_bsp_reader *reader)
{
    const uint32_t count =
        reader->lumps[WDI_LUMP_NODES].count + reader->lumps[WDI_LUMP_CLIP_NODES].count;
    if (count > WD_MAX_MAP_NODES) {
        return WDI_BSP_FAIL(reader, WD_ERROR_LIMIT, "the map has %u nodes; the limit is %d",
                            (unsigned)count, WD_MAX_MAP_NODES);
    }
    reader->nodes = wdi_allocate(&reader->options->allocator, count, sizeof(wd_map_node));
    if (reader->nodes == NULL) {
        return wdi_out_of_memory("the map's trees", reader->error);
    }
    WDI_TRY(read_lump(reader, WDI_LUMP_NODES));
    return read_lump(reader, WDI_LUMP_CLIP_NODES);
}

static bool link_clip_root(const wdi_bsp_reader *reader, uint32_t model, int32_t root,
                           int32_t *link)
{
    // For an entity's empty tree, some compilers write the clip node that would have come next.
    const bool is_empty = model > 0 && (uint32_t)root == reader->lumps[WDI_LUMP_CLIP_NODES].count;
    return link_clip_node(reader, is_empty ? WD_MAP_EMPTY : root, link);
}

wd_status wdi_bsp_read_model(const wdi_bsp_reader *reader, uint32_t index, wdi_bsp_model *model)
{
    const uint8_t *record = wdi_lump_record(&reader->lumps[WDI_LUMP_MODELS], index);
    *model = (wdi_bsp_model){.bounds = {wdi_vec3_at(record), wdi_vec3_at(record + 12)},
                             .first_face = wdi_u32_at(record + 56),
                             .face_count = wdi_u32_at(record + 60)};
    // The tree at 44 is for large monsters.
    int32_t *roots = model->roots;
    if (!link_node(reader, wdi_i32_at(record + 36), &roots[WD_HULL_POINT]) ||
        !link_clip_root(reader, index, wdi_i32_at(record + 40), &roots[WD_HULL_STANDING]) ||
        !link_clip_root(reader, index, wdi_i32_at(record + 48), &roots[WD_HULL_DUCKED])) {
        return WDI_BSP_FAIL(reader, WD_ERROR_FORMAT,
                            "model %u is damaged: it names a node that the map does not have",
                            (unsigned)index);
    }
    return WD_OK;
}
