// The texture on a cell. The tip of a rib has its section's U. A mouth, a hub or a tip of a
// round corner takes the U that it has beside the nearest piece, so that each leg's texture runs
// straight up to the seam between them.
#include "track/surface.h"

/// A leg ends at a turn of more than about 45 degrees.
#define LEG_COSINE 0.7

/// The section that starts the piece whose texture a cell takes.
static size_t owner_of(const wdi_spine *spine, const wdi_cell *cell)
{
    const size_t index = cell->tips[0].section;
    if (index != cell->tips[1].section || (index == 0 && !spine->closed)) {
        return index;
    }
    const size_t before = (index + spine->count - 1) % spine->count;
    const wd_dvec3 middle = wdi_mix3(cell->tips[0].position, cell->tips[1].position, 0.5);
    const wd_dvec3 at = spine->sections[index].position;
    if (!spine->closed && index + 1 == spine->count) {
        return before;
    }
    // The leg whose direction from the corner is nearer to the cell's.
    const wd_dvec3 out = wdi_plan(wdi_from_to(at, middle));
    const wd_dvec3 back =
        wdi_unit_or(wdi_plan(wdi_from_to(at, spine->sections[before].position)), out);
    const wd_dvec3 on =
        wdi_unit_or(wdi_plan(wdi_from_to(at, wdi_spine_section(spine, index + 1)->position)), out);
    return wdi_ddot(out, back) > wdi_ddot(out, on) ? before : index;
}

static void project(const wdi_spine *spine, wdi_side side, size_t owner, const wdi_tip *tip,
                    wdi_corner *corner)
{
    const wdi_section *from = &spine->sections[owner];
    const wdi_section *to = wdi_spine_section(spine, owner + 1);
    const wd_dvec3 offset = wdi_plan(wdi_from_to(from->position, tip->position));
    const wd_dvec3 chord = wdi_plan(wdi_from_to(from->position, to->position));
    const wd_dvec3 along = wdi_unit_or(chord, chord);
    const double distance = from->distance + wdi_ddot(offset, along);
    corner->u = wdi_road_u(spine->job, wdi_between(distance, 0.0, spine->job->path->length));
    if (tip->kind == WDI_TIP_HUB) {
        const double across = fabs(wdi_plan_cross(along, offset));
        corner->v = across < from->reach[side] ? across / from->reach[side] : 1.0;
    }
}

void wdi_cell_corners(const wdi_spine *spine, wdi_side side, const wdi_cell *cell,
                      wdi_corner inner[2], wdi_corner outer[2])
{
    const size_t owner = owner_of(spine, cell);
    const bool is_wedge = cell->tips[0].section == cell->tips[1].section && spine->job->upright;
    for (size_t i = 0; i < 2; i++) {
        const wdi_tip *tip = &cell->tips[i];
        const wdi_section *section = &spine->sections[tip->section];
        const double distance = tip->section == owner ? section->distance : section->arrival;
        inner[i] = (wdi_corner){section->position, wdi_section_normal(section),
                                wdi_road_u(spine->job, distance), 0.0};
        outer[i] = (wdi_corner){tip->position, inner[i].normal, inner[i].u, 1.0};
        if (tip->kind == WDI_TIP_MOUTH || tip->kind == WDI_TIP_HUB || is_wedge) {
            project(spine, side, owner, tip, &outer[i]);
        }
    }
}

static wd_dvec3 chord_of(const wdi_spine *spine, size_t piece)
{
    return wdi_plan(wdi_from_to(spine->sections[piece].position,
                                wdi_spine_section(spine, piece + 1)->position));
}

/// How far along a piece `p` lies, which is from 0 to 1 if it is beside it.
static double fraction_along(const wdi_spine *spine, size_t piece, wd_dvec3 p)
{
    const wd_dvec3 chord = chord_of(spine, piece);
    return wdi_ddot(wdi_from_to(spine->sections[piece].position, p), chord) /
           wdi_dmax(wdi_ddot(chord, chord), DBL_MIN);
}

/// Moves `piece` one step, unless its leg ends there. The texture's start is such an end too.
static bool step_along_leg(const wdi_spine *spine, size_t *piece, bool forwards)
{
    if (*piece == (forwards ? spine->count - (spine->closed ? 1 : 2) : 0)) {
        return false;
    }
    const size_t next = forwards ? *piece + 1 : *piece - 1;
    const wd_dvec3 a = chord_of(spine, *piece);
    const wd_dvec3 b = chord_of(spine, next);
    const bool goes_on = wdi_ddot(a, b) > LEG_COSINE * wdi_dlength(a) * wdi_dlength(b);
    *piece = goes_on ? next : *piece;
    return goes_on;
}

wdi_corner wdi_corner_on_leg(const wdi_spine *spine, const wdi_cell *cell, wd_dvec3 position)
{
    size_t piece = owner_of(spine, cell);
    double t = fraction_along(spine, piece, position);
    const bool forwards = t > 1.0;
    while ((forwards ? t > 1.0 : t < 0.0) && step_along_leg(spine, &piece, forwards)) {
        t = fraction_along(spine, piece, position);
        t = forwards ? wdi_dmax(t, 0.0) : wdi_dmin(t, 1.0);
    }
    const wdi_section *from = &spine->sections[piece];
    const wdi_section *to = wdi_spine_section(spine, piece + 1);
    const double within = wdi_between(t, 0.0, 1.0);
    const double left = wdi_mix(from->reach[WDI_LEFT], to->reach[WDI_LEFT], within);
    const double right = wdi_mix(from->reach[WDI_RIGHT], to->reach[WDI_RIGHT], within);
    const double across =
        wdi_ddot(wdi_from_to(from->position, position), wdi_level_right(chord_of(spine, piece))) /
        wdi_mix(from->cosine, to->cosine, within);
    const double distance = wdi_mix(from->distance, to->arrival, t);
    const wd_dvec3 normal = wdi_mix3(wdi_section_normal(from), wdi_section_normal(to), within);
    return (wdi_corner){
        position, wdi_unit_or(normal, from->up),
        wdi_road_u(spine->job, wdi_between(distance, 0.0, spine->job->path->length)),
        wdi_between((left + across) / wdi_dmax(left + right, DBL_MIN), 0.0, 1.0)};
}

wdi_corner wdi_corner_between(const wdi_corner *a, const wdi_corner *b, double t)
{
    if (t >= 1.0) {
        return *b;
    }
    return (wdi_corner){wdi_mix3(a->position, b->position, t), a->normal, wdi_mix(a->u, b->u, t),
                        wdi_mix(a->v, b->v, t)};
}
