// Tracks in scene files, and actors on them.
#include "support/allocator.h"
#include "support/command.h"
#include "track/rig.h"
#include "wishdir/scene_file.h"

#include <stdio.h>
#include <string.h>

/// Hills of up to 1 in 4, bends both ways, a bridge, and bank both given and from the bends.
#define HILLS                                                                                      \
    "{'track': [[0,6,0], [18,4,-14], {'position': [36,0,-12], 'bank': 8}, [42,2,4], [26,4,16],"    \
    "  [0,0,0], [-16,3,-12], {'position': [-34,1,-14], 'width': 9}, [-38,0,6], [-20,4,14]],"       \
    " 'curve': 'catmull_rom', 'closed': true, 'width': 6, 'bank_speed': 8, 'max_bank': 20,"        \
    " 'profile': [[0,0.1], [0.4,0.1], [0.4,1]]}"

#define LINE "{'track': [[0, 0], [20, 0]], 'width': 3}"

static const char CIRCUIT[] = "x,y,right,left\n0,0,1,2\n30,0,1,2\n";
static const wd_memory_file NEIGHBOURS[] = {{"line.csv", CIRCUIT, sizeof CIRCUIT - 1}, {0}};

/// Both parts have ' in place of ".
static const char *scene_text(const char *level, const char *actors)
{
    static char text[2048];
    (void)snprintf(text, sizeof text, "{'wishdir': 1, 'level': [%s], 'actors': [%s]}", level,
                   actors);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return text;
}

static wd_status read_scene(const char *level, const char *actors, const wd_read_options *options,
                            wd_scene_file *file, wd_error *error)
{
    const char *text = scene_text(level, actors);
    const wd_source source = wd_source_from_memory("scene.json", text, strlen(text), NEIGHBOURS);
    return wd_scene_file_read(&source, options, file, error);
}

typedef struct race {
    wd_scene_file file;
    wd_scene *scene;
} race;

static race start(const char *level, const char *actors)
{
    race made;
    assert_ok(read_scene(level, actors, NULL, &made.file, &error));
    assert_ok(wd_scene_create(&made.file.def, &made.scene, &error));
    return made;
}

static wd_actor_info run_for(const race *made, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        assert_ok(wd_scene_step(made->scene, &error));
    }
    return wd_scene_actor(made->scene, 0);
}

static void finish(race *made)
{
    wd_scene_destroy(made->scene);
    wd_scene_file_release(&made->file);
}

/// After a second to get going, it never drops below 3/4 of its speed, and laps in about the time
/// that the length takes.
static void assert_laps_freely(const char *level, const char *actor, double speed)
{
    race made = start(level, actor);
    const double due = 60 * length_of(made.file.tracks[0].path) / speed;
    wd_actor_info now = run_for(&made, 60);
    int ticks = 60;
    for (; now.laps == 0 && ticks < 1.15 * due; ticks += 3) {
        const wd_vec3 before = now.position;
        now = run_for(&made, 3);
        const double step = (double)hypotf(now.position.x - before.x, now.position.z - before.z);
        assert_true(step * 20 > 0.75 * speed);
        assert_true(now.on_ground);
    }
    assert_int_equal(now.laps, 1);
    assert_true(ticks > 0.9 * due);
    assert_int_equal(now.respawns, 0);
    finish(&made);
}

TEST(a_character_laps_a_banked_hilly_track_without_snagging)
{
    assert_laps_freely(HILLS, "{'follow': true}", 5);
    assert_laps_freely(HILLS, "{'follow': {'backwards': true, 'speed': 3}}", 3);
    assert_laps_freely(HILLS, "{'controller': 'mover', 'follow': {'speed': 9}}", 9);
}

TEST(a_cs16_player_laps_it_too)
{
    assert_laps_freely(HILLS, "{'controller': 'cs16', 'follow': true}", 250 * 0.0254);
    assert_laps_freely(HILLS, "{'controller': 'cs16', 'follow': {'backwards': true}}",
                       250 * 0.0254);
}

TEST(a_follower_rides_the_path_exactly)
{
    race made = start("{'track': [[0,0], [10,0], [10,10], [0,10]], 'closed': true, 'width': 2}",
                      "{'controller': 'follower', 'follow': {'speed': 9.5}}");
    const wd_actor_info now = run_for(&made, 600);
    assert_int_equal(now.laps, 2);
    assert_near(now.along, 15, 1e-3);
    assert_vec3_near(now.position, ((wd_vec3){10, 0, 5}), 1e-3);
    assert_vec3_near(now.velocity, ((wd_vec3){0, 0, 9.5f}), 1e-6);
    finish(&made);
}

