#include "support/host_modes.h"
#include "support/testing.h"

#include <math.h>

/// Runs a frame, and returns the number of its ticks.
static int frame(const wd_clock_def *def, wd_clock_state *clock, double seconds)
{
    assert_ok(wd_clock_advance(def, clock, seconds, &error));
    int count = 0;
    for (wd_tick tick; wd_clock_next_tick(def, clock, &tick);) {
        assert_int_equal(tick.index + 1, clock->ticks);
        assert_near(tick.dt, 1.0f / (float)def->tick_rate, 0);
        count++;
    }
    return count;
}

static uint32_t buttons_of_next_tick(wd_clock_state *clock)
{
    const wd_clock_def def = wd_clock_default();
    wd_tick tick;
    assert_ok(wd_clock_advance(&def, clock, 1.0 / 60, &error));
    assert_true(wd_clock_next_tick(&def, clock, &tick));
    return tick.buttons;
}

/// Sets the lowest button as each digit of `states` says, all between two ticks.
static void assert_shown_as(wd_clock_state *clock, const char *states, const char *shown)
{
    for (; *states != '\0'; states++) {
        wd_clock_set_buttons(clock, *states == '1');
    }
    for (; *shown != '\0'; shown++) {
        assert_int_equal(buttons_of_next_tick(clock), *shown == '1');
    }
}

TEST(uneven_frames_lose_no_time)
{
    const uint32_t rates[] = {1, 30, 60, 144};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        wd_clock_def def = wd_clock_default();
        def.tick_rate = rates[i];
        wd_clock_state clock = {0};
        wd_random random = {i};
        uint64_t microseconds = 0;
        for (int j = 0; j < 50000; j++) {
            const uint32_t length = wd_random_index(&random, 40000);
            microseconds += length;
            frame(&def, &clock, length / 1e6);
            assert_int_equal(clock.ticks, microseconds * rates[i] / 1000000);
            assert_near(wd_clock_blend(&clock), (double)(microseconds * rates[i] % 1000000) / 1e6,
                        1e-7);
        }
    }
}

TEST(a_long_frame_is_capped_and_keeps_its_fraction)
{
    const wd_clock_def def = wd_clock_default();
    wd_clock_state clock = {0};
    assert_int_equal(frame(&def, &clock, 10.005), 8);
    assert_int_equal(clock.dropped_ticks, 592);
    assert_near(wd_clock_blend(&clock), 0.3, 1e-6);
    assert_int_equal(frame(&def, &clock, 0), 0);
    assert_int_equal(frame(&def, &clock, 1e9), 8);
    assert_int_equal(clock.dropped_ticks, 592 + UINT64_C(60000000000) - 8);

    assert_ok(wd_clock_advance(&def, &clock, 1, &error));
    assert_near(wd_clock_blend(&clock), 1, 0);
}

TEST(every_change_between_two_ticks_is_shown_in_turn)
{
    wd_clock_state clock = {0};
    assert_shown_as(&clock, "10", "100");
    assert_shown_as(&clock, "111", "111");
    assert_shown_as(&clock, "01", "011");
    assert_shown_as(&clock, "0", "00");
    assert_shown_as(&clock, "1010", "10100");
}

TEST(a_flood_of_taps_is_merged_and_ends_as_the_button_is)
{
    wd_clock_state clock = {0};
    assert_shown_as(&clock, "1010101010", "101000");
    assert_shown_as(&clock, "10101010101", "101111");
}

TEST(a_tap_waits_through_frames_without_a_tick_and_holds_up_no_other_button)
{
    const wd_clock_def def = wd_clock_default();
    wd_clock_state clock = {0};
    wd_clock_set_buttons(&clock, 0x80000000);
    assert_int_equal(frame(&def, &clock, 0.001), 0);
    wd_clock_set_buttons(&clock, 0x4);
    assert_int_equal(frame(&def, &clock, 0.001), 0);
    assert_int_equal(buttons_of_next_tick(&clock), 0x80000004);
    assert_int_equal(buttons_of_next_tick(&clock), 0x4);
}

TEST(bad_values_are_refused_by_name_and_change_nothing)
{
    const wd_status refused = WD_ERROR_ARGUMENT;
    wd_clock_def def = wd_clock_default();
    wd_clock_state clock = {0};
    assert_ok(wd_clock_advance(&def, &clock, 0.025, &error));
    assert_refused(wd_clock_advance(&def, &clock, -0.01, &error), refused, "seconds");
    assert_refused(wd_clock_advance(&def, &clock, (double)NAN, &error), refused, "seconds");
    assert_refused(wd_clock_advance(&def, &clock, (double)INFINITY, &error), refused, "seconds");
    assert_refused(wd_clock_advance(&(wd_clock_def){0}, &clock, 1, &error), refused,
                   "wd_clock_default()");
    def.max_catch_up = 0;
    assert_refused(wd_clock_advance(&def, &clock, 1, &error), refused, "max_catch_up");
    def.tick_rate = 0;
    assert_refused(wd_clock_advance(&def, &clock, 1, &error), refused, "tick_rate");
    assert_false(wd_clock_next_tick(&def, &clock, &(wd_tick){0}));

    def = wd_clock_default();
    assert_int_equal(frame(&def, &clock, 0), 1);
    assert_near(wd_clock_blend(&clock), 0.5, 0);
}

static uint64_t hash_frames(const void *def)
{
    wd_clock_state clock = {0};
    uint64_t hash = WD_HASH_START;
    for (int i = 0; i < 50; i++) {
        wd_tick tick = {0};
        assert_ok(wd_clock_advance(def, &clock, 0.0123456785, &error));
        wd_clock_next_tick(def, &clock, &tick);
        hash = wd_hash_float(wd_hash_float(hash, tick.dt), wd_clock_blend(&clock));
    }
    return hash;
}

TEST(the_hosts_float_mode_changes_no_bit)
{
    const wd_clock_def def = wd_clock_default();
    assert_same_in_every_host_mode(hash_frames, &def);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uneven_frames_lose_no_time),
        cmocka_unit_test(a_long_frame_is_capped_and_keeps_its_fraction),
        cmocka_unit_test(every_change_between_two_ticks_is_shown_in_turn),
        cmocka_unit_test(a_flood_of_taps_is_merged_and_ends_as_the_button_is),
        cmocka_unit_test(a_tap_waits_through_frames_without_a_tick_and_holds_up_no_other_button),
        cmocka_unit_test(bad_values_are_refused_by_name_and_change_nothing),
        cmocka_unit_test(the_hosts_float_mode_changes_no_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
