// The road between its edges, from the strips of its two sides.
#include "base/memory.h"
#include "track/weld.h"

#include <string.h>

/// What is known of the piece that leaves a section.
enum {
    PLAIN_LEFT = 1, ///< Its left side is one cell between two ribs.
    PLAIN_RIGHT = 2,
    PLAIN = PLAIN_LEFT | PLAIN_RIGHT,
    TRIMMED = 4, ///< The section is in a pocket.
};

typedef struct deck {
    wdi_spine spine;
    wdi_cells cells[2];
    wdi_cells rims[2]; ///< If there are tangles, the cells with their outlines in their place.
    bool has_tangles;
    unsigned char *marks; ///< For each section.
    wdi_surface surface;
} deck;

static void orient_sections(wdi_spine *spine)
{
    wdi_piece before = wdi_piece_before(spine, 0);
    for (size_t i = 0; i < spine->count; i++) {
        const wdi_piece after = wdi_piece_after(spine, i);
        wdi_section_orient(&spine->sections[i], &before, &after);
        before = after;
    }
}

/// Sections that floats cannot tell from the one before, in plan if the road is upright, are left
/// out.
static void place_sections(wdi_spine *spine, const double *distances, uint32_t piece_count)
{
    const wdi_road_job *job = spine->job;
    wdi_section *sections = spine->sections;
    wdi_place place = {0, 0.0};
    for (uint32_t i = 0; i <= piece_count; i++) {
        place = wdi_path_advance(job->path, place.segment, distances[i]);
        wdi_section section = {0};
        wdi_section_put(&section, job, place, distances[i]);
        const wd_dvec3 last = i > 0 ? sections[spine->count - 1].position : section.position;
        const wd_dvec3 chord = wdi_from_to(last, section.position);
        const bool repeats = i > 0 && !job->def->simple &&
                             wdi_dlength(job->upright ? wdi_plan(chord) : chord) < job->resolution;
        if (!repeats || (i == piece_count && spine->count < 3)) {
            sections[spine->count++] = section;
        } else if (i == piece_count) {
            sections[spine->count - 1] = section;
        }
    }
    if (spine->closed) {
        sections[0].arrival = sections[--spine->count].distance;
    }
}

static void mark_sections(deck *road, wdi_side side)
{
    const wdi_cells *cells = &road->cells[side];
    for (const wdi_cell *cell = cells->items; cell < cells->items + cells->count; cell++) {
        if (cell->tips[0].kind == WDI_TIP_RIB && cell->tips[1].kind == WDI_TIP_RIB) {
            road->marks[cell->tips[0].section] |= side == WDI_LEFT ? PLAIN_LEFT : PLAIN_RIGHT;
        }
        for (size_t i = 0; i < 2; i++) {
            const bool trimmed =
                cell->tips[i].kind == WDI_TIP_MOUTH || cell->tips[i].kind == WDI_TIP_HUB;
            road->marks[cell->tips[i].section] |= trimmed ? TRIMMED : 0;
        }
    }
}

/// Whether a piece needs no vertex on the centre line for its own sake. `piece` counts from a lap
/// before the start, so that the piece before the first has a number.
static bool is_plain(const deck *road, size_t piece)
{
    const size_t count = road->spine.count;
    if (!road->spine.closed && piece % count + 1 == count) {
        return true;
    }
    return road->spine.job->def->columns == 1 && !road->spine.sections[piece % count].welded &&
           (road->marks[piece % count] & PLAIN) == PLAIN;
}

static void find_corners(const deck *road, wdi_side side, const wdi_cell *cell, wdi_corner inner[2],
                         wdi_corner outer[2])
{
    wdi_cell_corners(&road->spine, side, cell, inner, outer);
    for (size_t i = 0; i < 2; i++) {
        const double *reach = road->spine.sections[cell->tips[i].section].reach;
        inner[i].v = reach[WDI_LEFT] / (reach[WDI_LEFT] + reach[WDI_RIGHT]);
        outer[i].v = wdi_mix(side == WDI_LEFT ? 0.0 : 1.0, inner[i].v, 1.0 - outer[i].v);
    }
}

