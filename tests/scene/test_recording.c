#include "wishdir/recording.h"

#include "support/scenes.h"
#include "support/testing.h"
#include "support/worlds.h"

/// Two movers in empty space. The second is at x = tick / 4, which a float holds exactly.
static wd_scene *steady_scene(void)
{
    const wd_actor_def actors[] = {wd_actor_default(WD_CONTROLLER_MOVER),
                                   wd_actor_default(WD_CONTROLLER_MOVER)};
    wd_scene_def def = scene_def_of(world_of(NULL, 0), actors, 2);
    def.dt = 0.25f;
    wd_scene *scene = scene_from(&def);
    assert_ok(wd_scene_set_input(scene, 1, &(wd_actor_input){.velocity = {1, 0, 0}}, &error));
    return scene;
}

static void destroy_with_world(wd_scene *scene)
{
    wd_world *world = wd_scene_describe(scene).world;
    wd_scene_destroy(scene);
    wd_world_destroy(world);
}

static void check_frames(const wd_recording *recording, uint32_t max_frames, uint64_t first,
                         uint64_t now)
{
    const wd_recording_info info = wd_recording_describe(recording);
    assert_in_range(info.frame_count, info.stride > 1 ? max_frames / 2 : 1, max_frames);
    assert_true((info.stride == 1) == (now - first < max_frames));
    for (uint32_t i = 0; i < info.frame_count; i++) {
        const wd_recorded_frame frame = wd_recording_frame(recording, i);
        assert_int_equal(frame.tick, i + 1 < info.frame_count ? first + i * info.stride : now);
        assert_near(frame.samples[0].position.x, 0, 0);
        assert_near(frame.samples[1].position.x, (double)frame.tick / 4, 1e-3);
    }
    assert_true(first + (info.frame_count - 1) * info.stride < now + info.stride);
    assert_null(wd_recording_frame(recording, info.frame_count).samples);
}

TEST(frames_are_evenly_spaced_from_the_first_tick_to_the_latest)
{
    const uint32_t sizes[] = {4, 5, 8, 33};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        wd_scene *scene = steady_scene();
        run_ticks(scene, i);
        wd_recording *recording = NULL;
        assert_ok(wd_recording_create(scene, sizes[i], NULL, &recording, &error));
        for (uint64_t tick = i; tick < 600; tick++) {
            check_frames(recording, sizes[i], i, tick);
            run_ticks(scene, 1);
            assert_ok(wd_recording_add(recording, scene, &error));
        }
        wd_recording_destroy(recording);
        destroy_with_world(scene);
    }
}

TEST(a_tick_that_is_skipped_or_added_twice_is_refused)
{
    wd_scene *scene = steady_scene();
    wd_recording *recording = NULL;
    assert_refused(wd_recording_create(scene, 3, NULL, &recording, &error), WD_ERROR_ARGUMENT,
                   "at least 4");
    assert_ok(wd_recording_create(scene, 4, NULL, &recording, &error));
    assert_refused(wd_recording_add(recording, scene, &error), WD_ERROR_ARGUMENT, "at tick 0");
    run_ticks(scene, 2);
    assert_refused(wd_recording_add(recording, scene, &error), WD_ERROR_ARGUMENT, "needs tick 1");
    assert_int_equal(wd_recording_describe(recording).frame_count, 1);
    wd_recording_destroy(recording);
    destroy_with_world(scene);
}

static wd_status create_and_destroy(const void *scene, wd_allocator allocator, wd_error *error)
{
    wd_recording *recording = NULL;
    const wd_status status = wd_recording_create(scene, 16, &allocator, &recording, error);
    wd_recording_destroy(recording);
    return status;
}

TEST(creation_survives_every_failed_allocation)
{
    wd_scene *scene = steady_scene();
    assert_survives_every_failed_allocation(create_and_destroy, scene);
    destroy_with_world(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_are_evenly_spaced_from_the_first_tick_to_the_latest),
        cmocka_unit_test(a_tick_that_is_skipped_or_added_twice_is_refused),
        cmocka_unit_test(creation_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
