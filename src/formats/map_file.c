#include "base/float_mode.h"
#include "formats/bsp.h"
#include "formats/path.h"

#include <string.h>

static void copy_name(const char *path, char name[WD_MAP_NAME_SIZE])
{
    const char *start = path + wdi_path_folder_length(path);
    const char *dot = strrchr(start, '.');
    const size_t length = dot != NULL ? (size_t)(dot - start) : strlen(start);
    memcpy(name, start, length < WD_MAP_NAME_SIZE ? length : WD_MAP_NAME_SIZE - 1);
}

static wd_bounds bounds_of(const wd_mesh *faces)
{
    wd_bounds bounds = faces->vertex_count > 0 ? wdi_bounds_empty() : (wd_bounds){0};
    for (uint32_t i = 0; i < faces->vertex_count; i++) {
        bounds = wdi_bounds_add(bounds, wdi_unsign_zeros(faces->vertices[i]));
    }
    return bounds;
}

static wd_status read_arrays(wdi_bsp_reader *reader, const wd_source *source)
{
    WDI_TRY(wdi_bsp_read_lumps(reader, source));
    WDI_TRY(wdi_bsp_read_nodes(reader));
    WDI_TRY(wdi_bsp_read_entities(reader));
    return wdi_bsp_place_entities(reader);
}

static wd_status finish(const wdi_bsp_reader *reader, wd_map_file *file)
{
    wd_error cause;
    if (wd_map_check(&file->map, &cause) != WD_OK) {
        return WDI_BSP_FAIL(reader, WD_ERROR_FORMAT, "the map is damaged: %s", cause.message);
    }
    if (reader->bad_faces > 0) {
        wdi_warn(reader->options, "%s: damaged faces are not drawn (%u); movement is not affected",
                 reader->name, (unsigned)reader->bad_faces);
    }
    const wdi_lump *lumps = reader->lumps;
    copy_name(reader->name, file->name);
    file->checksum = wdi_bsp_checksum(reader);
    file->bounds = bounds_of(&file->map.faces);
    file->counts = (wd_map_counts){.planes = lumps[WDI_LUMP_PLANES].count,
                                   .nodes = lumps[WDI_LUMP_NODES].count,
                                   .clip_nodes = lumps[WDI_LUMP_CLIP_NODES].count,
                                   .leaves = lumps[WDI_LUMP_LEAVES].count,
                                   .faces = lumps[WDI_LUMP_FACES].count,
                                   .models = lumps[WDI_LUMP_MODELS].count,
                                   .entities = reader->entity_count};
    return WD_OK;
}

static WDI_NOINLINE wd_status read_map(const wd_source *source, const wd_read_options *options,
                                       wd_map_file *file, wd_error *error)
{
    wdi_bsp_reader reader = {.name = source->name, .options = options, .error = error};
    wd_status status = read_arrays(&reader, source);
    const wd_mesh faces = {reader.corners, 3 * reader.triangle_count, NULL, reader.triangle_count};
    file->map = (wd_map){reader.nodes, reader.node_count, reader.parts, reader.part_count, faces};
    file->spawns = reader.spawns;
    file->spawn_count = reader.spawn_count;
    file->allocator = options->allocator;
    if (status == WD_OK) {
        status = finish(&reader, file);
    }
    wdi_release(&options->allocator, reader.content);
    wdi_release(&options->allocator, reader.entity_text);
    wdi_release(&options->allocator, reader.entities);
    if (status != WD_OK) {
        wd_map_file_release(file);
    }
    return status;
}

wd_status wd_map_file_read(const wd_source *source, const wd_read_options *options,
                           wd_map_file *file, wd_error *error)
{
    WDI_TRY(wdi_check_given(file, "file", error));
    *file = (wd_map_file){0};
    WDI_TRY(wdi_check_source(source, options, error));
    const wd_read_options defaults = {0};
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = read_map(source, options != NULL ? options : &defaults, file, error);
    wdi_float_mode_leave(host);
    return status;
}

void wd_map_file_release(wd_map_file *file)
{
    if (file != NULL) {
        wdi_release(&file->allocator, (void *)file->map.nodes);
        wdi_release(&file->allocator, (void *)file->map.parts);
        wdi_release(&file->allocator, (void *)file->map.faces.vertices);
        wdi_release(&file->allocator, (void *)file->spawns);
        *file = (wd_map_file){0};
    }
}

wd_status wd_map_file_create_world(const wd_map_file *file, wd_world **world, wd_error *error)
{
    WDI_TRY(wdi_check_given(world, "world", error));
    *world = NULL;
    WDI_TRY(wdi_check_given(file, "file", error));
    const wd_solid solid = wd_solid_map(&file->map);
    wd_world_def def = wd_world_default();
    def.solids = &solid;
    def.solid_count = 1;
    def.allocator = file->allocator;
    return wd_world_create(&def, world, error);
}
