// Floors, slopes, walls, corners and ceilings.
#include "mover/rig.h"

// C01
TEST(stays_grounded_and_level_at_the_foot_of_a_steep_slope)
{
    wd_vec3 corners[6];
    const wd_solid solids[] = {floor_solid(), ramp_solid(corners, 60)};
    for (int degrees = 0; degrees <= 30; degrees += 30) {
        rig r = rig_in(solids, 2, vec3(-1, 0, 0));
        for (int tick = 0; tick < 120; tick++) {
            walk(&r, 5, (float)degrees);
            assert_true(r.state.on_ground);
            assert_near(r.state.position.y, 0, 0.0005);
        }
        assert_true(r.events.hit_wall);
        assert_near(r.state.position.x, -0.5 * tan(30 * (double)WD_PI / 180), 0.003);
        assert_near(r.state.position.z, degrees == 0 ? 0 : 5, 0.01);
        wd_world_destroy(r.world);
    }
}

// C02
TEST(the_slope_limit_holds_on_a_mesh)
{
    for (int degrees = 44; degrees <= 46; degrees++) {
        wd_vec3 corners[6];
        const wd_solid solids[] = {floor_solid(), ramp_solid(corners, (float)degrees)};
        rig r = rig_in(solids, 2, vec3(-1, 0, 0));
        for (int tick = 0; tick < 180; tick++) {
            walk(&r, 5, 0);
            assert_true(r.state.on_ground);
            assert_true(degrees <= 45 || r.state.position.y < 0.001f);
        }
        if (degrees <= 45) {
            const double angle = degrees * (double)WD_PI / 180;
            assert_near(r.state.position.y, 14 * tan(angle) + 0.5 * (1 / cos(angle) - 1), 0.002);
        }
        wd_world_destroy(r.world);
    }
}

// C03
TEST(a_slope_does_not_bend_the_heading_going_up_or_down)
{
    wd_vec3 corners[6];
    const wd_solid solids[] = {floor_solid(), ramp_solid(corners, 30)};
    rig r = rig_in(solids, 2, vec3(-1, 0, -1));
    for (int tick = 0; tick < 240; tick++) {
        walk(&r, tick < 120 ? 5.0f : -5.0f, 45);
        assert_true(r.state.on_ground);
        assert_near(r.state.position.x - r.state.position.z, 0, 0.001);
        assert_near(wdi_length(r.state.velocity), 5, 0.005);
    }
    assert_vec3_near(r.state.position, vec3(-1, 0, -1), 0.001);
    wd_world_destroy(r.world);
}

TEST(stands_on_a_slope_without_creeping)
{
    wd_vec3 corners[6];
    const wd_solid ramp = ramp_solid(corners, 40);
    rig r = rig_in(&ramp, 1, vec3(5, 6, 0));
    for (int tick = 0; tick < 600; tick++) {
        walk(&r, 0, 0);
    }
    assert_near(r.state.position.x, 5, 0);
    assert_vec3_near(r.state.ground_normal, vec3(-0.6427876f, 0.7660444f, 0), 1e-5);
    wd_world_destroy(r.world);
}

TEST(pressing_against_a_steep_slope_does_not_stop_a_fall)
{
    wd_vec3 corners[6];
    const wd_solid solids[] = {floor_solid(), ramp_solid(corners, 60)};
    rig r = rig_in(solids, 2, vec3(2, 4.2f, 0));
    for (int tick = 0; tick < 900 && !r.state.on_ground; tick++) {
        assert_true(walk(&r, 5, 0).y < 0.0001f);
    }
    assert_near(r.state.position.y, 0, 0.001);
    wd_world_destroy(r.world);
}

// C07
TEST(keeps_its_gap_when_pushed_into_the_floor)
{
    const wd_solid floor = floor_solid();
    rig r = rig_in(&floor, 1, vec3(0, 0, 0));
    for (int tick = 0; tick < 600; tick++) {
        push(&r, vec3(5, -2, 0));
        assert_near(r.state.position.y, 0, 0.00005);
    }
    assert_near(r.state.position.x, 50, 0.005);
    wd_world_destroy(r.world);
}

// C08
TEST(slides_along_flush_boxes_as_along_one)
{
    wd_solid solids[21] = {floor_solid()};
    for (int i = 0; i < 20; i++) {
        solids[1 + i] = wd_solid_box(vec3((float)i, 0, 0), vec3((float)i + 1, 1, 1));
    }
    // Each start meets the wall at another depth of the skin, on the ground and in the air.
    for (int start = 0; start < 84; start++) {
        const float height = start % 2 == 0 ? 0 : 0.1f;
        rig r = rig_in(solids, 21, vec3(0.5f, height, -0.55f - 0.0005f * (float)start));
        for (int tick = 0; tick < 250; tick++) {
            const wd_vec3 moved = push(&r, vec3(4.330127f, 0, 2.5f));
            assert_near(moved.x * 60, 4.330, 0.005);
            assert_near(r.state.velocity.x, 4.330, 0.005);
            assert_near(r.state.position.y, height, 0.0001);
        }
        assert_near(r.state.position.z, -0.5, 0.0026);
        wd_world_destroy(r.world);
    }
}

