// Points go in by Lawson's flips, and fixed edges by Sloan's.
#include "track/delaunay.h"

#include "base/memory.h"

/// Across the box. The frame is six times that, and products of its sides still fit a double.
#define GRID_STEPS 4194304.0

#define NO_NODE UINT32_MAX

static uint32_t next(const wdi_delaunay *mesh, uint32_t edge)
{
    return mesh->edges[edge].next;
}

static uint32_t end_of(const wdi_delaunay *mesh, uint32_t edge)
{
    return mesh->edges[edge ^ 1].from;
}

/// The third corner of the triangle of `edge`.
static uint32_t apex_of(const wdi_delaunay *mesh, uint32_t edge)
{
    return end_of(mesh, next(mesh, edge));
}

static wd_dvec3 at(const wdi_delaunay *mesh, uint32_t node)
{
    return mesh->nodes[node].on_grid;
}

/// Positive if `p` is to the right of the line from `a` to `b`.
static double side_of(const wdi_delaunay *mesh, uint32_t a, uint32_t b, wd_dvec3 p)
{
    return wdi_plan_cross(wdi_from_to(at(mesh, a), at(mesh, b)), wdi_from_to(at(mesh, a), p));
}

static double side_of_edge(const wdi_delaunay *mesh, uint32_t edge, wd_dvec3 p)
{
    return side_of(mesh, mesh->edges[edge].from, end_of(mesh, edge), p);
}

static void link(wdi_delaunay *mesh, uint32_t a, uint32_t b, uint32_t c)
{
    const uint32_t sides[] = {a, b, c};
    for (size_t i = 0; i < 3; i++) {
        mesh->edges[sides[i]].next = sides[(i + 1) % 3];
        wdi_edge_start(mesh, sides[i])->edge = sides[i];
    }
}

static uint32_t add_edge(wdi_delaunay *mesh, uint32_t from, uint32_t to)
{
    mesh->edges[mesh->edge_count++] = (wdi_edge){.from = from};
    mesh->edges[mesh->edge_count++] = (wdi_edge){.from = to};
    return mesh->edge_count - 2;
}

static void *grow(wdi_delaunay *mesh, void *block, size_t count, size_t size)
{
    void *grown = mesh->out_of_memory ? NULL : wdi_reserve(mesh->allocator, block, count, size);
    mesh->out_of_memory = grown == NULL;
    return grown != NULL ? grown : block;
}

static bool make_room(wdi_delaunay *mesh)
{
    const size_t nodes = (size_t)mesh->node_count + WDI_FRAME_NODES;
    mesh->nodes = grow(mesh, mesh->nodes, nodes, sizeof *mesh->nodes);
    mesh->edges = grow(mesh, mesh->edges, 6 * nodes, sizeof *mesh->edges);
    mesh->crossed = grow(mesh, mesh->crossed, 3 * nodes, sizeof *mesh->crossed);
    return !mesh->out_of_memory;
}

wdi_delaunay wdi_delaunay_start(const wd_allocator *allocator, wdi_box box, double snap)
{
    const double step =
        wdi_dmax(wdi_dmax(box.max.x - box.min.x, box.max.z - box.min.z), snap) / GRID_STEPS;
    wdi_delaunay mesh = {allocator, .origin = box.min, .step = step,
                         .snap = wdi_dmax(snap / step, 2.0)};
    if (make_room(&mesh)) {
        for (uint32_t i = 0; i < WDI_FRAME_NODES; i++) {
            const wd_dvec3 corner = {i == 1 ? 5.0 : -1.0, 0.0, i == 2 ? 5.0 : -1.0};
            mesh.nodes[mesh.node_count++] = (wdi_node){.on_grid = wdi_dscale(corner, GRID_STEPS)};
            add_edge(&mesh, i, (i + 1) % 3);
        }
        link(&mesh, 5, 3, 1);
        link(&mesh, 0, 2, 4);
        for (uint32_t edge = 0; edge < mesh.edge_count; edge++) {
            mesh.edges[edge].fixed = true;
        }
    }
    return mesh;
}

void wdi_delaunay_release(wdi_delaunay *mesh)
{
    wdi_release(mesh->allocator, mesh->nodes);
    wdi_release(mesh->allocator, mesh->edges);
    wdi_release(mesh->allocator, mesh->crossed);
}

// ---- Flips -------------------------------------------------------------------------------------

/// Whether `edge` has one end on each side of the line through `a` and `b`.
static bool straddles(const wdi_delaunay *mesh, uint32_t edge, uint32_t a, uint32_t b)
{
    return side_of(mesh, a, b, at(mesh, mesh->edges[edge].from)) *
               side_of(mesh, a, b, at(mesh, end_of(mesh, edge))) <
           0.0;
}

static bool can_flip(const wdi_delaunay *mesh, uint32_t edge)
{
    return !mesh->edges[edge].fixed &&
           straddles(mesh, edge, apex_of(mesh, edge), apex_of(mesh, edge ^ 1));
}

