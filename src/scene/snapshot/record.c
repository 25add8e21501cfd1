#include "scene/snapshot/record.h"

#include "scene/snapshot/little_endian.h"

#include <float.h>
#include <math.h>

enum {
    LENGTH_SIZE = 2
};

_Static_assert(sizeof(bool) == 1, "a flag is copied as one byte");

static bool is_wide(const wdi_member *member)
{
    return member->kind == WDI_MEMBER_WHOLE_64 || member->kind == WDI_MEMBER_DOUBLE;
}

/// Between this machine's order of bytes and the format's, either way.
static void copy_numbers(const wdi_member *member, uint8_t *to, const uint8_t *from)
{
    if (member->kind == WDI_MEMBER_FLAG) {
        for (size_t i = 0; i < member->size; i++) {
            to[i] = from[i];
        }
    } else if (is_wide(member)) {
        for (size_t i = 0; i < member->size; i += sizeof(uint64_t)) {
            const uint64_t bits = wdi_get_bytes(from + i, sizeof bits);
            memcpy(to + i, &bits, sizeof bits);
        }
    } else {
        for (size_t i = 0; i < member->size; i += sizeof(uint32_t)) {
            const uint32_t bits = (uint32_t)wdi_get_bytes(from + i, sizeof bits);
            memcpy(to + i, &bits, sizeof bits);
        }
    }
}

// ---- Writing -----------------------------------------------------------------------------------

size_t wdi_record_capacity(const wdi_layout *layout)
{
    size_t size = LENGTH_SIZE;
    for (size_t i = 0; i < layout->count; i++) {
        const wdi_member *member = &layout->members[i];
        size += member->layout != NULL ? wdi_record_capacity(member->layout) : member->size;
    }
    return size;
}

static bool is_zero(const uint8_t *bytes, size_t size)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static uint8_t *write_member(const wdi_member *member, const uint8_t *value, uint8_t *at)
{
    if (member->kind != WDI_MEMBER_RECORD) {
        copy_numbers(member, at, value);
        return at + member->size;
    }
    // Only quicker: most of an actor is the state of controllers that it does not have.
    if (is_zero(value, member->size)) {
        wdi_put_bytes(at, 0, LENGTH_SIZE);
        return at + LENGTH_SIZE;
    }
    return wdi_record_write(member->layout, value, at);
}

uint8_t *wdi_record_write(const wdi_layout *layout, const void *object, uint8_t *at)
{
    uint8_t *const start = at + LENGTH_SIZE;
    uint8_t *end = start;
    for (size_t i = 0; i < layout->count; i++) {
        const wdi_member *member = &layout->members[i];
        end = write_member(member, (const uint8_t *)object + member->offset, end);
    }
    while (end - start >= 8 && wdi_get_bytes(end - 8, 8) == 0) {
        end -= 8;
    }
    while (end > start && end[-1] == 0) {
        end--;
    }
    wdi_put_bytes(at, (uint64_t)(end - start), LENGTH_SIZE);
    return end;
}

// ---- Reading -----------------------------------------------------------------------------------

static double number_at(const wdi_member *member, const uint8_t *at)
{
    union {
        uint32_t whole_32;
        int32_t signed_32;
        uint64_t whole_64;
        float narrow;
        double wide;
    } number;
    if (member->kind == WDI_MEMBER_FLAG) {
        return *at;
    }
    if (is_wide(member)) {
        memcpy(&number, at, sizeof(uint64_t));
        return member->kind == WDI_MEMBER_DOUBLE ? number.wide : (double)number.whole_64;
    }
    memcpy(&number, at, sizeof(uint32_t));
    if (member->kind == WDI_MEMBER_FLOAT) {
        return (double)number.narrow;
    }
    return member->kind == WDI_MEMBER_SIGNED_32 ? (double)number.signed_32
                                                : (double)number.whole_32;
}

