#include "support/allocator.h"
#include "support/command.h"
#include "support/files.h"
#include "support/testing.h"
#include "support/worlds.h"
#include "wishdir/vox_file.h"

#include <stdlib.h>

// ---- Writing files -----------------------------------------------------------------------------

typedef struct draft {
    uint8_t bytes[32768];
    size_t size;
    size_t chunk; ///< Where the last one starts.
} draft;

static void set_integer(draft *file, size_t at, int64_t value)
{
    for (size_t i = 0; i < 4; i++) {
        file->bytes[at + i] = (uint8_t)((uint64_t)value >> (8 * i));
    }
}

/// Keeps the sizes of MAIN and of the last chunk up to date.
static void add_bytes(draft *file, const void *bytes, size_t size)
{
    assert_true(file->size + size <= sizeof file->bytes);
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
    set_integer(file, 16, (int64_t)file->size - 20);
    set_integer(file, file->chunk + 4, (int64_t)(file->size - file->chunk) - 12);
}

static void add_integer(draft *file, int64_t value)
{
    add_bytes(file, "\0\0\0", 4);
    set_integer(file, file->size - 4, value);
}

static void add_chunk(draft *file, const char *id)
{
    file->chunk = file->size;
    char header[12] = {0};
    memcpy(header, id, 4);
    add_bytes(file, header, sizeof header);
}

/// `entries` is like "_t=1 2 3;_r=4;".
static void add_dictionary(draft *file, const char *entries)
{
    const size_t count_at = file->size;
    add_integer(file, 0);
    for (int strings = 1; *entries != '\0'; strings++) {
        const size_t length = strcspn(entries, "=;");
        add_integer(file, (int64_t)length);
        add_bytes(file, entries, length);
        set_integer(file, count_at, strings / 2);
        entries += length + 1;
    }
}

static void add_model(draft *file, int x, int y, int z, const char *voxels, size_t count)
{
    add_chunk(file, "SIZE");
    add_integer(file, x);
    add_integer(file, y);
    add_integer(file, z);
    add_chunk(file, "XYZI");
    add_integer(file, (int64_t)count);
    add_bytes(file, voxels, 4 * count);
}

static void add_node(draft *file, const char *kind, int id, const char *entries)
{
    add_chunk(file, kind);
    add_integer(file, id);
    add_dictionary(file, entries);
}

static void add_transform(draft *file, int id, const char *entries, int child, int layer,
                          const char *frame)
{
    add_node(file, "nTRN", id, entries);
    const int integers[] = {child, -1, layer, 2};
    for (size_t i = 0; i < COUNT_OF(integers); i++) {
        add_integer(file, integers[i]);
    }
    add_dictionary(file, frame);
    add_dictionary(file, "_f=9;_t=50 50 50;");
}

static void add_group(draft *file, int id, const int *children, int count)
{
    add_node(file, "nGRP", id, "");
    add_integer(file, count);
    for (int i = 0; i < count; i++) {
        add_integer(file, children[i]);
    }
}

static void add_shape(draft *file, int id, int model)
{
    add_node(file, "nSHP", id, "");
    add_integer(file, 1);
    add_integer(file, model);
    add_dictionary(file, "");
}

/// One model, 3 x 4 x 5: an L that differs from its mirror image. Valid until the next call.
static draft *start_file(void)
{
    static draft file;
    memcpy(file.bytes, "VOX \310\0\0\0MAIN\0\0\0\0\0\0\0", 20);
    file.size = 20;
    add_model(&file, 3, 4, 5, "\0\0\0\1\1\0\0\2\0\3\0\3\0\0\4\4", 4);
    return &file;
}

/// Of four instances, one is hidden and one is on a hidden layer.
static draft *file_with_graph(void)
{
    draft *file = start_file();
    add_chunk(file, "RGBA");
    for (int i = 1; i <= 256; i++) {
        add_integer(file, i);
    }
    add_chunk(file, "WHAT");
    add_integer(file, 7);
    add_shape(file, 90, 0);
    add_transform(file, 0, "", 1, -1, "_t=100 0 0;_r=17;");
    add_group(file, 1, (const int[]){2, 3, 4, 5}, 4);
    add_transform(file, 2, "_name=kept;_hidden=0;", 90, 0, "_t=10 0 0;");
    add_transform(file, 3, "_hidden=1;", 90, 0, "");
    add_transform(file, 4, "", 90, 6, "");
    add_transform(file, 5, "", 90, 0, "_t=0 0 -7;_r=17;");
    add_node(file, "LAYR", 0, "_hidden=0;");
    add_node(file, "LAYR", 6, "_hidden=1;");
    return file;
}

