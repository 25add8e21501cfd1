#include "base/elementary.h"
#include "support/host_modes.h"
#include "support/testing.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum {
    SAMPLES = 60000
};

// Where long double is no wider than double, the reference has an error of its own.
static const double reference_error = LDBL_MANT_DIG > DBL_MANT_DIG ? 0.0 : 1.0;

/// The error of `actual` in units in the last place of a type with `digits` bits.
static double ulps(double actual, long double exact, int digits, int min_exponent)
{
    int exponent;
    (void)frexpl(exact, &exponent);
    exponent = exponent < min_exponent || exact == 0 ? min_exponent : exponent;
    return (double)ldexpl(fabsl((long double)actual - exact), digits - exponent);
}

static void assert_double_within(double actual, long double exact, double bound)
{
    assert_near(ulps(actual, exact, DBL_MANT_DIG, DBL_MIN_EXP), 0, bound + reference_error);
}

/// Also for zeros, whose sign counts, and for results that are not finite.
static void assert_rounds(float actual, double exact)
{
    if (isnan(exact)) {
        assert_true(isnan(actual));
    } else if (exact == 0 || isinf((float)exact)) {
        assert_true(actual == (float)exact && !signbit(actual) == !signbit(exact));
    } else {
        assert_near(ulps((double)actual, (long double)exact, FLT_MANT_DIG, FLT_MIN_EXP), 0,
                    0.500001);
    }
}

/// Of either sign, and equally likely in each power of two from 2^`low` to 2^`high`.
static double any_size(wd_random *random, int low, int high)
{
    const double significand = 1 + wd_random_unit(random);
    const double size =
        ldexp(significand, low + (int)wd_random_index(random, (uint32_t)(high - low)));
    return wd_random_index(random, 2) ? size : -size;
}

