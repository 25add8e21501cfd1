#include "rig.h"

#include "replay/percentile.h"
#include "support/demos.h"
#include "support/worlds.h"

#include <stdlib.h>

static wd_world *floor_world;

static int build_floor(void **unused)
{
    (void)unused;
    floor_world = demo_floor();
    return 0;
}

static int release_floor(void **unused)
{
    (void)unused;
    wd_world_destroy(floor_world);
    return 0;
}

TEST(a_clean_demo_gives_back_the_states_that_the_recording_cut)
{
    for (int variant = 0; variant < 3; variant++) {
        test_demo made =
            record_demo(&(demo_script){.commands = 1000, .is_half_life = variant == 1});
        const rig run = start_replay(&made.source, replay_def_on(variant < 2 ? floor_world : NULL));
        assert_int_equal(next_frame(run)->verdict, WD_REPLAY_SKIPPED);
        assert_int_equal(next_frame(run)->verdict, WD_REPLAY_RESTARTED);
        uint32_t jumps = 0;
        for (uint32_t n = 2; n < 1000; n++) {
            const wd_replay_frame *frame = next_frame(run);
            assert_int_equal(frame->verdict, WD_REPLAY_EXACT);
            assert_true(frame->from_rest);
            assert_vec3_near(frame->state.origin, made.frames[n].state.origin, 0);
            assert_vec3_near(frame->state.velocity, made.frames[n].state.velocity, 0);
            jumps += frame->events.jumped;
        }
        const wd_replay_info summary = finish(run);
        assert_int_equal(jumps, 5);
        assert_int_equal(summary.longest_exact_run, 998);
        assert_int_equal(summary.longest_exact_from, 1);
        assert_int_equal(summary.divergence_count, 0);
        assert_int_equal(summary.approximate, variant == 2);
        release_rig(run);
        release_demo(&made);
    }
}

