#include "support/demo_bits.h"

#include "support/testing.h"

#include <math.h>

void put_bits(packet *out, uint32_t value, uint32_t count)
{
    assert_true(out->bit_count + count <= 8 * sizeof out->bytes);
    for (uint32_t i = 0; i < count; i++, out->bit_count++) {
        out->bytes[out->bit_count / 8] |= (uint8_t)((value >> i & 1U) << out->bit_count % 8);
    }
}

void put_zeros(packet *out, size_t byte_count)
{
    for (size_t i = 0; i < byte_count; i++) {
        put_bits(out, 0, 8);
    }
}

void put_string(packet *out, const char *text)
{
    do {
        put_bits(out, (unsigned char)*text, 8);
    } while (*text++ != '\0');
}

size_t packet_size(const packet *out)
{
    return (out->bit_count + 7) / 8;
}

void put_message(packet *out, uint32_t id)
{
    out->bit_count = 8 * packet_size(out);
    put_bits(out, id, 8);
}

void put_table(packet *out, const char *name, const table_field *fields)
{
    uint32_t count = 0;
    while (fields[count].name != NULL) {
        count++;
    }
    put_message(out, 14);
    put_string(out, name);
    put_bits(out, count, 16);
    for (const table_field *field = fields; field < fields + count; field++) {
        put_bits(out, 1, 3);
        put_bits(out, 0x7F, 8);
        put_bits(out, field->is_float ? 0x80000004U : 8, 32);
        put_string(out, field->name);
        put_zeros(out, 3);
        put_bits(out, field->width, 8);
        put_bits(out, 4000 * field->divisor, 32);
        put_bits(out, 4000, 32);
    }
}

void put_delta(packet *out, const table_field *fields, const float *base, const float *values)
{
    uint32_t mask = 0;
    uint32_t mask_size = 0;
    for (uint32_t i = 0; fields[i].name != NULL; i++) {
        if (values[i] != (base != NULL ? base[i] : 0.0f)) {
            mask |= 1U << i;
            mask_size = i / 8 + 1;
        }
    }
    put_bits(out, mask_size, 3);
    put_bits(out, mask, 8 * mask_size);
    for (uint32_t i = 0; fields[i].name != NULL; i++) {
        if ((mask >> i & 1U) != 0) {
            const uint32_t sign_width = fields[i].is_float ? 1 : 0;
            put_bits(out, values[i] < 0.0f, sign_width);
            put_bits(out, (uint32_t)(fabs((double)values[i]) * fields[i].divisor),
                     fields[i].width - sign_width);
        }
    }
}
