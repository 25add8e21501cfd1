#include "support/scenes.h"

#include "support/allocator.h"
#include "support/testing.h"

wd_scene_def scene_def_of(wd_world *world, const wd_actor_def *actors, size_t count)
{
    wd_scene_def def = wd_scene_default();
    def.world = world;
    def.actors = actors;
    def.actor_count = (uint32_t)count;
    return def;
}

wd_scene *scene_from(const wd_scene_def *def)
{
    wd_scene *scene = NULL;
    assert_ok(wd_scene_create(def, &scene, &error));
    return scene;
}

void run_ticks(wd_scene *scene, uint64_t ticks)
{
    for (uint64_t i = 0; i < ticks; i++) {
        assert_ok(wd_scene_step(scene, &error));
    }
}

wd_actor_def actor_with_rows(wd_controller controller, const wd_actor_input *rows, size_t count)
{
    wd_actor_def actor = wd_actor_default(controller);
    actor.driver = WD_DRIVER_ROWS;
    actor.rows = rows;
    actor.row_count = (uint32_t)count;
    return actor;
}

void assert_survives_every_failed_allocation(wd_status (*attempt)(const void *context,
                                                                  wd_allocator allocator,
                                                                  wd_error *error),
                                             const void *context)
{
    for (size_t fail_at = 1;; fail_at++) {
        test_heap heap = {.fail_at = fail_at};
        wd_error error = {0};
        const wd_status status = attempt(context, test_heap_allocator(&heap), &error);
        assert_int_equal(heap.bytes, 0);
        if (heap.allocations < fail_at) {
            check_outcome(status, &error, WD_OK, "", __FILE__, __LINE__);
            assert_true(fail_at > 1);
            return;
        }
        check_outcome(status, &error, WD_ERROR_MEMORY, "out of memory", __FILE__, __LINE__);
    }
}
