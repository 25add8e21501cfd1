// The image on a road: a user's PNG or JPEG, or one that is drawn here.
#include "base/memory.h"
#include "formats/png.h"
#include "formats/source.h"

#include <string.h>

// ---- Reading -----------------------------------------------------------------------------------

static bool is_frame_marker(uint8_t marker)
{
    return marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
}

/// Walks the segments to the first scan, and looks for the end mark after it.
static wd_status check_jpeg(const uint8_t *bytes, size_t size, wd_error *error)
{
    bool has_frame = false;
    size_t at = 2;
    while (at + 4 <= size && bytes[at] == 0xFF && bytes[at + 1] != 0xDA) {
        const uint8_t marker = bytes[at + 1];
        has_frame |= is_frame_marker(marker);
        at += marker == 0xFF ? 1 : 2 + 256 * (size_t)bytes[at + 2] + bytes[at + 3];
    }
    if (at + 4 <= size && (bytes[at] != 0xFF || !has_frame)) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the JPEG is damaged at offset %lu",
                        (unsigned long)at);
    }
    while (at + 2 <= size && (bytes[at] != 0xFF || bytes[at + 1] != 0xD9)) {
        at++;
    }
    return at + 2 <= size ? WD_OK : WDI_FAIL(error, WD_ERROR_FORMAT, "the JPEG is cut short");
}

static wd_status read_image(const wd_source *source, wd_texture *texture, wd_error *error)
{
    char start[sizeof WDI_PNG_SIGNATURE] = {0};
    if (source->size >= sizeof start) {
        WDI_TRY(wd_source_read(source, 0, start, sizeof start - 1, error));
    }
    texture->is_jpeg = memcmp(start, "\xFF\xD8\xFF", 3) == 0;
    if (!texture->is_jpeg && memcmp(start, WDI_PNG_SIGNATURE, sizeof start) != 0) {
        return WDI_FILE_FAIL(source->name, error, WD_ERROR_UNSUPPORTED,
                             "a texture must be a PNG or a JPEG, and this is neither");
    }
    if (source->size > WD_MAX_TEXTURE_FILE_SIZE) {
        return WDI_FILE_FAIL(source->name, error, WD_ERROR_LIMIT,
                             "a texture may have at most %d bytes", WD_MAX_TEXTURE_FILE_SIZE);
    }
    texture->size = (size_t)source->size;
    uint8_t *bytes = wdi_allocate(&texture->allocator, texture->size, 1);
    texture->bytes = bytes;
    WDI_TRY(bytes != NULL ? wd_source_read(source, 0, bytes, texture->size, error)
                          : wdi_out_of_memory("the texture", error));
    const wd_status status = texture->is_jpeg ? check_jpeg(bytes, texture->size, error)
                                              : wdi_png_tidy(bytes, texture, error);
    if (status != WD_OK) {
        wdi_error_locate(error, "%s", source->name);
    }
    return status;
}

wd_status wd_texture_read(const wd_source *source, const wd_read_options *options,
                          wd_texture *texture, wd_error *error)
{
    WDI_TRY(wdi_check_given(texture, "texture", error));
    *texture = (wd_texture){.allocator = wdi_allocator_of(options)};
    wd_status status = wdi_check_source(source, options, error);
    if (status == WD_OK) {
        status = read_image(source, texture, error);
    }
    if (status != WD_OK) {
        wd_texture_release(texture);
    }
    return status;
}

void wd_texture_release(wd_texture *texture)
{
    if (texture != NULL) {
        wdi_release(&texture->allocator, (void *)texture->bytes);
        *texture = (wd_texture){0};
    }
}

// ---- The road ----------------------------------------------------------------------------------

enum {
    SIDE = 128,
    GRAINS = 4, ///< The palette starts with these shades of asphalt.
    WHITE = GRAINS,
    YELLOW,
    COLOUR_COUNT
};

static uint8_t road_pixel(uint32_t x, uint32_t y)
{
    const uint32_t from_edge = y < SIDE / 2 ? y : SIDE - 1 - y;
    if (from_edge >= 5 && from_edge < 9) {
        return WHITE;
    }
    if (from_edge >= SIDE / 2 - 2 && x >= SIDE / 4 && x < SIDE - SIDE / 4) {
        return YELLOW;
    }
    wd_random grain = {(uint64_t)y * SIDE + x};
    return (uint8_t)wd_random_index(&grain, GRAINS);
}

wd_status wd_texture_make_road(const wd_allocator *allocator, wd_texture *texture, wd_error *error)
{
    static const uint8_t palette[3 * COLOUR_COUNT] = {66, 69, 75, 70,  73,  79,  74,  77,  83,
                                                      79, 82, 88, 236, 236, 230, 242, 196, 64};
    WDI_TRY(wdi_check_given(texture, "texture", error));
    *texture = (wd_texture){0};
    WDI_TRY(wdi_check_allocator(allocator, error));
    const size_t size = wdi_png_encoded_size(SIDE, COLOUR_COUNT);
    uint8_t *bytes = wdi_allocate(allocator, size, 1);
    if (bytes == NULL) {
        return wdi_out_of_memory("the texture", error);
    }
    wdi_png_encode(bytes, SIDE, palette, COLOUR_COUNT, road_pixel);
    *texture = (wd_texture){bytes, size, .allocator = allocator ? *allocator : (wd_allocator){0}};
    return WD_OK;
}
