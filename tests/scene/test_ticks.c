// When input rows fall due.
#include "support/scenes.h"
#include "support/testing.h"
#include "support/worlds.h"

#include <stdlib.h>

typedef struct timed_run {
    wd_world *world;
    wd_scene *scene;
} timed_run;

/// A mover in empty space, with `count` rows of `row_dt` that go along x at 1 m/s.
static timed_run start_run(float scene_dt, float row_dt, uint32_t count)
{
    wd_actor_input *rows = calloc(count, sizeof *rows);
    assert_non_null(rows);
    for (uint32_t i = 0; i < count; i++) {
        rows[i] = (wd_actor_input){.dt = row_dt, .velocity = {1, 0, 0}};
    }
    const wd_actor_def actor = actor_with_rows(WD_CONTROLLER_MOVER, rows, count);
    wd_scene_def def = scene_def_of(world_of(NULL, 0), &actor, 1);
    def.dt = scene_dt;
    const timed_run run = {def.world, scene_from(&def)};
    free(rows);
    return run;
}

static void end_run(timed_run run)
{
    wd_scene_destroy(run.scene);
    wd_world_destroy(run.world);
}

static uint64_t steps_after(timed_run run, uint64_t more_ticks)
{
    run_ticks(run.scene, more_ticks);
    return wd_scene_actor(run.scene, 0).steps;
}

TEST(every_spelling_of_a_rate_runs_one_row_in_each_tick)
{
    // Added up as they stand, the first two would be half a tick apart after 25,000 ticks.
    const float spellings[] = {0.016667f, 1.0f / 60.0f, 0.0166667f};
    const uint32_t count = 60000;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const timed_run run = start_run(spellings[i], spellings[(i + 1) % 3], count);
        assert_int_equal(wd_scene_describe(run.scene).input_ticks, count);
        for (uint32_t tick = 1; tick <= count; tick++) {
            assert_int_equal(steps_after(run, 1), tick);
        }
        end_run(run);
    }
}

TEST(rows_a_hair_off_the_tick_do_not_slip_at_once)
{
    const float row_dts[] = {0.01666f, 0.01667f};
    for (size_t i = 0; i < COUNT_OF(row_dts); i++) {
        const timed_run run = start_run(1.0f / 60.0f, row_dts[i], 600);
        assert_int_equal(wd_scene_describe(run.scene).input_ticks, 600);
        for (uint32_t tick = 1; tick <= 600; tick++) {
            assert_int_equal(steps_after(run, 1), tick);
        }
        end_run(run);
    }
}

TEST(rows_of_another_length_keep_time_with_the_scene)
{
    const uint32_t rates[] = {10, 30, 100, 120, 144, 1000};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        const timed_run run = start_run(0.0166667f, 1.0f / (float)rates[i], 10 * rates[i]);
        assert_int_equal(wd_scene_describe(run.scene).input_ticks, 600);
        for (uint64_t second = 1; second <= 10; second++) {
            assert_int_equal(steps_after(run, 60), second * rates[i]);
            assert_near(wd_scene_actor(run.scene, 0).position.x, second, 0.005);
        }
        end_run(run);
    }
}

TEST(a_long_row_runs_in_the_tick_that_holds_its_middle)
{
    const timed_run run = start_run(0.1f, 0.5f, 1);
    assert_int_equal(wd_scene_describe(run.scene).input_ticks, 5);
    assert_int_equal(steps_after(run, 2), 0);
    assert_int_equal(steps_after(run, 1), 1);
    assert_int_equal(steps_after(run, 2), 1);
    assert_near(wd_scene_actor(run.scene, 0).position.x, 0.5, 1e-6);
    end_run(run);
}

TEST(the_inputs_last_until_every_row_has_run_and_no_step_is_added)
{
    wd_random random = {7};
    for (int i = 0; i < 200; i++) {
        const uint32_t count = 1 + wd_random_index(&random, 50);
        const float row_dt = wd_random_range(&random, 0.0f, 0.1f);
        const timed_run run = start_run(0.02f, row_dt, count);
        const uint64_t ticks = wd_scene_describe(run.scene).input_ticks;
        assert_near(ticks, (float)count * row_dt / 0.02f, 1.001);
        assert_int_equal(steps_after(run, ticks), count);
        end_run(run);
    }
}

TEST(rows_of_no_length_run_at_once_and_change_nothing)
{
    const timed_run run = start_run(0.1f, 0.0f, 1000);
    assert_int_equal(wd_scene_describe(run.scene).input_ticks, 1);
    assert_int_equal(steps_after(run, 1), 1000);
    assert_vec3_near(wd_scene_actor(run.scene, 0).position, vec3(0, 0, 0), 0);
    end_run(run);
}

TEST(past_its_rows_an_actor_steps_with_no_input)
{
    const timed_run run = start_run(0.1f, 0.05f, 10);
    assert_int_equal(steps_after(run, 5), 10);
    assert_int_equal(steps_after(run, 7), 17);
    const wd_actor_info actor = wd_scene_actor(run.scene, 0);
    assert_near(actor.position.x, 0.5, 1e-6);
    assert_vec3_near(actor.velocity, vec3(0, 0, 0), 0);
    end_run(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_of_a_rate_runs_one_row_in_each_tick),
        cmocka_unit_test(rows_a_hair_off_the_tick_do_not_slip_at_once),
        cmocka_unit_test(rows_of_another_length_keep_time_with_the_scene),
        cmocka_unit_test(a_long_row_runs_in_the_tick_that_holds_its_middle),
        cmocka_unit_test(the_inputs_last_until_every_row_has_run_and_no_step_is_added),
        cmocka_unit_test(rows_of_no_length_run_at_once_and_change_nothing),
        cmocka_unit_test(past_its_rows_an_actor_steps_with_no_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
