#include "report/capture.h"
#include "support/allocator.h"
#include "support/worlds.h"
#include "wishdir/report.h"

typedef struct run {
    wd_world *world;
    wd_scene *scene;
    wd_recording *recording;
} run;

typedef struct run_def {
    bool no_floor;
    uint32_t actors;
    uint32_t ticks;
    const char *name; ///< Of the first actor, a mover that goes along x at 3 m/s. The rest wander.
} run_def;

static run make_run(run_def def)
{
    const wd_solid floor = wd_solid_box(vec3(-10, -1, -4), vec3(10, 0, 4));
    run made = {.world = world_of(&floor, def.no_floor ? 0 : 1)};
    static wd_actor_def actors[120];
    for (uint32_t i = 0; i < def.actors; i++) {
        actors[i] = wd_actor_default(i == 0 ? WD_CONTROLLER_MOVER : WD_CONTROLLER_CHARACTER);
        actors[i].name = i == 0 ? def.name : NULL;
        actors[i].driver = WD_DRIVER_WANDER;
    }
    wd_scene_def scene = wd_scene_default();
    scene.world = made.world;
    scene.actors = actors;
    scene.actor_count = def.actors;
    assert_ok(wd_scene_create(&scene, &made.scene, &error));
    if (def.actors > 0) {
        const wd_actor_input along_x = {.velocity = {3, 0, 0}};
        assert_ok(wd_scene_set_input(made.scene, 0, &along_x, &error));
    }
    assert_ok(wd_recording_create(made.scene, WD_REPORT_FRAMES, NULL, &made.recording, &error));
    for (uint32_t tick = 0; tick < def.ticks; tick++) {
        assert_ok(wd_scene_step(made.scene, &error));
        assert_ok(wd_recording_add(made.recording, made.scene, &error));
    }
    return made;
}

static void destroy_run(run made)
{
    wd_recording_destroy(made.recording);
    wd_scene_destroy(made.scene);
    wd_world_destroy(made.world);
}

/// The page of a run, which must be well formed, self-contained and free of NaN.
static wd_buffer page_of(run_def from)
{
    const run made = make_run(from);
    wd_report_def def = wd_report_default();
    def.title = from.name != NULL ? from.name : def.title;
    wd_buffer page = {0};
    assert_ok(wd_report_write_run(&def, made.scene, made.recording, wd_buffer_sink(&page), &error));
    destroy_run(made);

    assert_well_formed(page.bytes);
    static const char *const absent[] = {"http", "src=", "url(", "nan", "inf"};
    for (size_t i = 0; i < COUNT_OF(absent); i++) {
        assert_int_equal(count_of(page.bytes, absent[i]), 0);
    }
    return page;
}

TEST(the_page_has_the_figures_of_the_run)
{
    wd_buffer page = page_of((run_def){.actors = 2, .ticks = 120});
    assert_int_equal(count_of(page.bytes, "Time</dt><dd>2.0 "), 1);
    assert_int_equal(count_of(page.bytes, "Triangles</dt><dd>12<"), 1);
    assert_int_equal(count_of(page.bytes, "mover</td><td>6.0</td><td>3.00</td>"), 1);
    assert_int_equal(count_of(page.bytes, "<td>6.00, 0.00, 0.00</td>"), 1);
    assert_int_equal(count_of(page.bytes, "class='marker"), 2);
    assert_int_equal(count_of(page.bytes, "class='cursor'"), 2);
    assert_int_equal(count_of(page.bytes, "class='note'"), 0);
    wd_buffer_release(&page);
}

TEST(names_and_titles_stay_text)
{
    wd_buffer page = page_of((run_def){.actors = 1, .ticks = 5, .name = "</title><u>'A&B\""});
    assert_int_equal(count_of(page.bytes, "<u>"), 0);
    assert_int_equal(count_of(page.bytes, "A&B"), 0);
    assert_int_equal(count_of(page.bytes, "<h1>&lt;/title&gt;&lt;u&gt;&#39;A&amp;B&quot;</h1>"), 1);
    wd_buffer_release(&page);
}

