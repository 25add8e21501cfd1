// The character's moves, in the gym with its turntable at rest and its shelves solid.
#include "support/gym.h"
#include "support/host_modes.h"
#include "support/testing.h"

enum {
    RUNS = 7,
    TICKS = 1500
};

typedef struct run {
    gym start;
    wd_character_input inputs[TICKS];
} run;

static uint64_t hash_runs(const void *context)
{
    const run *runs = context;
    uint64_t hash = WD_HASH_START;
    for (const run *r = runs; r < runs + RUNS; r++) {
        const wd_collider collider = wd_world_collider(r->start.world);
        wd_character_state state = r->start.state;
        for (size_t t = 0; t < TICKS; t++) {
            assert_ok(wd_character_step(&r->start.def, &state, &r->inputs[t], &collider,
                                        r->start.dt, NULL, &error));
            hash = wd_character_hash(hash, &state);
        }
    }
    return hash;
}

TEST(the_moves_give_the_pinned_hash)
{
    static run runs[RUNS];
    for (size_t i = 0; i < RUNS; i++) {
        runs[i].start = open_gym(i);
        runs[i].start.def.mover.one_way_layers = 0;
        for (size_t t = 0; t < TICKS; t++) {
            runs[i].inputs[t] = next_gym_input(&runs[i].start);
        }
    }
    assert_int_equal(hash_runs(runs), UINT64_C(0x8bee36a551d6996e));
    assert_same_in_every_host_mode(hash_runs, runs);
    for (size_t i = 0; i < RUNS; i++) {
        close_gym(&runs[i].start);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_moves_give_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
