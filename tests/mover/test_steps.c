// Steps, stairs and ledges.
#include "mover/rig.h"

static bool climbs(const wd_solid *solids, size_t count, float speed, float rate, float degrees)
{
    rig r = rig_in(solids, count, vec3(-0.7f, 0, 0));
    r.dt = 1 / rate;
    for (int ticks = (int)(1.5f * rate / speed / wd_cos(wd_radians(degrees))); ticks >= 0;
         ticks--) {
        walk(&r, speed, degrees);
        assert_true(r.state.on_ground);
    }
    wd_world_destroy(r.world);
    return r.state.position.x > 0.5f;
}

// C04
TEST(climbs_a_legal_step_and_no_other_at_any_speed_rate_and_angle)
{
    const float heights[] = {0.02f, 0.25f, 0.3f, 0.31f, 0.35f, 0.6f};
    const float speeds[] = {0.1f, 1, 5, 500};
    for (size_t h = 0; h < COUNT_OF(heights); h++) {
        const wd_solid solids[] = {floor_solid(), ledge_solid(0, heights[h])};
        for (size_t s = 0; s < COUNT_OF(speeds); s++) {
            for (int degrees = 0; degrees <= 80; degrees += s == 0 ? 90 : 40) {
                assert_int_equal(climbs(solids, 2, speeds[s], 60, (float)degrees), h < 3);
                assert_int_equal(climbs(solids, 2, speeds[s], 240, (float)degrees), h < 3);
            }
        }
    }
}

TEST(a_riser_taller_than_the_radius_is_climbed_under_a_low_lintel)
{
    const wd_solid solids[] = {floor_solid(), ledge_solid(0, 0.2f),
                               wd_solid_box(vec3(0, 2.22f, -9), vec3(9, 4, 9))};
    for (int speed = 1; speed <= 125; speed *= 5) {
        rig r = rig_in(solids, 3, vec3(-1, 0, 0));
        r.def.radius = 0.15f;
        r.def.step_height = 0.5f;
        walk_for(&r, (float)speed, 0, 2);
        assert_true(r.state.position.x > 0.9f);
        assert_near(r.state.position.y, 0.2, 0.001);
        wd_world_destroy(r.world);
    }
}

TEST(climbs_a_bevelled_kerb_and_a_thin_fence_only_within_the_step_height)
{
    for (int i = 0; i < 2; i++) {
        const float height = i == 0 ? 0.29f : 0.32f;
        const wd_plane kerb[] = {{{-0.7880108f, 0.6156615f, 0}, 0},
                                 {{0, 1, 0}, height},
                                 {{0, -1, 0}, 1},
                                 {{1, 0, 0}, 50},
                                 {{0, 0, 1}, 50},
                                 {{0, 0, -1}, 50}};
        wd_vec3 fence[6];
        quad_corners(fence, vec3(0, 0, -50), vec3(0, 0, 100), vec3(0, height, 0));
        const wd_solid obstacles[] = {wd_solid_brush(kerb, 6), triangles_solid(fence, 6)};
        for (size_t k = 0; k < COUNT_OF(obstacles); k++) {
            const wd_solid solids[] = {floor_solid(), obstacles[k]};
            for (int speed = 1; speed <= 25; speed *= 5) {
                rig r = rig_in(solids, 2, vec3(-1, 0, 0));
                walk_for(&r, (float)speed, 0, 3);
                assert_int_equal(r.state.position.x > 1, i == 0);
                wd_world_destroy(r.world);
            }
        }
    }
}

TEST(a_step_at_the_top_of_a_ramp_is_measured_from_its_own_base)
{
    for (int degrees = 10; degrees <= 40; degrees += 15) {
        wd_vec3 corners[6];
        const float base = 2 * wd_tan(wd_radians((float)degrees));
        for (int i = 0; i < 6; i++) {
            const float height = i % 2 == 0 ? 0.295f : 0.315f;
            const wd_solid solids[] = {floor_solid(), ramp_solid(corners, (float)degrees),
                                       ledge_solid(2, base + height)};
            const float speeds[] = {1, 1, 5, 5, 50, 50};
            rig r = rig_in(solids, 3, vec3(-1, 0, 0));
            r.def.radius = 0.3f;
            walk_for(&r, speeds[i], 0, 3.1f);
            assert_int_equal(r.state.position.x > 2, i % 2 == 0);
            wd_world_destroy(r.world);
        }
    }
}

static size_t stairs(wd_solid *solids, float rise, float tread)
{
    solids[0] = floor_solid();
    for (int i = 0; i < 10; i++) {
        solids[1 + i] = ledge_solid(tread * (float)i, rise * (float)(i + 1));
    }
    return 11;
}

TEST(a_wall_of_narrow_ledges_is_not_a_staircase)
{
    for (int speed = 1; speed <= 25; speed *= 5) {
        wd_solid solids[11];
        rig r = rig_in(solids, stairs(solids, 0.25f, 0.03f), vec3(-1, 0, 0));
        walk_for(&r, (float)speed, 0, 5);
        assert_true(r.state.position.y <= 0.25f);
        wd_world_destroy(r.world);
    }
}

