// The pinned hash of a replay. tests/replay says that the answers are right; this says that every
// compiler, optimisation level and platform gives the same ones.
#include "replay/rig.h"
#include "support/demos.h"
#include "support/host_modes.h"

static uint64_t hash_replay(const void *context)
{
    const rig run = start_replay(context, wd_replay_default());
    uint64_t hash = WD_HASH_START;
    for (const wd_replay_frame *frame = next_frame(run); frame != NULL; frame = next_frame(run)) {
        hash = wd_hash_u32(wd_strafe_hash(hash, &frame->state), frame->verdict);
        hash = wd_hash_float(hash, frame->origin_error);
    }
    hash = wd_hash_float(hash, wd_replay_describe(run.replay).one_step_p99);
    release_rig(run);
    return hash;
}

TEST(a_replay_gives_the_pinned_hash)
{
    test_demo made = record_demo(&(demo_script){
        .commands = 900, .mishaps = {{70, DEMO_HURT}, {450, DEMO_GAP}, {600, DEMO_TELEPORT}}});
    assert_int_equal(hash_replay(&made.source), UINT64_C(0xa805fad0e23f0d7c));
    assert_same_in_every_host_mode(hash_replay, &made.source);
    release_demo(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_replay_gives_the_pinned_hash)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