/// Makes `edge` the other diagonal of its two triangles.
static void flip(wdi_delaunay *mesh, uint32_t edge)
{
    const uint32_t own[] = {next(mesh, edge), next(mesh, next(mesh, edge))};
    const uint32_t other[] = {next(mesh, edge ^ 1), next(mesh, next(mesh, edge ^ 1))};
    mesh->edges[edge].from = mesh->edges[other[1]].from;
    mesh->edges[edge ^ 1].from = mesh->edges[own[1]].from;
    link(mesh, edge, own[1], other[0]);
    link(mesh, edge ^ 1, other[1], own[0]);
}

/// Whether the node across `edge` is inside its triangle's circle, by more than rounding explains.
static bool should_flip(const wdi_delaunay *mesh, uint32_t edge)
{
    const wd_dvec3 across = at(mesh, apex_of(mesh, edge ^ 1));
    double sum = 0.0;
    double size = 0.0;
    for (int i = 0; i < 3; i++, edge = next(mesh, edge)) {
        const wd_dvec3 offset = wdi_from_to(across, at(mesh, apex_of(mesh, edge)));
        const double term = wdi_ddot(offset, offset) * side_of_edge(mesh, edge, across);
        sum += term;
        size += fabs(term);
    }
    return sum > 1e-12 * size && can_flip(mesh, edge);
}

// ---- Adding a point ----------------------------------------------------------------------------

/// The next edge that leaves the same node.
static uint32_t turn(const wdi_delaunay *mesh, uint32_t edge)
{
    return next(mesh, next(mesh, edge)) ^ 1;
}

/// An edge of the triangle that holds `p`, and the one that `p` lies on if there is such. The walk
/// varies the side that it tries first, or among fixed edges it could go round for ever.
static uint32_t locate(const wdi_delaunay *mesh, wd_dvec3 p)
{
    uint32_t edge = mesh->recent;
    uint32_t dice = 1;
    for (int passed = 0; passed < 3;) {
        if (side_of_edge(mesh, edge, p) < 0.0) {
            dice = dice * 1664525U + 1013904223U;
            edge = dice >> 31 == 0 ? edge ^ 1 : next(mesh, edge ^ 1);
            passed = 0;
        } else {
            passed++;
        }
        edge = next(mesh, edge);
    }
    for (int i = 0; i < 2 && side_of_edge(mesh, edge, p) != 0.0; i++) {
        edge = next(mesh, edge);
    }
    return edge;
}

/// A corner of the triangle of `edge`, or of one next to it, that touches `p`.
static uint32_t find_touching(const wdi_delaunay *mesh, uint32_t edge, wd_dvec3 p)
{
    uint32_t found = NO_NODE;
    double least = mesh->snap;
    for (int i = 0; i < 6; i++, edge = next(mesh, edge)) {
        const uint32_t node = apex_of(mesh, i < 3 ? edge : edge ^ 1);
        if (node >= WDI_FRAME_NODES && wdi_gap(at(mesh, node), p) < least) {
            least = wdi_gap(at(mesh, node), p);
            found = node;
        }
    }
    return found;
}

/// Flips the edges that face a new node, until it has been right round with none to flip.
static void settle_round(wdi_delaunay *mesh, uint32_t first_spoke)
{
    uint32_t spoke = first_spoke;
    do {
        while (should_flip(mesh, next(mesh, spoke))) {
            flip(mesh, next(mesh, spoke));
        }
        spoke = turn(mesh, spoke);
    } while (spoke != first_spoke);
}

uint32_t wdi_delaunay_add(wdi_delaunay *mesh, wd_dvec3 position, int rank)
{
    if (!make_room(mesh)) {
        return 0;
    }
    const wd_dvec3 p = {floor((position.x - mesh->origin.x) / mesh->step), 0.0,
                        floor((position.z - mesh->origin.z) / mesh->step)};
    const uint32_t edge = mesh->recent = locate(mesh, p);
    const uint32_t touching = find_touching(mesh, edge, p);
    if (touching != NO_NODE) {
        return touching;
    }
    const uint32_t node = mesh->node_count++;
    mesh->nodes[node] = (wdi_node){position, p, 0, rank};
    const bool on_edge = side_of_edge(mesh, edge, p) == 0.0;
    const uint32_t sides[] = {edge, next(mesh, edge), next(mesh, next(mesh, edge))};
    uint32_t spokes[3];
    for (size_t i = 0; i < 3; i++) {
        spokes[i] = add_edge(mesh, node, mesh->edges[sides[i]].from);
    }
    for (size_t i = 0; i < 3; i++) {
        link(mesh, spokes[i], sides[i], spokes[(i + 1) % 3] ^ 1);
    }
    if (on_edge) { // That made a triangle with no area, whose other sides take the edge's place.
        for (uint32_t i = 0; i < 4; i++) {
            mesh->edges[spokes[i / 2] ^ (i % 2)].fixed = mesh->edges[edge].fixed;
        }
        mesh->edges[edge].fixed = mesh->edges[edge ^ 1].fixed = false;
        flip(mesh, edge);
    }
    settle_round(mesh, spokes[0]);
    return node;
}

