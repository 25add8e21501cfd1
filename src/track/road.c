// Checking a road's definition, and choosing how to build it.
#include "track/road.h"

#include "base/float_mode.h"
#include "base/memory.h"

#define ROAD_STAMP 0x44414F52U

#define TOLERANCES_IN_A_WIDTH 500.0
#define LEAST_LENGTH 1e-12 ///< Of a width and the like, where 0 is refused.

/// Narrower than this many steps between floats, the edges would be ragged.
#define LEAST_WIDTH_IN_FLOATS 16.0

/// A steep stretch shorter than this many widths is only the tip of a hairpin on a hill.
#define LEAST_STEEP_WIDTHS 0.2

wd_road_def wd_road_default(void)
{
    return (wd_road_def){
        .stamp = ROAD_STAMP,
        .width = 8.0,
        .use_path_widths = true,
        .whole_repeats = true,
        .mitre_limit = 2.0,
        .bank_gravity = 9.8,
        .max_bank = WDI_PI / 6.0,
        .columns = 1,
    };
}

static wd_status check_length(double value, const char *name, wd_error *error)
{
    return wdi_check_double(value, LEAST_LENGTH, WD_MAX_PATH_COORDINATE, name, error);
}

static wd_status check_length_or_zero(double value, const char *name, wd_error *error)
{
    return value == 0.0 ? WD_OK : check_length(value, name, error);
}

static wd_status check_profile(const wd_profile *profile, const char *name, wd_error *error)
{
    const double most = WD_MAX_PATH_COORDINATE;
    if (profile->point_count > WD_MAX_PROFILE_POINTS) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "%s has %u points; the limit is %d", name,
                        (unsigned)profile->point_count, WD_MAX_PROFILE_POINTS);
    }
    double out = 0.0;
    for (uint32_t i = 0; i < profile->point_count; i++) {
        WDI_TRY(wdi_check_given(profile->points, name, error));
        if (wdi_check_double(profile->points[i].out, out, most, "out", error) != WD_OK ||
            wdi_check_double(profile->points[i].up, -most, most, "up", error) != WD_OK) {
            wdi_error_locate(error, "%s[%u]", name, (unsigned)i);
            return WD_ERROR_ARGUMENT;
        }
        out = profile->points[i].out;
    }
    return WD_OK;
}

static wd_status check_cross_section(const wd_road_def *def, wd_error *error)
{
    if (def->columns == 0 || def->columns > WD_MAX_ROAD_COLUMNS ||
        (def->columns != 1 && def->columns % 2 != 0)) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "columns is %u; it must be 1 or an even number up to %d",
                        (unsigned)def->columns, WD_MAX_ROAD_COLUMNS);
    }
    WDI_TRY(check_profile(&def->left_profile, "left_profile", error));
    WDI_TRY(check_profile(&def->right_profile, "right_profile", error));
    const uint32_t strips =
        def->columns + def->left_profile.point_count + def->right_profile.point_count;
    if (def->simple && (def->piece_length == 0.0 || strips > 1)) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "a simple road needs a piece_length, and takes no columns or profile");
    }
    return WD_OK;
}

static wd_status check_def(const wd_road_def *def, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_stamp(def->stamp, ROAD_STAMP, "wd_road_default()", error));
    WDI_TRY(wdi_check_allocator(&def->allocator, error));
    if (def->width <= 0.0) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "width is %g; it must be more than 0",
                        def->width);
    }
    WDI_TRY(check_length(def->width, "width", error));
    WDI_TRY(check_length_or_zero(def->piece_length, "piece_length", error));
    WDI_TRY(check_length_or_zero(def->tolerance, "tolerance", error));
    WDI_TRY(check_length_or_zero(def->repeat_length, "repeat_length", error));
    WDI_TRY(wdi_check_double(def->mitre_limit, 1.0, 10.0, "mitre_limit", error));
    WDI_TRY(check_length_or_zero(def->bank_speed, "bank_speed", error));
    WDI_TRY(check_length(def->bank_gravity, "bank_gravity", error));
    WDI_TRY(wdi_check_double(def->max_bank, 0.0, WDI_PI / 2.0, "max_bank", error));
    return check_cross_section(def, error);
}

