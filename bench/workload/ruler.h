// The harness's own measure of how far an upright segment is from a mesh. It works in double and
// shares no code with the libraries that it judges.
#ifndef BENCH_WORKLOAD_RULER_H
#define BENCH_WORKLOAD_RULER_H

#include "workload/mesh.h"

/// A binary tree of boxes, stored as a heap: node 1 is the root, and the last half are the leaves,
/// one for each triangle, in Morton order.
typedef struct bench_ruler {
    bench_mesh mesh; ///< Borrowed.
    wd_bounds *boxes;
    uint64_t *leaves; ///< The Morton code above, the triangle in the low 32 bits.
} bench_ruler;

/// `mesh` has at least one triangle, and its arrays outlive the ruler.
bench_ruler bench_ruler_create(const bench_mesh *mesh);
void bench_ruler_free(bench_ruler *ruler);

/// The distance from the segment `centre` +- (0, `half`, 0) to the nearest triangle, or `reach` if
/// none is nearer than that.
double bench_axis_distance(const bench_ruler *ruler, dvec centre, double half, double reach);

/// The same for one triangle, which may be degenerate.
double bench_axis_triangle_distance(bench_triangle triangle, dvec centre, double half);

#endif