// ---- Fixing an edge ----------------------------------------------------------------------------

static bool lies_between(const wdi_delaunay *mesh, uint32_t a, uint32_t b, uint32_t node)
{
    const wd_dvec3 p = at(mesh, node);
    const double length = wdi_gap(at(mesh, a), at(mesh, b));
    return wdi_gap(at(mesh, a), p) < length && wdi_gap(at(mesh, b), p) < length &&
           fabs(side_of(mesh, a, b, p)) <= mesh->snap * length;
}

/// The edge from `a` whose triangle the line to `b` sets off into, or along.
static uint32_t edge_towards(const wdi_delaunay *mesh, uint32_t a, uint32_t b)
{
    uint32_t edge = mesh->nodes[a].edge;
    while (side_of_edge(mesh, edge, at(mesh, b)) < 0.0 ||
           side_of(mesh, a, apex_of(mesh, edge), at(mesh, b)) >= 0.0) {
        edge = turn(mesh, edge);
    }
    return edge;
}

/// Lists the edges that the line from `a` to `b` crosses. Returns `b`, or a node on the way, and
/// then the list is of no use.
static uint32_t list_crossed(wdi_delaunay *mesh, uint32_t a, uint32_t b, uint32_t *count)
{
    uint32_t edge = edge_towards(mesh, a, b);
    uint32_t node = end_of(mesh, edge);
    *count = 0;
    const uint32_t beside[] = {node, apex_of(mesh, edge), apex_of(mesh, edge ^ 1)};
    for (size_t i = 0; i < WDI_COUNT_OF(beside); i++) {
        if (lies_between(mesh, a, b, beside[i])) {
            return beside[i];
        }
    }
    if (node == b) {
        return b;
    }
    for (node = apex_of(mesh, edge); node != b && !lies_between(mesh, a, b, node);
         node = apex_of(mesh, edge)) {
        edge = next(mesh, edge);
        edge = straddles(mesh, edge, a, b) ? edge : next(mesh, edge);
        mesh->crossed[(*count)++] = edge;
        edge ^= 1;
    }
    return node;
}

static void flip_crossed(wdi_delaunay *mesh, uint32_t a, uint32_t b, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (mesh->edges[mesh->crossed[i]].fixed) {
            return;
        }
    }
    while (count > 0) {
        uint32_t left = 0;
        for (uint32_t i = 0; i < count; i++) {
            const uint32_t edge = mesh->crossed[i];
            if (can_flip(mesh, edge)) {
                flip(mesh, edge);
            }
            if (straddles(mesh, edge, a, b)) {
                mesh->crossed[left++] = edge;
            }
        }
        count = left;
    }
    const uint32_t edge = edge_towards(mesh, a, b);
    mesh->edges[edge].fixed = mesh->edges[edge ^ 1].fixed = true;
}

void wdi_delaunay_join(wdi_delaunay *mesh, uint32_t a, uint32_t b)
{
    while (a != b && !mesh->out_of_memory) {
        uint32_t count = 0;
        const uint32_t reached = list_crossed(mesh, a, b, &count);
        if (reached == b) {
            flip_crossed(mesh, a, b, count);
        } else {
            wdi_delaunay_join(mesh, a, reached);
        }
        a = reached;
    }
}

// ---- Settling ----------------------------------------------------------------------------------

/// Close nodes on a bend make a sliver whose circle may well be empty. Edges only grow by this
/// rule, so it comes to an end.
static bool hides_node(const wdi_delaunay *mesh, uint32_t edge)
{
    const uint32_t a = mesh->edges[edge].from;
    const uint32_t b = end_of(mesh, edge);
    const uint32_t apex = apex_of(mesh, edge);
    return lies_between(mesh, a, b, apex) && can_flip(mesh, edge) &&
           wdi_gap(at(mesh, apex), at(mesh, apex_of(mesh, edge ^ 1))) >
               wdi_gap(at(mesh, a), at(mesh, b));
}

static void flip_all(wdi_delaunay *mesh, bool (*is_due)(const wdi_delaunay *, uint32_t))
{
    for (bool flipped = !mesh->out_of_memory; flipped;) {
        flipped = false;
        for (uint32_t edge = 0; edge < mesh->edge_count; edge++) {
            if (is_due(mesh, edge)) {
                flip(mesh, edge);
                flipped = true;
            }
        }
    }
}

void wdi_delaunay_settle(wdi_delaunay *mesh)
{
    flip_all(mesh, should_flip);
    flip_all(mesh, hides_node);
}
