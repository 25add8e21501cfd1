// The planner, against the best known distances and against the movement on a real world.
#include "strafe/rig.h"

#include <stdlib.h>

static wd_jump_plan plan;

static wd_status try_plan(const wd_jump_plan_def *def, wd_error *error)
{
    void *scratch = malloc(wd_jump_plan_scratch_size());
    const wd_status status = wd_jump_plan_make(def, scratch, &plan, error);
    free(scratch);
    return status;
}

/// Makes the plan, plays it on a box, checks what it says of itself, and returns its distance.
static double plan_and_play(const wd_jump_plan_def *def)
{
    assert_ok(try_plan(def, &error));
    rig r = rig_on_ground(def->settings.game, 0);
    r.def = def->settings;
    r.player = plan.start;
    wd_vec3 takeoff = {0, 0, 0};
    uint32_t strafes = 0;
    uint32_t key = 0;
    for (uint32_t i = 0; i < plan.command_count; i++) {
        const uint32_t side = plan.commands[i].buttons & (WD_BUTTON_LEFT | WD_BUTTON_RIGHT);
        if (i == plan.takeoff) {
            takeoff = r.player.origin;
            assert_near(speed_of(&r.player), def->prestrafe, 0.005);
            assert_vec3_near(takeoff, vec3(0, 0, STANDING_Z), 0.01);
        }
        if (i >= plan.takeoff && side != 0 && side != key) {
            strafes++;
            key = side;
        }
        play(&r, plan.commands[i], 1);
        assert_int_equal(r.player.on_ground, i < plan.takeoff || i >= plan.landing);
        if (i == plan.landing) {
            assert_near(r.player.origin.y, 0, 0.02);
            assert_near(r.player.origin.x - takeoff.x + 32, plan.distance, 0.001);
        }
    }
    assert_true(plan.command_count > plan.landing + 1);
    assert_int_equal(strafes, def->strafes);
    wd_world_destroy(r.world);
    return (double)plan.distance;
}

static wd_jump_plan_def with_strafes(uint32_t strafes)
{
    wd_jump_plan_def def = wd_jump_plan_default(WD_GAME_CS16);
    def.strafes = strafes;
    return def;
}

TEST(reaches_the_best_known_distances)
{
    const struct {
        uint32_t strafes;
        double distance;
    } best[] = {{1, 242.545}, {2, 251.747},  {4, 260.638},  {6, 264.650},
                {8, 266.721}, {12, 268.492}, {18, 269.253}, {24, 269.389}};
    for (size_t i = 0; i < COUNT_OF(best); i++) {
        const wd_jump_plan_def def = with_strafes(best[i].strafes);
        assert_near(plan_and_play(&def), best[i].distance, 0.05);
        assert_int_equal(plan.landing - plan.takeoff + 1, 73);
    }
}

TEST(steers_given_lengths_at_their_best)
{
    wd_jump_plan_def def = with_strafes(6);
    def.lengths = (const uint32_t[]){10, 9, 9, 10, 11, 24};
    assert_near(plan_and_play(&def), 264.633, 0.002);
    assert_memory_equal(plan.lengths, def.lengths, 6 * sizeof(uint32_t));
}

TEST(the_simple_plans_hold_the_best_u_and_releasing_helps_a_long_last_strafe)
{
    wd_jump_plan_def def = with_strafes(4);
    def.style = WD_JUMP_STYLE_BEST_U;
    const double held = plan_and_play(&def);
    // 66 frames at full gain, three of them first frames, and then six ducked before the last.
    const double ducked = 60 * 8.325 - 8.325 * 8.325;
    assert_near(plan.maxspeed, sqrt(275 * 275 + 63 * 875 + 3 * 800 + 6 * ducked), 0.01);
    def.style = WD_JUMP_STYLE_RELEASE;
    const double released = plan_and_play(&def);
    assert_true(plan.release < plan.landing && held + 0.5 < released && released < 260.638);
}

TEST(the_run_up_turns_away_and_then_presses_the_left_key)
{
    const wd_jump_plan_def def = with_strafes(2);
    plan_and_play(&def);
    assert_true(plan.from_rest);
    assert_vec3_near(plan.start.velocity, vec3(0, 0, 0), 0);
    const wd_strafe_command *before = &plan.commands[plan.key_press - 1];
    assert_int_equal(before[0].buttons, WD_BUTTON_FORWARD);
    assert_int_equal(before[1].buttons, WD_BUTTON_FORWARD | WD_BUTTON_LEFT);
    assert_true(remainderf(before->yaw - plan.commands[plan.turn_away - 1].yaw, 360) < -10);
}

