// Finding tangles. Cells cover the ground once if they all face up, meet side to side, and have an
// outline that does not cross itself. So a tangle starts from an unsound cell, a fold
// that no pocket took, or edges that cross near a corner, and runs on for as long as its legs
// touch.
#include "base/memory.h"
#include "track/weld.h"

/// Edges that cross belong to a corner if the legs stay within this many times touching distance
/// all the way to it. Otherwise they are distant parts of the road.
#define LOOSELY 1.5

/// A rib is half of the touching distance long, and this leaves some to spare.
#define RIB_SPACING 0.625

#define SLIVERS_IN_A_PIECE 256.0

/// The way between two places of one leg is at most this many times their gap.
#define DETOUR 1.2

/// Legs are on different levels if one is above the other by this many widths, and by more than
/// WDI_STEEPEST_JOIN times their gap.
#define LEVEL_WIDTHS 0.5

/// On a closed spine pieces count from two laps before the start.
typedef struct finder {
    wdi_spine *spine;
    const wdi_cells *cells;
    size_t lap;       ///< 0 on an open spine.
    size_t low, high; ///< The pieces that were marked last.
} finder;

static wdi_section *section_at(const finder *find, size_t index)
{
    return &find->spine->sections[index % find->spine->count];
}

static double reach_of(const finder *find, size_t piece)
{
    const double *from = section_at(find, piece)->reach;
    const double *to = section_at(find, piece + 1)->reach;
    return wdi_dmax(wdi_dmax(from[0], from[1]), wdi_dmax(to[0], to[1]));
}

/// The gap in plan between two pieces, as a share of that at which they would just touch.
static double spacing_of(const finder *find, size_t a, size_t b)
{
    const wd_dvec3 ends[] = {
        wdi_plan(section_at(find, a)->position), wdi_plan(section_at(find, a + 1)->position),
        wdi_plan(section_at(find, b)->position), wdi_plan(section_at(find, b + 1)->position)};
    double s;
    double t;
    double gap = wdi_plan_crossing(ends[0], ends[1], ends[2], ends[3], &s, &t) ? 0.0 : DBL_MAX;
    for (size_t i = 0; i < 4; i++) {
        gap = wdi_dmin(gap, wdi_gap_to_segment(ends[i < 2 ? 2 : 0], ends[i < 2 ? 3 : 1], ends[i]));
    }
    return gap / (reach_of(find, a) + reach_of(find, b) + find->spine->job->resolution);
}

/// Whether there is a piece to add to those from `low` to `high`, at one end.
static bool can_extend(const wdi_spine *spine, size_t low, size_t high, bool forwards)
{
    if (spine->closed) {
        return high - low + 1 < spine->count;
    }
    return forwards ? high + 2 < spine->count : low > 0;
}

/// Marks the pieces from `first` to `last`, those that their ribs may lean over, and on along both
/// legs until they part.
static void mark(finder *find, size_t first, size_t last)
{
    const wdi_spine *spine = find->spine;
    size_t low = first;
    size_t high = last;
    while (can_extend(spine, low, high, false) && spacing_of(find, low - 1, first) < RIB_SPACING) {
        low--;
    }
    while (can_extend(spine, low, high, true) && spacing_of(find, last, high + 1) < RIB_SPACING) {
        high++;
    }
    for (;;) {
        const double back =
            can_extend(spine, low, high, false) ? spacing_of(find, low - 1, high) : DBL_MAX;
        const double on =
            can_extend(spine, low, high, true) ? spacing_of(find, low, high + 1) : DBL_MAX;
        if (wdi_dmin(back, on) > 1.0) {
            break;
        }
        low -= back < on ? 1 : 0;
        high += back < on ? 0 : 1;
    }
    for (size_t i = low; i <= high; i++) {
        section_at(find, i)->welded = true;
    }
    find->low = low;
    find->high = high;
}

/// Whether the pieces `low` and `high` are on the legs of a tight corner between them.
static bool share_corner(const finder *find, size_t low, size_t high)
{
    bool is_tight = section_at(find, low)->tight || section_at(find, high + 1)->tight;
    while (low < high) {
        const double on = spacing_of(find, low + 1, high);
        const double back = spacing_of(find, low, high - 1);
        if (wdi_dmin(on, back) > LOOSELY) {
            return false;
        }
        is_tight = is_tight || section_at(find, on < back ? low + 1 : high)->tight;
        low += on < back ? 1 : 0;
        high -= on < back ? 0 : 1;
    }
    return is_tight;
}

