// The project's own path files: cut short, corrupted, and with too little memory.
#include "support/allocator.h"
#include "support/command.h"
#include "support/paths.h"

#include <math.h>
#include <stdlib.h>

static const char *const paths[] = {
    OWN_PATH("square.yy"),       OWN_PATH("hook_old.yy"),
    OWN_PATH("equator.geojson"), OWN_PATH("block.csv"),
#ifdef WDI_HAS_EXPAT
    OWN_PATH("stadium.svg"),     OWN_PATH("triangle.path.gmx"),
#endif
};

/// Damage must give either finite points or a message. Nothing may be left allocated.
static wd_status read_bytes(const char *path, const char *bytes, size_t size, test_heap *heap,
                            wd_error *error)
{
    // A block of the exact size lets a sanitizer see any read past the end.
    char *copy = malloc(size + (size == 0 ? 1 : 0));
    if (copy == NULL) {
        abort();
    }
    memcpy(copy, bytes, size);
    const wd_source source = wd_source_from_memory(strrchr(path, '/') + 1, copy, size, NULL);
    const wd_read_options options = {.allocator = test_heap_allocator(heap)};
    wd_path_file file;
    const wd_status status = wd_path_file_read(&source, NULL, &options, &file, error);
    free(copy);
    if (status != WD_OK && status != WD_ERROR_MEMORY) {
        assert_contains(error->message, source.name);
    }
    for (uint32_t i = 0; i < file.def.point_count; i++) {
        const wd_dvec3 p = file.def.points[i].position;
        assert_true(isfinite(p.x + p.y + p.z));
    }
    wd_path_file_release(&file);
    assert_int_equal(heap->bytes, 0);
    assert_true(heap->peak_bytes < 1000000);
    return status;
}

static bool reads(const char *path, const char *bytes, size_t size)
{
    test_heap heap = {0};
    wd_error error;
    return read_bytes(path, bytes, size, &heap, &error) == WD_OK;
}

TEST(survives_the_failure_of_each_allocation)
{
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        size_t size = 0;
        const char *bytes = file_content(paths[i], &size);
        test_heap whole = {0};
        assert_ok(read_bytes(paths[i], bytes, size, &whole, &error));
        assert_true(whole.allocations > 3);
        for (size_t failing = 1; failing <= whole.allocations; failing++) {
            test_heap heap = {.fail_at = failing};
            assert_refused(read_bytes(paths[i], bytes, size, &heap, &error), WD_ERROR_MEMORY,
                           "out of memory");
        }
    }
}

TEST(refuses_a_file_cut_at_any_offset_that_shows)
{
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        size_t size = 0;
        const char *bytes = file_content(paths[i], &size);
        for (size_t cut = 0; cut < size - 1; cut++) {
            // A table has no end mark.
            assert_true(!reads(paths[i], bytes, cut) || strstr(paths[i], ".csv") != NULL);
        }
    }
}

TEST(survives_corruption)
{
    static const char tokens[] = "0123456789-e., ;\n\"'<>{}[]amzcsqt#";
    wd_random random = {11};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        size_t size = 0;
        const char *bytes = file_content(paths[i], &size);
        int read_count = 0;
        const int rounds = 3000;
        for (int round = 0; round < rounds; round++) {
            char damaged[1024];
            assert_true(size <= sizeof damaged);
            memcpy(damaged, bytes, size);
            for (int k = 0; k <= round % 4; k++) {
                char *at = damaged + wd_random_index(&random, (uint32_t)size);
                *at = (char)(round % 3 == 0 ? (char)wd_random_index(&random, 256)
                                            : tokens[wd_random_index(&random, sizeof tokens - 1)]);
            }
            read_count += reads(paths[i], damaged, size);
        }
        assert_in_range(read_count, 1, rounds - 1);
    }
}

TEST(survives_random_path_data)
{
    static const char *const tokens[] = {"M", "m", "l", "h", "V", "c",
                                         "S", "q", "t", "a", "A", "z"};
    static const int number_counts[] = {2, 2, 2, 1, 1, 6, 4, 4, 2, 7, 7, 0};
    static const char *const numbers[] = {"0", "1", "0", "1", "-7.5", "1e-320", "1e300", "1e8"};
    wd_random random = {12};
    int read_count = 0;
    for (int round = 0; round < 5000; round++) {
        char text[512] = "M0 0";
        int size = 4;
        for (int command = 0; command < 3; command++) {
            const uint32_t token = wd_random_index(&random, COUNT_OF(tokens));
            size += snprintf(text + size, 8, "%s", tokens[token]);
            for (int k = 0; k < number_counts[token]; k++) {
                size += snprintf(text + size, 8, " %s",
                                 numbers[wd_random_index(&random, COUNT_OF(numbers))]);
            }
        }
        read_count += reads("/a.svg", text, (size_t)size);
    }
    assert_in_range(read_count, 500, 4500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survives_the_failure_of_each_allocation),
        cmocka_unit_test(refuses_a_file_cut_at_any_offset_that_shows),
        cmocka_unit_test(survives_corruption),
        cmocka_unit_test(survives_random_path_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