// Each comes in mid-run, so the restart has a rounded velocity and is bound to drift.
TEST(each_mishap_is_one_divergence_with_its_cause)
{
    static const struct {
        demo_mishap mishap;
        wd_replay_cause cause;
        uint32_t frames, entity;
    } cases[] = {
        {DEMO_TELEPORT, WD_CAUSE_TELEPORT, 1, 0},
        {DEMO_SHOVE, WD_CAUSE_UNKNOWN, 1, 0},
        {DEMO_HURT, WD_CAUSE_DAMAGE, 1, 0},
        {DEMO_BUMP, WD_CAUSE_PLAYER, 1, DEMO_OTHER_PLAYER},
        {DEMO_DOOR, WD_CAUSE_MOVING_BRUSH, 1, DEMO_DOOR_ENTITY},
        {DEMO_CONVEYOR, WD_CAUSE_PUSH, 1, 0},
        {DEMO_PAUSE, WD_CAUSE_PAUSE, DEMO_LASTING, 0},
        {DEMO_NOCLIP, WD_CAUSE_NOCLIP, DEMO_LASTING, 0},
        {DEMO_GAP, WD_CAUSE_MISSING_COMMAND, 1, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (uint32_t at = 60; at < 330; at += 33) {
            test_demo made =
                record_demo(&(demo_script){.commands = 900, .mishaps = {{at, cases[i].mishap}}});
            const rig run = start_replay(&made.source, replay_def_on(floor_world));
            const wd_replay_info summary = finish(run);
            assert_int_equal(summary.divergence_count, 1);
            const wd_divergence *found = summary.divergences;
            assert_string_equal(wd_replay_cause_name(found->cause),
                                wd_replay_cause_name(cases[i].cause));
            assert_int_equal(found->frame, at);
            assert_int_equal(found->last_frame, at + cases[i].frames - 1);
            assert_int_equal(found->entity, cases[i].entity);
            assert_vec3_near(found->origin, made.frames[at].state.origin, 1.0 / 64);
            assert_int_equal(summary.approximate, cases[i].mishap == DEMO_GAP);
            // Once the player has stood still, it holds to the end.
            assert_true(summary.longest_exact_run >= 900 - DEMO_CYCLE - 5);
            release_rig(run);
            release_demo(&made);
        }
    }
}

TEST(takes_the_players_own_gravity_and_friction_from_the_demo)
{
    test_demo made =
        record_demo(&(demo_script){.commands = 400, .gravity = 0.5f, .friction = 0.25f});
    const rig run = start_replay(&made.source, replay_def_on(floor_world));
    float highest = 0.0f;
    for (const wd_replay_frame *frame; (frame = next_frame(run)) != NULL;) {
        highest = frame->state.origin.z > highest ? frame->state.origin.z : highest;
    }
    assert_near(highest, 36.03125 + 2 * 45, 0.05);
    assert_int_equal(finish(run).longest_exact_run, 398);
    release_rig(run);
    release_demo(&made);
}

// On the ground, where the keys always matter.
TEST(a_frozen_player_parts_from_their_keys)
{
    test_demo made = record_demo(&(demo_script){.commands = 100, .mishaps = {{60, DEMO_FREEZE}}});
    const rig run = start_replay(&made.source, replay_def_on(floor_world));
    const wd_replay_info summary = finish(run);
    assert_int_equal(summary.divergence_count, 1);
    assert_int_equal(summary.divergences[0].cause, WD_CAUSE_FROZEN);
    assert_int_equal(summary.divergences[0].frame, 60);
    assert_int_equal(summary.divergences[0].last_frame, 60 + DEMO_LASTING - 1);
    release_rig(run);
    release_demo(&made);
}

TEST(a_pause_at_rest_is_harmless)
{
    test_demo made = record_demo(&(demo_script){.commands = 400, .mishaps = {{375, DEMO_PAUSE}}});
    const rig run = start_replay(&made.source, replay_def_on(floor_world));
    assert_int_equal(finish(run).longest_exact_run, 398);
    release_rig(run);
    release_demo(&made);
}

TEST(waits_out_a_death_and_stops_at_another_map)
{
    test_demo made = record_demo(
        &(demo_script){.commands = 300, .mishaps = {{50, DEMO_DEATH}, {199, DEMO_MAP_CHANGE}}});
    const rig run = start_replay(&made.source, replay_def_on(floor_world));
    const wd_replay_info summary = finish(run);
    const wd_divergence expected[] = {{.frame = 50, 69, WD_CAUSE_DEATH},
                                      {.frame = 70, 70, WD_CAUSE_RESPAWN},
                                      {.frame = 200, 299, WD_CAUSE_MAP_CHANGE}};
    assert_int_equal(summary.divergence_count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(summary.divergences[i].frame, expected[i].frame);
        assert_int_equal(summary.divergences[i].last_frame, expected[i].last_frame);
        assert_int_equal(summary.divergences[i].cause, expected[i].cause);
    }
    assert_int_equal(summary.longest_exact_from, 70);
    assert_int_equal(summary.longest_exact_run, 129);
    release_rig(run);
    release_demo(&made);
}

TEST(a_wall_that_only_the_level_has_is_a_missing_entity)
{
    test_demo made = record_demo(&(demo_script){.commands = 150});
    const wd_vec3 at = made.frames[80].state.origin;
    wd_solid solids[] = {wd_solid_box(vec3(-999, -999, -64), vec3(999, 999, 0)),
                         wd_solid_box(vec3(at.x, at.y, 0), vec3(at.x + 1, at.y + 1, 99))};
    solids[0].units = solids[1].units = WD_UNITS_GOLDSRC;
    wd_world *world = world_of(solids, 2);
    const rig run = start_replay(&made.source, replay_def_on(world));
    const wd_replay_info summary = finish(run);
    assert_int_equal(summary.divergence_count, 1);
    assert_int_equal(summary.divergences[0].cause, WD_CAUSE_MISSING_ENTITY);
    assert_true(summary.divergences[0].frame < 80 && summary.divergences[0].last_frame > 80);
    release_rig(run);
    wd_world_destroy(world);
    release_demo(&made);
}

TEST(a_remote_demo_is_replayed_between_its_gaps)
{
    test_demo made = record_demo(&(demo_script){.commands = 800, .lag = 4, .gap_every = 20});
    const rig run = start_replay(&made.source, replay_def_on(floor_world));
    const wd_replay_info summary = finish(run);
    assert_true(summary.approximate);
    assert_int_equal(summary.divergence_count, 39);
    for (uint32_t i = 0; i < summary.divergence_count; i++) {
        assert_int_equal(summary.divergences[i].cause, WD_CAUSE_MISSING_COMMAND);
        assert_int_equal(summary.divergences[i].frame, 19 * (i + 1));
    }
    assert_int_equal(summary.longest_exact_run, 18);
    release_rig(run);
    release_demo(&made);
}

// Every later clientdata is a change to the one that was lost.
TEST(goes_on_by_the_clients_copy_when_a_packet_is_lost)
{
    const packet unknown = {.bytes = {63}, .bit_count = 8};
    test_demo made = record_demo(
        &(demo_script){.commands = 500, .extra = &unknown, .mishaps = {{99, DEMO_EXTRA}}});
    const rig run = start_replay(&made.source, replay_def_on(floor_world));
    const wd_replay_info summary = finish(run);
    assert_int_equal(summary.longest_exact_run, 498);
    assert_int_equal(summary.one_step_samples, 97);
    release_rig(run);
    release_demo(&made);
}

TEST(gives_only_the_frames_asked_for_but_counts_them_all)
{
    test_demo made = record_demo(&(demo_script){.commands = 700});
    wd_replay_def def = replay_def_on(floor_world);
    def.first = DEMO_CYCLE;
    def.last = 500;
    const rig run = start_replay(&made.source, def);
    assert_int_equal(next_frame(run)->verdict, WD_REPLAY_RESTARTED);
    const wd_replay_info summary = finish(run);
    assert_int_equal(summary.first, DEMO_CYCLE);
    assert_int_equal(summary.last, 500);
    assert_int_equal(summary.longest_exact_run, 100);
    assert_int_equal(wd_demo_describe(run.demo).frame_count, 700);
    release_rig(run);
    release_demo(&made);
}

TEST(refuses_what_it_cannot_replay)
{
    test_demo made = record_demo(&(demo_script){.commands = 3, .is_hltv = true});
    wd_demo *demo;
    wd_replay *replay;
    assert_ok(wd_demo_open(&made.source, NULL, &demo, &error));
    wd_replay_def def = wd_replay_default();
    assert_refused(wd_replay_create(&def, demo, &replay, &error), WD_ERROR_UNSUPPORTED,
                   "HLTV demo, which has no key presses");
    assert_null(replay);
    def.first = 2;
    def.last = 1;
    assert_refused(wd_replay_create(&def, demo, &replay, &error), WD_ERROR_ARGUMENT, "last is 1");
    def = (wd_replay_def){0};
    assert_refused(wd_replay_create(&def, demo, &replay, &error), WD_ERROR_ARGUMENT,
                   "wd_replay_default()");
    wd_demo_close(demo);
    release_demo(&made);
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

TEST(the_percentile_is_that_of_sorting_rounded_up_by_at_most_a_bin)
{
    static wdi_percentile errors;
    static float values[3001];
    wd_random random = {3};
    for (size_t count = 1; count <= COUNT_OF(values); count++) {
        values[count - 1] = wd_exp(wd_random_range(&random, -7, 7));
        wdi_percentile_add(&errors, values[count - 1]);
        if (count % 100 < 2) {
            qsort(values, count, sizeof *values, compare_floats);
            const float exact = values[count - count / 100 - 1];
            const float found = wdi_percentile_of(&errors, 99);
            assert_true(found >= exact && found <= exact * 1.004f);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clean_demo_gives_back_the_states_that_the_recording_cut),
        cmocka_unit_test(each_mishap_is_one_divergence_with_its_cause),
        cmocka_unit_test(takes_the_players_own_gravity_and_friction_from_the_demo),
        cmocka_unit_test(a_frozen_player_parts_from_their_keys),
        cmocka_unit_test(a_pause_at_rest_is_harmless),
        cmocka_unit_test(waits_out_a_death_and_stops_at_another_map),
        cmocka_unit_test(a_wall_that_only_the_level_has_is_a_missing_entity),
        cmocka_unit_test(a_remote_demo_is_replayed_between_its_gaps),
        cmocka_unit_test(goes_on_by_the_clients_copy_when_a_packet_is_lost),
        cmocka_unit_test(gives_only_the_frames_asked_for_but_counts_them_all),
        cmocka_unit_test(refuses_what_it_cannot_replay),
        cmocka_unit_test(the_percentile_is_that_of_sorting_rounded_up_by_at_most_a_bin),
    };
    return cmocka_run_group_tests(tests, build_floor, release_floor);
}
