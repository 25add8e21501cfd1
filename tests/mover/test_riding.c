// Standing on what moves: platforms and conveyors.
#include "mover/platforms.h"

static const wd_vec3 up = {0, 1, 0};

/// The farthest that the mover gets from the closed form, in 10 minutes on a turning, rising deck.
static double drift_in_ten_minutes(wd_vec3 base)
{
    rig r = rig_in(NULL, 0, wdi_add(base, vec3(4, 0.1f, 0)));
    const wd_instance_id deck = add_deck(&r, pose_at(base));
    land(&r);
    double worst = 0;
    double yaw = 0;
    for (int tick = 1; tick <= 36000; tick++) {
        const double time = tick / 60.0;
        const double angle = fmod(1.3 * time, 8 * atan(1));
        const wd_vec3 at = wdi_add(base, vec3(0, (float)(0.5 * time), 0));
        drive(&r, deck, pose_turned(at, up, (float)angle));
        walk(&r, 0, 0);
        assert_true(r.state.on_ground && !r.events.pushed && !r.events.landed);
        const wd_vec3 off = wdi_sub(r.state.position, at);
        const double flat = hypot((double)off.x - 4 * cos(angle), (double)off.z + 4 * sin(angle));
        worst = fmax(worst, hypot(flat, (double)off.y));
        yaw += (double)r.events.ground_turn;
    }
    assert_near(yaw, 1.3 * 600, 0.001);
    wd_world_destroy(r.world);
    return worst;
}

TEST(does_not_drift_in_ten_minutes)
{
    assert_near(drift_in_ten_minutes(vec3(0, 0, 0)), 0, 0.0001);
    assert_near(drift_in_ten_minutes(vec3(8000, 7000, -8000)), 0, 0.002);
}

TEST(keeps_its_place_on_a_deck_that_rocks)
{
    rig r = rig_in(NULL, 0, vec3(3, 0, 0));
    const wd_instance_id deck = add_deck(&r, pose_at(vec3(0, 0, 0)));
    land(&r);
    for (int tick = 1; tick <= 6000; tick++) {
        const float tilt = 0.6f * wd_sin((float)tick / 20);
        drive(&r, deck, pose_turned(vec3(0, 0, 0), vec3(0, 0, 1), tilt));
        walk(&r, 0, 0);
        // The centre of the foot stays over the same point of the deck.
        const float c = wd_cos(tilt);
        const float s = wd_sin(tilt);
        assert_vec3_near(r.state.position, vec3(3 * c - 0.5f * s, 3 * s + 0.5f * c - 0.5f, 0),
                         1e-4);
        assert_true(r.state.on_ground);
    }
    wd_world_destroy(r.world);
}

TEST(c14_a_jump_leaves_a_descending_lift)
{
    const float lift_speeds[] = {-3, -30, 3, 30};
    for (size_t i = 0; i < COUNT_OF(lift_speeds); i++) {
        rig r = rig_in(NULL, 0, vec3(0, 0, 0));
        const wd_instance_id lift = add_deck(&r, pose_at(vec3(0, 0, 0)));
        land(&r);
        float apex = 0;
        int ticks_aloft = 0;
        for (int tick = 1; tick <= 60; tick++) {
            const float height = lift_speeds[i] * r.dt * (float)tick;
            drive(&r, lift, pose_at(vec3(0, height, 0)));
            // The mean speed over the first tick, which puts every tick on the parabola.
            tick == 10 ? push(&r, vec3(0, 3 - 4.9f * r.dt, 0)) : coast(&r);
            apex = wdi_max(apex, r.state.position.y - height);
            ticks_aloft += !r.state.on_ground;
            assert_true(r.state.position.y > height - 0.001f && !r.events.crushed);
        }
        assert_near(apex, 3.0 * 3.0 / (2 * 9.8), 0.001);
        assert_near(ticks_aloft, 60 * 2 * 3 / 9.8, 1);
        assert_vec3_near(r.state.velocity, vec3(0, 0, 0), 0);
        wd_world_destroy(r.world);
    }
}

