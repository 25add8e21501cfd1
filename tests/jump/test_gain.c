// The theory, against the published figures and against the real movement.
#include "strafe/rig.h"

static const double degree = 3.14159265358979323846 / 180;

static wd_gain_frame in_air(float speed, float wish_speed)
{
    return (wd_gain_frame){speed, wish_speed, 10, false};
}

static wd_gain_window window_of(const wd_strafe_def *def, wd_gain_frame frame)
{
    wd_gain_window window;
    assert_ok(wd_gain_find_window(def, &frame, &window, &error));
    return window;
}

static wd_gain gain_of(const wd_strafe_def *def, wd_gain_frame frame, float u)
{
    wd_gain gain;
    assert_ok(wd_gain_at(def, &frame, u, &gain, &error));
    return gain;
}

static double rise_of_square(float speed, wd_gain gain)
{
    return (double)gain.gain * (2 * (double)speed + (double)gain.gain);
}

TEST(windows_and_turns_are_the_published_ones)
{
    // Speed; held: from, best, to, turn; first frame: best, to, turn.
    const float rows[][8] = {{250, 83.11f, 88.85f, 92.87f, 5.70f, 87.71f, 92.29f, 4.56f},
                             {275, 83.74f, 88.96f, 92.61f, 5.19f, 87.92f, 92.08f, 4.15f},
                             {300, 84.26f, 89.05f, 92.39f, 4.76f, 88.09f, 91.91f, 3.80f},
                             {325, 84.70f, 89.12f, 92.20f, 4.39f, 88.24f, 91.76f, 3.51f},
                             {340, 84.94f, 89.16f, 92.11f, 4.20f, 88.31f, 91.69f, 3.36f}};
    const wd_strafe_def def = wd_strafe_default(WD_GAME_CS16);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const float *row = rows[i];
        const wd_gain_window held =
            window_of(&def, in_air(row[0], wd_gain_wish_speed(&def, false)));
        const wd_gain_window first =
            window_of(&def, in_air(row[0], wd_gain_wish_speed(&def, true)));
        const float found[] = {held.from,    held.best.u, held.to,        held.best.turn,
                               first.best.u, first.to,    first.best.turn};
        for (size_t k = 0; k < COUNT_OF(found); k++) {
            assert_near(found[k], row[1 + k], 0.0051);
        }
        assert_near(rise_of_square(row[0], held.best), 875, 0.001);
        assert_near(rise_of_square(row[0], first.best), 800, 0.001);
    }
}

TEST(nothing_is_gained_before_the_window_opens)
{
    const wd_strafe_def def = wd_strafe_default(WD_GAME_CS16);
    assert_near(gain_of(&def, in_air(276.28f, 250), 72).gain, 0, 0);
    assert_near(gain_of(&def, in_air(276.28f, 250), 82.72f).gain, 0, 0);
    assert_near(window_of(&def, in_air(276.28f, 250)).from, 83.77, 0.005);
}

TEST(air_acceleration_widens_the_window_up_to_24)
{
    // The setting; the best u, its gain and the window's end when held; the first frame's gain.
    const float rows[][5] = {{12, 90, 900, 93.13f, 864},
                             {15, 90, 900, 93.91f, 900},
                             {24, 90, 900, 96.26f, 900},
                             {100, 90, 900, 96.26f, 900}};
    wd_strafe_def def = wd_strafe_default(WD_GAME_CS16);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        def.sv_airaccelerate = rows[i][0];
        const wd_gain_window held = window_of(&def, in_air(275, 250));
        assert_near(held.best.u, rows[i][1], 0.001);
        assert_near(rise_of_square(275, held.best), rows[i][2], 0.001);
        assert_near(held.to, rows[i][3], 0.005);
        assert_near(rise_of_square(275, window_of(&def, in_air(275, 200)).best), rows[i][4], 0.001);
    }
}

/// Holds `u` on the ground until the speed is steady.
static double steady_speed(float amount, float u)
{
    rig r = rig_on_ground(WD_GAME_CS16, STANDING_Z);
    r.player.velocity.x = 250;
    for (int i = 0; i < 400; i++) {
        const float heading = wd_degrees(wd_atan2(r.player.velocity.y, r.player.velocity.x));
        play(&r,
             (wd_strafe_command){
                 .yaw = heading + u - 45, .forwardmove = amount, .sidemove = -amount},
             1);
    }
    wd_world_destroy(r.world);
    return speed_of(&r.player);
}

