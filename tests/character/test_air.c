// The moves that shape a jump: its arc, its cut, a faster fall, air jumps, and walls.
#include "character/rig.h"

TEST(a_jump_reaches_its_height_at_its_time_to_apex)
{
    for (size_t i = 0; i < COUNT_OF(tick_rates); i++) {
        rig r = rig_on_floor();
        r.rate = tick_rates[i];
        assert_ok(wd_character_set_jump_arc(&r.def, 3, 0.5f, &error));
        stand_at(&r, vec3(0, 0, 0));
        hold(&r, jump, 0.5);
        assert_near(feet(&r).y, 3, 1e-4);
        assert_near(r.state.mover.velocity.y, 0, 1e-4);
        close_rig(&r);
    }
}

TEST(an_impossible_arc_is_refused_and_changes_nothing)
{
    wd_character_def def = wd_character_default();
    assert_refused(wd_character_set_jump_arc(&def, 2, 0, &error), WD_ERROR_ARGUMENT, "apex is 0");
    assert_refused(wd_character_set_jump_arc(&def, NAN, 1, &error), WD_ERROR_ARGUMENT, "height");
    assert_refused(wd_character_set_jump_arc(&def, 10, 0.1f, &error), WD_ERROR_ARGUMENT,
                   "gravity of 2000");
    assert_near(def.gravity, 9.8f, 0);
    assert_near(def.jump_speed, 5, 0);
}

TEST(letting_go_cuts_the_rest_of_the_rise_once)
{
    const double presses[] = {0.1, 0.3, 0.5, 0.6};
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        rig r = rig_on_floor();
        r.rate = 240;
        r.def.jump_cut = 0.6f;
        stand_at(&r, vec3(0, 0, 0));
        const double t = fmin(presses[i], 5 / 9.8);
        const double left = 0.4 * (5 - 9.8 * t);
        const float held = hold(&r, jump, presses[i]);
        const float highest = wdi_max(held, hold(&r, idle, 1));
        assert_near(highest, 5 * t - 4.9 * t * t + left * left / (2 * 9.8), 1e-4);
        close_rig(&r);
    }
}

TEST(a_launch_by_the_game_is_not_cut)
{
    rig r = rig_on_floor();
    r.def.jump_cut = 1;
    stand_at(&r, vec3(0, 0, 0));
    r.state.mover.velocity.y = 7;
    assert_near(hold(&r, idle, 1), 49 / (2 * 9.8), 1e-3);
    close_rig(&r);
}

TEST(a_faster_fall_begins_at_the_apex_at_every_rate)
{
    for (size_t i = 0; i < COUNT_OF(tick_rates); i++) {
        rig r = rig_on_floor();
        r.rate = tick_rates[i];
        r.def.fall_gravity_factor = 3;
        drop_from(&r, vec3(0, 10, 0));
        r.state.mover.velocity.y = 5;
        hold(&r, idle, 1);
        const double falling = 1 - 5 / 9.8;
        assert_near(feet(&r).y, 10 + 25 / 19.6 - 0.5 * 29.4 * falling * falling, 1e-4);
        assert_near(r.state.mover.velocity.y, -29.4 * falling, 1e-4);
        close_rig(&r);
    }
}

/// Presses jump for one tick, and waits out half a second.
static void tap(rig *r)
{
    tick(r, jump);
    hold(r, idle, 0.5 - 1.0 / r->rate);
}

TEST(air_jumps_are_counted_and_come_back_on_landing)
{
    rig r = rig_on_floor();
    r.def.gravity = 10;
    r.def.air_jumps = 2;
    for (int round = 0; round < 2; round++) {
        hold_until(&r, idle, true);
        r.jumps = 0;
        for (int i = 1; i <= 3; i++) {
            tap(&r);
            assert_near(feet(&r).y, 1.25 * i, 1e-4);
        }
        tap(&r);
        assert_int_equal(r.jumps, 3);
    }
    close_rig(&r);
}

TEST(an_air_jump_has_its_own_speed_and_needs_a_fresh_press)
{
    rig r = rig_on_floor();
    r.def.air_jumps = 1;
    r.def.air_jump_factor = 0.5f;
    stand_at(&r, vec3(0, 0, 0));
    hold(&r, jump, 0.7);
    assert_int_equal(r.jumps, 1);
    tick(&r, idle);
    const float start = feet(&r).y;
    tick(&r, jump);
    assert_true(r.events.jumped && r.events.air_jumped);
    assert_near(hold(&r, jump, 0.5) - start, 2.5 * 2.5 / 19.6, 1e-3);
    close_rig(&r);
}

TEST(a_late_jump_off_an_edge_spends_no_air_jump)
{
    rig r = rig_with(block_of_height(20));
    r.def.air_jumps = 1;
    stand_at(&r, vec3(2, 20, 0));
    hold_until(&r, west, false);
    tick(&r, jump);
    assert_true(r.events.jumped);
    assert_false(r.events.air_jumped);
    assert_int_equal(r.state.air_jumps_used, 0);
    close_rig(&r);
}

/// High up against the wall at x = 1, and falling.
static rig rig_at_wall(void)
{
    rig r = rig_with(block_of_height(100));
    r.def.wall_slide_speed = 2;
    r.def.wall_jump_speed = 6;
    r.def.wall_jump_push = 4;
    drop_from(&r, vec3(0.7f, 50, 0));
    hold(&r, east, 1);
    return r;
}