TEST(c15_a_tilted_platform_carries_like_a_level_one)
{
    for (int degrees = -10; degrees <= 10; degrees += 10) {
        rig r = rig_in(NULL, 0, vec3(0, 0.2f, 0));
        wd_pose pose = pose_turned(vec3(0, 0, 0), vec3(0, 0, 1), wd_radians((float)degrees));
        const wd_instance_id deck = add_deck(&r, pose);
        land(&r);
        const wd_vec3 start = r.state.position;
        for (int tick = 1; tick <= 120; tick++) {
            pose.position.x = 2 * r.dt * (float)tick;
            drive(&r, deck, pose);
            walk(&r, 0, 0);
            assert_vec3_near(r.events.carried, vec3(2 * r.dt, 0, 0), 1e-5);
            assert_vec3_near(r.state.ground_velocity, vec3(2, 0, 0), 1e-4);
        }
        assert_vec3_near(r.state.position, wdi_add(start, vec3(4, 0, 0)), 1e-4);
        wd_world_destroy(r.world);
    }
}

TEST(c16_a_reversal_is_no_jerk)
{
    rig r = rig_in(NULL, 0, vec3(1, 0, 0));
    const wd_instance_id deck = add_deck(&r, pose_at(vec3(0, 0, 0)));
    land(&r);
    float x = 0;
    for (int tick = 0; tick < 600; tick++) {
        x += (tick / 60 % 2 == 0 ? 4.0f : -4.0f) * r.dt;
        drive(&r, deck, pose_at(vec3(x, 0, 0)));
        coast(&r);
        assert_vec3_near(r.state.position, vec3(x + 1, 0, 0), 1e-5);
    }
    wd_world_destroy(r.world);
}

TEST(takes_several_steps_or_none_in_a_tick)
{
    rig r = rig_in(NULL, 0, vec3(2, 0, 0));
    const wd_instance_id deck = add_deck(&r, pose_at(vec3(0, 0, 0)));
    land(&r);
    wd_random random = {3};
    for (int tick = 1; tick <= 2000; tick++) {
        const float angle = 0.02f * (float)tick;
        const wd_vec3 at = vec3(0.1f * (float)tick, 3 * wd_sin(angle), 0);
        drive(&r, deck, pose_turned(at, up, angle));
        for (uint32_t steps = tick < 5 ? 0 : wd_random_index(&random, 4); steps > 0; steps--) {
            walk(&r, 0, 0);
            assert_vec3_near(r.state.position,
                             wdi_add(at, vec3(2 * wd_cos(angle), 0, -2 * wd_sin(angle))), 1e-4);
        }
    }
    wd_world_destroy(r.world);
}

TEST(a_jump_takes_the_velocity_along_and_a_landing_gives_it_back)
{
    // A carriage with walls that the mover touches, in front and then behind.
    const wd_solid carriage[] = {wd_solid_box(vec3(-3, -1, -3), vec3(3, 0, 3)),
                                 wd_solid_box(vec3(0.5f, 0, -3), vec3(0.52f, 5, 3))};
    for (int speed = -30; speed <= 30; speed += 20) {
        rig r = rig_in(NULL, 0, vec3(0, 0, 0));
        const wd_instance_id id = add_solids(&r, carriage, 2, pose_at(vec3(0, 0, 0)));
        land(&r);
        for (int tick = 1; tick <= 60; tick++) {
            const float x = (float)(speed * tick) * r.dt;
            drive(&r, id, pose_at(vec3(x, 0, 0)));
            tick == 5 ? push(&r, vec3(0, 4, 0)) : coast(&r);
            assert_near(r.state.position.x, x, 0.002);
            assert_near(r.state.velocity.x, r.state.on_ground ? 0 : speed, 0.002);
            assert_int_equal(r.state.on_ground, tick < 5 || tick >= 54);
        }
        wd_world_destroy(r.world);
    }
}

