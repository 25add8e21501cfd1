// Bodies on things that move.
#include "friction/rig.h"

#define FRICTION (0.5 * GRAVITY)

static const wd_vec3 UP = {0, 1, 0};

static wd_pose pose_at(double x, double y, double yaw)
{
    return (wd_pose){{(float)x, (float)y, 0}, wd_quat_from_axis_angle(UP, (float)yaw)};
}

static wd_instance_id add_box(rig *r, wd_vec3 min, wd_vec3 max)
{
    const wd_solid box = wd_solid_box(min, max);
    wd_instance_def def = wd_instance_default();
    wd_instance_id id;
    assert_ok(wd_world_add_model(r->world, &box, 1, &def.model, &error));
    assert_ok(wd_world_add_instance(r->world, &def, &id, &error));
    return id;
}

static void drive_and_step(rig *r, wd_instance_id id, wd_pose pose, float dt)
{
    assert_ok(wd_world_drive_instance(r->world, id, pose, dt, &error));
    step(r, NO_PUSH, dt);
}

/// A body at rest at `x` on a deck that is 40 m across.
static rig deck_rig(float x, wd_instance_id *deck)
{
    rig r = rig_of(NULL, 0, NULL, 0);
    *deck = add_box(&r, vec3(-20, -1, -20), vec3(20, 0, 20));
    r.state.position.x = x;
    step(&r, NO_PUSH, TICK);
    r.time = 0;
    return r;
}

/// Covered by `time` at a speed that rises from 0 to 1 in the first second.
static double eased(double time)
{
    return time < 1 ? time * time / 2 : time - 0.5;
}

TEST(ten_minutes_on_a_turning_rising_platform_leave_no_drift)
{
    wd_instance_id deck;
    rig r = deck_rig(3, &deck);
    double yaw = 0;
    while (r.time < 600) {
        const double gone = eased(r.time + (double)TICK);
        yaw = remainder(0.7 * gone, 360 * DEGREE);
        drive_and_step(&r, deck, pose_at(0.3 * gone, 0.5 * gone, yaw), TICK);
        assert_true(r.state.on_ground && length_of(r.state.velocity) == 0);
    }
    const double gone = eased(r.time);
    const wd_vec3 expected =
        vec3((float)(0.3 * gone + 3 * cos(yaw)), (float)(0.5 * gone), (float)(-3 * sin(yaw)));
    assert_vec3_near(r.state.position, expected, 1e-4);
    wd_world_destroy(r.world);
}

TEST(a_platform_that_starts_with_a_jerk_slips_under_it)
{
    wd_instance_id deck;
    rig r = deck_rig(0, &deck);
    while (r.time < 2) {
        drive_and_step(&r, deck, pose_at(4 * (r.time + 0.001), 0, 0), 0.001f);
    }
    assert_near(4 * r.time - (double)r.state.position.x, 16 / (2 * FRICTION), 0.005);
    assert_vec3_near(r.state.velocity, vec3(0, 0, 0), 0);
    assert_vec3_near(r.state.ground_velocity, vec3(4, 0, 0), 0.002);
    wd_world_destroy(r.world);
}

TEST(a_turntable_flings_it_off_when_static_friction_gives_out)
{
    wd_instance_id deck;
    rig r = deck_rig(2, &deck);
    const double spin_up = 0.05;
    while (length_of(r.state.velocity) == 0 && r.time < 60) {
        const double next = r.time + (double)TICK;
        drive_and_step(&r, deck, pose_at(0, 0, spin_up * next * next / 2), TICK);
    }
    assert_near(spin_up * r.time, sqrt(0.6 * GRAVITY / 2), 0.01);
    wd_world_destroy(r.world);
}

TEST(it_lands_on_a_lift_going_either_way_and_stays_on_it)
{
    for (int speed = -2; speed <= 2; speed += 4) {
        wd_instance_id deck;
        rig r = deck_rig(0, &deck);
        r.state = (wd_body_state){.position = {0, 1, 0}, .velocity = {3, 0, 0}};
        int landings = 0;
        while (r.time < 3) {
            const double next = r.time + (double)TICK;
            drive_and_step(&r, deck, pose_at(3 * next, speed * next, 0), TICK);
            landings += r.events.landed;
        }
        assert_int_equal(landings, 1);
        assert_vec3_near(r.state.position, pose_at(3 * r.time, speed * r.time, 0).position, 0.001);
        assert_vec3_near(r.state.velocity, vec3(0, 0, 0), 0);
        wd_world_destroy(r.world);
    }
}

TEST(it_keeps_the_velocity_of_a_platform_that_it_slides_off)
{
    wd_instance_id deck;
    rig r = deck_rig(0, &deck);
    while (r.state.on_ground) {
        if (r.time > 2 && r.state.velocity.z == 0) {
            r.state.velocity.z = 30;
        }
        drive_and_step(&r, deck, pose_at(3 * eased(r.time + (double)TICK), 0, 0), TICK);
    }
    assert_near(r.state.velocity.x, 3, 0.001);
    assert_near(r.state.velocity.z, sqrt(900 - 2 * FRICTION * 20), 0.01);
    wd_world_destroy(r.world);
}

