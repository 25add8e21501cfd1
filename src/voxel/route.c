// A* (Hart, Nilsson and Raphael, 1968) over a walker's moves, in the caller's scratch memory.
#include "voxel/moves.h"

#include "base/float_mode.h"

#include <string.h>

#define NO_NODE UINT32_MAX

enum {
    /// The table starts this small and grows, so that a short search clears little of the scratch.
    FIRST_BUCKETS = 256
};

typedef struct node {
    uint64_t cost;  ///< From the start.
    uint64_t total; ///< That, and the estimate to the goal.
    wd_voxel voxel;
    uint32_t parent;
    uint32_t heap_index;
    uint32_t crouched;
} node;

/// A node, its place in the heap, and two buckets.
static const size_t bytes_per_voxel = sizeof(node) + 3 * sizeof(uint32_t);

typedef struct search {
    wdi_walker walker;
    wd_voxel goal;
    node *nodes;
    uint32_t node_count, capacity;
    uint32_t *heap; ///< The nodes that are still to be expanded.
    uint32_t heap_count;
    uint32_t *buckets;
    uint32_t bucket_count;
} search;

size_t wd_route_scratch_size(uint32_t voxels)
{
    return (voxels < WD_MAX_ROUTE_VOXELS ? voxels : WD_MAX_ROUTE_VOXELS) * bytes_per_voxel;
}

// ---- The nodes, by voxel -----------------------------------------------------------------------

static uint32_t *find_bucket(const search *job, wd_voxel voxel)
{
    uint32_t at = wdi_voxel_bucket(voxel, job->bucket_count);
    while (job->buckets[at] != NO_NODE &&
           !wdi_voxel_equal(job->nodes[job->buckets[at]].voxel, voxel)) {
        at = at + 1 < job->bucket_count ? at + 1 : 0;
    }
    return &job->buckets[at];
}

static void resize_table(search *job, uint32_t wanted)
{
    job->bucket_count = wanted < 2 * job->capacity ? wanted : 2 * job->capacity;
    memset(job->buckets, 0xFF, job->bucket_count * sizeof *job->buckets);
    for (uint32_t i = 0; i < job->node_count; i++) {
        *find_bucket(job, job->nodes[i].voxel) = i;
    }
}

// ---- The nodes, by cost ------------------------------------------------------------------------

/// Of equal totals the one farther along goes first, or open ground would be searched all over.
static bool precedes(const search *job, uint32_t a, uint32_t b)
{
    const node *first = &job->nodes[a];
    const node *second = &job->nodes[b];
    if (first->total != second->total) {
        return first->total < second->total;
    }
    return first->cost != second->cost ? first->cost > second->cost : a < b;
}

static void put(search *job, uint32_t at, uint32_t index)
{
    job->heap[at] = index;
    job->nodes[index].heap_index = at;
}

static void sift_up(search *job, uint32_t at, uint32_t index)
{
    for (; at > 0 && precedes(job, index, job->heap[(at - 1) / 2]); at = (at - 1) / 2) {
        put(job, at, job->heap[(at - 1) / 2]);
    }
    put(job, at, index);
}

static uint32_t take_cheapest(search *job)
{
    const uint32_t cheapest = job->heap[0];
    const uint32_t last = job->heap[--job->heap_count];
    uint32_t at = 0;
    for (uint32_t child = 1; child < job->heap_count; child = 2 * at + 1) {
        child +=
            child + 1 < job->heap_count && precedes(job, job->heap[child + 1], job->heap[child]);
        put(job, at, job->heap[child]);
        at = child;
    }
    sift_up(job, at, last);
    return cheapest;
}

// ---- The search --------------------------------------------------------------------------------

/// False if there is no room for a new node. The estimate is consistent, so a node that has left
/// the heap is never reached more cheaply.
static bool reach(search *job, uint32_t parent, wdi_grid_move move)
{
    const uint64_t cost = parent != NO_NODE ? job->nodes[parent].cost + move.cost : 0;
    uint32_t index = *find_bucket(job, move.to);
    if (index == NO_NODE) {
        if (job->node_count == job->capacity) {
            return false;
        }
        if (2 * job->node_count >= job->bucket_count) {
            resize_table(job, 4 * job->bucket_count);
        }
        index = job->node_count++;
        *find_bucket(job, move.to) = index;
        job->nodes[index] = (node){.voxel = move.to, .heap_index = job->heap_count++};
    } else if (cost >= job->nodes[index].cost) {
        return true;
    }
    node *reached = &job->nodes[index];
    reached->cost = cost;
    reached->total = cost + wdi_walker_estimate(&job->walker, move.to, job->goal);
    reached->parent = parent;
    reached->crouched = move.crouched;
    sift_up(job, reached->heap_index, index);
    return true;
}

