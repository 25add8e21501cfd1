// Demos that the games recorded, against figures that were measured without this library.
#include "rig.h"

#include "support/command.h"
#include "support/files.h"
#include "support/worlds.h"
#include "wishdir/map_file.h"

#include <math.h>
#include <stdlib.h>

/// The columns of expected.tsv.
enum {
    DEMO,
    MAP,
    GAME,
    RECORDING,
    FRAMES,
    RECORDS,
    DURATION,
    CHECKSUM,
    FREE_FIRST,
    FREE_LAST,
    STEP_FIRST,
    STEP_LAST,
    STEP_SAMPLES,
    STEP_ORIGIN,
    STEP_VELOCITY,
    COLUMN_COUNT
};

typedef struct row {
    char cells[COLUMN_COUNT][64];
} row;

static wd_source open_shared(const char *name, const char *extension)
{
    char path[128];
    (void)snprintf(path, sizeof path, "data/goldsrc/%s%s", name, extension);
    wd_source source;
    assert_ok(wd_source_open_file(shared_file(path), NULL, &source, &error));
    return source;
}

/// The map of the long jump is not at hand, so two boxes stand in for it.
static wd_world *level_of(const char *map)
{
    if (strcmp(map, "kz_longjumps2") == 0) {
        wd_solid boxes[] = {wd_solid_box(vec3(-4096, -4096, -2100), vec3(4096, -2520, -2024)),
                            wd_solid_box(vec3(-4096, -2246, -2100), vec3(4096, 4096, -2024))};
        boxes[0].units = boxes[1].units = WD_UNITS_GOLDSRC;
        return world_of(boxes, COUNT_OF(boxes));
    }
    wd_source source = open_shared(map, ".bsp");
    wd_map_file file;
    wd_world *world;
    assert_ok(wd_map_file_read(&source, NULL, &file, &error));
    assert_ok(wd_map_file_create_world(&file, &world, &error));
    wd_map_file_release(&file);
    wd_source_close(&source);
    return world;
}

static double number_in(const row *expected, int column)
{
    return strtod(expected->cells[column], NULL);
}

static uint32_t count_in(const row *expected, int column)
{
    return (uint32_t)number_in(expected, column);
}

static wd_demo_info read_whole(const wd_source *source, warnings *heard)
{
    const wd_read_options options = listening(heard);
    wd_demo *demo;
    const wd_demo_frame *frame;
    assert_ok(wd_demo_open(source, &options, &demo, &error));
    do {
        assert_ok(wd_demo_next(demo, &frame, &error));
    } while (frame != NULL);
    const wd_demo_info info = wd_demo_describe(demo);
    wd_demo_close(demo);
    return info;
}

static void check_reading(const wd_source *source, const row *expected)
{
    warnings heard;
    const wd_demo_info info = read_whole(source, &heard);
    assert_string_equal(heard.text, "");
    assert_string_equal(info.map, expected->cells[MAP]);
    assert_string_equal(info.game, expected->cells[GAME]);
    assert_string_equal(wd_demo_kind_name(info.kind), expected->cells[RECORDING]);
    assert_int_equal(info.frame_count, count_in(expected, FRAMES));
    assert_int_equal(info.record_count, count_in(expected, RECORDS));
    assert_near(info.duration, number_in(expected, DURATION), 0.0006);
    // The table has the header's, which HLTV leaves 0. That demo is on cs_assault.
    assert_int_equal(info.map_checksum, info.kind == WD_DEMO_HLTV
                                            ? 0x2e5e0e13
                                            : strtoul(expected->cells[CHECKSUM], NULL, 16));

    wd_source cut = *source;
    cut.size -= 4 + 2 * 92 + 100;
    assert_int_equal(read_whole(&cut, &heard).record_count, info.record_count - 1);
    assert_non_null(strstr(heard.text, "cut short"));
}

static void check_free_run(const wd_source *source, const wd_world *world, const row *expected)
{
    wd_replay_def def = replay_def_on(world);
    def.first = count_in(expected, FREE_FIRST);
    def.last = count_in(expected, FREE_LAST);
    rig run = start_replay(source, def);
    assert_true(next_frame(run)->from_rest);
    for (uint32_t n = def.first + 1; n <= def.last; n++) {
        const wd_replay_frame *frame = next_frame(run);
        assert_int_equal(frame->verdict, WD_REPLAY_EXACT);
        assert_vec3_near(frame->state.origin, frame->recorded->player.state.origin, 1.0 / 64);
        assert_vec3_near(frame->state.velocity, frame->recorded->player.state.velocity, 0.15);
    }
    release_rig(run);

    // The replay must also find it unaided.
    run = start_replay(source, replay_def_on(world));
    assert_true(finish(run).longest_exact_run >= def.last - def.first);
    release_rig(run);
}

