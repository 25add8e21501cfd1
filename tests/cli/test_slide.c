#include "output.h"

#include <math.h>
#include <stdio.h>

#define SLIDE(...) output_of(WISHDIR("slide", "--gravity", "9.81", "--kinetic", "0.5", __VA_ARGS__))

static void assert_ends(const char *json, bool stopped, double time, double distance, double speed)
{
    assert_int_equal(*after(json, "\"stopped\":"), stopped ? 't' : 'f');
    assert_near(number_after(json, "\"time\":"), time, 1e-5);
    assert_near(number_after(json, "\"distance\":"), distance, 1e-4);
    assert_near(number_after(json, "\"speed\":"), speed, stopped ? 0 : 1e-5);
}

TEST(it_gives_the_instant_and_place_of_the_stop_at_any_tick_length)
{
    const char *const ticks[] = {"1", "0.1", "0.0166667", "0.001"};
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        assert_ends(SLIDE("--speed", "10", "--dt", ticks[i], "--json"), true, 2.038736, 10.19368,
                    0);
        assert_ends(
            SLIDE("--speed", "-10", "--slope", "30", "--static", "0.6", "--dt", ticks[i], "--json"),
            true, 1.092555, -5.462777, 0);
    }
    assert_ends(SLIDE("--speed", "10", "--linear-drag", "0.5", "--json"), true, 1.405569, 6.211366,
                0);
    assert_ends(SLIDE("--speed", "10", "--drag", "0.02", "--json"), true, 1.814393, 8.549767, 0);
    assert_ends(SLIDE("--speed", "0", "--slope", "20", "--json"), true, 0, 0, 0);
    assert_ends(SLIDE("--speed", "60", "--json"), true, 12.232416, 366.97248, 0);
}

TEST(time_is_a_cap_that_need_not_be_a_whole_number_of_ticks)
{
    assert_ends(SLIDE("--speed", "10", "--time", "1", "--dt", "0.3", "--json"), false, 1, 7.5475,
                5.095);
    assert_ends(SLIDE("--speed", "10", "--time", "50", "--json"), true, 2.038736, 10.19368, 0);
    assert_ends(SLIDE("--speed", "0", "--slope", "30", "--json"), false, 10, 32.85727, 6.571454);
    assert_ends(SLIDE("--speed", "0", "--slope", "30", "--time", "0", "--json"), false, 0, 0, 0);

    const double back = 3 - 1.092555;
    assert_ends(
        SLIDE("--speed", "-10", "--slope", "30", "--static", "0.55", "--time", "3", "--json"),
        false, 3, -5.462777 + 0.657145 * back * back / 2, 0.657145 * back);
}

TEST(the_other_models_show_their_faults)
{
    const char *json = SLIDE("--speed", "10", "--time", "2", "--dt", "0.1", "--json");
    const double left = exp(-0.4905 * 2);
    assert_ends(after(json, "\"closed_form\""), false, 2, 10.19, 0.19);
    assert_ends(after(json, "\"euler\""), false, 2, 10.19 - 9.81 * 0.1 / 2, 0.19);
    assert_ends(after(json, "\"proportional_drag\""), false, 2, 10 / 0.4905 * (1 - left),
                10 * left);
}

TEST(the_summary_and_the_report_tell_it_in_words)
{
    const char *report = scratch_path("slide.html");
    assert_contains(SLIDE("--speed", "-10", "--slope", "30", "--static", "0.6", "--report", report),
                    "It stops after 1.093 s and 5.463 m uphill.");
    assert_contains(file_content(report, NULL), "Semi-implicit Euler");
    assert_contains(file_content(report, NULL), "<td>1000</td><td>-5.4628</td><td>0.00</td>");
    assert_contains(SLIDE("--speed", "-10", "--slope", "30"), "It turns round after 1.093 s");
    assert_contains(SLIDE("--speed", "10", "--time", "1"), "It stops later.");
    assert_contains(SLIDE("--speed", "0", "--report", report), "It stays where it is.");
}

