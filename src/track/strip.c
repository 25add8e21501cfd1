// From a spine to ribs, and from ribs and pockets to cells.
#include "track/strip.h"

#include "base/memory.h"

#define MAX_ROUND_STEPS 64.0

wdi_piece wdi_piece_after(const wdi_spine *spine, size_t section)
{
    section -= !spine->closed && section + 1 == spine->count ? 1 : 0;
    return wdi_piece_between(spine->job, wdi_spine_section(spine, section),
                             wdi_spine_section(spine, section + 1));
}

bool wdi_is_tilted(const wdi_section *section)
{
    return wdi_section_normal(section).y < WDI_LEAST_UPRIGHT;
}

// ---- Ribs --------------------------------------------------------------------------------------

static void add_rib(wdi_strip *strip, size_t section, wd_dvec3 end, wdi_tip_kind kind, bool folds)
{
    wdi_rib *ribs = strip->out_of_memory ? NULL
                                         : wdi_reserve(strip->spine->job->allocator, strip->ribs,
                                                       strip->rib_count + 1, sizeof *ribs);
    strip->out_of_memory = ribs == NULL;
    if (ribs != NULL) {
        strip->ribs = ribs;
        ribs[strip->rib_count++] = (wdi_rib){{end, (uint32_t)section, kind}, strip->travel, folds};
    }
}

/// One copy for all the kinds of rib, since wdi_rib_end() is always inlined.
static wd_dvec3 rib_end(const wdi_strip *strip, const wdi_section *section, wdi_side side,
                        wd_dvec3 right)
{
    return wdi_rib_end(strip->spine->job, section, side, right);
}

/// A spine that turns exactly back has no inside of its own. It is the side to which the legs part,
/// or they would have to cross.
static wdi_side inside_of_reversal(const wdi_spine *spine, size_t tip, wd_dvec3 right)
{
    const wd_dvec3 origin = spine->sections[tip].position;
    const size_t steps[] = {spine->closed ? spine->count / 2 : tip,
                            spine->closed ? spine->count / 2 : spine->count - 1 - tip};
    double parting[] = {DBL_MAX, DBL_MAX}; // How far from the tip each leg leaves the line.
    double offset[] = {0.0, 0.0};
    for (size_t leg = 0; leg < 2; leg++) {
        double reached = 0.0;
        for (size_t step = 1; step <= steps[leg]; step++) {
            const size_t index = leg == 0 ? tip + spine->count - step : tip + step;
            const wd_dvec3 v = wdi_from_to(origin, wdi_spine_section(spine, index)->position);
            if (fabs(wdi_ddot(v, right)) > spine->job->resolution) {
                offset[leg] = wdi_ddot(v, right);
                parting[leg] = reached;
                break;
            }
            if (wdi_dlength(v) <= reached) {
                break;
            }
            reached = wdi_dlength(v);
        }
    }
    return (parting[0] < parting[1] ? -offset[0] : offset[1]) > 0.0 ? WDI_RIGHT : WDI_LEFT;
}

static void add_round_corner(wdi_strip *strip, size_t index, const wdi_piece *before,
                             const wdi_piece *after, double cosine)
{
    const wdi_section *section = &strip->spine->sections[index];
    const double angle = wdi_atan2(sqrt(wdi_dmax(1.0 - cosine * cosine, 0.0)), cosine);
    const double per_radian =
        sqrt(section->reach[strip->side] / (8.0 * strip->spine->job->tolerance));
    const int steps = (int)wdi_between(ceil(angle * per_radian), 1.0, MAX_ROUND_STEPS);
    const wd_dvec3 onward =
        wdi_dscale(before->along, wdi_side_sign(strip->side) * copysign(1.0, section->cosine));
    for (int step = 0; step <= steps; step++) {
        const double swept = angle * step / steps;
        const wd_dvec3 right =
            wdi_dadd_scaled(wdi_dscale(before->right, wdi_cos(swept)), onward, wdi_sin(swept));
        add_rib(strip, index,
                rib_end(strip, section, strip->side, step < steps ? right : after->right),
                WDI_TIP_EDGE, false);
    }
}

