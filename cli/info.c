// wishdir info: what a file is, and what is in it.
#include "command.h"
#include "info_demo.h"
#include "info_path.h"
#include "print.h"
#include "snapshot.h"
#include "wishdir/formats.h"
#include "wishdir/map_file.h"
#include "wishdir/scene_file.h"
#include "wishdir/vox_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct map_description {
    char name[WD_MAP_NAME_SIZE];
    char checksum[9];
    uint32_t entities, spawns, ladders, teleports, pushes;
} map_description;

typedef struct description {
    wd_file_kind kind;
    uint32_t triangle_count;
    uint32_t voxel_count;
    wd_bounds bounds;     ///< If it has triangles or voxels.
    uint32_t actor_count; ///< Of a scene.
    map_description map;
    cli_demo_description demo;
    cli_path_description path;
    wd_snapshot_info snapshot;
} description;

// ---- Reading -----------------------------------------------------------------------------------

static wd_status describe_mesh(const wd_source *source, description *file, wd_error *error)
{
    wd_mesh_file level;
    const wd_status status = wd_mesh_file_read(source, cli_read_options(), &level, error);
    file->triangle_count = level.mesh.triangle_count;
    file->bounds = level.bounds;
    wd_mesh_file_release(&level);
    return status;
}

static wd_status describe_voxels(const wd_source *source, description *file, wd_error *error)
{
    wd_vox_file model;
    const wd_status status = wd_vox_file_read(source, cli_read_options(), &model, error);
    file->voxel_count = model.voxel_count;
    file->bounds = model.bounds;
    wd_vox_file_release(&model);
    return status;
}

/// The world keeps metres. Six digits undo the rounding on the way there and back.
static float in_units(float metres, float unit_size)
{
    char text[32];
    (void)snprintf(text, sizeof text, "%.6g", (double)metres / (double)unit_size);
    return strtof(text, NULL) + 0.0f;
}

static wd_bounds goldsrc_bounds(wd_bounds metres, float unit)
{
    const wd_vec3 min = metres.min;
    const wd_vec3 max = metres.max;
    return (wd_bounds){{in_units(min.x, unit), in_units(-max.z, unit), in_units(min.y, unit)},
                       {in_units(max.x, unit), in_units(-min.z, unit), in_units(max.y, unit)}};
}

static wd_status describe_scene(const wd_source *source, description *file, wd_error *error)
{
    wd_scene_file scene;
    const wd_status status = wd_scene_file_read(source, cli_read_options(), &scene, error);
    if (status == WD_OK) {
        const wd_world_info level = wd_world_describe(scene.def.world);
        file->triangle_count = level.triangle_count;
        file->bounds = scene.def.units == WD_UNITS_GOLDSRC
                           ? goldsrc_bounds(level.bounds, level.unit_size)
                           : level.bounds;
        file->actor_count = scene.def.actor_count;
    }
    wd_scene_file_release(&scene);
    return status;
}

static wd_status describe_map(const wd_source *source, description *file, wd_error *error)
{
    wd_map_file level;
    const wd_status status = wd_map_file_read(source, cli_read_options(), &level, error);
    file->triangle_count = level.map.faces.triangle_count;
    file->bounds = level.bounds;
    map_description *map = &file->map;
    memcpy(map->name, level.name, sizeof map->name);
    (void)snprintf(map->checksum, sizeof map->checksum, "%08" PRIx32, level.checksum);
    map->entities = level.counts.entities;
    map->spawns = level.spawn_count;
    for (uint32_t i = 0; i < level.map.part_count; i++) {
        const wd_map_part *part = &level.map.parts[i];
        const bool is_trigger = part->role == WD_MAP_ROLE_TRIGGER;
        map->ladders += part->role == WD_MAP_ROLE_LADDER;
        map->teleports += is_trigger && part->trigger.kind == WD_HULL_TRIGGER_TELEPORT;
        map->pushes += is_trigger && part->trigger.kind != WD_HULL_TRIGGER_TELEPORT;
    }
    wd_map_file_release(&level);
    return status;
}

static wd_status describe_by_kind(const wd_source *source, description *file, wd_error *error)
{
    switch (file->kind) {
    case WD_FILE_SCENE:
        return describe_scene(source, file, error);
    case WD_FILE_BSP:
        return describe_map(source, file, error);
    case WD_FILE_VOX:
        return describe_voxels(source, file, error);
    case WD_FILE_DEM:
        return cli_describe_demo(source, &file->demo, error);
    case WD_FILE_SNAPSHOT:
        return cli_describe_snapshot(source, &file->snapshot, error);
    default:
        return wd_file_holds_path(file->kind) ? cli_describe_path(source, &file->path, error)
                                              : describe_mesh(source, file, error);
    }
}

static wd_status describe(const char *path, description *file, wd_error *error)
{
    wd_source source;
    wd_status status = wd_source_open_file(path, NULL, &source, error);
    if (status == WD_OK) {
        status = wd_file_identify(&source, cli_read_options(), &file->kind, error);
    }
    if (status == WD_OK) {
        status = describe_by_kind(&source, file, error);
    }
    wd_source_close(&source);
    return status;
}

// ---- Printing ----------------------------------------------------------------------------------

static void print_map_summary(const map_description *map)
{
    printf("  map        ");
    cli_print_text(stdout, map->name);
    printf("\n  checksum   %s\n", map->checksum);
    printf("  entities   %" PRIu32 "\n", map->entities);
    printf("  spawns     %" PRIu32 "\n", map->spawns);
    printf("  ladders    %" PRIu32 "\n", map->ladders);
    printf("  teleports  %" PRIu32 "\n", map->teleports);
    printf("  pushes     %" PRIu32 "\n", map->pushes);
}

