// Random triangles in a closed cube: geometry that no level designer would make.
#ifndef BENCH_WORKLOAD_SOUP_H
#define BENCH_WORKLOAD_SOUP_H

#include "workload/mesh.h"

/// A uniform point of the cube that reaches `half` from `centre`.
dvec bench_point_in_cube(wd_random *stream, dvec centre, double half);

/// That cube as six sheets, and 160 triangles in it. Most are a third of `half` across, and the
/// rest are long, needles, slivers, of no area, level, upright or joined to the one before.
bench_mesh bench_soup_mesh(wd_random *stream, dvec centre, double half);

#endif
