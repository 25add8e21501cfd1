// wishdir run with --save and --resume, and with platforms.
#include "support/command.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

static const char FAIRGROUND[] = TEST_DATA_DIR "/snapshots/fairground.json";

TEST(a_run_in_three_parts_ends_as_a_whole_one_does)
{
    static char whole[16384];
    (void)snprintf(whole, sizeof whole, "%s", WISHDIR("run", FAIRGROUND, "--json")->out);
    assert_contains(whole, "\"platforms\":[{\"name\":\"lift\"");

    const char *path = scratch_path("part.snapshot");
    assert_exit(WISHDIR("run", FAIRGROUND, "--ticks", "50", "--save", path), 0);
    assert_exit(WISHDIR("run", FAIRGROUND, "--ticks", "70", "--resume", path, "--save", path), 0);
    assert_contains(WISHDIR("info", "--json", path)->out,
                    "\"kind\":\"snapshot\",\"version\":1,\"ticks\":120,");

    // Triggers are listed as a run meets them, so only the actors are compared.
    const char *resumed = WISHDIR("run", FAIRGROUND, "--resume", path, "--json")->out;
    assert_contains(whole, "\"triggers\"");
    assert_memory_equal(resumed, whole, (size_t)(strstr(whole, "\"triggers\"") - whole));
}

TEST(a_wrong_or_damaged_snapshot_is_refused_and_nothing_is_written)
{
    const char *path = scratch_path("saved.snapshot");
    const char *out = scratch_path("out.snapshot");
    assert_exit(WISHDIR("run", FAIRGROUND, "--ticks", "1", "--save", path), 0);
    const command_result *result = WISHDIR("run", "--resume", path, "--save", out);
    assert_exit(result, 1);
    assert_contains(result->err,
                    "saved.snapshot: the snapshot is of another scene: its level differs");
    assert_null(file_content(out, NULL));

    const char *cut = scratch_bytes("cut.bin", file_content(path, NULL), 100);
    assert_contains(WISHDIR("info", cut)->err,
                    "cut.bin: the snapshot is cut short: it has 100 bytes");
    assert_contains(WISHDIR("run", path)->err, "wishdir run SCENE --resume FILE");
    assert_contains(WISHDIR("run", "--resume", FAIRGROUND)->err, "a scene, not a snapshot");
    assert_contains(WISHDIR("run", "--save", out, "--trace", out)->err,
                    "--trace and --save name the same file");

    const char *scene = scratch_file("scene.json", "{\"wishdir\": 1}");
    assert_exit(WISHDIR("run", scene, "--save", scene), 1);
    assert_string_equal(file_content(scene, NULL), "{\"wishdir\": 1}");
}

TEST(the_summary_and_the_report_tell_of_platforms_riders_and_crushes)
{
    const char *page = scratch_path("fair.html");
    const command_result *result = WISHDIR("run", FAIRGROUND, "--ticks", "90", "--report", page);
    assert_exit(result, 0);
    assert_contains(result->out, "lift is at -7.00, 1.90, 0.00, and carries freeman");
    assert_contains(result->out, "turntable is at 0.00, 0.00, 0.00, turned by 75 degrees");
    assert_contains(result->out, "victim was crushed 1 time");
    assert_contains(file_content(page, NULL), "<g class='platform' data-name='turntable'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_in_three_parts_ends_as_a_whole_one_does),
        cmocka_unit_test(a_wrong_or_damaged_snapshot_is_refused_and_nothing_is_written),
        cmocka_unit_test(the_summary_and_the_report_tell_of_platforms_riders_and_crushes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
