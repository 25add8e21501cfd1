// What the writers of roads share.
#ifndef WDI_FORMATS_ROAD_WRITER_H
#define WDI_FORMATS_ROAD_WRITER_H

#include "base/error.h"
#include "formats/writer.h"
#include "wishdir/road_file.h"

#include <string.h>

/// The linear grey of kerbs and walls.
#define WDI_PROFILE_GREY "0.6"

static inline wd_status wdi_check_road(const wd_road *road, wd_error *error)
{
    WDI_TRY(wdi_check_given(road, "road", error));
    if (road->deck_triangle_count == 0 || road->deck_triangle_count > road->mesh.triangle_count ||
        road->mesh.vertices == NULL || road->mesh.indices == NULL || road->normals == NULL ||
        road->uvs == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "the road must come from wd_road_build()");
    }
    return WD_OK;
}

static inline wd_status wdi_check_texture(const wd_texture *texture, wd_error *error)
{
    WDI_TRY(wdi_check_given(texture, "texture", error));
    return wdi_check_given(texture->bytes, "texture.bytes", error);
}

static inline const char *wdi_texture_media_type(const wd_texture *texture)
{
    return texture->is_jpeg ? "image/jpeg" : "image/png";
}

/// The lowest `size` bytes of `value`, little-endian.
static inline void wdi_write_little(wdi_writer *out, uint32_t value, size_t size)
{
    const uint8_t bytes[] = {(uint8_t)value, (uint8_t)(value >> 8U), (uint8_t)(value >> 16U),
                             (uint8_t)(value >> 24U)};
    wdi_write_bytes(out, bytes, size);
}

static inline void wdi_write_little_floats(wdi_writer *out, const float *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        wdi_write_little(out, bits, sizeof bits);
    }
}

#endif