/// The direction of a piece's own rib at a fold. If a curve bends away from that side just before
/// the fold or just after, a rib square to the chord would leave out a wedge of road.
static wd_dvec3 right_at_fold(const wdi_strip *strip, const wdi_section *section,
                              const wdi_piece *piece, bool arriving)
{
    const wdi_road_job *job = strip->spine->job;
    if (!strip->spine->on_path || !job->path->curved || !job->upright) {
        return piece->right;
    }
    wdi_place place = wdi_path_locate(job->path, arriving ? section->arrival : section->distance);
    if (arriving && place.t == 0.0 && place.segment > 0) {
        place = (wdi_place){place.segment - 1, 1.0};
    }
    const wd_dvec3 right = wdi_level_right(wdi_path_forward(job->path, place));
    const double lean =
        wdi_side_sign(strip->side) * section->cosine * wdi_ddot(right, piece->along);
    const bool lengthens_edge = arriving ? lean > 0.0 : lean < 0.0;
    return lengthens_edge && wdi_ddot(right, piece->right) > WDI_SQUARE_COSINE ? right
                                                                               : piece->right;
}

/// Where a mitre does not fit, each piece keeps its own square rib. So no piece is ever turned
/// over, and one that cannot be trimmed only overlaps its neighbour.
static void add_corner(wdi_strip *strip, size_t index, const wdi_piece *before,
                       const wdi_piece *after)
{
    const wdi_spine *spine = strip->spine;
    const wdi_side side = strip->side;
    const wdi_section *section = &spine->sections[index];
    const wdi_section *const nearby[] = {wdi_spine_section(spine, index + spine->count - 1),
                                         section, wdi_spine_section(spine, index + 1)};
    wdi_joint joint = wdi_join(spine->job, nearby, before, after);
    if (joint.cosine < -1.0 + 1e-11) {
        joint.inner = inside_of_reversal(spine, index, before->right);
    }
    if (side == joint.inner && joint.folds) {
        spine->sections[index].folds[side] = true;
        const wd_dvec3 arriving = right_at_fold(strip, section, before, true);
        const wd_dvec3 leaving = right_at_fold(strip, section, after, false);
        add_rib(strip, index, rib_end(strip, section, side, arriving), WDI_TIP_EDGE, true);
        add_rib(strip, index, rib_end(strip, section, side, leaving), WDI_TIP_EDGE, false);
    } else if (side != joint.inner && joint.rounds) {
        add_round_corner(strip, index, before, after, joint.cosine);
    } else {
        add_rib(strip, index, rib_end(strip, section, side, joint.mitre), WDI_TIP_RIB, false);
    }
}

static void add_open_end(wdi_strip *strip, size_t index, const wdi_piece *piece)
{
    const wdi_spine *spine = strip->spine;
    const wdi_section *section = &spine->sections[index];
    const wdi_section *next = index == 0 ? section + 1 : section - 1;
    const wd_dvec3 right =
        spine->on_path ? wdi_open_end(spine->job, section, next, piece).mitre : piece->right;
    const wd_dvec3 tip = rib_end(strip, section, strip->side, right);
    // The end reaches well past the other edge, so that a wider leg over it still crosses it.
    const wdi_side other = strip->side == WDI_LEFT ? WDI_RIGHT : WDI_LEFT;
    wdi_section wider = *section;
    wider.reach[other] += section->reach[other] / 2.0 + section->reach[strip->side];
    const wd_dvec3 across = rib_end(strip, &wider, other, right);
    add_rib(strip, index, index == 0 ? across : tip, WDI_TIP_RIB, false);
    add_rib(strip, index, index == 0 ? tip : across, WDI_TIP_RIB, false);
}