static void mark_crossing(finder *find, size_t a, size_t b)
{
    const size_t last = find->spine->count - (find->spine->closed ? 1 : 2);
    size_t ends[] = {a < b ? a : b, a < b ? b : a};
    for (size_t i = 0; i < 2; i++) {
        ends[i] = (ends[i] < last ? ends[i] : last) + find->lap;
    }
    const size_t ways[2][2] = {{ends[0], ends[1]}, {ends[1], ends[0] + find->spine->count}};
    for (size_t i = 0; i < (find->spine->closed ? 2U : 1U); i++) {
        const bool is_known = ways[i][0] > find->low && ways[i][1] < find->high;
        if (!is_known && share_corner(find, ways[i][0], ways[i][1])) {
            mark(find, ways[i][0], ways[i][1]);
        }
    }
}

/// Whether a cell is turned over, or would be cut into slivers. Corners may be the same point.
static bool is_unsound(const finder *find, wdi_side side, const wdi_cell *cell)
{
    const wdi_road_job *job = find->spine->job;
    const uint32_t columns = (job->def->columns + 1) / 2;
    // Fine pieces are meant to be thin, but not one that a corner has cut short.
    const double run =
        wdi_dmax(wdi_piece_after(find->spine, cell->tips[0].section).run, job->def->piece_length);
    const double sliver = wdi_dmin(columns * wdi_detail(job) / 4.0, run / SLIVERS_IN_A_PIECE);
    const wd_dvec3 corners[] = {section_at(find, cell->tips[0].section)->position,
                                section_at(find, cell->tips[1].section)->position,
                                cell->tips[1].position, cell->tips[0].position};
    for (size_t i = 0; i < 4; i++) {
        const wd_dvec3 in = wdi_plan(wdi_from_to(corners[i], corners[(i + 1) % 4]));
        const wd_dvec3 out = wdi_plan(wdi_from_to(corners[(i + 1) % 4], corners[(i + 2) % 4]));
        const double area = wdi_side_sign(side) * wdi_plan_cross(in, out);
        const double length = wdi_dlength(in) + wdi_dlength(out);
        const double shortest =
            wdi_dmin(wdi_dmin(wdi_dlength(in), wdi_dlength(out)), wdi_dlength(wdi_dadd(in, out)));
        if (shortest > job->resolution && area < sliver * length) {
            return true;
        }
    }
    return false;
}

static void mark_unsound_cells(const finder *find, wdi_side side)
{
    const wdi_cells *cells = &find->cells[side];
    for (const wdi_cell *cell = cells->items; cell < cells->items + cells->count; cell++) {
        wdi_section *section = section_at(find, cell->tips[0].section);
        if ((section->tight || section_at(find, cell->tips[1].section)->tight) &&
            !wdi_is_tilted(section) && is_unsound(find, side, cell)) {
            section->welded = true;
        }
    }
}

// ---- Edges that cross --------------------------------------------------------------------------

/// The edges are numbered: the cells of the left side, those of the right, then the four halves of
/// an open road's ends.
static wdi_cell edge_at(const finder *find, size_t index)
{
    const wdi_cells *cells = find->cells;
    if (index < cells[0].count + cells[1].count) {
        return index < cells[0].count ? cells[0].items[index]
                                      : cells[1].items[index - cells[0].count];
    }
    index -= cells[0].count + cells[1].count;
    const wdi_cells *side = &cells[index % 2];
    wdi_tip tip = index < 2 ? side->items[0].tips[0] : side->items[side->count - 1].tips[1];
    tip.kind = WDI_TIP_EDGE;
    return (wdi_cell){{tip, {section_at(find, tip.section)->position, tip.section, tip.kind}}};
}

static wdi_box edge_box(const void *context, uint32_t index)
{
    const finder *find = context;
    const wdi_cell edge = edge_at(find, index);
    return wdi_box_of_segment(edge.tips[0].position, edge.tips[1].position,
                              find->spine->job->resolution);
}

/// Edges that only follow one another do not count.
static bool edges_cross(const finder *find, const wdi_cell *a, const wdi_cell *b)
{
    double s;
    double t;
    if (!wdi_is_on_edge(b) ||
        !wdi_plan_crossing(a->tips[0].position, a->tips[1].position, b->tips[0].position,
                           b->tips[1].position, &s, &t)) {
        return false;
    }
    for (size_t i = 0; i < 4; i++) {
        if (wdi_gap(a->tips[i / 2].position, b->tips[i % 2].position) <=
            4.0 * find->spine->job->resolution) {
            return false;
        }
    }
    return true;
}

