// Corners whose legs are too short for the two inner edges to cross.
#include "track/rig.h"

static void assert_covered_once(wd_path *path)
{
    const wd_road_def def = road_def(64.0, 8.0);
    wd_road road = road_of(path, def);
    const verdict found = judge(path, &def, &road, 1.0, 2000);
    assert_int_equal(found.flipped, 0);
    assert_int_equal(found.holes, 0);
    assert_int_equal(found.overlaps, 0);
    assert_int_equal(road.overlap_count, 0);
    wd_road_release(&road);
    wd_path_destroy(path);
}

TEST(a_path_may_end_or_start_just_past_a_sharp_corner)
{
    static const wd_dvec3 ends[] = {{79.9, 0, 27}, {77, 0, 20}, {70, 0, 5}, {70, 0, -15}};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        assert_covered_once(PATH(WD_PATH_STRAIGHT, false, {0, 0, 0}, {80, 0, 0}, ends[i]));
        assert_covered_once(PATH(WD_PATH_STRAIGHT, false, ends[i], {80, 0, 0}, {0, 0, 0}));
    }
}

TEST(a_bend_with_two_folds_apart_leaves_no_hole)
{
    wd_path *path =
        PATH(WD_PATH_CATMULL_ROM, true, {96, 0, 64}, {64, 0, 32}, {32, 0, 96}, {0, 0, 96});
    const wd_road_def def = road_def(64.0, 8.0);
    wd_road road = road_of(path, def);
    for (int x = 62; x < 80; x++) {
        for (int z = 38; z < 50; z++) {
            assert_true(layers_over(&road, road.deck_triangle_count, x, z, -1e-4) > 0);
        }
    }
    wd_road_release(&road);
    wd_path_destroy(path);
}

TEST(a_quarter_turn_on_a_wall_ends_the_right_way_up)
{
    for (int side = -1; side <= 1; side += 2) {
        wd_path *path = PATH(WD_PATH_CATMULL_ROM, false, {0, 0, 0}, {30, 0, 0}, {30, 30, 0},
                             {30, 30, 30.0 * side});
        assert_true(wd_path_frame_at(path, length_of(path)).up.y > 0.99);
        wd_path_destroy(path);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_may_end_or_start_just_past_a_sharp_corner),
        cmocka_unit_test(a_bend_with_two_folds_apart_leaves_no_hole),
        cmocka_unit_test(a_quarter_turn_on_a_wall_ends_the_right_way_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
