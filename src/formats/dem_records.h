// The container of a demo: its header, its directory, and the network records of its sections, read
// through a window of fixed size.
#ifndef WDI_FORMATS_DEM_RECORDS_H
#define WDI_FORMATS_DEM_RECORDS_H

#include "formats/dem_bits.h"
#include "wishdir/demo.h"

#define WDI_DEM_INFO_SIZE 464
#define WDI_DEM_MAX_SECTIONS 1024
#define WDI_DEM_WINDOW_SIZE 131072 ///< Twice the largest block of messages.

typedef struct wdi_dem_section {
    uint64_t start, end;
} wdi_dem_section;

typedef struct wdi_dem_file {
    const wd_source *source;
    const wd_read_options *options;
    wdi_dem_section sections[WDI_DEM_MAX_SECTIONS];
    uint32_t section_count;
    uint32_t section; ///< The one that holds `offset`.
    uint64_t offset;  ///< Of the next record.
    bool has_directory;
    bool is_damaged; ///< A record could not be read.
    uint64_t window_start;
    size_t window_size;
    uint8_t window[WDI_DEM_WINDOW_SIZE + WDI_BITS_SLACK];
} wdi_dem_file;

/// Its pointers last until the next one is read.
typedef struct wdi_dem_record {
    const uint8_t *info; ///< WDI_DEM_INFO_SIZE bytes. NULL when the records have run out.
    wdi_bits messages;
    uint64_t offset; ///< In the file.
    float time;
    bool is_playback;
} wdi_dem_record;

/// Reads the header and the directory into a zeroed `file`, and into what `info` has of them.
wd_status wdi_dem_open_file(wdi_dem_file *file, const wd_source *source,
                            const wd_read_options *options, wd_demo_info *info, wd_error *error);

/// Damage ends a section with a warning, so only the source can make this fail.
wd_status wdi_dem_next_record(wdi_dem_file *file, wdi_dem_record *record, wd_error *error);

#endif
