#include "workload/mesh.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bench_mesh bench_mesh_reserve(size_t vertices, size_t triangles)
{
    return (bench_mesh){.vertices = bench_allocate(vertices, sizeof(wd_vec3)),
                        .indices = bench_allocate(3 * triangles, sizeof(uint32_t))};
}

bench_mesh bench_mesh_copy(wd_mesh source, double scale)
{
    bench_mesh mesh = bench_mesh_reserve(source.vertex_count, source.triangle_count);
    mesh.vertex_count = source.vertex_count;
    mesh.triangle_count = source.triangle_count;
    memcpy(mesh.indices, source.indices, 3 * sizeof(uint32_t) * source.triangle_count);
    for (size_t i = 0; i < source.vertex_count; i++) {
        mesh.vertices[i] = dvec_round(dvec_scale(dvec_widen(source.vertices[i]), scale));
    }
    return mesh;
}

void bench_mesh_free(bench_mesh *mesh)
{
    free(mesh->vertices);
    free(mesh->indices);
    *mesh = (bench_mesh){0};
}

static void add_triangle(bench_mesh *mesh, uint32_t a, uint32_t b, uint32_t c)
{
    uint32_t *corners = &mesh->indices[3 * (size_t)mesh->triangle_count++];
    corners[0] = a;
    corners[1] = b;
    corners[2] = c;
}

static uint32_t shared_vertex(bench_mesh *mesh, wd_vec3 position)
{
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        const wd_vec3 other = mesh->vertices[i];
        if (other.x == position.x && other.y == position.y && other.z == position.z) {
            return i;
        }
    }
    mesh->vertices[mesh->vertex_count] = position;
    return mesh->vertex_count++;
}

void bench_mesh_add_triangle(bench_mesh *mesh, bench_triangle triangle)
{
    const uint32_t first = mesh->vertex_count;
    mesh->vertices[mesh->vertex_count++] = dvec_round(triangle.a);
    mesh->vertices[mesh->vertex_count++] = dvec_round(triangle.b);
    mesh->vertices[mesh->vertex_count++] = dvec_round(triangle.c);
    add_triangle(mesh, first, first + 1, first + 2);
}

void bench_mesh_add_quad(bench_mesh *mesh, const dvec corners[4])
{
    uint32_t indices[4];
    for (int i = 0; i < 4; i++) {
        indices[i] = shared_vertex(mesh, dvec_round(corners[i]));
    }
    add_triangle(mesh, indices[0], indices[1], indices[2]);
    add_triangle(mesh, indices[0], indices[2], indices[3]);
}

bench_triangle bench_mesh_triangle(const bench_mesh *mesh, size_t index)
{
    const uint32_t *corners = &mesh->indices[3 * index];
    return (bench_triangle){dvec_widen(mesh->vertices[corners[0]]),
                            dvec_widen(mesh->vertices[corners[1]]),
                            dvec_widen(mesh->vertices[corners[2]])};
}

static double terrain_height(double x, double z)
{
    const double height = 6 * sin(0.031 * x) * cos(0.027 * z) + 2.5 * sin(0.13 * x + 0.11 * z) +
                          0.4 * sin(0.9 * x) * sin(1.1 * z);
    // Rounding hides the last bits of sin and cos, which differ between C libraries.
    return floor(1024 * height + 0.5) / 1024;
}

bench_mesh bench_hills(uint32_t cells)
{
    const uint32_t row = cells + 1;
    bench_mesh mesh = bench_mesh_reserve((size_t)row * row, 2 * (size_t)cells * cells);
    for (uint32_t j = 0; j < row; j++) {
        for (uint32_t i = 0; i < row; i++) {
            const double x = 0.5 * i - 0.25 * cells;
            const double z = 0.5 * j - 0.25 * cells;
            mesh.vertices[mesh.vertex_count++] = dvec_round(dvec_of(x, terrain_height(x, z), z));
        }
    }
    for (uint32_t j = 0; j < cells; j++) {
        for (uint32_t i = 0; i < cells; i++) {
            const uint32_t a = row * j + i;
            add_triangle(&mesh, a, a + row, a + 1);
            add_triangle(&mesh, a + 1, a + row, a + row + 1);
        }
    }
    return mesh;
}

bench_mesh bench_terrain(void)
{
    return bench_hills(BENCH_TERRAIN_CELLS);
}
