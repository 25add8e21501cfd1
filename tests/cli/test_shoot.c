#include "output.h"

#include <math.h>
#include <stdio.h>

#define SHOOT(scene, ...) WISHDIR("shoot", (scene), "--from", "a", "--at", "b", __VA_ARGS__)
#define FLOOR "{\"box\": {\"min\": [-8000, -50, -8000], \"max\": [8000, 0, 8000]}}"

static const char FIREFIGHT[] = TEST_DATA_DIR "/../../examples/scenes/firefight.json";

/// "a" stands at the origin's voxel. `others` follows the position of "b".
static const char *scene_of(const char *level, const char *settings, const char *others)
{
    char text[2048];
    (void)snprintf(
        text, sizeof text,
        "{\"wishdir\": 1, \"level\": [%s], \"actors\": [{\"name\": \"a\", \"controller\": "
        "\"combatant\", \"position\": [0.5, 0, 0.5], \"settings\": {%s}}, {\"name\": "
        "\"b\", \"controller\": \"combatant\", \"position\": %s}]}",
        level, settings, others);
    return scratch_file("range.json", text);
}

static double odds_of(const char *json, const char *key)
{
    return number_after(after(json, "\"odds\":"), key);
}

static double count_of(const char *json, const char *key)
{
    return number_after(after(json, "\"counts\":"), key);
}

static void check_worked_value(const double row[7], bool small)
{
    char settings[64];
    char target[128];
    (void)snprintf(settings, sizeof settings, "\"skill\": %g", row[0]);
    (void)snprintf(target, sizeof target,
                   small ? "[%g, 1.3, 0.5], \"settings\": {\"size\": [0.4, 0.4, 0.4]}"
                         : "[%g, 0.6, 0.5]",
                   0.5 + row[1]);
    const char *json =
        output_of(SHOOT(scene_of("", settings, target), "--shots", "4000", "--json"));
    const double hit = row[small ? 5 : 3];
    assert_vec3_near(vec3_after(json, "\"muzzle\":["), vec3(0.5f, 1.5f, 0.5f), 0);
    assert_vec3_near(vec3_after(json, "\"aim\":["), vec3(0.5f + (float)row[1], 1.5f, 0.5f), 1e-6);
    assert_near(number_after(json, "\"max_tilt\":"), row[2], 6e-5);
    assert_near(odds_of(json, "\"hit\":"), hit, 6e-5);
    assert_near(1 - odds_of(json, "\"miss\":"), row[small ? 6 : 4], 6e-5);
    assert_near(count_of(json, "\"hit\":"), 4000 * hit, 4.5 * sqrt(4000 * hit * (1 - hit)));
    assert_near(count_of(json, "\"hit\":") + count_of(json, "\"graze\":") +
                    count_of(json, "\"miss\":"),
                4000, 0);
}

TEST(the_worked_values_come_out_of_scene_files)
{
    // Skill, distance, greatest tilt; then hit, and hit or graze, on a human and on a 0.4 m cube.
    static const double rows[][7] = {
        {10, 2, 4.8354, 1.0000, 1.0000, 0.9235, 1.0000},
        {10, 5, 6.1250, 0.6501, 0.8264, 0.2875, 0.4371},
        {10, 10, 7.7700, 0.2681, 0.4060, 0.1118, 0.1688},
        {10, 20, 9.6500, 0.1069, 0.1612, 0.0447, 0.0673},
        {60, 10, 2.6000, 0.7084, 0.8818, 0.3342, 0.5046},
        {60, 20, 4.4800, 0.2303, 0.3471, 0.0963, 0.1450},
        {150, 10, 0.8664, 1.0000, 1.0000, 0.9572, 1.0000},
        {150, 20, 1.5515, 0.6334, 0.8020, 0.2781, 0.4186},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(rows); i++) {
        check_worked_value(rows[i / 2], i % 2 == 1);
    }
}

TEST(every_setting_counts_towards_the_tilt)
{
    const char *scene =
        scene_of("", "\"skill\": 30, \"stance\": \"optics\", \"focus\": 0.5, \"bonus\": 6.25",
                 "[10.5, 0.6, 0.5], \"velocity\": [0, 0, 4], \"settings\": {\"evasion\": 16}");
    const double attack = 50 * 1.5 * 1.25 + 6.25;
    const double defence = 20 + 20 + 12 + 8;
    assert_near(number_after(output_of(SHOOT(scene, "--json")), "\"max_tilt\":"),
                0.25 + 11.75 * defence * defence / (defence * defence + attack * attack), 1e-5);
}

TEST(a02_a_floor_between_them_blocks_the_shot)
{
    const char *scene =
        scene_of("{\"box\": {\"min\": [-5, -0.2, -5], \"max\": [5, 0, 5]}}", "", "[0.5, -3, 0.5]");
    const char *json = output_of(SHOOT(scene, "--json"));
    assert_contains(json, "\"can_fire\":false");
    assert_contains(json, "\"difficulty\":\"blocked\"");
    assert_contains(json, "\"odds\":{\"hit\":0,\"graze\":0,\"collateral\":0,\"miss\":1}");
    assert_contains(json, "\"counts\":{\"hit\":0,\"graze\":0,\"collateral\":0,\"miss\":1000}");
    assert_contains(output_of(SHOOT(scene, "--report", scratch_path("roof.html"))),
                    "no line of fire");
}

#define FENCE FLOOR ", {\"box\": {\"min\": [2.95, 0, -9], \"max\": [3.05, 4, 9]}"

