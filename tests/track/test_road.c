#include "support/allocator.h"
#include "track/rig.h"

static const wd_profile_point KERB_AND_WALL[] = {{0, 0.2}, {1, 0.2}, {1, 2}};

static wd_path *square(void)
{
    return PATH(WD_PATH_STRAIGHT, true, {0, 0, 0}, {100, 0, 0}, {100, 0, 100}, {0, 0, 100});
}

TEST(t01_u_is_the_distance_in_repeats)
{
    wd_path *path = PATH(WD_PATH_STRAIGHT, false, {0, 0, 0}, {1, 0, 0}, {41, 0, 0});
    wd_road_def def = road_def(2, 1);
    def.repeat_length = 4;
    wd_road road = road_of(path, def);
    assert_near(road.uvs[2].u, 0.25, 0);
    assert_near(road.uvs[road.mesh.vertex_count - 1].u, 10.25, 0);
    for (uint32_t i = 0; i < road.mesh.vertex_count; i++) {
        assert_near(road.uvs[i].u, road.mesh.vertices[i].x / 4, 1e-6);
        assert_near(road.uvs[i].v, (road.mesh.vertices[i].z + 1) / 2, 1e-6); // Left is -z.
    }
    wd_road_release(&road);
    wd_path_destroy(path);
}

TEST(t02_a_square_has_four_like_corners_and_no_seam)
{
    static const double piece_lengths[] = {0, 25, 8, 1, 0.3};
    wd_path *path = square();
    for (size_t k = 0; k < COUNT_OF(piece_lengths); k++) {
        wd_road road = road_of(path, road_def(10, piece_lengths[k]));
        assert_near(deck_area(&road), 110 * 110 - 90 * 90, 1e-2);
        for (int corner = 0; corner < 4; corner++) {
            const double x = corner % 2 == 0 ? -1 : 1;
            const double z = corner < 2 ? -1 : 1;
            const uint32_t all = road.mesh.triangle_count;
            assert_int_equal(layers_over(&road, all, 50 + 54.9 * x, 50 + 54.8 * z, 0), 1);
            assert_int_equal(layers_over(&road, all, 50 + 45.1 * x, 50 + 45.2 * z, 0), 1);
            assert_int_equal(layers_over(&road, all, 50 + 44.9 * x, 50 + 44.8 * z, 0), 0);
        }
        float reached = 0;
        for (uint32_t i = 0; i < 3 * road.mesh.triangle_count; i++) {
            const float u = road.uvs[road.mesh.indices[i]].u;
            assert_true(u >= 0 && u >= reached - (k == 0 ? 7.6f : 2.6f));
            reached = fmaxf(reached, u);
        }
        assert_near(reached, 40, 0);
        wd_road_release(&road);
    }
    wd_path_destroy(path);
}

TEST(t03_pieces_share_their_vertices)
{
    wd_path *path = path_along(WD_PATH_CATMULL_ROM, false, helix, 40);
    wd_road road = road_of(path, road_def(8, length_of(path) / 100.5));
    assert_int_equal(road.piece_count, 100);
    assert_int_equal(road.mesh.vertex_count, 202);
    assert_int_equal(road.mesh.triangle_count, 200);
    wd_road_release(&road);
    wd_path_destroy(path);
}

TEST(a_closed_road_holds_whole_repeats_unless_told_not_to)
{
    wd_path *path = path_along(WD_PATH_CATMULL_ROM, true, circle, 90);
    wd_road_def def = road_def(8, 0);
    for (int whole = 0; whole < 2; whole++) {
        def.whole_repeats = whole == 1;
        wd_road road = road_of(path, def);
        const uint32_t last = road.mesh.vertex_count - 2;
        assert_near(road.uvs[last].u, whole == 1 ? 39 : 100 * PI / 8, 1e-4);
        assert_memory_equal(&road.mesh.vertices[last], road.mesh.vertices, 2 * sizeof(wd_vec3));
        wd_road_release(&road);
    }
    wd_path_destroy(path);
}

