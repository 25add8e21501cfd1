// Platforms in scenes and scene files. Expected places come from the closed forms of their motion.
#include "support/files.h"
#include "support/scenes.h"
#include "support/testing.h"
#include "wishdir/recording.h"
#include "wishdir/scene_file.h"

#define FLOOR "{'box': {'min': [-50, -1, -50], 'max': [50, 0, 50]}}"
#define SLAB "'box': {'min': [-3, -0.2, -3], 'max': [3, 0, 3]}"
#define BLOCK "'box': {'min': [-1, 0, -3], 'max': [1, 3, 3]}"

typedef struct stage {
    wd_scene_file file;
    wd_scene *scene;
} stage;

/// `members` go in a scene with ticks of 10 ms, with ' for ".
static wd_status read_members(const char *members, const wd_read_options *options,
                              wd_scene_file *file, wd_error *error)
{
    char text[2048];
    (void)snprintf(text, sizeof text, "{'wishdir': 1, 'dt': 0.01, %s}", members);
    for (char *c = text; (c = strchr(c, '\'')) != NULL;) {
        *c = '"';
    }
    const wd_source source = text_source("s.json", text);
    return wd_scene_file_read(&source, options, file, error);
}

static stage open_stage(const char *members)
{
    stage made;
    assert_ok(read_members(members, NULL, &made.file, &error));
    made.scene = scene_from(&made.file.def);
    return made;
}

static void close_stage(stage *made)
{
    wd_scene_destroy(made->scene);
    wd_scene_file_release(&made->file);
}

// ---- Motion ------------------------------------------------------------------------------------

static wd_pose pose_at(const wd_platform_def *def, double time)
{
    wd_pose pose;
    assert_ok(wd_platform_pose_at(def, time, &pose, &error));
    return pose;
}

