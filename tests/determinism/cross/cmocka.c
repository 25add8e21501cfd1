#include "cmocka.h"

#include <inttypes.h>
#include <setjmp.h>
#include <stdlib.h>

static jmp_buf after_skip;

static void run_one(const struct CMUnitTest *test)
{
    if (setjmp(after_skip) != 0) {
        print_message("[  SKIPPED ] %s\n", test->name);
        return;
    }
    void *state = NULL;
    test->run(&state);
    print_message("[       OK ] %s\n", test->name);
}

int cross_run(const struct CMUnitTest *tests, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        print_message("[ RUN      ] %s\n", tests[i].name);
        run_one(&tests[i]);
    }
    return EXIT_SUCCESS;
}

void cross_fail(const char *file, int line)
{
    print_error("%s:%d: failed\n", file, line);
    exit(EXIT_FAILURE);
}

void cross_skip(void)
{
    longjmp(after_skip, 1);
}

void cross_equal(uint64_t actual, uint64_t expected, const char *file, int line)
{
    if (actual != expected) {
        print_error("%#" PRIx64 " is not %#" PRIx64 "\n", actual, expected);
        cross_fail(file, line);
    }
}

bool cross_within(uint64_t value, uint64_t low, uint64_t high)
{
    return low <= value && value <= high;
}
