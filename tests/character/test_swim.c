#include "character/rig.h"

// The water's surface is at 5, and three quarters of 1.8 m float under it.
static const float afloat = 5 - 1.35f;

/// A pool of two layers of water, whose bank begins at x = 1.
static rig rig_in_pool(float bank)
{
    const wd_solid solids[] = {floor_solid(), block_of_height(5 + bank),
                               box_of(WD_CONTENTS_WATER, vec3(-99, 0, -99), vec3(1, 3, 99)),
                               box_of(WD_CONTENTS_WATER, vec3(-99, 3, -99), vec3(1, 5, 99))};
    rig r = rig_in(solids, COUNT_OF(solids));
    r.def.swim_speed = 2;
    drop_from(&r, vec3(-3, 9, 0));
    hold(&r, idle, 6);
    return r;
}

TEST(it_falls_in_and_comes_to_rest_on_its_float_line)
{
    rig r = rig_in_pool(1);
    assert_true(r.state.swimming);
    assert_near(feet(&r).y, afloat, 1e-3);
    const uint64_t hash = wd_character_hash(0, &r.state);
    hold(&r, idle, 1);
    assert_int_equal(wd_character_hash(0, &r.state), hash);
    close_rig(&r);
}

TEST(it_swims_along_the_surface_at_its_speed)
{
    rig r = rig_in_pool(1);
    const wd_character_input up_and_west = {.wish = {-1, 1, 0}};
    hold(&r, up_and_west, 2);
    const wd_vec3 start = feet(&r);
    hold(&r, up_and_west, 2);
    assert_vec3_near(feet(&r), vec3(start.x - 4, afloat, 0), 1e-3);
    close_rig(&r);
}

TEST(it_dives_to_the_bottom_and_floats_back_up)
{
    const wd_character_input dives[] = {{.crouch = true}, {.wish = {0, -1, 0}}};
    for (size_t i = 0; i < COUNT_OF(dives); i++) {
        rig r = rig_in_pool(1);
        r.rate = 240;
        r.def.crouch_height = 1;
        // A spring trails a steady speed by its smoothing time.
        hold(&r, dives[i], 1.5);
        assert_near(feet(&r).y, afloat - 2 * (1.5f - 0.25f), 0.01);
        hold(&r, dives[i], 2);
        assert_true(r.state.swimming && !r.state.crouched);
        assert_near(feet(&r).y, 0, 1e-3);
        hold(&r, idle, 3);
        assert_near(feet(&r).y, 3 - 0.25, 0.05);
        assert_near(hold(&r, jump, 3), afloat, 1e-3);
        assert_int_equal(r.jumps, 0);
        close_rig(&r);
    }
}

TEST(it_jumps_from_the_surface)
{
    rig r = rig_in_pool(1);
    assert_near(hold(&r, jump, 1), afloat + 25 / 19.6f, 2e-3);
    close_rig(&r);
}

TEST(it_climbs_out_onto_a_low_bank_and_not_a_high_one)
{
    const wd_character_def defs[] = {wd_character_default(), wd_character_platformer(),
                                     wd_character_shooter(), wd_character_adventure()};
    const float banks[] = {-0.5f, 0, 0.3f, 0.6f, 0.65f};
    for (size_t i = 0; i < COUNT_OF(defs) * COUNT_OF(banks); i++) {
        const float bank = banks[i / COUNT_OF(defs)];
        rig r = rig_in_pool(bank);
        r.def = defs[i % COUNT_OF(defs)];
        r.def.swim_speed = 2;
        r.def.climb_out_height = 0.6f;
        int heaves = 0;
        for (int t = 0; t < 300; t++) {
            tick(&r, east);
            heaves += r.events.climbed_out;
        }
        assert_int_equal(heaves, bank <= 0.6f);
        assert_near(feet(&r).y, bank <= 0.6f ? 5 + bank : afloat, 1e-3);
        close_rig(&r);
    }
}

TEST(on_a_beach_it_changes_once_between_wading_and_swimming)
{
    wd_vec3 corners[6];
    const wd_solid solids[] = {floor_solid(), ramp(corners, 20),
                               box_of(WD_CONTENTS_WATER, vec3(-99, 0, -99), vec3(99, 3, 99))};
    rig r = rig_in(solids, COUNT_OF(solids));
    r.def.swim_speed = 2;
    stand_at(&r, vec3(10, 4, 0));
    for (int way = 0; way < 2; way++) {
        int changes = 0;
        for (int t = 0; t < 360; t++) {
            const bool was_swimming = r.state.swimming;
            tick(&r, way == 0 ? west : east);
            if (r.state.swimming != was_swimming) {
                changes++;
                assert_near(feet(&r).y, 3 - 1.35, 0.12);
            }
        }
        assert_int_equal(changes, 1);
    }
    close_rig(&r);
}

TEST(a_current_carries_a_swimmer)
{
    wd_material river = wd_material_default();
    river.velocity = vec3(0, 0, 1.5f);
    const wd_solid water =
        of_material(box_of(WD_CONTENTS_WATER, vec3(-99, 0, -99), vec3(99, 5, 99)), 1);
    rig r = rig_made_of(&water, 1, river);
    r.def.swim_speed = 2;
    drop_from(&r, vec3(0, 3, 0));
    hold(&r, east, 3);
    assert_vec3_near(r.state.mover.velocity, vec3(2, 0, 1.5f), 1e-4);
    close_rig(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_falls_in_and_comes_to_rest_on_its_float_line),
        cmocka_unit_test(it_swims_along_the_surface_at_its_speed),
        cmocka_unit_test(it_dives_to_the_bottom_and_floats_back_up),
        cmocka_unit_test(it_jumps_from_the_surface),
        cmocka_unit_test(it_climbs_out_onto_a_low_bank_and_not_a_high_one),
        cmocka_unit_test(on_a_beach_it_changes_once_between_wading_and_swimming),
        cmocka_unit_test(a_current_carries_a_swimmer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
