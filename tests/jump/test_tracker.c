// The tracker on scripted players, against the geometry of their levels and closed forms.
#include "support/hulls.h"
#include "support/scenarios.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    JUMP = WD_BUTTON_JUMP,
    DUCK = WD_BUTTON_DUCK,
    FORWARD = WD_BUTTON_FORWARD,
    LEFT = WD_BUTTON_LEFT,
    RIGHT = WD_BUTTON_RIGHT,
};

static struct {
    wd_world *world;
    wd_hull_collider level;
    bool hides_level; ///< From the tracker.
    wd_strafe_def def;
    wd_strafe_state state;
    wd_strafe_keys keys;
    uint32_t number;
    wd_jump_tracker tracker;
    uint32_t jumps;
    wd_jump_record last;
} player;

static int leave(void **unused)
{
    (void)unused;
    wd_world_destroy(player.world);
    memset(&player, 0, sizeof player);
    return 0;
}

static void enter(const wd_solid *solids, size_t count, wd_vec3 origin)
{
    leave(NULL);
    player.world = world_of(solids, count);
    player.level = wd_world_hull_collider(player.world);
    player.def = wd_strafe_default(WD_GAME_CS16);
    player.state = wd_strafe_spawn(&player.def, origin);
    player.keys.msec = 10;
}

static wd_solid slab(float from, float to, float top)
{
    return unit_box(vec3(from, -2000, top - 400), vec3(to, 2000, top), WD_CONTENTS_SOLID);
}

static void enter_floor(void)
{
    const wd_solid floor = slab(-4000, 4000, 0);
    enter(&floor, 1, vec3(0, 0, 36.03125f));
}

static void send(const wd_strafe_command *command)
{
    const wd_strafe_state before = player.state;
    wd_jump_frame frame = {.number = player.number++, .command = *command};
    assert_ok(
        wd_strafe_step(&player.def, &player.state, command, &player.level, &frame.events, &error));
    frame.state = player.state;
    const wd_jump_record *landed;
    assert_ok(wd_jump_tracker_step(&player.tracker, &player.def, &before, &frame,
                                   player.hides_level ? NULL : &player.level, &landed, &error));
    if (landed != NULL) {
        player.jumps++;
        player.last = *landed;
    }
}

static void hold(uint32_t keys, uint32_t frames)
{
    for (uint32_t i = 0; i < frames; i++) {
        player.keys.held_before = player.keys.held;
        player.keys.held = keys;
        wd_strafe_command command;
        assert_ok(wd_strafe_command_from_keys(&player.def, &player.keys, &command, &error));
        send(&command);
    }
}

static void come_down(uint32_t keys)
{
    for (int i = 0; i < 2000 && !player.state.on_ground; i++) {
        hold(keys, 1);
    }
    assert_true(player.state.on_ground);
}

static const wd_jump *leap(void)
{
    const uint32_t jumps = player.jumps;
    hold(JUMP, 1);
    come_down(0);
    assert_int_equal(player.jumps, jumps + 1);
    return &player.last.jump;
}

static void assert_type(const wd_jump *jump, const char *name)
{
    assert_string_equal(wd_jump_type_name(jump->type), name);
}

static const wd_jump *play_scenario(const char *name, bool hides_level)
{
    const scenario *run = load_scenario(name);
    enter(run->solids, run->solid_count, run->start.origin);
    player.def = run->def;
    player.state = run->start;
    player.hides_level = hides_level;
    for (size_t i = 0; i < run->trace.row_count; i++) {
        send(&run->trace.commands[i]);
    }
    return &player.last.jump;
}

// ---- Types -------------------------------------------------------------------------------------

TEST(a_straight_jump_goes_as_far_as_its_frames_carry_it)
{
    enter_floor();
    hold(FORWARD, 200);
    const wd_jump *jump = leap();
    assert_type(jump, "lj");
    assert_int_equal(jump->takeoff, 200);
    assert_near(jump->prestrafe, 250, 0.001);
    assert_near(jump->maxspeed, 250, 0.001);
    assert_near(jump->distance, 32 + 2.5 * (jump->landing - jump->takeoff + 1), 0.01);
    assert_int_equal(jump->strafes + jump->sync + jump->block + jump->ducks, 0);
    assert_false(jump->approximate);
}

