#include "jump/floor.h"
#include "jump/rerun.h"
#include "support/jumper.h"
#include "support/scenarios.h"
#include "support/testing.h"
#include "wishdir/replay.h"

#include <math.h>
#include <string.h>

static const uint32_t EIGHT[] = {8, 8, 8, 8, 8, 8, 9, 16};

static wd_jump_plan_def plan_def(uint32_t strafes, wd_jump_style style)
{
    wd_jump_plan_def def = wd_jump_plan_default(WD_GAME_CS16);
    def.strafes = strafes;
    def.style = style;
    return def;
}

static const wd_jump_plan *longest_of_eight(void)
{
    wd_jump_plan_def def = plan_def(8, WD_JUMP_STYLE_LONGEST);
    def.lengths = EIGHT;
    return jumper_plan(&def);
}

static wd_coaching coached(const wd_jump_record *record)
{
    wd_coaching coaching;
    assert_ok(wd_coach_jump(record, &coaching, &error));
    return coaching;
}

static wd_coaching coached_with(const wd_jump_plan *plan, const jumper_slip *slips, size_t count)
{
    const wd_strafe_def settings = wd_strafe_default(WD_GAME_CS16);
    return coached(jumper_play(&settings, plan, slips, count));
}

// ---- Flags -------------------------------------------------------------------------------------

static uint32_t listed_flags(uint32_t tick)
{
    const bool is_late = tick == 13 || tick == 14;
    const bool overlaps = tick >= 25 && tick <= 27;
    const bool is_early = tick == 10 || (tick >= 41 && tick <= 44);
    return (uint32_t)is_late << WD_FAULT_MOUSE_LATE | (uint32_t)overlaps << WD_FAULT_KEYS_OVERLAP |
           (uint32_t)is_early << WD_FAULT_MOUSE_EARLY;
}

TEST(the_reference_run_is_flagged_in_just_the_listed_frames)
{
    const scenario *run = load_scenario("cs16/strafe_errors");
    const float height = 0.0f;
    const wd_hull_collider level = wdi_level_floor(&height);
    wd_fault_watch watch = {0};
    wd_jump_frame frame = {.state = run->start};
    assert_true(run->trace.row_count > 45);
    for (uint32_t tick = 0; tick < run->trace.row_count && !frame.events.landed; tick++) {
        const wd_strafe_state before = frame.state;
        frame.command = run->trace.commands[tick];
        assert_ok(
            wd_strafe_step(&run->def, &frame.state, &frame.command, &level, &frame.events, &error));
        uint32_t flags;
        assert_ok(wd_coach_watch(&watch, &run->def, &before, &frame, &flags, &error));
        assert_int_equal(tick * 100 + flags, tick * 100 + listed_flags(tick));
    }
}

TEST(a_planned_jump_has_no_fault)
{
    const uint32_t counts[] = {1, 4, 8, 18};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        for (uint32_t style = 0; style <= WD_JUMP_STYLE_RELEASE; style++) {
            const wd_jump_plan_def def = plan_def(counts[i], (wd_jump_style)style);
            const wd_coaching coaching = coached_with(jumper_plan(&def), NULL, 0);
            assert_int_equal(coaching.fault_count, 0);
        }
    }
}

// ---- Costs -------------------------------------------------------------------------------------

/// The slip must be the costliest fault, at the cost of what it took from the plan's distance.
static void assert_named(const wd_jump_plan *plan, jumper_slip slip, wd_fault expected)
{
    const wd_coaching coaching = coached_with(plan, &slip, 1);
    const float taken = plan->distance - coaching.distance;
    assert_true(taken > 0.5f);
    assert_true(coaching.fault_count >= 1);
    const wd_fault *fault = &coaching.faults[0];
    assert_int_equal(fault->kind, expected.kind);
    assert_int_equal(fault->frame, expected.frame);
    assert_int_equal(fault->last_frame, expected.last_frame);
    assert_int_equal(fault->strafe, expected.strafe);
    assert_near(fault->cost, taken, 0.05f * taken);
}

TEST(a_late_mouse_is_named_with_its_cost)
{
    const wd_jump_plan *plan = longest_of_eight();
    const uint32_t at = plan->takeoff + 16;
    assert_named(plan, (jumper_slip){at + 1, 3, .u = 80.0f},
                 (wd_fault){WD_FAULT_MOUSE_LATE, at + 1, at + 3, 3, 0.0f});
}

