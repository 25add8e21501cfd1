// Unsigned numbers of up to 8 bytes, lowest byte first, at any alignment.
#ifndef WDI_SCENE_SNAPSHOT_LITTLE_ENDIAN_H
#define WDI_SCENE_SNAPSHOT_LITTLE_ENDIAN_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/// The compiler folds it, and with it the loops below.
static inline int wdi_is_little_endian(void)
{
    const uint16_t one = 1;
    return *(const uint8_t *)&one;
}

static inline uint64_t wdi_get_bytes(const uint8_t *at, size_t size)
{
    uint64_t value = 0;
    if (wdi_is_little_endian()) {
        memcpy(&value, at, size);
        return value;
    }
    for (size_t i = 0; i < size; i++) {
        value |= (uint64_t)at[i] << (8 * i);
    }
    return value;
}

static inline void wdi_put_bytes(uint8_t *at, uint64_t value, size_t size)
{
    if (wdi_is_little_endian()) {
        memcpy(at, &value, size);
        return;
    }
    for (size_t i = 0; i < size; i++) {
        at[i] = (uint8_t)(value >> (8 * i));
    }
}

#endif
