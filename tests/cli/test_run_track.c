// Laps in the output of `wishdir run`.
#include "support/command.h"
#include "support/testing.h"

TEST(the_built_in_racer_finishes_a_lap)
{
    const command_result *result = WISHDIR("run");
    assert_exit(result, 0);
    assert_contains(result->out, "respawns  laps\n");
    assert_contains(WISHDIR("run", "--json")->out, "\"respawns\":0,\"laps\":1,");
}

TEST(a_track_in_the_games_units_has_z_up)
{
    const char *scene = scratch_file(
        "ramp.json", "{\"wishdir\": 1, \"units\": \"goldsrc\", \"actors\": [{\"follow\": true}],"
                     " \"level\": [{\"track\": [[0, 0, 0], [0, 500, 100], [0, 900, 100]],"
                     " \"width\": 128}]}");
    const command_result *result = WISHDIR("run", scene, "--json");
    assert_exit(result, 0);
    assert_contains(result->out, ",136.03");
    assert_contains(result->out, "\"laps\":1,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_racer_finishes_a_lap),
        cmocka_unit_test(a_track_in_the_games_units_has_z_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