TEST(an_early_mouse_is_named_with_its_cost)
{
    const wd_jump_plan *plan = longest_of_eight();
    const uint32_t at = plan->takeoff + 8;
    assert_named(plan, (jumper_slip){at, 2, .u = 100.0f},
                 (wd_fault){WD_FAULT_MOUSE_EARLY, at, at + 1, 2, 0.0f});
}

TEST(overlapping_keys_are_named_with_their_cost)
{
    const wd_jump_plan *plan = longest_of_eight();
    const uint32_t at = plan->takeoff + 24;
    // The new key early, and then the old key late.
    assert_named(plan, (jumper_slip){at - 4, 4, .press = WD_BUTTON_RIGHT},
                 (wd_fault){WD_FAULT_KEYS_OVERLAP, at - 3, at - 1, 3, 0.0f});
    assert_named(plan, (jumper_slip){at, 3, .press = WD_BUTTON_LEFT, .keeps_view = true},
                 (wd_fault){WD_FAULT_KEYS_OVERLAP, at + 1, at + 2, 3, 0.0f});
}

TEST(a_held_forward_key_is_named_with_its_cost)
{
    const wd_jump_plan *plan = longest_of_eight();
    const uint32_t at = plan->takeoff;
    assert_named(plan, (jumper_slip){at, 4, .press = WD_BUTTON_FORWARD, .keeps_view = true},
                 (wd_fault){WD_FAULT_FORWARD_HELD, at + 1, at + 3, 0, 0.0f});
}

TEST(speed_lost_in_the_prestrafe_is_named_with_its_cost)
{
    const wd_jump_plan *plan = longest_of_eight();
    const uint32_t at = plan->takeoff - 6;
    assert_named(plan, (jumper_slip){at, 4, .u = 45.0f},
                 (wd_fault){WD_FAULT_PRESTRAFE, at, at + 3, 0, 0.0f});
}

TEST(one_frame_of_overlap_is_no_fault)
{
    const wd_jump_plan *plan = longest_of_eight();
    const jumper_slip slip = {plan->takeoff + 23, 1, .press = WD_BUTTON_RIGHT};
    assert_int_equal(coached_with(plan, &slip, 1).fault_count, 0);
}

// ---- Practice ----------------------------------------------------------------------------------

TEST(repeating_the_one_good_strafe_gives_the_jump_that_has_only_good_ones)
{
    wd_jump_plan_def def = plan_def(7, WD_JUMP_STYLE_BEST_U);
    def.lengths = (const uint32_t[]){12, 12, 12, 12, 12, 12, 1};
    const wd_jump_plan *plan = jumper_plan(&def);
    const jumper_slip slips[] = {{plan->takeoff, 73, .u = 87.5f},
                                 {plan->takeoff, 36, .u = 85.0f},
                                 {plan->takeoff + 48, 25, .u = 85.5f}};
    const float all_good = coached_with(plan, slips, 1).distance;
    const wd_coaching coaching = coached_with(plan, slips, COUNT_OF(slips));
    assert_true(coaching.distance < all_good - 5.0f);
    assert_int_equal(coaching.best_strafe, 4);
    assert_near(coaching.best_strafe_distance, all_good, 0.02);
}

TEST(the_next_rung_has_one_more_strafe_and_the_distance_of_its_lengths)
{
    wd_jump_plan_def def = plan_def(4, WD_JUMP_STYLE_BEST_U);
    const wd_coaching coaching = coached_with(jumper_plan(&def), NULL, 0);
    assert_int_equal(coaching.rung.strafes, 5);
    assert_true(coaching.rung.lengths[1] < 18);
    assert_true(coaching.rung.distance > coaching.distance + 2.0f);

    // The planner refuses lengths that do not fill the flight.
    def.strafes = 5;
    def.lengths = coaching.rung.lengths;
    assert_near(coaching.rung.distance, jumper_plan(&def)->distance, 0.5);
}

TEST(the_rung_says_when_it_leaves_out_a_listed_strafe)
{
    wd_jump_plan_def def = plan_def(4, WD_JUMP_STYLE_BEST_U);
    def.lengths = (const uint32_t[]){23, 24, 24, 2};
    const wd_coaching coaching = coached_with(jumper_plan(&def), NULL, 0);
    wd_advice advice;
    wd_coach_advise(&coaching, &advice);
    assert_non_null(strstr(advice.lines[advice.count - 1], "Only 3 of your 4 strafes"));
    assert_non_null(strstr(advice.lines[advice.count - 1], "from 3 to 4 full strafes"));
}