static void add_columns(deck *road, wdi_side side, const wdi_cell *cell)
{
    const uint32_t count = (road->spine.job->def->columns + 1) / 2;
    wdi_corner inner[2];
    wdi_corner outer[2];
    find_corners(road, side, cell, inner, outer);
    wdi_corner from[] = {inner[0], inner[1]};
    for (uint32_t column = 1; column <= count; column++) {
        const double t = (double)column / count;
        const wdi_corner to[] = {wdi_corner_between(&inner[0], &outer[0], t),
                                 wdi_corner_between(&inner[1], &outer[1], t)};
        wdi_surface_add_quad(&road->surface, side, from, to);
        from[0] = to[0];
        from[1] = to[1];
    }
}

/// Two triangles from edge to edge, and one more for each end where the next piece has a vertex on
/// the centre line.
static void add_plain_piece(deck *road, size_t piece, const wdi_cell *const cells[2])
{
    wdi_surface *surface = &road->surface;
    wdi_corner centre[2];
    wdi_corner left[2];
    wdi_corner right[2];
    find_corners(road, WDI_LEFT, cells[WDI_LEFT], centre, left);
    find_corners(road, WDI_RIGHT, cells[WDI_RIGHT], centre, right);
    if (is_plain(road, piece + road->spine.count - 1)) {
        wdi_surface_add(surface, &left[0], &right[0], &left[1]);
    } else {
        wdi_surface_add(surface, &left[0], &centre[0], &left[1]);
        wdi_surface_add(surface, &centre[0], &right[0], &left[1]);
    }
    if (is_plain(road, piece + 1)) {
        wdi_surface_add(surface, &left[1], &right[0], &right[1]);
    } else {
        wdi_surface_add(surface, &left[1], &right[0], &centre[1]);
        wdi_surface_add(surface, &centre[1], &right[0], &right[1]);
    }
}

/// The first cell of the lowest section.
static size_t first_cell(const wdi_cells *cells)
{
    for (size_t i = 1; i < cells->count; i++) {
        if (cells->items[i].tips[0].section < cells->items[i - 1].tips[0].section) {
            return i;
        }
    }
    return 0;
}

static void add_to_rim(deck *road, wdi_side side, const wdi_cell *cell)
{
    if (road->has_tangles && !wdi_cells_add(road->spine.job->allocator, &road->rims[side], *cell)) {
        road->surface.out_of_memory = true;
    }
}

/// In order along the road, so that where it crosses itself the later part is drawn on top.
static void add_pieces(deck *road)
{
    const size_t first[] = {first_cell(&road->cells[0]), first_cell(&road->cells[1])};
    size_t done[] = {0, 0};
    for (size_t piece = 0; piece < road->spine.count; piece++) {
        const wdi_tangle tangle = {&road->spine,
                                   piece,
                                   wdi_tangle_from(&road->spine, piece),
                                   road->cells,
                                   {first[0] + done[0], first[1] + done[1]}};
        if (tangle.last > piece) {
            wdi_weld(&tangle, &road->surface, road->rims);
        }
        const wdi_cell *plain[] = {NULL, NULL};
        for (wdi_side side = WDI_LEFT; side <= WDI_RIGHT; side++) {
            const wdi_cells *cells = &road->cells[side];
            for (; done[side] < cells->count; done[side]++) {
                const wdi_cell *cell = &cells->items[(first[side] + done[side]) % cells->count];
                if (cell->tips[0].section > piece) {
                    break;
                }
                if (road->spine.sections[piece].welded) {
                    continue;
                }
                add_to_rim(road, side, cell);
                if (cell->tips[1].section != cell->tips[0].section && is_plain(road, piece)) {
                    plain[side] = cell;
                } else {
                    add_columns(road, side, cell);
                }
            }
        }
        if (plain[WDI_LEFT] != NULL && plain[WDI_RIGHT] != NULL) {
            add_plain_piece(road, piece, plain);
        }
    }
}

static bool is_trimmed(const deck *road, size_t section)
{
    const wdi_section *at = &road->spine.sections[section];
    return (road->marks[section] & TRIMMED) != 0 || (at->welded && at->tight);
}

