#include "formats/dem_records.h"

#include "base/vec.h"
#include "formats/foreign.h"
#include "formats/source.h"

enum {
    HEADER_SIZE = 544,
    ENTRY_SIZE = 92,
    HEAD_SIZE = 9, ///< Of every record: type, time and a counter.
    MAX_MESSAGES_SIZE = 65536,
    DEMO_PROTOCOL = 5,
};

enum {
    LOADING = 0,
    PLAYBACK = 1,
};

/// After the head, a record has `fixed` bytes. If `counts`, the last four of them give the number
/// of bytes that follow, and then come `after` more.
static const struct {
    uint16_t fixed;
    bool counts;
    uint8_t after;
} layouts[] = {
    {WDI_DEM_INFO_SIZE + 4, true, 0}, // Network, while loading.
    {WDI_DEM_INFO_SIZE + 4, true, 0}, // Network, in playback.
    {0, false, 0},                    // Start of playback.
    {64, false, 0},                   // Console command.
    {32, false, 0},                   // View.
    {0, false, 0},                    // End of section. Real files have more records after one.
    {84, false, 0},                   // Effect.
    {8, false, 0},                    // Weapon animation.
    {8, true, 16},                    // Sound.
    {4, true, 0},                     // The game's own data.
};

/// Brings `count` bytes, which lie within the source, into the window.
static wd_status see(wdi_dem_file *file, uint64_t offset, size_t count, const uint8_t **bytes,
                     wd_error *error)
{
    if (offset < file->window_start || offset + count > file->window_start + file->window_size) {
        const uint64_t left = file->source->size - offset;
        const size_t size = left < WDI_DEM_WINDOW_SIZE ? (size_t)left : WDI_DEM_WINDOW_SIZE;
        file->window_size = 0;
        WDI_TRY(wd_source_read(file->source, offset, file->window, size, error));
        file->window_start = offset;
        file->window_size = size;
    }
    *bytes = file->window + (offset - file->window_start);
    return WD_OK;
}

// ---- The header and the directory --------------------------------------------------------------

static wd_status check_header(const wd_source *source, const uint8_t *header, wd_error *error)
{
    if (memcmp(header, "HL2DEMO", 8) == 0 || memcmp(header, "PBDEMS2", 8) == 0) {
        return WDI_FAIL(error, WD_ERROR_UNSUPPORTED,
                        "this is a Source-engine demo, as CS:S, CS:GO and CS2 record; only those "
                        "of Counter-Strike 1.6 and Half-Life are read");
    }
    if (memcmp(header, "HLDEMO", 7) != 0) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "%s",
                        source->size == 0 ? "the file is empty"
                                          : "not a demo: it does not start with HLDEMO");
    }
    if (source->size < HEADER_SIZE) {
        return WDI_FAIL(error, WD_ERROR_FORMAT, "cut short: it has %u of its header's %d bytes",
                        (unsigned)source->size, HEADER_SIZE);
    }
    const uint32_t protocol = wdi_u32_at(header + 8);
    const uint32_t network = wdi_u32_at(header + 12);
    if (protocol != DEMO_PROTOCOL || (network != 47 && network != 48)) {
        return WDI_FAIL(error, WD_ERROR_UNSUPPORTED,
                        "it has demo protocol %u and network protocol %u; only %d with 47 or 48 "
                        "is read",
                        protocol, network, DEMO_PROTOCOL);
    }
    return WD_OK;
}

/// Sections must follow one another, so that no file can make its records be read twice.
static wd_status read_directory(wdi_dem_file *file, uint64_t offset, wd_demo_info *info,
                                wd_error *error)
{
    const uint8_t *bytes = NULL;
    if (offset < HEADER_SIZE || offset + 4 > file->source->size) {
        return WD_OK;
    }
    WDI_TRY(see(file, offset, 4, &bytes, error));
    const uint32_t count = wdi_u32_at(bytes);
    if (count < 1 || count > WDI_DEM_MAX_SECTIONS ||
        offset + 4 + (uint64_t)count * ENTRY_SIZE > file->source->size) {
        return WD_OK;
    }
    WDI_TRY(see(file, offset + 4, (size_t)count * ENTRY_SIZE, &bytes, error));
    uint64_t end = HEADER_SIZE;
    double duration = 0.0;
    for (uint32_t i = 0; i < count; i++, bytes += ENTRY_SIZE) {
        const uint64_t start = wdi_u32_at(bytes + 84);
        const float seconds = wdi_u32_at(bytes) != LOADING ? wdi_f32_at(bytes + 76) : 0.0f;
        if (start < end || start + wdi_u32_at(bytes + 88) > offset) {
            return WD_OK;
        }
        end = start + wdi_u32_at(bytes + 88);
        file->sections[i] = (wdi_dem_section){start, end};
        duration += seconds > 0.0f && wdi_is_finite(seconds) ? (double)seconds : 0.0;
    }
    file->section_count = count;
    file->has_directory = true;
    info->duration = duration;
    return WD_OK;
}

