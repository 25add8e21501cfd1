#include "support/host_modes.h"
#include "support/testing.h"

#include <float.h>
#include <math.h>

TEST(gives_the_published_splitmix64_sequence)
{
    wd_random random = {1234567};
    assert_int_equal(wd_random_bits(&random), UINT64_C(6457827717110365317));
    assert_int_equal(wd_random_bits(&random), UINT64_C(3203168211198807973));
    assert_int_equal(wd_random_bits(&random), UINT64_C(9817491932198370423));
}

TEST(stream_one_begins_as_the_benchmarks_expect)
{
    wd_random random = {1};
    assert_near(wd_random_unit(&random), 0.5665615751722809, 0);
    assert_near(wd_random_unit(&random), 0.7457817572627011, 0);
    assert_near(wd_random_unit(&random), 0.9710027535867962, 0);
}

TEST(a_range_and_an_index_each_scale_one_draw)
{
    wd_random random = {2};
    wd_random twin = random;
    for (int i = 0; i < 10000; i++) {
        assert_near(wd_random_range(&random, -3, 5), -3 + 8 * wd_random_unit(&twin), 3e-7);
        const uint32_t count = UINT32_MAX >> (i % 32);
        assert_near(wd_random_index(&random, count), floor(wd_random_unit(&twin) * count), 0);
    }
    assert_int_equal(wd_random_index(&random, 0), 0);
    assert_true(isfinite(wd_random_range(&random, -FLT_MAX, FLT_MAX)));
}

static uint64_t hash_draws(const void *seed)
{
    wd_random random = *(const wd_random *)seed;
    uint64_t hash = WD_HASH_START;
    for (int i = 0; i < 100; i++) {
        hash = wd_hash_float(hash, wd_random_range(&random, -0.1f, 0.7f));
    }
    return hash;
}

TEST(the_hosts_float_mode_changes_no_bit)
{
    const wd_random seed = {3};
    assert_same_in_every_host_mode(hash_draws, &seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_the_published_splitmix64_sequence),
        cmocka_unit_test(stream_one_begins_as_the_benchmarks_expect),
        cmocka_unit_test(a_range_and_an_index_each_scale_one_draw),
        cmocka_unit_test(the_hosts_float_mode_changes_no_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