static bool mark_crossings(finder *find)
{
    const wd_allocator *allocator = find->spine->job->allocator;
    const uint32_t count =
        (uint32_t)(find->cells[0].count + find->cells[1].count) + (find->spine->closed ? 0 : 4);
    wdi_box_tree tree;
    if (!wdi_box_tree_build(&tree, count, edge_box, find, allocator)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        const wdi_cell edge = edge_at(find, i);
        if (!wdi_is_on_edge(&edge) ||
            wdi_gap(edge.tips[0].position, edge.tips[1].position) == 0.0) {
            continue;
        }
        const wdi_box box = edge_box(find, i);
        for (uint32_t k = wdi_box_tree_next(&tree, box, i + 1, count); k < count;
             k = wdi_box_tree_next(&tree, box, k + 1, count)) {
            const wdi_cell other = edge_at(find, k);
            if (edges_cross(find, &edge, &other)) {
                mark_crossing(find, edge.tips[0].section, other.tips[0].section);
            }
        }
    }
    wdi_release(allocator, tree.boxes);
    return true;
}

// ---- Whole tangles -----------------------------------------------------------------------------

/// Whether the piece `outer` touches `inner` and is not just further along the same leg.
static bool doubles_back(const finder *find, size_t inner, size_t outer)
{
    const size_t count = find->spine->count;
    const size_t low = inner < outer ? inner : outer;
    const size_t high = inner < outer ? outer : inner;
    const wdi_section *from = section_at(find, low + 1);
    const wdi_section *to = section_at(find, high);
    const size_t laps = high / count - (low + 1) / count;
    const double travel =
        to->distance - from->distance + (double)laps * find->spine->job->path->length;
    return high > low + 1 && travel > DETOUR * wdi_gap(from->position, to->position) &&
           spacing_of(find, inner, outer) < 1.0;
}

/// Takes in the pieces beyond one end of the tangle from `low` to `high` that lie on any part of
/// it, as the last leg of a zigzag does. False if there are none.
static bool take_in_legs(finder *find, bool forwards)
{
    const wdi_spine *spine = find->spine;
    bool took = false;
    for (size_t inner = find->low; inner <= find->high; inner++) {
        while (can_extend(spine, find->low, find->high, forwards)) {
            const size_t outer = forwards ? find->high + 1 : find->low - 1;
            if (section_at(find, outer)->welded || !doubles_back(find, inner, outer)) {
                break;
            }
            section_at(find, outer)->welded = took = true;
            *(forwards ? &find->high : &find->low) = outer;
        }
    }
    return took;
}

static bool extend_along_legs(finder *find)
{
    bool extended = false;
    for (size_t i = 0; i < find->spine->count; i++) {
        const size_t last = wdi_tangle_from(find->spine, i);
        if (last > i) {
            find->low = i + find->lap;
            find->high = last - 1 + find->lap;
            while (take_in_legs(find, false) || take_in_legs(find, true)) {
                extended = true;
            }
        }
    }
    return extended;
}

/// A tangle must start and stop at a section that is one line across the road.
static void extend_to_plain_sections(const finder *find)
{
    const size_t count = find->spine->count;
    const size_t end = find->spine->closed ? 2 * count : count - 1;
    for (size_t i = 1; i <= end; i++) {
        wdi_section *section = section_at(find, i);
        const bool is_plain = section->plain && (find->spine->closed || i < end);
        section->welded = section->welded || (section_at(find, i - 1)->welded && !is_plain);
    }
    for (size_t i = end; i > 0; i--) {
        const wdi_section *section = section_at(find, i);
        section_at(find, i - 1)->welded |= section->welded && !section->plain;
    }
}

/// Whether `p` is on another level than the nearest place of a piece that it touches.
static bool is_above_or_below(const finder *find, size_t piece, wd_dvec3 p)
{
    const wd_dvec3 a = section_at(find, piece)->position;
    const wd_dvec3 b = section_at(find, piece + 1)->position;
    const wd_dvec3 nearest =
        wdi_mix3(a, b, wdi_nearest_fraction(wdi_plan(a), wdi_plan(b), wdi_plan(p)));
    const double gap = wdi_plan_gap(nearest, p);
    // Where the road is wider than its mean, it has room to spread a higher step.
    const double span = 2.0 * reach_of(find, piece);
    const double step = LEVEL_WIDTHS * wdi_dmax(find->spine->job->width, span);
    return gap < span && fabs(nearest.y - p.y) > wdi_dmax(step, WDI_STEEPEST_JOIN * gap);
}