/// Restarting U also takes the other of the two ways to build a road.
TEST(restarting_u_changes_nothing_else)
{
    wd_path *paths[] = {path_along(WD_PATH_CATMULL_ROM, false, helix, 40),
                        path_along(WD_PATH_CATMULL_ROM, true, eight, 40)};
    for (size_t k = 0; k < 2 * COUNT_OF(paths); k++) {
        wd_road_def def = road_def(4, 3);
        def.bank_speed = 10;
        def.simple = k >= 2;
        wd_road plain = road_of(paths[k % 2], def);
        def.restart_repeats = 5;
        wd_road restarted = road_of(paths[k % 2], def);
        assert_int_equal(restarted.mesh.triangle_count, plain.mesh.triangle_count);
        for (uint32_t i = 0; i < 3 * plain.mesh.triangle_count; i++) {
            const uint32_t a = plain.mesh.indices[i];
            const uint32_t b = restarted.mesh.indices[i];
            assert_vec3_near(restarted.mesh.vertices[b], plain.mesh.vertices[a], 0);
            assert_vec3_near(restarted.normals[b], plain.normals[a], 0);
            assert_near(remainderf(restarted.uvs[b].u - plain.uvs[a].u, 5), 0, 1e-4);
            assert_true(restarted.uvs[b].u < 6);
        }
        wd_road_release(&plain);
        wd_road_release(&restarted);
    }
    wd_path_destroy(paths[0]);
    wd_path_destroy(paths[1]);
}

TEST(the_edges_keep_within_the_tolerance_with_few_pieces)
{
    static const double tolerances[] = {0.2, 0.01, 0.001};
    wd_path *path = path_along(WD_PATH_CATMULL_ROM, true, circle, 90);
    for (size_t k = 0; k < COUNT_OF(tolerances); k++) {
        wd_road_def def = road_def(20, 0);
        def.tolerance = tolerances[k];
        wd_road road = road_of(path, def);
        for (uint32_t i = 0; i + 2 < road.mesh.vertex_count; i++) {
            const wd_vec3 a = road.mesh.vertices[i];
            const wd_vec3 b = road.mesh.vertices[i + 2];
            const double radius = i % 2 == 0 ? 60 : 40;
            assert_near(hypotf(a.x, a.z), radius, def.tolerance);
            assert_near(hypotf(a.x + b.x, a.z + b.z) / 2, radius, def.tolerance);
        }
        // A chord of the outer edge strays by that much when there are this many.
        assert_true(road.piece_count <= 2 * PI / acos(1 - def.tolerance / 60));
        wd_road_release(&road);
    }
    wd_path_destroy(path);
}

TEST(a_bend_is_banked_for_its_speed)
{
    wd_path *path = path_along(WD_PATH_CATMULL_ROM, true, circle, 90);
    static const double speeds[] = {10, 100};
    for (size_t k = 0; k < COUNT_OF(speeds); k++) {
        wd_road_def def = road_def(8, 2);
        def.bank_speed = speeds[k];
        const double bank = fmin(atan(speeds[k] * speeds[k] / (50 * 9.8)), PI / 6);
        wd_road road = road_of(path, def);
        for (uint32_t i = 0; i < road.mesh.vertex_count; i++) {
            const wd_vec3 p = road.mesh.vertices[i];
            const wd_vec3 n = road.normals[i];
            assert_near(p.y, (i % 2 == 0 ? 4 : -4) * sin(bank), 2e-3); // The outside is the left.
            assert_near((n.x * p.x + n.z * p.z) / hypotf(p.x, p.z), -sin(bank), 1e-3);
        }
        wd_road_release(&road);
    }
    wd_path_destroy(path);
}

TEST(each_side_has_its_own_width_unless_the_road_has_one)
{
    const wd_path_point points[] = {
        {{0, 0, 0}, 1, 1, 3, 0}, {{10, 0, 0}, 1, 0, 5, 0}, {{20, 0, 0}, 1, 1, 3, 0}};
    wd_path_def line = path_def(WD_PATH_STRAIGHT, false, points, 3);
    line.has_widths = true;
    wd_path *path = path_of(line);
    wd_road_def def = road_def(2, 0);
    wd_road road = road_of(path, def);
    assert_near(deck_area(&road), 90, 1e-4);
    assert_vec3_near(road.mesh.vertices[3], ((wd_vec3){10, 0, 5}), 0);
    wd_road_release(&road);
    def.use_path_widths = false;
    road = road_of(path, def);
    assert_near(deck_area(&road), 40, 1e-4);
    wd_road_release(&road);
    wd_path_destroy(path);
}

