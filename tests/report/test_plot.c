#include "report/axis.h"
#include "report/capture.h"
#include "report/plot.h"

#include <math.h>

TEST(ticks_are_one_two_or_five_times_a_power_of_ten)
{
    static const struct {
        double low, high, from, to, step;
        int decimals;
    } cases[] = {
        {0.0, 10.0, 0.0, 10.0, 2.0, 0},       {0.0, 5.3, 0.0, 6.0, 2.0, 0},
        {-0.13, 0.31, -0.2, 0.4, 0.1, 1},     {0.0, (double)0.05f, 0.0, 0.05, 0.01, 2},
        {-8192.0, 3.0, -10000, 2000, 2e3, 0}, {7.0, 7.0, 7.0, 8.0, 0.2, 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const wdi_axis axis = wdi_axis_around(cases[i].low, cases[i].high, 5);
        assert_near(axis.from, cases[i].from, 1e-9);
        assert_near(axis.to, cases[i].to, 1e-9);
        assert_near(axis.step, cases[i].step, 1e-9);
        assert_int_equal(axis.decimals, cases[i].decimals);
    }
}

TEST(an_axis_holds_any_range_with_a_handful_of_ticks)
{
    wd_random random = {1};
    for (int i = 0; i < 10000; i++) {
        const double span = pow(10.0, 10.0 * wd_random_unit(&random) - 4.0);
        const double low = span * (200.0 * wd_random_unit(&random) - 100.0);
        const wdi_axis axis = wdi_axis_around(low, low + span, 6);
        assert_true(wdi_axis_fraction(&axis, low) > -1e-4);
        assert_true(wdi_axis_fraction(&axis, low + span) < 1.0 + 1e-4);
        assert_in_range(lround((axis.to - axis.from) / axis.step), 3, 7);
    }
}

TEST(thinning_keeps_every_lone_peak_and_gap_and_both_ends)
{
    static wdi_point points[100003];
    const size_t count = COUNT_OF(points);
    wd_random random = {2};
    for (size_t i = 0; i < count; i++) {
        points[i] = (wdi_point){(double)i, wd_random_unit(&random)};
    }
    for (size_t i = 500; i < count; i += 5000) {
        points[i].y = 9.0;
        points[i + 1].y = (double)NAN;
        points[i + 2].y = -9.0;
    }
    size_t kept[200];
    const size_t used = wdi_thin(points, count, kept, COUNT_OF(kept));

    assert_in_range(used, 2, COUNT_OF(kept));
    assert_int_equal(kept[0], 0);
    assert_int_equal(kept[used - 1], count - 1);
    size_t special = 0;
    for (size_t i = 1; i < used; i++) {
        assert_true(kept[i - 1] < kept[i]);
        special += !(fabs(points[kept[i]].y) < 9.0);
    }
    assert_int_equal(special, 3 * 20);
}

TEST(a_line_keeps_its_corners_and_drops_what_lies_between)
{
    capture caught;
    wdi_polyline line = {.out = capture_start(&caught), .tolerance = 1.0};
    for (int i = 0; i <= 100; i++) {
        wdi_polyline_add(&line, i, 5 + i % 2);
    }
    wdi_polyline_add(&line, 40.0, 5.0); // Back along itself.
    wdi_polyline_end(&line);
    wdi_polyline_add(&line, -3.0, 4.0);
    wdi_polyline_end(&line);
    assert_string_equal(capture_text(&caught), "M0 5l 100 0 -60 0M-3 4l 0 0");
    wd_buffer_release(&caught.buffer);
}

TEST(a_long_line_is_unbroken_and_does_not_drift)
{
    static wdi_point points[3 * WDI_POLYLINE_BATCH];
    capture caught;
    wdi_polyline line = {.out = capture_start(&caught), .tolerance = 1.0};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        wdi_polyline_add(&line, 500.0 * cos((double)i / 99.0), 500.0 * sin((double)i / 99.0));
    }
    wdi_polyline_end(&line);

    const char *text = capture_text(&caught);
    const size_t count = read_line(&text, points, COUNT_OF(points));
    assert_string_equal(text, "");
    assert_in_range(count, 100, COUNT_OF(points) / 4);
    for (size_t i = 0; i < count; i++) {
        assert_near(hypot(points[i].x, points[i].y), 500.0, 0.71);
    }
    wd_buffer_release(&caught.buffer);
}

TEST(a_plot_puts_points_where_its_ticks_say)
{
    const wdi_point points[] = {{0, 0}, {5, 6}, {6, (double)NAN}, {7.5, 3}, {10, 3}};
    const wdi_series series = {"a<b", points, COUNT_OF(points)};
    const wdi_plot plot = {.x_label = "t", .y_label = "v", .series = &series, .series_count = 1};
    capture caught;
    wdi_plot_write(capture_start(&caught), &plot);

    const char *text = capture_text(&caught);
    assert_non_null(strstr(text, "left:80.00%'><span>8<"));
    assert_non_null(strstr(text, "bottom:50.00%'><span>3<"));
    assert_non_null(strstr(text, "viewBox='0 0 4000 1000'"));
    assert_non_null(strstr(text, "d='M0 1000l 2000 -1000M3000 500l 1000 0'"));
    assert_non_null(strstr(text, ">a&lt;b<"));
    wd_buffer_release(&caught.buffer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ticks_are_one_two_or_five_times_a_power_of_ten),
        cmocka_unit_test(an_axis_holds_any_range_with_a_handful_of_ticks),
        cmocka_unit_test(thinning_keeps_every_lone_peak_and_gap_and_both_ends),
        cmocka_unit_test(a_line_keeps_its_corners_and_drops_what_lies_between),
        cmocka_unit_test(a_long_line_is_unbroken_and_does_not_drift),
        cmocka_unit_test(a_plot_puts_points_where_its_ticks_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