static wd_route_outcome explore(search *job, wdi_grid_move start)
{
    resize_table(job, FIRST_BUCKETS);
    reach(job, NO_NODE, start);
    while (job->heap_count > 0) {
        const uint32_t index = take_cheapest(job);
        if (wdi_voxel_equal(job->nodes[index].voxel, job->goal)) {
            return WD_ROUTE_FOUND;
        }
        wdi_grid_move moves[WDI_MOST_MOVES];
        const uint32_t count = wdi_walker_moves(&job->walker, job->nodes[index].voxel, moves);
        for (uint32_t i = 0; i < count; i++) {
            if (!reach(job, index, moves[i])) {
                return WD_ROUTE_GAVE_UP;
            }
        }
    }
    return WD_ROUTE_NONE;
}

static float metres(uint64_t millimetres)
{
    return (float)((double)millimetres / 1000.0);
}

static void trace_back(const search *job, const wd_route_query *query, wd_route *route)
{
    const uint32_t goal = *find_bucket(job, job->goal);
    route->cost = metres(job->nodes[goal].cost);
    for (uint32_t index = goal; index != NO_NODE; index = job->nodes[index].parent) {
        route->count++;
    }
    uint32_t at = route->count;
    for (uint32_t index = goal; index != NO_NODE; index = job->nodes[index].parent) {
        const node *passed = &job->nodes[index];
        if (--at < query->capacity) {
            query->waypoints[at] =
                (wd_waypoint){passed->voxel, passed->crouched != 0, metres(passed->cost)};
        }
    }
}

static wd_status check_query(const wd_route_query *query, wd_error *error)
{
    WDI_TRY(wdi_check_given(query, "query", error));
    WDI_TRY(wdi_check_voxel(query->from, "from", error));
    WDI_TRY(wdi_check_voxel(query->to, "to", error));
    WDI_TRY(wdi_check_given(query->scratch, "scratch", error));
    if (query->scratch_size < bytes_per_voxel || (uintptr_t)query->scratch % _Alignof(node) != 0) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "scratch must be aligned as malloc's memory is, and sized by "
                        "wd_route_scratch_size()");
    }
    return query->capacity > 0 ? wdi_check_given(query->waypoints, "waypoints", error) : WD_OK;
}

static WDI_NOINLINE wd_status find_route(const wd_grid *grid, const wd_walker_def *walker,
                                         const wd_route_query *query, wd_route *route,
                                         wd_error *error)
{
    search job = {.goal = query->to, .nodes = query->scratch};
    WDI_TRY(wdi_walker_start(&job.walker, grid, walker, error));
    const size_t fits = query->scratch_size / bytes_per_voxel;
    job.capacity = fits < WD_MAX_ROUTE_VOXELS ? (uint32_t)fits : WD_MAX_ROUTE_VOXELS;
    job.heap = (void *)(job.nodes + job.capacity);
    job.buckets = job.heap + job.capacity;

    const uint32_t room = wd_grid_headroom(grid, query->from, walker->height);
    if (room < walker->crouch_height ||
        wd_grid_headroom(grid, query->to, walker->height) < walker->crouch_height) {
        route->outcome = WD_ROUTE_NO_FOOTING;
        return WD_OK;
    }
    route->outcome = explore(&job, (wdi_grid_move){query->from, 0, room < walker->height});
    route->visited = job.node_count;
    if (route->outcome == WD_ROUTE_FOUND) {
        trace_back(&job, query, route);
    }
    return WD_OK;
}

wd_status wd_grid_find_route(const wd_grid *grid, const wd_walker_def *walker,
                             const wd_route_query *query, wd_route *route, wd_error *error)
{
    WDI_TRY(wdi_check_given(route, "route", error));
    *route = (wd_route){.outcome = WD_ROUTE_NONE};
    WDI_TRY(wdi_check_given(grid, "grid", error));
    WDI_TRY(check_query(query, error));
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = find_route(grid, walker, query, route, error);
    wdi_float_mode_leave(host);
    return status;
}