TEST(a_wall_takes_what_was_won_though_no_map_tells_of_it)
{
    const wd_jump_plan_def def = plan_def(4, WD_JUMP_STYLE_BEST_U);
    const wd_jump_plan *plan = jumper_plan(&def);
    const jumper_slip slip = {plan->takeoff + 19, 3, .u = 80.0f};
    static wd_jump_record record;
    record = *jumper_play(&def.settings, plan, &slip, 1);
    const uint32_t wall = record.takeoff_index + 50;
    for (uint32_t i = wall; i < record.frame_count; i++) {
        record.frames[i].state.velocity.x *= 0.5f;
    }
    const wd_coaching unseen = coached(&record);
    record.frames[wall].events.collided = true;
    const wd_coaching seen = coached(&record);
    assert_true(seen.faults[0].cost > 0.0f);
    assert_near(unseen.faults[0].cost, seen.faults[0].cost, 1e-4);
    assert_near(unseen.best_strafe_distance, seen.best_strafe_distance, 1e-4);
}

TEST(advice_has_the_three_costliest_faults_in_plain_words)
{
    wd_coaching coaching = {.distance = 250.0f,
                            .fault_count = 4,
                            .faults = {{WD_FAULT_MOUSE_LATE, 30, 32, 3, 2.46f},
                                       {WD_FAULT_PRESTRAFE, 7, 7, 0, 1.0f},
                                       {WD_FAULT_KEYS_OVERLAP, 50, 51, 4, 0.5f},
                                       {WD_FAULT_MOUSE_EARLY, 60, 60, 5, 0.4f}},
                            .best_strafe = 2,
                            .best_strafe_distance = 254.0f,
                            .rung = {3, {20, 25, 28}, 249.0f, 0}};
    wd_advice advice;
    wd_coach_advise(&coaching, &advice);
    assert_int_equal(advice.count, 5);
    assert_int_equal(advice.fault_count, 3);
    assert_non_null(strstr(advice.lines[0], "in strafe 3 (frames 30 to 32) cost 2.5 units"));
    assert_non_null(strstr(advice.lines[1], "Speed lost in the prestrafe (frame 7) cost 1.0"));
    assert_non_null(strstr(advice.lines[3], "254.0, 4.0 more"));
    assert_non_null(strstr(advice.lines[4], "(20 25 28 frames). That gives 249.0, so another"));

    coaching = (wd_coaching){.fault_count = 1};
    wd_coach_advise(&coaching, &advice);
    assert_int_equal(advice.fault_count, 0);
    assert_non_null(strstr(advice.lines[0], "a first strafe"));
}

// ---- Any jump ----------------------------------------------------------------------------------

static void assert_sound(const wd_jump_record *record)
{
    const wd_coaching coaching = coached(record);
    float above = record->jump.distance;
    for (uint32_t i = 0; i < coaching.fault_count; i++) {
        const wd_fault *fault = &coaching.faults[i];
        assert_true(fault->cost >= 0.0f && fault->cost <= above);
        assert_true(fault->frame <= fault->last_frame && fault->last_frame <= record->jump.landing);
        assert_true(coaching.flags[fault->frame - record->frames[0].number] & 1U << fault->kind);
        above = fault->cost;
    }
    assert_true(isfinite(coaching.best_strafe_distance) && isfinite(coaching.rung.distance));
    // Mending nothing changes nothing.
    const wdi_rerun rerun = wdi_rerun_start(record, 1);
    assert_near(wdi_rerun_finish(rerun, WDI_KEEP_U), record->jump.distance, 0.01);
    assert_near(wdi_rerun_finish(rerun, WDI_KEEP_VIEW), record->jump.distance, 0.01);
}

TEST(random_slips_at_any_frame_rate_have_sound_costs)
{
    const uint32_t lengths[] = {3, 10, 17, 50};
    const uint32_t keys[] = {0, WD_BUTTON_LEFT, WD_BUTTON_RIGHT, WD_BUTTON_FORWARD, WD_BUTTON_BACK};
    wd_random random = {4};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        wd_jump_plan_def def = plan_def(5, WD_JUMP_STYLE_BEST_U);
        def.msec = lengths[i];
        def.prestrafe = 265.0f;
        const wd_jump_plan *plan = jumper_plan(&def);
        for (int trial = 0; trial < 8; trial++) {
            jumper_slip slips[4];
            for (size_t k = 0; k < COUNT_OF(slips); k++) {
                slips[k] = (jumper_slip){.keeps_view = trial == 0};
                slips[k].first = plan->takeoff - 5 + wd_random_index(&random, 730 / def.msec);
                slips[k].count = 1 + wd_random_index(&random, 60 / def.msec);
                slips[k].press = keys[wd_random_index(&random, COUNT_OF(keys))];
                slips[k].u = wd_random_range(&random, 60.0f, 110.0f);
            }
            assert_sound(jumper_play(&def.settings, plan, slips, COUNT_OF(slips)));
        }
    }
}