TEST(kerbs_and_walls_go_right_round_both_edges)
{
    static const double piece_lengths[] = {0, 7, 0.5};
    wd_path *path = square();
    for (size_t k = 0; k < COUNT_OF(piece_lengths); k++) {
        wd_road_def def = road_def(10, piece_lengths[k]);
        def.columns = 4;
        def.left_profile = def.right_profile = (wd_profile){KERB_AND_WALL, 3};
        wd_road road = road_of(path, def);
        double tops = 0;
        double faces = 0;
        for (uint32_t i = road.deck_triangle_count; i < road.mesh.triangle_count; i++) {
            const wd_dvec3 face = face_of(&road, i);
            const double area = gap_between(face, (wd_dvec3){0, 0, 0});
            const wd_vec3 n = road.normals[road.mesh.indices[(size_t)3 * i]];
            assert_dvec3_near(face, (double)n.x * area, (double)n.y * area, (double)n.z * area,
                              1e-3 * area);
            tops += face.y / 2;
            faces += hypot(face.x, face.z) / 2;
        }
        assert_near(deck_area(&road), 110 * 110 - 90 * 90, 1e-2);
        assert_near(tops, 112 * 112 - 110 * 110 + 90 * 90 - 88 * 88, 1e-2);
        assert_near(faces, 4 * (0.2 * (110 + 90) + 1.8 * (112 + 88)), 1e-2);
        wd_road_release(&road);
    }
    wd_path_destroy(path);
}

static void assert_road_refused(const wd_path *path, wd_road_def def, wd_status status,
                                const char *text)
{
    test_heap heap = {0};
    def.allocator = test_heap_allocator(&heap);
    wd_road road;
    assert_refused(wd_road_build(path, &def, &road, &error), status, text);
    assert_null(road.mesh.vertices);
    assert_int_equal(heap.allocations, 0);
}

TEST(bad_roads_are_refused_before_any_memory_is_taken)
{
    static const wd_profile_point overhang[] = {{1, 0}, {0.5, 1}};
    wd_path *path = square();
    assert_road_refused(path, road_def(0, 1), WD_ERROR_ARGUMENT, "width is 0");
    assert_road_refused(path, road_def((double)NAN, 1), WD_ERROR_ARGUMENT, "width is");
    assert_road_refused(path, road_def(1e-6, 1), WD_ERROR_ARGUMENT, "too fine");
    assert_road_refused(path, road_def(8, -1), WD_ERROR_ARGUMENT, "piece_length");
    assert_road_refused(path, road_def(8, 1e-9), WD_ERROR_LIMIT, "the limit is 20000000");
    assert_road_refused(path, road_def(8, 3e-5), WD_ERROR_LIMIT, "floats");
    wd_road_def def = road_def(8, 1e-3);
    def.columns = 64;
    assert_road_refused(path, def, WD_ERROR_LIMIT, "the limit is 312500");
    def.columns = 3;
    assert_road_refused(path, def, WD_ERROR_ARGUMENT, "even number");
    def = road_def(8, 0);
    def.right_profile = (wd_profile){overhang, 2};
    assert_road_refused(path, def, WD_ERROR_ARGUMENT, "right_profile[1]: out is 0.5");
    def = road_def(8, 0);
    def.simple = true;
    assert_road_refused(path, def, WD_ERROR_ARGUMENT, "needs a piece_length");
    wd_path_destroy(path);
}

