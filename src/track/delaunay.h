// A constrained Delaunay triangulation in plan. Points are put on a grid of whole numbers, so which
// side of an edge one lies on is exact, and no input can tangle the triangles.
#ifndef WDI_TRACK_DELAUNAY_H
#define WDI_TRACK_DELAUNAY_H

#include "track/box_tree.h"

/// The first nodes are the corners of a triangle round all the others.
#define WDI_FRAME_NODES 3

typedef struct wdi_node {
    wd_dvec3 position;
    wd_dvec3 on_grid;
    uint32_t edge; ///< One that leaves it.
    int rank;      ///< For the caller.
} wdi_node;

/// Edges 2n and 2n + 1 are one line, each way. An edge has its triangle on its right.
typedef struct wdi_edge {
    uint32_t from, next;
    bool fixed;
} wdi_edge;

typedef struct wdi_delaunay {
    const wd_allocator *allocator;
    wdi_node *nodes;
    wdi_edge *edges;
    uint32_t node_count, edge_count;
    uint32_t *crossed; ///< Working room for wdi_delaunay_join().
    uint32_t recent;   ///< The edge from which the next point is sought.
    wd_dvec3 origin;
    double step; ///< Of the grid.
    double snap; ///< In steps.
    bool out_of_memory;
} wdi_delaunay;

/// Every point must be in `box`. Things nearer than `snap` are taken to touch.
wdi_delaunay wdi_delaunay_start(const wd_allocator *allocator, wdi_box box, double snap);

void wdi_delaunay_release(wdi_delaunay *mesh);

/// Returns the new node, or one that it touches.
uint32_t wdi_delaunay_add(wdi_delaunay *mesh, wd_dvec3 position, int rank);

/// Fixes edges from `a` to `b`, through the nodes that touch that line. A part that would cross a
/// fixed edge is left out.
void wdi_delaunay_join(wdi_delaunay *mesh, uint32_t a, uint32_t b);

/// Makes the triangles as stout as the fixed edges allow, after joining.
void wdi_delaunay_settle(wdi_delaunay *mesh);

static inline wdi_node *wdi_edge_start(const wdi_delaunay *mesh, uint32_t edge)
{
    return &mesh->nodes[mesh->edges[edge].from];
}

#endif
