#include "formats/text.h"
#include "support/files.h"
#include "support/testing.h"

#define BYTES(literal) (literal), sizeof(literal) - 1

static wd_status load(const char *bytes, size_t size, wdi_text *text, wd_error *error)
{
    const wd_source source = wd_source_from_memory("a.txt", bytes, size, NULL);
    return wdi_text_load(&source, 64, NULL, text, error);
}

static void assert_loads_as(const char *bytes, size_t size, const char *expected)
{
    wdi_text text;
    assert_ok(load(bytes, size, &text, &error));
    assert_string_equal(text.bytes, expected);
    assert_int_equal(text.size, strlen(expected));
    wdi_text_release(&text);
}

TEST(reads_every_encoding_as_utf8)
{
    const char *const expected = "x\xC3\xA9\xE2\x82\xAC\n"; // x, e acute, euro
    assert_loads_as(BYTES("x\xC3\xA9\xE2\x82\xAC\n"), expected);
    assert_loads_as(BYTES("\xEF\xBB\xBFx\xC3\xA9\xE2\x82\xAC\n"), expected);
    assert_loads_as(BYTES("x\xE9\x80\n"), expected);
    assert_loads_as(BYTES("x\xC3\xA9\x80\n"), expected);
    assert_loads_as(BYTES("\xFF\xFEx\0\xE9\0\xAC\x20\r\0\n\0"), expected);
    assert_loads_as(BYTES("\xFE\xFF\0x\0\xE9\x20\xAC\0\n"), expected);
    assert_loads_as(BYTES("x\0\xE9\0\xAC\x20\n\0"), expected);
    assert_loads_as(BYTES("\0x\0\xE9\x20\xAC\0\n"), expected);
    assert_loads_as(BYTES("\xFF\xFE\0\0x\0\0\0\xE9\0\0\0\xAC\x20\0\0\n\0\0\0"), expected);
    assert_loads_as(BYTES(""), "");
}

TEST(joins_surrogate_pairs_and_replaces_lone_ones)
{
    assert_loads_as(BYTES("\xFF\xFE\x3D\xD8\x00\xDE"), "\xF0\x9F\x98\x80");
    assert_loads_as(BYTES("\xFF\xFE\x3D\xD8x\0"), "\xEF\xBF\xBDx");
}

TEST(takes_no_overlong_or_surrogate_form_for_utf8)
{
    assert_int_equal(wdi_utf8_length("\xC0\x80"), 0);
    assert_int_equal(wdi_utf8_length("\xED\xA0\x80"), 0);
    assert_int_equal(wdi_utf8_length("\xF4\x90\x80\x80"), 0);
    assert_int_equal(wdi_utf8_length("\xE2\x82"), 0);
    assert_int_equal(wdi_utf8_length("\xF4\x8F\xBF\xBF"), 4);
}

TEST(makes_every_line_end_a_newline)
{
    assert_loads_as(BYTES("1\r\n2\r3\n\r\n4\r\r\n5\r\r6\x1A"), "1\n2\n3\n\n4\n5\n\n6");
    assert_loads_as(BYTES("one\r\n\0"), "one\n");
}

TEST(refuses_what_is_not_text_or_is_too_large)
{
    wdi_text text;
    const char large[65] = "x";
    assert_refused(load(BYTES("one\r\ntw\0o\n"), &text, &error), WD_ERROR_FORMAT,
                   "a.txt:2:3: a zero");
    assert_refused(load(BYTES("\xFF\xFEx\0y"), &text, &error), WD_ERROR_FORMAT, "UTF-16");
    assert_refused(load(large, sizeof large, &text, &error), WD_ERROR_LIMIT, "the limit is 64");
    assert_null(text.bytes);
}

TEST(counts_columns_in_characters)
{
    wdi_text text;
    assert_ok(load(BYTES("one\n\xC3\xA9\xC3\xA9x"), &text, &error));
    assert_int_equal(wdi_text_place(&text, 8).line, 2);
    assert_int_equal(wdi_text_place(&text, 8).column, 3);
    wdi_text_release(&text);
}

TEST(cuts_an_excerpt_between_characters)
{
    char text[101] = "x";
    for (size_t i = 1; i < 99; i += 2) {
        wdi_utf8_encode(0xE9, text + i);
    }
    const wdi_excerpt excerpt = wdi_excerpt_of(text, strlen(text));
    assert_memory_equal(excerpt.text, text, 43);
    assert_string_equal(excerpt.text + 43, "...");
}

TEST(finds_the_nearest_name)
{
    static const char *const names[] = {"speed", "step_height", "height", "radius"};
    assert_int_equal(wdi_edit_distance("kitten", "sitting"), 3);
    assert_int_equal(wdi_edit_distance("Heigth", "height"), 1);
    assert_string_equal(wdi_nearest_name("heigth", names, 4), "height");
    assert_string_equal(wdi_nearest_name("stepHeight", names, 4), "step_height");
    assert_string_equal(wdi_nearest_name("step", names, 4), "step_height");
    assert_string_equal(wdi_nearest_name("capsule_radius", names, 4), "radius");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_encoding_as_utf8),
        cmocka_unit_test(joins_surrogate_pairs_and_replaces_lone_ones),
        cmocka_unit_test(takes_no_overlong_or_surrogate_form_for_utf8),
        cmocka_unit_test(makes_every_line_end_a_newline),
        cmocka_unit_test(refuses_what_is_not_text_or_is_too_large),
        cmocka_unit_test(counts_columns_in_characters),
        cmocka_unit_test(cuts_an_excerpt_between_characters),
        cmocka_unit_test(finds_the_nearest_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
