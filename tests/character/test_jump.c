// When a jump is allowed, and where it can get to.
#include "character/rig.h"

static const wd_vec3 origin = {0, 0, 0};

// C13.
TEST(a_held_button_jumps_once_unless_set_to_repeat)
{
    rig r = rig_on_floor();
    r.def = wd_character_tutorial();
    stand_at(&r, origin);
    hold(&r, jump, 10);
    assert_int_equal(r.jumps, 1);

    r.def.repeat_jump = true;
    stand_at(&r, origin);
    hold(&r, jump, 10); // Each takes 4.08 s.
    assert_int_equal(r.jumps, 3);
    close_rig(&r);
}

// Tutorial fault 2.
TEST(a_jump_uses_up_coyote_time)
{
    rig r = rig_on_floor();
    stand_at(&r, origin);
    for (int t = 0; t < 30; t++) {
        tick(&r, t % 2 ? idle : jump);
    }
    assert_int_equal(r.jumps, 1);
    close_rig(&r);
}

// Tutorial fault 19.
TEST(coyote_time_holds_every_tick_that_starts_within_it_and_no_more)
{
    rig r = rig_with(block_of_height(5));
    for (size_t i = 0; i < 3 * COUNT_OF(tick_rates); i++) {
        const int tenths = (int)(i % 3);
        r.rate = tick_rates[i / 3];
        r.def.coyote_time = (float)tenths / 10;
        stand_at(&r, vec3(2, 5, 0));
        hold_until(&r, (wd_character_input){.wish = {-1, 0, 0}}, false);
        for (int late = 1; late < r.rate / 2; late++) {
            rig attempt = r;
            tick(&attempt, jump);
            assert_int_equal(attempt.jumps, 10 * late <= tenths * r.rate);
            tick(&r, idle);
        }
    }
    close_rig(&r);
}

// Tutorial faults 3 and 19.
TEST(a_press_within_the_buffer_time_jumps_on_landing_once)
{
    rig r = rig_on_floor();
    for (size_t i = 0; i < COUNT_OF(tick_rates); i++) {
        r.rate = tick_rates[i];
        drop_from(&r, vec3(0, 0.2f, 0));
        const int fall = hold_until(&r, idle, true);
        for (int early = 0; early <= fall; early++) {
            drop_from(&r, vec3(0, 0.2f, 0));
            for (int t = 0; t <= fall; t++) {
                tick(&r, t == fall - early ? jump : idle);
            }
            const bool kept = 10 * early <= r.rate;
            assert_int_equal(r.events.jumped, kept);
            hold(&r, idle, 1.5);
            assert_int_equal(r.jumps, kept);
        }
    }
    close_rig(&r);
}

TEST(a_jump_speed_of_zero_turns_jumping_off)
{
    rig r = rig_on_floor();
    r.def.jump_speed = 0;
    stand_at(&r, origin);
    hold(&r, jump, 0.1);
    assert_true(r.jumps == 0 && r.state.mover.on_ground);
    close_rig(&r);
}

// C10.
TEST(a_wall_beside_the_floor_changes_nothing_in_either_order)
{
    const wd_solid solids[] = {floor_solid(), block_of_height(50), floor_solid()};
    wd_vec3 ends[2];
    for (int order = 0; order < 2; order++) {
        rig r = rig_in(solids + order, 2);
        r.def = wd_character_tutorial();
        stand_at(&r, vec3(0.5f, 0, 0));
        for (int t = 0; t < 60; t++) {
            tick(&r, east);
            assert_true(r.state.mover.on_ground && r.events.mover.hit_wall);
            assert_vec3_near(r.state.mover.ground_normal, vec3(0, 1, 0), 1e-5);
        }
        assert_near(hold(&r, jump_east, 3), 20.408, 0.005);
        ends[order] = r.state.mover.position;
        close_rig(&r);
    }
    assert_vec3_near(ends[0], ends[1], 0);
}

static float highest_by_tapping(rig *r)
{
    float highest = 0;
    for (int t = 0; t < 600; t++) {
        tick(r, t % 3 ? east : jump_east);
        highest = wdi_max(highest, r->state.mover.position.y);
    }
    assert_true(r->jumps > 5);
    return highest;
}

