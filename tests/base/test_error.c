#include "base/error.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

enum {
    LONG_TEXT = 3 * WD_MESSAGE_SIZE
};

/// Euro signs, which are three bytes each.
static void fill_with_euros(char text[LONG_TEXT + 1])
{
    for (size_t i = 0; i < LONG_TEXT; i++) {
        text[i] = "\xE2\x82\xAC"[i % 3];
    }
    text[LONG_TEXT] = '\0';
}

TEST(a_failure_gives_its_status_with_or_without_an_error_to_fill)
{
    assert_refused(WDI_FAIL(&error, WD_ERROR_LIMIT, "%d is too many", 7), WD_ERROR_LIMIT,
                   "7 is too many");
    assert_int_equal(wdi_check_given(NULL, "mesh", NULL), WD_ERROR_ARGUMENT);
    wdi_error_locate(NULL, "nowhere");
}

TEST(places_go_in_front_outermost_first)
{
    wd_error error;
    wdi_error_set(&error, WD_ERROR_FORMAT, "100%% wrong");
    wdi_error_locate(&error, "line %d", 3);
    wdi_error_locate(&error, "%s", "level.obj");
    assert_string_equal(error.message, "level.obj: line 3: 100% wrong");
    assert_int_equal(error.status, WD_ERROR_FORMAT);
}

TEST(a_long_message_is_cut_between_characters)
{
    char euros[LONG_TEXT + 1];
    fill_with_euros(euros);
    for (int lead = 0; lead < 3; lead++) {
        wd_error error;
        wdi_error_set(&error, WD_ERROR_IO, "%.*s%s", lead, "xx", euros);
        const size_t length = strlen(error.message);
        assert_in_range(length, WD_MESSAGE_SIZE - 4, WD_MESSAGE_SIZE - 1);
        assert_int_equal((length - (size_t)lead) % 3, 0);
    }
}

TEST(a_long_place_loses_its_start_and_the_cause_is_kept)
{
    char euros[LONG_TEXT + 1];
    fill_with_euros(euros);
    euros[495] = '\0';
    for (int padding = 0; padding < 3; padding++) {
        wd_error error;
        wdi_error_set(&error, WD_ERROR_IO, "no such file%.*s", padding, "!!");
        wdi_error_locate(&error, "%s/a.obj", euros);
        assert_memory_equal(error.message, "...\xE2\x82\xAC", 6);
        assert_non_null(strstr(error.message, "/a.obj: no such file"));
    }
}

TEST(checks_name_the_value_and_what_would_be_right)
{
    const wd_status refused = WD_ERROR_ARGUMENT;
    assert_ok(wdi_check_range(1, 1, 1, "radius", &error));
    assert_refused(wdi_check_range(-2, 0, 5, "radius", &error), refused,
                   "radius is -2; it must be from 0 to 5");
    assert_refused(wdi_check_range(NAN, -INFINITY, INFINITY, "dt", &error), refused, "dt is");
    assert_ok(wdi_check_vec3((wd_vec3){-4, 0, 4}, 4, "origin", &error));
    assert_refused(wdi_check_vec3((wd_vec3){1, 2, -5}, 4, "origin", &error), refused,
                   "origin is (1, 2, -5); each part must be from -4 to 4");
    assert_refused(wdi_check_vec3((wd_vec3){0, NAN, 0}, 4, "origin", &error), refused, "origin");
    assert_refused(wdi_check_given(NULL, "mesh", &error), refused, "mesh is NULL");
    assert_refused(wdi_check_stamp(0, 1, "wd_x_default()", &error), refused, "wd_x_default()");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_gives_its_status_with_or_without_an_error_to_fill),
        cmocka_unit_test(places_go_in_front_outermost_first),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
        cmocka_unit_test(a_long_place_loses_its_start_and_the_cause_is_kept),
        cmocka_unit_test(checks_name_the_value_and_what_would_be_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
