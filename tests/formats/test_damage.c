// The project's own level files: whole, cut short, corrupted, and with too little memory.
#include "support/allocator.h"
#include "support/command.h"
#include "support/files.h"
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>

static const struct {
    const char *path;
    uint32_t triangle_count;
    wd_bounds bounds;
} levels[] = {
    {TEST_DATA_DIR "/room.obj", 7, {{0, 0, 0}, {6, 2.5f, 6}}},
    {TEST_DATA_DIR "/shelf.gltf", 4, {{-2, 0, -2}, {8, 4, 2}}},
    {TEST_DATA_DIR "/shelf.glb", 4, {{-2, 0, -2}, {8, 4, 2}}},
};

static wd_status read_level(const char *path, test_heap *heap, wd_mesh_file *file, wd_error *error)
{
    const wd_read_options options = {.allocator = test_heap_allocator(heap)};
    wd_source source;
    *file = (wd_mesh_file){0};
    wd_status status = wd_source_open_file(path, &options.allocator, &source, error);
    if (status == WD_OK) {
        status = wd_mesh_file_read(&source, &options, file, error);
    }
    wd_source_close(&source);
    return status;
}

TEST(survives_the_failure_of_each_allocation)
{
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        test_heap whole = {0};
        wd_mesh_file file;
        assert_ok(read_level(levels[i].path, &whole, &file, &error));
        assert_int_equal(file.mesh.triangle_count, levels[i].triangle_count);
        assert_vec3_near(file.bounds.min, levels[i].bounds.min, 0);
        assert_vec3_near(file.bounds.max, levels[i].bounds.max, 0);
        wd_mesh_file_release(&file);
        assert_int_equal(whole.bytes, 0);
        assert_true(whole.allocations > 5);

        for (size_t failing = 1; failing <= whole.allocations; failing++) {
            test_heap heap = {.fail_at = failing};
            assert_refused(read_level(levels[i].path, &heap, &file, &error), WD_ERROR_MEMORY,
                           "out of memory");
            assert_int_equal(heap.bytes, 0);
        }
    }
}

/// Damage must give either a sound mesh or a message that names the file. Returns which.
static bool reads(const char *path, const char *bytes, size_t size)
{
    // A block of the exact size lets a sanitizer see any read past the end.
    char *copy = malloc(size + (size == 0 ? 1 : 0));
    if (copy == NULL) {
        abort();
    }
    memcpy(copy, bytes, size);
    const char *name = strrchr(path, '/') + 1;
    const wd_source source = wd_source_from_memory(name, copy, size, NULL);
    test_heap heap = {0};
    const wd_read_options options = {.allocator = test_heap_allocator(&heap)};
    wd_mesh_file file;
    wd_error error;
    const wd_status status = wd_mesh_file_read(&source, &options, &file, &error);
    free(copy);
    if (status != WD_OK) {
        assert_int_equal(error.status, status);
        assert_contains(error.message, name);
    }
    for (size_t i = 0; i < 3 * (size_t)file.mesh.triangle_count; i++) {
        assert_true(file.mesh.indices[i] < file.mesh.vertex_count);
        const wd_vec3 p = mesh_corner(&file, i / 3, i % 3);
        assert_true(isfinite((double)p.x + (double)p.y + (double)p.z));
    }
    wd_mesh_file_release(&file);
    assert_int_equal(heap.bytes, 0);
    assert_true(heap.peak_bytes < 1000000);
    return status == WD_OK;
}

TEST(refuses_a_file_cut_at_any_offset_that_shows)
{
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        size_t size = 0;
        const char *bytes = file_content(levels[i].path, &size);
        // OBJ has no end mark, so a cut after its first face may not show. JSON ends at its brace.
        size_t shows = size;
        if (bytes[0] != 'g') {
            shows =
                (size_t)((i == 0 ? strstr(bytes, "\nf ") + 1 : strrchr(bytes, '}') + 1) - bytes);
        }
        for (size_t cut = 0; cut < size; cut++) {
            assert_true(!reads(levels[i].path, bytes, cut) || cut >= shows);
        }
    }
}

TEST(survives_corruption)
{
    wd_random random = {10};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        size_t size = 0;
        const char *bytes = file_content(levels[i].path, &size);
        int read_count = 0;
        const int rounds = 4000;
        for (int round = 0; round < rounds; round++) {
            char damaged[2048];
            assert_true(size <= sizeof damaged);
            memcpy(damaged, bytes, size);
            // Mostly digit for digit, which gets past the syntax to the meaning.
            for (int k = 0; k < 40; k++) {
                char *at = damaged + wd_random_index(&random, (uint32_t)size);
                if (k == 0 && round % 2 == 0) {
                    *at = (char)wd_random_index(&random, 256);
                } else if (*at >= '0' && *at <= '9' && k <= round % 40) {
                    *at = "0123456789-e"[wd_random_index(&random, 12)];
                }
            }
            read_count += reads(levels[i].path, damaged, size);
        }
        assert_in_range(read_count, 1, rounds - 1);
    }
}

TEST(names_the_faults_of_a_glb_container)
{
    static const struct {
        size_t offset;
        char byte;
        wd_status status;
        const char *message;
    } cases[] = {
        {0, 'x', WD_ERROR_FORMAT, "not a GLB file"},
        {4, 1, WD_ERROR_UNSUPPORTED, "GLB version 1"},
        {10, 1, WD_ERROR_FORMAT, "cut short"},
        {15, 0x7F, WD_ERROR_FORMAT, "the chunk at offset 12 claims"},
        {16, 'x', WD_ERROR_FORMAT, "no JSON chunk"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        size_t size = 0;
        char *bytes = (char *)file_content(TEST_DATA_DIR "/shelf.glb", &size);
        bytes[cases[i].offset] = cases[i].byte;
        const wd_source source = wd_source_from_memory("a.glb", bytes, size, NULL);
        wd_mesh_file file;
        assert_refused(wd_mesh_file_read(&source, NULL, &file, &error), cases[i].status,
                       cases[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survives_the_failure_of_each_allocation),
        cmocka_unit_test(refuses_a_file_cut_at_any_offset_that_shows),
        cmocka_unit_test(survives_corruption),
        cmocka_unit_test(names_the_faults_of_a_glb_container),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
