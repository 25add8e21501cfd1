// From the stick to a direction and a facing, with the camera and in tank mode.
#include "character/rig.h"

static const wd_vec3 origin = {0, 0, 0};

static void assert_settles_at(rig *r, wd_character_input input, wd_vec3 velocity)
{
    stand_at(r, origin);
    hold(r, input, 1);
    assert_vec3_near(r->state.mover.velocity, velocity, 1e-4);
    assert_vec3_near(vec3(sinf(r->state.facing), 0, cosf(r->state.facing)), wdi_normalize(velocity),
                     1e-5);
}

TEST(the_stick_is_turned_by_the_cameras_yaw)
{
    rig r = rig_on_floor();
    assert_settles_at(&r, (wd_character_input){.stick_y = 1}, vec3(0, 0, 5));
    assert_settles_at(&r, (wd_character_input){.stick_y = -1}, vec3(0, 0, -5));
    assert_settles_at(&r, (wd_character_input){.stick_x = 0.5f}, vec3(-2.5f, 0, 0));
    assert_settles_at(&r, (wd_character_input){.stick_y = 1, .camera_yaw = WD_PI / 2},
                      vec3(5, 0, 0));
    assert_settles_at(&r, (wd_character_input){.stick_x = 1, .camera_yaw = WD_PI / 2},
                      vec3(0, 0, 5));
    assert_settles_at(&r, (wd_character_input){.wish = {30, 99, 0}, .stick_y = 40}, vec3(3, 0, 4));
    close_rig(&r);
}

// Tutorial fault 10.
TEST(a_diagonal_is_45_degrees_and_no_faster_however_far_the_camera_looks_down)
{
    rig r = rig_on_floor();
    const wd_collider collider = wd_world_collider(r.world);
    const wd_camera_def def = wd_camera_default();
    wd_camera_state camera = {0};
    for (int i = 0; i < 12; i++) {
        const wd_camera_input input = {.turn_yaw = 0.7f, .turn_pitch = 0.1f};
        assert_ok(wd_camera_step(&def, &camera, &input, &collider, 0.1f, &error));
        const wd_vec3 ahead = wdi_normalize(wdi_horizontal(camera.forward));
        const wd_vec3 right = wdi_cross(ahead, vec3(0, 1, 0));
        assert_settles_at(
            &r, (wd_character_input){.stick_x = 1, .stick_y = 1, .camera_yaw = camera.yaw},
            wdi_scale(wdi_add(ahead, right), 5 * sqrtf(0.5f)));
    }
    assert_near(camera.pitch, wd_radians(80), 0);
    close_rig(&r);
}

// Tutorial fault 11.
TEST(turns_at_the_slightest_input_and_forgets_the_turn_when_idle)
{
    const wd_character_input creep = {.wish = {0.01f, 0, 0}};
    rig r = rig_on_floor();
    r.def = wd_character_tutorial();
    stand_at(&r, origin);
    hold(&r, creep, 0.3);
    const float yaw = r.state.facing;
    assert_near(yaw, 2 * atan(1) * spring_share(0.3, 0.3), 0.003);

    hold(&r, idle, 0.1);
    assert_near(r.state.facing, yaw, 0);
    hold(&r, creep, 0.1);
    assert_near(r.state.facing - yaw, (double)(WD_PI / 2 - yaw) * spring_share(0.1, 0.3), 0.003);
    close_rig(&r);
}

TEST(turns_the_short_way_and_faces_a_wall_that_it_presses_on)
{
    rig r = rig_with(block_of_height(3));
    stand_at(&r, vec3(0.7f, 0, 0));
    r.state.facing = -2.5f;
    for (int t = 0; t < 60; t++) {
        tick(&r, east);
        assert_true(fabsf(r.state.facing) > 1.57f && fabsf(r.state.facing) <= WD_PI);
    }
    assert_near(r.state.facing, WD_PI / 2, 1e-5);
    close_rig(&r);
}

static rig tank(void)
{
    rig r = rig_on_floor();
    r.def = wd_character_tutorial();
    r.def.tank = true;
    stand_at(&r, origin);
    return r;
}

TEST(a_tank_turns_on_the_spot_and_reverses_at_full_speed)
{
    rig r = tank();
    hold(&r, (wd_character_input){.stick_x = 1, .camera_yaw = 1}, 0.5);
    hold(&r, idle, 3);
    assert_near(r.state.facing, -WD_PI / 2, 1e-4);
    assert_vec3_near(wdi_horizontal(r.state.mover.position), origin, 0);

    hold(&r, (wd_character_input){.stick_y = -1, .camera_yaw = 1}, 3);
    assert_vec3_near(r.state.mover.velocity, vec3(5, 0, 0), 0.001);
    assert_near(r.state.facing, -WD_PI / 2, 1e-4);
    close_rig(&r);
}

TEST(a_tank_on_the_ground_never_drifts_sideways)
{
    rig r = tank();
    for (int t = 1; t <= 300; t++) {
        tick(&r, (wd_character_input){.stick_x = -1, .stick_y = 1});
        const float speed = 5 * (float)spring_share(t / 60.0, 0.3);
        const wd_vec3 facing = {sinf(r.state.facing), 0, cosf(r.state.facing)};
        assert_vec3_near(r.state.mover.velocity, wdi_scale(facing, speed), 0.01);
    }
    close_rig(&r);
}

// Tutorial fault 18.
TEST(a_tank_in_the_air_has_only_air_control)
{
    rig r = tank();
    r.def.air_smooth_time = 100;
    hold(&r, (wd_character_input){.stick_y = 1}, 3);
    tick(&r, (wd_character_input){.stick_y = 1, .jump = true});
    hold(&r, (wd_character_input){.stick_x = 1, .stick_y = 1}, 1);
    assert_true(r.state.facing < -2);
    assert_vec3_near(wdi_horizontal(r.state.mover.velocity), vec3(0, 0, 5), 0.005);
    close_rig(&r);
}

// Tutorial fault 18.
TEST(a_tank_that_lags_by_over_half_a_turn_still_turns_the_right_way)
{
    rig r = tank();
    r.def.turn_speed = 20; // It lags by 6 radians.
    float total = 0;
    for (int t = 0; t < 360; t++) {
        const float before = r.state.facing;
        tick(&r, (wd_character_input){.stick_x = t < 120 ? -1 : 0});
        const float turn = remainderf(r.state.facing - before, 2 * WD_PI);
        assert_true(turn >= 0);
        total += turn;
    }
    assert_near(total, 40, 0.001);
    close_rig(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stick_is_turned_by_the_cameras_yaw),
        cmocka_unit_test(a_diagonal_is_45_degrees_and_no_faster_however_far_the_camera_looks_down),
        cmocka_unit_test(turns_at_the_slightest_input_and_forgets_the_turn_when_idle),
        cmocka_unit_test(turns_the_short_way_and_faces_a_wall_that_it_presses_on),
        cmocka_unit_test(a_tank_turns_on_the_spot_and_reverses_at_full_speed),
        cmocka_unit_test(a_tank_on_the_ground_never_drifts_sideways),
        cmocka_unit_test(a_tank_in_the_air_has_only_air_control),
        cmocka_unit_test(a_tank_that_lags_by_over_half_a_turn_still_turns_the_right_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
