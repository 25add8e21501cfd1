// GameMaker's vertex buffer: 24 bytes a vertex, with no header.
#include "base/float_mode.h"
#include "formats/road_writer.h"

#define OPAQUE_WHITE 0xFFFFFFFFU

static WDI_NOINLINE void write_triangles(wdi_writer *out, const wd_road *road, double scale)
{
    // Clockwise on the screen, which is the side that GameMaker's usual culling keeps.
    static const size_t order[] = {0, 2, 1};
    for (size_t i = 0; i < 3 * (size_t)road->mesh.triangle_count; i++) {
        const uint32_t vertex = road->mesh.indices[i - i % 3 + order[i % 3]];
        const wd_vec3 p = road->mesh.vertices[vertex];
        // A room's z is depth, so what is higher has less.
        const float position[] = {(float)((double)p.x / scale), (float)((double)p.z / scale),
                                  (float)(0.0 - (double)p.y / scale)};
        wdi_write_little_floats(out, position, 3);
        wdi_write_little(out, OPAQUE_WHITE, 4);
        wdi_write_little_floats(out, (const float[]){road->uvs[vertex].u, road->uvs[vertex].v}, 2);
    }
}

wd_status wd_road_write_vbuf(const wd_road *road, double scale, wd_sink sink, wd_error *error)
{
    WDI_TRY(wdi_check_road(road, error));
    if (!(scale > 0 && scale <= DBL_MAX)) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "scale is %g; it must be above 0", scale);
    }
    wdi_writer out;
    wdi_writer_start(&out, sink);
    const wdi_float_mode host = wdi_float_mode_enter();
    write_triangles(&out, road, scale);
    wdi_float_mode_leave(host);
    return wdi_writer_finish(&out, error);
}
