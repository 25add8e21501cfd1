// Tells what a file is, and reads the triangles of a level from OBJ, glTF or GLB.
//
//     wd_mesh_file level;
//     if (wd_mesh_file_read(&source, NULL, &level, &error) != WD_OK) ...
//     wd_solid solid = wd_solid_mesh(level.mesh);
//     ... wd_world_create() ...
//     wd_mesh_file_release(&level);
#ifndef WISHDIR_FORMATS_H
#define WISHDIR_FORMATS_H

#include "wishdir/io.h"
#include "wishdir/world.h"

#ifdef __cplusplus
extern "C" {
#endif

// ---- Kinds of file -----------------------------------------------------------------------------

typedef enum wd_file_kind {
    WD_FILE_UNKNOWN,
    WD_FILE_SCENE,
    WD_FILE_OBJ,
    WD_FILE_GLTF,
    WD_FILE_GLB,
    WD_FILE_YY,  ///< A resource of GameMaker Studio 2 or later.
    WD_FILE_GMX, ///< One of GameMaker: Studio 1.
    WD_FILE_SVG, ///< A drawing, or bare path data.
    WD_FILE_CSV,
    WD_FILE_GEOJSON,
    WD_FILE_BSP,      ///< A GoldSrc map.
    WD_FILE_DEM,      ///< A GoldSrc demo.
    WD_FILE_VOX,      ///< A MagicaVoxel model.
    WD_FILE_SNAPSHOT, ///< Of a scene; see snapshot.h.
} wd_file_kind;

/// Goes by the start of the content, and where that does not tell, by the extension in any letter
/// case. A file that is empty or of no known kind is refused, and `*kind` is then WD_FILE_UNKNOWN.
WD_API wd_status wd_file_identify(const wd_source *source, const wd_read_options *options,
                                  wd_file_kind *kind, wd_error *error);

/// "scene", "unknown", or else the usual extension, such as "glb" or "yy".
WD_API const char *wd_file_kind_name(wd_file_kind kind);

// ---- Meshes ------------------------------------------------------------------------------------

/// The triangles of a file, in its own axes and units. It owns the arrays of `mesh`.
typedef struct wd_mesh_file {
    wd_mesh mesh;     ///< In the file's order, and indexed. It may have no triangles.
    wd_bounds bounds; ///< Of the vertices that triangles use. All zero if there are none.
    wd_file_kind kind;
    wd_allocator allocator; ///< That the arrays came from.
} wd_mesh_file;

/// Reads an OBJ, glTF or GLB file of up to WD_MAX_TRIANGLES. On failure `*file` is zeroed and
/// nothing is left allocated.
WD_API wd_status wd_mesh_file_read(const wd_source *source, const wd_read_options *options,
                                   wd_mesh_file *file, wd_error *error);

/// Zeroes `file`, which may be zeroed already.
WD_API void wd_mesh_file_release(wd_mesh_file *file);

#ifdef __cplusplus
}
#endif

#endif
