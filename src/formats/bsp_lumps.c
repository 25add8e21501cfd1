// The header of a .bsp file: its version, where its lumps lie, and their checksum.
#include "formats/bsp.h"

#include <string.h>

enum {
    VERSION = 30,
    HEADER_SIZE = 4 + 8 * WDI_LUMPS,
};

static const struct {
    const char *name;
    uint32_t record_size;
} layouts[WDI_LUMPS] = {
    {"entities", 1},   {"planes", 20},    {"textures", 1},          {"vertices", 12},
    {"visibility", 1}, {"nodes", 24},     {"texture mappings", 40}, {"faces", 20},
    {"lighting", 1},   {"clip nodes", 8}, {"leaves", 28},           {"leaf faces", 1},
    {"edges", 4},      {"face edges", 4}, {"models", 64},
};

/// What else has the extension .bsp. NULL if `start`, of 8 bytes, is none of them.
static const char *other_kind_of_map(const uint8_t *start)
{
    static const struct {
        const char *start;
        size_t length;
        const char *what;
    } others[] = {
        {"\x1D\0\0\0", 4, "a Quake map (BSP version 29)"},
        {"BSP2", 4, "a Quake map (BSP2)"},
        {"2PSB", 4, "a Quake map (BSP2)"},
        {"VBSP", 4, "a Source engine map (VBSP)"},
        {"IBSP\x26", 5, "a Quake II map (IBSP version 38)"},
        {"IBSP\x2E", 5, "a Quake III map (IBSP version 46)"},
        {"IBSP", 4, "a map of a game built on Quake II or III (IBSP)"},
        {"RBSP", 4, "a map of a game built on Quake III (RBSP)"},
    };
    for (size_t i = 0; i < WDI_COUNT_OF(others); i++) {
        if (memcmp(start, others[i].start, others[i].length) == 0) {
            return others[i].what;
        }
    }
    return NULL;
}

static wd_status check_version(const wdi_bsp_reader *reader, const wd_source *source)
{
    static const char wanted[] =
        "only Counter-Strike 1.6 and Half-Life maps (BSP version 30) are read";
    uint8_t start[8] = {0};
    const size_t size = source->size < sizeof start ? (size_t)source->size : sizeof start;
    WDI_TRY(wd_source_read(source, 0, start, size, reader->error));
    const char *other = other_kind_of_map(start);
    const uint32_t version = wdi_u32_at(start);
    if (other != NULL) {
        return WDI_BSP_FAIL(reader, WD_ERROR_UNSUPPORTED, "this is %s; %s", other, wanted);
    }
    if (version == VERSION) {
        return WD_OK;
    }
    if (version > 0 && version < 256 && source->size >= HEADER_SIZE) {
        return WDI_BSP_FAIL(reader, WD_ERROR_UNSUPPORTED, "this map has version %u; %s",
                            (unsigned)version, wanted);
    }
    return WDI_BSP_FAIL(reader, WD_ERROR_FORMAT, "this is not a map; %s", wanted);
}

static wd_status load(wdi_bsp_reader *reader, const wd_source *source)
{
    if (source->size > WD_MAX_MAP_FILE_SIZE) {
        return WDI_BSP_FAIL(reader, WD_ERROR_LIMIT, "a map may have at most %d bytes",
                            WD_MAX_MAP_FILE_SIZE);
    }
    if (source->size < HEADER_SIZE) {
        return WDI_BSP_FAIL(reader, WD_ERROR_FORMAT, "the file is cut short within its header");
    }
    if (source->bytes != NULL) {
        return WD_OK;
    }
    reader->content = wdi_allocate(&reader->options->allocator, (size_t)source->size, 1);
    if (reader->content == NULL) {
        return wdi_out_of_memory("the map's file", reader->error);
    }
    return wd_source_read(source, 0, reader->content, (size_t)source->size, reader->error);
}

/// Leaves the lump's count in bytes.
static wd_status find_lump(wdi_bsp_reader *reader, const uint8_t *file, uint64_t size, size_t kind)
{
    const uint32_t length = wdi_u32_at(file + 8 + 8 * kind);
    // Some compilers leave an empty lump's offset unset.
    const uint32_t offset = length > 0 ? wdi_u32_at(file + 4 + 8 * kind) : 0;
    if ((uint64_t)offset + length > size) {
        return WDI_BSP_FAIL(reader, WD_ERROR_FORMAT,
                            "the file is cut short or damaged: it has %u bytes, but the lump of %s "
                            "takes %u from offset %u",
                            (unsigned)size, layouts[kind].name, (unsigned)length, (unsigned)offset);
    }
    reader->lumps[kind] = (wdi_lump){file + offset, 1, length};
    return WD_OK;
}

static bool starts_as_entities(const wdi_lump *lump)
{
    uint32_t at = 0;
    while (at < lump->count && lump->bytes[at] != 0 && lump->bytes[at] <= ' ') {
        at++;
    }
    return at < lump->count && lump->bytes[at] == '{';
}

wd_status wdi_bsp_read_lumps(wdi_bsp_reader *reader, const wd_source *source)
{
    WDI_TRY(check_version(reader, source));
    WDI_TRY(load(reader, source));
    const uint8_t *file = reader->content != NULL ? reader->content : source->bytes;
    wdi_lump *lumps = reader->lumps;
    for (size_t kind = 0; kind < WDI_LUMPS; kind++) {
        WDI_TRY(find_lump(reader, file, source->size, kind));
    }
    // Half-Life: Blue Shift has these two the other way round.
    const wdi_lump first = lumps[WDI_LUMP_ENTITIES];
    if (starts_as_entities(&lumps[WDI_LUMP_PLANES]) && !starts_as_entities(&first)) {
        lumps[WDI_LUMP_ENTITIES] = lumps[WDI_LUMP_PLANES];
        lumps[WDI_LUMP_PLANES] = first;
    }
    for (size_t kind = 0; kind < WDI_LUMPS; kind++) {
        const uint32_t size = layouts[kind].record_size;
        if (lumps[kind].count % size != 0) {
            return WDI_BSP_FAIL(reader, WD_ERROR_FORMAT,
                                "the lump of %s has %u bytes, which is no multiple of %u",
                                layouts[kind].name, (unsigned)lumps[kind].count, (unsigned)size);
        }
        lumps[kind] = (wdi_lump){lumps[kind].bytes, size, lumps[kind].count / size};
    }
    if (lumps[WDI_LUMP_MODELS].count == 0) {
        return WDI_BSP_FAIL(reader, WD_ERROR_FORMAT, "the map has no models, so it has no world");
    }
    return WD_OK;
}

/// CRC-32, without its final inversion.
uint32_t wdi_bsp_checksum(const wdi_bsp_reader *reader)
{
    uint32_t table[256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t value = byte;
        for (int bit = 0; bit < 8; bit++) {
            value = (value >> 1U) ^ ((value & 1U) != 0 ? 0xEDB88320U : 0U);
        }
        table[byte] = value;
    }
    uint32_t sum = 0xFFFFFFFFU;
    for (size_t kind = WDI_LUMP_ENTITIES + 1; kind < WDI_LUMPS; kind++) {
        const wdi_lump *lump = &reader->lumps[kind];
        for (size_t i = 0; i < (size_t)lump->count * lump->record_size; i++) {
            sum = table[(sum ^ lump->bytes[i]) & 0xFFU] ^ (sum >> 8U);
        }
    }
    return sum;
}
