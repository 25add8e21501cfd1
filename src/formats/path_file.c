#include "base/float_mode.h"
#include "base/memory.h"
#include "formats/path_reader.h"
#include "formats/source.h"
#include "formats/wgs84.h"

typedef wd_status read_function(wdi_path_reader *reader, wd_error *error);

static read_function *reader_for(wd_file_kind kind)
{
    switch (kind) {
    case WD_FILE_YY:
        return wdi_read_yy;
    case WD_FILE_GMX:
        return wdi_read_gmx;
    case WD_FILE_SVG:
        return wdi_read_svg;
    case WD_FILE_CSV:
        return wdi_read_centre_line;
    case WD_FILE_GEOJSON:
        return wdi_read_geojson;
    default:
        return NULL;
    }
}

bool wd_file_holds_path(wd_file_kind kind)
{
    return reader_for(kind) != NULL;
}

static void take_kept(const wdi_path_reader *reader, wd_path_file *file)
{
    const wdi_path_offer *kept = &reader->kept;
    file->def.point_count = (uint32_t)reader->kept_count;
    file->def.kind = kept->kind;
    file->def.closed = kept->closed;
    file->has_heights = kept->has_heights;
    if (kept->width > 0) {
        file->def.has_widths = true;
        for (size_t i = 0; i < reader->kept_count; i++) {
            reader->points[i].left = reader->points[i].right = kept->width / 2;
        }
    }
}

static WDI_NOINLINE wd_status read_path(wdi_path_reader *reader, wd_error *error)
{
    wd_path_file *file = reader->file;
    WDI_TRY(wd_file_identify(reader->source, reader->options, &file->kind, error));
    read_function *read = reader_for(file->kind);
    if (read == NULL) {
        return WDI_FILE_FAIL(reader->source->name, error, WD_ERROR_FORMAT,
                             "this is of the kind \"%s\"; a path must be .yy, .path.gmx, SVG, CSV "
                             "or GeoJSON",
                             wd_file_kind_name(file->kind));
    }
    WDI_TRY(read(reader, error));
    take_kept(reader, file);
    return WD_OK;
}

wd_status wd_path_file_read(const wd_source *source, const char *choice,
                            const wd_read_options *options, wd_path_file *file, wd_error *error)
{
    WDI_TRY(wdi_check_given(file, "file", error));
    const wd_read_options defaults = {0};
    wdi_path_reader reader = {source, options != NULL ? options : &defaults, choice, .file = file};
    *file = (wd_path_file){.def = wd_path_default()};
    file->def.allocator = reader.options->allocator;

    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = read_path(&reader, error);
    wdi_float_mode_leave(host);
    file->def.points = reader.points;
    if (status != WD_OK) {
        wd_path_file_release(file);
    }
    return status;
}

static WDI_NOINLINE wd_dvec3 own_coordinates(const wd_path_file *file, wd_dvec3 position)
{
    const double scale = file->def.scale;
    const wd_dvec3 p = {position.x / scale, position.y / scale, position.z / scale};
    switch (file->axes) {
    case WD_AXES_Y_DOWN:
        return (wd_dvec3){p.x, p.z, p.y};
    case WD_AXES_Z_UP:
        return (wd_dvec3){file->east + p.x, file->north - p.z, p.y};
    case WD_AXES_WGS84: {
        const wdi_tangent_plane plane = wdi_tangent_plane_at(file->longitude, file->latitude);
        const wdi_degrees place = wdi_wgs84_from_plane(&plane, p.x, -p.z);
        return (wd_dvec3){place.longitude, place.latitude, p.y};
    }
    default:
        return p;
    }
}

wd_dvec3 wd_path_file_coordinates(const wd_path_file *file, wd_dvec3 position)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_dvec3 own = own_coordinates(file, position);
    wdi_float_mode_leave(host);
    return own;
}

void wd_path_file_release(wd_path_file *file)
{
    if (file != NULL) {
        wdi_release(&file->def.allocator, (void *)file->def.points);
        *file = (wd_path_file){0};
    }
}
