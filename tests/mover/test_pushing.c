// Instances that run into a mover.
#include "mover/platforms.h"

static const float speeds[] = {0.03f, 0.5f, 5, 30, 300};

/// A plate 1 cm thick whose front is at its origin and faces +x.
static wd_instance_id add_piston(rig *r, wd_pose pose)
{
    return add_box(r, vec3(-0.01f, -1, -20), vec3(0, 5, 20), pose);
}

TEST(a_thin_piston_never_passes_through)
{
    const wd_solid floor = floor_solid();
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        rig r = rig_in(&floor, 1, vec3(0, 0, 0));
        const wd_instance_id piston = add_piston(&r, pose_at(vec3(-0.505f, 0, 0)));
        land(&r);
        for (int tick = 1; tick <= 30; tick++) {
            const float front = -0.505f + speeds[i] * r.dt * (float)tick;
            drive(&r, piston, pose_at(vec3(front, 0, 0)));
            coast(&r);
            assert_vec3_near(r.state.position, vec3(wdi_max(front + 0.5f, 0), 0, 0), 0.005);
            assert_true(r.state.on_ground && !r.events.crushed && !r.events.recovered);
            assert_true(r.events.pushed || speeds[i] < 1);
            assert_vec3_near(r.state.velocity, vec3(0, 0, 0), 0);
        }
        wd_world_destroy(r.world);
    }
}

TEST(a_push_and_a_walk_the_same_way_do_not_add_up)
{
    const wd_solid floor = floor_solid();
    for (int own = -4; own <= 8; own += 2) {
        rig r = rig_in(&floor, 1, vec3(0, 0, 0));
        const wd_instance_id piston = add_piston(&r, pose_at(vec3(-0.5f, 0, 0)));
        land(&r);
        for (int tick = 1; tick <= 60; tick++) {
            drive(&r, piston, pose_at(vec3(-0.5f + 5 * r.dt * (float)tick, 0, 0)));
            push(&r, vec3((float)own, 0, 1));
        }
        assert_vec3_near(r.state.position, vec3(own > 5 ? (float)own : 5, 0, 1), 0.005);
        wd_world_destroy(r.world);
    }
}

TEST(a_slanted_blade_sheds_the_mover_along_its_normal)
{
    const wd_solid floor = floor_solid();
    rig r = rig_in(&floor, 1, vec3(0, 0, 0));
    wd_pose pose = pose_turned(vec3(-0.5f * sqrtf(2), 0, 0), vec3(0, 1, 0), WD_PI / 4);
    const wd_instance_id blade = add_piston(&r, pose);
    land(&r);
    for (int tick = 1; tick <= 20; tick++) {
        pose.position.x += 30 * r.dt;
        drive(&r, blade, pose);
        coast(&r);
    }
    assert_vec3_near(r.state.position, vec3(5, 0, -5), 0.01);
    wd_world_destroy(r.world);
}

TEST(a_swinging_door_keeps_the_mover_in_front)
{
    const wd_solid floor = floor_solid();
    rig r = rig_in(&floor, 1, vec3(0.6f, 0, 3));
    const wd_instance_id door = add_piston(&r, pose_at(vec3(0, 0, 0)));
    land(&r);
    for (int tick = 1; tick <= 20; tick++) {
        const float angle = 0.1f * (float)tick;
        drive(&r, door, pose_turned(vec3(0, 0, 0), vec3(0, 1, 0), angle));
        coast(&r);
        assert_near(wdi_dot(r.state.position, vec3(wd_cos(angle), 0, -wd_sin(angle))), 0.5, 0.005);
        assert_false(r.events.crushed || r.events.recovered);
    }
    wd_world_destroy(r.world);
}

TEST(a_piston_bats_a_mover_in_the_air)
{
    rig r = rig_in(NULL, 0, vec3(0, 0, 0));
    const wd_instance_id piston = add_piston(&r, pose_at(vec3(-0.7f, 0, 0)));
    drive(&r, piston, pose_at(vec3(-0.2f, 0, 0)));
    assert_vec3_near(push(&r, vec3(0, 0, 3)), vec3(0.3f, 0, 3 * r.dt), 1e-4);
    assert_vec3_near(r.state.velocity, vec3(30, 0, 3), 1e-3);
    wd_world_destroy(r.world);
}