static bool is_overlapped(const deck *road, size_t section)
{
    const wdi_section *at = &road->spine.sections[section];
    return wdi_has_fold(at) && !at->welded;
}

/// Lists the runs of sections for which `holds` is true.
static bool list_stretches(const deck *road, bool (*holds)(const deck *, size_t),
                           const wd_stretch **result, uint32_t *result_count)
{
    const wdi_spine *spine = &road->spine;
    wd_stretch *stretches = NULL;
    uint32_t count = 0;
    for (size_t i = 0; i < spine->count; i++) {
        if (!holds(road, i)) {
            continue;
        }
        if (count == 0 || !holds(road, i - 1)) {
            stretches =
                wdi_reserve(spine->job->allocator, stretches, (size_t)count + 1, sizeof *stretches);
            if (stretches == NULL) {
                return false;
            }
            *result = stretches;
            stretches[count++].from = spine->sections[i].distance;
        }
        stretches[count - 1].to = spine->sections[i].distance;
    }
    if (spine->closed && count > 1 && holds(road, 0) && holds(road, spine->count - 1)) {
        stretches[0].from = stretches[--count].from;
    }
    *result_count = count;
    return true;
}

/// Builds the cells of both sides, and finds the tangles among them.
static bool lay_out(deck *road)
{
    wdi_spine *spine = &road->spine;
    orient_sections(spine);
    memset(road->marks, 0, spine->count);
    for (wdi_side side = WDI_LEFT; side <= WDI_RIGHT; side++) {
        wdi_release(spine->job->allocator, road->cells[side].items);
        if (!wdi_strip_build(spine, side, &road->cells[side])) {
            return false;
        }
        mark_sections(road, side);
    }
    for (size_t i = 0; i < spine->count; i++) {
        wdi_section *section = &spine->sections[i];
        section->tight = wdi_has_fold(section) || (road->marks[i] & TRIMMED) != 0;
        section->plain = !section->tight && (road->marks[i] & PLAIN) == PLAIN;
        section->welded = false;
    }
    return wdi_mark_tangles(spine, road->cells);
}

static bool build(deck *road, const double *distances, uint32_t piece_count, wd_road *result)
{
    place_sections(&road->spine, distances, piece_count);
    const size_t count = road->spine.count;
    if (!lay_out(road) || !wdi_thin_tangles(&road->spine) ||
        (road->spine.count < count && !lay_out(road))) {
        return false;
    }
    road->has_tangles = wdi_has_tangles(&road->spine);
    add_pieces(road);
    result->piece_count = (uint32_t)road->spine.count - (road->spine.closed ? 0 : 1);
    result->deck_triangle_count = (uint32_t)road->surface.triangle_count;
    for (wdi_side side = WDI_LEFT; side <= WDI_RIGHT; side++) {
        wdi_add_profile(&road->surface, &road->spine, side,
                        road->has_tangles ? &road->rims[side] : &road->cells[side]);
    }
    return !road->surface.out_of_memory &&
           list_stretches(road, is_trimmed, &result->trims, &result->trim_count) &&
           list_stretches(road, is_overlapped, &result->overlaps, &result->overlap_count);
}

bool wdi_build_trimmed(const wdi_road_job *job, const double *distances, uint32_t piece_count,
                       wd_road *road)
{
    const size_t count = (size_t)piece_count + 1;
    deck work = {
        .spine = {job, wdi_allocate(job->allocator, count, sizeof(wdi_section)), 0,
                  job->path->closed, .on_path = true},
        .marks = wdi_allocate_zeroed(job->allocator, count, 1),
        .surface = {.job = job},
    };
    const bool done = work.spine.sections != NULL && work.marks != NULL &&
                      build(&work, distances, piece_count, road);
    wdi_surface_finish(&work.surface, road);
    wdi_release(job->allocator, work.spine.sections);
    wdi_release(job->allocator, work.marks);
    for (wdi_side side = WDI_LEFT; side <= WDI_RIGHT; side++) {
        wdi_release(job->allocator, work.cells[side].items);
        wdi_release(job->allocator, work.rims[side].items);
    }
    return done;
}