TEST(wrong_usage_and_limits_are_named)
{
    assert_fails(WISHDIR("slide", "--speed", "1"), 2, "it needs --kinetic MU");
    assert_fails(WISHDIR("slide", "--kinetic", "1"), 2, "it needs --speed V");
    assert_fails(WISHDIR("slide", "--speed", "nan", "--kinetic", "1"), 2, "--speed is \"nan\"");
    assert_fails(WISHDIR("slide", "--speed", "1", "--kinetic", "-1"), 2, "--kinetic is \"-1\"");
    assert_fails(WISHDIR("slide", "--speed", "1", "--kinetic", "1", "--static", "0.5"), 2,
                 "at least --kinetic");
    assert_fails(WISHDIR("slide", "--speed", "1", "--kinetic", "1", "--dt", "0"), 2, "--dt is");
    assert_fails(WISHDIR("slide", "--speed", "1", "--kinetic", "1", "--slope", "90"), 2, "--slope");
    assert_fails(WISHDIR("slide", "--speed", "1", "--kinetic", "0", "--time", "99", "--dt", "1e-5"),
                 1, "more than 2000000 ticks");
    assert_fails(
        WISHDIR("slide", "--speed", "1", "--kinetic", "0", "--time", "3600", "--slope", "80"), 1,
        "take less time");
}

static const char *puck_scene(const char *actor)
{
    char text[1024];
    (void)snprintf(text, sizeof text,
                   "{\"wishdir\": 1, \"gravity\": 10, \"dt\": 0.1, \"materials\": {"
                   "\"wood\": {\"static\": 0.5, \"kinetic\": 0.4}, \"ice\": {\"kinetic\": 0.1}},"
                   "\"level\": [{\"box\": {\"min\": [-99, -1, -99], \"max\": [99, 0, 99]},"
                   "\"material\": \"wood\"}], \"actors\": [{\"controller\": \"body\", %s}]}",
                   actor);
    return scratch_file("puck.json", text);
}

static wd_vec3 end_of(const char *scene)
{
    return vec3_after(output_of(WISHDIR("run", scene, "--ticks", "100", "--json")),
                      "\"position\":[");
}

TEST(a_body_in_a_scene_slides_on_its_materials)
{
    assert_vec3_near(end_of(puck_scene("\"velocity\": [8, 0, 0]")), vec3(8, 0, 0), 1e-5);
    assert_vec3_near(end_of(puck_scene("\"velocity\": [0, 0, 8], \"settings\": "
                                       "{\"material\": \"ice\", \"mass\": 50, \"radius\": 1}")),
                     vec3(0, 0, 32), 1e-5);
    assert_vec3_near(
        end_of(puck_scene("\"velocity\": [8, 0, 0], \"settings\": {\"drag\": 0.0625}")),
        vec3(8 * logf(2), 0, 0), 1e-5);

    assert_fails(WISHDIR("run", puck_scene("\"settings\": {\"material\": \"tar\"}")), 1,
                 "settings.material: there is no material \"tar\"");
    assert_fails(WISHDIR("run", puck_scene("\"settings\": {\"mass\": 0}")), 1, "mass is 0");
    assert_fails(WISHDIR("run", puck_scene("\"wander\": true")), 1, "a body cannot wander");
}

TEST(a_bodys_inputs_push_it_and_its_trace_replays)
{
    const char *scene = puck_scene("\"name\": \"puck\"");
    const char *inputs = scratch_file("push.csv", "repeat,ax\n10,4.9\n10,8\n20,0\n");
    const char *trace = scratch_path("trace.csv");
    const char *json =
        output_of(WISHDIR("run", scene, "--inputs", inputs, "--trace", trace, "--json"));
    assert_vec3_near(vec3_after(json, "\"position\":["), vec3(4, 0, 0), 1e-5);
    assert_contains(file_content(trace, NULL), "dt,ax,ay,az");

    char hash[32];
    (void)snprintf(hash, sizeof hash, "%.17s", after(json, "\"hash\":"));
    assert_contains(output_of(WISHDIR("run", scene, "--inputs", trace, "--json")), hash);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_instant_and_place_of_the_stop_at_any_tick_length),
        cmocka_unit_test(time_is_a_cap_that_need_not_be_a_whole_number_of_ticks),
        cmocka_unit_test(the_other_models_show_their_faults),
        cmocka_unit_test(the_summary_and_the_report_tell_it_in_words),
        cmocka_unit_test(wrong_usage_and_limits_are_named),
        cmocka_unit_test(a_body_in_a_scene_slides_on_its_materials),
        cmocka_unit_test(a_bodys_inputs_push_it_and_its_trace_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