TEST(the_prestrafe_has_the_published_ceiling)
{
    wd_strafe_def def = wd_strafe_default(WD_GAME_CS16);
    // Two keys, exactly and as the network cuts them: the amount, the ceiling, the speed at 27.
    const float rows[][3] = {{176.7767f, 278.79f, 277.77f}, {176, 277.57f, 276.55f}};
    float speed;
    wd_gain best;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const wd_gain_frame frame = {0, rows[i][0] * sqrtf(2), 10, true};
        assert_ok(wd_gain_find_ceiling(&def, &frame, &speed, &best, &error));
        assert_near(speed, rows[i][1], 0.005);
        assert_near(best.u, 27.45, 0.005);
        assert_near(steady_speed(rows[i][0], best.u), speed, 0.005);
        assert_near(steady_speed(rows[i][0], 27), rows[i][2], 0.01);
    }
    assert_near(gain_of(&def, (wd_gain_frame){250, 250, 10, true}, 45).gain, -1.00, 0.005);
    assert_near(gain_of(&def, (wd_gain_frame){276, 250, 10, true}, 33).gain, -0.5, 0.05);
    def.sv_friction = 0;
    assert_refused(
        wd_gain_find_ceiling(&def, &(wd_gain_frame){0, 250, 10, true}, &speed, &best, &error),
        WD_ERROR_ARGUMENT, "sv_friction");
}

TEST(a_strafe_key_that_joins_forward_turns_the_wish_in_two_steps)
{
    rig r = rig_on_ground(WD_GAME_CS16, STANDING_Z);
    const uint32_t both = WD_BUTTON_FORWARD | WD_BUTTON_LEFT;
    for (int frame = 0; frame < 2; frame++) {
        const wd_strafe_keys keys = {
            .msec = 10, .held = both, .held_before = frame == 0 ? WD_BUTTON_FORWARD : both};
        wd_strafe_command command;
        assert_ok(wd_strafe_command_from_keys(&r.def, &keys, &command, &error));
        play(&r, command, 1);
        assert_near(wd_degrees(wd_atan2(r.events.wishdir.y, r.events.wishdir.x)),
                    frame == 0 ? 26.565 : 45, 0.001);
    }
    wd_world_destroy(r.world);
}

TEST(the_angle_after_a_switch_is_the_supplement_of_the_one_before)
{
    const wd_strafe_def def = wd_strafe_default(WD_GAME_CS16);
    rig r = rig_on_ground(WD_GAME_CS16, 500);
    r.player.velocity.x = 275;
    const float view = window_of(&def, in_air(275, 250)).best.u - 90;
    play(&r, (wd_strafe_command){.yaw = view, .sidemove = 200}, 1);
    assert_near(r.events.u, -91.04, 0.005);
    wd_world_destroy(r.world);
}

TEST(gain_turn_and_window_agree_with_the_real_movement_under_any_settings)
{
    wd_random random = {1};
    rig r = rig_on_ground(WD_GAME_CS16, 0);
    for (uint32_t i = 0; i < 4000; i++) {
        r.def = wd_strafe_default(i % 4 < 2 ? WD_GAME_CS16 : WD_GAME_HL);
        r.def.sv_airaccelerate = wd_random_range(&random, 1, i % 3 == 0 ? 150 : 15);
        r.def.sv_accelerate = wd_random_range(&random, 1, 30);
        r.def.sv_friction = wd_random_range(&random, 0, 8);
        r.def.player_friction = wd_random_range(&random, 0.2f, 1.5f);
        wd_gain_frame frame = {.on_ground = i % 2 == 0};
        frame.speed = wd_random_range(&random, 50, 500);
        frame.wish_speed = wd_random_range(&random, 10, 250);
        frame.msec = 1 + wd_random_index(&random, 25);
        const wd_gain_window window = window_of(&r.def, frame);
        const float near_edge = i % 5 == 0 ? window.from : window.to;
        const float u = i % 5 < 2 ? near_edge + wd_random_range(&random, -1, 1)
                                  : wd_random_range(&random, -180, 180);

        r.player = wd_strafe_spawn(&r.def, vec3(0, 0, frame.on_ground ? STANDING_Z : 500));
        r.player.velocity.x = frame.speed;
        play(&r, (wd_strafe_command){.msec = frame.msec, .yaw = u, .forwardmove = frame.wish_speed},
             1);
        const wd_gain gain = gain_of(&r.def, frame, u);
        assert_near(gain.gain, speed_of(&r.player) - (double)frame.speed, 0.002);
        assert_near(speed_of(&r.player) * sin((double)gain.turn * degree), r.player.velocity.y,
                    0.002);
        assert_true(gain.gain <= window.best.gain + 1e-4f);
        if (fabsf(r.events.gain) > 0.002f && fabsf(u) < 180) {
            const bool inside = window.gains && fabsf(u) > window.from && fabsf(u) < window.to;
            assert_int_equal(r.events.gain > 0, inside);
        }
    }
    wd_world_destroy(r.world);
}