TEST(a_jump_within_400_ms_of_another_is_a_bunny_hop)
{
    enter_floor();
    hold(0, 5);
    assert_near(leap()->distance, 32, 0);
    hold(0, 40);
    assert_type(leap(), "bhop");
    hold(0, 41);
    assert_type(leap(), "lj");
}

TEST(duck_hops_are_counted)
{
    const char *const names[] = {"cj", "dcj", "mcj"};
    for (uint32_t hops = 1; hops <= WD_MAX_JUMP_DUCKS + 2; hops++) {
        enter_floor();
        hold(FORWARD, 200);
        for (uint32_t i = 0; i < hops; i++) {
            hold(FORWARD | DUCK, 1);
            hold(FORWARD, 1);
            come_down(FORWARD);
        }
        const wd_jump *jump = leap();
        assert_type(jump, names[hops < 3 ? hops - 1 : 2]);
        assert_int_equal(jump->ducks, hops);
        assert_near(jump->duck_speeds[0], 250, 0.001);
        assert_int_equal(leap()->ducks, 0);
    }
}

TEST(a_jump_after_a_fall_is_weird_and_one_onto_a_step_is_not_reported)
{
    const wd_solid steps[] = {slab(-4000, 100, 30), slab(100, 4000, 0)};
    enter(steps, COUNT_OF(steps), vec3(0, 0, 66.03125f));
    while (player.state.origin.x < 120) {
        hold(FORWARD, 1);
    }
    come_down(0);
    assert_type(leap(), "weird");

    enter(steps, COUNT_OF(steps), vec3(0, 0, 66.03125f));
    hold(FORWARD, 40);
    hold(JUMP, 1);
    come_down(0);
    assert_near(player.state.origin.z, 36.03125, 0.001);
    assert_int_equal(player.jumps, 0);
    assert_type(leap(), "bhop");
}

/// A ladder 4 thick on a wall, whose top is at 160.
static void enter_ladder(void)
{
    const wd_solid solids[] = {slab(-4000, 4000, 0), slab(100, 1000, 160),
                               unit_box(vec3(96, -24, 0), vec3(100, 24, 160), WD_CONTENTS_LADDER)};
    enter(solids, COUNT_OF(solids), vec3(70, 0, 36.03125f));
    while (player.state.origin.z < 80) {
        hold(FORWARD, 1);
    }
}

TEST(a_ladder_jump_is_measured_from_the_ladder)
{
    enter_ladder();
    while (player.state.on_ladder) {
        hold(FORWARD, 1);
    }
    const wd_vec3 exit = player.state.origin;
    come_down(FORWARD);
    assert_int_equal(player.jumps, 1);
    assert_type(&player.last.jump, "ladder");
    assert_near(player.last.jump.distance, player.state.origin.x - exit.x + 4.03125f, 0.002);
}

TEST(a_jump_after_leaving_a_ladder_is_a_ladder_hop)
{
    enter_ladder();
    hold(JUMP, 1);
    come_down(0);
    assert_int_equal(player.jumps, 0);
    assert_type(leap(), "ladderbhop");
}

TEST(the_level_tells_the_block_the_edge_and_a_high_jump)
{
    // In both, the near block ends at x = 0.
    const wd_jump *jump = play_scenario("cs16/highjump", false);
    assert_int_equal(player.jumps, 1);
    assert_type(jump, "hj");
    assert_int_equal(jump->block, 225);
    assert_near(jump->edge, 16 - jump->start.x, 0.001);

    jump = play_scenario("cs16/longjump_gap", false);
    assert_int_equal(player.jumps, 1);
    assert_type(jump, "lj");
    assert_int_equal(jump->block, 240);
    assert_near(jump->edge, 16 - jump->start.x, 0.001);

    jump = play_scenario("cs16/highjump", true);
    assert_type(jump, "lj");
    assert_int_equal(jump->block, 0);
    assert_true(jump->approximate);
}

