#include "support/testing.h"

static uint64_t of_bytes(const char *bytes, size_t size)
{
    return wd_hash_bytes(WD_HASH_START, bytes, size);
}

TEST(gives_the_published_fnv1a_vectors)
{
    assert_int_equal(of_bytes("", 0), UINT64_C(0xcbf29ce484222325));
    assert_int_equal(of_bytes("a", 1), UINT64_C(0xaf63dc4c8601ec8c));
    assert_int_equal(of_bytes("foobar", 6), UINT64_C(0x85944171f73967e8));
    assert_int_equal(wd_hash_bytes(of_bytes("foo", 3), "bar", 3), UINT64_C(0x85944171f73967e8));
}

TEST(numbers_hash_as_their_little_endian_bytes)
{
    assert_int_equal(wd_hash_u32(WD_HASH_START, 0xF4030201), of_bytes("\x01\x02\x03\xF4", 4));
    assert_int_equal(wd_hash_u64(WD_HASH_START, UINT64_C(0xF807060504030201)),
                     of_bytes("\x01\x02\x03\x04\x05\x06\x07\xF8", 8));
    assert_int_equal(wd_hash_vec3(WD_HASH_START, (wd_vec3){1, -2, 0.5f}),
                     of_bytes("\0\0\x80\x3F\0\0\0\xC0\0\0\0\x3F", 12));
}

TEST(both_zeros_hash_alike)
{
    assert_int_equal(wd_hash_float(WD_HASH_START, 0.0f), of_bytes("\0\0\0\0", 4));
    assert_int_equal(wd_hash_float(WD_HASH_START, -0.0f), of_bytes("\0\0\0\0", 4));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_published_fnv1a_vectors),
        cmocka_unit_test(numbers_hash_as_their_little_endian_bytes),
        cmocka_unit_test(both_zeros_hash_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
