#include "formats/path_reader.h"

#include "base/memory.h"
#include "formats/number.h"
#include "formats/source.h"
#include "formats/wgs84.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// Metres from the origin. The projection shortens by 0.02% at the first, and 1.2% at the second.
static const double faithful_reach = 125e3;
static const double greatest_reach = 1000e3;

wd_status wdi_path_add(wdi_path_reader *reader, wd_path_point point, wd_error *error)
{
    const wd_dvec3 p = point.position;
    if (!(fabs(p.x) <= WD_MAX_PATH_COORDINATE && fabs(p.y) <= WD_MAX_PATH_COORDINATE &&
          fabs(p.z) <= WD_MAX_PATH_COORDINATE)) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "a coordinate is further than %g from 0",
                        WD_MAX_PATH_COORDINATE);
    }
    if (reader->count - reader->kept_count == WD_MAX_PATH_POINTS) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "the path has more than %d points",
                        WD_MAX_PATH_POINTS);
    }
    wd_path_point *points =
        wdi_reserve(&reader->options->allocator, reader->points, reader->count + 1, sizeof point);
    if (points == NULL) {
        return wdi_out_of_memory("the path's points", error);
    }
    points[reader->count++] = point;
    reader->points = points;
    return WD_OK;
}

// ---- Choosing among paths ----------------------------------------------------------------------

static void add_to_listing(wdi_path_reader *reader, const char *number, const char *name)
{
    static const char more[] = ", ...";
    char entry[WDI_NUMBER_SIZE + sizeof(wdi_excerpt) + 8];
    const size_t used = strlen(reader->listing);
    (void)snprintf(entry, sizeof entry, *name != '\0' ? "%s%s \"%s\"" : "%s%s%s",
                   used > 0 ? ", " : "", number, name);
    if (used == 0 || reader->listing[used - 1] != '.') {
        const bool fits = used + strlen(entry) + sizeof more <= sizeof reader->listing;
        (void)snprintf(reader->listing + used, sizeof reader->listing - used, "%s",
                       fits ? entry : more);
    }
}

/// Subpaths share a name, so of those that are asked for the longest is kept.
static bool is_wanted(const wdi_path_reader *reader, const char *number, const char *name)
{
    const char *choice = reader->choice;
    return choice == NULL || strcmp(choice, number) == 0 ||
           (*name != '\0' && strcmp(wdi_excerpt_of(choice, strlen(choice)).text, name) == 0);
}

void wdi_path_offer_points(wdi_path_reader *reader, const wdi_path_offer *offer)
{
    char number[WDI_NUMBER_SIZE];
    wdi_print_integer(++reader->file->path_count, number);
    add_to_listing(reader, number, offer->name.text);
    if (is_wanted(reader, number, offer->name.text) &&
        (reader->kept_number == 0 || offer->length > reader->kept.length)) {
        const size_t count = reader->count - reader->kept_count;
        if (reader->kept_count > 0) {
            memmove(reader->points, reader->points + reader->kept_count,
                    count * sizeof *reader->points);
        }
        reader->kept_count = count;
        reader->kept = *offer;
        reader->kept_number = reader->file->path_count;
    }
    reader->count = reader->kept_count;
}

wd_status wdi_path_settle(const wdi_path_reader *reader, wd_error *error)
{
    const char *name = reader->source->name;
    if (reader->kept_number == 0) {
        return WDI_FILE_FAIL(name, error, WD_ERROR_ARGUMENT, "there is no path \"%s\"; it has %s",
                             wdi_excerpt_of(reader->choice, strlen(reader->choice)).text,
                             reader->listing);
    }
    if (reader->choice == NULL && reader->file->path_count > 1) {
        wdi_warn(reader->options, "%s: of its %u paths (%s) the longest is taken, number %u", name,
                 reader->file->path_count, reader->listing, reader->kept_number);
    }
    return WD_OK;
}

// ---- Longitude and latitude --------------------------------------------------------------------

wd_status wdi_path_check_degrees(double longitude, double latitude, wd_error *error)
{
    // Longitudes that run on past 180 are a common way to cross the date line.
    if (fabs(longitude) > 360 || fabs(latitude) > 90) {
        return WDI_FAIL(error, WD_ERROR_FORMAT,
                        "%g, %g is not a longitude and a latitude, in that order and in degrees; "
                        "export it as WGS84 (EPSG:4326)",
                        longitude, latitude);
    }
    return WD_OK;
}

wd_status wdi_path_project(wdi_path_reader *reader, wd_error *error)
{
    wd_path_file *file = reader->file;
    file->axes = WD_AXES_WGS84;
    if (reader->kept_count == 0) {
        return WD_OK;
    }
    file->longitude = reader->points[0].position.x;
    file->latitude = reader->points[0].position.y;
    const wdi_tangent_plane plane = wdi_tangent_plane_at(file->longitude, file->latitude);
    double reach = 0;
    for (size_t i = 0; i < reader->kept_count; i++) {
        wd_dvec3 *p = &reader->points[i].position;
        const wd_dvec3 local = wdi_wgs84_to_plane(&plane, p->x, p->y);
        reach = fmax(reach, sqrt(local.x * local.x + local.y * local.y + local.z * local.z));
        *p = (wd_dvec3){local.x, p->z, -local.y};
    }
    if (reach > greatest_reach) {
        return WDI_FILE_FAIL(reader->source->name, error, WD_ERROR_LIMIT,
                             "the path goes %.0f km from its start; at most %.0f km lie flat",
                             reach / 1000, greatest_reach / 1000);
    }
    if (reach > faithful_reach) {
        wdi_warn(
            reader->options,
            "%s: the path goes %.0f km from its start, so laid flat it may be over 0.02%% short",
            reader->source->name, reach / 1000);
    }
    return WD_OK;
}