TEST(one_move_pushes_once)
{
    const wd_solid floor = floor_solid();
    rig r = rig_in(&floor, 1, vec3(0, 0, 21));
    const wd_instance_id piston = add_piston(&r, pose_at(vec3(-2, 0, 0)));
    land(&r);
    drive(&r, piston, pose_at(vec3(2, 0, 0)));
    // It walks into the piston's wake while the world stands still.
    for (int step = 0; step < 60; step++) {
        push(&r, vec3(0, 0, -5));
        assert_false(r.events.pushed);
    }
    assert_vec3_near(r.state.position, vec3(0, 0, 16), 1e-3);
    wd_world_destroy(r.world);
}

TEST(a_squeeze_is_a_crush_and_the_wall_wins)
{
    wd_vec3 sheet[6];
    quad_corners(sheet, vec3(0.6f, -1, -50), vec3(0, 50, 0), vec3(0, 0, 100));
    const wd_solid solids[] = {floor_solid(), triangles_solid(sheet, 6)};
    for (size_t i = 0; i < 2 * COUNT_OF(speeds); i++) {
        rig r = rig_in(solids, 2, vec3(0, 0, 0));
        const float thickness = i % 2 == 0 ? 0.01f : 10;
        const wd_instance_id ram =
            add_box(&r, vec3(-thickness, -1, -20), vec3(0, 5, 20), pose_at(vec3(-0.5f, 0, 0)));
        land(&r);
        bool was_crushed = false;
        for (float front = -0.5f; front < 2;) {
            front += speeds[i / 2] * r.dt;
            drive(&r, ram, pose_at(vec3(front, 0, 0)));
            coast(&r);
            was_crushed |= r.events.crushed;
            // The space is 0.6 - front wide, and the capsule 1.
            assert_true(front > -0.4f ? front < -0.375f || was_crushed : !was_crushed);
            assert_true(r.state.position.x <= 0.1f + WD_MOVER_SKIN);
            assert_true(r.state.position.y >= -WD_MOVER_SKIN);
        }
        wd_world_destroy(r.world);
    }
}

TEST(a_lift_crushes_against_a_ceiling_and_a_press_against_the_floor)
{
    const wd_solid solids[] = {floor_solid(),
                               wd_solid_box(vec3(-50, 2.5f, -50), vec3(50, 2.51f, 50))};
    for (size_t i = 0; i < 2 * COUNT_OF(speeds); i++) {
        const bool is_lift = i % 2 == 0;
        rig r = rig_in(solids, 2, vec3(0, 0, 0));
        const wd_instance_id deck = add_deck(&r, pose_at(vec3(0, is_lift ? 0 : 2.7f, 0)));
        land(&r);
        bool was_crushed = false;
        for (float gone = 0; gone < 3;) {
            gone += speeds[i / 2] * r.dt;
            drive(&r, deck, pose_at(vec3(0, is_lift ? gone : 2.7f - gone, 0)));
            coast(&r);
            was_crushed |= r.events.crushed;
            assert_true(gone > 0.5f ? gone < 0.525f || was_crushed : !was_crushed);
            assert_near(r.state.position.y, 0.25, 0.25f + WD_MOVER_SKIN);
        }
        wd_world_destroy(r.world);
    }
}

TEST(two_pistons_crush_between_them)
{
    const wd_solid floor = floor_solid();
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        rig r = rig_in(&floor, 1, vec3(0.1f, 0, 0));
        const wd_instance_id left = add_piston(&r, pose_at(vec3(-0.7f, 0, 0)));
        const wd_instance_id right = add_piston(&r, pose_at(vec3(0.71f, 0, 0)));
        land(&r);
        for (float half = 0.7f; !r.events.crushed;) {
            assert_true(half > 0.48f);
            half -= speeds[i] * r.dt;
            drive(&r, left, pose_at(vec3(-half, 0, 0)));
            drive(&r, right, pose_at(vec3(half + 0.01f, 0, 0)));
            coast(&r);
            assert_true(half < 0.5f || !r.events.crushed);
        }
        wd_world_destroy(r.world);
    }
}

TEST(a_sloping_press_squeezes_the_mover_out)
{
    const wd_solid floor = floor_solid();
    rig r = rig_in(&floor, 1, vec3(0, 0, 0));
    wd_pose pose = pose_turned(vec3(0, 3, 0), vec3(0, 0, 1), WD_PI / 4);
    const wd_instance_id press = add_deck(&r, pose);
    land(&r);
    for (int tick = 0; tick < 10; tick++) {
        pose.position.y -= 30 * r.dt;
        drive(&r, press, pose);
        coast(&r);
        assert_true(r.state.on_ground && !r.events.crushed);
    }
    // The centre of the head is a radius and a thickness from the deck's top, at 45 degrees.
    assert_vec3_near(r.state.position, vec3(1.5f - pose.position.y + 0.7f * sqrtf(2), 0, 0), 0.01);
    wd_world_destroy(r.world);
}

