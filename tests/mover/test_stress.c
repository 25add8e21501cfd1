// A short form of the benchmark's stress battery, and its whole step test. A failure prints the
// options with which bench/run.sh shows it tick by tick.
#include "support/testing.h"
#include "workload/stress.h"

// Of each four, one is aligned with the axes and one is a kilometre from the origin.
#define EPISODES 8

static void survives_every_room(double speed)
{
    const bench_battery battery = bench_run_battery(&bench_wishdir, speed, EPISODES, stderr);
    assert_int_equal(battery.episodes, EPISODES * BENCH_STILL_ROOM_COUNT);
    assert_int_equal(battery.failed[BENCH_ESCAPE], 0);
    assert_int_equal(battery.failed[BENCH_PENETRATION], 0);
    assert_int_equal(battery.failed[BENCH_STUCK], 0);
    assert_int_equal(battery.failed[BENCH_SNAG], 0);
    assert_int_equal(battery.failed[BENCH_JITTER], 0);
}

TEST(survives_every_room_at_5_metres_a_second)
{
    survives_every_room(5);
}

TEST(survives_every_room_at_50_metres_a_second)
{
    survives_every_room(50);
}

TEST(survives_every_room_at_500_metres_a_second)
{
    survives_every_room(500);
}

TEST(survives_the_machines)
{
    for (size_t i = 0; i < BENCH_SPEED_COUNT; i++) {
        const bench_battery battery = bench_run_machine_battery(
            &bench_wishdir, bench_machine_speeds[i], 3 * EPISODES, stderr);
        for (size_t verdict = 0; verdict < BENCH_VERDICT_COUNT; verdict++) {
            assert_int_equal(battery.failed[verdict], 0);
        }
        assert_true(battery.crushed > 0 && battery.crushed < battery.episodes);
    }
}

TEST(climbs_every_legal_step_and_no_other)
{
    const bench_steps steps = bench_run_step_test(&bench_wishdir, stderr);
    assert_int_equal(steps.legal_failed, 0);
    assert_int_equal(steps.illegal_climbed, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(survives_every_room_at_5_metres_a_second),
        cmocka_unit_test(survives_every_room_at_50_metres_a_second),
        cmocka_unit_test(survives_every_room_at_500_metres_a_second),
        cmocka_unit_test(survives_the_machines),
        cmocka_unit_test(climbs_every_legal_step_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
