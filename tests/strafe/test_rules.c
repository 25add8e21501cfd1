// The rules that no reference run reaches, against their closed forms.
#include "strafe/rig.h"

static const double PI = 3.14159265358979323846;

TEST(an_air_frame_gains_what_the_theory_says_at_every_angle)
{
    rig r = rig_on_ground(WD_GAME_CS16, 1000);
    const wd_strafe_state start = r.player;
    for (int u = -175; u <= 175; u++) {
        r.player = start;
        r.player.velocity = vec3(275, 0, 0);
        play(&r, (wd_strafe_command){.yaw = (float)u - 90, .sidemove = -400}, 1);
        const double along = 275 * cos(u * PI / 180);
        const double added = fmin(fmax(30 - along, 0), 25);
        assert_int_equal(r.events.motion, WD_STRAFE_AIR);
        assert_near(r.events.u, u, 1e-4);
        assert_near(r.events.wish_speed, 250, 1e-4);
        assert_near(r.events.wishdir.y, sin(u * PI / 180), 1e-6);
        assert_near(r.events.acceleration, added, 2e-4);
        assert_near(r.events.gain, sqrt(275 * 275 + 2 * added * along + added * added) - 275, 2e-4);
    }
    wd_world_destroy(r.world);
}

TEST(a_fall_hurts_above_the_safe_speed)
{
    const struct {
        wd_game game;
        float speed, damage;
    } cases[] = {{WD_GAME_CS16, 500, 0},
                 {WD_GAME_CS16, 740, 50},
                 {WD_GAME_CS16, 980, 100},
                 {WD_GAME_HL, 580, 0},
                 {WD_GAME_HL, 1024, 100}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig r = rig_on_ground(cases[i].game, STANDING_Z + 3);
        r.player.velocity.z = -cases[i].speed;
        idle(&r, 1);
        assert_true(r.events.landed && r.events.collided);
        assert_near(r.events.landing_speed, cases[i].speed, 0);
        assert_near(r.events.fall_damage, cases[i].damage, 1e-4);
        idle(&r, 1);
        assert_true(!r.events.landed && r.events.fall_damage == 0);
        wd_world_destroy(r.world);
    }
}

TEST(a_puddle_breaks_any_fall)
{
    wd_solid solids[] = {ground(), block(vec3(-99, -99, 0), vec3(99, 99, 2))};
    solids[1].contents = WD_CONTENTS_WATER;
    rig r = rig_in(world_of(solids, 2), WD_GAME_CS16, vec3(0, 0, STANDING_Z + 5));
    r.player.velocity.z = -1500;
    idle(&r, 1);
    assert_true(r.events.landed && r.player.water_level == 1 && r.events.fall_damage == 0);
    wd_world_destroy(r.world);
}

TEST(the_long_jump_module_needs_a_fresh_duck_and_a_run)
{
    const struct {
        bool has_module;
        float speed;
        int ducked_for;
        bool flies;
    } cases[] = {{true, 200, 0, true},
                 {false, 200, 0, false},
                 {true, 49, 0, false},
                 {true, 200, 99, true},
                 {true, 200, 100, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig r = rig_on_ground(WD_GAME_HL, STANDING_Z);
        r.def.long_jump = cases[i].has_module;
        play(&r, (wd_strafe_command){.buttons = WD_BUTTON_DUCK}, cases[i].ducked_for);
        r.player.velocity.x = cases[i].speed;
        play(
            &r,
            (wd_strafe_command){.pitch = 60, .yaw = 90, .buttons = WD_BUTTON_DUCK | WD_BUTTON_JUMP},
            1);
        const wd_vec3 long_jump = {0, 280, sqrtf(89600) - 8};
        const wd_vec3 plain_jump = {cases[i].speed, 0, sqrtf(72000) - 8};
        assert_vec3_near(r.player.velocity, cases[i].flies ? long_jump : plain_jump, 1e-3);
        wd_world_destroy(r.world);
    }
}

TEST(recoil_turns_the_wish_and_not_the_view)
{
    rig r = rig_on_ground(WD_GAME_CS16, STANDING_Z);
    play(&r, (wd_strafe_command){.yaw = 50, .punch_yaw = 40, .forwardmove = 250}, 1);
    assert_vec3_near(r.events.wishdir, vec3(0, 1, 0), 1e-6);
    assert_near(r.player.yaw, 50, 0);
    wd_world_destroy(r.world);
}

TEST(a_long_command_is_its_halves_and_reports_them_all)
{
    const uint32_t cases[][3] = {
        {50, 50, 1}, {51, 25, 2}, {101, 50, 2}, {102, 25, 4}, {255, 31, 8}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig whole = rig_on_ground(WD_GAME_CS16, STANDING_Z);
        rig parts = whole;
        wd_strafe_command command = {
            .msec = cases[i][0], .sidemove = 250, .buttons = WD_BUTTON_JUMP};
        play(&whole, command, 1);
        command.msec = cases[i][1];
        play(&parts, command, (int)cases[i][2]);
        assert_int_equal(wd_strafe_hash(0, &whole.player), wd_strafe_hash(0, &parts.player));
        assert_true(whole.events.jumped);
        assert_near(whole.events.gain, 30, 1e-4);
        wd_world_destroy(whole.world);
    }
}

// ---- Being stuck -------------------------------------------------------------------------------

TEST(a_player_just_inside_a_solid_is_nudged_out_and_goes_on)
{
    const float cases[][2] = {{0.1f, 0.125f}, {0.9f, 1}, {5, 6}}; // The depth, and the lift.
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig r = rig_on_ground(WD_GAME_CS16, 36 - cases[i][0]);
        play(&r, (wd_strafe_command){.forwardmove = 250}, 1);
        assert_int_equal(r.events.motion, WD_STRAFE_STUCK);
        assert_vec3_near(r.player.origin, vec3(0, 0, 36 - cases[i][0] + cases[i][1]), 1e-5);
        play(&r, (wd_strafe_command){.forwardmove = 250}, 1);
        assert_true(r.events.motion == WD_STRAFE_GROUND && r.player.origin.x > 0);
        wd_world_destroy(r.world);
    }
}

