// Takes a changed snapshot past its checksum. The fuzzer uses it too, so it needs no cmocka.
#ifndef TESTS_SUPPORT_RESEAL_H
#define TESTS_SUPPORT_RESEAL_H

#include <stddef.h>
#include <stdint.h>

typedef struct snapshot {
    uint8_t *bytes; ///< From malloc.
    size_t size;
} snapshot;

/// Writes the size and the checksum as docs/rollback.md defines them.
static inline void reseal(snapshot saved)
{
    for (size_t i = 0; i < 4; i++) {
        saved.bytes[12 + i] = (uint8_t)(saved.size >> (8 * i));
    }
    const size_t summed = saved.size - 8;
    uint64_t sum = 0xcbf29ce484222325U;
    for (size_t word = 0; word < summed; word += 8) {
        for (size_t i = word; i < word + 8 && i < summed; i++) {
            sum ^= (uint64_t)saved.bytes[i] << (8 * (i - word));
        }
        sum *= 0x9e3779b97f4a7c15U;
        sum ^= sum >> 32U;
    }
    for (size_t i = 0; i < 8; i++) {
        saved.bytes[summed + i] = (uint8_t)(sum >> (8 * i));
    }
}

#endif