static wd_status read_draft(const draft *file, const wd_read_options *options, wd_vox_file *model,
                            wd_error *error)
{
    const wd_source source = wd_source_from_memory("a.vox", file->bytes, file->size, NULL);
    return wd_vox_file_read(&source, options, model, error);
}

#define assert_voxel(voxel, x, y, z) assert_vec3_near(wd_voxel_centre(voxel), vec3(x, y, z), 0)

// ---- Good files --------------------------------------------------------------------------------

TEST(an_old_file_gives_its_first_model_in_place)
{
    draft *file = start_file();
    add_model(file, 1, 1, 1, "\0\0\0\0\5\0\0\1", 2);
    warnings heard;
    const wd_read_options options = listening(&heard);
    wd_vox_file model;
    assert_ok(read_draft(file, &options, &model, &error));
    assert_int_equal(model.voxel_count, 4);
    assert_int_equal(model.model_count, 2);
    assert_false(model.has_palette);
    assert_vec3_near(model.bounds.min, vec3(0, 0, 0), 0);
    assert_vec3_near(model.bounds.max, vec3(2, 4, 5), 0);
    assert_contains(heard.text, "colour 0");
    assert_contains(heard.text, "outside their model's size");

    wd_vox_file_turn(&model, WD_UP_Z);
    assert_voxel(model.voxels[2], 0.5f, 0.5f, -3.5f);
    assert_voxel(model.voxels[3], 0.5f, 4.5f, -0.5f);
    assert_vec3_near(model.bounds.min, vec3(0, 0, -4), 0);
    wd_vox_file_release(&model);
}

TEST(a_graph_places_what_is_not_hidden)
{
    wd_vox_file model;
    assert_ok(read_draft(file_with_graph(), NULL, &model, &error));
    assert_int_equal(model.instance_count, 2);
    assert_int_equal(model.voxel_count, 8);
    // The first centre is (-0.5, -1.5, -1.5) from the pivot, and 17 takes (x, y) to (-y, x).
    assert_voxel(model.voxels[0], 101.5f, 9.5f, -1.5f);
    assert_voxel(model.voxels[4], 100.5f, 1.5f, -8.5f);
    assert_int_equal(model.colours[7], 4);
    assert_int_equal(model.palette[4][0], 4);
    wd_vox_file_release(&model);
}

TEST(each_rotation_byte_is_its_matrix_or_is_refused)
{
    const float centre[] = {-0.5f, -1.5f, 2.5f}; // Of the last voxel, from the pivot.
    int rotations = 0;
    for (int bits = 0; bits < 128; bits++) {
        char frame[32];
        (void)snprintf(frame, sizeof frame, "_r=%d;", bits);
        draft *file = start_file();
        add_transform(file, 0, "", 1, -1, frame);
        add_shape(file, 1, 0);
        wd_vox_file model;
        if (read_draft(file, NULL, &model, NULL) == WD_OK) {
            const int first = bits % 4;
            const int second = bits / 4 % 4;
            assert_voxel(model.voxels[3], centre[first % 3] * (bits & 16 ? -1 : 1),
                         centre[second % 3] * (bits & 32 ? -1 : 1),
                         centre[(6 - first - second) % 3] * (bits & 64 ? -1 : 1));
            rotations++;
        }
        wd_vox_file_release(&model);
    }
    assert_int_equal(rotations, 48);
}

TEST(real_files_agree_with_the_expected_table)
{
    const char *row = file_content(shared_file("data/models/expected.csv"), NULL);
    int files = 0;
    for (; (row = strstr(row, ".vox,,")) != NULL; files++) {
        const char *name = row;
        while (name[-1] != '\n') {
            name--;
        }
        char path[128];
        (void)snprintf(path, sizeof path, "data/models/%.*s.vox", (int)(row - name), name);
        float numbers[7];
        row += strlen(".vox,");
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            char *end;
            numbers[i] = (float)strtol(row + 1, &end, 10);
            row = end;
        }
        wd_source source;
        wd_vox_file model;
        assert_ok(wd_source_open_file(shared_file(path), NULL, &source, &error));
        assert_ok(wd_vox_file_read(&source, NULL, &model, &error));
        assert_near(model.voxel_count, numbers[0], 0);
        assert_vec3_near(model.bounds.min, vec3(numbers[1], numbers[2], numbers[3]), 0);
        assert_vec3_near(model.bounds.max, vec3(numbers[4], numbers[5], numbers[6]), 0);
        wd_vox_file_release(&model);
        wd_source_close(&source);
    }
    assert_int_equal(files, 6);
}