TEST(a_run_with_no_ticks_no_actors_or_no_level_has_a_page)
{
    const run_def runs[] = {{.actors = 1},
                            {.no_floor = true, .ticks = 3},
                            {.no_floor = true, .actors = 2, .ticks = 99}};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        wd_buffer page = page_of(runs[i]);
        assert_int_equal(count_of(page.bytes, "class='marker"), runs[i].actors);
        wd_buffer_release(&page);
    }
}

TEST(a_crowd_is_cut_short_and_the_page_says_so)
{
    wd_buffer page = page_of((run_def){.actors = 120, .ticks = 2});
    assert_int_equal(count_of(page.bytes, "The first 12 of 120 actors are drawn"), 1);
    assert_int_equal(count_of(page.bytes, "The first 100 of 120 actors are listed"), 1);
    assert_int_equal(count_of(page.bytes, "<tr>"), 101);
    wd_buffer_release(&page);
}

TEST(a_long_run_makes_a_small_page_that_says_it_is_thinned)
{
    wd_buffer page = page_of((run_def){.actors = 12, .ticks = 4000});
    assert_true(page.size < 1500000);
    assert_int_equal(count_of(page.bytes, "a point every 0.05 s"), 1);
    wd_buffer_release(&page);
}

TEST(a_failing_allocator_or_sink_gives_its_error_and_leaks_nothing)
{
    const run made = make_run((run_def){.actors = 2, .ticks = 30});
    test_heap heap = {0};
    wd_report_def def = wd_report_default();
    def.allocator = test_heap_allocator(&heap);
    size_t room = SIZE_MAX;
    const wd_sink sink = {fill_up, &room};
    assert_ok(wd_report_write_run(&def, made.scene, made.recording, sink, &error));
    const size_t page_size = SIZE_MAX - room;

    assert_true(heap.allocations > 0);
    for (size_t failing = heap.allocations; failing > 0; failing--) {
        heap = (test_heap){.fail_at = failing};
        assert_refused(wd_report_write_run(&def, made.scene, made.recording, sink, &error),
                       WD_ERROR_MEMORY, "out of memory");
        assert_int_equal(heap.bytes, 0);
    }
    const size_t rooms[] = {0, page_size / 2, page_size - 1};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        heap = (test_heap){0};
        room = rooms[i];
        assert_refused(wd_report_write_run(&def, made.scene, made.recording, sink, &error),
                       WD_ERROR_IO, "the disk is full");
        assert_int_equal(heap.bytes, 0);
    }
    destroy_run(made);
}

TEST(wrong_arguments_are_refused_before_anything_is_written)
{
    const run one = make_run((run_def){.actors = 1});
    const run two = make_run((run_def){.actors = 2});
    const wd_report_def def = wd_report_default();
    wd_buffer page = {0};
    const wd_sink sink = wd_buffer_sink(&page);

    assert_refused(wd_report_write_run(&(wd_report_def){0}, one.scene, one.recording, sink, &error),
                   WD_ERROR_ARGUMENT, "wd_report_default()");
    assert_refused(wd_report_write_run(&def, one.scene, NULL, sink, &error), WD_ERROR_ARGUMENT,
                   "recording is NULL");
    assert_refused(wd_report_write_run(&def, one.scene, one.recording, (wd_sink){0}, &error),
                   WD_ERROR_ARGUMENT, "sink.write is NULL");
    assert_refused(wd_report_write_run(&def, one.scene, two.recording, sink, &error),
                   WD_ERROR_ARGUMENT, "it must be of this scene");
    assert_int_equal(page.size, 0);
    destroy_run(one);
    destroy_run(two);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_has_the_figures_of_the_run),
        cmocka_unit_test(names_and_titles_stay_text),
        cmocka_unit_test(a_run_with_no_ticks_no_actors_or_no_level_has_a_page),
        cmocka_unit_test(a_crowd_is_cut_short_and_the_page_says_so),
        cmocka_unit_test(a_long_run_makes_a_small_page_that_says_it_is_thinned),
        cmocka_unit_test(a_failing_allocator_or_sink_gives_its_error_and_leaks_nothing),
        cmocka_unit_test(wrong_arguments_are_refused_before_anything_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
