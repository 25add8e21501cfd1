// A road as binary glTF 2.0: a header, a chunk of JSON, and a chunk with the arrays and the image.
#include "base/float_mode.h"
#include "base/vec.h"
#include "formats/number.h"
#include "formats/road_writer.h"

#include <stdarg.h>
#include <stdio.h>

// OpenGL's numbers, which glTF uses.
enum {
    UNSIGNED_SHORT = 5123,
    UNSIGNED_INT = 5125,
    FLOAT = 5126,
    NEAREST = 9728,
    LINEAR = 9729,
    LINEAR_MIPMAP_LINEAR = 9987,
    REPEAT = 10497,
    ARRAY_BUFFER = 34962,
    ELEMENT_ARRAY_BUFFER = 34963,
};

/// The buffer views, in their order in the file. The first four are also accessors.
enum {
    POSITIONS,
    NORMALS,
    UVS,
    INDICES,
    IMAGE,
    VIEW_COUNT
};

typedef struct glb {
    const wd_road *road;
    const wd_texture *texture;
    size_t index_size;
    unsigned long long sizes[VIEW_COUNT];
    unsigned long long binary_size;
    char json[4096]; ///< Twice what it can take.
    size_t json_size;
} glb;

static unsigned long long padded(unsigned long long size)
{
    return (size + 3) / 4 * 4;
}

static void add(glb *file, const char *format, ...) WDI_PRINTF(2, 3);

static void add(glb *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    file->json_size += (size_t)vsnprintf(file->json + file->json_size,
                                         sizeof file->json - file->json_size, format, arguments);
    va_end(arguments);
}

static void add_vector(glb *file, const char *key, wd_vec3 v)
{
    char parts[3][WDI_NUMBER_SIZE];
    wdi_print_float(v.x, parts[0]);
    wdi_print_float(v.y, parts[1]);
    wdi_print_float(v.z, parts[2]);
    add(file, ",\"%s\":[%s,%s,%s]", key, parts[0], parts[1], parts[2]);
}

static bool has_profile(const glb *file)
{
    return file->road->mesh.triangle_count > file->road->deck_triangle_count;
}

static void describe_mesh(glb *file)
{
    add(file, "{\"asset\":{\"version\":\"2.0\",\"generator\":\"wishdir " WD_VERSION "\"},"
              "\"scene\":0,\"scenes\":[{\"nodes\":[0]}],\"nodes\":[{\"name\":\"road\",\"mesh\":0}],"
              "\"meshes\":[{\"name\":\"road\",\"primitives\":[");
    for (int i = 0; i <= has_profile(file); i++) {
        add(file,
            "%s{\"attributes\":{\"POSITION\":%d,\"NORMAL\":%d,\"TEXCOORD_0\":%d},\"indices\":%d,"
            "\"material\":%d}",
            i > 0 ? "," : "", POSITIONS, NORMALS, UVS, INDICES + i, i);
    }
    add(file, "]}]");
}

/// A road has no thickness, so both sides are drawn.
static void describe_materials(glb *file)
{
    const wd_texture *texture = file->texture;
    add(file,
        ",\"materials\":[{\"name\":\"road\",\"doubleSided\":true,%s\"pbrMetallicRoughness\":"
        "{\"baseColorTexture\":{\"index\":0},\"metallicFactor\":0}}",
        texture->has_alpha ? "\"alphaMode\":\"MASK\"," : "");
    if (has_profile(file)) {
        add(file,
            ",{\"name\":\"profile\",\"doubleSided\":true,\"pbrMetallicRoughness\":"
            "{\"baseColorFactor\":[%s,%s,%s,1],\"metallicFactor\":0}}",
            WDI_PROFILE_GREY, WDI_PROFILE_GREY, WDI_PROFILE_GREY);
    }
    add(file,
        "],\"textures\":[{\"sampler\":0,\"source\":0}],"
        "\"samplers\":[{\"magFilter\":%d,\"minFilter\":%d,\"wrapS\":%d,\"wrapT\":%d}],"
        "\"images\":[{\"name\":\"road\",\"bufferView\":%d,\"mimeType\":\"%s\"}]",
        texture->nearest ? NEAREST : LINEAR, texture->nearest ? NEAREST : LINEAR_MIPMAP_LINEAR,
        REPEAT, REPEAT, IMAGE, wdi_texture_media_type(texture));
}