TEST(it_waits_and_goes_to_and_fro_or_round_or_stops)
{
    // Legs of 4, 3 and 5 m at 2 m/s.
    const wd_platform_point points[] = {
        {.wait = 1}, {.offset = {4, 0, 0}}, {.offset = {4, 3, 0}, .wait = 0.5f}};
    wd_platform_def def = wd_platform_default();
    def.pose.position.z = 7;
    def.points = points;
    def.point_count = COUNT_OF(points);
    static const struct {
        wd_platform_end end;
        double time;
        wd_vec3 place;
    } cases[] = {
        {WD_PLATFORM_END_REVERSE, 0.9, {0, 0, 7}},  {WD_PLATFORM_END_REVERSE, 2, {2, 0, 7}},
        {WD_PLATFORM_END_REVERSE, 4.9, {4, 3, 7}},  {WD_PLATFORM_END_REVERSE, 5.5, {4, 2, 7}},
        {WD_PLATFORM_END_REVERSE, 8, {1, 0, 7}},    {WD_PLATFORM_END_REVERSE, 8.5e8 + 2, {2, 0, 7}},
        {WD_PLATFORM_END_REVERSE, -0.5, {1, 0, 7}}, {WD_PLATFORM_END_LOOP, 6.25, {2, 1.5f, 7}},
        {WD_PLATFORM_END_LOOP, 9.5, {2, 0, 7}},     {WD_PLATFORM_END_STOP, 4, {4, 2, 7}},
        {WD_PLATFORM_END_STOP, 99, {4, 3, 7}},      {WD_PLATFORM_END_STOP, -3, {0, 0, 7}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        def.end = cases[i].end;
        def.phase = 0;
        assert_vec3_near(pose_at(&def, cases[i].time).position, cases[i].place, 1e-6);
        def.phase = 3;
        assert_vec3_near(pose_at(&def, cases[i].time - 3).position, cases[i].place, 1e-6);
    }
}

TEST(easing_is_a_steady_acceleration_up_to_the_speed)
{
    const wd_platform_point points[] = {{.wait = 0}, {.offset = {6, 0, 0}}};
    wd_platform_def def = wd_platform_default();
    def.points = points;
    def.point_count = COUNT_OF(points);
    def.ease_time = 0.5f; // 4 m/s^2, and 3.5 s in all.
    assert_near(pose_at(&def, 0.25).position.x, 0.125, 1e-6);
    assert_near(pose_at(&def, 1.5).position.x, 2.5, 1e-6);
    assert_near(pose_at(&def, 3.25).position.x, 5.875, 1e-6);
    def.ease_time = 100; // It speeds up for 3 s and slows for 3 s.
    assert_near(pose_at(&def, 3).position.x, 3, 1e-6);
    assert_near(pose_at(&def, 6).position.x, 6, 1e-6);
}

TEST(a_turn_comes_after_its_own_rotation_and_the_slower_pace_rules)
{
    const wd_platform_point points[] = {{.wait = 0}, {.offset = {1, 0, 0}, .angle = WD_PI}};
    wd_platform_def def = wd_platform_default();
    def.pose.rotation = wd_quat_from_axis_angle((wd_vec3){0, 1, 0}, WD_PI / 2);
    def.axis = (wd_vec3){5, 0, 0};
    def.points = points;
    def.point_count = COUNT_OF(points);
    // A quarter turn about y and then one about x are a third of a turn about (1, 1, 1).
    const wd_pose half_way = pose_at(&def, 1);
    const wd_quat q = half_way.rotation;
    assert_near(half_way.position.x, 0.5, 1e-6);
    assert_vec3_near(((wd_vec3){q.x, q.y, q.z}), ((wd_vec3){0.5f, 0.5f, 0.5f}), 1e-6);
    assert_near(q.w, 0.5, 1e-6);
}

// ---- Riders ------------------------------------------------------------------------------------

// The body starts at the speed of the floor under it, since it would otherwise slip until it had.
TEST(every_controller_rides_a_turning_lift_for_ten_minutes_without_drift)
{
    stage made = open_stage(
        "'platforms': [{" SLAB
        ", 'points': [[0, 0, 0], [0, 5, 0]], 'ease_time': 1, 'spin': 18.15}],"
        "'actors': [{'position': [2, 0, 0]}, {'controller': 'mover', 'position': [2, 0, 0]},"
        "{'controller': 'body', 'position': [2, 0, 0], 'velocity': [0, 0, -0.63355]},"
        "{'controller': 'cs16', 'position': [78.74, 0, 36.1]}]");
    run_ticks(made.scene, 60000);
    // 30.25 turns, and 85 rounds of 7 s with 5 s more: 1.5 s of the way down.
    const wd_platform_info lift = wd_scene_platform(made.scene, 0);
    assert_near(lift.pose.position.y, 3, 1e-5);
    for (uint32_t i = 0; i < 4; i++) {
        const wd_actor_info rider = wd_scene_actor(made.scene, i);
        // A GoldSrc actor's first command finds the ground, so it misses one tick of the turn.
        assert_vec3_near(rider.position, ((wd_vec3){0, 3, -2}), 0.01);
        assert_int_equal(rider.standing_on, lift.instance);
        assert_int_equal(rider.crushes, 0);
    }
    close_stage(&made);
}

TEST(a_piston_pushes_each_kind_of_walker_and_then_crushes_it_on_a_wall)
{
    static const char *const actors[] = {"{'position': [2, 0, 0]}",
                                         "{'controller': 'hl', 'position': [78.74, 0, 36.1]}"};
    for (size_t i = 0; i < COUNT_OF(actors); i++) {
        char members[1024];
        (void)snprintf(members, sizeof members,
                       "'level': [" FLOOR ", {'box': {'min': [5, 0, -9], 'max': [6, 9, 9]}}],"
                       "'platforms': [{" BLOCK
                       ", 'points': [[0, 0, 0], [3.7, 0, 0]], 'speed': 1}], 'actors': [%s]",
                       actors[i]);
        stage made = open_stage(members);
        run_ticks(made.scene, 200);
        wd_actor_info victim = wd_scene_actor(made.scene, 0);
        assert_near(victim.position.x, 3.0f + victim.radius, 0.015);
        assert_int_equal(victim.crushes, 0);

        run_ticks(made.scene, 165);
        victim = wd_scene_actor(made.scene, 0);
        assert_true(victim.crushed && wd_scene_actor_events(made.scene, 0)->crushed);
        assert_near(victim.position.x, 5.0f - victim.radius, 0.015);

        run_ticks(made.scene, 100);
        victim = wd_scene_actor(made.scene, 0);
        assert_false(victim.crushed);
        assert_int_equal(victim.crushes, 1);
        assert_near(victim.position.y, 0, 0.01);
        close_stage(&made);
    }
}

TEST(a_host_can_pose_a_platform_and_its_rider_goes_along)
{
    stage made = open_stage("'platforms': [{'name': 'raft', " SLAB
                            ", 'spin': 90}], 'actors': [{'position': [1, 0, 0]}]");
    uint32_t raft = 9;
    assert_true(wd_scene_find_platform(made.scene, "raft", &raft));
    wd_pose pose = wd_scene_platform(made.scene, raft).pose;
    for (int tick = 1; tick <= 100; tick++) {
        pose.position.z = 0.02f * (float)tick;
        assert_ok(wd_scene_drive_platform(made.scene, raft, pose, &error));
        run_ticks(made.scene, 1);
    }
    assert_near(wd_scene_platform(made.scene, raft).previous.position.z, 1.98, 1e-6);
    run_ticks(made.scene, 50);
    assert_vec3_near(wd_scene_actor(made.scene, 0).position, ((wd_vec3){1, 0, 2}), 0.002);

    pose.rotation.w = 0;
    assert_refused(wd_scene_drive_platform(made.scene, raft, pose, &error), WD_ERROR_ARGUMENT,
                   "platforms[0]: rotation is (0, 0, 0, 0)");
    assert_refused(wd_scene_drive_platform(made.scene, 1, pose, &error), WD_ERROR_ARGUMENT,
                   "there is no platform 1");
    close_stage(&made);
}

TEST(a_one_way_platform_is_jumped_through_and_then_stood_on)
{
    stage made = open_stage("'level': [" FLOOR "], 'actors': [{'position': [0, 0, 0]}],"
                            "'platforms': [{'position': [0, 1, 0], 'pieces': [{" SLAB
                            ", 'one_way': true}]}]");
    assert_ok(wd_scene_set_input(made.scene, 0, &(wd_actor_input){.character.jump = true}, &error));
    run_ticks(made.scene, 150);
    assert_vec3_near(wd_scene_actor(made.scene, 0).position, ((wd_vec3){0, 1, 0}), 0.002);
    close_stage(&made);
}

TEST(in_the_games_units_its_numbers_are_in_those_units_and_axes)
{
    stage made = open_stage(
        "'units': 'goldsrc', 'platforms': [{'box': {'min': [-64, -64, -8], 'max': [64, 64, 0]},"
        "'position': [0, 0, 100], 'points': [{'wait': 0.5}, [0, 300, 400]], 'speed': 100}],"
        "'actors': [{'controller': 'cs16', 'position': [0, 0, 136.1]}]");
    run_ticks(made.scene, 300);
    assert_vec3_near(wd_scene_actor_state(made.scene, 0)->strafe.origin,
                     ((wd_vec3){0, 150, 336.03f}), 0.1);
    close_stage(&made);
}

// ---- In the scene ------------------------------------------------------------------------------

TEST(it_is_in_the_hash_and_the_recording_and_a_second_scene_hashes_the_same)
{
    stage made = open_stage("'platforms': [{" SLAB ", 'points': [[0, 0, 0], [9, 0, 0]]}],"
                            "'actors': [{'position': [0, 0, 0]}]");
    wd_recording *recording;
    assert_ok(wd_recording_create(made.scene, 8, NULL, &recording, &error));
    for (int tick = 0; tick < 100; tick++) {
        run_ticks(made.scene, 1);
        assert_ok(wd_recording_add(recording, made.scene, &error));
    }
    for (uint32_t i = 0; i < wd_recording_describe(recording).frame_count; i++) {
        const wd_recorded_frame frame = wd_recording_frame(recording, i);
        assert_near(frame.platforms[0].position.x, 0.02 * (double)frame.tick, 1e-6);
    }
    wd_recording_destroy(recording);

    const uint64_t hash = wd_scene_hash(made.scene);
    wd_scene_destroy(made.scene);
    assert_int_equal(wd_world_describe(made.file.def.world).instance_count, 0);
    made.scene = scene_from(&made.file.def);
    run_ticks(made.scene, 100);
    assert_int_equal(wd_scene_hash(made.scene), hash);
    close_stage(&made);

    stage slow = open_stage("'platforms': [{" SLAB ", 'spin': 1}]");
    stage fast = open_stage("'platforms': [{" SLAB ", 'spin': 2}]");
    run_ticks(slow.scene, 1);
    run_ticks(fast.scene, 1);
    assert_true(wd_scene_hash(slow.scene) != wd_scene_hash(fast.scene));
    close_stage(&slow);
    close_stage(&fast);
}

TEST(a_mistake_in_the_file_is_named_with_its_place)
{
    static const char *const cases[][2] = {
        {"{" SLAB ", 'sped': 1}", "platforms[0]: unknown key \"sped\"; did you mean \"speed\"?"},
        {"{'name': 'a'}", "platforms[0]: it needs exactly one of"},
        {"{" SLAB ", 'speed': 0}", "platforms[0].speed: speed is 0"},
        {"{" SLAB ", 'ease_time': -1}", "platforms[0].ease_time: ease_time is -1"},
        {"{" SLAB ", 'axis': [0, 0, 0]}", "platforms[0].axis: axis is (0, 0, 0)"},
        {"{" SLAB ", 'end': 'bounce'}", "reverse"},
        {"{" SLAB ", 'points': [[0, 0, 0], [0, 9000, 0]]}", "platforms[0].points[1]: the position"},
        {"{" SLAB ", 'points': [[0, 0], [0, 1, 0]]}", "platforms[0].points[0]"},
        {"{" SLAB ", 'pieces': [{" SLAB "}]}", "unknown key \"box\""},
        {"{'pieces': []}", "platforms[0].pieces: it needs at least one piece"},
        {"{'pieces': [{" SLAB "}, {'brush': []}]}", "platforms[0].pieces[1]"},
        {"{" SLAB ", 'one_way': true, 'layers': 2}", "a one_way piece has a layer of its own"},
        {"{'name': 'platform2', " SLAB "}, {" SLAB "}", "platforms[1]: platforms[0] is named"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char members[512];
        (void)snprintf(members, sizeof members, "'platforms': [%s]", cases[i][0]);
        wd_scene_file file;
        wd_error error = {0};
        const wd_status status = read_members(members, NULL, &file, &error);
        assert_int_not_equal(status, WD_OK);
        check_outcome(status, &error, status, cases[i][1], __FILE__, __LINE__);
    }
}

TEST(half_a_turn_in_a_tick_is_refused)
{
    wd_scene_file file;
    assert_ok(read_members("'platforms': [{" SLAB ", 'spin': 400}]", NULL, &file, &error));
    file.def.dt = 0.5f;
    assert_refused(wd_scene_check(&file.def, &error), WD_ERROR_ARGUMENT,
                   "platforms[0]: it would turn 200 degrees in a tick");
    wd_scene_file_release(&file);
}

static wd_status read_and_create(const void *members, wd_allocator allocator, wd_error *error)
{
    wd_scene_file file;
    wd_scene *scene = NULL;
    wd_status status =
        read_members(members, &(wd_read_options){.allocator = allocator}, &file, error);
    if (status == WD_OK) {
        status = wd_scene_create(&file.def, &scene, error);
    }
    wd_scene_destroy(scene);
    wd_scene_file_release(&file);
    return status;
}

TEST(building_survives_every_failed_allocation)
{
    assert_survives_every_failed_allocation(
        read_and_create, "'platforms': [{'name': 'a', " SLAB
                         ", 'points': [[0, 0, 0], [0, 1, 0]]}], 'obstacles': [{" BLOCK "}]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_waits_and_goes_to_and_fro_or_round_or_stops),
        cmocka_unit_test(easing_is_a_steady_acceleration_up_to_the_speed),
        cmocka_unit_test(a_turn_comes_after_its_own_rotation_and_the_slower_pace_rules),
        cmocka_unit_test(every_controller_rides_a_turning_lift_for_ten_minutes_without_drift),
        cmocka_unit_test(a_piston_pushes_each_kind_of_walker_and_then_crushes_it_on_a_wall),
        cmocka_unit_test(a_host_can_pose_a_platform_and_its_rider_goes_along),
        cmocka_unit_test(a_one_way_platform_is_jumped_through_and_then_stood_on),
        cmocka_unit_test(in_the_games_units_its_numbers_are_in_those_units_and_axes),
        cmocka_unit_test(it_is_in_the_hash_and_the_recording_and_a_second_scene_hashes_the_same),
        cmocka_unit_test(a_mistake_in_the_file_is_named_with_its_place),
        cmocka_unit_test(half_a_turn_in_a_tick_is_refused),
        cmocka_unit_test(building_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
