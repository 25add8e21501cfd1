// Reads a path from GameMaker (.yy, .path.gmx), SVG, CSV or GeoJSON. docs/track-files.md describes
// the formats.
//
//     wd_path_file file;
//     if (wd_path_file_read(&source, NULL, NULL, &file, &error) != WD_OK) ...
//     file.def.scale = 0.125;
//     status = wd_path_create(&file.def, &path, &error);
//     wd_path_file_release(&file);
#ifndef WISHDIR_PATH_FILE_H
#define WISHDIR_PATH_FILE_H

#include "wishdir/formats.h"
#include "wishdir/path.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WD_MAX_PATH_FILE_SIZE 268435456 ///< In bytes.

/// How a file's coordinates become a path's, which have Y up. None mirrors the path.
typedef enum wd_path_axes {
    WD_AXES_Y_UP,   ///< As they are.
    WD_AXES_Y_DOWN, ///< A room or a drawing: (x, y) becomes (x, 0, y).
    WD_AXES_Z_UP,   ///< A map, with y to the north: (x, y, z) becomes (x, z, -y).
    WD_AXES_WGS84,  ///< Longitude, latitude and height become metres east, up and south.
} wd_path_axes;

/// The definition of a path, and the points that it points to.
typedef struct wd_path_file {
    wd_path_def def; ///< Its `closed` and `scale` may be changed. It may have no points.
    wd_file_kind kind;
    wd_path_axes axes;
    bool has_heights;           ///< Whether the file gives a third coordinate.
    double longitude, latitude; ///< Of the origin, in degrees, if the axes are WGS84.
    uint32_t path_count;        ///< In the file.
    /// Of the origin, in the file's units, if the axes are Z up. 0 unless the path lies far out on
    /// a map grid, where the floats of a mesh could not hold it.
    double east, north;
} wd_path_file;

/// Whether wd_path_file_read() takes files of this kind.
WD_API bool wd_file_holds_path(wd_file_kind kind);

/// Where a file holds several paths, `choice` picks one by its name or its number from 1. NULL
/// picks the longest, with a warning. On failure `*file` is zeroed and nothing is left allocated.
WD_API wd_status wd_path_file_read(const wd_source *source, const char *choice,
                                   const wd_read_options *options, wd_path_file *file,
                                   wd_error *error);

/// Takes a position on a path that was created from `file->def` back to the file's own axes and
/// units. Unless the file `has_heights`, only x and y of the result count.
WD_API wd_dvec3 wd_path_file_coordinates(const wd_path_file *file, wd_dvec3 position);

/// Zeroes `file`, which may be zeroed already.
WD_API void wd_path_file_release(wd_path_file *file);

#ifdef __cplusplus
}
#endif

#endif
