// Ice, mud and pads. Conveyors are with the platforms.
#include "character/rig.h"

static wd_material with_friction(float static_friction, float kinetic_friction)
{
    wd_material material = wd_material_default();
    material.static_friction = static_friction;
    material.kinetic_friction = kinetic_friction;
    return material;
}

static rig rig_on(wd_solid ground, wd_material material, wd_vec3 above)
{
    ground.material = 1;
    rig r = rig_made_of(&ground, 1, material);
    stand_at(&r, above);
    return r;
}

TEST(on_ice_it_stops_where_coulombs_law_says_at_every_rate)
{
    const double braking = 0.03 * 9.8;
    for (size_t i = 0; i < COUNT_OF(tick_rates); i++) {
        rig r = rig_on(floor_solid(), with_friction(0.1f, 0.03f), vec3(0, 0, 0));
        r.rate = tick_rates[i];
        r.state.mover.velocity = vec3(1.2f, 0, 1.6f);
        hold(&r, idle, 2 / braking - 0.05);
        assert_true(ground_speed(&r) > 0);
        hold(&r, idle, 0.1);
        assert_near(ground_speed(&r), 0, 0);
        const float distance = (float)(4 / (2 * braking));
        assert_vec3_near(feet(&r), vec3(0.6f * distance, 0, 0.8f * distance), 1e-3);
        close_rig(&r);
    }
}

TEST(on_ice_it_gathers_speed_at_the_coefficient_times_gravity)
{
    rig r = rig_on(floor_solid(), with_friction(0.2f, 0.1f), vec3(0, 0, 0));
    hold(&r, east, 2);
    assert_near(feet(&r).x, 0.5 * 0.98 * 4, 1e-4);
    hold(&r, east, 4);
    assert_near(ground_speed(&r), 5, 0);
    close_rig(&r);
}

TEST(an_icy_slope_holds_it_up_to_the_static_coefficient)
{
    const float slopes[] = {11, 12}; // The arctangent of 0.2 is 11.3 degrees.
    for (size_t i = 0; i < COUNT_OF(slopes); i++) {
        wd_vec3 corners[6];
        const float q = wd_radians(slopes[i]);
        rig r = rig_on(ramp(corners, slopes[i]), with_friction(0.2f, 0.1f),
                       vec3(30, 30 * tanf(q) + 0.05f, 0));
        const wd_vec3 start = feet(&r);
        hold(&r, idle, 2);
        const float along = i == 0 ? 0 : 0.5f * 9.8f * (sinf(q) - 0.1f * cosf(q)) * 4;
        assert_vec3_near(wdi_sub(start, feet(&r)), vec3(along * cosf(q), along * sinf(q), 0), 1e-3);
        close_rig(&r);
    }
}

TEST(it_slides_up_an_icy_slope_and_stays_where_it_stops)
{
    wd_vec3 corners[6];
    const float q = wd_radians(10);
    rig r = rig_on(ramp(corners, 10), with_friction(0.2f, 0.1f), vec3(5, 5 * tanf(q) + 0.05f, 0));
    const float start = feet(&r).x;
    r.state.mover.velocity.x = 4 * cosf(q);
    hold(&r, idle, 4);
    assert_near((feet(&r).x - start) / cosf(q), 16 / (19.6f * (sinf(q) + 0.1f * cosf(q))), 1e-3);
    close_rig(&r);
}

TEST(on_ice_a_wall_takes_the_speed_into_it)
{
    const wd_solid solids[] = {of_material(floor_solid(), 1), block_of_height(3)};
    rig r = rig_made_of(solids, COUNT_OF(solids), with_friction(0, 0));
    stand_at(&r, vec3(0, 0, 0));
    r.state.mover.velocity = vec3(3, 0, 4);
    hold(&r, idle, 1);
    assert_vec3_near(r.state.mover.velocity, vec3(0, 0, 4), 1e-4);
    close_rig(&r);
}

static uint64_t hash_of_play(wd_material material, float firm_friction)
{
    rig r = rig_on(floor_solid(), material, vec3(0, 0, 0));
    r.def.firm_friction = firm_friction;
    wd_random random = {5};
    wd_character_input input = {0};
    uint64_t hash = WD_HASH_START;
    for (int t = 0; t < 600; t++) {
        fidget(&input, &random);
        tick(&r, input);
        hash = wd_character_hash(hash, &r.state);
    }
    close_rig(&r);
    return hash;
}

TEST(firm_ground_changes_no_bit)
{
    const uint64_t plain = hash_of_play(wd_material_default(), 0.5f);
    assert_int_equal(hash_of_play(with_friction(3, 2), 0.5f), plain);
    assert_int_equal(hash_of_play(with_friction(0, 0), 0), plain);
    assert_int_not_equal(hash_of_play(with_friction(0.6f, 0.49f), 0.5f), plain);
}

TEST(mud_scales_the_speed)
{
    wd_material mud = wd_material_default();
    mud.speed_factor = 0.4f;
    rig r = rig_on(floor_solid(), mud, vec3(0, 0, 0));
    hold(&r, east, 1);
    assert_near(ground_speed(&r), 2, 1e-5);
    close_rig(&r);
}

static wd_material pad_of(float speed)
{
    wd_material pad = wd_material_default();
    pad.bounce_speed = speed;
    return pad;
}

TEST(a_pad_throws_it_to_one_height_whatever_the_button_does)
{
    const wd_character_input inputs[] = {idle, jump};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        rig r = rig_on(floor_solid(), pad_of(12), vec3(0, 3, 0));
        r.def.jump_cut = 0.5f;
        tick(&r, inputs[i]);
        assert_true(r.events.bounced);
        assert_near(hold(&r, idle, 6), 144 / 19.6, 1e-3);
        close_rig(&r);
    }
}

TEST(a_tilted_pad_throws_along_its_normal_and_air_control_leaves_that)
{
    wd_vec3 corners[6];
    rig r = rig_on(ramp(corners, 30), pad_of(10), vec3(5, 4, 0));
    const wd_vec3 start = feet(&r);
    hold(&r, idle, 1);
    assert_vec3_near(wdi_sub(feet(&r), start), vec3(-5, 8.660254f - 4.9f, 0), 1e-3);
    close_rig(&r);
}

TEST(a_pad_on_a_wall_throws_it_back)
{
    const wd_solid solids[] = {floor_solid(), of_material(block_of_height(3), 1)};
    rig r = rig_made_of(solids, COUNT_OF(solids), pad_of(8));
    for (int t = 0; !r.events.bounced; t++) {
        tick(&r, east);
        assert_true(t < 60);
    }
    hold(&r, east, 0.2);
    assert_near(feet(&r).x, 0.7 - 8 * 0.2, 1e-3);
    close_rig(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_ice_it_stops_where_coulombs_law_says_at_every_rate),
        cmocka_unit_test(on_ice_it_gathers_speed_at_the_coefficient_times_gravity),
        cmocka_unit_test(an_icy_slope_holds_it_up_to_the_static_coefficient),
        cmocka_unit_test(it_slides_up_an_icy_slope_and_stays_where_it_stops),
        cmocka_unit_test(on_ice_a_wall_takes_the_speed_into_it),
        cmocka_unit_test(firm_ground_changes_no_bit),
        cmocka_unit_test(mud_scales_the_speed),
        cmocka_unit_test(a_pad_throws_it_to_one_height_whatever_the_button_does),
        cmocka_unit_test(a_tilted_pad_throws_along_its_normal_and_air_control_leaves_that),
        cmocka_unit_test(a_pad_on_a_wall_throws_it_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