TEST(walking_off_a_turntable_leaves_on_the_tangent)
{
    rig r = rig_in(NULL, 0, vec3(9.9f, 0, 0));
    const wd_instance_id deck = add_deck(&r, pose_at(vec3(0, 0, 0)));
    land(&r);
    wd_vec3 outwards = {0};
    wd_vec3 carried_to = {0};
    for (int tick = 1; r.state.on_ground; tick++) {
        const float angle = 0.5f * r.dt * (float)tick;
        drive(&r, deck, pose_turned(vec3(0, 0, 0), up, angle));
        outwards = vec3(wd_cos(angle), 0, -wd_sin(angle));
        carried_to = r.state.position;
        push(&r, outwards);
        carried_to = wdi_add(carried_to, r.events.carried);
    }
    const wd_vec3 tangent = wdi_cross(vec3(0, 0.5f, 0), carried_to);
    assert_vec3_near(r.state.velocity, wdi_add(outwards, tangent), 0.001);
    assert_vec3_near(r.state.ground_velocity, vec3(0, 0, 0), 0);
    wd_world_destroy(r.world);
}

TEST(a_wall_holds_back_a_rider)
{
    const wd_solid wall = wd_solid_box(vec3(2, -5, -5), vec3(2.01f, 5, 5));
    for (int degrees = -20; degrees <= 20; degrees += 20) {
        rig r = rig_in(&wall, 1, vec3(0, 0.2f, 0));
        wd_pose pose = pose_turned(vec3(0, 0, 0), vec3(0, 0, 1), wd_radians((float)degrees));
        const wd_instance_id deck = add_deck(&r, pose);
        land(&r);
        for (int tick = 1; tick <= 60; tick++) {
            pose.position.x = 6 * r.dt * (float)tick;
            drive(&r, deck, pose);
            walk(&r, 0, 0);
            assert_true(r.state.on_ground && !r.events.crushed && !r.events.recovered);
            assert_near(r.state.position.x, wdi_min(pose.position.x, 1.5f), 0.006);
        }
        wd_world_destroy(r.world);
    }
}

TEST(a_lift_picks_up_from_a_floor_and_sets_down_on_it)
{
    const wd_solid floor = floor_solid();
    rig r = rig_in(&floor, 1, vec3(0, 0, 0));
    const wd_instance_id lift = add_deck(&r, pose_at(vec3(0, -2, 0)));
    land(&r);
    for (int tick = 1; tick <= 400; tick++) {
        const float height = -2 * wd_cos((float)tick * (float)tick / 800);
        drive(&r, lift, pose_at(vec3(0, height, 0)));
        walk(&r, 0, 0);
        assert_true(r.state.on_ground && !r.events.crushed && !r.events.recovered);
        assert_vec3_near(r.state.position, vec3(0, wdi_max(height, 0), 0), 0.005);
    }
    wd_world_destroy(r.world);
}

TEST(an_instance_that_is_moved_or_removed_carries_nobody)
{
    rig r = rig_in(NULL, 0, vec3(0, 0, 0));
    const wd_instance_id deck = add_deck(&r, pose_at(vec3(0, 0, 0)));
    land(&r);
    assert_ok(wd_world_move_instance(r.world, deck, pose_at(vec3(5, 0, 0)), &error));
    assert_vec3_near(walk(&r, 0, 0), vec3(0, 0, 0), 0);
    drive(&r, deck, pose_at(vec3(6, 0, 0)));
    assert_vec3_near(walk(&r, 0, 0), vec3(1, 0, 0), 0);
    assert_ok(wd_world_remove_instance(r.world, deck, &error));
    assert_near(walk(&r, 0, 0).x, 0, 0);
    assert_true(r.events.left_ground);
    wd_world_destroy(r.world);
}