static double largest_part(wd_dvec3 v)
{
    return wdi_dmax(wdi_dmax(fabs(v.x), fabs(v.y)), fabs(v.z));
}

wd_status wdi_road_job_prepare(const wd_path *path, const wd_road_def *def, wdi_road_job *job,
                               wd_error *error)
{
    WDI_TRY(wdi_check_given(path, "path", error));
    WDI_TRY(check_def(def, error));
    const bool path_widths = path->has_widths && def->use_path_widths;
    const double width = path_widths ? path->mean_width : def->width;
    const wdi_box *box = &path->tree.boxes[1];
    const double extent = wdi_dmax(largest_part(box->min), largest_part(box->max)) + width;
    const double resolution = extent * (double)FLT_EPSILON;
    if (wdi_dmin(width, path->length) < LEAST_WIDTH_IN_FLOATS * resolution) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "a road %g wide and %g long is too fine for a mesh of floats that reaches "
                        "%g from the origin",
                        width, path->length, extent);
    }
    const double tolerance = def->tolerance > 0.0 ? def->tolerance : width / TOLERANCES_IN_A_WIDTH;
    double repeats = path->length / (def->repeat_length > 0.0 ? def->repeat_length : width);
    if (path->closed && def->whole_repeats && !def->simple) {
        repeats = wdi_dmax(floor(repeats + 0.5), 1.0);
    }
    *job = (wdi_road_job){
        .path = path,
        .def = def,
        .allocator = &def->allocator,
        .path_widths = path_widths,
        .upright = path->longest_steep < LEAST_STEEP_WIDTHS * width,
        .width = width,
        .tolerance = wdi_dmax(tolerance, resolution),
        .resolution = resolution,
        .repeats = repeats,
    };
    return WD_OK;
}

static bool build_mesh(const wdi_road_job *job, const double *distances, uint32_t piece_count,
                       wd_road *road)
{
    const wd_road_def *def = job->def;
    const bool is_ribbon = def->columns == 1 && def->restart_repeats == 0 &&
                           def->left_profile.point_count + def->right_profile.point_count == 0;
    bool built = false;
    if (is_ribbon && !wdi_build_ribbon(job, distances, piece_count, road, &built)) {
        return false;
    }
    return built || wdi_build_trimmed(job, distances, piece_count, road);
}

static WDI_NOINLINE wd_status build(const wd_path *path, const wd_road_def *def, wd_road *road,
                                    wd_error *error)
{
    wdi_road_job job;
    WDI_TRY(wdi_road_job_prepare(path, def, &job, error));
    double *distances;
    uint32_t piece_count;
    WDI_TRY(wdi_space_sections(&job, &distances, &piece_count, error));
    *road = (wd_road){.width = job.width, .repeats = job.repeats, .allocator = def->allocator};
    const bool done = build_mesh(&job, distances, piece_count, road);
    wdi_release(job.allocator, distances);
    if (!done) {
        wd_road_release(road);
        return wdi_out_of_memory("the road", error);
    }
    return WD_OK;
}

wd_status wd_road_build(const wd_path *path, const wd_road_def *def, wd_road *road, wd_error *error)
{
    WDI_TRY(wdi_check_given(road, "road", error));
    *road = (wd_road){0};
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = build(path, def, road, error);
    wdi_float_mode_leave(host);
    return status;
}

void wd_road_release(wd_road *road)
{
    if (road == NULL) {
        return;
    }
    wdi_release(&road->allocator, (void *)road->mesh.vertices);
    wdi_release(&road->allocator, (void *)road->mesh.indices);
    wdi_release(&road->allocator, (void *)road->normals);
    wdi_release(&road->allocator, (void *)road->uvs);
    wdi_release(&road->allocator, (void *)road->trims);
    wdi_release(&road->allocator, (void *)road->overlaps);
    *road = (wd_road){0};
}
