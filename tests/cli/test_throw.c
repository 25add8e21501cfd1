#include "output.h"

#include <math.h>

#define THROW(...) WISHDIR("throw", "--from", "0,0,0", "--gravity", "9.81", __VA_ARGS__)

static void assert_arcs(const char *json, double low, double high)
{
    assert_near(number_after(after(json, "\"low\""), "\"elevation\":"), low, 1e-4);
    assert_near(number_after(after(json, "\"high\""), "\"elevation\":"), high, 1e-4);
}

TEST(each_option_reaches_the_solver)
{
    const char *json = output_of(THROW("--to", "30,0,0", "--speed", "20", "--json"));
    assert_arcs(json, 23.685314, 66.314686);
    assert_near(number_after(json, "\"time\":"), 1.637974, 1e-6);
    assert_vec3_near(vec3_after(json, "\"velocity\":["),
                     vec3(30 / 1.637974f, 4.905f * 1.637974f, 0), 1e-4);

    assert_arcs(
        output_of(THROW("--to", "25,-1.8,0", "--speed", "18", "--drag", "0.0023", "--json")),
        20.712837, 64.423342);
    assert_arcs(
        output_of(THROW("--to", "35,2,0", "--speed", "30", "--linear-drag", "0.3", "--json")),
        18.983558, 61.083577);
    json = output_of(THROW("--to", "90,0,0", "--speed", "60", "--drag", "0.002", "--wind", "6,0,-2",
                           "--target-velocity", "-3,0,-4", "--json"));
    assert_arcs(json, 7.441831, 83.195596);
    assert_near(number_after(json, "\"yaw\":"), 90 + 4.010530, 1e-4);

    json = output_of(THROW("--to", "-8,0,6", "--time", "2", "--json"));
    assert_vec3_near(vec3_after(json, "\"velocity\":["), vec3(-4, 9.81f, 3), 1e-5);
}

TEST(out_of_reach_is_an_answer_with_the_speed_that_would_do)
{
    const char *json = output_of(THROW("--to", "41,0,0", "--speed", "20", "--json"));
    assert_contains(json, "\"reachable\":false");
    assert_contains(json, "\"solutions\":[]");
    assert_near(number_after(json, "\"least_speed\":"), sqrt(9.81 * 41), 1e-5);

    const char *report = scratch_path("far.html");
    assert_contains(output_of(THROW("--to", "41,0,0", "--speed", "20", "--report", report)),
                    "Out of reach at 20 m/s. It needs at least 20.06 m/s, at an elevation of 45.0");
    assert_contains(file_content(report, NULL), "gentlest");
    assert_contains(
        output_of(THROW("--to", "900,0,0", "--speed", "20", "--drag", "1", "--report", report)),
        "No throw of up to 10000 m/s");
    assert_contains(file_content(report, NULL), "No throw reaches the target");
}

TEST(a_scene_gives_its_gravity_and_its_obstacles)
{
    const char *scene = scratch_file(
        "yard.json", "{\"wishdir\": 1, \"gravity\": 5, \"obstacles\": [{\"position\": [10, 0, 0],"
                     "\"box\": {\"min\": [0, -5, -5], \"max\": [1, 5, 5]}}]}");
    const char *report = scratch_path("yard.html");
    const char *json =
        output_of(WISHDIR("throw", "--from", "0,0,0", "--to", "20,0,0", "--speed", "15", "--radius",
                          "0.25", "--level", scene, "--report", report, "--json"));
    assert_near(number_after(json, "\"elevation\":"), 0.5 * asin(5.0 * 20 / 225) * 57.29578, 1e-4);
    assert_near(vec3_after(json, "\"clear\":false,\"end\":[").x, 9.75, 1e-4);
    assert_contains(after(json, "\"high\""), "\"clear\":true");
    assert_contains(file_content(report, NULL), "<path class='cut' d='M");
    assert_fails(THROW("--to", "1,0,0", "--speed", "5", "--level", scene, "--report", scene), 1,
                 "yard.json");
}

TEST(wrong_usage_is_named)
{
    assert_fails(THROW("--speed", "5"), 2, "it needs --to");
    assert_fails(THROW("--to", "1,0,0"), 2, "it needs --speed");
    assert_fails(THROW("--to", "1,0", "--speed", "5"), 2, "it must be x,y,z");
    assert_fails(THROW("--to", "1,0,0", "--speed", "-5"), 2, "--speed is \"-5\"");
    assert_fails(THROW("--to", "1,0,0", "--speed", "5", "--time", "1"), 2, "not both");
    assert_fails(THROW("--to", "1,0,0", "--speed", "5", "--wind", "999,0,0"), 2, "-200 to 200");
    assert_fails(THROW("--to", "1,0,0", "--speed", "5", "yard.obj"), 2, "after --level");
    assert_fails(THROW("--to", "1,0,0", "--speed", "5", "--level", "absent.obj"), 1, "absent.obj");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_option_reaches_the_solver),
        cmocka_unit_test(out_of_reach_is_an_answer_with_the_speed_that_would_do),
        cmocka_unit_test(a_scene_gives_its_gravity_and_its_obstacles),
        cmocka_unit_test(wrong_usage_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