static float any_float(wd_random *random)
{
    const uint32_t bits = (uint32_t)wd_random_bits(random);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static void check_circle(double angle)
{
    assert_double_within(wdi_sin(angle), sinl((long double)angle), 1);
    assert_double_within(wdi_cos(angle), cosl((long double)angle), 1);
    assert_double_within(wdi_tan(angle), tanl((long double)angle), 1.5);
}

TEST(sine_cosine_and_tangent_keep_their_bounds)
{
    wd_random random = {1};
    for (int i = 0; i < SAMPLES; i++) {
        check_circle(any_size(&random, -3, 4));
        check_circle(any_size(&random, -30, 30));
#ifndef _WIN32 // MinGW's own functions lose their accuracy at huge angles.
        check_circle(any_size(&random, -1074, 1024));
#endif
    }
}

TEST(reduction_keeps_every_digit_next_to_a_quarter_turn)
{
    for (int quarters = 1; quarters < 1500000; quarters += 1 + quarters / 3000) {
        check_circle((double)(quarters * acosl(0)));
    }
    // The double nearest to a multiple of pi/2 (Muller, "Elementary Functions"), and the sine of
    // 1e22 (Ng, "Argument Reduction for Huge Arguments").
    assert_double_within(wdi_cos(ldexp(6381956970095103, 797)), -4.6871659242546276111e-19L, 1);
    assert_double_within(wdi_sin(1e22), -0.85220084976718880177L, 1);
}

TEST(arc_tangent_is_within_two_ulps)
{
    wd_random random = {2};
    for (int i = 0; i < 4 * SAMPLES; i++) {
        const int range = i % 4 == 0 ? 1000 : 3;
        const double y = any_size(&random, -range, range);
        const double x = any_size(&random, -range, range);
        assert_double_within(wdi_atan2(y, x), atan2l((long double)y, (long double)x), 2);
    }
}

TEST(exp_and_log_are_within_one_ulp)
{
    wd_random random = {3};
    for (int i = 0; i < SAMPLES; i++) {
        const double powers[] = {any_size(&random, -60, 9), -746 + 1455.7 * i / SAMPLES};
        const double small = any_size(&random, -50, -1);
        const double numbers[] = {fabs(any_size(&random, -1074, 1024)), 1 + small};
        for (int j = 0; j < 2; j++) {
            assert_double_within(wdi_exp(powers[j]), expl((long double)powers[j]), 1);
            assert_double_within(wdi_log(numbers[j]), logl((long double)numbers[j]), 1);
        }
    }
}

static void check_floats(float x, float y)
{
    const double wide = (double)x;
    const double clamped = fabs(wide) > 1 ? copysign(1, wide) : wide;
    assert_rounds(wd_sin(x), sin(wide));
    assert_rounds(wd_cos(x), cos(wide));
    assert_rounds(wd_tan(x), tan(wide));
    assert_rounds(wd_asin(x), asin(clamped));
    assert_rounds(wd_acos(x), acos(clamped));
    assert_rounds(wd_atan2(y, x), atan2((double)y, wide));
    assert_rounds(wd_exp(x), exp(wide));
    assert_rounds(wd_log(x), log(wide));
    assert_rounds(wd_radians(x), wide * (atan(1) / 45));
    assert_rounds(wd_degrees(x), wide * (45 / atan(1)));
}

TEST(float_forms_round_the_c_librarys_doubles)
{
    wd_random random = {4};
    for (int i = 0; i < SAMPLES; i++) {
        const float anything = any_float(&random);
        check_floats(anything, any_float(&random));
        const float ordinary = (float)any_size(&random, -6, 7);
        check_floats(ordinary, (float)any_size(&random, -6, 7));
    }
}

static const float special[] = {0.0f,    -0.0f,    1.0f,      -1.0f,        1.0000001f,    WD_PI,
                                FLT_MAX, -FLT_MAX, FLT_MIN,   FLT_TRUE_MIN, -FLT_TRUE_MIN, -100.0f,
                                0.3f,    INFINITY, -INFINITY, NAN};

TEST(zeros_infinities_and_nan_give_what_c_gives)
{
    for (size_t i = 0; i < COUNT_OF(special); i++) {
        for (size_t j = 0; j < COUNT_OF(special); j++) {
            check_floats(special[i], special[j]);
        }
    }
    assert_true(isinf(wdi_exp(709.79)));
    assert_true(wdi_exp(-745.2) == 0);
}

static uint64_t hash_every_function(const void *context)
{
    float (*const functions[])(float) = {wd_sin, wd_cos, wd_tan,     wd_asin,   wd_acos,
                                         wd_exp, wd_log, wd_radians, wd_degrees};
    const float *inputs = context;
    uint64_t hash = WD_HASH_START;
    for (size_t i = 0; i < COUNT_OF(special); i++) {
        for (size_t j = 0; j < COUNT_OF(functions); j++) {
            hash = wd_hash_float(hash, functions[j](inputs[i]));
        }
        hash = wd_hash_float(hash, wd_atan2(inputs[i], 0.7f));
        hash = wd_hash_float(hash, wd_quat_from_axis_angle((wd_vec3){1, 2, 3}, inputs[i]).y);
    }
    return hash;
}

TEST(the_hosts_float_mode_changes_no_bit)
{
    assert_same_in_every_host_mode(hash_every_function, special);
}

TEST(a_rotation_takes_an_axis_of_any_length)
{
    const float lengths[] = {1e-40f, 1, 1e37f};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        const wd_vec3 axis = {3 * lengths[i], 0, -4 * lengths[i]};
        const wd_quat q = wd_quat_from_axis_angle(axis, WD_PI / 3);
        assert_vec3_near(((wd_vec3){q.x, q.y, q.z}), ((wd_vec3){0.3f, 0, -0.4f}), 1e-7);
        assert_near(q.w, sqrt(0.75), 1e-7);
    }
    const wd_quat none = wd_quat_from_axis_angle((wd_vec3){0, 0, 0}, 1);
    assert_true(none.x == 0 && none.y == 0 && none.z == 0 && none.w == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_cosine_and_tangent_keep_their_bounds),
        cmocka_unit_test(reduction_keeps_every_digit_next_to_a_quarter_turn),
        cmocka_unit_test(arc_tangent_is_within_two_ulps),
        cmocka_unit_test(exp_and_log_are_within_one_ulp),
        cmocka_unit_test(float_forms_round_the_c_librarys_doubles),
        cmocka_unit_test(zeros_infinities_and_nan_give_what_c_gives),
        cmocka_unit_test(the_hosts_float_mode_changes_no_bit),
        cmocka_unit_test(a_rotation_takes_an_axis_of_any_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
