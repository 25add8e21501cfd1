// Each verdict of the benchmark can fire. Toy movers know the box room by heart, and each has one
// deliberate fault.
#include "support/testing.h"
#include "workload/check.h"
#include "workload/stress.h"

#include <math.h>
#include <stdlib.h>

typedef struct toy {
    double wall;  ///< How far its centre goes from the middle. The capsule touches at 3.65.
    double pace;  ///< The share of each move that it makes.
    double shake; ///< It is this much higher on every other tick.
    double climb; ///< How far above the floor it floats.
    bool crushed; ///< It says so on every tick.
    dvec centre;
    int ticks;
} toy;

static const toy sound = {.wall = 3.65, .pace = 1};
static toy chosen;

static void *build_nothing(const bench_mesh *mesh)
{
    (void)mesh;
    return NULL;
}

static void *create_toy(void *level, size_t count)
{
    (void)level;
    toy *self = bench_allocate(count, sizeof *self);
    *self = chosen;
    return self;
}

static void place_toy(void *characters, size_t index, wd_vec3 centre)
{
    ((toy *)characters)[index].centre = dvec_widen(centre);
}

static void move_toy(void *characters, bench_walker *walker, size_t first, size_t count)
{
    assert_int_equal(first + count, 1);
    toy *self = characters;
    const dvec to = dvec_advance(self->centre, dvec_widen(walker->velocity), self->pace * BENCH_DT);
    self->centre = dvec_of(fmin(fmax(to.x, -self->wall), self->wall),
                           0.9 + self->climb + self->shake * (self->ticks++ % 2),
                           fmin(fmax(to.z, -self->wall), self->wall));
    walker->centre = self->centre;
    walker->grounded = true;
    walker->crushed = self->crushed;
}

// No toy minds a machine.
static void add_no_machine(void *characters, wd_vec3 half_extents, wd_pose pose)
{
    (void)characters, (void)half_extents, (void)pose;
}

static void move_no_machine(void *characters, size_t index, wd_pose pose, bool at_once)
{
    (void)characters, (void)index, (void)pose, (void)at_once;
}

static const bench_library *library_of(toy mover)
{
    static const bench_library library = {.name = "toy",
                                          .build = build_nothing,
                                          .destroy = free,
                                          .create_characters = create_toy,
                                          .destroy_characters = free,
                                          .place = place_toy,
                                          .move = move_toy,
                                          .add_machine = add_no_machine,
                                          .move_machine = move_no_machine};
    chosen = mover;
    return &library;
}

#define NO_VERDICT BENCH_VERDICT_COUNT

// Episode 0 is aligned with the axes, as the toys assume.
static bench_outcome expect_only(bench_verdict expected, toy mover, bench_room_kind room)
{
    const bench_outcome outcome =
        bench_run_episode(library_of(mover), (bench_episode){room, 0, 50}, NULL);
    for (int verdict = 0; verdict < BENCH_VERDICT_COUNT; verdict++) {
        assert_int_equal(outcome.failed[verdict], verdict == (int)expected);
    }
    return outcome;
}

TEST(a_sound_mover_passes_every_flat_room)
{
    const bench_room_kind rooms[] = {BENCH_ROOM_BOX, BENCH_ROOM_THIN, BENCH_ROOM_SEAMS,
                                     BENCH_ROOM_SLIVERS};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        const bench_outcome outcome = expect_only(NO_VERDICT, sound, rooms[i]);
        assert_near(outcome.back, 5, 1e-6);
        assert_near(outcome.depth, rooms[i] == BENCH_ROOM_SEAMS ? 0.001 : 0, 1e-6);
    }
}

TEST(passing_a_wall_or_a_trap_is_an_escape)
{
    const toy ghost = {.wall = 100, .pace = 1};
    assert_true(bench_run_episode(library_of(ghost), (bench_episode){BENCH_ROOM_BOX, 0, 50}, NULL)
                    .failed[BENCH_ESCAPE]);
    // It keeps to the shell, but knows of no trap. Floating, it meets the wedge's ceiling too.
    for (int room = BENCH_ROOM_CORNER; room <= BENCH_ROOM_STAIRS; room++) {
        toy blind = sound;
        blind.climb = room == BENCH_ROOM_WEDGE ? 1 : -0.2;
        const bench_episode episode = {(bench_room_kind)room, 0, 50};
        assert_true(bench_run_episode(library_of(blind), episode, NULL).failed[BENCH_ESCAPE]);
    }
}

TEST(a_position_that_is_not_a_number_is_an_escape)
{
    toy lost = sound;
    lost.climb = (double)NAN;
    assert_int_equal(expect_only(BENCH_ESCAPE, lost, BENCH_ROOM_BOX).tick[BENCH_ESCAPE], 0);
}

TEST(more_than_a_centimetre_deep_is_penetration)
{
    expect_only(NO_VERDICT, (toy){.wall = 3.659, .pace = 1}, BENCH_ROOM_BOX);
    const toy deep = {.wall = 3.661, .pace = 1};
    assert_near(expect_only(BENCH_PENETRATION, deep, BENCH_ROOM_BOX).depth, 0.011, 1e-9);
}

