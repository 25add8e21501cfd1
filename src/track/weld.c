// One surface inside a tangle's outline, through the centre lines of its legs.
#include "track/weld.h"

#include "base/memory.h"
#include "track/delaunay.h"

/// Lines are cut into parts of this many widths, which keeps the triangles stout.
#define PART_WIDTHS 0.25
#define MAX_PARTS 64.0

/// Where legs meet at different heights, the step is spread to this slope, or the road's own.
#define EASY_SLOPE 0.5
#define MAX_EASING_ROUNDS 128

/// The ranks of nodes.
enum {
    ON_BORDER,
    ON_SEAM, ///< Midway between two legs.
    ON_CENTRE,
    PINNED, ///< The road beyond the tangle has it too.
};

/// Two nodes that are to be joined.
typedef struct line {
    uint32_t nodes[2];
    const wdi_border *border; ///< NULL on the centre line.
    bool is_in_rim;           ///< Once it has been added to one.
} line;

typedef struct welder {
    const wdi_tangle *tangle;
    const wdi_road_job *job;
    wdi_outline outline;
    wdi_delaunay mesh;
    line *lines;
    uint32_t line_count;
    const wdi_patch **owners; ///< For each edge, of its triangle. NULL off the road.
} welder;

// ---- The triangles, in plan --------------------------------------------------------------------

/// Puts in the corners that the cells beyond one end have there.
static void pin_end(welder *work, size_t end)
{
    const wdi_tangle *tangle = work->tangle;
    const size_t section = end == 0 ? tangle->first : tangle->last;
    if (wdi_is_ring(tangle) ||
        (!tangle->spine->closed && (section == 0 || section + 1 == tangle->spine->count))) {
        return;
    }
    const wd_dvec3 root = wdi_spine_section(tangle->spine, section)->position;
    const uint32_t count = (work->job->def->columns + 1) / 2;
    for (wdi_side side = WDI_LEFT; side <= WDI_RIGHT; side++) {
        const wd_dvec3 tip = work->outline.tips[end][side];
        wdi_delaunay_add(&work->mesh, tip, PINNED);
        for (uint32_t i = 0; i < count; i++) {
            wdi_delaunay_add(&work->mesh, wdi_mix3(root, tip, (double)i / count), PINNED);
        }
    }
}

static void add_line(welder *work, wd_dvec3 a, wd_dvec3 b, const wdi_border *border)
{
    const int rank = border != NULL ? ON_BORDER : ON_CENTRE;
    const double most = border != NULL && border->is_end ? 1.0 : MAX_PARTS;
    const uint32_t parts = (uint32_t)wdi_between(
        ceil(wdi_plan_gap(a, b) / (PART_WIDTHS * work->job->width)), 1.0, most);
    line *lines = wdi_reserve(work->job->allocator, work->lines, (size_t)work->line_count + parts,
                              sizeof *lines);
    if (lines == NULL) {
        work->mesh.out_of_memory = true;
        return;
    }
    work->lines = lines;
    uint32_t from = wdi_delaunay_add(&work->mesh, a, rank);
    for (uint32_t i = 1; i <= parts; i++) {
        const uint32_t to = wdi_delaunay_add(&work->mesh, wdi_mix3(a, b, (double)i / parts), rank);
        if (to != from) {
            lines[work->line_count++] = (line){{from, to}, border, false};
        }
        from = to;
    }
}

/// Splits the edges from one leg's centre line to another's, so that their textures meet midway.
static void add_seams(welder *work)
{
    wdi_delaunay *mesh = &work->mesh;
    const uint32_t count = mesh->edge_count;
    for (uint32_t edge = 0; edge < count && !mesh->out_of_memory; edge += 2) {
        const wdi_node *a = wdi_edge_start(mesh, edge);
        const wdi_node *b = wdi_edge_start(mesh, edge + 1);
        if (a->rank == ON_CENTRE && b->rank == ON_CENTRE && !mesh->edges[edge].fixed &&
            wdi_plan_gap(a->position, b->position) > work->job->width / 16.0) {
            mesh->recent = edge;
            wdi_delaunay_add(mesh, wdi_mix3(a->position, b->position, 0.5), ON_SEAM);
        }
    }
}