static void describe_accessors(glb *file)
{
    const wd_mesh *mesh = &file->road->mesh;
    wd_bounds bounds = wdi_bounds_empty();
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        bounds = wdi_bounds_add(bounds, mesh->vertices[i]);
    }
    add(file, ",\"accessors\":[");
    for (int view = POSITIONS; view <= UVS; view++) {
        add(file, "{\"bufferView\":%d,\"componentType\":%d,\"count\":%u,\"type\":\"VEC%d\"", view,
            FLOAT, mesh->vertex_count, view == UVS ? 2 : 3);
        if (view == POSITIONS) {
            add_vector(file, "min", bounds.min);
            add_vector(file, "max", bounds.max);
        }
        add(file, "},");
    }
    const unsigned long long ends[] = {0, 3ULL * file->road->deck_triangle_count,
                                       3ULL * mesh->triangle_count};
    for (int i = 0; i <= has_profile(file); i++) {
        add(file,
            "%s{\"bufferView\":%d,\"byteOffset\":%llu,\"componentType\":%d,\"count\":%llu,"
            "\"type\":\"SCALAR\"}",
            i > 0 ? "," : "", INDICES, ends[i] * file->index_size,
            file->index_size == 2 ? UNSIGNED_SHORT : UNSIGNED_INT, ends[i + 1] - ends[i]);
    }
    add(file, "]");
}

static void describe_views(glb *file)
{
    add(file, ",\"bufferViews\":[");
    for (int view = 0; view < VIEW_COUNT; view++) {
        add(file, "%s{\"buffer\":0,\"byteOffset\":%llu,\"byteLength\":%llu", view > 0 ? "," : "",
            file->binary_size, file->sizes[view]);
        if (view != IMAGE) {
            add(file, ",\"target\":%d", view == INDICES ? ELEMENT_ARRAY_BUFFER : ARRAY_BUFFER);
        }
        add(file, "}");
        file->binary_size += padded(file->sizes[view]);
    }
    add(file, "],\"buffers\":[{\"byteLength\":%llu}]}", file->binary_size);
    add(file, "%*s", (int)(padded(file->json_size) - file->json_size), "");
}

static WDI_NOINLINE void describe(glb *file)
{
    const wd_mesh *mesh = &file->road->mesh;
    // The greatest index of a type is not allowed: it restarts a strip.
    file->index_size = mesh->vertex_count <= UINT16_MAX ? 2 : 4;
    file->sizes[POSITIONS] = file->sizes[NORMALS] = 12ULL * mesh->vertex_count;
    file->sizes[UVS] = 8ULL * mesh->vertex_count;
    file->sizes[INDICES] = 3ULL * mesh->triangle_count * file->index_size;
    file->sizes[IMAGE] = file->texture->size;
    describe_mesh(file);
    describe_materials(file);
    describe_accessors(file);
    describe_views(file);
}

static void write_vectors(wdi_writer *out, const wd_vec3 *v, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        wdi_write_little_floats(out, (const float[]){v[i].x, v[i].y, v[i].z}, 3);
    }
}

static void write_padding(wdi_writer *out, unsigned long long size)
{
    wdi_write_little(out, 0, (size_t)(padded(size) - size));
}

static void write_binary(wdi_writer *out, const glb *file)
{
    const wd_road *road = file->road;
    write_vectors(out, road->mesh.vertices, road->mesh.vertex_count);
    write_vectors(out, road->normals, road->mesh.vertex_count);
    for (uint32_t i = 0; i < road->mesh.vertex_count; i++) {
        wdi_write_little_floats(out, (const float[]){road->uvs[i].u, road->uvs[i].v}, 2);
    }
    for (size_t i = 0; i < 3 * (size_t)road->mesh.triangle_count; i++) {
        wdi_write_little(out, road->mesh.indices[i], file->index_size);
    }
    write_padding(out, file->sizes[INDICES]);
    wdi_write_bytes(out, file->texture->bytes, file->texture->size);
    write_padding(out, file->sizes[IMAGE]);
}

wd_status wd_road_write_glb(const wd_road *road, const wd_texture *texture, wd_sink sink,
                            wd_error *error)
{
    WDI_TRY(wdi_check_road(road, error));
    WDI_TRY(wdi_check_texture(texture, error));
    glb file = {.road = road, .texture = texture};
    const wdi_float_mode host = wdi_float_mode_enter();
    describe(&file);
    wdi_float_mode_leave(host);
    const unsigned long long size = 12 + 8 + file.json_size + 8 + file.binary_size;
    if (size > UINT32_MAX) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "the road takes %llu bytes; a GLB file holds 4 GiB",
                        size);
    }

    wdi_writer out;
    wdi_writer_start(&out, sink);
    wdi_write(&out, "glTF");
    wdi_write_little(&out, 2, 4);
    wdi_write_little(&out, (uint32_t)size, 4);
    wdi_write_little(&out, (uint32_t)file.json_size, 4);
    wdi_write(&out, "JSON");
    wdi_write(&out, file.json);
    wdi_write_little(&out, (uint32_t)file.binary_size, 4);
    wdi_write_bytes(&out, "BIN", 4);
    write_binary(&out, &file);
    return wdi_writer_finish(&out, error);
}