static wdi_box piece_box(const void *context, uint32_t piece)
{
    const finder *find = context;
    return wdi_box_of_segment(section_at(find, find->low + piece)->position,
                              section_at(find, find->low + piece + 1)->position,
                              2.0 * reach_of(find, find->low + piece));
}

/// Whether the pieces from `low` to `high` can be one surface in plan.
static bool is_one_level(const finder *find, const wdi_box_tree *tree)
{
    const uint32_t count = (uint32_t)(find->high - find->low + 1);
    wd_dvec3 tried = {0.0, 0.0, 0.0};
    for (size_t i = find->low; i <= find->high + 1; i++) {
        const wd_dvec3 p = section_at(find, i)->position;
        if (wdi_is_tilted(section_at(find, i))) {
            return false;
        }
        if (i > find->low && wdi_gap(tried, p) < find->spine->job->width / 16.0) {
            continue;
        }
        tried = p;
        const wdi_box box = {p, p};
        for (uint32_t k = wdi_box_tree_next(tree, box, 0, count); k < count;
             k = wdi_box_tree_next(tree, box, k + 1, count)) {
            if (is_above_or_below(find, find->low + k, p)) {
                return false;
            }
        }
    }
    return true;
}

/// Unmarks the pieces from `low` to `high`, and sees that the road lists them as overlapping.
static void leave_whole(const finder *find)
{
    bool listed = false;
    for (size_t i = find->low; i <= find->high + 1; i++) {
        listed = listed || wdi_has_fold(section_at(find, i));
    }
    for (size_t i = find->low; i <= find->high + 1; i++) {
        wdi_section *section = section_at(find, i);
        section->welded = false;
        section->folds[WDI_LEFT] |= !listed && section->tight;
    }
}

static bool leave_stacked_legs(finder *find)
{
    const wdi_spine *spine = find->spine;
    for (size_t i = 0; i < spine->count; i++) {
        const size_t last = wdi_tangle_from(spine, i);
        if (last == i) {
            continue;
        }
        find->low = i;
        find->high = last - 1;
        wdi_box_tree tree;
        if (!wdi_box_tree_build(&tree, (uint32_t)(last - i), piece_box, find,
                                spine->job->allocator)) {
            return false;
        }
        if (!is_one_level(find, &tree)) {
            leave_whole(find);
        }
        wdi_release(spine->job->allocator, tree.boxes);
    }
    return true;
}

size_t wdi_tangle_from(const wdi_spine *spine, size_t first)
{
    const bool follows =
        (first > 0 || spine->closed) && wdi_spine_section(spine, first + spine->count - 1)->welded;
    if (follows && first > 0) {
        return first;
    }
    const size_t end = spine->closed ? first + spine->count : spine->count - 1;
    size_t last = first;
    while (last < end && wdi_spine_section(spine, last)->welded) {
        last++;
    }
    return follows && last < end ? first : last;
}

/// Folds that are close together make the same tangle, so only one of them is followed up.
static void mark_folds(finder *find)
{
    const double spacing = find->spine->job->width / WDI_WELD_PIECES_IN_A_WIDTH;
    double due = 0.0;
    for (size_t i = find->lap; i < find->lap + find->spine->count; i++) {
        const wdi_section *section = section_at(find, i);
        if (wdi_has_fold(section) && section->distance >= due) {
            mark(find, i - 1, i);
            due = section->distance + spacing;
        }
    }
}

bool wdi_mark_tangles(wdi_spine *spine, const wdi_cells cells[2])
{
    bool has_corner = false;
    for (size_t i = 0; i < spine->count && !has_corner; i++) {
        has_corner = spine->sections[i].tight;
    }
    if (!has_corner) {
        return true;
    }
    finder find = {spine, cells, .lap = 2 * (spine->closed ? spine->count : 0)};
    mark_folds(&find);
    mark_unsound_cells(&find, WDI_LEFT);
    mark_unsound_cells(&find, WDI_RIGHT);
    if (!mark_crossings(&find)) {
        return false;
    }
    do {
        extend_to_plain_sections(&find);
    } while (extend_along_legs(&find));
    return leave_stacked_legs(&find);
}
