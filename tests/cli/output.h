// Reading numbers out of what a command printed.
#ifndef TESTS_CLI_OUTPUT_H
#define TESTS_CLI_OUTPUT_H

#include "support/command.h"
#include "support/testing.h"
#include "support/worlds.h"

#include <stdlib.h>
#include <string.h>

/// What follows the first `marker` in `text`.
static inline const char *after(const char *text, const char *marker)
{
    assert_contains(text, marker);
    return strstr(text, marker) + strlen(marker);
}

static inline double number_after(const char *text, const char *marker)
{
    return strtod(after(text, marker), NULL);
}

/// `marker` ends with the bracket that opens it.
static inline wd_vec3 vec3_after(const char *text, const char *marker)
{
    char *end = NULL;
    const float x = strtof(after(text, marker), &end);
    const float y = strtof(end + 1, &end);
    return vec3(x, y, strtof(end + 1, NULL));
}

/// The standard output of a command that must succeed.
static inline const char *output_of(const command_result *result)
{
    assert_exit(result, 0);
    return result->out;
}

static inline void assert_fails(const command_result *result, int status, const char *text)
{
    assert_exit(result, status);
    assert_contains(result->err, text);
    assert_string_equal(result->out, "");
}

#endif
