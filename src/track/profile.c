// Kerbs and walls. Each unbroken run of the deck's edge is the spine of a strip as wide as the
// profile, so a profile follows trimmed corners, and is trimmed in turn.
#include "base/memory.h"
#include "track/surface.h"

/// At a turn of more than about 30 degrees a wall is shaded with a crease.
#define CREASE_COSINE 0.87

typedef struct extruder {
    wdi_surface *surface;
    const wd_profile *profile;
    wdi_side side;
    double reach;
    wdi_spine edge;
} extruder;

/// The direction away from the road at one end of a cell, for shading.
static wd_dvec3 outward_at(const extruder *work, const wdi_cell *cell, size_t end)
{
    const wdi_tip *tip = &cell->tips[end];
    const wdi_section *section = &work->edge.sections[tip->section];
    const wd_dvec3 before = wdi_piece_before(&work->edge, tip->section).right;
    const wd_dvec3 after = wdi_piece_after(&work->edge, tip->section).right;
    const double sign = wdi_side_sign(work->side);
    const wd_dvec3 own = wdi_dscale(end == 0 ? after : before, sign);
    if (wdi_ddot(before, after) > CREASE_COSINE) {
        return wdi_unit_or(wdi_dscale(wdi_dadd(before, after), sign), own);
    }
    const bool on_one_section = cell->tips[0].section == cell->tips[1].section;
    return on_one_section ? wdi_unit_or(wdi_from_to(section->position, tip->position), own) : own;
}

static void extrude_cell(const extruder *work, const wdi_cell *cell)
{
    wdi_corner inner[2];
    wdi_corner outer[2];
    wdi_cell_corners(&work->edge, work->side, cell, inner, outer);
    const wd_dvec3 outward[] = {outward_at(work, cell, 0), outward_at(work, cell, 1)};
    const double v_rate = wdi_side_sign(work->side) / work->edge.job->width;
    wd_profile_point points[2] = {{0.0, 0.0}, {0.0, 0.0}};
    double v[2] = {0.0, work->side == WDI_LEFT ? 0.0 : 1.0};

    for (uint32_t i = 0; i < work->profile->point_count; i++) {
        points[0] = points[1];
        points[1] = work->profile->points[i];
        const double out = points[1].out - points[0].out;
        const double up = points[1].up - points[0].up;
        v[0] = v[1];
        v[1] += v_rate * sqrt(out * out + up * up);
        wdi_corner corners[2][2];
        for (size_t end = 0; end < 2; end++) {
            // Walls stand plumb on a hill or a bank, and square to the road in a loop.
            const wd_dvec3 deck = inner[end].normal;
            const wdi_section *section = &work->edge.sections[cell->tips[end].section];
            const wd_dvec3 tilt =
                work->edge.job->upright ? (wd_dvec3){0.0, section->cosine, 0.0} : deck;
            const wd_dvec3 rise =
                wdi_unit_or(wdi_mix3(deck, (wd_dvec3){0.0, 1.0, 0.0}, wdi_uprightness(tilt)), deck);
            const wd_dvec3 normal =
                wdi_unit_or(wdi_dadd_scaled(wdi_dscale(deck, out), outward[end], -up), deck);
            for (size_t k = 0; k < 2; k++) {
                const double t = work->reach > 0.0 ? points[k].out / work->reach : 0.0;
                const wdi_corner base = wdi_corner_between(&inner[end], &outer[end], t);
                corners[k][end] = (wdi_corner){wdi_dadd_scaled(base.position, rise, points[k].up),
                                               normal, base.u, v[k]};
            }
        }
        wdi_surface_add_quad(work->surface, work->side, corners[0], corners[1]);
    }
}

