// What the parts of the .bsp reader share.
#ifndef WDI_FORMATS_BSP_H
#define WDI_FORMATS_BSP_H

#include "base/memory.h"
#include "base/vec.h"
#include "formats/bytes.h"
#include "formats/source.h"
#include "wishdir/map_file.h"

typedef enum wdi_lump_kind {
    WDI_LUMP_ENTITIES,
    WDI_LUMP_PLANES,
    WDI_LUMP_TEXTURES,
    WDI_LUMP_VERTICES,
    WDI_LUMP_VISIBILITY,
    WDI_LUMP_NODES,
    WDI_LUMP_MAPPINGS,
    WDI_LUMP_FACES,
    WDI_LUMP_LIGHTING,
    WDI_LUMP_CLIP_NODES,
    WDI_LUMP_LEAVES,
    WDI_LUMP_LEAF_FACES,
    WDI_LUMP_EDGES,
    WDI_LUMP_FACE_EDGES,
    WDI_LUMP_MODELS,
    WDI_LUMPS,
} wdi_lump_kind;

typedef struct wdi_lump {
    const uint8_t *bytes;
    uint32_t record_size; ///< 1 if it has no records.
    uint32_t count;
} wdi_lump;

/// NULL if the lump has no such record.
static inline const uint8_t *wdi_lump_record(const wdi_lump *lump, uint32_t index)
{
    return index < lump->count ? lump->bytes + (size_t)index * lump->record_size : NULL;
}

/// The keys that matter to movement. A text that is not given is "", and a number 0.
typedef struct wdi_bsp_entity {
    const char *class_name, *model, *name, *target;
    wd_vec3 origin, angles;
    float speed, lip;
    int32_t skin;
    uint32_t flags;
} wdi_bsp_entity;

typedef struct wdi_bsp_model {
    wd_bounds bounds;
    int32_t roots[WD_HULL_COUNT]; ///< As a wd_map_part has them.
    uint32_t first_face, face_count;
} wdi_bsp_model;

/// A file being read. What it points to belongs to map_file.c, whether or not a step fails.
typedef struct wdi_bsp_reader {
    const char *name;
    const wd_read_options *options; ///< Not NULL.
    wd_error *error;
    uint32_t warning_count;

    uint8_t *content; ///< The whole file, unless the source has it in memory.
    wdi_lump lumps[WDI_LUMPS];
    char *entity_text;
    wdi_bsp_entity *entities;
    uint32_t entity_count;

    wd_map_node *nodes; ///< The file's nodes, then its clip nodes.
    wd_map_part *parts;
    wd_spawn *spawns;
    wd_vec3 *corners; ///< Three for each triangle.
    uint32_t node_count, part_count, spawn_count, triangle_count;
    uint32_t corners_read, bad_faces;
} wdi_bsp_reader;

#define WDI_BSP_FAIL(reader, status, ...)                                                          \
    WDI_FILE_FAIL((reader)->name, (reader)->error, (status), __VA_ARGS__)

// ---- bsp_lumps.c -------------------------------------------------------------------------------

/// Checks the version, and finds the lumps.
wd_status wdi_bsp_read_lumps(wdi_bsp_reader *reader, const wd_source *source);

uint32_t wdi_bsp_checksum(const wdi_bsp_reader *reader);

// ---- bsp_trees.c -------------------------------------------------------------------------------

wd_status wdi_bsp_read_nodes(wdi_bsp_reader *reader);

/// `index` must be that of a model.
wd_status wdi_bsp_read_model(const wdi_bsp_reader *reader, uint32_t index, wdi_bsp_model *model);

// ---- bsp_entities.c ----------------------------------------------------------------------------

wd_status wdi_bsp_read_entities(wdi_bsp_reader *reader);

/// Only the first few are passed on.
void wdi_bsp_warn_of_entity(wdi_bsp_reader *reader, const wdi_bsp_entity *entity, const char *what);

// ---- bsp_parts.c -------------------------------------------------------------------------------

/// Makes parts, faces and spawn points of the world and the entities.
wd_status wdi_bsp_place_entities(wdi_bsp_reader *reader);

// ---- bsp_faces.c -------------------------------------------------------------------------------

wd_status wdi_bsp_add_faces(wdi_bsp_reader *reader, const wdi_bsp_model *model, wd_vec3 origin);

#endif
