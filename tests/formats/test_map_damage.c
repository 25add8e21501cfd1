// Maps that are cut short or corrupted, and memory that runs out.
#include "base/vec.h"
#include "formats/bytes.h"
#include "support/allocator.h"
#include "support/command.h"
#include "support/files.h"
#include "support/hulls.h"
#include "support/scenes.h"
#include "support/soup.h"
#include "support/tiny_map.h"
#include "wishdir/scene_file.h"

#include <stdlib.h>

static void ask_everything(const wd_world *world, float reach)
{
    const wd_hull_collider level = wd_world_hull_collider(world);
    wd_random random = {5};
    for (uint32_t i = 0; i < 30; i++) {
        const wd_hull_probe probe = {.hull = (wd_hull)(i % WD_HULL_COUNT),
                                     .origin = random_point(&random, reach)};
        const wd_vec3 end = wdi_add(probe.origin, random_point(&random, i % 2 == 0 ? 30 : reach));
        const wd_hull_trace trace = trace_hull(world, probe.hull, probe.origin, end);
        assert_near(trace.fraction, 0.5, 0.5);
        assert_near(wdi_length(trace.normal), 0.5, 0.52);
        assert_true(!hull_in_solid(world, probe.hull, probe.origin) || trace.fraction == 0);
        wd_vec3 normal;
        touches_ladder(world, probe.origin, &normal);
        assert_near(wdi_length(normal), 0.5, 0.52);
        assert_true(liquid_at(world, probe.origin).kind <= WD_LIQUID_LAVA);
        wd_hull_trigger trigger;
        assert_true(level.triggers == NULL ||
                    level.triggers(level.context, &probe, &trigger, 1) <= 1);
    }
}

/// Returns whether the bytes were read. They are copied, so that a sanitizer sees where they end.
static bool survives(const uint8_t *bytes, size_t size, float reach)
{
    uint8_t *copy = malloc(size > 0 ? size : 1);
    memcpy(copy, bytes, size);
    const wd_source source = wd_source_from_memory("damaged.bsp", copy, size, NULL);
    wd_map_file file;
    wd_error cause;
    const bool is_read = wd_map_file_read(&source, NULL, &file, &cause) == WD_OK;
    free(copy);
    if (!is_read) {
        assert_contains(cause.message, "damaged.bsp: ");
        return false;
    }
    wd_world *world;
    assert_ok(wd_map_file_create_world(&file, &world, &error));
    wd_map_file_release(&file);
    ask_everything(world, reach);
    wd_world_destroy(world);
    return true;
}

TEST(a_map_cut_at_any_offset_is_refused)
{
    const tiny_map map = compile_tiny_map(NULL);
    for (size_t size = 0; size <= map.size; size++) {
        assert_int_equal(survives(map.bytes, size, 300), size == map.size);
    }
}

TEST(a_map_corrupted_at_any_offset_is_refused_or_usable)
{
    const tiny_map whole = compile_tiny_map(NULL);
    const int64_t values[] = {0,         1,         -1,         0x7FFF, -0x8000,
                              INT32_MAX, INT32_MIN, 0x7F7FFFFF, '{',    '"'};
    wd_random random = {6};
    size_t read = 0;
    for (size_t at = 0; at < whole.size; at++) {
        tiny_map map = whole;
        if (at % 2 == 0) {
            poke(map.bytes + at, values[wd_random_index(&random, COUNT_OF(values))], 4 - at % 4);
        } else {
            map.bytes[at] = (uint8_t)wd_random_bits(&random);
        }
        read += survives(map.bytes, map.size, 300);
    }
    assert_in_range(read, whole.size / 4, whole.size - 200);
}

