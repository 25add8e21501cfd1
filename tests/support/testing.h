// cmocka, and the few assertions that most tests add to it.
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include "wishdir/wishdir.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/// Opens a test function.
#define TEST(name) static void name(void **unused __attribute__((unused)))

/// Unlike cmocka's own, it fails on NaN and prints every digit.
#define assert_near(actual, expected, tolerance)                                                   \
    check_near((double)(actual), (double)(expected), (double)(tolerance), #actual, __FILE__,       \
               __LINE__)

#define assert_vec3_near(actual, expected, tolerance)                                              \
    check_vec3_near((actual), (expected), (double)(tolerance), #actual, __FILE__, __LINE__)

/// `call` must return WD_OK. It may use `&error`, whose message is printed if it does not.
#define assert_ok(call)                                                                            \
    do {                                                                                           \
        wd_error error = {0};                                                                      \
        check_outcome((call), &error, WD_OK, "", __FILE__, __LINE__);                              \
    } while (0)

/// `call` must return `status`, and leave a message in `&error` that contains `text`.
#define assert_refused(call, status, text)                                                         \
    do {                                                                                           \
        wd_error error = {0};                                                                      \
        check_outcome((call), &error, (status), (text), __FILE__, __LINE__);                       \
    } while (0)

/// The path of a file in the shared folder, such as "data/levels/dungeon.obj", valid until the next
/// call. Skips the test if the folder is not there.
const char *shared_file(const char *name);

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_vec3_near(wd_vec3 actual, wd_vec3 expected, double tolerance, const char *what,
                     const char *file, int line);
void check_outcome(wd_status actual, const wd_error *error, wd_status expected, const char *text,
                   const char *file, int line);

#endif
