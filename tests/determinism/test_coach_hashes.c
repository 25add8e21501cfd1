// The coach's costs come from many reruns, so any drift between builds shows in them.
#include "support/host_modes.h"
#include "support/jumper.h"
#include "support/testing.h"

static uint64_t hash_coaching(const void *record)
{
    wd_coaching coaching;
    assert_ok(wd_coach_jump(record, &coaching, &error));
    assert_true(coaching.fault_count >= WD_FAULT_KIND_COUNT);
    uint64_t hash = WD_HASH_START;
    for (uint32_t i = 0; i < coaching.fault_count; i++) {
        hash = wd_hash_float(wd_hash_u32(hash, coaching.faults[i].frame), coaching.faults[i].cost);
    }
    hash = wd_hash_float(hash, coaching.best_strafe_distance);
    return wd_hash_float(hash, coaching.rung.distance);
}

TEST(coaching_gives_the_pinned_hash)
{
    wd_jump_plan_def def = wd_jump_plan_default(WD_GAME_CS16);
    def.style = WD_JUMP_STYLE_BEST_U;
    def.strafes = 5;
    def.lengths = (const uint32_t[]){10, 16, 16, 16, 15};
    const wd_jump_plan *plan = jumper_plan(&def);
    const uint32_t at = plan->takeoff;
    const jumper_slip slips[] = {{at - 4, 3, .u = 45.0f},
                                 {at, 3, .press = WD_BUTTON_FORWARD, .u = 45.0f},
                                 {at + 11, 2, .u = 80.0f},
                                 {at + 26, 2, .u = 100.0f},
                                 {at + 39, 3, .press = WD_BUTTON_RIGHT}};
    const wd_jump_record *record = jumper_play(&def.settings, plan, slips, COUNT_OF(slips));
    assert_int_equal(hash_coaching(record), UINT64_C(0xe32788525977ee6b));
    assert_same_in_every_host_mode(hash_coaching, record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coaching_gives_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