TEST(a_real_map_corrupted_in_each_lump_is_refused_or_usable)
{
    size_t size;
    const char *content = file_content(shared_file("data/goldsrc/cs_assault.bsp"), &size);
    uint8_t *bytes = malloc(size);
    wd_random random = {7};
    int read = 0;
    for (size_t i = 0; i < 2 * (size_t)TINY_LUMPS; i++) {
        memcpy(bytes, content, size);
        const uint32_t offset = wdi_u32_at(bytes + 4 + 8 * (i / 2));
        const uint32_t length = wdi_u32_at(bytes + 8 + 8 * (i / 2));
        assert_false(survives(bytes, offset + wd_random_index(&random, length), 2000));
        for (int k = 0; k < (i % 2 == 0 ? 1 : 200); k++) {
            bytes[offset + wd_random_index(&random, length)] = (uint8_t)wd_random_bits(&random);
        }
        read += survives(bytes, size, 2000);
    }
    assert_in_range(read, 10, 28);
    free(bytes);
}

TEST(says_where_the_damage_is)
{
    static const struct {
        size_t lump, at;
        int64_t value;
        const char *message;
    } cases[] = {
        {TINY_NODES, 24, 999, "node 1 is damaged: it names a plane"},
        {TINY_NODES, 4, -99, "node 0 is damaged: it names a node or leaf"},
        {TINY_CLIP_NODES, 6, 0, "a tree runs in a circle"},
        {TINY_MODELS, 40, 999, "model 0 is damaged"},
    };
    wd_map_file file;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tiny_map map = compile_tiny_map(NULL);
        poke(map.bytes + map.offsets[cases[i].lump] + cases[i].at, cases[i].value, 2);
        const wd_source source = tiny_map_source(&map);
        assert_refused(wd_map_file_read(&source, NULL, &file, &error), WD_ERROR_FORMAT,
                       cases[i].message);
    }
    tiny_map map = compile_tiny_map(NULL);
    poke(map.bytes + map.offsets[TINY_FACES] + 4, 999, 4);
    wd_source source = tiny_map_source(&map);
    warnings heard;
    const wd_read_options options = listening(&heard);
    assert_ok(wd_map_file_read(&source, &options, &file, &error));
    assert_contains(heard.text, "damaged faces are not drawn (1)");
    assert_int_equal(file.map.faces.triangle_count, 2);
    wd_map_file_release(&file);

    source.size = (uint64_t)WD_MAX_MAP_FILE_SIZE + 1;
    assert_refused(wd_map_file_read(&source, NULL, &file, &error), WD_ERROR_LIMIT, "at most");
}

static wd_status read_as_scene(const void *map, wd_allocator allocator, wd_error *error)
{
    const wd_source source = tiny_map_source(map);
    wd_scene_file file;
    const wd_status status =
        wd_scene_file_read_map(&source, &(wd_read_options){.allocator = allocator}, &file, error);
    wd_scene_file_release(&file);
    return status;
}

TEST(survives_the_failure_of_each_allocation)
{
    const tiny_map map = compile_tiny_map(NULL);
    assert_survives_every_failed_allocation(read_as_scene, &map);
    wd_source source;
    assert_ok(
        wd_source_open_file(scratch_bytes("tiny.bsp", map.bytes, map.size), NULL, &source, &error));
    wd_status status = WD_ERROR_MEMORY;
    for (size_t fail_at = 1; status != WD_OK; fail_at++) {
        test_heap heap = {.fail_at = fail_at};
        const wd_read_options options = {.allocator = test_heap_allocator(&heap)};
        wd_map_file file;
        wd_world *world = NULL;
        status = wd_map_file_read(&source, &options, &file, NULL);
        if (status == WD_OK) {
            status = wd_map_file_create_world(&file, &world, NULL);
        }
        assert_int_equal(status, heap.allocations < fail_at ? WD_OK : WD_ERROR_MEMORY);
        wd_map_file_release(&file);
        assert_int_equal(heap.bytes, world != NULL ? wd_world_describe(world).bytes : 0);
        wd_world_destroy(world);
        assert_int_equal(heap.bytes, 0);
    }
    wd_source_close(&source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_cut_at_any_offset_is_refused),
        cmocka_unit_test(a_map_corrupted_at_any_offset_is_refused_or_usable),
        cmocka_unit_test(a_real_map_corrupted_in_each_lump_is_refused_or_usable),
        cmocka_unit_test(says_where_the_damage_is),
        cmocka_unit_test(survives_the_failure_of_each_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
