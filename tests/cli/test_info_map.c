#include "support/command.h"
#include "support/testing.h"
#include "support/tiny_map.h"

TEST(describes_a_map_whatever_its_extension)
{
    const tiny_map map = compile_tiny_map(NULL);
    const char *path = scratch_bytes("room.download", map.bytes, map.size);
    const command_result *result = WISHDIR("info", "--json", path);
    assert_exit(result, 0);
    assert_contains(result->out,
                    "\"kind\":\"bsp\",\"triangles\":4,\"bounds\":{\"min\":[-256,-256,0],"
                    "\"max\":[256,256,64]},\"map\":\"room\",\"checksum\":\"");
    assert_contains(result->out,
                    "\"entities\":8,\"spawns\":1,\"ladders\":1,\"teleports\":1,\"pushes\":1}");
}

TEST(prints_a_real_maps_checksum)
{
    const command_result *result = WISHDIR("info", shared_file("data/goldsrc/de_dust2.bsp"));
    assert_exit(result, 0);
    assert_contains(result->out, "  map        de_dust2\n  checksum   451b6da9\n");
    assert_string_equal(result->err, "");
}

TEST(names_a_map_of_another_engine)
{
    const command_result *result = WISHDIR("info", scratch_file("de_dust2.bsp", "VBSP\x14"));
    assert_exit(result, 1);
    assert_contains(result->err, "de_dust2.bsp: this is a Source engine map");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(describes_a_map_whatever_its_extension),
        cmocka_unit_test(prints_a_real_maps_checksum),
        cmocka_unit_test(names_a_map_of_another_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
