// A model's faces as triangles. No hull meets them, so a damaged one is left out and counted.
#include "formats/bsp.h"
#include "formats/text.h"

#include <string.h>

enum {
    /// In all the faces placed, each counted with one more. Entities can share a model, so the size
    /// of the file does not bound it.
    MOST_CORNERS = 4000000,
    TEXTURE_NAME_SIZE = 16,
};

/// Whether the face is the sky or the surface of a liquid. One without a texture is neither.
static bool is_open(const wdi_bsp_reader *reader, const uint8_t *face)
{
    const wdi_lump *textures = &reader->lumps[WDI_LUMP_TEXTURES];
    const uint8_t *mapping =
        wdi_lump_record(&reader->lumps[WDI_LUMP_MAPPINGS], wdi_u16_at(face + 10));
    if (mapping == NULL || textures->count < 4 + TEXTURE_NAME_SIZE) {
        return false;
    }
    const uint32_t index = wdi_u32_at(mapping + 32);
    if (index >= wdi_u32_at(textures->bytes) || index >= textures->count / 4 - 1) {
        return false;
    }
    const uint32_t offset = wdi_u32_at(textures->bytes + 4 + 4 * (size_t)index);
    if (offset > textures->count - TEXTURE_NAME_SIZE) {
        return false;
    }
    char name[TEXTURE_NAME_SIZE + 1] = {0};
    memcpy(name, textures->bytes + offset, TEXTURE_NAME_SIZE);
    return name[0] == '!' || name[0] == '*' || wdi_is_word(name, strlen(name), "sky");
}

static bool find_corner(const wdi_bsp_reader *reader, uint32_t face_edge, wd_vec3 origin,
                        wd_vec3 *corner)
{
    const uint8_t *use = wdi_lump_record(&reader->lumps[WDI_LUMP_FACE_EDGES], face_edge);
    if (use == NULL) {
        return false;
    }
    const bool is_reversed = wdi_i32_at(use) < 0;
    const uint32_t index = is_reversed ? 0U - wdi_u32_at(use) : wdi_u32_at(use);
    const uint8_t *edge = wdi_lump_record(&reader->lumps[WDI_LUMP_EDGES], index);
    if (edge == NULL) {
        return false;
    }
    const uint8_t *vertex = wdi_lump_record(&reader->lumps[WDI_LUMP_VERTICES],
                                            wdi_u16_at(is_reversed ? edge + 2 : edge));
    if (vertex == NULL) {
        return false;
    }
    *corner = wdi_add(wdi_vec3_at(vertex), origin);
    return wdi_is_within(*corner, WD_MAX_COORDINATE / WD_UNIT_SIZE);
}

/// Writes a fan of `count` - 2 triangles, counter-clockwise where the file's face is clockwise.
static bool fan_out(const wdi_bsp_reader *reader, uint32_t first, uint32_t count, wd_vec3 origin,
                    wd_vec3 *corners)
{
    wd_vec3 hub;
    wd_vec3 last;
    if (!find_corner(reader, first, origin, &hub) ||
        !find_corner(reader, first + 1, origin, &last)) {
        return false;
    }
    for (uint32_t i = 2; i < count; i++, corners += 3) {
        corners[0] = hub;
        corners[2] = last;
        if (!find_corner(reader, first + i, origin, &last)) {
            return false;
        }
        corners[1] = last;
    }
    return true;
}

static wd_status add_face(wdi_bsp_reader *reader, const uint8_t *face, wd_vec3 origin)
{
    const uint32_t count = wdi_u16_at(face + 8);
    reader->corners_read += count + 1;
    if (reader->corners_read > MOST_CORNERS) {
        return WDI_BSP_FAIL(reader, WD_ERROR_LIMIT, "the map's faces have more than %d corners",
                            MOST_CORNERS);
    }
    if (count < 3 || is_open(reader, face)) {
        return WD_OK;
    }
    const size_t used = 3 * (size_t)reader->triangle_count;
    wd_vec3 *corners = wdi_reserve(&reader->options->allocator, reader->corners,
                                   used + 3 * (size_t)count, sizeof *corners);
    if (corners == NULL) {
        return wdi_out_of_memory("the map's faces", reader->error);
    }
    reader->corners = corners;
    if (fan_out(reader, wdi_u32_at(face + 4), count, origin, corners + used)) {
        reader->triangle_count += count - 2;
    } else {
        reader->bad_faces++;
    }
    return WD_OK;
}

wd_status wdi_bsp_add_faces(wdi_bsp_reader *reader, const wdi_bsp_model *model, wd_vec3 origin)
{
    for (uint32_t i = 0; i < model->face_count; i++) {
        const uint8_t *face =
            wdi_lump_record(&reader->lumps[WDI_LUMP_FACES], model->first_face + i);
        if (face == NULL) {
            reader->bad_faces++;
            break;
        }
        WDI_TRY(add_face(reader, face, origin));
    }
    return WD_OK;
}
