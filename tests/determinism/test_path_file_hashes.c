// A path file must give the same points everywhere, although arcs and the projection need
// trigonometry.
#include "support/host_modes.h"
#include "support/paths.h"

static uint64_t hash_points(const void *context)
{
    const wd_source source = text_source("path", context);
    wd_path_file file;
    assert_ok(wd_path_file_read(&source, NULL, NULL, &file, &error));
    uint64_t hash = WD_HASH_START;
    for (uint32_t i = 0; i < file.def.point_count; i++) {
        uint64_t bits[3];
        memcpy(bits, &file.def.points[i].position, sizeof bits);
        hash = wd_hash_u64(wd_hash_u64(wd_hash_u64(hash, bits[0]), bits[1]), bits[2]);
    }
    wd_path_file_release(&file);
    return hash;
}

static void assert_pinned(const char *text, uint64_t pinned)
{
    assert_int_equal(hash_points(text), pinned);
    assert_same_in_every_host_mode(hash_points, text);
}

TEST(arcs_give_the_pinned_hash)
{
    assert_pinned("M.1.2a70 31 17 1 0 40.3 9q5 60 33 1t7 7", UINT64_C(0xb439c8adf5fccd75));
}

TEST(the_projection_gives_the_pinned_hash)
{
    assert_pinned("lon,lat\n7.4271,43.7394\n7.4303,43.7411\n7.4212,43.7323\n",
                  UINT64_C(0x54217860f193379c));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arcs_give_the_pinned_hash),
        cmocka_unit_test(the_projection_gives_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