TEST(a07_bars_let_a_shot_through_and_a_wall_does_not)
{
    const char *bars = scene_of(FENCE ", \"penetrable\": true}", "", "[6.5, 0, 0.5]");
    const char *json = output_of(SHOOT(bars, "--tilt", "0", "--shots", "50", "--json"));
    assert_contains(json, "\"max_tilt\":0,\"difficulty\":\"trivial\"");
    assert_contains(json, "\"counts\":{\"hit\":50,\"graze\":0,\"collateral\":0,\"miss\":0}");
    assert_true(count_of(output_of(SHOOT(bars, "--tilt", "6", "--json")), "\"graze\":") > 50);

    const char *wall = scene_of(FENCE "}", "", "[6.5, 0, 0.5]");
    assert_contains(output_of(SHOOT(wall, "--tilt", "0", "--json")), "\"can_fire\":false");
}

TEST(a08_a_miss_does_not_pass_through_a_wall)
{
    const char *others =
        "[6.5, 0, 0.5]}, {\"controller\": \"combatant\", \"position\": [9.5, 0, 1.2]";
    const char *json = output_of(SHOOT(scene_of(FLOOR, "", others), "--tilt", "10", "--json"));
    assert_true(count_of(json, "\"collateral\":") > 20);

    const char *walled =
        scene_of(FLOOR ", {\"box\": {\"min\": [8, 0, -20], \"max\": [8.1, 9, 20]}}", "", others);
    json = output_of(SHOOT(walled, "--tilt", "10", "--shots", "10000", "--json"));
    assert_near(count_of(json, "\"collateral\":"), 0, 0);
    assert_near(odds_of(json, "\"collateral\":"), 0, 1e-9);
    assert_true(count_of(json, "\"miss\":") > 1000);
}

// The whole of this level would be 12,800 million voxels.
TEST(a_long_shot_in_a_huge_level_reads_only_its_line)
{
    const char *target = "[1500.5, 0, 1500.5]";
    assert_contains(output_of(SHOOT(scene_of(FLOOR, "", target), "--json")), "\"can_fire\":true");
    const char *wall = FLOOR ", {\"box\": {\"min\": [1000, 0, 990], \"max\": [1000.1, 3, 1010]}}";
    assert_contains(output_of(SHOOT(scene_of(wall, "", target), "--json")), "\"can_fire\":false");
}

TEST(the_seed_decides_the_counts_and_pellets_count_one_by_one)
{
    const char *scene = scene_of(FLOOR, "\"weapon\": {\"pellets\": 8}", "[10.5, 0, 0.5]");
    const char *json = output_of(SHOOT(scene, "--seed", "7", "--json"));
    const double hits = count_of(json, "\"hit\":");
    assert_near(hits + count_of(json, "\"graze\":") + count_of(json, "\"miss\":"), 8000, 0);
    assert_near(count_of(output_of(SHOOT(scene, "--seed", "7", "--json")), "\"hit\":"), hits, 0);
    assert_true(count_of(output_of(SHOOT(scene, "--seed", "8", "--json")), "\"hit\":") != hits);
}

TEST(the_sample_scene_shoots_and_runs)
{
    const char *report = scratch_path("firefight.html");
    assert_contains(output_of(WISHDIR("shoot", FIREFIGHT, "--from", "rifle", "--at", "guard",
                                      "--report", report)),
                    "rifle at guard: medium");
    assert_contains(file_content(report, NULL), "clerk");

    const char *summary = output_of(WISHDIR("run", FIREFIGHT, "--report", report));
    assert_contains(summary, "3.00 s  rifle shoots at lurker: blocked");
    assert_contains(summary, "of 200 fragments");
    assert_contains(file_content(report, NULL), "<path class='lob");
    assert_contains(file_content(report, NULL), "Shots and throws");

    const char *json = output_of(WISHDIR("run", FIREFIGHT, "--ticks", "1", "--json"));
    assert_contains(json, "\"hit_points\":40,\"down\":false");
    assert_contains(json,
                    "\"time\":0.5,\"from\":\"rifle\",\"at\":\"guard\",\"status\":\"waiting\"");
    assert_contains(json, "[{\"name\":\"crate\",\"hits\":0,\"hit_points\":50,\"broken\":false}]");

    json = output_of(WISHDIR("run", "--json"));
    assert_contains(json, "\"status\":\"fired\"");
    assert_contains(json, "\"status\":\"detonated\"");
}

TEST(mistakes_are_named)
{
    const char *scene = scene_of("", "", "[5, 0, 0]}, {\"name\": \"walker\"");
    assert_fails(WISHDIR("shoot", scene, "--from", "a"), 2, "it needs --at");
    assert_fails(WISHDIR("shoot", "--from", "a", "--at", "b"), 2, "one scene file");
    assert_fails(SHOOT(scene, "--tilt", "90"), 2, "--tilt");
    assert_fails(SHOOT(scene, "--at", "wlaker"), 1, "the nearest is \"walker\"");
    assert_fails(SHOOT(scene, "--at", "a"), 1, "both the shooter and the target");
    assert_fails(SHOOT(scene, "--from", "walker"), 1, "only a combatant shoots");
    assert_fails(SHOOT(scene, "--report", scene), 1, "range.json");
    assert_fails(SHOOT(TEST_DATA_DIR "/room.obj", "--json"), 1, "not a scene");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_values_come_out_of_scene_files),
        cmocka_unit_test(every_setting_counts_towards_the_tilt),
        cmocka_unit_test(a02_a_floor_between_them_blocks_the_shot),
        cmocka_unit_test(a07_bars_let_a_shot_through_and_a_wall_does_not),
        cmocka_unit_test(a08_a_miss_does_not_pass_through_a_wall),
        cmocka_unit_test(a_long_shot_in_a_huge_level_reads_only_its_line),
        cmocka_unit_test(the_seed_decides_the_counts_and_pellets_count_one_by_one),
        cmocka_unit_test(the_sample_scene_shoots_and_runs),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
