// Sections, the pieces between them, and how two pieces join. A rib runs from a section's centre
// to one edge.
#ifndef WDI_TRACK_SECTION_H
#define WDI_TRACK_SECTION_H

#include "track/road.h"

typedef struct wdi_section {
    wd_dvec3 position;
    double distance;
    double arrival;      ///< The distance for the piece before. It differs where U has a break.
    double reach[2];     ///< To each side.
    double cosine, sine; ///< Of the bank.
    wd_dvec3 up, right;  ///< Before bank, of length 1, and midway between the two pieces'.
    bool folds[2];       ///< Whether that side folds here, and has not been trimmed.
    bool tight;          ///< Whether a side folds here or is in a pocket.
    bool plain;          ///< Whether it has one whole rib on each side.
    bool welded;         ///< Whether the piece that leaves it is in a tangle.
} wdi_section;

static inline bool wdi_has_fold(const wdi_section *section)
{
    return section->folds[WDI_LEFT] || section->folds[WDI_RIGHT];
}

/// Where right is level, a piece is measured in plan, so that slopes do not skew its mitres.
typedef struct wdi_piece {
    wd_dvec3 along, right, up;
    double run; ///< Its length in the direction `along`.
} wdi_piece;

typedef struct wdi_joint {
    wd_dvec3 mitre; ///< Towards the right edge, for each unit of reach.
    double cosine;  ///< Of the turn.
    bool folds;     ///< The inner mitre would take up half of a piece or more.
    wdi_side inner;
    bool rounds; ///< The outer mitre would pass the limit.
} wdi_joint;

/// Sets all but `up`, `right` and the flags. In place, as copying a whole section takes longer than
/// working it out.
WDI_INLINE void wdi_section_put(wdi_section *section, const wdi_road_job *job, wdi_place place,
                                double distance)
{
    const wd_path_point point = wdi_road_point(job, place, distance);
    const bool banked = point.bank != 0.0;
    section->position = point.position;
    section->distance = section->arrival = distance;
    section->reach[WDI_LEFT] = point.left;
    section->reach[WDI_RIGHT] = point.right;
    section->cosine = banked ? wdi_cos(point.bank) : 1.0;
    section->sine = banked ? wdi_sin(point.bank) : 0.0;
}

WDI_INLINE wdi_piece wdi_piece_between(const wdi_road_job *job, const wdi_section *a,
                                       const wdi_section *b)
{
    const wd_path *path = job->path;
    const wd_dvec3 chord = wdi_from_to(a->position, b->position);
    const double level_squared = chord.x * chord.x + chord.z * chord.z;
    if (job->upright && level_squared >= DBL_MIN) {
        const double run = sqrt(level_squared);
        const wd_dvec3 along = wdi_dscale(wdi_plan(chord), 1.0 / run);
        wd_dvec3 up = {0.0, 1.0, 0.0};
        if (chord.y != 0.0) {
            const double rise = wdi_between(chord.y, -1.75 * run, 1.75 * run); // About 60 degrees.
            up = wdi_unit_or((wd_dvec3){-along.x * rise, run, -along.z * rise}, up);
        }
        return (wdi_piece){along, {-along.z, 0.0, along.x}, up, run};
    }
    const double middle = wdi_path_confine(path, wdi_mix(a->distance, b->arrival, 0.5));
    const wdi_place place = wdi_path_locate(path, middle);
    const wd_dvec3 forward = wdi_unit_or(chord, wdi_path_forward(path, place));
    const wd_dvec3 right = wdi_path_right(path, place, forward);
    const bool level = path->rolls == NULL || path->rolls[place.segment].level == 1;
    const wd_dvec3 along = level ? wdi_unit_or(wdi_plan(forward), forward) : forward;
    return (wdi_piece){along, right, wdi_dcross(right, forward), wdi_ddot(chord, along)};
}

WDI_INLINE void wdi_section_orient(wdi_section *section, const wdi_piece *before,
                                   const wdi_piece *after)
{
    section->up = wdi_unit_or(wdi_dadd(before->up, after->up), after->up);
    section->right = wdi_unit_or(wdi_dadd(before->right, after->right), after->right);
}

/// Whether a rib that leans along the road by `lean` for each unit of `reach` leaves the edge of
/// the shorter piece some length, even if its other rib does the same.
WDI_INLINE bool wdi_rib_fits(const wdi_road_job *job, double lean, double reach, double run)
{
    return fabs(lean) * reach <= 0.49 * wdi_dmax(run - 2.0 * job->resolution, 0.0);
}

