// Damaged demos, failing allocators and long recordings, through reader, replay, trace and report.
#include "rig.h"

#include "support/allocator.h"
#include "support/command.h"
#include "support/demos.h"
#include "support/scenes.h"
#include "wishdir/report.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct trial {
    const wd_source *source;
    const wd_world *world;
    bool with_trace;
    bool with_report;
} trial;

/// Whatever the demo holds, no number that is written may be NaN or infinite.
static wd_status check_written(void *context, const void *bytes, size_t size, wd_error *error)
{
    (void)context;
    (void)error;
    const char *text = bytes;
    for (size_t i = 0; i + 4 <= size; i++) {
        assert_false(memcmp(text + i, ",nan", 4) == 0 || memcmp(text + i, ",inf", 4) == 0);
    }
    return WD_OK;
}

static wd_status replay_all(const trial *work, wd_replay *replay, wd_allocator allocator,
                            wd_error *error)
{
    const wd_sink sink = {check_written, NULL};
    const wd_replay_frame *frame = NULL;
    wd_status status = wd_replay_next(replay, &frame, error);
    for (; frame != NULL; status = wd_replay_next(replay, &frame, error)) {
        assert_true(isfinite(frame->origin_error) && isfinite(frame->velocity_error));
        if (work->with_trace) {
            assert_int_equal(wd_replay_trace_frame(replay, sink, error), WD_OK);
        }
    }
    wd_report_def def = wd_report_default();
    def.allocator = allocator;
    return status == WD_OK && work->with_report
               ? wd_report_write_replay(&def, replay, work->world, sink, error)
               : status;
}

static wd_status attempt(const void *context, wd_allocator allocator, wd_error *error)
{
    const trial *work = context;
    wd_replay_def def = replay_def_on(work->world);
    def.allocator = allocator;
    def.sample_capacity = 64;
    wd_demo *demo;
    wd_replay *replay = NULL;
    wd_status status =
        wd_demo_open(work->source, &(wd_read_options){.allocator = allocator}, &demo, error);
    status = status == WD_OK ? wd_replay_create(&def, demo, &replay, error) : status;
    status = status == WD_OK ? replay_all(work, replay, allocator, error) : status;
    wd_replay_destroy(replay);
    wd_demo_close(demo);
    return status;
}

static void assert_survives(const trial *work)
{
    wd_error error;
    const wd_status status = attempt(work, (wd_allocator){0}, &error);
    assert_true(status == WD_OK || status == WD_ERROR_FORMAT || status == WD_ERROR_UNSUPPORTED);
}

TEST(survives_a_wrong_byte_at_every_offset)
{
    test_demo made = record_demo(&(demo_script){.commands = 5, .mishaps = {{3, DEMO_DOOR}}});
    wd_world *world = demo_floor();
    uint8_t *bytes = (uint8_t *)made.file.bytes;
    wd_random random = {11};
    for (size_t at = 0; at < made.file.size; at++) {
        const uint8_t kept = bytes[at];
        bytes[at] = (uint8_t)(kept + 1 + wd_random_index(&random, 255));
        assert_survives(&(trial){&made.source, world, .with_trace = true});
        bytes[at] = kept;
    }
    wd_world_destroy(world);
    release_demo(&made);
}

TEST(survives_nan_and_huge_numbers_in_every_field_of_a_frame)
{
    const float values[] = {NAN, -INFINITY, 3e38f, 9e5f};
    test_demo made = record_demo(&(demo_script){.commands = 8, .lag = 9});
    test_demo local = record_demo(&(demo_script){.commands = 8});
    wd_world *world = demo_floor();
    for (size_t at = 1; at < 470; at += 4) {
        for (size_t i = 0; i < 2 * COUNT_OF(values); i++) {
            test_demo *demo = i % 2 == 0 ? &made : &local;
            char *field = demo->file.bytes + demo->frames[4].end + at;
            char kept[4];
            memcpy(kept, field, sizeof kept);
            memcpy(field, &values[i / 2], sizeof kept);
            const bool is_drawn = at == 1 || at == 9 + 104; // The time and the origin.
            assert_survives(&(trial){&demo->source, world, true, is_drawn && i % 2 == 0});
            memcpy(field, kept, sizeof kept);
        }
    }
    wd_world_destroy(world);
    release_demo(&made);
    release_demo(&local);
}

TEST(survives_seeded_damage_to_real_demos)
{
    const char *const names[] = {"data/goldsrc/assault_one_jump.dem",
                                 "data/goldsrc/assault_hltv.dem", "data/goldsrc/hl_c1a0_walk.dem"};
    wd_random random = {5};
    for (size_t n = 0; n < COUNT_OF(names); n++) {
        size_t size = 0;
        const char *original = file_content(shared_file(names[n]), &size);
        char *bytes = malloc(size);
        assert_non_null(bytes);
        for (int round = 0; round < 60; round++) {
            memcpy(bytes, original, size);
            for (int i = 0; i < 1 << round % 8; i++) {
                bytes[wd_random_index(&random, (uint32_t)size)] = (char)wd_random_bits(&random);
            }
            const size_t kept = round % 3 == 0 ? wd_random_index(&random, (uint32_t)size) : size;
            const wd_source source = wd_source_from_memory("real.dem", bytes, kept, NULL);
            assert_survives(&(trial){.source = &source});
        }
        free(bytes);
    }
}

TEST(survives_every_failed_allocation)
{
    test_demo made = record_demo(&(demo_script){.commands = 300, .gap_every = 15});
    wd_world *world = demo_floor();
    assert_survives_every_failed_allocation(attempt, &(trial){&made.source, world, false, true});
    wd_world_destroy(world);
    release_demo(&made);
}

TEST(a_long_demo_takes_no_more_memory_than_a_short_one)
{
    wd_world *world = demo_floor();
    test_heap heaps[2] = {{0}};
    for (size_t i = 0; i < COUNT_OF(heaps); i++) {
        test_demo made = record_demo(&(demo_script){.commands = i == 0 ? 10 : 25000});
        assert_ok(attempt(&(trial){.source = &made.source, world}, test_heap_allocator(&heaps[i]),
                          &error));
        release_demo(&made);
    }
    assert_int_equal(heaps[1].peak_bytes, heaps[0].peak_bytes);
    assert_int_equal(heaps[1].allocations, heaps[0].allocations);
    assert_true(heaps[0].peak_bytes < 3000000);
    wd_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survives_a_wrong_byte_at_every_offset),
        cmocka_unit_test(survives_nan_and_huge_numbers_in_every_field_of_a_frame),
        cmocka_unit_test(survives_seeded_damage_to_real_demos),
        cmocka_unit_test(survives_every_failed_allocation),
        cmocka_unit_test(a_long_demo_takes_no_more_memory_than_a_short_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
