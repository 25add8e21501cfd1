// What the game does to a character: knock-back and root motion.
#include "character/rig.h"

TEST(a_blow_carries_it_for_the_knockback_time_and_then_the_smoothing_time)
{
    rig r = rig_on_floor();
    r.rate = 1000;
    r.def.knockback_time = 0.3f;
    stand_at(&r, vec3(0, 0, 0));
    tick(&r, (wd_character_input){.knockback = {-8, 0, 0}});
    hold(&r, east, 0.1);
    tick(&r, jump_east);
    hold(&r, east, 0.198);
    assert_near(feet(&r).x, -2.4, 1e-4);
    assert_int_equal(r.jumps, 0);
    hold(&r, idle, 1);
    assert_near(feet(&r).x, -8 * (0.3 + 0.06), 0.01);
    close_rig(&r);
}

TEST(an_upward_blow_flies_a_parabola)
{
    for (size_t i = 0; i < COUNT_OF(tick_rates); i++) {
        rig r = rig_on_floor();
        r.rate = tick_rates[i];
        r.def.knockback_time = 0.5f;
        stand_at(&r, vec3(0, 0, 0));
        tick(&r, (wd_character_input){.knockback = {0, 6, 4}});
        hold(&r, east, 0.5 - 1.0 / r.rate);
        assert_vec3_near(feet(&r), vec3(0, 3 - 4.9f * 0.25f, 2), 1e-4);
        tick(&r, east);
        assert_true(r.state.mover.velocity.x > 0);
        close_rig(&r);
    }
}

TEST(blows_without_end_neither_fail_nor_pass_a_wall)
{
    rig r = rig_with(block_of_height(3));
    r.def.knockback_time = 10;
    hold(&r, (wd_character_input){.knockback = {1000, 0, 0}}, 1);
    assert_near(feet(&r).x, 0.7, 0.01);
    hold(&r, (wd_character_input){.knockback = {-1000, 1000, 0}}, 2);
    assert_true(wdi_length(r.state.mover.velocity) <= 1000.01f);
    close_rig(&r);
}

TEST(root_motion_is_in_the_characters_axes_and_leaves_no_speed)
{
    rig r = rig_on_floor();
    stand_at(&r, vec3(0, 0, 0));
    r.state.facing = WD_PI / 2;
    hold(&r, (wd_character_input){.root_motion = {0.01f, 0, 0.05f}}, 1);
    assert_near(ground_speed(&r), 0, 0);
    hold(&r, idle, 1);
    // Facing +x, its left is -z.
    assert_vec3_near(feet(&r), vec3(3, 0, -0.6f), 1e-4);
    close_rig(&r);
}

TEST(root_motion_with_a_turn_walks_a_closed_polygon)
{
    rig r = rig_on_floor();
    stand_at(&r, vec3(0, 0, 0));
    const wd_character_input arc = {.root_motion = {0, 0, 0.1f}, .root_turn = WD_PI / 30};
    hold(&r, arc, 0.5);
    assert_near(wdi_length(feet(&r)), 0.1f / sinf(WD_PI / 60), 1e-4);
    assert_true(feet(&r).x > 0);
    hold(&r, arc, 0.5);
    assert_vec3_near(feet(&r), vec3(0, 0, 0), 1e-4);
    close_rig(&r);
}

TEST(root_motion_stops_at_a_wall_and_vaults_it_with_a_rise)
{
    rig r = rig_with(block_of_height(1));
    stand_at(&r, vec3(0, 0, 0));
    r.state.facing = WD_PI / 2;
    const wd_character_input ahead = {.root_motion = {0, 0, 0.1f}};
    hold(&r, ahead, 1);
    assert_vec3_near(feet(&r), vec3(0.7f, 0, 0), 1e-3);
    assert_near(ground_speed(&r), 0, 0);
    hold(&r, (wd_character_input){.root_motion = {0, 0.02f, 0}}, 1);
    assert_near(feet(&r).y, 1.2, 1e-4);
    hold(&r, ahead, 0.5);
    assert_vec3_near(feet(&r), vec3(3.7f, 1, 0), 1e-3);
    close_rig(&r);
}

TEST(facing_the_camera_it_sidesteps)
{
    rig r = rig_on_floor();
    r.def.face_camera = true;
    hold(&r, (wd_character_input){.stick_x = 1, .camera_yaw = WD_PI / 2}, 1);
    assert_near(r.state.facing, WD_PI / 2, 1e-5);
    assert_vec3_near(r.state.mover.velocity, vec3(0, 0, 5), 1e-4);
    close_rig(&r);
}

TEST(root_motion_down_a_steep_slope_leaves_no_speed)
{
    wd_vec3 corners[6];
    rig r = rig_with(ramp(corners, 60));
    drop_from(&r, vec3(10, 18, 0));
    hold(&r, (wd_character_input){.root_motion = {0, -0.1f, 0}}, 0.5);
    assert_true(feet(&r).x < 9.5f);
    assert_vec3_near(r.state.mover.velocity, vec3(0, 0, 0), 0);
    close_rig(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_carries_it_for_the_knockback_time_and_then_the_smoothing_time),
        cmocka_unit_test(an_upward_blow_flies_a_parabola),
        cmocka_unit_test(blows_without_end_neither_fail_nor_pass_a_wall),
        cmocka_unit_test(root_motion_is_in_the_characters_axes_and_leaves_no_speed),
        cmocka_unit_test(root_motion_with_a_turn_walks_a_closed_polygon),
        cmocka_unit_test(root_motion_stops_at_a_wall_and_vaults_it_with_a_rise),
        cmocka_unit_test(facing_the_camera_it_sidesteps),
        cmocka_unit_test(root_motion_down_a_steep_slope_leaves_no_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