TEST(takes_off_at_any_prestrafe_under_any_settings)
{
    const float prestrafes[] = {50, 250, 250.5f, 278.7f, 290, 310};
    for (size_t i = 0; i < COUNT_OF(prestrafes); i++) {
        wd_jump_plan_def def = with_strafes(1);
        def.prestrafe = prestrafes[i];
        plan_and_play(&def);
        assert_int_equal(plan.from_rest, prestrafes[i] < 278.79f);
        assert_int_equal(plan.capped, prestrafes[i] > 300);
    }
    wd_random random = {1};
    for (uint32_t i = 0; i < 30; i++) {
        wd_jump_plan_def def = wd_jump_plan_default(i % 2 == 0 ? WD_GAME_CS16 : WD_GAME_HL);
        def.style = WD_JUMP_STYLE_RELEASE;
        def.strafes = 1 + wd_random_index(&random, 9);
        def.msec = 5 + wd_random_index(&random, 25);
        def.prestrafe = wd_random_range(&random, 100, 400);
        def.settings.sv_airaccelerate = wd_random_range(&random, 1, 120);
        def.settings.sv_gravity = wd_random_range(&random, 600, 1000);
        plan_and_play(&def);
    }
}

TEST(human_limits_are_kept_and_cost_distance)
{
    const float limits[][2] = {{1e5f, 1e8f}, {1000, 0}, {500, 20000}};
    double last = 260.638 + 0.001;
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        wd_jump_plan_def def = with_strafes(4);
        def.turn_rate = limits[i][0];
        def.turn_acceleration = limits[i][1];
        const double distance = plan_and_play(&def);
        // Limits that never bind cost nothing, and a human still beats the best-u plan's 251.79.
        assert_true(distance < last && distance > (i == 0 ? 260.638 - 0.05 : 251.79));
        last = distance;
        float last_rate = 0;
        for (uint32_t k = 1; k < plan.command_count; k++) {
            const float rate = remainderf(plan.commands[k].yaw - plan.commands[k - 1].yaw, 360);
            assert_true(fabsf(rate) <= 0.01f * limits[i][0] + 1e-4f);
            assert_true(limits[i][1] == 0 || fabsf(rate - last_rate) <= 1e-4f * (limits[i][1] + 1));
            last_rate = rate;
        }
    }
    wd_jump_plan_def def = with_strafes(4);
    def.shortest_strafe = 17;
    assert_true(plan_and_play(&def) < 260.638 - 0.1);
    for (uint32_t i = 0; i < 4; i++) {
        assert_true(plan.lengths[i] >= 17);
    }
}

TEST(impossible_plans_are_refused_with_the_reason)
{
    wd_jump_plan_def def = with_strafes(0);
    assert_refused(try_plan(&def, &error), WD_ERROR_ARGUMENT, "strafes is 0");
    def.strafes = 2;
    def.lengths = (const uint32_t[]){30, 40};
    assert_refused(try_plan(&def, &error), WD_ERROR_ARGUMENT, "70 frames, but the flight has 73");
    def.lengths = (const uint32_t[]){73, 0};
    assert_refused(try_plan(&def, &error), WD_ERROR_ARGUMENT, "strafe 2 has 0 frames");
    def = with_strafes(8);
    def.shortest_strafe = 10;
    assert_refused(try_plan(&def, &error), WD_ERROR_ARGUMENT, "do not fit");
    def = with_strafes(8);
    def.prestrafe = NAN;
    assert_refused(try_plan(&def, &error), WD_ERROR_ARGUMENT, "prestrafe");
    def = with_strafes(8);
    def.settings.sv_gravity = 0;
    assert_refused(try_plan(&def, &error), WD_ERROR_LIMIT, "gravity");
    assert_refused(try_plan(&(wd_jump_plan_def){0}, &error), WD_ERROR_ARGUMENT,
                   "wd_jump_plan_default()");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reaches_the_best_known_distances),
        cmocka_unit_test(steers_given_lengths_at_their_best),
        cmocka_unit_test(the_simple_plans_hold_the_best_u_and_releasing_helps_a_long_last_strafe),
        cmocka_unit_test(the_run_up_turns_away_and_then_presses_the_left_key),
        cmocka_unit_test(takes_off_at_any_prestrafe_under_any_settings),
        cmocka_unit_test(human_limits_are_kept_and_cost_distance),
        cmocka_unit_test(impossible_plans_are_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