static void add_ribs(wdi_strip *strip)
{
    const wdi_spine *spine = strip->spine;
    wdi_piece before = wdi_piece_before(spine, 0);
    for (size_t i = 0; i < spine->count; i++) {
        const wdi_piece after = wdi_piece_after(spine, i);
        spine->sections[i].folds[strip->side] = false;
        if (!spine->closed && (i == 0 || i + 1 == spine->count)) {
            add_open_end(strip, i, &after);
        } else {
            add_corner(strip, i, &before, &after);
        }
        strip->travel += spine->closed || i + 1 < spine->count ? after.run : 0.0;
        before = after;
    }
}

// ---- Meeting the mouths ------------------------------------------------------------------------

/// On a hill the two edges reach a mouth at different heights. This leads one of them to it from
/// some way off, so that there is no step. It goes from rib `start` away from the mouth, for at
/// most `count` ribs.
static void lead_to_mouth(wdi_strip *strip, wd_dvec3 mouth, double rise, size_t start, size_t count,
                          bool forwards)
{
    const wdi_road_job *job = strip->spine->job;
    const double span = wdi_dmax(job->width, 4.0 * fabs(rise));
    wdi_tip *nearest = &wdi_strip_rib(strip, start)->tip;
    wd_dvec3 previous = mouth;
    double covered = 0.0;
    for (size_t i = 0; i < count && fabs(rise) > job->resolution; i++) {
        wdi_tip *tip = &wdi_strip_rib(strip, forwards ? start + i : start - i)->tip;
        covered += wdi_plan_gap(previous, tip->position);
        if (covered >= span) {
            break;
        }
        previous = tip->position;
        tip->position.y += rise * (1.0 - covered / span);
        tip->kind = WDI_TIP_EDGE;
    }
    // A rib that all but meets the mouth would leave a sliver.
    const double least = wdi_dmax(wdi_detail(job), 4.0 * job->resolution);
    if (count > 0 && wdi_plan_gap(nearest->position, mouth) < least) {
        *nearest = (wdi_tip){mouth, nearest->section, WDI_TIP_EDGE};
    }
}

static double edge_height(const wdi_strip *strip, size_t edge, double t)
{
    return wdi_mix(wdi_strip_rib(strip, edge)->tip.position.y,
                   wdi_strip_rib(strip, edge + 1)->tip.position.y, t);
}

/// The ribs after `behind` and up to `ahead` are in no other pocket.
static void meet_mouth(wdi_strip *strip, const wdi_pocket *pocket, size_t behind, size_t ahead)
{
    const wd_dvec3 mouth = pocket->mouth;
    lead_to_mouth(strip, mouth, mouth.y - edge_height(strip, pocket->entry, pocket->entry_t),
                  pocket->entry, pocket->entry - behind, false);
    lead_to_mouth(strip, mouth, mouth.y - edge_height(strip, pocket->exit, pocket->exit_t),
                  pocket->exit + 1, ahead - pocket->exit, true);
}

// ---- Cells -------------------------------------------------------------------------------------

bool wdi_cells_add(const wd_allocator *allocator, wdi_cells *cells, wdi_cell cell)
{
    wdi_cell *items = wdi_reserve(allocator, cells->items, cells->count + 1, sizeof *items);
    if (items != NULL) {
        cells->items = items;
        items[cells->count++] = cell;
    }
    return items != NULL;
}

void wdi_add_cell(wdi_strip *strip, wdi_cells *cells, wdi_tip from, wdi_tip to)
{
    if (cells != NULL && !strip->out_of_memory) {
        strip->out_of_memory =
            !wdi_cells_add(strip->spine->job->allocator, cells, (wdi_cell){{from, to}});
    }
}

static wdi_tip mouth_tip(const wdi_strip *strip, wd_dvec3 mouth, size_t section)
{
    return (wdi_tip){mouth, (uint32_t)(section % strip->spine->count), WDI_TIP_MOUTH};
}

/// A rib whose section is inside a pocket's polygon starts from the end of that instead.
static wdi_tip tip_between(const wdi_strip *strip, size_t rib, const wdi_pocket *behind,
                           const wdi_pocket *ahead)
{
    const size_t section = wdi_rib_section(strip, rib);
    if (behind != NULL && section < behind->last) {
        return mouth_tip(strip, wdi_rib_tip(strip, rib), behind->last);
    }
    if (ahead != NULL && section > ahead->first) {
        return mouth_tip(strip, wdi_rib_tip(strip, rib), ahead->first);
    }
    return wdi_strip_rib(strip, rib)->tip;
}