/// `nearby` is the section with its two neighbours.
WDI_INLINE wdi_joint wdi_join(const wdi_road_job *job, const wdi_section *const nearby[3],
                              const wdi_piece *before, const wdi_piece *after)
{
    if (job->def->simple) {
        return (wdi_joint){.mitre = after->right, .cosine = 1.0};
    }
    const double cosine = wdi_ddot(before->right, after->right);
    const double sum = wdi_dmax(1.0 + cosine, 1e-12);
    wdi_joint joint = {wdi_dscale(wdi_dadd(before->right, after->right), 1.0 / sum), cosine,
                       sum <= 1e-12, WDI_LEFT, wdi_is_rounded(job, sum)};
    const double behind = wdi_ddot(joint.mitre, before->along) * nearby[1]->cosine;
    const double ahead = wdi_ddot(joint.mitre, after->along) * nearby[1]->cosine;
    joint.inner = behind < ahead ? WDI_RIGHT : WDI_LEFT;
    const double reach =
        wdi_dmax(nearby[1]->reach[joint.inner],
                 wdi_dmax(nearby[0]->reach[joint.inner], nearby[2]->reach[joint.inner]));
    joint.folds = joint.folds || !wdi_rib_fits(job, behind, reach, before->run) ||
                  !wdi_rib_fits(job, ahead, reach, after->run);
    return joint;
}

/// A rib may turn this far, about 26 degrees, from square to its piece to be square to the curve.
#define WDI_SQUARE_COSINE 0.9

/// An open end is square to the curve itself, not to its last chord, where there is room.
static inline wdi_joint wdi_open_end(const wdi_road_job *job, const wdi_section *end,
                                     const wdi_section *next, const wdi_piece *piece)
{
    const wd_path *path = job->path;
    const wdi_place place = wdi_path_locate(path, end->distance);
    const wd_dvec3 forward = wdi_path_forward(path, place);
    const wd_dvec3 right =
        job->upright ? wdi_level_right(forward) : wdi_path_right(path, place, forward);
    const double reach = wdi_dmax(end->reach[0] + end->reach[1], next->reach[0] + next->reach[1]);
    const bool fits = path->curved && !job->def->simple &&
                      wdi_ddot(right, piece->right) > WDI_SQUARE_COSINE &&
                      wdi_rib_fits(job, wdi_ddot(right, piece->along), reach / 2.0, piece->run);
    return (wdi_joint){.mitre = fits ? right : piece->right, .cosine = 1.0};
}

/// 1 where the direction `up` is within 37 degrees of +y, falling to 0 at 60 degrees.
static inline double wdi_uprightness(wd_dvec3 up)
{
    return wdi_between((up.y - 0.5) / 0.3, 0.0, 1.0);
}

/// The end of the rib on one side that, without bank, would lie along `right`.
WDI_INLINE wd_dvec3 wdi_rib_end(const wdi_road_job *job, const wdi_section *section, wdi_side side,
                                wd_dvec3 right)
{
    if (section->sine != 0.0) {
        // On a hill the edge is lifted straight up, to the same surface. Lifted along `up`, it
        // would slide along the road as the bank changes, and could fold.
        const wd_dvec3 plumb = {0.0, 1.0 / wdi_dmax(section->up.y, 0.5), 0.0};
        const wd_dvec3 lift =
            wdi_mix3(section->up, plumb, job->upright ? 1.0 : wdi_uprightness(section->up));
        right = wdi_dadd_scaled(wdi_dscale(right, section->cosine), lift, -section->sine);
    }
    return wdi_dadd_scaled(section->position, right, wdi_side_sign(side) * section->reach[side]);
}

WDI_INLINE wd_dvec3 wdi_section_normal(const wdi_section *section)
{
    if (section->sine == 0.0) {
        return section->up;
    }
    return wdi_unit_or(
        wdi_dadd_scaled(wdi_dscale(section->up, section->cosine), section->right, section->sine),
        section->up);
}

/// Whether a vertex normal is within about 75 degrees of a triangle's own, which has any length.
WDI_INLINE bool wdi_normal_suits(wd_dvec3 normal, wd_dvec3 face)
{
    const double along = wdi_ddot(normal, face);
    return along > 0.0 && along * along > wdi_ddot(face, face) / 16.0;
}

#endif