TEST(a_steered_actor_does_its_end_action_and_stays_on_an_open_road)
{
    static const struct {
        const char *actor;
        uint32_t laps, respawns;
    } cases[] = {{"{'follow': true}", 1, 0},
                 {"{'follow': {'end': 'reverse'}}", 2, 0},
                 {"{'follow': {'end': 'restart'}}", 2, 2},
                 {"{'controller': 'cs16', 'follow': true}", 1, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        race made = start(LINE, cases[i].actor);
        const wd_actor_info now = run_for(&made, 600);
        assert_int_equal(now.laps, cases[i].laps);
        assert_int_equal(now.respawns, cases[i].respawns);
        assert_true(now.on_ground);
        assert_true(now.laps > 1 || now.position.x > 19);
        finish(&made);
    }
}

static bool hits_ground(const race *made, float x, float z, float height)
{
    const wd_cast ray = {.origin = {x, 10, z}, .motion = {0, -20, 0}};
    wd_hit hit;
    assert_ok(wd_world_cast(made->file.def.world, &ray, &hit, &error));
    return hit.found && fabsf(hit.distance - (10 - height)) < 1e-4f;
}

TEST(a_files_widths_are_scaled_and_give_way_to_the_scenes)
{
    race made =
        start("{'track': 'line.csv', 'closed': false, 'scale': 2, 'position': [0, 1, 0]}", "");
    assert_true(hits_ground(&made, 59, -3.9f, 1) && hits_ground(&made, 59, 1.9f, 1));
    assert_false(hits_ground(&made, 59, 2.1f, 1));
    finish(&made);
    made = start("{'track': 'line.csv', 'closed': false, 'width': 8}", "");
    assert_true(hits_ground(&made, 29, 3.9f, 0));
    assert_false(hits_ground(&made, 29, -4.1f, 0));
    finish(&made);
}

TEST(faults_are_named)
{
    static const char *const cases[][3] = {
        {"{'track': [[0,0], [0,0]]}", "", "level[0].track: the path has no length"},
        {"{'track': [[0,0], [9,0]], 'width': 0}", "", "width is 0"},
        {"{'track': [[0,0], [9,0]], 'widht': 3}", "", "\"width\""},
        {"{'track': [[0,0], [9]]}", "", "track[1]"},
        {"{'track': [[0,0], [9000,0]]}", "", "smaller scale"},
        {"{'track': 7}", "", "a list of points"},
        {"{'track': 'lost.yy'}", "", "lost.yy"},
        {LINE ", {'track': [[0,0], [9,0]], 'name': 'track1'}", "", "names must differ"},
        {"", "{'follow': true}", "no track to follow"},
        {LINE, "{'follow': 'oval'}", "no track \"oval\""},
        {LINE, "{'follow': {'end': 'continue'}}", "only a follower"},
        {LINE, "{'controller': 'combatant', 'follow': true}", "cannot follow"},
        {LINE, "{'controller': 'follower', 'position': [0,0,0]}", "leave this out"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wd_scene_file file;
        wd_error error;
        assert_int_not_equal(read_scene(cases[i][0], cases[i][1], NULL, &file, &error), WD_OK);
        assert_contains(error.message, cases[i][2]);
    }
}

TEST(each_allocation_of_the_reader_may_fail)
{
    wd_status status = WD_ERROR_MEMORY;
    for (size_t fail_at = 1; status == WD_ERROR_MEMORY; fail_at++) {
        test_heap heap = {.fail_at = fail_at};
        const wd_read_options options = {.allocator = test_heap_allocator(&heap)};
        wd_scene_file file;
        status = read_scene(LINE ", {'track': 'line.csv', 'profile': [[0, 1]]}",
                            "{'follow': 'track2'}", &options, &file, NULL);
        wd_scene_file_release(&file);
        assert_int_equal(heap.bytes, 0);
    }
    assert_int_equal(status, WD_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_laps_a_banked_hilly_track_without_snagging),
        cmocka_unit_test(a_cs16_player_laps_it_too),
        cmocka_unit_test(a_follower_rides_the_path_exactly),
        cmocka_unit_test(a_steered_actor_does_its_end_action_and_stays_on_an_open_road),
        cmocka_unit_test(a_files_widths_are_scaled_and_give_way_to_the_scenes),
        cmocka_unit_test(faults_are_named),
        cmocka_unit_test(each_allocation_of_the_reader_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
