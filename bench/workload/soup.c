#include "workload/soup.h"

#define TRIANGLES 160

enum {
    LONG,
    NEEDLE,
    SLIVER,
    NO_AREA,
    LEVEL,
    UPRIGHT,
    JOINED,
    JOINED_TOO,
    KIND_COUNT = 16 ///< Those with no name are left as drawn.
};

dvec bench_point_in_cube(wd_random *stream, dvec centre, double half)
{
    const double x = 2 * wd_random_unit(stream) - 1;
    const double y = 2 * wd_random_unit(stream) - 1;
    const double z = 2 * wd_random_unit(stream) - 1;
    return dvec_advance(centre, dvec_of(x, y, z), half);
}

static bench_triangle draw_triangle(wd_random *stream, dvec centre, double half,
                                    bench_triangle before)
{
    const uint32_t kind = wd_random_index(stream, KIND_COUNT);
    const double size = kind == LONG ? 0.6 * half : 0.25 * half;
    bench_triangle t = {.a = bench_point_in_cube(stream, centre, half)};
    if (kind == JOINED || kind == JOINED_TOO) {
        return (bench_triangle){before.c, before.b, bench_point_in_cube(stream, before.b, size)};
    }
    t.b = bench_point_in_cube(stream, t.a, size);
    t.c = bench_point_in_cube(stream, t.a, size);
    if (kind == NEEDLE) {
        t.c = bench_point_in_cube(stream, t.b, 0.001);
    } else if (kind == SLIVER) {
        t.c = bench_point_in_cube(stream, dvec_scale(dvec_add(t.a, t.b), 0.5), 0.0001);
    } else if (kind == NO_AREA) {
        t.c = t.b;
    } else if (kind == LEVEL) {
        t.b.y = t.c.y = t.a.y;
    } else if (kind == UPRIGHT) {
        t.b.x = t.c.x = t.a.x;
    }
    return t;
}

static void add_cube(bench_mesh *mesh, dvec centre, double half)
{
    const dvec edges[] = {{2 * half, 0, 0}, {0, 2 * half, 0}, {0, 0, 2 * half}};
    const dvec least = dvec_sub(centre, dvec_of(half, half, half));
    for (size_t i = 0; i < 6; i++) {
        const dvec a = dvec_advance(least, edges[i % 3], i < 3 ? 0 : 1);
        const dvec b = dvec_add(a, edges[(i + 1) % 3]);
        const dvec across = edges[(i + 2) % 3];
        bench_mesh_add_quad(mesh, (const dvec[]){a, b, dvec_add(b, across), dvec_add(a, across)});
    }
}

bench_mesh bench_soup_mesh(wd_random *stream, dvec centre, double half)
{
    bench_mesh mesh = bench_mesh_reserve(24 + 3 * (size_t)TRIANGLES, 12 + TRIANGLES);
    add_cube(&mesh, centre, half);
    bench_triangle t = {centre, centre, centre};
    for (int i = 0; i < TRIANGLES; i++) {
        t = draw_triangle(stream, centre, half, t);
        bench_mesh_add_triangle(&mesh, t);
    }
    return mesh;
}
