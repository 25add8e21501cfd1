// The usual mistakes in a game's friction, one test each.
#include "friction/rig.h"

#define FRICTION (0.5 * GRAVITY)

TEST(friction_opposes_the_velocity_and_leaves_a_body_at_rest_alone)
{
    rig r = slope_rig(0, 0.6, 0.5);
    for (int speed = -3; speed <= 3; speed += 3) {
        launch(&r, speed);
        step(&r, NO_PUSH, 0.1f);
        assert_near(r.state.velocity.x, speed * (1 - 0.1 * FRICTION / 3), 1e-6);
    }
    wd_world_destroy(r.world);
}

TEST(it_does_not_overshoot_zero_and_stays_there)
{
    rig r = slope_rig(0, 0.6, 0.5);
    launch(&r, 0.05);
    step(&r, NO_PUSH, TICK);
    assert_true(r.events.came_to_rest);
    assert_near(r.events.rest_time, 0.05 / FRICTION, 1e-8);
    const wd_body_state stopped = r.state;
    for (int tick = 0; tick < 600; tick++) {
        assert_vec3_near(r.state.velocity, vec3(0, 0, 0), 0);
        step(&r, NO_PUSH, TICK);
        assert_false(r.events.came_to_rest);
    }
    assert_int_equal(wd_body_hash(0, &r.state), wd_body_hash(0, &stopped));
    wd_world_destroy(r.world);
}

TEST(a_diagonal_is_braked_no_harder_and_stays_straight)
{
    rig r = slope_rig(0, 0.6, 0.5);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const double x = cos(degrees * DEGREE);
        const double z = sin(degrees * DEGREE);
        launch(&r, 0);
        r.state.velocity = vec3((float)(10 * x), 0, (float)(10 * z));
        assert_near(run_to_rest(&r, NO_PUSH, TICK), 2.038736, 1e-5);
        assert_vec3_near(r.state.position, vec3((float)(10.19368 * x), 0, (float)(10.19368 * z)),
                         1e-4);
    }
    wd_world_destroy(r.world);
}

TEST(it_does_not_stop_short_by_half_a_tick)
{
    rig r = slope_rig(0, 0.6, 0.5);
    launch(&r, 10);
    run_to_rest(&r, NO_PUSH, TICK);
    assert_near(r.state.position.x, 10.193680, 2e-6);
    wd_world_destroy(r.world);
}

TEST(mass_plays_no_part_but_in_an_impulse)
{
    rig r = slope_rig(0, 0.6, 0.5);
    const float masses[] = {0.001f, 80, 1e6f};
    for (size_t i = 0; i < COUNT_OF(masses); i++) {
        r.def.mass = masses[i];
        launch(&r, 0);
        assert_ok(wd_body_add_impulse(&r.def, &r.state, vec3(10 * masses[i], 0, 0), &error));
        run_to_rest(&r, NO_PUSH, TICK);
        assert_near(r.state.position.x, 10.193680, 1e-5);
    }
    wd_world_destroy(r.world);
}

TEST(a_push_must_beat_static_friction_and_then_meets_kinetic)
{
    rig r = slope_rig(0, 0.6, 0.5);
    run_for(&r, vec3((float)(0.599 * GRAVITY), 0, 0), 1, TICK);
    assert_vec3_near(r.state.position, r.start, 0);
    run_for(&r, vec3((float)(0.601 * GRAVITY), 0, 0), 1, TICK);
    assert_near(r.state.velocity.x, 0.101 * GRAVITY, 1e-5);
    wd_world_destroy(r.world);
}

TEST(friction_follows_the_normal_force_and_is_gone_in_the_air)
{
    rig r = slope_rig(0, 0.6, 0.5);
    launch(&r, 10);
    assert_near(run_to_rest(&r, vec3(0, (float)-GRAVITY, 0), TICK), 10 / (2 * FRICTION), 1e-5);

    launch(&r, 10);
    r.state.velocity.y = 6;
    run_for(&r, NO_PUSH, 1, TICK);
    assert_false(r.state.on_ground);
    assert_vec3_near(r.state.velocity, vec3(10, (float)(6 - GRAVITY), 0), 1e-5);
    assert_vec3_near(r.state.position, vec3(10, (float)(6 - GRAVITY / 2), 0), 1e-5);
    wd_world_destroy(r.world);
}

TEST(linear_drag_is_as_strong_at_every_frame_rate)
{
    rig r = slope_rig(0, 0, 0);
    r.def.linear_drag = 0.5f;
    const float ticks[] = {1, TICK, 0.001f};
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        launch(&r, 10);
        run_for(&r, NO_PUSH, 4, ticks[i]);
        assert_near(r.state.velocity.x, 10 * exp(-2), 1e-5);
        assert_near(r.state.position.x, 20 * (1 - exp(-2)), 1e-4);
    }
    wd_world_destroy(r.world);
}

TEST(air_resistance_goes_with_the_square_of_the_speed)
{
    rig r = slope_rig(0, 0, 0);
    r.def.drag = 0.02f;
    launch(&r, 10);
    run_for(&r, NO_PUSH, 5, TICK);
    assert_near(r.state.velocity.x, 10 / (1 + 0.02 * 10 * 5), 1e-5);
    assert_near(r.state.position.x, log(2) / 0.02, 1e-4);

    r.state = (wd_body_state){.position = {0, 2000, 0}};
    run_for(&r, NO_PUSH, 30, 0.1f);
    assert_near(r.state.velocity.y, -sqrt(GRAVITY / 0.02), 1e-4);
    wd_world_destroy(r.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(friction_opposes_the_velocity_and_leaves_a_body_at_rest_alone),
        cmocka_unit_test(it_does_not_overshoot_zero_and_stays_there),
        cmocka_unit_test(a_diagonal_is_braked_no_harder_and_stays_straight),
        cmocka_unit_test(it_does_not_stop_short_by_half_a_tick),
        cmocka_unit_test(mass_plays_no_part_but_in_an_impulse),
        cmocka_unit_test(a_push_must_beat_static_friction_and_then_meets_kinetic),
        cmocka_unit_test(friction_follows_the_normal_force_and_is_gone_in_the_air),
        cmocka_unit_test(linear_drag_is_as_strong_at_every_frame_rate),
        cmocka_unit_test(air_resistance_goes_with_the_square_of_the_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