/// Settles the usual cases, which are most of a load's time, without doubles. The bits of floats
/// with no sign are in the order of their values, with infinity and NaN last.
static bool is_surely_valid(const wdi_member *member, const uint8_t *value)
{
    if (member->kind != WDI_MEMBER_FLOAT) {
        return member->kind != WDI_MEMBER_FLAG && member->kind != WDI_MEMBER_DOUBLE &&
               member->most == 0.0;
    }
    const float most = member->most > 0.0 ? (float)member->most : FLT_MAX;
    uint32_t limit;
    memcpy(&limit, &most, sizeof limit);
    bool valid = true;
    for (size_t i = 0; i < member->size; i += sizeof limit) {
        uint32_t bits;
        memcpy(&bits, value + i, sizeof bits);
        valid &= (bits & 0x7FFFFFFFU) < limit;
    }
    return valid;
}

static wd_status check_numbers(const wdi_member *member, const uint8_t *value, wd_error *error)
{
    const bool is_flag = member->kind == WDI_MEMBER_FLAG;
    const size_t width = is_flag ? 1 : (is_wide(member) ? sizeof(double) : sizeof(float));
    const double most = is_flag ? 1.0 : (member->most > 0.0 ? member->most : DBL_MAX);
    for (size_t i = 0; i < member->size; i += width) {
        const double number = number_at(member, value + i);
        if (!(fabs(number) <= DBL_MAX)) {
            return WDI_FAIL(error, WD_ERROR_FORMAT, "%s is not a finite number", member->name);
        }
        if (fabs(number) > most) {
            return WDI_FAIL(error, WD_ERROR_FORMAT, "%s is %g; the most is %g", member->name,
                            number, most);
        }
    }
    return WD_OK;
}

static void skip(wdi_byte_span *bytes, size_t size)
{
    bytes->at += size;
    bytes->left -= size;
}

static wd_status read_member(const wdi_member *member, wdi_byte_span *bytes, uint8_t *value,
                             wd_error *error)
{
    if (bytes->left == 0) {
        memset(value, 0, member->size);
        return WD_OK;
    }
    if (member->kind == WDI_MEMBER_RECORD) {
        if (bytes->left >= LENGTH_SIZE && wdi_get_bytes(bytes->at, LENGTH_SIZE) == 0) {
            skip(bytes, LENGTH_SIZE);
            memset(value, 0, member->size);
            return WD_OK;
        }
        const wd_status status = wdi_record_read(member->layout, bytes, value, error);
        if (status != WD_OK) {
            wdi_error_locate(error, "%s", member->name);
        }
        return status;
    }
    if (bytes->left >= member->size) {
        copy_numbers(member, value, bytes->at);
        skip(bytes, member->size);
    } else {
        memset(value, 0, member->size);
        memcpy(value, bytes->at, bytes->left);
        copy_numbers(member, value, value);
        skip(bytes, bytes->left);
    }
    return is_surely_valid(member, value) ? WD_OK : check_numbers(member, value, error);
}

wd_status wdi_record_read(const wdi_layout *layout, wdi_byte_span *bytes, void *object,
                          wd_error *error)
{
    if (bytes->left < LENGTH_SIZE ||
        wdi_get_bytes(bytes->at, LENGTH_SIZE) > bytes->left - LENGTH_SIZE) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "the record runs past the end of what holds it");
    }
    wdi_byte_span inside = {bytes->at + LENGTH_SIZE, (size_t)wdi_get_bytes(bytes->at, LENGTH_SIZE)};
    skip(bytes, LENGTH_SIZE + inside.left);
    for (size_t i = 0; i < layout->count; i++) {
        const wdi_member *member = &layout->members[i];
        WDI_TRY(read_member(member, &inside, (uint8_t *)object + member->offset, error));
    }
    if (inside.left > 0) {
        return WDI_FAIL(error, WD_ERROR_UNSUPPORTED,
                        "it holds state that wishdir " WD_VERSION
                        " does not know; it needs a newer wishdir");
    }
    return WD_OK;
}
