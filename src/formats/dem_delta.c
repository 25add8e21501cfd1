#include "formats/dem_delta.h"

#include "base/vec.h"

enum {
    TYPE_BYTE = 1,
    TYPE_SHORT = 2,
    TYPE_FLOAT = 4,
    TYPE_INTEGER = 8,
    TYPE_ANGLE = 16,
    TYPE_SHORT_TIME = 32,
    TYPE_LONG_TIME = 64,
    TYPE_STRING = 128,
};

#define TYPE_SIGNED 0x80000000U

/// A table gives its divisors and multipliers in this many parts of 1.
static const double factor_parts = 4000.0;

// ---- Deltas ------------------------------------------------------------------------------------

static uint64_t read_mask(wdi_bits *bits)
{
    const uint32_t size = wdi_bits_read(bits, 3);
    const uint64_t low = wdi_bits_read(bits, size < 4 ? 8 * size : 32);
    return size <= 4 ? low : low | (uint64_t)wdi_bits_read(bits, 8 * (size - 4)) << 32U;
}

/// `mask` is not 0.
static uint32_t lowest_bit(uint64_t mask)
{
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(mask);
#else
    uint32_t index = 0;
    for (; (mask & 1U) == 0; mask >>= 1U) {
        index++;
    }
    return index;
#endif
}

/// A signed number is a sign bit and then a magnitude, not two's complement.
static double read_number(wdi_bits *bits, const wdi_delta_field *field)
{
    const uint32_t raw = wdi_bits_read(bits, field->width);
    const bool negative = field->is_signed && (raw & 1U) != 0;
    const double size = (double)(field->is_signed ? raw >> 1U : raw) / field->divisor;
    const double value = (negative ? -size : size) * field->multiplier;
    return field->is_whole ? trunc(value) : value;
}

static void read_field(wdi_bits *bits, const wdi_delta_field *field, char *record)
{
    if (field->target == WDI_DELTA_FLOAT) {
        const float value = (float)read_number(bits, field);
        memcpy(record + field->offset, &value, sizeof value);
    } else if (field->target == WDI_DELTA_INTEGER) {
        // Flags fill all 32 bits, so what is past an int32_t wraps round.
        const double number = read_number(bits, field);
        const uint32_t value = fabs(number) <= UINT32_MAX ? (uint32_t)(int64_t)number : 0;
        memcpy(record + field->offset, &value, sizeof value);
    } else if (field->target == WDI_DELTA_TEXT) {
        wdi_bits_string(bits, record + field->offset, WDI_DELTA_TEXT_SIZE);
    } else if (field->width == 0) {
        wdi_bits_skip_string(bits);
    } else {
        wdi_bits_skip(bits, field->width);
    }
}

bool wdi_delta_read(wdi_bits *bits, const wdi_delta_table *table, void *record)
{
    uint64_t mask = read_mask(bits);
    if (mask >> table->count != 0) {
        return false;
    }
    for (; mask != 0; mask &= mask - 1) {
        read_field(bits, &table->fields[lowest_bit(mask)], record);
    }
    return true;
}

// ---- Tables ------------------------------------------------------------------------------------

/// A table's fields are themselves sent as deltas, against zeros, of this record.
typedef struct description {
    uint32_t type;
    char name[WDI_DELTA_TEXT_SIZE];
    uint32_t width;
    uint32_t divisor, multiplier;
} description;

#define NUMBER(member, width)                                                                      \
    {                                                                                              \
        1.0, 1.0, offsetof(description, member), WDI_DELTA_INTEGER, width, false, true             \
    }

static const wdi_delta_table description_table = {
    7,
    {
        NUMBER(type, 32),
        {.offset = offsetof(description, name), .target = WDI_DELTA_TEXT},
        {.width = 16}, // The field's offset and size in the game's own struct.
        {.width = 8},
        NUMBER(width, 8),
        NUMBER(divisor, 32),
        NUMBER(multiplier, 32),
    },
};

static bool describe_packing(const description *described, wdi_delta_field *field)
{
    const uint32_t type = described->type & ~TYPE_SIGNED;
    const uint32_t width = type == TYPE_SHORT_TIME ? 8 : described->width;
    *field = (wdi_delta_field){
        .divisor = described->divisor != 0 ? described->divisor / factor_parts : 1.0,
        .multiplier = described->multiplier / factor_parts,
        .width = (uint8_t)(type == TYPE_STRING ? 0 : width),
        .is_signed = (described->type & TYPE_SIGNED) != 0 && type != TYPE_ANGLE,
        .is_whole = type == TYPE_BYTE || type == TYPE_SHORT || type == TYPE_INTEGER,
    };
    if (type == TYPE_STRING) {
        return true;
    }
    if (width < 1 || width > 32) {
        return false;
    }
    if (type == TYPE_ANGLE) {
        field->divisor = (double)(UINT64_C(1) << width);
        field->multiplier = 360.0;
    }
    return field->is_whole || type == TYPE_FLOAT || type == TYPE_ANGLE || type == TYPE_SHORT_TIME ||
           type == TYPE_LONG_TIME;
}

static void bind(wdi_delta_field *field, const char *name, const wdi_delta_binding *bindings)
{
    for (; bindings != NULL && bindings->name != NULL; bindings++) {
        const bool fits = (bindings->target == WDI_DELTA_TEXT) == (field->width == 0);
        if (fits && strcmp(name, bindings->name) == 0) {
            field->target = (uint8_t)bindings->target;
            field->offset = (uint16_t)bindings->offset;
        }
    }
}

bool wdi_delta_read_table(wdi_bits *bits, uint32_t count, const wdi_delta_binding *bindings,
                          wdi_delta_table *table)
{
    table->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        description described = {0};
        wdi_delta_field field;
        if (!wdi_delta_read(bits, &description_table, &described) ||
            !describe_packing(&described, &field)) {
            return false;
        }
        bind(&field, described.name, bindings);
        if (i < WDI_DELTA_FIELDS) {
            table->fields[i] = field;
        }
    }
    table->count = count < WDI_DELTA_FIELDS ? count : WDI_DELTA_FIELDS;
    return true;
}