/// Every frame at the best u; the travel along heading 0, plus 32. With `release`, the velocity is
/// kept from the frame of the last strafe in which its forward part peaks.
static double fly(double speed, double heading, const int *lengths, bool is_held, bool release)
{
    const wd_strafe_def def = wd_strafe_default(WD_GAME_CS16);
    double travel = 32;
    for (int strafe = 0; lengths[strafe] > 0; strafe++) {
        double peak = 0;
        for (int i = 0; i < lengths[strafe]; i++) {
            const float wish = wd_gain_wish_speed(&def, i == 0 && (strafe > 0 || !is_held));
            const wd_gain best = window_of(&def, in_air((float)speed, wish)).best;
            speed += (double)best.gain;
            heading += (strafe % 2 == 0 ? 1 : -1) * (double)best.turn;
            const double forward = speed * cos(heading * degree);
            peak = fmax(peak, forward);
            travel += 0.01 * (release && lengths[strafe + 1] == 0 ? peak : forward);
        }
    }
    return travel;
}

TEST(the_articles_simple_plans_go_their_true_distances)
{
    const int four[] = {18, 18, 18, 19, 0};
    const int five[] = {11, 18, 18, 18, 8, 0};
    const int eight[] = {6, 9, 9, 9, 10, 10, 10, 10, 0};
    assert_near(fly(275, -45, four, false, false), 251.79, 0.006);
    assert_near(fly(275, -45, four, false, true), 254.02, 0.006);
    assert_near(fly(275, -9.95, five, true, false), 252.63, 0.006);
    assert_near(fly(275.23, -9.95, eight, true, false), 265.59, 0.006);
    assert_near(fly(275.23, -9.95, eight, true, true), 265.84, 0.006);
}

/// The frames of a jump, the first included, with duck held from frame `duck` on.
static int frames_in_air(int duck)
{
    rig r = rig_on_ground(WD_GAME_CS16, STANDING_Z);
    int frame = 0;
    do {
        frame++;
        const uint32_t buttons = WD_BUTTON_JUMP | (frame >= duck ? WD_BUTTON_DUCK : 0);
        play(&r, (wd_strafe_command){.buttons = buttons}, 1);
    } while (!r.player.on_ground);
    wd_world_destroy(r.world);
    return frame;
}

TEST(a_jump_lasts_73_frames_if_duck_is_down_by_frame_67)
{
    assert_int_equal(frames_in_air(2), 73);
    assert_int_equal(frames_in_air(67), 73);
    assert_int_equal(frames_in_air(68), 67);
}

TEST(bad_frames_are_refused_by_name)
{
    const wd_strafe_def def = wd_strafe_default(WD_GAME_CS16);
    wd_gain gain;
    assert_refused(wd_gain_at(&def, &(wd_gain_frame){NAN, 250, 10, false}, 0, &gain, &error),
                   WD_ERROR_ARGUMENT, "speed");
    assert_refused(wd_gain_at(&def, &(wd_gain_frame){275, 250, 0, false}, 0, &gain, &error),
                   WD_ERROR_ARGUMENT, "msec");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(windows_and_turns_are_the_published_ones),
        cmocka_unit_test(nothing_is_gained_before_the_window_opens),
        cmocka_unit_test(air_acceleration_widens_the_window_up_to_24),
        cmocka_unit_test(the_prestrafe_has_the_published_ceiling),
        cmocka_unit_test(a_strafe_key_that_joins_forward_turns_the_wish_in_two_steps),
        cmocka_unit_test(the_angle_after_a_switch_is_the_supplement_of_the_one_before),
        cmocka_unit_test(gain_turn_and_window_agree_with_the_real_movement_under_any_settings),
        cmocka_unit_test(the_articles_simple_plans_go_their_true_distances),
        cmocka_unit_test(a_jump_lasts_73_frames_if_duck_is_down_by_frame_67),
        cmocka_unit_test(bad_frames_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
