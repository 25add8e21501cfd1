// The movement against the games' own, and what it reports of those runs.
#include "strafe/rig.h"
#include "support/host_modes.h"
#include "support/scenarios.h"

typedef struct run {
    wd_strafe_state states[MOST_SCENARIO_ROWS];
    wd_strafe_events events[MOST_SCENARIO_ROWS];
    size_t count;
} run;

/// With no correction from the file. It lasts until the next call.
static const run *run_freely(const scenario *s)
{
    static run made;
    wd_world *world = world_of(s->solids, s->solid_count);
    const wd_hull_collider level = wd_world_hull_collider(world);
    wd_strafe_state player = s->start;
    made.count = s->trace.row_count;
    for (size_t i = 0; i < made.count; i++) {
        assert_ok(wd_strafe_step(&s->def, &player, &s->trace.commands[i], &level, &made.events[i],
                                 &error));
        made.states[i] = player;
    }
    wd_world_destroy(world);
    return &made;
}

TEST(every_scenario_matches_bit_for_bit)
{
    for (size_t i = 0; i < SCENARIO_COUNT; i++) {
        const scenario *s = load_scenario(SCENARIO_NAMES[i]);
        const run *ran = run_freely(s);
        for (size_t row = 0; row < ran->count; row++) {
            const wd_strafe_state *p = &ran->states[row];
            const float columns[STATE_COLUMN_COUNT] = {p->origin.x,
                                                       p->origin.y,
                                                       p->origin.z,
                                                       p->velocity.x,
                                                       p->velocity.y,
                                                       p->velocity.z,
                                                       p->on_ground,
                                                       p->ducked,
                                                       p->in_duck,
                                                       (float)p->duck_timer,
                                                       p->stamina,
                                                       (float)p->water_level,
                                                       p->on_ladder ? 5.0f : 3.0f,
                                                       p->view_height,
                                                       (float)p->water_jump_timer,
                                                       p->fall_speed};
            assert_state_of_row(s, row, columns);
        }
    }
}

TEST(the_defaults_are_the_games)
{
    const char *const names[] = {"cs16/run_stop", "hl/run_stop"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const wd_strafe_def *given = &load_scenario(names[i])->def;
        const wd_strafe_def usual = wd_strafe_default(given->game);
        assert_memory_equal(given, &usual, offsetof(wd_strafe_def, long_jump));
    }
}

static uint64_t hash_run(const void *context)
{
    const run *ran = run_freely(context);
    uint64_t hash = WD_HASH_START;
    for (size_t i = 0; i < ran->count; i++) {
        const wd_strafe_events *events = &ran->events[i];
        hash = wd_strafe_hash(hash, &ran->states[i]);
        hash = wd_hash_float(wd_hash_float(hash, events->u), events->gain);
    }
    return hash;
}

TEST(every_scenario_is_the_same_in_every_host_mode)
{
    for (size_t i = 0; i < SCENARIO_COUNT; i++) {
        assert_same_in_every_host_mode(hash_run, load_scenario(SCENARIO_NAMES[i]));
    }
}

TEST(a_landing_is_reported_with_the_speed_of_the_row_before)
{
    const run *ran = run_freely(load_scenario("cs16/jump_standing"));
    int jumps = 0;
    int landings = 0;
    for (size_t i = 1; i < ran->count; i++) {
        const wd_strafe_state *before = &ran->states[i - 1];
        const bool lands = !before->on_ground && ran->states[i].on_ground;
        assert_int_equal(ran->events[i].landed, lands);
        assert_int_equal(ran->events[i].jumped, before->on_ground && !ran->states[i].on_ground);
        assert_near(ran->events[i].landing_speed, lands ? -before->velocity.z : 0.0f, 0);
        jumps += ran->events[i].jumped;
        landings += lands;
    }
    assert_true(jumps > 0 && landings == 2);
}

TEST(an_edge_bug_and_a_jump_bug_end_a_fall_with_no_landing)
{
    const char *const names[] = {"cs16/edgebug", "cs16/jumpbug"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const run *ran = run_freely(load_scenario(names[i]));
        int tricks = 0;
        for (size_t row = 1; row < ran->count; row++) {
            if (ran->states[row - 1].velocity.z < -500 && ran->states[row].velocity.z > -10) {
                tricks++;
                assert_false(ran->events[row].landed);
                assert_near(ran->events[row].fall_damage, 0, 0);
                assert_int_equal(ran->events[row].jumped, i == 1);
                assert_int_equal(ran->events[row].collided, i == 0);
            }
        }
        assert_int_equal(tricks, 1);
    }
}

TEST(dead_and_losing_frames_can_be_told_from_the_events)
{
    const run *ran = run_freely(load_scenario("cs16/strafe_errors"));
    const size_t dead[] = {13, 14, 38, 39, 40};
    const size_t losing[] = {10, 41, 42, 43, 44};
    for (size_t i = 0; i < COUNT_OF(dead); i++) {
        assert_true(ran->events[dead[i]].wish_speed > 0);
        assert_near(ran->events[dead[i]].acceleration, 0, 0);
        assert_true(ran->events[losing[i]].gain < 0 && fabsf(ran->events[losing[i]].u) > 90);
    }
    assert_near(ran->events[26].wish_speed, 0, 0); // Both keys are down.
}

TEST(edge_friction_and_the_cap_are_reported_where_they_act)
{
    const run *ran = run_freely(load_scenario("cs16/edge_friction_depth"));
    int at_edge = 0;
    for (size_t i = 0; i < ran->count; i++) {
        // The first drop is of 69, which is too shallow.
        assert_false(ran->events[i].edge_friction &&
                     ran->states[i].origin.z > ran->states[0].origin.z - 60);
        at_edge += ran->events[i].edge_friction;
    }
    assert_true(at_edge > 0);

    ran = run_freely(load_scenario("cs16/bhop_cap"));
    int capped = 0;
    for (size_t i = 1; i < ran->count; i++) {
        assert_int_equal(ran->events[i].capped,
                         ran->events[i].jumped && speed_of(&ran->states[i - 1]) > 299.973);
        capped += ran->events[i].capped;
    }
    assert_true(capped > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scenario_matches_bit_for_bit),
        cmocka_unit_test(the_defaults_are_the_games),
        cmocka_unit_test(every_scenario_is_the_same_in_every_host_mode),
        cmocka_unit_test(a_landing_is_reported_with_the_speed_of_the_row_before),
        cmocka_unit_test(an_edge_bug_and_a_jump_bug_end_a_fall_with_no_landing),
        cmocka_unit_test(dead_and_losing_frames_can_be_told_from_the_events),
        cmocka_unit_test(edge_friction_and_the_cap_are_reported_where_they_act),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
