#include "character/rig.h"

/// A ledge 4 m high from x = 1 on, with a ladder 0.6 m wide on its face.
static rig rig_at_ladder(float thickness, float top)
{
    const wd_solid solids[] = {
        floor_solid(), block_of_height(4),
        box_of(WD_CONTENTS_LADDER, vec3(1 - thickness, 0, -0.3f), vec3(1, top, 0.3f))};
    rig r = rig_in(solids, COUNT_OF(solids));
    r.def.climb_speed = 2;
    stand_at(&r, vec3(-1, 0, 0));
    return r;
}

static rig rig_on_ladder(void)
{
    rig r = rig_at_ladder(0.1f, 4);
    hold(&r, east, 1);
    assert_true(r.state.on_ladder);
    return r;
}

TEST(it_climbs_hangs_and_descends_at_the_climbing_speed)
{
    rig r = rig_on_ladder();
    const wd_vec3 start = feet(&r);
    hold(&r, east, 0.5);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(0, 1, 0)), 1e-4);
    hold(&r, idle, 2);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(0, 1, 0)), 1e-4);
    hold(&r, west, 0.25);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(0, 0.5f, 0)), 1e-4);
    assert_near(r.state.yaw, WD_PI / 2, 1e-4);
    hold(&r, (wd_character_input){.wish = {0, 0.5f, 0}}, 1);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(0, 1.5f, 0)), 1e-4);
    close_rig(&r);
}

TEST(it_gets_over_the_top_and_back_down_by_walking_alone)
{
    const float thicknesses[] = {0.02f, 0.2f, 0.8f};
    const float tops[] = {3.95f, 4, 4.1f, 5};
    for (size_t i = 0; i < COUNT_OF(tick_rates) * 12; i++) {
        rig r = rig_at_ladder(thicknesses[i % 3], tops[i / 3 % 4]);
        r.rate = tick_rates[i / 12];
        hold(&r, east, 4.5);
        assert_true(r.state.mover.on_ground && !r.state.on_ladder);
        assert_near(feet(&r).y, 4, 1e-3);
        assert_true(feet(&r).x > 3);

        hold_until(&r, west, false);
        const float height = feet(&r).y;
        assert_true(r.state.on_ladder);
        assert_near(hold_until(&r, west, true), height / 2 * (float)r.rate, 2);
        assert_true(r.events.landing_speed <= 2);
        hold(&r, west, 1);
        assert_false(r.state.on_ladder);
        assert_true(feet(&r).x < -3);
        close_rig(&r);
    }
}

TEST(a_stick_off_line_still_climbs_straight)
{
    rig r = rig_on_ladder();
    const wd_vec3 start = feet(&r);
    hold(&r, (wd_character_input){.wish = {0.8f, 0, 0.6f}}, 1);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(0, 2, 0)), 1e-4);
    close_rig(&r);
}

TEST(walking_past_a_ladder_along_its_wall_does_not_take_hold)
{
    rig r = rig_at_ladder(0.1f, 4);
    stand_at(&r, vec3(0.7f, 0, -3));
    assert_near(hold(&r, (wd_character_input){.wish = {0, 0, 1}}, 2), 0, 1e-4);
    assert_true(feet(&r).z > 6);
    close_rig(&r);
}

TEST(it_gets_off_by_a_jump_a_drop_a_blow_or_the_side)
{
    rig r = rig_on_ladder();
    const wd_vec3 start = feet(&r);
    hold(&r, jump_east, 0.2);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(-1, 1 - 4.9f * 0.04f, 0)), 1e-4);
    close_rig(&r);

    const wd_character_input ways[] = {
        {.drop = true}, {.knockback = {-0.01f, 0, 0}}, {.wish = {0, 0, 1}}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        r = rig_on_ladder();
        hold(&r, ways[i], 1.5);
        assert_true(r.state.mover.on_ground && !r.state.on_ladder);
        close_rig(&r);
    }
}

TEST(it_catches_a_ladder_in_a_fall)
{
    rig r = rig_at_ladder(0.1f, 4);
    drop_from(&r, vec3(0.7f, 3, 0));
    r.state.mover.velocity.y = -12;
    tick(&r, east);
    hold(&r, idle, 1);
    assert_near(feet(&r).y, 3 - 12.0 / 60 - 4.9 / 3600, 1e-4);
    close_rig(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_climbs_hangs_and_descends_at_the_climbing_speed),
        cmocka_unit_test(it_gets_over_the_top_and_back_down_by_walking_alone),
        cmocka_unit_test(a_stick_off_line_still_climbs_straight),
        cmocka_unit_test(walking_past_a_ladder_along_its_wall_does_not_take_hold),
        cmocka_unit_test(it_gets_off_by_a_jump_a_drop_a_blow_or_the_side),
        cmocka_unit_test(it_catches_a_ladder_in_a_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
