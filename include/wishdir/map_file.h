// Reads a Counter-Strike 1.6 or Half-Life map: a .bsp file of version 30.
//
//     wd_map_file file;
//     if (wd_map_file_read(&source, NULL, &file, &error) != WD_OK) ...
//     wd_solid solid = wd_solid_map(&file.map);
//     ... wd_world_create(), and put a player at file.spawns[0].origin ...
//     wd_map_file_release(&file);
#ifndef WISHDIR_MAP_FILE_H
#define WISHDIR_MAP_FILE_H

#include "wishdir/io.h"
#include "wishdir/map.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WD_MAX_MAP_FILE_SIZE 268435456
#define WD_MAX_MAP_ENTITIES 16384
#define WD_MAP_NAME_SIZE 260

typedef enum wd_spawn_kind {
    WD_SPAWN_START,      ///< info_player_start; in Counter-Strike, for counter-terrorists.
    WD_SPAWN_DEATHMATCH, ///< info_player_deathmatch; in Counter-Strike, for terrorists.
} wd_spawn_kind;

typedef struct wd_spawn {
    wd_spawn_kind kind;
    wd_vec3 origin; ///< Of a standing hull, as the game places it: 1 above the entity.
    wd_vec3 angles; ///< Pitch, yaw and roll in degrees.
} wd_spawn;

/// How many of each the file holds.
typedef struct wd_map_counts {
    uint32_t planes, nodes, clip_nodes, leaves, faces, models, entities;
} wd_map_counts;

/// Everything is in the game's units, with Z up. It owns the arrays of `map`, and `spawns`.
typedef struct wd_map_file {
    wd_map map;
    const wd_spawn *spawns; ///< In the file's order. There may be none.
    uint32_t spawn_count;
    char name[WD_MAP_NAME_SIZE]; ///< The source's, without folder or extension, as a demo has it.
    uint32_t checksum;           ///< As a demo's header has it. The entities are no part of it.
    wd_bounds bounds;            ///< Of the faces. All zero if there are none.
    wd_map_counts counts;
    wd_allocator allocator; ///< That the arrays came from.
} wd_map_file;

/// A map of another game or version is a WD_ERROR_UNSUPPORTED that names it. On failure `*file` is
/// zeroed and nothing is left allocated.
WD_API wd_status wd_map_file_read(const wd_source *source, const wd_read_options *options,
                                  wd_map_file *file, wd_error *error);

/// Zeroes `file`, which may be zeroed already.
WD_API void wd_map_file_release(wd_map_file *file);

/// A default world that holds the map alone, from the file's allocator. It may outlive `file`.
WD_API wd_status wd_map_file_create_world(const wd_map_file *file, wd_world **world,
                                          wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