wd_status wdi_dem_open_file(wdi_dem_file *file, const wd_source *source,
                            const wd_read_options *options, wd_demo_info *info, wd_error *error)
{
    file->source = source;
    file->options = options;
    WDI_TRY(wdi_refuse_foreign_start(source, error));
    uint8_t header[HEADER_SIZE] = {0};
    const size_t size = source->size < HEADER_SIZE ? (size_t)source->size : HEADER_SIZE;
    WDI_TRY(wd_source_read(source, 0, header, size, error));
    const wd_status status = check_header(source, header, error);
    if (status != WD_OK) {
        wdi_error_locate(error, "%s", source->name);
        return status;
    }
    info->protocol = wdi_u32_at(header + 12);
    memcpy(info->map, header + 16, sizeof info->map - 1);
    memcpy(info->game, header + 276, sizeof info->game - 1);
    info->map_checksum = wdi_u32_at(header + 536);

    WDI_TRY(read_directory(file, wdi_u32_at(header + 540), info, error));
    if (!file->has_directory) {
        file->sections[0] = (wdi_dem_section){HEADER_SIZE, source->size};
        file->section_count = 1;
    }
    file->offset = file->sections[0].start;
    return WD_OK;
}

// ---- Records -----------------------------------------------------------------------------------

/// Gives the size of the record at the file's offset, or else what is wrong with it.
static wd_status measure(wdi_dem_file *file, uint64_t *size, const char **fault, wd_error *error)
{
    const uint64_t room = file->sections[file->section].end - file->offset;
    const uint8_t *bytes = NULL;
    WDI_TRY(see(file, file->offset, 1, &bytes, error));
    const uint8_t type = bytes[0];
    if (type >= WDI_COUNT_OF(layouts)) {
        *fault = "is of no known type";
        return WD_OK;
    }
    *size = HEAD_SIZE + (uint64_t)layouts[type].fixed;
    if (layouts[type].counts && *size <= room) {
        WDI_TRY(see(file, file->offset, (size_t)*size, &bytes, error));
        const uint32_t count = wdi_u32_at(bytes + *size - 4);
        *fault = type <= PLAYBACK && count > MAX_MESSAGES_SIZE ? "has an impossible length" : NULL;
        *size += (uint64_t)count + layouts[type].after;
    }
    if (*fault == NULL && *size > room) {
        *fault = "is incomplete";
    }
    return WD_OK;
}

/// `fault` is NULL if the section was read to its last byte.
static void end_section(wdi_dem_file *file, const char *fault)
{
    const char *name = file->source->name;
    if (!file->has_directory) {
        wdi_warn(file->options,
                 "%s: cut short, as after a crash: it has no directory, and is read up to offset "
                 "%.0f of %.0f",
                 name, (double)file->offset, (double)file->source->size);
    } else if (fault != NULL) {
        wdi_warn(file->options, "%s: damaged: the record at offset %.0f %s, so %.0f bytes are lost",
                 name, (double)file->offset, fault,
                 (double)(file->sections[file->section].end - file->offset));
    }
    file->is_damaged |= fault != NULL;
    if (++file->section < file->section_count) {
        file->offset = file->sections[file->section].start;
    }
}

static wdi_dem_record network_record(const uint8_t *bytes, uint64_t offset)
{
    const uint8_t *info = bytes + HEAD_SIZE;
    return (wdi_dem_record){
        .info = info,
        .messages = {info + WDI_DEM_INFO_SIZE + 4, 0, 8 * wdi_u32_at(info + WDI_DEM_INFO_SIZE)},
        .offset = offset,
        .time = wdi_f32_at(bytes + 1),
        .is_playback = bytes[0] == PLAYBACK,
    };
}

wd_status wdi_dem_next_record(wdi_dem_file *file, wdi_dem_record *record, wd_error *error)
{
    record->info = NULL;
    while (file->section < file->section_count && record->info == NULL) {
        uint64_t size = 0;
        const char *fault = NULL;
        if (file->offset < file->sections[file->section].end) {
            WDI_TRY(measure(file, &size, &fault, error));
        }
        if (size == 0 || fault != NULL) {
            end_section(file, fault);
            continue;
        }
        const uint8_t *bytes = NULL;
        WDI_TRY(see(file, file->offset, 1, &bytes, error));
        if (bytes[0] <= PLAYBACK) {
            WDI_TRY(see(file, file->offset, (size_t)size, &bytes, error));
            *record = network_record(bytes, file->offset);
        }
        file->offset += size;
    }
    return WD_OK;
}
