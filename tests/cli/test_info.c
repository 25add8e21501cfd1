#include "support/command.h"
#include "support/testing.h"

#include <string.h>

static const char room[] = TEST_DATA_DIR "/room.obj";
static const char shelf[] = TEST_DATA_DIR "/shelf.glb";

TEST(prints_a_summary)
{
    const command_result *result = WISHDIR("info", shelf);
    assert_exit(result, 0);
    assert_contains(result->out, "shelf.glb\n"
                                 "  kind       glb\n"
                                 "  triangles  4\n"
                                 "  bounds     -2, 0, -2  to  8, 4, 2\n"
                                 "  size       10 x 4 x 4\n");
    assert_string_equal(result->err, "");
}

TEST(prints_one_object_for_each_file_and_goes_on_after_a_bad_one)
{
    const char *bad = scratch_file("bad.obj", "v 0 0 0\nf 1 1 2\n");
    const command_result *result = WISHDIR("info", room, bad, "--json", "--", "--help", shelf);
    assert_exit(result, 1);
    assert_contains(result->err, "bad.obj:2:7: the vertex index 2 is out of range");
    assert_contains(result->err, "wishdir: --help: cannot open");

    static const char whole[] = "room.obj\",\"kind\":\"obj\",\"triangles\":7,"
                                "\"bounds\":{\"min\":[0,0,0],\"max\":[6,2.5,6]}}\n";
    static const char *const lines[] = {whole, "bad.obj\",\"error\":\"", "--help\",\"error\":\"",
                                        "shelf.glb\",\"kind\":\"glb\""};
    const char *line = result->out;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *end = line + strcspn(line, "\n");
        assert_contains(line, lines[i]);
        assert_true(strncmp(line, "{\"file\":", 8) == 0 && strstr(line, lines[i]) < end);
        line = end + 1;
    }
    assert_string_equal(line, "");
}

TEST(prints_bounds_that_read_back_exactly_and_warnings_on_stderr)
{
    const char *path = scratch_file("odd.obj", "v 0.1 16777216 1.00000012\nwhat\nf 1 1 1\n");
    const command_result *result = WISHDIR("info", "--json", path);
    assert_exit(result, 0);
    assert_contains(result->out, "\"min\":[0.1,16777216,1.0000001]");
    assert_contains(result->err, "wishdir: warning: ");
    assert_null(strstr(result->out, "warning"));
}

TEST(names_and_content_cannot_steer_the_terminal_or_break_the_json)
{
    const char *good = scratch_file("\"\xC3\xA9\x1B[2J\n\xC2\x9B.obj", "v 0 0 0\nf 1 1 1\n");
    const char *bad = scratch_file("escape.obj", "v 0 0 \x1B[31m\n");
    const command_result *result = WISHDIR("info", good, bad);
    assert_contains(result->out, "\"\xC3\xA9\\x1b[2J\\x0a\\xc2\\x9b.obj\n");
    assert_contains(result->err, "\"\\x1b[31m\"");

    result = WISHDIR("info", "--json", good, "\xFF.obj");
    assert_contains(result->out, "\\\"\xC3\xA9\\u001b[2J\\u000a\\u009b.obj\"");
    assert_contains(result->out, "{\"file\":\"\\ufffd.obj\"");
    assert_contains(result->err, "\\xff.obj");
}

TEST(describes_a_scene_with_the_meshes_that_it_names)
{
    scratch_file("floor.obj", "v 0 0 0\nv 0 0 2\nv 2 0 0\nf 1 2 3\n");
    const char *scene = scratch_file(
        "scene.json", "{\"wishdir\": 1, \"actors\": [{\"name\": \"hero\"}], \"level\": ["
                      "{\"mesh\": \"floor.obj\", \"scale\": 2},"
                      "{\"box\": {\"min\": [-1, -1, -1], \"max\": [0, 3, 0]}}]}");
    const command_result *result = WISHDIR("info", "--json", scene);
    assert_exit(result, 0);
    assert_contains(result->out, "\"kind\":\"scene\",\"triangles\":13,"
                                 "\"bounds\":{\"min\":[-1,-1,-1],\"max\":[4,3,4]},\"actors\":1}");

    result = WISHDIR("info", scratch_file("slip.json", "{\"wishdir\": 1, \"levle\": []}"));
    assert_exit(result, 1);
    assert_contains(result->err, "did you mean \"level\"?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prints_a_summary),
        cmocka_unit_test(prints_one_object_for_each_file_and_goes_on_after_a_bad_one),
        cmocka_unit_test(prints_bounds_that_read_back_exactly_and_warnings_on_stderr),
        cmocka_unit_test(names_and_content_cannot_steer_the_terminal_or_break_the_json),
        cmocka_unit_test(describes_a_scene_with_the_meshes_that_it_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
