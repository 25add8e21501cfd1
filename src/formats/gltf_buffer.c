// A buffer's bytes: from the binary chunk, from a data URI, or from a neighbouring file.
#include "formats/gltf.h"
#include "formats/path.h"

#include <string.h>

#define MAX_LOADED_SIZE (UINT64_C(4) << 30U)

static wd_status make_room(wdi_gltf *gltf, const wdi_json *place, uint64_t available,
                           wdi_gltf_buffer *buffer)
{
    if (available < buffer->size) {
        return WDI_JSON_FAIL(place, gltf->error, WD_ERROR_FORMAT,
                             "cut short: the data has %lu bytes, but byteLength is %lu",
                             (unsigned long)available, (unsigned long)buffer->size);
    }
    gltf->loaded_size += buffer->size;
    if (gltf->loaded_size > MAX_LOADED_SIZE) {
        return WDI_JSON_FAIL(place, gltf->error, WD_ERROR_LIMIT, "the buffers come to over 4 GiB");
    }
    buffer->bytes = wdi_allocate(&gltf->options->allocator, buffer->size, 1);
    return buffer->bytes != NULL ? WD_OK : wdi_out_of_memory(gltf->source->name, gltf->error);
}

// ---- Data URIs ---------------------------------------------------------------------------------

/// 0 to 63, in either alphabet of RFC 4648; or -1.
static int base64_digit(char c)
{
    if (c >= 'A' && c <= 'Z') {
        return c - 'A';
    }
    if (c >= 'a' && c <= 'z') {
        return c - 'a' + 26;
    }
    if (wdi_is_digit(c)) {
        return c - '0' + 52;
    }
    if (c == '+' || c == '-') {
        return 62;
    }
    return c == '/' || c == '_' ? 63 : -1;
}

/// Takes one byte of a URI, in which %20 is a space.
static char take_uri_byte(const char **at)
{
    const char *text = *at;
    const bool is_escape = *text == '%' && wdi_hex_digit(text[1]) >= 0 &&
                           wdi_hex_digit(text[2]) >= 0 && strncmp(text, "%00", 3) != 0;
    *at += is_escape ? 3 : 1;
    return (char)(is_escape ? wdi_hex_digit(text[1]) * 16 + wdi_hex_digit(text[2]) : *text);
}

/// Writes the first `room` bytes, and returns how many there are; SIZE_MAX if it is not base64.
static size_t decode_base64(const char *at, uint8_t *bytes, size_t room)
{
    size_t size = 0;
    uint32_t bits = 0;
    uint32_t bit_count = 0;
    while (*at != '\0') {
        const char c = take_uri_byte(&at);
        const int digit = base64_digit(c);
        if (digit < 0) {
            if (strchr("= \t\r\n", c) == NULL) {
                return SIZE_MAX;
            }
            bit_count = c == '=' ? 0 : bit_count;
            continue;
        }
        bits = (bits & 0xFFU) << 6U | (uint32_t)digit;
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            if (size < room) {
                bytes[size] = (uint8_t)(bits >> bit_count);
            }
            size++;
        }
    }
    return size;
}

static wd_status load_data(wdi_gltf *gltf, const wdi_json *uri, wdi_gltf_buffer *buffer)
{
    static const char marker[] = ";base64,";
    const char *data = strstr(uri->string, marker);
    const size_t size = data != NULL ? decode_base64(data + strlen(marker), NULL, 0) : SIZE_MAX;
    if (size == SIZE_MAX) {
        return WDI_JSON_FAIL(uri, gltf->error, WD_ERROR_FORMAT, "the data is not valid base64");
    }
    WDI_TRY(make_room(gltf, uri, size, buffer));
    decode_base64(data + strlen(marker), buffer->bytes, buffer->size);
    return WD_OK;
}

// ---- Files -------------------------------------------------------------------------------------