TEST(it_slides_down_a_wall_only_while_it_presses_on_it)
{
    rig r = rig_at_wall();
    float start = feet(&r).y;
    hold(&r, east, 2);
    assert_true(r.events.wall_sliding);
    assert_near(start - feet(&r).y, 4, 1e-3);

    start = feet(&r).y;
    hold(&r, idle, 1);
    assert_false(r.events.wall_sliding);
    assert_near(start - feet(&r).y, 2 + 4.9, 1e-3);
    close_rig(&r);
}

TEST(a_wall_jump_flies_free_for_its_time_and_then_gives_control_back)
{
    rig r = rig_at_wall();
    const wd_vec3 start = feet(&r);
    tick(&r, jump_east);
    assert_true(r.events.jumped && r.events.wall_jumped);
    hold(&r, jump_east, 0.2 - 1.0 / 60);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(-0.8f, 1.2f - 4.9f * 0.04f, 0)), 1e-4);
    tick(&r, jump_east);
    assert_true(r.state.mover.velocity.x > -4);
    close_rig(&r);
}

TEST(a_wall_jump_still_works_for_the_coyote_time_after_steering_away)
{
    for (int late = 0; late < 2; late++) {
        rig r = rig_at_wall();
        hold(&r, west, late ? 0.2 : 0.1);
        assert_true(feet(&r).x < 0.69f);
        tick(&r, jump);
        assert_int_equal(r.events.wall_jumped, !late);
        close_rig(&r);
    }
}

TEST(the_platformer_climbs_a_shaft_from_wall_to_wall)
{
    const wd_solid solids[] = {floor_solid(), block_of_height(100),
                               wd_solid_box(vec3(-3, 0, -9), vec3(-2, 100, 9))};
    rig r = rig_in(solids, COUNT_OF(solids));
    r.def = wd_character_platformer();
    stand_at(&r, vec3(0, 0, 0));
    wd_character_input input = jump_east;
    for (int t = 0; t < 240; t++) {
        tick(&r, input);
        input.wish.x *= r.events.wall_jumped ? -1.0f : 1.0f;
        input.jump = !(input.jump && r.events.mover.hit_wall);
    }
    assert_true(r.jumps >= 10);
    assert_true(feet(&r).y > 15);
    close_rig(&r);
}

TEST(a_slide_down_a_steep_slope_keeps_to_its_speed)
{
    const float slopes[] = {50, 60, 80};
    for (size_t i = 0; i < COUNT_OF(slopes); i++) {
        wd_vec3 corners[6];
        rig r = rig_with(ramp(corners, slopes[i]));
        r.def.slide_speed = 3;
        const float angle = wd_radians(slopes[i]);
        drop_from(&r, vec3(25 * cosf(angle) - 0.4f, 25 * sinf(angle), 0));
        hold(&r, idle, 2);
        const wd_vec3 start = feet(&r);
        hold(&r, east, 2);
        assert_vec3_near(wdi_sub(start, feet(&r)), vec3(6 * cosf(angle), 6 * sinf(angle), 0), 0.01);
        close_rig(&r);
    }
}

TEST(each_preset_jumps_to_its_documented_height)
{
    const wd_character_def defs[] = {wd_character_platformer(), wd_character_shooter(),
                                     wd_character_adventure()};
    const float heights[] = {2.2f, 1.089f, 1.2f};
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        rig r = rig_on_floor();
        r.def = defs[i];
        stand_at(&r, vec3(0, 0, 0));
        assert_near(hold(&r, jump, 1), heights[i], 1e-3);
        close_rig(&r);
    }
}

TEST(the_platformer_gains_no_height_on_a_single_wall)
{
    rig r = rig_at_wall();
    r.def = wd_character_platformer();
    float last = 100;
    for (int jumps = 0; jumps < 5; jumps++) {
        while (!r.events.mover.hit_wall) {
            tick(&r, jump_east);
        }
        assert_true(feet(&r).y < last);
        last = feet(&r).y;
        tick(&r, east);
        tick(&r, jump_east);
        assert_true(r.events.wall_jumped);
    }
    close_rig(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_reaches_its_height_at_its_time_to_apex),
        cmocka_unit_test(an_impossible_arc_is_refused_and_changes_nothing),
        cmocka_unit_test(letting_go_cuts_the_rest_of_the_rise_once),
        cmocka_unit_test(a_launch_by_the_game_is_not_cut),
        cmocka_unit_test(a_faster_fall_begins_at_the_apex_at_every_rate),
        cmocka_unit_test(air_jumps_are_counted_and_come_back_on_landing),
        cmocka_unit_test(an_air_jump_has_its_own_speed_and_needs_a_fresh_press),
        cmocka_unit_test(a_late_jump_off_an_edge_spends_no_air_jump),
        cmocka_unit_test(it_slides_down_a_wall_only_while_it_presses_on_it),
        cmocka_unit_test(a_wall_jump_flies_free_for_its_time_and_then_gives_control_back),
        cmocka_unit_test(a_wall_jump_still_works_for_the_coyote_time_after_steering_away),
        cmocka_unit_test(the_platformer_climbs_a_shaft_from_wall_to_wall),
        cmocka_unit_test(a_slide_down_a_steep_slope_keeps_to_its_speed),
        cmocka_unit_test(each_preset_jumps_to_its_documented_height),
        cmocka_unit_test(the_platformer_gains_no_height_on_a_single_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