static void triangulate(welder *work)
{
    const wdi_tangle *tangle = work->tangle;
    const wdi_outline *outline = &work->outline;
    pin_end(work, 0);
    pin_end(work, 1);
    // The borders come first, as a line that would cross an earlier one is left out.
    for (uint32_t i = 0; i < outline->border_count; i++) {
        const wdi_border *border = &outline->borders[i];
        add_line(work, border->ends[0], border->ends[1], border);
    }
    for (size_t i = tangle->first; i < tangle->last; i++) {
        add_line(work, wdi_spine_section(tangle->spine, i)->position,
                 wdi_spine_section(tangle->spine, i + 1)->position, NULL);
    }
    for (uint32_t i = 0; i < work->line_count; i++) {
        wdi_delaunay_join(&work->mesh, work->lines[i].nodes[0], work->lines[i].nodes[1]);
    }
    wdi_delaunay_settle(&work->mesh);
    add_seams(work);
}

/// False unless `edge` is the first of a triangle's three, and that is clear of the frame.
static bool get_triangle(const wdi_delaunay *mesh, uint32_t edge, uint32_t sides[3])
{
    for (size_t i = 0; i < 3; i++) {
        sides[i] = i == 0 ? edge : mesh->edges[sides[i - 1]].next;
        if (sides[i] < edge || mesh->edges[sides[i]].from < WDI_FRAME_NODES) {
            return false;
        }
    }
    return true;
}

static void find_owners(welder *work)
{
    for (uint32_t edge = 0; edge < work->mesh.edge_count; edge++) {
        uint32_t sides[3];
        if (get_triangle(&work->mesh, edge, sides)) {
            wd_dvec3 middle = {0.0, 0.0, 0.0};
            for (size_t i = 0; i < 3; i++) {
                middle = wdi_dadd_scaled(middle, wdi_edge_start(&work->mesh, sides[i])->position,
                                         1.0 / 3.0);
            }
            work->owners[sides[0]] = work->owners[sides[1]] = work->owners[sides[2]] =
                wdi_patch_over(&work->outline, middle);
        }
    }
}

/// Leaves out the triangles along the outline that are thinner than its details.
static void shave_slivers(welder *work)
{
    const wdi_delaunay *mesh = &work->mesh;
    for (bool shaved = true; shaved;) {
        shaved = false;
        for (uint32_t edge = 0; edge < mesh->edge_count; edge++) {
            const uint32_t second = mesh->edges[edge].next;
            const uint32_t third = mesh->edges[second].next;
            if (work->owners[edge] != NULL && work->owners[edge ^ 1] == NULL &&
                wdi_gap_to_segment(wdi_edge_start(mesh, edge)->on_grid,
                                   wdi_edge_start(mesh, second)->on_grid,
                                   wdi_edge_start(mesh, third)->on_grid) < mesh->snap / 4.0) {
                work->owners[edge] = work->owners[second] = work->owners[third] = NULL;
                shaved = true;
            }
        }
    }
}

// ---- Heights -----------------------------------------------------------------------------------

static double steepest_slope(const wdi_tangle *tangle)
{
    double least = 1.0;
    for (size_t i = tangle->first; i <= tangle->last; i++) {
        least = wdi_dmin(least, wdi_section_normal(wdi_spine_section(tangle->spine, i)).y);
    }
    return sqrt(1.0 - least * least) / least;
}

/// Brings the corner across from `edge` and the nearest place of that edge to within `slope` of
/// each other. False if they are already.
static bool ease_step(const welder *work, uint32_t edge, double slope)
{
    // The centre lines give way last.
    static const double give[] = {
        [ON_BORDER] = 1.0, [ON_SEAM] = 1.0, [ON_CENTRE] = 0.1, [PINNED] = 0.0};
    wdi_node *nodes[3];
    for (size_t i = 0; i < 3; i++, edge = work->mesh.edges[edge].next) {
        nodes[i] = wdi_edge_start(&work->mesh, edge);
    }
    const double t = wdi_nearest_fraction(nodes[0]->on_grid, nodes[1]->on_grid, nodes[2]->on_grid);
    const wd_dvec3 step =
        wdi_from_to(wdi_mix3(nodes[0]->position, nodes[1]->position, t), nodes[2]->position);
    const double excess = fabs(step.y) - slope * wdi_dlength(wdi_plan(step));
    const double parts[] = {1.0 - t, t, -1.0};
    double total = 0.0;
    for (size_t i = 0; i < 3; i++) {
        total += give[nodes[i]->rank] * parts[i] * parts[i];
    }
    if (excess <= work->outline.snap / 4.0 || total < give[ON_CENTRE] / 2.0) {
        return false;
    }
    for (size_t i = 0; i < 3; i++) {
        nodes[i]->position.y += copysign(excess, step.y) * give[nodes[i]->rank] * parts[i] / total;
    }
    return true;
}