static void print_map_json(cli_json *json, const map_description *map)
{
    cli_json_string(json, "map", map->name);
    cli_json_string(json, "checksum", map->checksum);
    cli_json_integer(json, "entities", map->entities);
    cli_json_integer(json, "spawns", map->spawns);
    cli_json_integer(json, "ladders", map->ladders);
    cli_json_integer(json, "teleports", map->teleports);
    cli_json_integer(json, "pushes", map->pushes);
}

static void print_summary(const char *path, const description *file)
{
    cli_print_text(stdout, path);
    printf("\n  kind       %s\n", wd_file_kind_name(file->kind));
    if (file->kind == WD_FILE_DEM) {
        cli_print_demo_summary(&file->demo);
        return;
    }
    if (file->kind == WD_FILE_SNAPSHOT) {
        cli_print_snapshot_summary(&file->snapshot);
        return;
    }
    if (wd_file_holds_path(file->kind)) {
        cli_print_path_summary(&file->path);
        return;
    }
    if (file->kind == WD_FILE_VOX) {
        printf("  voxels     %" PRIu32 "\n", file->voxel_count);
    } else {
        printf("  triangles  %" PRIu32 "\n", file->triangle_count);
    }
    if (file->triangle_count > 0 || file->voxel_count > 0) {
        const wd_vec3 min = file->bounds.min;
        const wd_vec3 max = file->bounds.max;
        printf("  bounds     %g, %g, %g  to  %g, %g, %g\n", (double)min.x, (double)min.y,
               (double)min.z, (double)max.x, (double)max.y, (double)max.z);
        printf("  size       %g x %g x %g\n", (double)max.x - (double)min.x,
               (double)max.y - (double)min.y, (double)max.z - (double)min.z);
    }
    if (file->kind == WD_FILE_SCENE) {
        printf("  actors     %" PRIu32 "\n", file->actor_count);
    }
    if (file->kind == WD_FILE_BSP) {
        print_map_summary(&file->map);
    }
}

static void print_json(const char *path, const description *file)
{
    cli_json json = {0};
    cli_json_begin_object(&json, NULL);
    cli_json_string(&json, "file", path);
    cli_json_string(&json, "kind", wd_file_kind_name(file->kind));
    if (file->kind == WD_FILE_DEM) {
        cli_print_demo_json(&json, &file->demo);
    } else if (file->kind == WD_FILE_SNAPSHOT) {
        cli_print_snapshot_json(&json, &file->snapshot);
    } else if (wd_file_holds_path(file->kind)) {
        cli_print_path_json(&json, &file->path);
    } else if (file->kind == WD_FILE_VOX) {
        cli_json_integer(&json, "voxels", file->voxel_count);
    } else {
        cli_json_integer(&json, "triangles", file->triangle_count);
    }
    if (file->triangle_count > 0 || file->voxel_count > 0) {
        cli_json_bounds(&json, "bounds", file->bounds);
    }
    if (file->kind == WD_FILE_SCENE) {
        cli_json_integer(&json, "actors", file->actor_count);
    }
    if (file->kind == WD_FILE_BSP) {
        print_map_json(&json, &file->map);
    }
    cli_json_end_object(&json);
}

// ---- The command -------------------------------------------------------------------------------

enum {
    JSON = CLI_LONG_ONLY,
    NAMES,
    TEXT,
};

static int run(cli_arguments *arguments)
{
    bool as_json = false;
    cli_demo_extras extras = {0};
    while (cli_next_option(arguments)) {
        as_json |= arguments->option == JSON;
        extras.names |= arguments->option == NAMES;
        extras.text |= arguments->option == TEXT;
    }
    if (arguments->wrong) {
        return CLI_USAGE;
    }
    if (arguments->operand_count == 0) {
        return cli_usage_error(arguments, "info needs a file");
    }

    int status = CLI_DONE;
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *path = arguments->operands[i];
        description file = {.demo.extras = extras};
        wd_error error;
        if (describe(path, &file, &error) != WD_OK) {
            status = cli_report_file(path, &error, as_json);
        } else if (as_json) {
            print_json(path, &file);
        } else {
            print_summary(path, &file);
        }
        wd_buffer_release(&file.demo.text);
    }
    return status;
}

static const struct option options[] = {
    {"json", no_argument, NULL, JSON},
    {"names", no_argument, NULL, NAMES},
    {"text", no_argument, NULL, TEXT},
    {0},
};

const cli_command cli_info_command = {
    .name = "info",
    .summary = "Tell what a file is: its kind, triangles and bounds",
    .help = "Usage: wishdir info [--json] [--names] [--text] FILE...\n"
            "\n"
            "Reads each level (OBJ, glTF, GLB, VOX, BSP) or scene in full, and tells its kind,\n"
            "triangles or voxels, and bounds. Bounds are in the file's own axes and units. Of a\n"
            "demo it tells the map, frames and length, and of a path (.yy, .path.gmx, SVG, CSV,\n"
            "GeoJSON) the points, length and bounds. Of a snapshot it tells the tick and the\n"
            "size of its scene. A bad file does not stop the rest, and makes the exit status 1.\n"
            "\n"
            "Options:\n"
            "      --json   Print one JSON object for each file, one on a line\n"
            "      --names  Also print a demo's nicknames and account numbers\n"
            "      --text   Also print its chat, and what the server and its plugins wrote\n"
            "  -h, --help   Show this help\n"
            "\n"
            "Examples:\n"
            "  wishdir info level.glb\n"
            "  wishdir info --json levels/*.obj | jq .triangles\n"
            "  gunzip -c level.obj.gz | wishdir info /dev/stdin\n",
    .options = options,
    .run = run,
};
