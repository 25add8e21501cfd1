#include "formats/text.h"

#include "base/memory.h"
#include "formats/source.h"

#include <string.h>

#define REPLACEMENT_CHARACTER 0xFFFDU
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

// ---- UTF-8 -------------------------------------------------------------------------------------

static bool continues_character(char c)
{
    return ((unsigned char)c & 0xC0U) == 0x80U;
}

static bool is_character(uint32_t code)
{
    return code <= 0x10FFFFU && (code < 0xD800U || code > 0xDFFFU);
}

static size_t encoded_length(uint32_t code)
{
    return (size_t)1 + (code >= 0x80U) + (code >= 0x800U) + (code >= 0x10000U);
}

size_t wdi_utf8_length(const char *text)
{
    const unsigned lead = (unsigned char)text[0];
    if (lead < 0xC0U || lead >= 0xF8U) {
        return lead < 0x80U ? 1 : 0;
    }
    const size_t length = (size_t)2 + (lead >= 0xE0U) + (lead >= 0xF0U);
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!continues_character(text[i])) {
            return 0;
        }
        code = code << 6U | ((unsigned char)text[i] & 0x3FU);
    }
    return is_character(code) && encoded_length(code) == length ? length : 0;
}

size_t wdi_utf8_encode(uint32_t code, char bytes[4])
{
    static const unsigned leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    code = is_character(code) ? code : REPLACEMENT_CHARACTER;
    const size_t length = encoded_length(code);
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80U | (code & 0x3FU));
        code >>= 6U;
    }
    bytes[0] = (char)(leads[length] | code);
    return length;
}

static bool is_utf8(const char *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        uint64_t eight = UINT64_MAX;
        if (size - at >= sizeof eight) {
            memcpy(&eight, bytes + at, sizeof eight);
        }
        const bool is_ascii = (eight & UINT64_C(0x8080808080808080)) == 0;
        const size_t length = is_ascii ? sizeof eight : wdi_utf8_length(bytes + at);
        if (length == 0) {
            return false;
        }
        at += length;
    }
    return true;
}

// ---- Other encodings ---------------------------------------------------------------------------

typedef struct encoding {
    size_t unit_size; ///< 1, 2 or 4 bytes.
    bool big_endian;
} encoding;

static uint32_t unit_at(const char *bytes, encoding form)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < form.unit_size; i++) {
        unit = unit << 8U | (unsigned char)bytes[form.big_endian ? i : form.unit_size - 1 - i];
    }
    return unit;
}

/// A text starts with a byte order mark or, in every format read here, with ASCII.
static encoding encoding_of(const char *bytes, size_t size)
{
    static const encoding wide[] = {{4, false}, {4, true}, {2, false}, {2, true}};
    for (size_t i = 0; i < WDI_COUNT_OF(wide); i++) {
        const uint32_t first = size >= wide[i].unit_size ? unit_at(bytes, wide[i]) : 0;
        if (first == 0xFEFFU || (first >= '\t' && first <= '~')) {
            return wide[i];
        }
    }
    return (encoding){1, false};
}

