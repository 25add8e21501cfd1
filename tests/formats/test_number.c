#include "formats/number.h"
#include "support/testing.h"

#include <fenv.h>
#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t bits_of(double value)
{
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static float float_with_bits(uint32_t bits)
{
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static float random_finite_float(wd_random *random)
{
    return float_with_bits(wd_random_index(random, 0x7F800000U));
}

static void assert_reads_as_the_c_library_does(const char *text)
{
    char *end = NULL;
    float single = 0;
    double wide = 0;
    const float expected_single = strtof(text, &end);
    assert_ptr_equal(wdi_parse_float(text, '.', &single), end);
    assert_ptr_equal(wdi_parse_double(text, '.', &wide), end);
    if (bits_of((double)single) != bits_of((double)expected_single) ||
        bits_of(wide) != bits_of(strtod(text, NULL))) {
        fail_msg("%s reads as %a and %a", text, (double)single, wide);
    }
}

TEST(reads_the_hard_cases)
{
    static const char *const cases[] = {"0",
                                        "-0",
                                        "+1",
                                        ".5",
                                        "5.",
                                        "1e",
                                        "1e+",
                                        "1.5e3x",
                                        "1E-2",
                                        "000.000",
                                        "1.2.3",
                                        "16777217",
                                        "9007199254740993",
                                        "1.00000005960464477539062500000000000001",
                                        "3.4028235e38",
                                        "3.40282356779733661637539395458142568448e38",
                                        "3.4028235677973366e38",
                                        "7.006492321624085e-46",
                                        "7.006492321624086e-46",
                                        "1.1754942e-38",
                                        "1e23",
                                        "2.2250738585072011e-308",
                                        "2.4703282292062327e-324",
                                        "2.4703282292062328e-324",
                                        "1.7976931348623158e308",
                                        "1.7976931348623159e308",
                                        "1e999999999999999999999",
                                        "-1e-999999999999999999999",
                                        "0e999999"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_reads_as_the_c_library_does(cases[i]);
    }
}

TEST(finds_no_number_in_what_is_none)
{
    static const char *const cases[] = {"", "-", ".", "-.", "e5", "nan", "inf", " 1", "--1", ",5"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        float value = 7;
        assert_null(wdi_parse_float(cases[i], '.', &value));
        assert_near(value, 7, 0);
    }
}

TEST(reads_random_decimals_of_any_length)
{
    wd_random random = {1};
    for (int i = 0; i < 40000; i++) {
        char text[1100];
        const uint32_t length = 1 + wd_random_index(&random, i % 20 == 0 ? 1000 : 25);
        for (uint32_t k = 0; k <= length; k++) {
            text[k] = (char)('0' + wd_random_index(&random, 10));
        }
        const uint32_t point = wd_random_index(&random, length + 1);
        text[point] = '.';
        const uint32_t reach = i % 2 == 0 ? 50 : 340;
        const int exponent = (int)wd_random_index(&random, 2 * reach) - (int)(reach + point);
        (void)snprintf(text + length + 1, 32, "e%d", exponent);
        assert_reads_as_the_c_library_does(text);
    }
}

TEST(settles_a_tie_by_its_last_digit_however_far_off)
{
    wd_random random = {2};
    for (int i = 0; i < 1000; i++) {
        const float low = random_finite_float(&random);
        char text[1000];
        (void)snprintf(text, sizeof text, "%.900e",
                       ((double)low + (double)nextafterf(low, FLT_MAX)) / 2);
        assert_reads_as_the_c_library_does(text);
        text[901] = '1';
        assert_reads_as_the_c_library_does(text);
    }
}

static int significant_digits(const char *text)
{
    int count = 0;
    int zeros = 0;
    for (; *text != '\0' && *text != 'e'; text++) {
        if (*text > '0' && *text <= '9') {
            count += (count > 0 ? zeros : 0) + 1;
            zeros = 0;
        }
        zeros += *text == '0';
    }
    return count;
}

static void assert_prints_shortest(float value)
{
    char text[WDI_NUMBER_SIZE];
    const size_t length = wdi_print_float(value, text);
    assert_int_equal(length, strlen(text));
    assert_true(strtof(text, NULL) == value);
    const int digits = significant_digits(text);
    char shorter[64];
    (void)snprintf(shorter, sizeof shorter, "%.*e", digits - 2, (double)value);
    if (digits > 1 && strtof(shorter, NULL) == value) {
        fail_msg("%s is shorter than %s", shorter, text);
    }
}

TEST(prints_the_shortest_text_that_reads_back)
{
    wd_random random = {3};
    for (int i = 0; i < 40000; i++) {
        assert_prints_shortest(random_finite_float(&random));
        assert_prints_shortest((float)wd_random_index(&random, 100000) / -1000.0f);
    }
    for (int exponent = -149; exponent < 128; exponent++) {
        assert_prints_shortest(ldexpf(1, exponent));
    }
}

TEST(prints_floats_as_people_write_them)
{
    static const struct {
        float value;
        const char *text;
    } cases[] = {{0.1f, "0.1"},
                 {-0.0f, "-0"},
                 {250, "250"},
                 {1.5e-7f, "1.5e-7"},
                 {1e-6f, "0.000001"},
                 {-12.75f, "-12.75"},
                 {1e15f, "1e15"},
                 {1e-45f, "1e-45"},
                 {-INFINITY, "-inf"},
                 {NAN, "nan"},
                 {FLT_MAX, "3.4028235e38"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[WDI_NUMBER_SIZE];
        wdi_print_float(cases[i].value, text);
        assert_string_equal(text, cases[i].text);
    }
}

TEST(prints_fixed_decimals_as_printf_does)
{
    wd_random random = {4};
    char text[WDI_NUMBER_SIZE];
    for (int i = 0; i < 30000; i++) {
        // Every other one is a multiple of 1/16, which makes ties.
        const double size = ldexp(wd_random_unit(&random), (int)wd_random_index(&random, 70) - 21);
        const double value = i % 2 == 0 ? size : -1 - floor(size * 16) / 16;
        char expected[64];
        (void)snprintf(expected, sizeof expected, "%.*f", i / 2 % 10, value);
        assert_int_equal(wdi_print_fixed(value, i / 2 % 10, text), strlen(expected));
        assert_string_equal(text, expected);
    }
    wdi_print_fixed(-0.004, 2, text);
    assert_string_equal(text, "0.00");
    wdi_print_integer(INT64_MIN, text);
    assert_string_equal(text, "-9223372036854775808");
}

static void assert_tenth_survives(void)
{
    float value = 0;
    char text[WDI_NUMBER_SIZE];
    wdi_parse_float("0,1", ',', &value);
    wdi_print_float(value, text);
    assert_int_equal(bits_of((double)value), UINT64_C(0x3FB99999A0000000));
    assert_string_equal(text, "0.1");
    assert_string_equal(wdi_parse_float("2.5,5", '.', &value), ",5");
    wdi_print_fixed((double)value, 2, text);
    assert_string_equal(text, "2.50");
}

TEST(ignores_the_rounding_mode)
{
#ifdef FE_DOWNWARD
    assert_int_equal(fesetround(FE_DOWNWARD), 0);
    assert_tenth_survives();
    assert_int_equal(fesetround(FE_TONEAREST), 0);
#else
    skip();
#endif
}

TEST(ignores_a_locale_with_decimal_commas)
{
    if (setlocale(LC_ALL, "de_DE.UTF-8") == NULL && setlocale(LC_ALL, "fr_FR.UTF-8") == NULL) {
        skip();
    }
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_tenth_survives();
    (void)setlocale(LC_ALL, "C");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_hard_cases),
        cmocka_unit_test(finds_no_number_in_what_is_none),
        cmocka_unit_test(reads_random_decimals_of_any_length),
        cmocka_unit_test(settles_a_tie_by_its_last_digit_however_far_off),
        cmocka_unit_test(prints_the_shortest_text_that_reads_back),
        cmocka_unit_test(prints_floats_as_people_write_them),
        cmocka_unit_test(prints_fixed_decimals_as_printf_does),
        cmocka_unit_test(ignores_the_rounding_mode),
        cmocka_unit_test(ignores_a_locale_with_decimal_commas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