/// Builds on the sections gathered so far, and starts a new run.
static void extrude_run(extruder *work)
{
    wdi_cells cells = {0};
    if (work->edge.count >= 2 && !wdi_strip_build(&work->edge, work->side, &cells)) {
        work->surface->out_of_memory = true;
    }
    for (size_t i = 0; i < cells.count && !work->surface->out_of_memory; i++) {
        extrude_cell(work, &cells.items[i]);
    }
    wdi_release(work->edge.job->allocator, cells.items);
    work->edge.count = 0;
}

static bool meets(const wdi_road_job *job, wd_dvec3 a, wd_dvec3 b)
{
    return wdi_gap(a, b) <= 2.0 * job->resolution;
}

/// Whether the edge breaks off before this cell, as it does at an open end or an untrimmed fold.
static bool starts_run(const wdi_road_job *job, const wdi_cell *last, const wdi_cell *cell)
{
    return !meets(job, last->tips[1].position, cell->tips[0].position);
}

static void add_to_run(extruder *work, const wdi_spine *deck, const wdi_cell *cell)
{
    wdi_spine *edge = &work->edge;
    wdi_corner inner[2];
    wdi_corner outer[2];
    wdi_cell_corners(deck, work->side, cell, inner, outer);
    const double per_u = deck->job->path->length / deck->job->repeats;
    if (edge->count > 0 &&
        meets(deck->job, edge->sections[edge->count - 1].position, outer[1].position)) {
        return;
    }
    for (size_t end = edge->count > 0 ? 1 : 0; end < 2; end++) {
        wdi_section *section = &edge->sections[edge->count++];
        *section = deck->sections[cell->tips[end].section];
        section->position = outer[end].position;
        section->arrival = section->distance = outer[end].u * per_u;
        section->reach[WDI_LEFT] = section->reach[WDI_RIGHT] = 0.0;
        section->reach[work->side] = work->reach;
    }
    edge->sections[edge->count - 2].distance = outer[0].u * per_u;
}

static bool has_length(const wdi_cell *cell)
{
    return wdi_is_on_edge(cell) && wdi_gap(cell->tips[0].position, cell->tips[1].position) > 0.0;
}

/// The first cell after a break in the edge; the number of cells if it has none.
static size_t find_break(const wdi_road_job *job, const wdi_cells *cells)
{
    const wdi_cell *last = NULL;
    for (size_t i = 0; i < 2 * cells->count; i++) {
        const wdi_cell *cell = &cells->items[i % cells->count];
        if (has_length(cell)) {
            if (last != NULL && starts_run(job, last, cell)) {
                return i % cells->count;
            }
            last = cell;
        }
    }
    return cells->count;
}

void wdi_add_profile(wdi_surface *surface, const wdi_spine *deck, wdi_side side,
                     const wdi_cells *cells)
{
    const wdi_road_job *job = deck->job;
    const wd_profile *profile =
        side == WDI_LEFT ? &job->def->left_profile : &job->def->right_profile;
    if (profile->point_count == 0) {
        return;
    }
    extruder work = {
        surface, profile, side, profile->points[profile->point_count - 1].out,
        .edge = {.job = job,
                 .sections = wdi_allocate(job->allocator, cells->count + 1, sizeof(wdi_section))}};
    if (work.edge.sections == NULL) {
        surface->out_of_memory = true;
        return;
    }
    const size_t start = deck->closed ? find_break(job, cells) : 0;
    const wdi_cell *last = NULL;
    for (size_t i = 0; i < cells->count; i++) {
        const wdi_cell *cell = &cells->items[(start + i) % cells->count];
        if (has_length(cell)) {
            if (last != NULL && starts_run(job, last, cell)) {
                extrude_run(&work);
            }
            add_to_run(&work, deck, cell);
            last = cell;
        }
    }
    if (deck->closed && start == cells->count && work.edge.count > 2) {
        work.edge.closed = true;
        work.edge.sections[0].arrival = work.edge.sections[--work.edge.count].arrival;
    }
    extrude_run(&work);
    wdi_release(job->allocator, work.edge.sections);
}