TEST(a_wall_that_travels_with_the_floor_does_not_scrape_a_rider_off)
{
    rig r = rig_in(NULL, 0, vec3(0, 0, 0));
    const wd_instance_id deck = add_deck(&r, pose_at(vec3(0, 0, 0)));
    const wd_instance_id wall = add_piston(&r, pose_at(vec3(-0.5f, 0, 0)));
    land(&r);
    for (int tick = 1; tick <= 30; tick++) {
        drive(&r, deck, pose_at(vec3(2 * (float)tick, 0, 0)));
        drive(&r, wall, pose_at(vec3(2 * (float)tick - 0.5f, 0, 0)));
        assert_vec3_near(coast(&r), vec3(2, 0, 0), 1e-4);
        assert_false(r.events.pushed);
    }
    wd_world_destroy(r.world);
}

TEST(a_filtered_instance_does_not_push)
{
    const wd_solid floor = floor_solid();
    for (int kind = 0; kind < 2; kind++) {
        rig r = rig_in(&floor, 1, vec3(0, 0, 0));
        const wd_instance_id piston = add_piston(&r, pose_at(vec3(-1, 0, 0)));
        r.def.filter = kind == 0 ? (wd_filter){.ignore_instance = piston}
                                 : (wd_filter){.scope = WD_SCOPE_LEVEL};
        land(&r);
        drive(&r, piston, pose_at(vec3(0, 0, 0)));
        assert_vec3_near(coast(&r), vec3(0, 0, 0), 0);
        wd_world_destroy(r.world);
    }
}

TEST(a_crushed_mover_stays_where_it_is_until_the_piston_lets_go)
{
    const wd_solid solids[] = {floor_solid(), wd_solid_box(vec3(1, 0, -9), vec3(2, 9, 9))};
    const float heights[] = {0.8f, 1.2f, 2, 3};
    for (size_t i = 0; i < COUNT_OF(heights) * COUNT_OF(speeds); i++) {
        rig r = rig_in(solids, COUNT_OF(solids), vec3(0.5f, 0, 0));
        const wd_vec3 top = {0, heights[i / COUNT_OF(speeds)], 2};
        const wd_instance_id piston = add_box(&r, vec3(-2, 0, -2), top, pose_at(vec3(0, 0, 0)));
        land(&r);
        // It goes right up to the wall, waits there for 20 ticks, and goes back.
        const float stride = speeds[i % COUNT_OF(speeds)] * r.dt;
        const float half = 10 + 1 / stride;
        for (int tick = 1; (float)tick < 2 * half + 2; tick++) {
            const float front = wdi_clamp((half - fabsf(half - (float)tick)) * stride, 0, 1);
            drive(&r, piston, pose_at(vec3(front, 0, 0)));
            coast(&r);
            assert_vec3_near(r.state.position, vec3(0.5f, 0, 0), WD_MOVER_SKIN);
            assert_true(r.events.crushed || front < 3 * WD_MOVER_SKIN);
        }
        assert_true(r.state.on_ground && !r.events.crushed);
        wd_world_destroy(r.world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thin_piston_never_passes_through),
        cmocka_unit_test(a_push_and_a_walk_the_same_way_do_not_add_up),
        cmocka_unit_test(a_slanted_blade_sheds_the_mover_along_its_normal),
        cmocka_unit_test(a_swinging_door_keeps_the_mover_in_front),
        cmocka_unit_test(a_piston_bats_a_mover_in_the_air),
        cmocka_unit_test(one_move_pushes_once),
        cmocka_unit_test(a_squeeze_is_a_crush_and_the_wall_wins),
        cmocka_unit_test(a_lift_crushes_against_a_ceiling_and_a_press_against_the_floor),
        cmocka_unit_test(two_pistons_crush_between_them),
        cmocka_unit_test(a_sloping_press_squeezes_the_mover_out),
        cmocka_unit_test(a_wall_that_travels_with_the_floor_does_not_scrape_a_rider_off),
        cmocka_unit_test(a_filtered_instance_does_not_push),
        cmocka_unit_test(a_crushed_mover_stays_where_it_is_until_the_piston_lets_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
