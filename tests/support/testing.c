#include "support/testing.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const char *shared_file(const char *name)
{
    FILE *marker = fopen(TEST_SHARED_DIR "/README.md", "rb");
    if (marker == NULL) {
        skip();
        return NULL;
    }
    (void)fclose(marker);
    static char path[4096];
    (void)snprintf(path, sizeof path, "%s/%s", TEST_SHARED_DIR, name);
    return path;
}

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.9g, not within %g of %.9g\n", what, actual, tolerance, expected);
        _fail(file, line);
    }
}

void check_vec3_near(wd_vec3 actual, wd_vec3 expected, double tolerance, const char *what,
                     const char *file, int line)
{
    const double a[3] = {(double)actual.x, (double)actual.y, (double)actual.z};
    const double e[3] = {(double)expected.x, (double)expected.y, (double)expected.z};
    for (int i = 0; i < 3; i++) {
        if (!(fabs(a[i] - e[i]) <= tolerance)) {
            print_error("%s is (%.9g, %.9g, %.9g), not within %g of (%.9g, %.9g, %.9g)\n", what,
                        a[0], a[1], a[2], tolerance, e[0], e[1], e[2]);
            _fail(file, line);
        }
    }
}

void check_outcome(wd_status actual, const wd_error *error, wd_status expected, const char *text,
                   const char *file, int line)
{
    if (actual != expected || error->status != expected || strstr(error->message, text) == NULL) {
        print_error("status %d, \"%s\"; expected status %d, \"%s\"\n", (int)actual, error->message,
                    (int)expected, text);
        _fail(file, line);
    }
}
