#include "support/command.h"
#include "support/testing.h"

#include <stdio.h>

TEST(prints_help_with_examples_and_the_version)
{
    const command_result *result = WISHDIR("--help");
    assert_exit(result, 0);
    assert_contains(result->out, "\n  info ");
    assert_contains(result->out, "Examples:");

    static const char *const asks[][4] = {
        {"info", "--help"}, {"help", "info"}, {"info", "--wrong", "-h"}};
    for (size_t i = 0; i < COUNT_OF(asks); i++) {
        result = run_wishdir(NULL, asks[i]);
        assert_exit(result, 0);
        assert_contains(result->out, "Usage: wishdir info");
        assert_contains(result->out, "Examples:");
        assert_string_equal(result->err, "");
    }

    result = WISHDIR("--version");
    assert_exit(result, 0);
    assert_string_equal(result->out, "wishdir " WD_VERSION "\n");
}

TEST(wrong_usage_is_status_2_with_a_hint_on_stderr)
{
    static const struct {
        const char *arguments[4];
        const char *message;
    } cases[] = {
        {{NULL}, "Usage: wishdir COMMAND"},
        {{"ifno"}, "unknown command \"ifno\"; did you mean \"info\"?"},
        {{"frobnicate"}, "unknown command \"frobnicate\"\nSee: wishdir --help"},
        {{"level.obj"}, "wishdir info level.obj"},
        {{"--json", "info"}, "expected a command before the option --json"},
        {{"info"}, "info needs a file\nSee: wishdir info --help"},
        {{"info", "--jsno", "a"}, "unknown option --jsno; did you mean --json?"},
        {{"info", "-x", "a"}, "unknown option -x"},
        {{"info", "--json=1", "a"}, "--json takes no value"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const command_result *result = run_wishdir(NULL, cases[i].arguments);
        assert_exit(result, 2);
        assert_contains(result->err, cases[i].message);
        assert_string_equal(result->out, "");
    }
}

TEST(fails_when_stdout_is_full)
{
#ifndef __linux__
    skip();
#endif
    static const char *const lines[][4] = {{"--version"},
                                           {"info", "--json", TEST_DATA_DIR "/room.obj"}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const command_result *result = run_wishdir("/dev/full", lines[i]);
        assert_exit(result, 1);
        assert_contains(result->err, "cannot write to standard output");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prints_help_with_examples_and_the_version),
        cmocka_unit_test(wrong_usage_is_status_2_with_a_hint_on_stderr),
        cmocka_unit_test(fails_when_stdout_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
