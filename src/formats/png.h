// The chunks of a PNG file: a length, a type, the data, and a checksum of the type and data.
#ifndef WDI_FORMATS_PNG_H
#define WDI_FORMATS_PNG_H

#include "wishdir/road_file.h"

#define WDI_PNG_SIGNATURE "\x89PNG\r\n\x1A\n"

/// Checks the file in `bytes` and takes out the chunks that glTF does not allow. Sets the size and
/// `has_alpha` of `texture`. The caller adds the file's name to a message.
wd_status wdi_png_tidy(uint8_t *bytes, wd_texture *texture, wd_error *error);

/// The bytes that wdi_png_encode() writes.
size_t wdi_png_encoded_size(size_t side, size_t colour_count);

/// Writes a square image of up to 255 pixels a side, without compression. `palette` holds red,
/// green and blue for each colour, and `pixel` gives a colour's number.
void wdi_png_encode(uint8_t *bytes, uint32_t side, const uint8_t *palette, size_t colour_count,
                    uint8_t (*pixel)(uint32_t x, uint32_t y));

#endif