// ---- Bad files ---------------------------------------------------------------------------------

TEST(a_bad_graph_is_refused_with_its_cause)
{
    static const struct {
        int id, child, model;
        const char *frame, *message;
    } cases[] = {
        {0, 0, 0, "", "a.vox: the scene graph has a cycle through node 0"},
        {0, 8, 0, "", "needs node 8"},
        {2, 1, 0, "", "needs node 0"},
        {1, 1, 0, "", "two nodes have the id 1"},
        {0, 1, 1, "", "names model 1"},
        {0, 1, -1, "", "names model -1"},
        {0, 1, 0, "_t=1 2;", "a.vox: the nTRN chunk at byte 76: its translation"},
        {0, 1, 0, "_t=1.5 2 3;", "three whole numbers"},
        {0, 1, 0, "_r=5;", "names no rotation"},
    };
    wd_vox_file model;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        draft *file = start_file();
        add_transform(file, cases[i].id, "", cases[i].child, -1, cases[i].frame);
        add_shape(file, 1, cases[i].model);
        assert_refused(read_draft(file, NULL, &model, &error), WD_ERROR_FORMAT, cases[i].message);
    }
}

/// `levels` groups, each of which names the next `width` times, over a model of `voxels`.
static void assert_past_limit(int levels, int width, size_t voxels, const char *message)
{
    static const char blank[4 * 4096] = {0};
    draft *file = start_file();
    add_model(file, 1, 1, 1, blank, voxels);
    for (int id = 0; id < levels; id++) {
        add_group(file, id, (const int[]){id + 1, id + 1}, width);
    }
    add_shape(file, levels, 1);
    test_heap heap = {0};
    const wd_read_options options = {.allocator = test_heap_allocator(&heap)};
    wd_vox_file model;
    assert_refused(read_draft(file, &options, &model, &error), WD_ERROR_LIMIT, message);
    assert_true(heap.peak_bytes < 200000 && heap.bytes == 0);
}

TEST(a_small_file_cannot_ask_for_much)
{
    assert_past_limit(60, 2, 0, "more than 1048576 nodes");
    assert_past_limit(10, 2, 4096, "voxels, the limit for a file of its size");
    assert_past_limit(300, 1, 1, "256 nodes deep");

    draft *file = start_file();
    add_transform(file, 0, "", 1, -1, "_t=0 -99999999999999999999 0;");
    add_shape(file, 1, 0);
    wd_vox_file model;
    assert_refused(read_draft(file, NULL, &model, &error), WD_ERROR_LIMIT, "from the origin");
}

TEST(a_file_that_is_cut_short_anywhere_is_refused)
{
    draft *file = file_with_graph();
    while (file->size-- > 0) {
        wd_vox_file model;
        assert_refused(read_draft(file, NULL, &model, &error), WD_ERROR_FORMAT, "a.vox: ");
        assert_null(model.voxels);
    }
}

TEST(a_damaged_file_is_read_or_refused_and_leaks_nothing)
{
    draft *file = file_with_graph();
    size_t refusals = 0;
    for (size_t at = 0; at < file->size; at++) {
        const uint8_t original = file->bytes[at];
        const uint8_t values[] = {0, 1, 0x7F, 0x80, 0xFF, (uint8_t)(original + 1)};
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            file->bytes[at] = values[i];
            test_heap heap = {0};
            const wd_read_options options = {.allocator = test_heap_allocator(&heap)};
            wd_vox_file model;
            refusals += read_draft(file, &options, &model, NULL) != WD_OK;
            assert_true(model.voxel_count <= 16);
            wd_vox_file_release(&model);
            assert_int_equal(heap.bytes, 0);
        }
        file->bytes[at] = original;
    }
    assert_true(refusals > 1000);
}

// ---- As a level --------------------------------------------------------------------------------