static void ease_steps(const welder *work)
{
    const double slope = wdi_dmax(EASY_SLOPE, 1.25 * steepest_slope(work->tangle));
    bool moved = true;
    for (int round = 0; round < MAX_EASING_ROUNDS && moved; round++) {
        moved = false;
        for (uint32_t edge = 0; edge < work->mesh.edge_count; edge++) {
            moved = (work->owners[edge] != NULL && ease_step(work, edge, slope)) || moved;
        }
    }
}

// ---- The result --------------------------------------------------------------------------------

static void add_triangles(const welder *work, wdi_surface *surface)
{
    for (uint32_t edge = 0; edge < work->mesh.edge_count; edge++) {
        uint32_t sides[3];
        if (work->owners[edge] != NULL && get_triangle(&work->mesh, edge, sides)) {
            wdi_corner corners[3];
            for (size_t i = 0; i < 3; i++) {
                corners[i] = wdi_corner_on_leg(work->tangle->spine, work->owners[edge]->cell,
                                               wdi_edge_start(&work->mesh, sides[i])->position);
            }
            wdi_surface_add(surface, &corners[0], &corners[2], &corners[1]);
        }
    }
}

static bool is_due_in_rim(const line *part, wdi_side side)
{
    return part->border != NULL && !part->border->is_end && part->border->patch->side == side &&
           !part->is_in_rim;
}

/// Adds the borders of one side in the direction of travel, each followed by the one that it meets.
/// `leaving` has room for a number a node.
static bool add_rim(welder *work, wdi_side side, wdi_cells *rim, uint32_t *leaving)
{
    const size_t start = side == WDI_LEFT ? 0 : 1;
    for (uint32_t i = 0; i < work->mesh.node_count; i++) {
        leaving[i] = work->line_count;
    }
    for (uint32_t i = work->line_count; i-- > 0;) {
        if (is_due_in_rim(&work->lines[i], side)) {
            leaving[work->lines[i].nodes[start]] = i;
        }
    }
    for (uint32_t i = 0; i < work->line_count; i++) {
        for (uint32_t k = i; k < work->line_count && is_due_in_rim(&work->lines[k], side);
             k = leaving[work->lines[k].nodes[1 - start]]) {
            line *part = &work->lines[k];
            wdi_cell cell = *part->border->patch->cell;
            for (size_t end = 0; end < 2; end++) {
                cell.tips[end].position = work->mesh.nodes[part->nodes[end ^ start]].position;
                cell.tips[end].kind = WDI_TIP_MOUTH;
            }
            part->is_in_rim = true;
            if (!wdi_cells_add(work->job->allocator, rim, cell)) {
                return false;
            }
        }
    }
    return true;
}

static bool finish(welder *work, wdi_surface *surface, wdi_cells rims[2])
{
    const wd_allocator *allocator = work->job->allocator;
    work->owners = (const wdi_patch **)wdi_allocate_zeroed(allocator, work->mesh.edge_count,
                                                           sizeof(const wdi_patch *));
    uint32_t *leaving = wdi_allocate(allocator, work->mesh.node_count, sizeof *leaving);
    bool done = work->owners != NULL && leaving != NULL;
    if (done) {
        find_owners(work);
        shave_slivers(work);
        ease_steps(work);
        add_triangles(work, surface);
        done = add_rim(work, WDI_LEFT, &rims[WDI_LEFT], leaving) &&
               add_rim(work, WDI_RIGHT, &rims[WDI_RIGHT], leaving);
    }
    wdi_release(allocator, leaving);
    wdi_release(allocator, (void *)work->owners);
    return done;
}

void wdi_weld(const wdi_tangle *tangle, wdi_surface *surface, wdi_cells rims[2])
{
    welder work = {tangle, tangle->spine->job, .outline = wdi_outline_of(tangle)};
    bool done = !work.outline.out_of_memory;
    if (done && work.outline.patch_count > 0) {
        wdi_box box = work.outline.tree.boxes[1];
        for (size_t i = tangle->first; i <= tangle->last; i++) {
            const wdi_section *section = wdi_spine_section(tangle->spine, i);
            const double reach = wdi_dmax(section->reach[WDI_LEFT], section->reach[WDI_RIGHT]);
            box =
                wdi_box_join(box, wdi_box_of_segment(section->position, section->position, reach));
        }
        work.mesh = wdi_delaunay_start(work.job->allocator, box, work.outline.snap);
        triangulate(&work);
        done = !work.mesh.out_of_memory && finish(&work, surface, rims);
        wdi_delaunay_release(&work.mesh);
    }
    surface->out_of_memory = surface->out_of_memory || !done;
    wdi_release(work.job->allocator, work.lines);
    wdi_outline_release(&work.outline);
}
