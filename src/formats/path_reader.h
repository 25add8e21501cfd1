// What the readers of paths share. A reader adds points and offers them as a path; of several, one
// is kept.
#ifndef WDI_FORMATS_PATH_READER_H
#define WDI_FORMATS_PATH_READER_H

#include "formats/text.h"
#include "wishdir/path_file.h"

typedef struct wdi_path_offer {
    wdi_excerpt name; ///< May be empty.
    double length;    ///< Rough, as it only ranks the paths.
    wd_path_kind kind;
    bool closed;
    bool has_heights;
    double width; ///< Of all its points; 0 leaves them as they are.
} wdi_path_offer;

typedef struct wdi_path_reader {
    const wd_source *source;
    const wd_read_options *options; ///< Not NULL.
    const char *choice;
    wd_path_file *file;
    wd_path_point *points; ///< Those of the kept path, then those that are being added.
    size_t kept_count, count;
    wdi_path_offer kept;
    uint32_t kept_number; ///< From 1; 0 while none is kept.
    char listing[200];    ///< The first paths that were offered, for messages.
} wdi_path_reader;

/// Refuses a position that is not finite, and too many points. The caller adds the place.
wd_status wdi_path_add(wdi_path_reader *reader, wd_path_point point, wd_error *error);

/// Offers the points that were added since the last offer.
void wdi_path_offer_points(wdi_path_reader *reader, const wdi_path_offer *offer);

/// Refuses a file in which no path was kept, and warns if the choice was left open.
wd_status wdi_path_settle(const wdi_path_reader *reader, wd_error *error);

/// Whether `degrees` is a longitude and latitude; the caller adds the place.
wd_status wdi_path_check_degrees(double longitude, double latitude, wd_error *error);

/// Turns the kept points from (longitude, latitude, height) into metres from the first of them.
wd_status wdi_path_project(wdi_path_reader *reader, wd_error *error);

wd_status wdi_read_yy(wdi_path_reader *reader, wd_error *error);
wd_status wdi_read_gmx(wdi_path_reader *reader, wd_error *error);
wd_status wdi_read_svg(wdi_path_reader *reader, wd_error *error);
wd_status wdi_read_centre_line(wdi_path_reader *reader, wd_error *error);
wd_status wdi_read_geojson(wdi_path_reader *reader, wd_error *error);

#endif
