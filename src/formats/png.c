#include "formats/png.h"

#include "base/error.h"

#include <string.h>

enum {
    SIGNATURE_SIZE = 8,
    FRAME_SIZE = 12,    ///< What a chunk has besides its data.
    HEADER_SIZE = 13,   ///< The data of IHDR.
    ZLIB_OVERHEAD = 11, ///< With one stored block.
};

static uint32_t read_big(const uint8_t *at)
{
    return (uint32_t)at[0] << 24U | (uint32_t)at[1] << 16U | (uint32_t)at[2] << 8U | at[3];
}

static uint8_t *put_big(uint8_t *at, uint32_t value)
{
    for (uint32_t shift = 32; shift > 0; shift -= 8) {
        *at++ = (uint8_t)(value >> (shift - 8));
    }
    return at;
}

static uint32_t crc_of(const uint8_t *bytes, size_t size)
{
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = (crc >> 1U) ^ (0xEDB88320U & (0U - (crc & 1U)));
        }
    }
    return ~crc;
}

// ---- Checking ----------------------------------------------------------------------------------

static bool is_type(const uint8_t *chunk, const char *type)
{
    return memcmp(chunk + 4, type, 4) == 0;
}

/// A glTF viewer must take colours as sRGB and pixels as square and still. The validator warns of a
/// file that says otherwise.
static bool is_unwanted(const uint8_t *chunk, uint32_t size)
{
    static const uint32_t srgb_gamma = 45455;
    static const uint32_t srgb_primaries[] = {31270, 32900, 64000, 33000,
                                              30000, 60000, 15000, 6000};
    const uint8_t *data = chunk + 8;
    if (is_type(chunk, "cHRM")) {
        bool differs = size != sizeof srgb_primaries;
        for (size_t i = 0; !differs && i < WDI_COUNT_OF(srgb_primaries); i++) {
            differs = read_big(data + 4 * i) != srgb_primaries[i];
        }
        return differs;
    }
    return (is_type(chunk, "gAMA") && (size != 4 || read_big(data) != srgb_gamma)) ||
           (is_type(chunk, "pHYs") && (size != 9 || read_big(data) != read_big(data + 4))) ||
           is_type(chunk, "iCCP") || is_type(chunk, "acTL") || is_type(chunk, "fcTL") ||
           is_type(chunk, "fdAT");
}

static wd_status check_chunk(const uint8_t *bytes, size_t size, size_t offset, wd_error *error)
{
    const uint8_t *chunk = bytes + offset;
    if (size - offset < FRAME_SIZE || read_big(chunk) > size - offset - FRAME_SIZE) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the PNG is cut short");
    }
    const size_t length = read_big(chunk);
    const bool lacks_header =
        offset == SIGNATURE_SIZE && (!is_type(chunk, "IHDR") || length != HEADER_SIZE ||
                                     read_big(chunk + 8) == 0 || read_big(chunk + 12) == 0);
    if (lacks_header || crc_of(chunk + 4, length + 4) != read_big(chunk + 8 + length)) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the PNG's chunk at offset %lu is damaged",
                        (unsigned long)offset);
    }
    return WD_OK;
}

wd_status wdi_png_tidy(uint8_t *bytes, wd_texture *texture, wd_error *error)
{
    static const size_t colour_type_at = SIGNATURE_SIZE + 8 + 9;
    size_t kept = SIGNATURE_SIZE;
    bool has_pixels = false;
    bool ended = false;
    for (size_t offset = SIGNATURE_SIZE; !ended;) {
        WDI_TRY(check_chunk(bytes, texture->size, offset, error));
        const uint8_t *chunk = bytes + offset;
        const uint32_t length = read_big(chunk);
        has_pixels |= is_type(chunk, "IDAT");
        texture->has_alpha |= is_type(chunk, "tRNS") || (bytes[colour_type_at] & 4U) != 0;
        ended = is_type(chunk, "IEND");
        if (!is_unwanted(chunk, length)) {
            memmove(bytes + kept, chunk, length + FRAME_SIZE);
            kept += length + FRAME_SIZE;
        }
        offset += length + FRAME_SIZE;
    }
    texture->size = kept;
    return has_pixels ? WD_OK : WDI_FAIL(error, WD_ERROR_FORMAT, "the PNG has no pixels");
}

// ---- Writing -----------------------------------------------------------------------------------

/// Puts the frame round `size` bytes of data that lie 8 bytes into `chunk`. Returns the next chunk.
static uint8_t *frame_chunk(uint8_t *chunk, const char *type, size_t size)
{
    memcpy(put_big(chunk, (uint32_t)size), type, 4);
    return put_big(chunk + 8 + size, crc_of(chunk + 4, size + 4));
}

/// A zlib stream of one stored block. Each row starts with 0, for no filter.
static size_t put_pixels(uint8_t *stream, uint32_t side, uint8_t (*pixel)(uint32_t x, uint32_t y))
{
    static const uint32_t adler_modulus = 65521;
    const uint32_t size = side * (side + 1);
    const uint8_t head[] = {0x78,
                            0x01,
                            0x01,
                            (uint8_t)size,
                            (uint8_t)(size >> 8U),
                            (uint8_t)~size,
                            (uint8_t)(~size >> 8U)};
    memcpy(stream, head, sizeof head);
    uint8_t *at = stream + sizeof head;
    uint32_t sum = 1;
    uint32_t sum_of_sums = 0;
    for (uint32_t i = 0; i < size; i++, at++) {
        const uint32_t column = i % (side + 1);
        *at = column == 0 ? 0 : pixel(column - 1, i / (side + 1));
        sum = (sum + *at) % adler_modulus;
        sum_of_sums = (sum_of_sums + sum) % adler_modulus;
    }
    return (size_t)(put_big(at, sum_of_sums << 16U | sum) - stream);
}

size_t wdi_png_encoded_size(size_t side, size_t colour_count)
{
    return SIGNATURE_SIZE + 4 * FRAME_SIZE + HEADER_SIZE + 3 * colour_count + ZLIB_OVERHEAD +
           side * (side + 1);
}

void wdi_png_encode(uint8_t *bytes, uint32_t side, const uint8_t *palette, size_t colour_count,
                    uint8_t (*pixel)(uint32_t x, uint32_t y))
{
    static const uint8_t eight_bit_palette[] = {8, 3, 0, 0, 0};
    static const char signature[] = WDI_PNG_SIGNATURE;
    memcpy(bytes, signature, SIGNATURE_SIZE);
    uint8_t *chunk = bytes + SIGNATURE_SIZE;
    memcpy(put_big(put_big(chunk + 8, side), side), eight_bit_palette, sizeof eight_bit_palette);
    chunk = frame_chunk(chunk, "IHDR", HEADER_SIZE);
    memcpy(chunk + 8, palette, 3 * colour_count);
    chunk = frame_chunk(chunk, "PLTE", 3 * colour_count);
    chunk = frame_chunk(chunk, "IDAT", put_pixels(chunk + 8, side, pixel));
    frame_chunk(chunk, "IEND", 0);
}
