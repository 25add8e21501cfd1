// A road as Wavefront OBJ, and its materials.
#include "base/float_mode.h"
#include "formats/road_writer.h"

/// A line break would let a name add statements of its own.
static wd_status check_name(const char *name, const char *what, wd_error *error)
{
    WDI_TRY(wdi_check_given(name, what, error));
    if (*name == '\0' || strpbrk(name, "\r\n") != NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "%s must be one line, and not empty", what);
    }
    return WD_OK;
}

static void write_line(wdi_writer *out, const char *keyword, const float *values, size_t count)
{
    wdi_write(out, keyword);
    for (size_t i = 0; i < count; i++) {
        wdi_write_char(out, ' ');
        wdi_write_float(out, values[i] + 0.0f); // No -0.
    }
    wdi_write_char(out, '\n');
}

static void write_vectors(wdi_writer *out, const char *keyword, const wd_vec3 *v, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        write_line(out, keyword, (const float[]){v[i].x, v[i].y, v[i].z}, 3);
    }
}

static WDI_NOINLINE void write_vertices(wdi_writer *out, const wd_road *road)
{
    write_vectors(out, "v", road->mesh.vertices, road->mesh.vertex_count);
    for (uint32_t i = 0; i < road->mesh.vertex_count; i++) {
        // OBJ counts v from the bottom of the image.
        write_line(out, "vt", (const float[]){road->uvs[i].u, 1.0f - road->uvs[i].v}, 2);
    }
    write_vectors(out, "vn", road->normals, road->mesh.vertex_count);
}

static void write_faces(wdi_writer *out, const wd_road *road, bool has_materials)
{
    for (size_t i = 0; i < road->mesh.triangle_count; i++) {
        if (has_materials && (i == 0 || i == road->deck_triangle_count)) {
            wdi_write(out, i == 0 ? "usemtl road\n" : "usemtl profile\n");
        }
        wdi_write_char(out, 'f');
        for (size_t k = 0; k < 9; k++) {
            wdi_write_char(out, k % 3 == 0 ? ' ' : '/');
            wdi_write_integer(out, (int64_t)road->mesh.indices[3 * i + k / 3] + 1);
        }
        wdi_write_char(out, '\n');
    }
}

wd_status wd_road_write_obj(const wd_road *road, const char *material_file, wd_sink sink,
                            wd_error *error)
{
    WDI_TRY(wdi_check_road(road, error));
    WDI_TRY(material_file != NULL ? check_name(material_file, "material_file", error) : WD_OK);
    wdi_writer out;
    wdi_writer_start(&out, sink);
    wdi_write(&out, "# wishdir " WD_VERSION ". Y is up.\n");
    if (material_file != NULL) {
        wdi_write(&out, "mtllib ");
        wdi_write(&out, material_file);
        wdi_write_char(&out, '\n');
    }
    wdi_write(&out, "o road\n");
    const wdi_float_mode host = wdi_float_mode_enter();
    write_vertices(&out, road);
    wdi_float_mode_leave(host);
    write_faces(&out, road, material_file != NULL);
    return wdi_writer_finish(&out, error);
}

wd_status wd_road_write_mtl(const char *texture_file, wd_sink sink, wd_error *error)
{
    WDI_TRY(check_name(texture_file, "texture_file", error));
    wdi_writer out;
    wdi_writer_start(&out, sink);
    wdi_write(&out, "newmtl road\nKd 1 1 1\nKs 0 0 0\nillum 1\nmap_Kd ");
    wdi_write(&out, texture_file);
    wdi_write(&out, "\n\nnewmtl profile\nKd " WDI_PROFILE_GREY " " WDI_PROFILE_GREY
                    " " WDI_PROFILE_GREY "\nKs 0 0 0\nillum 1\n");
    return wdi_writer_finish(&out, error);
}
