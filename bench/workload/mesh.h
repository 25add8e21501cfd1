// The triangles that every library is given.
#ifndef BENCH_WORKLOAD_MESH_H
#define BENCH_WORKLOAD_MESH_H

#include "wishdir/world.h"
#include "workload/support.h"

typedef struct bench_mesh {
    wd_vec3 *vertices;
    uint32_t vertex_count;
    uint32_t *indices; ///< Three for each triangle.
    uint32_t triangle_count;
} bench_mesh;

typedef struct bench_triangle {
    dvec a, b, c;
} bench_triangle;

/// An empty mesh with room for this much.
bench_mesh bench_mesh_reserve(size_t vertices, size_t triangles);
/// `source` is indexed.
bench_mesh bench_mesh_copy(wd_mesh source, double scale);
void bench_mesh_free(bench_mesh *mesh);

/// With three vertices of its own.
void bench_mesh_add_triangle(bench_mesh *mesh, bench_triangle triangle);

/// Adds the triangles (0, 1, 2) and (0, 2, 3). Equal positions share a vertex, which is found by
/// scanning: this is for small meshes.
void bench_mesh_add_quad(bench_mesh *mesh, const dvec corners[4]);

bench_triangle bench_mesh_triangle(const bench_mesh *mesh, size_t index);

/// Rolling hills, with two triangles in each of `cells` by `cells` squares of 0.5 m.
bench_mesh bench_hills(uint32_t cells);

#define BENCH_TERRAIN_CELLS 708

/// Those of 1,002,528 triangles, 354 m across.
bench_mesh bench_terrain(void);

#endif