TEST(a_path_shorter_than_a_piece_still_gets_a_road)
{
    for (uint32_t closed = 0; closed < 2; closed++) {
        wd_path *path = PATH(WD_PATH_SMOOTH, closed, {0, 0, 0}, {2, 0, 0}, {1, 0, 2});
        wd_road_def def = road_def(64, 8);
        def.simple = true;
        wd_road road = road_of(path, def);
        assert_int_equal(road.piece_count, closed == 1 ? 3 : 1);
        wd_road_release(&road);
        wd_path_destroy(path);
    }
}

TEST(an_open_loop_shorter_than_a_piece_is_not_lost)
{
    wd_path *path = PATH(WD_PATH_BEZIER, false, {0, 0, 0}, {4, 0, 4}, {-4, 0, 4}, {0, 0, 0});
    wd_road road = road_of(path, road_def(1, 100));
    assert_true(deck_area(&road) > 4);
    wd_road_release(&road);
    wd_path_destroy(path);
}

TEST(memory_grows_no_faster_than_the_pieces)
{
    wd_path *paths[] = {path_along(WD_PATH_CATMULL_ROM, true, circle, 90),
                        PATH(WD_PATH_STRAIGHT, false, {0, 0, 0}, {150, 0, 0}, {0, 0, 3})};
    static const size_t bytes_a_piece[] = {100, 1200};
    for (size_t k = 0; k < COUNT_OF(paths); k++) {
        for (uint32_t pieces = 2000; pieces <= 20000; pieces *= 10) {
            test_heap heap = {0};
            wd_road_def def = road_def(8, length_of(paths[k]) / pieces);
            def.allocator = test_heap_allocator(&heap);
            wd_road road = road_of(paths[k], def);
            assert_int_equal(road.overlap_count, 0);
            assert_true(heap.peak_bytes < bytes_a_piece[k] * pieces);
            wd_road_release(&road);
        }
        wd_path_destroy(paths[k]);
    }
}

static wd_status build_everything(sketch *drawn, test_heap *heap)
{
    drawn->path.allocator = drawn->road.allocator = test_heap_allocator(heap);
    wd_path *path = NULL;
    wd_road road = {0};
    uint32_t count = 0;
    wd_status status = wd_path_create(&drawn->path, &path, NULL);
    status = status != WD_OK ? status : wd_road_build(path, &drawn->road, &road, NULL);
    status = status != WD_OK ? status
                             : wd_road_find_crossings(path, &drawn->road, NULL, 0, &count, NULL);
    wd_road_release(&road);
    wd_path_destroy(path);
    assert_int_equal(heap->bytes, 0);
    return status;
}

TEST(each_allocation_may_fail)
{
    for (uint64_t seed = 0; seed < 16; seed++) {
        sketch drawn = {0};
        draw_sketch(seed, &drawn);
        drawn.road.piece_length = 2;
        drawn.points[1].position.y += seed == 0 ? 500 : 0; // Steep, so that its rolls are stored.
        test_heap whole = {0};
        assert_int_equal(build_everything(&drawn, &whole), WD_OK);
        for (size_t i = 1; i <= whole.allocations; i++) {
            test_heap heap = {.fail_at = i};
            assert_int_equal(build_everything(&drawn, &heap), WD_ERROR_MEMORY);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(t01_u_is_the_distance_in_repeats),
        cmocka_unit_test(t02_a_square_has_four_like_corners_and_no_seam),
        cmocka_unit_test(t03_pieces_share_their_vertices),
        cmocka_unit_test(a_closed_road_holds_whole_repeats_unless_told_not_to),
        cmocka_unit_test(restarting_u_changes_nothing_else),
        cmocka_unit_test(the_edges_keep_within_the_tolerance_with_few_pieces),
        cmocka_unit_test(a_bend_is_banked_for_its_speed),
        cmocka_unit_test(each_side_has_its_own_width_unless_the_road_has_one),
        cmocka_unit_test(kerbs_and_walls_go_right_round_both_edges),
        cmocka_unit_test(bad_roads_are_refused_before_any_memory_is_taken),
        cmocka_unit_test(a_path_shorter_than_a_piece_still_gets_a_road),
        cmocka_unit_test(an_open_loop_shorter_than_a_piece_is_not_lost),
        cmocka_unit_test(memory_grows_no_faster_than_the_pieces),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