TEST(a_record_that_is_cut_short_gives_the_cost_to_the_landing)
{
    wd_jump_plan_def def = plan_def(1, WD_JUMP_STYLE_LONGEST);
    const wd_jump_plan *plan = jumper_plan(&def);
    const jumper_slip slip = {plan->takeoff - 3, 3, .u = 45.0f};
    static wd_jump_record record;
    record = *jumper_play(&def.settings, plan, &slip, 1);
    const float whole = coached(&record).faults[0].cost;
    record.frame_count = record.takeoff_index + 25;
    record.cut_short = true;
    assert_sound(&record);
    assert_near(coached(&record).faults[0].cost, whole, 0.2f * whole);
}

TEST(every_jump_of_the_real_demos_has_sound_costs)
{
    const char *const names[] = {"data/goldsrc/dcj_274.dem", "data/goldsrc/assault_longjumps.dem",
                                 "data/goldsrc/assault_bhop_ladder.dem",
                                 "data/goldsrc/assault_remote_40fps.dem"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const wd_replay_def def = wd_replay_default();
        wd_source source;
        wd_demo *demo;
        wd_replay *replay;
        assert_ok(wd_source_open_file(shared_file(names[i]), NULL, &source, &error));
        assert_ok(wd_demo_open(&source, NULL, &demo, &error));
        assert_ok(wd_replay_create(&def, demo, &replay, &error));
        static wd_jump_tracker tracker;
        wd_jump_tracker_reset(&tracker);
        const wd_jump_record *record;
        assert_ok(wd_replay_next_jump(replay, &tracker, &record, &error));
        assert_non_null(record);
        while (record != NULL) {
            assert_sound(record);
            assert_ok(wd_replay_next_jump(replay, &tracker, &record, &error));
        }
        wd_replay_destroy(replay);
        wd_demo_close(demo);
        wd_source_close(&source);
    }
}

TEST(a_bad_record_is_refused_by_its_field)
{
    const wd_jump_plan_def def = plan_def(4, WD_JUMP_STYLE_BEST_U);
    static wd_jump_record record;
    record = *jumper_play(&def.settings, jumper_plan(&def), NULL, 0);
    wd_coaching coaching;
    assert_refused(wd_coach_jump(NULL, &coaching, &error), WD_ERROR_ARGUMENT, "record");
    record.frames[9].command.yaw = NAN;
    assert_refused(wd_coach_jump(&record, &coaching, &error), WD_ERROR_ARGUMENT, "frames[9]: yaw");
    record.takeoff_index = record.frame_count;
    assert_refused(wd_coach_jump(&record, &coaching, &error), WD_ERROR_ARGUMENT, "takeoff_index");
    record.frame_count = 1000;
    assert_refused(wd_coach_jump(&record, &coaching, &error), WD_ERROR_ARGUMENT, "frame_count");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_run_is_flagged_in_just_the_listed_frames),
        cmocka_unit_test(a_planned_jump_has_no_fault),
        cmocka_unit_test(a_late_mouse_is_named_with_its_cost),
        cmocka_unit_test(an_early_mouse_is_named_with_its_cost),
        cmocka_unit_test(overlapping_keys_are_named_with_their_cost),
        cmocka_unit_test(a_held_forward_key_is_named_with_its_cost),
        cmocka_unit_test(speed_lost_in_the_prestrafe_is_named_with_its_cost),
        cmocka_unit_test(one_frame_of_overlap_is_no_fault),
        cmocka_unit_test(repeating_the_one_good_strafe_gives_the_jump_that_has_only_good_ones),
        cmocka_unit_test(the_next_rung_has_one_more_strafe_and_the_distance_of_its_lengths),
        cmocka_unit_test(the_rung_says_when_it_leaves_out_a_listed_strafe),
        cmocka_unit_test(a_wall_takes_what_was_won_though_no_map_tells_of_it),
        cmocka_unit_test(advice_has_the_three_costliest_faults_in_plain_words),
        cmocka_unit_test(random_slips_at_any_frame_rate_have_sound_costs),
        cmocka_unit_test(a_record_that_is_cut_short_gives_the_cost_to_the_landing),
        cmocka_unit_test(every_jump_of_the_real_demos_has_sound_costs),
        cmocka_unit_test(a_bad_record_is_refused_by_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