/// The cells from the mouth of one pocket to that of the next. NULL stands for an end of the strip.
static void add_edge_cells(wdi_strip *strip, wdi_cells *cells, const wdi_pocket *behind,
                           const wdi_pocket *ahead)
{
    const bool closed = strip->spine->closed;
    const size_t first = behind != NULL ? behind->exit : 0;
    const size_t last = ahead != NULL ? ahead->entry : strip->rib_count - (closed ? 1 : 2);
    for (size_t edge = first; edge <= last; edge++) {
        if (wdi_is_open_end(strip, edge) || wdi_strip_rib(strip, edge)->folds) {
            continue;
        }
        const wdi_tip from = edge == first && behind != NULL
                                 ? mouth_tip(strip, behind->mouth, behind->last)
                                 : tip_between(strip, edge, behind, ahead);
        const wdi_tip to = edge == last && ahead != NULL
                               ? mouth_tip(strip, ahead->mouth, ahead->first)
                               : tip_between(strip, edge + 1, behind, ahead);
        wdi_add_cell(strip, cells, from, to);
    }
}

static void add_cells(wdi_strip *strip, const wdi_pocket *pockets, size_t count, wdi_cells *cells)
{
    const bool closed = strip->spine->closed;
    if (count == 0) {
        add_edge_cells(strip, cells, NULL, NULL);
        return;
    }
    if (!pockets[0].has_edge) {
        wdi_fill_pocket(strip, &pockets[0], cells);
        return;
    }
    wdi_pocket lap_before = pockets[count - 1];
    lap_before.exit -= closed ? strip->rib_count : lap_before.exit;
    lap_before.last -= closed ? strip->spine->count : 0;
    const size_t end = closed ? pockets[0].entry + strip->rib_count : strip->rib_count - 2;
    for (size_t i = 0; i < count; i++) {
        meet_mouth(strip, &pockets[i], i > 0 ? pockets[i - 1].exit : lap_before.exit,
                   i + 1 < count ? pockets[i + 1].entry : end);
    }
    const wdi_pocket *behind = closed ? &lap_before : NULL;
    for (size_t i = 0; i < count; i++) {
        add_edge_cells(strip, cells, behind, &pockets[i]);
        wdi_fill_pocket(strip, &pockets[i], cells);
        behind = &pockets[i];
    }
    if (!closed) {
        add_edge_cells(strip, cells, behind, NULL);
    }
}

static void mark_as_trimmed(const wdi_strip *strip, const wdi_pocket *pocket)
{
    for (size_t i = pocket->first; i <= pocket->last; i++) {
        strip->spine->sections[i % strip->spine->count].folds[strip->side] = false;
    }
}

bool wdi_strip_build(wdi_spine *spine, wdi_side side, wdi_cells *cells)
{
    const wd_allocator *allocator = spine->job->allocator;
    const size_t expected = spine->count + spine->count / 8;
    wdi_strip strip = {spine, side, .ribs = wdi_allocate(allocator, expected, sizeof(wdi_rib))};
    *cells = (wdi_cells){wdi_allocate(allocator, expected, sizeof(wdi_cell)), 0};
    strip.out_of_memory = strip.ribs == NULL || cells->items == NULL;
    add_ribs(&strip);
    wdi_pocket *pockets = NULL;
    const size_t count = strip.out_of_memory ? 0 : wdi_find_pockets(&strip, &pockets);
    if (!strip.out_of_memory) {
        add_cells(&strip, pockets, count, cells);
        for (size_t i = 0; i < count; i++) {
            mark_as_trimmed(&strip, &pockets[i]);
        }
    }
    wdi_release(allocator, pockets);
    wdi_release(allocator, strip.ribs);
    return !strip.out_of_memory;
}