// C12.
TEST(a_wall_cannot_be_climbed_by_tapping_jump)
{
    rig r = rig_with(block_of_height(50));
    r.def = wd_character_tutorial();
    assert_ok(wd_character_set_jump_height(&r.def, 1, &error));
    stand_at(&r, origin);
    assert_near(highest_by_tapping(&r), 1, 0.01);
    close_rig(&r);
}

// Tutorial fault 16.
TEST(a_steep_slope_cannot_be_climbed_by_tapping_jump)
{
    for (int degrees = 47; degrees < 90; degrees += 14) {
        wd_vec3 corners[6];
        rig r = rig_with(ramp(corners, (float)degrees));
        assert_ok(wd_character_set_jump_height(&r.def, 1, &error));
        stand_at(&r, vec3(-1, 0, 0));
        assert_near(highest_by_tapping(&r), 1, 0.01);
        close_rig(&r);
    }
}

TEST(jumps_onto_a_ledge_while_pressing_against_it_if_it_is_within_reach)
{
    // The default jump rises 1.28 m, and the round foot adds 0.09 m.
    const float heights[] = {0.5f, 1, 1.2f, 1.45f};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        rig r = rig_with(block_of_height(heights[i]));
        for (size_t j = 0; j < COUNT_OF(tick_rates); j++) {
            r.rate = tick_rates[j];
            stand_at(&r, origin);
            hold(&r, east, 1);
            hold(&r, jump_east, 2);
            assert_true(r.state.mover.on_ground);
            assert_near(r.state.mover.position.y, heights[i] < 1.37f ? heights[i] : 0, 0.005);
        }
        close_rig(&r);
    }
}

/// A level plain at y = 0 with a 60-degree cone, 1.2 m deep, sunk into it.
static rig rig_in_pit(int sides)
{
    wd_vec3 corners[32 * 9];
    size_t count = 0;
    const float rim = 1.2f / sqrtf(3) / cosf(WD_PI / (float)sides);
    for (int i = 0; i < sides; i++) {
        const float from = 2 * WD_PI * (float)i / (float)sides;
        const float to = 2 * WD_PI * (float)((i + 1) % sides) / (float)sides;
        const wd_vec3 a = {rim * cosf(from), 0, rim * sinf(from)};
        const wd_vec3 b = {rim * cosf(to), 0, rim * sinf(to)};
        const wd_vec3 far_a = wdi_scale(a, 30);
        const wd_vec3 sector[] = {{0, -1.2f, 0}, a, b, a, b, far_a, b, far_a, wdi_scale(b, 30)};
        for (size_t j = 0; j < COUNT_OF(sector); j++) {
            corners[count++] = sector[j];
        }
    }
    const wd_solid pit = triangles_solid(corners, count);
    return rig_in(&pit, 1);
}

TEST(jumps_out_of_a_60_degree_conical_pit)
{
    // With only three, the creases would be gentle enough to stand in.
    const int sides[] = {4, 5, 7, 16, 32};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        rig r = rig_in_pit(sides[i]);
        for (size_t j = 0; j < COUNT_OF(tick_rates); j++) {
            r.rate = tick_rates[j];
            drop_from(&r, vec3(0.1f, 0.5f, 0.05f * (float)j));
            hold(&r, idle, 2);
            assert_true(r.state.mover.on_ground);
            assert_near(r.state.mover.position.y, -1.2 + 0.3, 0.02);

            hold(&r, east, 0.5);
            assert_true(r.state.mover.position.y < -0.8f);
            hold(&r, jump_east, 1.5);
            assert_int_equal(r.jumps, 1);
            assert_true(r.state.mover.on_ground && r.state.mover.position.x > 2);
        }
        close_rig(&r);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_button_jumps_once_unless_set_to_repeat),
        cmocka_unit_test(a_jump_uses_up_coyote_time),
        cmocka_unit_test(coyote_time_holds_every_tick_that_starts_within_it_and_no_more),
        cmocka_unit_test(a_press_within_the_buffer_time_jumps_on_landing_once),
        cmocka_unit_test(a_jump_speed_of_zero_turns_jumping_off),
        cmocka_unit_test(a_wall_beside_the_floor_changes_nothing_in_either_order),
        cmocka_unit_test(a_wall_cannot_be_climbed_by_tapping_jump),
        cmocka_unit_test(a_steep_slope_cannot_be_climbed_by_tapping_jump),
        cmocka_unit_test(jumps_onto_a_ledge_while_pressing_against_it_if_it_is_within_reach),
        cmocka_unit_test(jumps_out_of_a_60_degree_conical_pit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