static void check_one_step(const wd_source *source, const wd_world *world, const row *expected)
{
    wd_replay_def def = replay_def_on(world);
    def.first = count_in(expected, STEP_FIRST) - 1;
    def.last = count_in(expected, STEP_LAST);
    const rig run = start_replay(source, def);
    const wd_replay_info summary = finish(run);
    assert_int_equal(summary.one_step_samples, count_in(expected, STEP_SAMPLES));
    assert_near(summary.one_step_p99, number_in(expected, STEP_ORIGIN), 0.001);
    assert_near(summary.one_step_p99_velocity, number_in(expected, STEP_VELOCITY), 0.001);
    release_rig(run);
}

TEST(every_demo_gives_its_expected_figures)
{
    const char *table = file_content(shared_file("data/goldsrc/expected.tsv"), NULL);
    size_t rows = 0;
    for (const char *at = strchr(table, '\n'); at[1] != '\0'; at = strchr(at, '\n'), rows++) {
        row expected;
        for (size_t i = 0; i < COLUMN_COUNT; i++) {
            const size_t length = strcspn(++at, "\t");
            (void)snprintf(expected.cells[i], sizeof expected.cells[i], "%.*s", (int)length, at);
            at += length;
        }
        print_message("%s\n", expected.cells[DEMO]);
        wd_source source = open_shared(expected.cells[DEMO], "");
        wd_world *world = level_of(expected.cells[MAP]);
        check_reading(&source, &expected);
        if (expected.cells[FREE_FIRST][0] != '-') {
            check_free_run(&source, world, &expected);
        }
        if (expected.cells[STEP_FIRST][0] != '-') {
            check_one_step(&source, world, &expected);
        }
        wd_world_destroy(world);
        wd_source_close(&source);
    }
    assert_true(rows >= 9);
}

TEST(names_the_causes_in_real_demos)
{
    static const struct {
        const char *demo, *map;
        uint32_t frame;
        wd_replay_cause cause;
    } cases[] = {
        {"assault_bhop_ladder", "cs_assault", 1705, WD_CAUSE_DEATH},
        {"assault_bhop_ladder", "cs_assault", 2006, WD_CAUSE_RESPAWN},
        {"assault_remote_40fps", "cs_assault", 1863, WD_CAUSE_MOVING_BRUSH},
        {"dust2_duck", "de_dust2", 325, WD_CAUSE_ROUNDING},
        {"hl_c1a0_walk", "c1a0", 225, WD_CAUSE_PAUSE},
        {"dcj_274", "kz_longjumps2", 550, WD_CAUSE_MISSING_ENTITY},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wd_source source = open_shared(cases[i].demo, ".dem");
        wd_world *world = level_of(cases[i].map);
        wd_replay_def def = replay_def_on(world);
        def.last = cases[i].frame;
        const rig run = start_replay(&source, def);
        const wd_replay_info summary = finish(run);
        assert_true(summary.divergence_count > 0);
        assert_int_equal(summary.divergences[summary.divergence_count - 1].frame, cases[i].frame);
        assert_int_equal(summary.divergences[summary.divergence_count - 1].cause, cases[i].cause);
        release_rig(run);
        wd_world_destroy(world);
        wd_source_close(&source);
    }
}

static void note_distance(void *context, uint32_t frame, wd_demo_text_kind kind, const char *text)
{
    (void)kind;
    if (strstr(text, "Distance: 274.701660 Maxspeed: 366.286956") != NULL) {
        *(uint32_t *)context = frame;
    }
}

TEST(with_no_map_the_long_jump_has_the_speeds_that_the_server_printed)
{
    wd_source source = open_shared("dcj_274", ".dem");
    const rig run = start_replay(&source, wd_replay_default());
    uint32_t printed_in = 0;
    wd_demo_listen(run.demo, (wd_demo_listener){note_distance, &printed_in});
    double speeds[213];
    for (size_t n = 0; n < COUNT_OF(speeds); n++) {
        const wd_replay_frame *frame = next_frame(run);
        assert_true(n < 2 || frame->verdict == WD_REPLAY_EXACT);
        speeds[n] = hypot((double)frame->state.velocity.x, (double)frame->state.velocity.y);
    }
    double highest = 0.0;
    for (size_t n = 138; n < 212; n++) {
        highest = fmax(highest, speeds[n]);
    }
    assert_near(speeds[138], 299.782714, 0.001);
    assert_near(highest, 366.286956, 0.001);
    finish(run);
    assert_int_equal(printed_in, 212);
    release_rig(run);
    wd_source_close(&source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_demo_gives_its_expected_figures),
        cmocka_unit_test(names_the_causes_in_real_demos),
        cmocka_unit_test(with_no_map_the_long_jump_has_the_speeds_that_the_server_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