static uint32_t from_windows_1252(uint32_t byte)
{
    // Where it differs from Latin-1.
    static const uint16_t upper[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80U && byte < 0xA0U ? upper[byte - 0x80U] : byte;
}

/// Returns the size as UTF-8. `result` may be NULL, to learn only that.
static size_t convert(const char *bytes, size_t size, encoding form, char *result)
{
    size_t used = 0;
    for (size_t at = 0; at < size;) {
        char scratch[4];
        char *to = result != NULL ? result + used : scratch;
        const size_t kept = form.unit_size == 1 ? wdi_utf8_length(bytes + at) : 0;
        if (kept > 0) {
            memcpy(to, bytes + at, kept);
            used += kept;
            at += kept;
            continue;
        }
        uint32_t code = unit_at(bytes + at, form);
        at += form.unit_size;
        if (form.unit_size == 1) {
            code = from_windows_1252(code);
        } else if (at < size && wdi_utf16_pair(code, unit_at(bytes + at, form)) != 0) {
            code = wdi_utf16_pair(code, unit_at(bytes + at, form));
            at += form.unit_size;
        }
        used += wdi_utf8_encode(code, to);
    }
    return used;
}

static wd_status make_utf8(wdi_text *text, wd_error *error)
{
    const encoding form = encoding_of(text->bytes, text->size);
    if (form.unit_size == 1 && is_utf8(text->bytes, text->size)) {
        return WD_OK;
    }
    if (text->size % form.unit_size != 0) {
        return WDI_FILE_FAIL(text->name, error, WD_ERROR_FORMAT,
                             "not text, or UTF-%d that is cut short inside a character",
                             8 * (int)form.unit_size);
    }
    const size_t size = convert(text->bytes, text->size, form, NULL);
    char *bytes = text->size < SIZE_MAX / 3 ? wdi_allocate(&text->allocator, size + 1, 1) : NULL;
    if (bytes == NULL) {
        return wdi_out_of_memory(text->name, error);
    }
    convert(text->bytes, text->size, form, bytes);
    bytes[size] = '\0';
    wdi_release(&text->allocator, text->bytes);
    text->bytes = bytes;
    text->size = size;
    return WD_OK;
}

// ---- Loading -----------------------------------------------------------------------------------

/// Makes every line end \n, and drops byte order marks: files joined end to end have several.
static void tidy_lines(wdi_text *text)
{
    char *to = text->bytes;
    const char *from = text->bytes;
    const char *end = from + text->size;
    while (from < end) {
        const size_t plain = strcspn(from, "\r\xEF");
        if (to != from) {
            memmove(to, from, plain);
        }
        to += plain;
        from += plain;
        if (from == end) {
            break;
        }
        if (*from == '\r') {
            // \r\r\n is what \r\n becomes when Windows translates it once more.
            const size_t returns = from[1] == '\r' && from[2] == '\n' ? 2 : 1;
            from += returns + (from[returns] == '\n' ? 1 : 0);
            *to++ = '\n';
        } else if (strncmp(from, BYTE_ORDER_MARK, 3) == 0) {
            from += 3;
        } else {
            *to++ = *from++;
        }
    }
    // DOS programs end a file with Ctrl-Z, and some writers with the zero of a C string.
    if (to > text->bytes && (to[-1] == '\x1A' || to[-1] == '\0')) {
        to--;
    }
    *to = '\0';
    text->size = (size_t)(to - text->bytes);
}

static wd_status load(const wd_source *source, wdi_text *text, wd_error *error)
{
    text->size = (size_t)source->size;
    text->bytes =
        source->size < SIZE_MAX ? wdi_allocate(&text->allocator, text->size + 1, 1) : NULL;
    if (text->bytes == NULL) {
        return wdi_out_of_memory(text->name, error);
    }
    text->bytes[text->size] = '\0';
    WDI_TRY(wd_source_read(source, 0, text->bytes, text->size, error));
    WDI_TRY(make_utf8(text, error));
    tidy_lines(text);
    const size_t length = strlen(text->bytes);
    if (length < text->size) {
        return WDI_TEXT_FAIL(text, length, error, WD_ERROR_FORMAT,
                             "a zero byte; the file is damaged, or is not text");
    }
    return WD_OK;
}

wd_status wdi_text_load(const wd_source *source, uint64_t size_limit, const wd_allocator *allocator,
                        wdi_text *text, wd_error *error)
{
    *text = (wdi_text){0};
    WDI_TRY(wdi_check_source(source, NULL, error));
    if (source->size > size_limit) {
        return WDI_FILE_FAIL(source->name, error, WD_ERROR_LIMIT,
                             "too large: it has %.0f bytes, and the limit is %.0f",
                             (double)source->size, (double)size_limit);
    }
    text->name = source->name;
    text->allocator = allocator != NULL ? *allocator : (wd_allocator){0};
    const wd_status status = load(source, text, error);
    if (status != WD_OK) {
        wdi_text_release(text);
    }
    return status;
}

void wdi_text_release(wdi_text *text)
{
    wdi_release(&text->allocator, text->bytes);
    *text = (wdi_text){0};
}

// ---- Places ------------------------------------------------------------------------------------

wdi_place wdi_text_place(const wdi_text *text, size_t offset)
{
    wdi_place place = {1, 1};
    for (size_t i = 0; i < offset && i < text->size; i++) {
        if (text->bytes[i] == '\n') {
            place = (wdi_place){place.line + 1, 1};
        } else if (!continues_character(text->bytes[i])) {
            place.column++;
        }
    }
    return place;
}

void wdi_text_locate(const wdi_text *text, size_t offset, wd_error *error)
{
    const wdi_place place = wdi_text_place(text, offset);
    wdi_error_locate(error, "%s:%lu:%lu", text->name, (unsigned long)place.line,
                     (unsigned long)place.column);
}

wdi_excerpt wdi_excerpt_of(const char *text, size_t length)
{
    wdi_excerpt excerpt = {{0}};
    size_t kept = length;
    if (length >= sizeof excerpt.text) {
        kept = sizeof excerpt.text - sizeof "...";
        while (kept > 0 && continues_character(text[kept])) {
            kept--;
        }
        memcpy(excerpt.text + kept, "...", sizeof "...");
    }
    memcpy(excerpt.text, text, kept);
    return excerpt;
}