// C09
TEST(comes_to_rest_in_a_corner_and_walks_out_again)
{
    const float openings[] = {1, 10, 60, 90, 120, 170};
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        const float half = wd_radians(openings[i] / 2);
        wd_vec3 corners[12];
        for (size_t side = 0; side < 2; side++) {
            const wd_vec3 along = {-80 * wd_cos(half), 0, (side == 0 ? 80 : -80.0f) * wd_sin(half)};
            quad_corners(corners + 6 * side, vec3(0, 0, 0), along, vec3(0, 3, 0));
        }
        const wd_solid solids[] = {floor_solid(), triangles_solid(corners, 12)};
        const float rest = -0.5f / wd_sin(half);
        rig r = rig_in(solids, 2, vec3(rest - 3, 0, 0.02f));
        walk_for(&r, 5, 0, 10);
        assert_near(r.state.position.x, rest, 0.005f / wd_sin(half));
        for (int tick = 0; tick < 60; tick++) {
            assert_vec3_near(walk(&r, 5, 0), vec3(0, 0, 0), 0);
            assert_vec3_near(r.state.velocity, vec3(0, 0, 0), 0);
        }
        assert_near(walk(&r, 6, 180).x, -0.1, 1e-5);
        wd_world_destroy(r.world);
    }
}

TEST(a_ceiling_takes_the_rise_and_leaves_the_run)
{
    const wd_solid solids[] = {floor_solid(), wd_solid_box(vec3(-9, 2.1f, -9), vec3(9, 3, 9))};
    rig r = rig_in(solids, 2, vec3(0, 0, 0));
    walk(&r, 0, 0);
    assert_vec3_near(push(&r, vec3(6, 20, 0)), vec3(0.1f, 0.1f, 0), 1e-4);
    assert_vec3_near(r.state.velocity, vec3(6, 0, 0), 0);
    assert_true(r.events.hit_ceiling && r.events.left_ground && !r.events.hit_wall);
    assert_int_equal(r.events.contact_count, 1);
    assert_int_equal(r.events.contacts[0].surface.solid, 1);
    wd_world_destroy(r.world);
}

TEST(walks_up_a_gully_whose_sides_are_too_steep)
{
    wd_vec3 corners[12];
    const wd_vec3 crease = {40, 8, 0};
    quad_corners(corners, vec3(0, 0, 0), crease, vec3(0, 8, 4));
    quad_corners(corners + 6, vec3(0, 0, 0), crease, vec3(0, 8, -4));
    const wd_solid gully = triangles_solid(corners, 12);
    rig r = rig_in(&gully, 1, vec3(5, 3, 0.2f));
    for (int tick = 0; tick < 120; tick++) {
        walk(&r, 0, 0);
    }
    for (int tick = 0; tick < 120; tick++) {
        assert_near(walk(&r, 5, 0).x * 60, 5, 0.01);
        assert_true(r.state.on_ground);
    }
    wd_world_destroy(r.world);
}

TEST(no_speed_tunnels_through_a_sheet)
{
    wd_vec3 corners[6];
    quad_corners(corners, vec3(3, -50, -50), vec3(0, 100, 0), vec3(0, 0, 100));
    const wd_solid solids[] = {floor_solid(), triangles_solid(corners, 6)};
    for (int height = 0; height <= 5; height += 5) {
        rig r = rig_in(solids, 2, vec3(0, (float)height, 0));
        push(&r, vec3(59000, 0, 0));
        assert_vec3_near(r.state.position, vec3(2.5f, (float)height, 0), 0.003);
        wd_world_destroy(r.world);
    }
}

// Some of the heights land in the last instant of a tick, with no time left to walk.
TEST(a_drop_onto_a_slope_leaves_no_speed)
{
    wd_vec3 corners[6];
    const wd_solid ramp = ramp_solid(corners, 30);
    rig r = rig_in(&ramp, 1, vec3(0, 0, 0));
    for (int drop = 0; drop < 300; drop++) {
        r.state = (wd_mover_state){.position = {10, 5.9f + 0.001f * (float)drop, 0}};
        for (int tick = 0; tick < 60 && !r.state.on_ground; tick++) {
            walk(&r, 0, 0);
        }
        assert_true(r.state.on_ground);
        assert_near(wdi_length(r.state.velocity), 0, 0);
    }
    wd_world_destroy(r.world);
}

// A walk that would leave the ground beside a slope is cut short, which must not hold it there.
TEST(runs_off_the_top_of_a_ramp_while_pressing_on_a_steep_slope)
{
    wd_vec3 corners[12];
    quad_corners(corners, vec3(0, 0, -5), vec3(0, 0, 10), vec3(4, 2, 0));
    quad_corners(corners + 6, vec3(-5, -10, -3), vec3(100, 0, 0), vec3(0, 20, 6));
    const wd_solid solid = triangles_solid(corners, COUNT_OF(corners));
    const float speeds[] = {0.5f, 5, 50};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        rig r = rig_in(&solid, 1, vec3(1, 0.6f, -0.5f));
        walk_for(&r, speeds[i], 20, 6);
        assert_true(r.state.position.x > 5);
        wd_world_destroy(r.world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stays_grounded_and_level_at_the_foot_of_a_steep_slope),
        cmocka_unit_test(the_slope_limit_holds_on_a_mesh),
        cmocka_unit_test(a_slope_does_not_bend_the_heading_going_up_or_down),
        cmocka_unit_test(stands_on_a_slope_without_creeping),
        cmocka_unit_test(pressing_against_a_steep_slope_does_not_stop_a_fall),
        cmocka_unit_test(keeps_its_gap_when_pushed_into_the_floor),
        cmocka_unit_test(slides_along_flush_boxes_as_along_one),
        cmocka_unit_test(comes_to_rest_in_a_corner_and_walks_out_again),
        cmocka_unit_test(a_ceiling_takes_the_rise_and_leaves_the_run),
        cmocka_unit_test(walks_up_a_gully_whose_sides_are_too_steep),
        cmocka_unit_test(no_speed_tunnels_through_a_sheet),
        cmocka_unit_test(a_drop_onto_a_slope_leaves_no_speed),
        cmocka_unit_test(runs_off_the_top_of_a_ramp_while_pressing_on_a_steep_slope),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
