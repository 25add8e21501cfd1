// The arc of a jump or a fall, and how it ends.
#include "character/rig.h"

static const wd_vec3 origin = {0, 0, 0};

/// Jumps, or lets a buffered press do so, and follows the parabola to the ground.
static void assert_flies_a_parabola(rig *r, wd_character_input input)
{
    const double speed = (double)r->def.jump_speed;
    const double floor = (double)r->state.mover.position.y;
    double peak = 0;
    int ticks = 1;
    for (tick(r, input); !r->state.mover.on_ground; tick(r, idle)) {
        const double t = (double)ticks++ / r->rate;
        assert_near(r->state.mover.position.y, floor + speed * t - 4.9 * t * t, 1e-4 * speed);
        assert_near(r->state.mover.velocity.y, speed - 9.8 * t, 1e-4 * speed);
        peak = fmax(peak, (double)r->state.mover.position.y - floor);
    }
    assert_near(peak / (speed * speed / 19.6), 1, 0.002);
    assert_near(ticks, speed / 4.9 * r->rate + 0.5, 0.7);
}

// Tutorial fault 1.
TEST(a_jump_has_the_same_arc_and_height_from_30_to_240_ticks_a_second)
{
    rig r = rig_on_floor();
    for (size_t i = 0; i < 2 * COUNT_OF(tick_rates); i++) {
        r.def = i % 2 ? wd_character_tutorial() : wd_character_default();
        r.rate = tick_rates[i / 2];
        stand_at(&r, origin);
        assert_flies_a_parabola(&r, jump);
    }
    close_rig(&r);
}

TEST(a_jump_from_the_buffer_has_the_same_arc)
{
    rig r = rig_on_floor();
    for (size_t i = 0; i < COUNT_OF(tick_rates); i++) {
        r.rate = tick_rates[i];
        drop_from(&r, vec3(0, 1, 0));
        hold(&r, idle, 0.4);
        tick(&r, jump);
        hold_until(&r, idle, true);
        assert_flies_a_parabola(&r, idle);
    }
    close_rig(&r);
}

// C06.
TEST(a_fall_follows_the_parabola_all_the_way_to_the_floor)
{
    rig r = rig_on_floor();
    r.def = wd_character_tutorial();
    drop_from(&r, vec3(0, 1, 0));
    for (int t = 1; t <= 27; t++) {
        tick(&r, idle);
        assert_false(r.state.mover.on_ground);
        assert_near(r.state.mover.position.y, 1 - 4.9 * t * t / 3600, 1e-5);
    }
    tick(&r, idle);
    assert_true(r.state.mover.on_ground && r.events.mover.landed);
    assert_near(r.state.mover.position.y, 0, 0.003);
    assert_near(r.events.landing_speed, sqrt(19.6), 9.8 / 120);
    tick(&r, idle);
    assert_near(r.events.landing_speed, 0, 0);
    close_rig(&r);
}

// Tutorial fault 17.
TEST(a_fall_is_exact_through_the_terminal_speed)
{
    const double reached = 7 / 9.8;
    rig r = rig_on_floor();
    r.def.terminal_speed = 7;
    for (r.rate = 1; r.rate < 300; r.rate *= 3) {
        drop_from(&r, vec3(0, 15, 0));
        hold(&r, idle, 2);
        assert_near(r.state.mover.velocity.y, -7, 0);
        assert_near(r.state.mover.position.y, 15 - 3.5 * reached - 7 * (2 - reached), 2e-4);
    }
    close_rig(&r);
}

// Tutorial fault 17.
TEST(a_jump_can_be_given_by_its_height)
{
    rig r = rig_on_floor();
    r.def.gravity = 30;
    assert_ok(wd_character_set_jump_height(&r.def, 2, &error));
    stand_at(&r, origin);
    assert_near(hold(&r, jump, 1), 2, 0.005);

    const wd_status refused = WD_ERROR_ARGUMENT;
    assert_refused(wd_character_set_jump_height(&r.def, -1, &error), refused, "height");
    assert_refused(wd_character_set_jump_height(&r.def, NAN, &error), refused, "height");
    assert_refused(wd_character_set_jump_height(&r.def, 1e5f, &error), refused, "height");
    r.def.gravity = 0;
    assert_refused(wd_character_set_jump_height(&r.def, 1, &error), refused, "gravity");
    assert_near(r.def.jump_speed, sqrt(120), 1e-6);
    close_rig(&r);
}

// Tutorial fault 4.
TEST(standing_still_is_grounded_on_every_tick_and_does_not_creep)
{
    wd_vec3 corners[6];
    rig r = rig_with(ramp(corners, 40));
    for (int x = -2; x <= 2; x += 4) {
        stand_at(&r, vec3((float)x, 3, 0));
        const wd_vec3 place = r.state.mover.position;
        for (int t = 0; t < 300; t++) {
            tick(&r, idle);
            assert_true(r.state.mover.on_ground);
        }
        assert_vec3_near(r.state.mover.position, place, 1e-5);
    }
    close_rig(&r);
}

// Tutorial fault 6.
TEST(landing_ends_the_fall_even_at_the_very_edge)
{
    rig r = rig_with(block_of_height(5));
    stand_at(&r, vec3(1.02f, 20, 0));
    assert_near(r.state.mover.velocity.y, 0, 0);
    r.state.mover.velocity.x = -30;
    hold_until(&r, (wd_character_input){.wish = {-1, 0, 0}}, false);
    assert_true(r.state.mover.velocity.y >= -9.8f / 60);
    close_rig(&r);
}

// C11, tutorial fault 7.
TEST(a_ceiling_ends_a_rise_at_once)
{
    rig r = rig_with(wd_solid_box(vec3(-5, 2.5f, -5), vec3(5, 3, 5)));
    r.def = wd_character_tutorial();
    stand_at(&r, origin);
    tick(&r, jump);
    tick(&r, jump);
    assert_true(r.events.mover.hit_ceiling);
    assert_near(r.state.mover.velocity.y, 0, 0);
    assert_true(2 + hold_until(&r, jump, true) <= ticks_in(&r, 0.4));
    close_rig(&r);
}

TEST(a_launch_by_the_game_flies_true_and_is_not_cut_short_by_a_jump)
{
    rig r = rig_on_floor();
    stand_at(&r, origin);
    r.state.mover.velocity.y = 14;
    tick(&r, idle);
    assert_near(hold(&r, jump, 2), 10, 0.005);
    assert_int_equal(r.jumps, 0);
    close_rig(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_has_the_same_arc_and_height_from_30_to_240_ticks_a_second),
        cmocka_unit_test(a_jump_from_the_buffer_has_the_same_arc),
        cmocka_unit_test(a_fall_follows_the_parabola_all_the_way_to_the_floor),
        cmocka_unit_test(a_fall_is_exact_through_the_terminal_speed),
        cmocka_unit_test(a_jump_can_be_given_by_its_height),
        cmocka_unit_test(standing_still_is_grounded_on_every_tick_and_does_not_creep),
        cmocka_unit_test(landing_ends_the_fall_even_at_the_very_edge),
        cmocka_unit_test(a_ceiling_ends_a_rise_at_once),
        cmocka_unit_test(a_launch_by_the_game_flies_true_and_is_not_cut_short_by_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