// C05
TEST(climbs_stairs_while_pressing_into_the_wall_beside_them)
{
    wd_solid solids[12];
    solids[stairs(solids, 0.2f, 0.3f)] = wd_solid_box(vec3(-9, 0, 0.5f), vec3(19, 9, 2));
    rig r = rig_in(solids, 12, vec3(-1, 0, 0));
    for (int tick = 0; tick < 60; tick++) {
        assert_near(walk(&r, 5, 20).x * 60, 4.698, 0.005);
        assert_near(r.state.velocity.x, 4.698, 0.005);
    }
    assert_near(r.state.position.y, 2, 0.001);
    wd_world_destroy(r.world);
}

TEST(keeps_its_speed_and_the_ground_on_stairs_both_ways)
{
    const float flights[][2] = {{0.1f, 0.5f}, {0.2f, 0.3f}, {0.3f, 0.3f}, {0.3f, 0.2f}};
    for (size_t i = 0; i < COUNT_OF(flights); i++) {
        for (int speed = 1; speed <= 36; speed *= 6) {
            wd_solid solids[11];
            rig r = rig_in(solids, stairs(solids, flights[i][0], flights[i][1]), vec3(-1, 0, 0));
            // An edge met side-on may add a stride of 2 cm.
            const double slack = flights[i][0] < 0.25f ? 0.01 : 10 * 0.02;
            const int ticks = 432 / speed;
            for (int tick = 0; tick < 2 * ticks; tick++) {
                walk(&r, (float)speed, tick < ticks ? 0 : 180);
                assert_true(r.state.on_ground);
                assert_vec3_near(r.state.ground_normal, vec3(0, 1, 0), 0);
                if (tick == ticks - 1) {
                    assert_near(r.state.position.x, 6.2, slack);
                    assert_near(r.state.position.y, 10 * flights[i][0], 0.001);
                }
            }
            assert_near(r.state.position.x, -1, slack);
            wd_world_destroy(r.world);
        }
    }
}

TEST(follows_a_drop_within_the_snap_distance_and_falls_off_any_other)
{
    const float drops[] = {0.1f, 0.32f, 0.34f, 0.7f};
    for (size_t i = 0; i < COUNT_OF(drops); i++) {
        const wd_solid solids[] = {floor_solid(), ledge_solid(0, drops[i])};
        rig r = rig_in(solids, 2, vec3(1, drops[i], 0));
        walk(&r, 0, 0);
        int falls = 0;
        int landings = 0;
        for (int tick = 0; tick < 90; tick++) {
            walk(&r, 5, 180);
            falls += r.events.left_ground;
            landings += r.events.landed;
        }
        assert_int_equal(falls, i < 2 ? 0 : 1);
        assert_int_equal(landings, falls);
        assert_near(r.state.position.y, 0, 0.0001);
        wd_world_destroy(r.world);
    }
}

TEST(reports_the_height_that_a_step_moved_it)
{
    const wd_solid solids[] = {floor_solid(), ledge_solid(0, 0.3f)};
    rig r = rig_in(solids, 2, vec3(-0.1f, 0, 0));
    r.def.radius = 0.05f;
    walk(&r, 0, 0);
    float rise = 0;
    for (int tick = 0; tick < 10; tick++) {
        walk(&r, 5, 0);
        rise += r.events.step_rise;
    }
    // The foot rolls over the last of the edge, which is no jolt.
    assert_true(rise <= 0.3f && rise > 0.3f - r.def.radius / 2);
    wd_world_destroy(r.world);
}

TEST(an_edge_does_not_catch_a_mover_that_falls_short_of_it)
{
    const wd_solid solids[] = {floor_solid(), ledge_solid(0, 2)};
    rig r = rig_in(solids, 2, vec3(-0.48f, 1.7f, 0));
    while (!r.state.on_ground) {
        walk(&r, 1, 0);
    }
    assert_near(r.state.position.y, 0, 0.0001);
    wd_world_destroy(r.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(climbs_a_legal_step_and_no_other_at_any_speed_rate_and_angle),
        cmocka_unit_test(a_riser_taller_than_the_radius_is_climbed_under_a_low_lintel),
        cmocka_unit_test(climbs_a_bevelled_kerb_and_a_thin_fence_only_within_the_step_height),
        cmocka_unit_test(a_step_at_the_top_of_a_ramp_is_measured_from_its_own_base),
        cmocka_unit_test(a_wall_of_narrow_ledges_is_not_a_staircase),
        cmocka_unit_test(climbs_stairs_while_pressing_into_the_wall_beside_them),
        cmocka_unit_test(keeps_its_speed_and_the_ground_on_stairs_both_ways),
        cmocka_unit_test(follows_a_drop_within_the_snap_distance_and_falls_off_any_other),
        cmocka_unit_test(reports_the_height_that_a_step_moved_it),
        cmocka_unit_test(an_edge_does_not_catch_a_mover_that_falls_short_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
