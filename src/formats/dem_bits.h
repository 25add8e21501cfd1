// Reads a demo's messages, from the lowest bit of each byte upward. Reading past the end gives
// zeros and is remembered, so a message needs one check, after its last field.
#ifndef WDI_FORMATS_DEM_BITS_H
#define WDI_FORMATS_DEM_BITS_H

#include "formats/bytes.h"

/// This many bytes after the end must be readable. What they hold does not matter.
#define WDI_BITS_SLACK 8

typedef struct wdi_bits {
    const uint8_t *bytes;
    uint32_t at, end; ///< In bits. `at` stops at `end` + 1 once it has passed it.
} wdi_bits;

static inline bool wdi_bits_overran(const wdi_bits *bits)
{
    return bits->at > bits->end;
}

static inline void wdi_bits_skip(wdi_bits *bits, uint32_t count)
{
    bits->at = bits->at + count > bits->end ? bits->end + 1 : bits->at + count;
}

/// `count` is at most 32.
static inline uint32_t wdi_bits_read(wdi_bits *bits, uint32_t count)
{
    if (bits->at + count > bits->end) {
        bits->at = bits->end + 1;
        return 0;
    }
    const uint8_t *first = bits->bytes + bits->at / 8;
    const uint64_t window = wdi_u32_at(first) | (uint64_t)wdi_u32_at(first + 4) << 32U;
    const uint32_t value = (uint32_t)(window >> bits->at % 8 & ((UINT64_C(1) << count) - 1));
    bits->at += count;
    return value;
}

static inline bool wdi_bits_flag(wdi_bits *bits)
{
    return wdi_bits_read(bits, 1) != 0;
}

/// Skips a flag, and `count` more bits if it is set.
static inline void wdi_bits_skip_optional(wdi_bits *bits, uint32_t count)
{
    wdi_bits_skip(bits, wdi_bits_flag(bits) ? count : 0);
}

/// Goes on to the next whole byte.
static inline void wdi_bits_align(wdi_bits *bits)
{
    wdi_bits_skip(bits, (8 - bits->at % 8) % 8);
}

/// Reads up to a zero byte, and keeps what fits in `text`. A `size` of 0 keeps nothing.
static inline void wdi_bits_string(wdi_bits *bits, char *text, size_t size)
{
    size_t length = 0;
    for (uint32_t byte = wdi_bits_read(bits, 8); byte != 0; byte = wdi_bits_read(bits, 8)) {
        if (length + 1 < size) {
            text[length++] = (char)byte;
        }
    }
    if (size > 0) {
        text[length] = '\0';
    }
}

static inline void wdi_bits_skip_string(wdi_bits *bits)
{
    wdi_bits_string(bits, NULL, 0);
}

#endif