TEST(a_player_deep_in_a_solid_stays_there_while_the_timers_run)
{
    rig r = rig_on_ground(WD_GAME_CS16, 20);
    r.player.stamina = 100;
    r.player.velocity = vec3(5, 0, 500);
    play(&r, (wd_strafe_command){.forwardmove = 250, .buttons = WD_BUTTON_DUCK}, 3);
    assert_vec3_near(r.player.origin, vec3(0, 0, 20), 0);
    assert_true(r.player.stamina == 70 && r.player.buttons == WD_BUTTON_DUCK && !r.player.ducked);
    wd_world_destroy(r.world);
}

TEST(a_half_life_player_can_duck_free)
{
    rig r = rig_on_ground(WD_GAME_HL, 19);
    play(&r, (wd_strafe_command){.buttons = WD_BUTTON_DUCK}, 1);
    assert_true(r.player.ducked && r.player.on_ground && r.events.motion == WD_STRAFE_GROUND);
    wd_world_destroy(r.world);
}

/// A floor at 0 that stands 2.5 higher for the ducked hull, as in a map whose hulls disagree.
static bool in_uneven_floor(void *context, const wd_hull_probe *probe)
{
    (void)context;
    return probe->origin.z < (probe->hull == WD_HULL_DUCKED ? 20.5f : 36.0f);
}

TEST(a_duck_that_ends_in_the_floor_is_raised_by_whole_units)
{
    rig r = rig_on_ground(WD_GAME_CS16, STANDING_Z);
    r.def.sv_gravity = 0;
    r.level.in_solid = in_uneven_floor;
    play(&r, (wd_strafe_command){.buttons = WD_BUTTON_DUCK}, 41);
    assert_true(r.player.ducked);
    assert_near(r.player.origin.z, STANDING_Z - 18 + 3, 0);
    wd_world_destroy(r.world);
}

// ---- Sliding -----------------------------------------------------------------------------------

TEST(a_player_who_falls_into_a_three_sided_pit_comes_to_rest)
{
    wd_plane planes[3][4];
    wd_solid solids[3];
    for (size_t i = 0; i < 3; i++) {
        const float x = (float)cos(2 * PI * (double)i / 3);
        const float y = (float)sin(2 * PI * (double)i / 3);
        planes[i][0] = (wd_plane){{0.8f * x, 0.8f * y, 0.6f}, 0};
        planes[i][1] = (wd_plane){{0, 0, -1}, 500};
        planes[i][2] = (wd_plane){{-x - y, x - y, 0}, 2000};
        planes[i][3] = (wd_plane){{y - x, -x - y, 0}, 2000};
        solids[i] = in_units(wd_solid_brush(planes[i], 4));
    }
    rig r = rig_in(world_of(solids, 3), WD_GAME_CS16, vec3(10, 5, 200));
    idle(&r, 500);
    // Only the second half of gravity is left.
    assert_vec3_near(r.player.velocity, vec3(0, 0, -4), 0);
    assert_true(!r.player.on_ground && r.events.motion == WD_STRAFE_AIR);
    assert_true(fabsf(r.player.origin.x) < 10 && r.player.origin.z > 36 && r.player.origin.z < 70);
    wd_world_destroy(r.world);
}

TEST(a_player_inside_a_ladder_keeps_the_velocity)
{
    wd_solid ladder = block(vec3(-50, -50, 0), vec3(50, 50, 500));
    ladder.contents = WD_CONTENTS_LADDER;
    rig r = rig_in(world_of(&ladder, 1), WD_GAME_CS16, vec3(0, 0, 100));
    r.player.velocity = vec3(100, 0, 0);
    play(&r, (wd_strafe_command){.buttons = WD_BUTTON_JUMP}, 10);
    assert_int_equal(r.events.motion, WD_STRAFE_LADDER);
    assert_vec3_near(r.player.origin, vec3(10, 0, 100), 1e-5);
    wd_world_destroy(r.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_air_frame_gains_what_the_theory_says_at_every_angle),
        cmocka_unit_test(a_fall_hurts_above_the_safe_speed),
        cmocka_unit_test(a_puddle_breaks_any_fall),
        cmocka_unit_test(the_long_jump_module_needs_a_fresh_duck_and_a_run),
        cmocka_unit_test(recoil_turns_the_wish_and_not_the_view),
        cmocka_unit_test(a_long_command_is_its_halves_and_reports_them_all),
        cmocka_unit_test(a_player_just_inside_a_solid_is_nudged_out_and_goes_on),
        cmocka_unit_test(a_player_deep_in_a_solid_stays_there_while_the_timers_run),
        cmocka_unit_test(a_half_life_player_can_duck_free),
        cmocka_unit_test(a_duck_that_ends_in_the_floor_is_raised_by_whole_units),
        cmocka_unit_test(a_player_who_falls_into_a_three_sided_pit_comes_to_rest),
        cmocka_unit_test(a_player_inside_a_ladder_keeps_the_velocity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