TEST(a_short_way_back_is_stuck_or_a_snag)
{
    expect_only(BENCH_STUCK, (toy){.wall = 3.65, .pace = 0.09}, BENCH_ROOM_BOX);
    expect_only(BENCH_SNAG, (toy){.wall = 3.65, .pace = 0.11}, BENCH_ROOM_BOX);
    expect_only(BENCH_SNAG, (toy){.wall = 3.65, .pace = 0.89}, BENCH_ROOM_SEAMS);
    expect_only(NO_VERDICT, (toy){.wall = 3.65, .pace = 0.91}, BENCH_ROOM_BOX);
}

TEST(shaking_by_more_than_a_millimetre_is_jitter)
{
    toy shaky = sound;
    shaky.shake = 0.0009;
    expect_only(NO_VERDICT, shaky, BENCH_ROOM_BOX);
    shaky.shake = 0.0011;
    assert_int_equal(expect_only(BENCH_JITTER, shaky, BENCH_ROOM_BOX).tick[BENCH_JITTER], 214);
}

static bench_outcome among_machines(toy mover)
{
    return bench_run_episode(library_of(mover), (bench_episode){BENCH_ROOM_MACHINES, 0, 30}, NULL);
}

TEST(a_crush_excuses_the_machines_and_nothing_else)
{
    const bench_outcome heedless = among_machines(sound);
    assert_true(heedless.failed[BENCH_PASSED] && heedless.failed[BENCH_PENETRATION]);
    assert_false(heedless.failed[BENCH_FALSE_CRUSH] || heedless.failed[BENCH_STUCK]);

    toy wolf = sound;
    wolf.crushed = true;
    const bench_outcome excused = among_machines(wolf);
    assert_false(excused.failed[BENCH_PASSED] || excused.failed[BENCH_PENETRATION]);
    assert_true(excused.failed[BENCH_FALSE_CRUSH] && excused.crushed);

    wolf.climb = -0.011;
    assert_true(among_machines(wolf).failed[BENCH_PENETRATION]);
    wolf.climb = -1;
    assert_true(among_machines(wolf).failed[BENCH_ESCAPE]);
    assert_true(among_machines((toy){.wall = 3.65, .pace = 0.5}).failed[BENCH_STUCK]);
}

TEST(the_battery_counts_failing_episodes)
{
    // It stays at the start, which is clear in every room but for the trough.
    const bench_battery battery = bench_run_battery(library_of((toy){.wall = 2000}), 5, 4, NULL);
    assert_int_equal(battery.episodes, 32);
    assert_int_equal(battery.failed[BENCH_STUCK], 32);
    assert_int_equal(battery.failed[BENCH_ESCAPE], 0);
    assert_true(battery.failed[BENCH_PENETRATION] >= 4);
}

TEST(the_step_test_counts_both_kinds_of_failure)
{
    // A toy is on any step up to 0.05 above its feet. There are 16 walks at each height.
    const bench_steps low =
        bench_run_step_test(library_of((toy){.wall = 50, .pace = 1, .climb = 0.27}), NULL);
    assert_int_equal(low.legal, 128);
    assert_int_equal(low.legal_failed, 32);
    assert_int_equal(low.illegal_climbed, 0);

    const bench_steps high =
        bench_run_step_test(library_of((toy){.wall = 50, .pace = 1, .climb = 0.5}), NULL);
    assert_int_equal(high.illegal, 32);
    assert_int_equal(high.legal_failed, 0);
    assert_int_equal(high.illegal_climbed, 16);
}

TEST(a_work_check_misses_outside_its_band)
{
    const bench_check near = {.rule = BENCH_NEAR_PEER, .band = 15, .relative_band = 0.2};
    assert_true(bench_check_passes(&near, 32, 17));
    assert_false(bench_check_passes(&near, 33, 17));
    assert_true(bench_check_passes(&near, 241, 300));
    assert_false(bench_check_passes(&near, 239, 300));
    assert_false(bench_check_passes(&near, (double)NAN, 300));

    const bench_check ceiling = {.rule = BENCH_NOT_ABOVE_PEER};
    assert_true(bench_check_passes(&ceiling, 0, 3));
    assert_true(bench_check_passes(&ceiling, 3, 3));
    assert_false(bench_check_passes(&ceiling, 4, 3));

    const bench_check zero = {.rule = BENCH_ZERO};
    assert_true(bench_check_passes(&zero, 0, 1));
    assert_false(bench_check_passes(&zero, 1, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_mover_passes_every_flat_room),
        cmocka_unit_test(passing_a_wall_or_a_trap_is_an_escape),
        cmocka_unit_test(a_position_that_is_not_a_number_is_an_escape),
        cmocka_unit_test(more_than_a_centimetre_deep_is_penetration),
        cmocka_unit_test(a_short_way_back_is_stuck_or_a_snag),
        cmocka_unit_test(shaking_by_more_than_a_millimetre_is_jitter),
        cmocka_unit_test(a_crush_excuses_the_machines_and_nothing_else),
        cmocka_unit_test(the_battery_counts_failing_episodes),
        cmocka_unit_test(the_step_test_counts_both_kinds_of_failure),
        cmocka_unit_test(a_work_check_misses_outside_its_band),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