static wd_status read_scene(const char *text, const wd_read_options *options, wd_scene_file *scene,
                            wd_error *error)
{
    const draft *file = file_with_graph();
    const wd_memory_file neighbours[] = {{"a.vox", file->bytes, file->size}, {0}};
    const wd_source source = wd_source_from_memory("a.json", text, strlen(text), neighbours);
    return wd_scene_file_read(&source, options, scene, error);
}

static const char SCENE[] = "{\"wishdir\": 1, \"materials\": {\"ice\": {}}, \"level\": ["
                            "{\"voxels\": \"a.vox\", \"material\": \"ice\"}]}";

TEST(a_scene_holds_the_voxels_upright_and_its_grid_has_the_same)
{
    wd_scene_file scene;
    wd_vox_file model;
    assert_ok(read_scene(SCENE, NULL, &scene, &error));
    assert_ok(read_draft(file_with_graph(), NULL, &model, &error));
    wd_grid_def def = wd_grid_default();
    def.world = scene.def.world;
    wd_grid *grid;
    assert_ok(wd_grid_create(&def, &grid, &error));
    assert_int_equal(wd_grid_describe(grid).core_count, model.voxel_count);
    for (uint32_t i = 0; i < model.voxel_count; i++) {
        const wd_voxel upright = {model.voxels[i].x, model.voxels[i].z, -model.voxels[i].y - 1};
        assert_int_equal(wd_grid_get(grid, upright, WD_PART_CORE), WD_FILL_SOLID);
        const wd_cast ray = {.origin = wd_voxel_centre(upright), .motion = {0, 1, 0}};
        wd_hit hit;
        assert_ok(wd_world_cast(def.world, &ray, &hit, &error));
        assert_int_equal(hit.surface.material, 1);
    }
    wd_grid_destroy(grid);
    wd_vox_file_release(&model);
    wd_scene_file_release(&scene);
}

TEST(a_voxel_is_a_metre_in_any_units_unless_it_is_scaled)
{
    static const char *const scenes[] = {
        "{\"wishdir\": 1, \"units\": \"goldsrc\", \"level\": [{\"voxels\": \"a.vox\"}]}",
        "{\"wishdir\": 1, \"level\": [{\"voxels\": \"a.vox\", \"scale\": 0.25}]}"};
    wd_scene_file scene;
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        const float scale = i == 0 ? 1.0f : 0.25f;
        assert_ok(read_scene(scenes[i], NULL, &scene, &error));
        assert_vec3_near(wd_world_describe(scene.def.world).bounds.max,
                         vec3(102 * scale, 3 * scale, 2 * scale), 1e-4);
        wd_scene_file_release(&scene);
    }
    assert_refused(
        read_scene("{\"wishdir\": 1, \"level\": [{\"voxels\": \"a.vox\", \"scale\": 99}]}", NULL,
                   &scene, &error),
        WD_ERROR_LIMIT, "level[0].voxels: a.vox: at scale 99");
}

TEST(reading_survives_every_failed_allocation)
{
    size_t failures = 0;
    for (wd_status status = WD_ERROR_MEMORY; status != WD_OK; failures++) {
        test_heap heap = {.fail_at = failures + 1};
        const wd_read_options options = {.allocator = test_heap_allocator(&heap)};
        wd_scene_file scene;
        status = read_scene(SCENE, &options, &scene, NULL);
        assert_int_equal(status, heap.allocations > failures ? WD_ERROR_MEMORY : WD_OK);
        wd_scene_file_release(&scene);
        assert_int_equal(heap.bytes, 0);
    }
    assert_true(failures > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_old_file_gives_its_first_model_in_place),
        cmocka_unit_test(a_graph_places_what_is_not_hidden),
        cmocka_unit_test(each_rotation_byte_is_its_matrix_or_is_refused),
        cmocka_unit_test(real_files_agree_with_the_expected_table),
        cmocka_unit_test(a_bad_graph_is_refused_with_its_cause),
        cmocka_unit_test(a_small_file_cannot_ask_for_much),
        cmocka_unit_test(a_file_that_is_cut_short_anywhere_is_refused),
        cmocka_unit_test(a_damaged_file_is_read_or_refused_and_leaks_nothing),
        cmocka_unit_test(a_scene_holds_the_voxels_upright_and_its_grid_has_the_same),
        cmocka_unit_test(a_voxel_is_a_metre_in_any_units_unless_it_is_scaled),
        cmocka_unit_test(reading_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