TEST(a_block_is_found_in_every_direction)
{
    for (int quarter = 0; quarter < 4; quarter++) {
        const float x = (float)((quarter == 0) - (quarter == 2));
        const float y = (float)((quarter == 1) - (quarter == 3));
        const wd_solid blocks[] = {
            unit_box(vec3(-500, -500, -50), vec3(500, 500, 0), WD_CONTENTS_SOLID),
            unit_box(vec3(1160 * x - 500, 1160 * y - 500, -50),
                     vec3(1160 * x + 500, 1160 * y + 500, 0), WD_CONTENTS_SOLID)};
        enter(blocks, COUNT_OF(blocks), vec3(0, 0, 36.03125f));
        player.keys.yaw = 90.0f * (float)quarter;
        while (player.state.origin.x * x + player.state.origin.y * y < 508) {
            hold(FORWARD, 1);
        }
        const wd_jump *jump = leap();
        assert_type(jump, "hj");
        assert_int_equal(jump->block, 160);
        assert_near(jump->edge, 516 - (jump->start.x * x + jump->start.y * y), 0.001);
    }
}

// ---- Figures -----------------------------------------------------------------------------------

TEST(a_planned_jump_measures_as_its_plan_says)
{
    static wd_jump_plan plan;
    wd_jump_plan_def def = wd_jump_plan_default(WD_GAME_CS16);
    def.strafes = 6;
    def.style = WD_JUMP_STYLE_BEST_U;
    void *scratch = malloc(wd_jump_plan_scratch_size());
    assert_ok(wd_jump_plan_make(&def, scratch, &plan, &error));
    free(scratch);
    enter_floor();
    player.state = plan.start;
    for (uint32_t i = 0; i < plan.command_count; i++) {
        send(&plan.commands[i]);
    }
    const wd_jump *jump = &player.last.jump;
    assert_int_equal(player.jumps, 1);
    assert_int_equal(jump->takeoff, plan.takeoff);
    assert_int_equal(jump->landing, plan.landing);
    assert_near(jump->distance, plan.distance, 0.001);
    assert_near(jump->prestrafe, plan.prestrafe, 0.001);
    assert_int_equal(jump->strafes, 6);
    assert_int_equal(jump->sync, 100);

    // At the best angle, a frame turns the velocity by about its push of 25 over the speed. A key
    // pushes 20 in the frame that presses it, and the first has been down since the run-up. Ducking
    // cuts it to a third.
    float gain = 0;
    float share = 0;
    for (uint32_t i = 0; i < 6; i++) {
        const wd_jump_strafe *strafe = &jump->strafe_list[i];
        assert_int_equal(strafe->key, i % 2 == 0 ? LEFT : RIGHT);
        assert_int_equal(strafe->frames, plan.lengths[i]);
        double push = i > 0 ? -5 : 0;
        for (uint32_t n = strafe->first; n < strafe->first + strafe->frames; n++) {
            const wd_jump_frame *takeoff = &player.last.frames[player.last.takeoff_index];
            push += takeoff[n - jump->takeoff].events.wish_speed < 100 ? 25 * 0.333 : 25;
        }
        const double speed = (double)(jump->prestrafe + gain + strafe->gain / 2);
        assert_near(strafe->width, push / speed * 57.296, 0.5);
        gain += strafe->gain;
        share += strafe->air_share;
    }
    assert_near(gain, jump->maxspeed - jump->prestrafe, 0.001);
    assert_near(share, 100, 0.001);
}

TEST(a_jump_in_the_first_command_counts)
{
    const wd_jump *jump = play_scenario("cs16/strafe_errors", false);
    assert_int_equal(player.jumps, 1);
    assert_int_equal(jump->takeoff, 0);
    assert_int_equal(player.last.takeoff_index, 1);
}

