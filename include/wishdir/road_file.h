// Writes a road as GLB, as OBJ, or as a GameMaker vertex buffer. docs/track-files.md describes
// them.
//
//     wd_texture texture;
//     if (wd_texture_make_road(NULL, &texture, &error) != WD_OK) ...
//     status = wd_road_write_glb(&road, &texture, wd_output_file_sink(file), &error);
//     wd_texture_release(&texture);
//
// The writers take no memory. After a failure the sink may have taken part of the file.
#ifndef WISHDIR_ROAD_FILE_H
#define WISHDIR_ROAD_FILE_H

#include "wishdir/io.h"
#include "wishdir/road.h"

#ifdef __cplusplus
extern "C" {
#endif

// ---- Textures ----------------------------------------------------------------------------------

#define WD_MAX_TEXTURE_FILE_SIZE 268435456 ///< In bytes.

/// An image file in memory. Its x runs along the road, and its top row is the left edge.
typedef struct wd_texture {
    const void *bytes;
    size_t size;
    bool is_jpeg;           ///< Otherwise it is a PNG.
    bool has_alpha;         ///< If so, the road has holes where the image is clear.
    bool nearest;           ///< Set it to have the pixels drawn as squares.
    wd_allocator allocator; ///< That the bytes came from.
} wd_texture;

/// Reads a PNG or JPEG and checks that it is whole. The pixels are not decoded. A PNG loses its
/// colour profile and animation, which glTF does not allow. On failure `*texture` is zeroed.
WD_API wd_status wd_texture_read(const wd_source *source, const wd_read_options *options,
                                 wd_texture *texture, wd_error *error);

/// Asphalt with white edges and a dashed centre line, as a PNG. On failure `*texture` is zeroed.
WD_API wd_status wd_texture_make_road(const wd_allocator *allocator, wd_texture *texture,
                                      wd_error *error);

/// Zeroes `texture`, which may be zeroed already.
WD_API void wd_texture_release(wd_texture *texture);

// ---- Models ------------------------------------------------------------------------------------

/// The texture is inside the file, and repeats. Kerbs and walls get a plain material of their own.
WD_API wd_status wd_road_write_glb(const wd_road *road, const wd_texture *texture, wd_sink sink,
                                   wd_error *error);

/// `material_file` is the name that the output of wd_road_write_mtl() will have, or NULL for none.
WD_API wd_status wd_road_write_obj(const wd_road *road, const char *material_file, wd_sink sink,
                                   wd_error *error);

/// `texture_file` is the name that the texture will have.
WD_API wd_status wd_road_write_mtl(const char *texture_file, wd_sink sink, wd_error *error);

/// A list of triangles in a room's axes, each vertex a position, a colour and a texture coordinate.
/// Positions are divided by `scale`: give the path's own, and they are room pixels again.
WD_API wd_status wd_road_write_vbuf(const wd_road *road, double scale, wd_sink sink,
                                    wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
