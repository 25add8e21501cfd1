#include "base/vec.h"
#include "support/testing.h"

TEST(arithmetic_matches_worked_examples)
{
    const wd_vec3 a = {2, -3, 6};
    const wd_vec3 b = {1, 4, -8};
    assert_vec3_near(wdi_sub(a, b), wdi_vec3(1, -7, 14), 0);
    assert_vec3_near(wdi_add_scaled(a, b, 2), wdi_vec3(4, 5, -10), 0);
    assert_vec3_near(wdi_cross(a, b), wdi_vec3(0, 22, 11), 0);
    assert_vec3_near(wdi_horizontal(wdi_negate(a)), wdi_vec3(-2, 0, -6), 0);
    assert_vec3_near(wdi_abs3(b), wdi_vec3(1, 4, 8), 0);
    assert_near(wdi_dot(a, b), -58, 0);
    assert_near(wdi_length(a), 7, 0);
    assert_near(wdi_largest(b), 8, 0);
}

TEST(a_dot_product_adds_x_and_y_first)
{
    assert_near(wdi_dot(wdi_vec3(1e8f, -1e8f, 1), wdi_splat3(1)), 1, 0);
    assert_near(wdi_dot(wdi_vec3(1, 1e8f, -1e8f), wdi_splat3(1)), 0, 0);
}

TEST(min_and_max_give_the_second_of_a_tie_or_a_nan)
{
    assert_true(signbit(wdi_min(0.0f, -0.0f)) && !signbit(wdi_min(-0.0f, 0.0f)));
    assert_true(signbit(wdi_max(0.0f, -0.0f)) && !signbit(wdi_max(-0.0f, 0.0f)));
    assert_near(wdi_clamp(NAN, 1, 2), 1, 0);
    assert_near(wdi_clamp(3, 1, 2), 2, 0);
    assert_false(signbit(wdi_unsign_zeros(wdi_splat3(-0.0f)).z));
}

TEST(normalizing_gives_a_unit_vector_or_zero)
{
    assert_vec3_near(wdi_normalize(wdi_vec3(3e-15f, 0, -4e-15f)), wdi_vec3(0.6f, 0, -0.8f), 1e-7);
    assert_vec3_near(wdi_normalize(wdi_splat3(1e-25f)), wdi_splat3(0), 0);
    assert_vec3_near(wdi_normalize(wdi_splat3(0)), wdi_splat3(0), 0);
}

TEST(nan_and_infinity_are_neither_finite_nor_within_a_limit)
{
    assert_true(wdi_is_finite(-FLT_MAX) && wdi_is_within(wdi_vec3(1, -1, 0), 1));
    assert_false(wdi_is_finite(NAN) || wdi_is_finite(-INFINITY));
    assert_false(wdi_is_within(wdi_vec3(0, 0, NAN), FLT_MAX));
}

TEST(boxes_grow_join_and_touch)
{
    const wd_bounds box =
        wdi_bounds_add(wdi_bounds_add(wdi_bounds_empty(), wdi_vec3(1, 0, 3)), wdi_vec3(0, 2, 0));
    assert_near(wdi_bounds_area(box), 2 + 6 + 3, 0);
    assert_vec3_near(wdi_bounds_centre(box), wdi_vec3(0.5f, 1, 1.5f), 0);
    assert_near(wdi_bounds_area(wdi_bounds_join(box, wdi_bounds_empty())), 11, 0);

    const wd_bounds beside = wdi_bounds_around(wdi_vec3(2, 1, 1), wdi_splat3(1));
    assert_true(wdi_bounds_overlap(box, beside));
    assert_false(wdi_bounds_overlap(box, wdi_bounds_grow(beside, wdi_splat3(-0.01f))));
    assert_true(wdi_bounds_contain(wdi_bounds_join(box, beside), beside));
    assert_false(wdi_bounds_contain(box, beside));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_matches_worked_examples),
        cmocka_unit_test(a_dot_product_adds_x_and_y_first),
        cmocka_unit_test(min_and_max_give_the_second_of_a_tie_or_a_nan),
        cmocka_unit_test(normalizing_gives_a_unit_vector_or_zero),
        cmocka_unit_test(nan_and_infinity_are_neither_finite_nor_within_a_limit),
        cmocka_unit_test(boxes_grow_join_and_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
