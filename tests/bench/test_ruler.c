// The benchmark's own distance, against closed forms and brute force.
#include "support/testing.h"
#include "workload/rooms.h"
#include "workload/ruler.h"

#include <math.h>

static dvec random_point(wd_random *random, double radius)
{
    const dvec direction = bench_direction(random);
    return dvec_scale(direction, radius * wd_random_unit(random));
}

TEST(measures_to_faces_edges_and_corners)
{
    const bench_triangle flat = {{0, 0, 0}, {0, 0, 4}, {4, 0, 0}};
    assert_near(bench_axis_triangle_distance(flat, dvec_of(1, 3, 1), 1), 2, 1e-12);
    assert_near(bench_axis_triangle_distance(flat, dvec_of(1, -3, 1), 1), 2, 1e-12);
    assert_near(bench_axis_triangle_distance(flat, dvec_of(1, 0.5, 1), 1), 0, 1e-12);
    assert_near(bench_axis_triangle_distance(flat, dvec_of(-2, 0.5, 1), 1), 2, 1e-12);
    assert_near(bench_axis_triangle_distance(flat, dvec_of(-2, 7, -3), 1), 7, 1e-12);

    const bench_triangle wall = {{0, -9, -9}, {0, 9, 0}, {0, -9, 9}};
    assert_near(bench_axis_triangle_distance(wall, dvec_of(0.35, 0, 0), 1), 0.35, 1e-12);
    const bench_triangle line = {{3, -9, 4}, {3, 0, 4}, {3, 9, 4}};
    assert_near(bench_axis_triangle_distance(line, dvec_of(0, 0, 0), 1), 5, 1e-12);
    const bench_triangle point = {{3, 5, 0}, {3, 5, 0}, {3, 5, 0}};
    assert_near(bench_axis_triangle_distance(point, dvec_of(0, 0, 0), 1), 5, 1e-12);
}

// No point of the triangle is further from a sample than its longest edge over `cuts`.
static double sampled_distance(bench_triangle t, double half, int cuts)
{
    double nearest = HUGE_VAL;
    for (int i = 0; i <= cuts; i++) {
        const dvec row = dvec_advance(t.a, dvec_sub(t.b, t.a), (double)i / cuts);
        for (int j = 0; i + j <= cuts; j++) {
            dvec point = dvec_advance(row, dvec_sub(t.c, t.a), (double)j / cuts);
            point.y -= fmin(fmax(point.y, -half), half);
            nearest = fmin(nearest, dvec_length(point));
        }
    }
    return nearest;
}

TEST(agrees_with_dense_sampling)
{
    wd_random random = {7};
    for (int i = 0; i < 300; i++) {
        bench_triangle triangle;
        triangle.a = random_point(&random, 2);
        triangle.b = random_point(&random, 2);
        triangle.c = random_point(&random, 2);
        const double exact = bench_axis_triangle_distance(triangle, dvec_of(0, 0, 0), 0.55);
        const double sampled = sampled_distance(triangle, 0.55, 200);
        assert_true(exact <= sampled + 1e-12);
        assert_near(exact, sampled, 4.0 / 200);
    }
}

TEST(the_tree_finds_what_a_scan_finds)
{
    wd_random random = {8};
    for (int kind = 0; kind < BENCH_ROOM_COUNT; kind++) {
        const bench_room room = {(bench_room_kind)kind, 0.5, {0.6, 0, 0.8}, {0, 0, 0}};
        bench_mesh mesh = bench_room_mesh(&room);
        bench_ruler ruler = bench_ruler_create(&mesh);
        for (int i = 0; i < 200; i++) {
            const dvec centre = random_point(&random, 7);
            double nearest = 1.5;
            for (size_t t = 0; t < mesh.triangle_count; t++) {
                nearest = fmin(nearest, bench_axis_triangle_distance(bench_mesh_triangle(&mesh, t),
                                                                     centre, 0.55));
            }
            assert_near(bench_axis_distance(&ruler, centre, 0.55, 1.5), nearest, 1e-12);
        }
        bench_ruler_free(&ruler);
        bench_mesh_free(&mesh);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(measures_to_faces_edges_and_corners),
        cmocka_unit_test(agrees_with_dense_sampling),
        cmocka_unit_test(the_tree_finds_what_a_scan_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