TEST(a_record_plays_again_to_the_same_bits)
{
    enter_floor();
    hold(FORWARD, 300);
    leap();
    const wd_jump_record *record = &player.last;
    assert_int_equal(record->takeoff_index, WD_MAX_JUMP_RUN_UP);
    assert_int_equal(record->frames[record->takeoff_index].number, record->jump.takeoff);
    assert_int_equal(record->frames[record->frame_count - 1].number, record->jump.landing);
    wd_strafe_state state = record->frames[0].state;
    for (uint32_t i = 1; i < record->frame_count; i++) {
        assert_ok(wd_strafe_step(&record->settings, &state, &record->frames[i].command,
                                 &player.level, NULL, &error));
        assert_true(wd_strafe_hash(0, &state) == wd_strafe_hash(0, &record->frames[i].state));
    }
}

TEST(a_flight_past_the_capacities_keeps_its_figures)
{
    enter_floor();
    player.def.sv_gravity = 100;
    hold(0, 5);
    hold(JUMP, 1);
    uint32_t switches = 0;
    while (!player.state.on_ground) {
        assert_int_equal(wd_jump_in_flight(&player.tracker)->strafes, switches);
        player.keys.yaw += 0.1f;
        hold(switches++ % 2 == 0 ? LEFT : RIGHT, 1);
    }
    assert_null(wd_jump_in_flight(&player.tracker));
    assert_true(player.last.cut_short);
    assert_int_equal(player.last.frame_count, player.last.takeoff_index + WD_MAX_JUMP_FLIGHT);
    assert_int_equal(player.last.jump.strafes, switches);
    assert_near(player.last.jump.strafe_list[WD_MAX_JUMP_STRAFES - 1].air_share, 100.0 / switches,
                0.001);
}

// ---- Breaks ------------------------------------------------------------------------------------

TEST(a_gap_in_the_numbers_ends_a_flight)
{
    enter_floor();
    hold(0, 5);
    hold(JUMP, 10);
    player.number++;
    come_down(0);
    assert_int_equal(player.jumps, 0);
}

TEST(bad_arguments_are_refused)
{
    enter_floor();
    const wd_jump_record *landed;
    wd_jump_frame frame = {.state = player.state};
    wd_jump_tracker *tracker = &player.tracker;
    const wd_strafe_def *def = &player.def;
    assert_refused(wd_jump_tracker_step(NULL, def, &player.state, &frame, NULL, &landed, &error),
                   WD_ERROR_ARGUMENT, "tracker is NULL");
    assert_refused(wd_jump_tracker_step(tracker, def, &player.state, &frame, &(wd_hull_collider){0},
                                        &landed, &error),
                   WD_ERROR_ARGUMENT, "no trace");
    frame.state.velocity.x = NAN;
    assert_refused(wd_jump_tracker_step(tracker, def, &player.state, &frame, NULL, &landed, &error),
                   WD_ERROR_ARGUMENT, "state.velocity");
    assert_null(wd_jump_type_name(WD_JUMP_TYPE_COUNT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_straight_jump_goes_as_far_as_its_frames_carry_it),
        cmocka_unit_test(a_jump_within_400_ms_of_another_is_a_bunny_hop),
        cmocka_unit_test(duck_hops_are_counted),
        cmocka_unit_test(a_jump_after_a_fall_is_weird_and_one_onto_a_step_is_not_reported),
        cmocka_unit_test(a_ladder_jump_is_measured_from_the_ladder),
        cmocka_unit_test(a_jump_after_leaving_a_ladder_is_a_ladder_hop),
        cmocka_unit_test(the_level_tells_the_block_the_edge_and_a_high_jump),
        cmocka_unit_test(a_block_is_found_in_every_direction),
        cmocka_unit_test(a_planned_jump_measures_as_its_plan_says),
        cmocka_unit_test(a_jump_in_the_first_command_counts),
        cmocka_unit_test(a_record_plays_again_to_the_same_bits),
        cmocka_unit_test(a_flight_past_the_capacities_keeps_its_figures),
        cmocka_unit_test(a_gap_in_the_numbers_ends_a_flight),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, leave);
}
