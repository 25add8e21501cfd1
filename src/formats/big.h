// Just enough arithmetic on long integers to convert between decimal and binary exactly.
#ifndef WDI_FORMATS_BIG_H
#define WDI_FORMATS_BIG_H

#include <stdbool.h>
#include <stdint.h>

/// The longest value is 800 digits scaled to the smallest double: under 2,700 bits.
#define WDI_BIG_LIMBS 96

typedef struct wdi_big {
    int count;                     ///< The top limb is not 0, so zero has none.
    uint32_t limbs[WDI_BIG_LIMBS]; ///< Lowest first.
} wdi_big;

static inline int wdi_bit_length(uint64_t value)
{
#if defined(__GNUC__)
    return value != 0 ? 64 - __builtin_clzll(value) : 0;
#else
    int length = 0;
    for (; value != 0; value >>= 1U) {
        length++;
    }
    return length;
#endif
}

static inline void wdi_big_set(wdi_big *big, uint64_t value)
{
    big->limbs[0] = (uint32_t)value;
    big->limbs[1] = (uint32_t)(value >> 32U);
    big->count = (wdi_bit_length(value) + 31) / 32;
}

static inline int wdi_big_bit_length(const wdi_big *big)
{
    return big->count > 0 ? 32 * (big->count - 1) + wdi_bit_length(big->limbs[big->count - 1]) : 0;
}

/// big = big * factor + addend
void wdi_big_multiply_add(wdi_big *big, uint32_t factor, uint32_t addend);

/// The whole part of big * 2^twos * 10^tens, which must fit. Sets `*inexact` if there was more, and
/// otherwise leaves it alone. `big` is used up.
uint64_t wdi_big_scale(wdi_big *big, int twos, int tens, bool *inexact);

#endif
