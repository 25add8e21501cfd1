// Little-endian numbers at any alignment.
#ifndef WDI_FORMATS_BYTES_H
#define WDI_FORMATS_BYTES_H

#include "wishdir/base.h"

#include <string.h>

static inline uint16_t wdi_u16_at(const uint8_t *at)
{
    return (uint16_t)(at[0] | (unsigned)at[1] << 8U);
}

static inline uint32_t wdi_u32_at(const uint8_t *at)
{
    return wdi_u16_at(at) | (uint32_t)wdi_u16_at(at + 2) << 16U;
}

static inline int32_t wdi_i32_at(const uint8_t *at)
{
    const uint32_t bits = wdi_u32_at(at);
    return bits <= INT32_MAX ? (int32_t)bits : -1 - (int32_t)~bits;
}

static inline float wdi_f32_at(const uint8_t *at)
{
    const uint32_t bits = wdi_u32_at(at);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline wd_vec3 wdi_vec3_at(const uint8_t *at)
{
    return (wd_vec3){wdi_f32_at(at), wdi_f32_at(at + 4), wdi_f32_at(at + 8)};
}

#endif