TEST(a_conveyor_carries_and_hands_over)
{
    wd_material belt = wd_material_default();
    belt.velocity = vec3(2, 0, 0);
    const wd_solid solids[] = {floor_solid(), ledge_solid(8, 5)};
    wd_world_def def = wd_world_default();
    def.solids = solids;
    def.solid_count = 2;
    def.materials = &belt;
    def.material_count = 1;
    rig r = rig_in(NULL, 0, vec3(0, 0, 0));
    wd_world_destroy(r.world);
    assert_ok(wd_world_create(&def, &r.world, &error));
    r.collider = wd_world_collider(r.world);
    land(&r);
    // It lands at rest in the world, so at first the belt runs away under it.
    assert_vec3_near(r.state.velocity, vec3(-2, 0, 0), 0);
    assert_vec3_near(walk(&r, 2, 180), vec3(0, 0, 0), 1e-6);
    walk(&r, 0, 0);
    const float start = r.state.position.x;
    for (int tick = 1; tick <= 120; tick++) {
        tick == 30 ? push(&r, vec3(0, 4, 0)) : coast(&r);
        assert_near(r.state.position.x, start + 2 * r.dt * (float)tick, 1e-4);
        assert_near(r.state.velocity.x, r.state.on_ground ? 0 : 2, 1e-5);
    }
    for (int tick = 0; tick < 180; tick++) {
        coast(&r);
    }
    assert_vec3_near(r.state.position, vec3(7.5f, 0, 0), 1e-4);
    assert_vec3_near(r.state.velocity, vec3(0, 0, 0), 0);
    wd_world_destroy(r.world);
}

TEST(refuses_a_bad_drive_or_state)
{
    rig r = rig_in(NULL, 0, vec3(0, 0, 0));
    const wd_pose pose = pose_at(vec3(0, 0, 0));
    const wd_instance_id deck = add_deck(&r, pose);
    assert_refused(wd_world_drive_instance(r.world, deck, pose, 0, &error), WD_ERROR_ARGUMENT,
                   "dt");
    assert_refused(wd_world_drive_instance(r.world, deck, (wd_pose){0}, 1, &error),
                   WD_ERROR_ARGUMENT, "pose.rotation");
    assert_refused(wd_world_drive_instance(r.world, deck + 1, pose, 1, &error), WD_ERROR_ARGUMENT,
                   "not in this world");
    land(&r);
    r.state.ground_anchor.x = NAN;
    assert_refused(wd_mover_step(&r.def, &r.state, up, &r.collider, r.dt, NULL, &error),
                   WD_ERROR_ARGUMENT, "ground_anchor");
    r.def.filter.scope = WD_SCOPE_ONE;
    assert_refused(wd_mover_check(&r.def, &error), WD_ERROR_ARGUMENT, "filter.scope");
    wd_world_destroy(r.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(does_not_drift_in_ten_minutes),
        cmocka_unit_test(keeps_its_place_on_a_deck_that_rocks),
        cmocka_unit_test(c14_a_jump_leaves_a_descending_lift),
        cmocka_unit_test(c15_a_tilted_platform_carries_like_a_level_one),
        cmocka_unit_test(c16_a_reversal_is_no_jerk),
        cmocka_unit_test(takes_several_steps_or_none_in_a_tick),
        cmocka_unit_test(a_jump_takes_the_velocity_along_and_a_landing_gives_it_back),
        cmocka_unit_test(walking_off_a_turntable_leaves_on_the_tangent),
        cmocka_unit_test(a_wall_holds_back_a_rider),
        cmocka_unit_test(a_lift_picks_up_from_a_floor_and_sets_down_on_it),
        cmocka_unit_test(an_instance_that_is_moved_or_removed_carries_nobody),
        cmocka_unit_test(a_conveyor_carries_and_hands_over),
        cmocka_unit_test(refuses_a_bad_drive_or_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