static wd_status open_file(const wdi_gltf *gltf, const wdi_json *uri, wd_source *file)
{
    if (strlen(uri->string) >= WDI_PATH_SIZE || strstr(uri->string, "://") != NULL) {
        return WDI_FAIL(gltf->error, WD_ERROR_UNSUPPORTED,
                        "a buffer must be a data URI or a path relative to this file");
    }
    char path[WDI_PATH_SIZE] = "";
    size_t length = 0;
    for (const char *at = uri->string; *at != '\0';) {
        path[length++] = take_uri_byte(&at);
    }
    wd_error cause;
    wd_status status = wd_source_open_neighbour(gltf->source, path, file, &cause);
    // Some exporters do not escape, so a name may really have %20 in it.
    if (status == WD_ERROR_IO && strcmp(path, uri->string) != 0) {
        const wd_status again = wd_source_open_neighbour(gltf->source, uri->string, file, NULL);
        status = again == WD_OK ? WD_OK : status;
    }
    return status == WD_OK ? WD_OK : WDI_FAIL(gltf->error, status, "%s", cause.message);
}

static wd_status load_file(wdi_gltf *gltf, const wdi_json *uri, wdi_gltf_buffer *buffer)
{
    wd_source file = {0};
    wd_status status = open_file(gltf, uri, &file);
    if (status != WD_OK) {
        wdi_json_locate(uri, gltf->error);
        return status;
    }
    if (file.size < buffer->size) {
        status = WDI_JSON_FAIL(uri, gltf->error, WD_ERROR_FORMAT,
                               "%s is cut short: it has %lu bytes, but byteLength is %lu",
                               file.name, (unsigned long)file.size, (unsigned long)buffer->size);
    } else {
        status = make_room(gltf, uri, file.size, buffer);
    }
    if (status == WD_OK) {
        status = wd_source_read(&file, 0, buffer->bytes, buffer->size, gltf->error);
    }
    wd_source_close(&file);
    return status;
}

static wd_status load_chunk(wdi_gltf *gltf, const wdi_json *json, uint32_t index,
                            wdi_gltf_buffer *buffer)
{
    if (index == 0 && gltf->has_chunk) {
        WDI_TRY(make_room(gltf, json, gltf->chunk_size, buffer));
        return wd_source_read(gltf->source, gltf->chunk_offset, buffer->bytes, buffer->size,
                              gltf->error);
    }
    const wdi_json *extensions = wdi_json_find(json, "extensions");
    if (wdi_json_count(extensions) > 0 && extensions->type == WDI_JSON_OBJECT) {
        const char *name = extensions->items[0].key;
        const wdi_excerpt excerpt = wdi_excerpt_of(name, strlen(name));
        return WDI_JSON_FAIL(json, gltf->error, WD_ERROR_UNSUPPORTED,
                             "its data comes from the extension %s, which is not read",
                             excerpt.text);
    }
    return WDI_JSON_FAIL(json, gltf->error, WD_ERROR_FORMAT,
                         "it has no uri, and there is no binary chunk for it");
}

wd_status wdi_gltf_load_buffer(wdi_gltf *gltf, const wdi_json *reference,
                               const wdi_gltf_buffer **buffer)
{
    const wdi_json *json = NULL;
    uint32_t index = 0;
    WDI_TRY(wdi_gltf_resolve(gltf, reference, "buffers", &json, &index));
    wdi_gltf_buffer *loaded = &gltf->buffers[index];
    *buffer = loaded;
    if (loaded->bytes != NULL) {
        return WD_OK;
    }
    WDI_TRY(wdi_gltf_required_uint(gltf, json, "byteLength", 0, &loaded->size));
    const wdi_json *uri = wdi_json_find(json, "uri");
    WDI_TRY(wdi_json_expect(uri, WDI_JSON_STRING, gltf->error));
    if (uri == NULL) {
        return load_chunk(gltf, json, index, loaded);
    }
    return wdi_is_word(uri->string, 5, "data:") ? load_data(gltf, uri, loaded)
                                                : load_file(gltf, uri, loaded);
}
