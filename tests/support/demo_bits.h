// Writes the bits, deltas and tables of a demo's messages.
#ifndef TESTS_SUPPORT_DEMO_BITS_H
#define TESTS_SUPPORT_DEMO_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Start from a zeroed one.
typedef struct packet {
    uint8_t bytes[4096];
    size_t bit_count;
} packet;

void put_bits(packet *out, uint32_t value, uint32_t count);
void put_zeros(packet *out, size_t byte_count);
void put_string(packet *out, const char *text);

/// Goes on to a whole byte, and writes a message's id.
void put_message(packet *out, uint32_t id);

size_t packet_size(const packet *out);

/// A NULL name ends a table.
typedef struct table_field {
    const char *name;
    uint32_t width;
    bool is_float; ///< And signed. If not, it is an unsigned integer.
    uint32_t divisor;
} table_field;

void put_table(packet *out, const char *name, const table_field *fields);

/// Sends the values that differ from those of `base`, cut toward zero. A NULL `base` is all zeros.
void put_delta(packet *out, const table_field *fields, const float *base, const float *values);

#endif
