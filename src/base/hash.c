// 64-bit FNV-1a, by Fowler, Noll and Vo.
#include "wishdir/base.h"

#include <string.h>

static uint64_t fold_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

uint64_t wd_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    for (size_t i = 0; i < size; i++) {
        hash = fold_byte(hash, next[i]);
    }
    return hash;
}

uint64_t wd_hash_u32(uint64_t hash, uint32_t value)
{
    for (int shift = 0; shift < 32; shift += 8) {
        hash = fold_byte(hash, (uint8_t)(value >> shift));
    }
    return hash;
}

uint64_t wd_hash_u64(uint64_t hash, uint64_t value)
{
    return wd_hash_u32(wd_hash_u32(hash, (uint32_t)value), (uint32_t)(value >> 32));
}

uint64_t wd_hash_float(uint64_t hash, float value)
{
    const uint32_t negative_zero = 0x80000000U;
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return wd_hash_u32(hash, bits == negative_zero ? 0 : bits);
}

uint64_t wd_hash_vec3(uint64_t hash, wd_vec3 value)
{
    return wd_hash_float(wd_hash_float(wd_hash_float(hash, value.x), value.y), value.z);
}
