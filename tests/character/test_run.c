// Running: its smoothing, and what walls, steps and slopes do to it.
#include "character/rig.h"

static const wd_vec3 origin = {0, 0, 0};

// Tutorial faults 5, 12 and 14: one filter, the ground's, from the first tick on.
TEST(speed_follows_the_ground_spring_at_every_tick_rate)
{
    rig r = rig_on_floor();
    r.def = wd_character_tutorial();
    for (size_t i = 0; i < COUNT_OF(tick_rates); i++) {
        r.rate = tick_rates[i];
        stand_at(&r, origin);
        for (int t = 1; t <= 2 * r.rate; t++) {
            tick(&r, east);
            assert_true(r.state.mover.on_ground);
            assert_near(r.state.mover.velocity.x, 5 * spring_share((double)t / r.rate, 0.3), 0.02);
        }
    }
    stand_at(&r, origin);
    hold(&r, east, 0.3);
    assert_near(ground_speed(&r), 0.594 * 5, 0.005);
    close_rig(&r);
}

// Tutorial faults 9 and 14.
TEST(each_tick_smooths_only_the_horizontal_velocity_by_the_time_for_where_it_is)
{
    rig r = rig_on_floor();
    stand_at(&r, origin);
    wd_vec3 velocity = {0};
    wd_vec3 rate = {0};
    for (int t = 0; t < 200; t++) {
        const wd_character_input input = {.wish = {t % 50 < 30 ? 1 : -0.5f, 7, 0}, .jump = t == 3};
        const float time = r.state.mover.on_ground ? 0.06f : 0.25f;
        assert_ok(wd_smooth_damp_vec3(&velocity, &rate, vec3(5 * input.wish.x, 0, 0), time,
                                      WD_NO_LIMIT, 1.0f / 60, &error));
        tick(&r, input);
        assert_vec3_near(wdi_horizontal(r.state.mover.velocity), velocity, 1e-5);
    }
    assert_int_equal(r.jumps, 1);
    close_rig(&r);
}

// C18, tutorial fault 13.
TEST(comes_to_exactly_zero_and_stays)
{
    rig r = rig_on_floor();
    r.def = wd_character_tutorial();
    stand_at(&r, origin);
    hold(&r, east, 3);
    assert_near(ground_speed(&r), 5, 0.005);
    hold(&r, idle, 2);
    const wd_vec3 stopped = r.state.mover.position;
    for (int t = 0; t < 120; t++) {
        assert_vec3_near(r.state.mover.velocity, origin, 0);
        tick(&r, idle);
    }
    assert_vec3_near(r.state.mover.position, stopped, 0);
    close_rig(&r);
}

TEST(the_slightest_wish_is_not_taken_for_rest)
{
    rig r = rig_on_floor();
    stand_at(&r, origin);
    hold(&r, (wd_character_input){.wish = {0.001f, 0, 0}}, 1);
    assert_near(ground_speed(&r), 0.005, 1e-6);
    close_rig(&r);
}

TEST(slides_along_a_wall_at_the_geometric_speed)
{
    rig r = rig_with(block_of_height(3));
    for (size_t i = 0; i < COUNT_OF(tick_rates); i++) {
        for (int degrees = 0; degrees < 90; degrees += 15) {
            const float angle = wd_radians((float)degrees);
            const wd_character_input input = {.wish = {cosf(angle), 0, sinf(angle)}};
            r.rate = tick_rates[i];
            stand_at(&r, origin);
            hold(&r, input, 1.5);
            const float z = r.state.mover.position.z;
            hold(&r, input, 1);
            assert_vec3_near(r.state.mover.velocity, vec3(0, 0, 5 * sinf(angle)), 0.005);
            assert_near(r.state.mover.position.z - z, 5 * sinf(angle), 0.005);
        }
    }
    close_rig(&r);
}

// Tutorial fault 8.
TEST(speed_lost_to_a_wall_builds_up_again_from_rest)
{
    rig r = rig_with(block_of_height(3));
    r.def = wd_character_tutorial();
    stand_at(&r, vec3(-5, 0, 0));
    hold(&r, east, 3);
    assert_vec3_near(r.state.mover.velocity, origin, 1e-5);

    r.state.mover.position.x = -5; // As if the wall had ended.
    hold(&r, east, 0.1);
    assert_near(ground_speed(&r), 5 * spring_share(0.1, 0.3), 0.01);
    close_rig(&r);
}

