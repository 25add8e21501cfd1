// Stands in for cmocka where no build of it is packaged, so that the pinned hashes are also checked
// on other platforms. It has only what those tests use, and the first failure ends the program.
#ifndef TESTS_DETERMINISM_CROSS_CMOCKA_H
#define TESTS_DETERMINISM_CROSS_CMOCKA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
};

#define cmocka_unit_test(function)                                                                 \
    {                                                                                              \
#function, function                                                                        \
    }
#define cmocka_run_group_tests(tests, setup, teardown)                                             \
    cross_run(tests, sizeof(tests) / sizeof((tests)[0]))

#define print_error(...) (void)fprintf(stderr, __VA_ARGS__)
#define print_message(...) (void)printf(__VA_ARGS__)
#define _fail(file, line) cross_fail(file, line) // NOLINT: the name is cmocka's.
#define fail_msg(...) (print_error(__VA_ARGS__), cross_fail(__FILE__, __LINE__))
#define skip() cross_skip()
#define test_malloc malloc
#define test_calloc calloc
#define test_free free

#define assert_true(condition) ((condition) ? (void)0 : fail_msg("%s is false\n", #condition))
#define assert_false(condition) assert_true(!(condition))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define assert_int_not_equal(a, b) assert_true((uint64_t)(a) != (uint64_t)(b))
#define assert_int_equal(a, b) cross_equal((uint64_t)(a), (uint64_t)(b), __FILE__, __LINE__)
#define assert_in_range(value, low, high)                                                          \
    assert_true(cross_within((uint64_t)(value), (uint64_t)(low), (uint64_t)(high)))

int cross_run(const struct CMUnitTest *tests, size_t count);
_Noreturn void cross_fail(const char *file, int line);
void cross_skip(void);
void cross_equal(uint64_t actual, uint64_t expected, const char *file, int line);
bool cross_within(uint64_t value, uint64_t low, uint64_t high);

#endif
