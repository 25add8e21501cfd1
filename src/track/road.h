// The stages of building a road. Spacing picks the distances of the sections. Where every section
// is a plain line across the road, the ribbon writes the mesh in one pass. Otherwise each side
// becomes a strip of cells with its folds trimmed, corners that still lie over themselves are
// welded, and the deck and profiles are made from those.
#ifndef WDI_TRACK_ROAD_H
#define WDI_TRACK_ROAD_H

#include "track/path.h"
#include "wishdir/road.h"

typedef enum wdi_side {
    WDI_LEFT,
    WDI_RIGHT,
} wdi_side;

static inline double wdi_side_sign(wdi_side side)
{
    return side == WDI_LEFT ? -1.0 : 1.0;
}

/// A checked definition, with its defaults worked out.
typedef struct wdi_road_job {
    const wd_path *path;
    const wd_road_def *def;
    const wd_allocator *allocator;
    bool path_widths;  ///< Whether the path's widths are used.
    bool upright;      ///< Whether the road is nowhere steep, so that right is level all along.
    double width;      ///< The mean.
    double tolerance;  ///< Never 0.
    double resolution; ///< The step between floats at the road's largest coordinate.
    double repeats;
} wdi_road_job;

wd_status wdi_road_job_prepare(const wd_path *path, const wd_road_def *def, wdi_road_job *job,
                               wd_error *error);

/// Allocates the distances of the sections: one more than the pieces, from 0 to the length.
wd_status wdi_space_sections(const wdi_road_job *job, double **distances, uint32_t *piece_count,
                             wd_error *error);

/// The path's point with the road's own widths and bank.
static inline wd_path_point wdi_road_point(const wdi_road_job *job, wdi_place place,
                                           double distance)
{
    const wd_road_def *def = job->def;
    wd_path_point point = wdi_path_point(job->path, place);
    if (!job->path_widths) {
        point.left = point.right = job->width / 2.0;
    }
    if (def->bank_speed > 0.0) {
        // Taken over a few widths, so that the bank eases in before a bend.
        const double turn = wdi_path_mean_turn(job->path, distance, 2.0 * job->width);
        const double bank = wdi_atan2(def->bank_speed * def->bank_speed * turn, def->bank_gravity);
        point.bank += wdi_between(bank, -def->max_bank, def->max_bank);
    }
    return point;
}

/// Places in a trimmed corner that are nearer than this are taken to be one.
static inline double wdi_detail(const wdi_road_job *job)
{
    return wdi_dmax(job->width / 2048.0, job->resolution);
}

/// Whether an outer mitre would pass the limit. `sum` is 1 plus the cosine of the turn.
static inline bool wdi_is_rounded(const wdi_road_job *job, double sum)
{
    return sum * job->def->mitre_limit * job->def->mitre_limit < 2.0 - 1e-9;
}

static inline double wdi_road_u(const wdi_road_job *job, double distance)
{
    return distance / job->path->length * job->repeats;
}

/// Fills the mesh of `road`, unless some section is not plain: then `road` is left alone and
/// `built` is false. Returns false if there is no memory.
bool wdi_build_ribbon(const wdi_road_job *job, const double *distances, uint32_t piece_count,
                      wd_road *road, bool *built);

/// Fills the mesh and trims of `road`, whatever its shape. False if there is no memory.
bool wdi_build_trimmed(const wdi_road_job *job, const double *distances, uint32_t piece_count,
                       wd_road *road);

#endif
