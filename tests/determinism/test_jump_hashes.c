// The pinned hash of the figures of jumps. tests/jump and tests/replay say that the answers are
// right; this says that every compiler, optimisation level and platform gives the same ones.
#include "replay/rig.h"
#include "support/demos.h"
#include "support/host_modes.h"

static uint64_t hash_jump(uint64_t hash, const wd_jump *jump)
{
    hash = wd_hash_u32(wd_hash_u32(hash, jump->type), jump->takeoff);
    hash = wd_hash_float(wd_hash_float(hash, jump->distance), jump->maxspeed);
    for (uint32_t i = 0; i < jump->strafes; i++) {
        const wd_jump_strafe *strafe = &jump->strafe_list[i];
        hash = wd_hash_float(wd_hash_float(hash, strafe->width), strafe->air_share);
        hash = wd_hash_float(wd_hash_float(hash, strafe->gain), strafe->loss);
    }
    return hash;
}

static uint64_t hash_jumps(const void *context)
{
    static wd_jump_tracker tracker;
    const rig run = start_replay(context, wd_replay_default());
    uint64_t hash = WD_HASH_START;
    const wd_jump_record *record;
    do {
        assert_ok(wd_replay_next_jump(run.replay, &tracker, &record, &error));
        hash = record != NULL ? hash_jump(hash, &record->jump) : hash;
    } while (record != NULL);
    release_rig(run);
    return hash;
}

TEST(jumps_give_the_pinned_hash)
{
    test_demo made = record_demo(&(demo_script){.commands = 1200});
    assert_int_equal(hash_jumps(&made.source), UINT64_C(0x9100e013fc9e9143));
    assert_same_in_every_host_mode(hash_jumps, &made.source);
    release_demo(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(jumps_give_the_pinned_hash)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