TEST(climbs_a_step_from_rest_against_it_however_gently_it_starts)
{
    const float sticks[] = {0.05f, 1};
    const float smooth_times[] = {0, 0.06f, 0.3f, 1};
    rig r = rig_with(block_of_height(0.3f));
    for (size_t i = 0; i < COUNT_OF(tick_rates); i++) {
        for (size_t j = 0; j < COUNT_OF(sticks) * COUNT_OF(smooth_times); j++) {
            r.rate = tick_rates[i];
            r.def.ground_smooth_time = smooth_times[j / 2];
            stand_at(&r, vec3(1 - r.def.mover.radius, 0, 0));
            hold(&r, (wd_character_input){.wish = {sticks[j % 2], 0, 0}}, 4);
            assert_near(r.state.mover.position.y, 0.3, 0.005);
            assert_true(r.state.mover.position.x > 1);
        }
    }
    close_rig(&r);
}

/// Runs at full speed and on the ground until it has covered `distance`.
static void assert_runs_on_the_ground(rig *r, wd_vec3 from, float direction, float distance)
{
    const wd_character_input input = {.wish = {direction, 0, 0}};
    stand_at(r, from);
    hold(r, input, 0.4);
    while (fabsf(r->state.mover.position.x - from.x) < distance) {
        tick(r, input);
        assert_true(r->state.mover.on_ground);
        assert_vec3_near(r->state.mover.velocity, vec3(5 * direction, 0, 0), 0.005);
    }
}

// Tutorial fault 15.
TEST(keeps_its_speed_and_the_ground_up_and_down_slopes_and_stairs)
{
    wd_solid stairs[11] = {floor_solid()};
    for (int i = 1; i <= 10; i++) {
        stairs[i] = wd_solid_box(vec3(0.3f * (float)i, 0, -5), vec3(10, 0.2f * (float)i, 5));
    }
    wd_vec3 corners[6];
    rig on_stairs = rig_in(stairs, COUNT_OF(stairs));
    rig on_slope = rig_with(ramp(corners, 40));
    for (size_t i = 0; i < COUNT_OF(tick_rates); i++) {
        on_stairs.rate = on_slope.rate = tick_rates[i];
        assert_runs_on_the_ground(&on_stairs, vec3(-3, 0, 0), 1, 8);
        assert_runs_on_the_ground(&on_stairs, vec3(6, 2, 0), -1, 8);
        assert_runs_on_the_ground(&on_slope, vec3(-3, 0, 0), 1, 8);
        assert_runs_on_the_ground(&on_slope, vec3(6, 6, 0), -1, 8);
    }
    close_rig(&on_stairs);
    close_rig(&on_slope);
}

// Tutorial fault 16.
TEST(slides_down_a_steep_slope_as_on_ice_whatever_the_player_does)
{
    const float smooth_times[] = {0, 0.25f};
    wd_vec3 corners[6];
    rig r = rig_with(ramp(corners, 60));
    for (size_t i = 0; i < COUNT_OF(tick_rates); i++) {
        for (int j = 0; j < 4; j++) {
            r.rate = tick_rates[i];
            r.def.air_smooth_time = smooth_times[j / 2];
            // The round foot touches a 60-degree slope when it is one radius above it.
            drop_from(&r, vec3(10, 10 * sqrtf(3) + r.def.mover.radius, 0));
            tick(&r, idle);
            const float start = r.state.mover.velocity.x;
            for (int t = 0; t < r.rate; t++) {
                tick(&r, (wd_character_input){.wish = {(float)(j % 2), 0, 0}, .jump = t % 2 == 0});
                assert_false(r.state.mover.on_ground);
            }
            assert_int_equal(r.jumps, 0);
            assert_near(r.state.mover.velocity.x - start, -9.8 * sqrt(0.75) * 0.5, 0.01);
        }
    }
    close_rig(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speed_follows_the_ground_spring_at_every_tick_rate),
        cmocka_unit_test(
            each_tick_smooths_only_the_horizontal_velocity_by_the_time_for_where_it_is),
        cmocka_unit_test(comes_to_exactly_zero_and_stays),
        cmocka_unit_test(the_slightest_wish_is_not_taken_for_rest),
        cmocka_unit_test(slides_along_a_wall_at_the_geometric_speed),
        cmocka_unit_test(speed_lost_to_a_wall_builds_up_again_from_rest),
        cmocka_unit_test(climbs_a_step_from_rest_against_it_however_gently_it_starts),
        cmocka_unit_test(keeps_its_speed_and_the_ground_up_and_down_slopes_and_stairs),
        cmocka_unit_test(slides_down_a_steep_slope_as_on_ice_whatever_the_player_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
