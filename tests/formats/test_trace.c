#include "support/scenes.h"
#include "support/testing.h"
#include "support/worlds.h"
#include "wishdir/scene_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct traced {
    wd_buffer text;
    uint64_t hash;
    wd_actor_info end;
} traced;

static traced trace_of(wd_actor_def actor, uint64_t ticks)
{
    const wd_solid level[] = {floor_solid(), wd_solid_box(vec3(3, 0, -9), vec3(9, 0.25f, 9))};
    const wd_scene_def def = scene_def_of(world_of(level, COUNT_OF(level)), &actor, 1);
    wd_scene *scene = scene_from(&def);
    traced run = {0};
    assert_ok(wd_trace_begin(scene, 0, wd_buffer_sink(&run.text), &error));
    for (uint64_t i = 0; i < ticks; i++) {
        assert_ok(wd_trace_tick(scene, 0, wd_buffer_sink(&run.text), &error));
        run_ticks(scene, 1);
    }
    run.hash = wd_scene_hash(scene);
    run.end = wd_scene_actor(scene, 0);
    wd_scene_destroy(scene);
    wd_world_destroy(def.world);
    return run;
}

static void assert_replays(wd_actor_def actor, uint64_t ticks)
{
    traced first = trace_of(actor, ticks);
    assert_true(first.end.distance > 1.0);

    const wd_source source =
        wd_source_from_memory("t.csv", first.text.bytes, first.text.size, NULL);
    wd_inputs inputs;
    assert_ok(wd_inputs_read(&source, actor.controller, 1.0f, NULL, &inputs, &error));
    assert_int_equal(inputs.row_count, first.end.steps);
    for (uint32_t i = 0; i < actor.row_count; i++) {
        assert_near(inputs.rows[i].character.camera_yaw, actor.rows[i].character.camera_yaw, 0);
    }
    traced second =
        trace_of(actor_with_rows(actor.controller, inputs.rows, inputs.row_count), ticks);
    assert_int_equal(second.hash, first.hash);
    assert_string_equal(second.text.bytes, first.text.bytes);

    wd_inputs_release(&inputs);
    wd_buffer_release(&first.text);
    wd_buffer_release(&second.text);
}

TEST(a_row_holds_the_input_and_the_state_after_it)
{
    const wd_actor_input rows[] = {{.dt = 0.5f, .velocity = {2, 1, 0}},
                                   {.dt = 0.0f, .velocity = {9, 9, 9}},
                                   {.dt = 0.25f, .velocity = {0, 0, 1}}};
    wd_actor_def actor = actor_with_rows(WD_CONTROLLER_MOVER, rows, COUNT_OF(rows));
    actor.position = vec3(0, 10, 0);
    traced run = trace_of(actor, 45);
    assert_string_equal(run.text.bytes, "tick,dt,in_vx,in_vy,in_vz,x,y,z,vx,vy,vz,onground,facing\n"
                                        "0,0.5,2,1,0,1,10.5,0,2,1,0,0,90\n"
                                        "1,0,9,9,9,1,10.5,0,2,1,0,0,90\n"
                                        "2,0.25,0,0,1,1,10.5,0.25,0,0,1,0,0\n");
    wd_buffer_release(&run.text);
}

TEST(the_c_library_reads_the_state_back_exactly)
{
    wd_actor_def actor = wd_actor_default(WD_CONTROLLER_CHARACTER);
    actor.driver = WD_DRIVER_WANDER;
    traced run = trace_of(actor, 100);
    const char *header = "tick,dt,wish_x,wish_y,wish_z,jump,crouch,stick_x,stick_y,camera_yaw,"
                         "drop,knockback_x,knockback_y,knockback_z,root_x,root_y,root_z,root_turn,"
                         "x,y,z,vx,vy,vz,onground,facing\n";
    assert_memory_equal(run.text.bytes, header, strlen(header));

    char *at = strstr(run.text.bytes, "\n99,");
    float cells[26];
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        cells[i] = strtof(at + 1, &at);
    }
    assert_string_equal(at, "\n");
    assert_vec3_near(vec3(cells[18], cells[19], cells[20]), run.end.position, 0);
    assert_vec3_near(vec3(cells[21], cells[22], cells[23]), run.end.velocity, 0);
    assert_near(cells[24], run.end.on_ground, 0);
    assert_near(cells[25], run.end.facing * 180 / WD_PI, 1e-4);
    wd_buffer_release(&run.text);
}

TEST(a_wanderers_trace_replays_to_the_same_bits)
{
    const wd_controller controllers[] = {WD_CONTROLLER_MOVER, WD_CONTROLLER_CHARACTER};
    for (size_t i = 0; i < COUNT_OF(controllers); i++) {
        wd_actor_def actor = wd_actor_default(controllers[i]);
        actor.driver = WD_DRIVER_WANDER;
        assert_replays(actor, 1200);
    }
}

TEST(uneven_rows_with_any_camera_angle_replay_to_the_same_bits)
{
    static wd_actor_input rows[2000];
    wd_random random = {3};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const int exponent = i % 2 == 0 ? 2 : 10 - (int)wd_random_index(&random, 160);
        rows[i].dt = i % 50 == 0 ? 0.0f : wd_random_range(&random, 0.0f, 0.02f);
        rows[i].character =
            (wd_character_input){.stick_x = wd_random_range(&random, -1, 1),
                                 .stick_y = 1.0f,
                                 .camera_yaw = ldexpf(wd_random_range(&random, -1, 1), exponent),
                                 .jump = i % 200 < 20};
    }
    // The rows last 20 s, and the run goes on past them.
    assert_replays(actor_with_rows(WD_CONTROLLER_CHARACTER, rows, COUNT_OF(rows)), 1500);
}

static wd_status refuse_to_write(void *context, const void *bytes, size_t size, wd_error *error)
{
    (void)context;
    (void)bytes;
    (void)size;
    *error = (wd_error){WD_ERROR_IO, "the disk is full"};
    return WD_ERROR_IO;
}

TEST(a_failing_sink_or_a_missing_actor_is_reported)
{
    const wd_actor_def actor = wd_actor_default(WD_CONTROLLER_MOVER);
    const wd_scene_def def = scene_def_of(world_of(NULL, 0), &actor, 1);
    wd_scene *scene = scene_from(&def);
    const wd_sink full = {refuse_to_write, NULL};
    assert_refused(wd_trace_begin(scene, 0, full, &error), WD_ERROR_IO, "disk is full");
    assert_refused(wd_trace_tick(scene, 0, full, &error), WD_ERROR_IO, "disk is full");
    assert_refused(wd_trace_tick(scene, 1, full, &error), WD_ERROR_ARGUMENT, "no actor 1");
    wd_scene_destroy(scene);
    wd_world_destroy(def.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_holds_the_input_and_the_state_after_it),
        cmocka_unit_test(the_c_library_reads_the_state_back_exactly),
        cmocka_unit_test(a_wanderers_trace_replays_to_the_same_bits),
        cmocka_unit_test(uneven_rows_with_any_camera_angle_replay_to_the_same_bits),
        cmocka_unit_test(a_failing_sink_or_a_missing_actor_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