TEST(a_piston_pushes_it_and_it_slides_on_when_the_piston_stops)
{
    const double speeds[] = {2, 30};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        const wd_solid floor = floor_solid();
        rig r = rig_of(&floor, 1, NULL, 0);
        const wd_instance_id piston = add_box(&r, vec3(-1.1f, 0, -2), vec3(-1, 2, 2));
        for (int tick = 1; tick <= 60; tick++) {
            drive_and_step(&r, piston, pose_at(speeds[i] * tick / 60, 0, 0), TICK);
        }
        assert_true(r.events.pushed);
        assert_near(r.state.position.x, speeds[i] - 0.7, 0.002);
        while (!r.events.came_to_rest) {
            drive_and_step(&r, piston, pose_at(speeds[i], 0, 0), TICK);
        }
        assert_within_a_thousandth(r.state.position.x,
                                   speeds[i] - 0.7 + speeds[i] * speeds[i] / (2 * FRICTION));
        wd_world_destroy(r.world);
    }
}

TEST(between_a_piston_and_a_wall_it_reports_a_crush_and_stays_this_side)
{
    const wd_solid solids[] = {floor_solid(), wd_solid_box(vec3(1, 0, -9), vec3(1.01f, 9, 9))};
    rig r = rig_of(solids, 2, NULL, 0);
    const wd_instance_id piston = add_box(&r, vec3(-3, 0, -9), vec3(-1, 9, 9));
    double face = -1;
    while (!r.events.crushed && face < 1) {
        face += 0.02;
        drive_and_step(&r, piston, pose_at(face + 1, 0, 0), TICK);
        assert_true(r.state.position.x < 0.711f);
    }
    assert_near(face, 1 - 0.6, 0.045);
    wd_world_destroy(r.world);
}

static rig belt_rig(wd_vec3 velocity)
{
    wd_solid solids[] = {floor_solid(), wd_solid_box(vec3(30, 0, -200), vec3(31, 2, 200))};
    wd_material materials[] = {material_of(0.6, 0.5), material_of(0, 0)};
    materials[0].velocity = velocity;
    solids[1].material = 1;
    return rig_of(solids, 2, materials, 2);
}

TEST(a_conveyor_brings_it_up_to_speed_and_carries_it_at_any_tick_length)
{
    const float ticks[] = {0.1f, TICK, 0.001f};
    rig r = belt_rig(vec3(3, 0, 0));
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        launch(&r, 0);
        assert_within_a_thousandth(run_to_rest(&r, NO_PUSH, ticks[i]), 3 / FRICTION);
        run_for(&r, NO_PUSH, 5, ticks[i]);
        assert_near(r.state.position.x, 3 * r.time - 9 / (2 * FRICTION), 1e-4);
        assert_vec3_near(r.state.velocity, vec3(0, 0, 0), 0);
        assert_vec3_near(r.state.ground_velocity, vec3(3, 0, 0), 0);
    }
    wd_world_destroy(r.world);
}

TEST(a_wall_across_a_conveyor_stops_it_and_a_slanted_one_steers_it)
{
    for (int along = 0; along <= 1; along++) {
        rig r = belt_rig(vec3(3, 0, (float)along));
        run_for(&r, NO_PUSH, 25, TICK);
        const float before = r.state.position.z;
        run_for(&r, NO_PUSH, 1, TICK);
        assert_near(r.state.position.x, 29.7, 0.001);
        assert_near(r.state.position.z - before, along, 0.001);
        wd_world_destroy(r.world);
    }
}

TEST(crushed_by_a_low_piston_it_is_not_lifted_on_top)
{
    const wd_solid solids[] = {floor_solid(), wd_solid_box(vec3(1, 0, -9), vec3(2, 9, 9))};
    rig r = rig_of(solids, 2, NULL, 0);
    const wd_instance_id piston = add_box(&r, vec3(-3, 0, -9), vec3(-1, 0.6f, 9));
    for (int tick = 1; tick <= 120; tick++) {
        drive_and_step(&r, piston, pose_at(fmin(0.02 * tick, 2), 0, 0), TICK);
    }
    assert_true(r.events.crushed);
    assert_vec3_near(r.state.position, vec3(0.7f, 0, 0), 0.01);
    drive_and_step(&r, piston, pose_at(0, 0, 0), TICK);
    assert_true(r.state.on_ground && !r.events.crushed);
    wd_world_destroy(r.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_minutes_on_a_turning_rising_platform_leave_no_drift),
        cmocka_unit_test(a_platform_that_starts_with_a_jerk_slips_under_it),
        cmocka_unit_test(a_turntable_flings_it_off_when_static_friction_gives_out),
        cmocka_unit_test(it_lands_on_a_lift_going_either_way_and_stays_on_it),
        cmocka_unit_test(it_keeps_the_velocity_of_a_platform_that_it_slides_off),
        cmocka_unit_test(a_piston_pushes_it_and_it_slides_on_when_the_piston_stops),
        cmocka_unit_test(between_a_piston_and_a_wall_it_reports_a_crush_and_stays_this_side),
        cmocka_unit_test(a_conveyor_brings_it_up_to_speed_and_carries_it_at_any_tick_length),
        cmocka_unit_test(a_wall_across_a_conveyor_stops_it_and_a_slanted_one_steers_it),
        cmocka_unit_test(crushed_by_a_low_piston_it_is_not_lifted_on_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
