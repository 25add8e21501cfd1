// The planner's search is long and numerical, so any drift between builds shows in its commands.
#include "support/host_modes.h"
#include "support/testing.h"

#include <stdlib.h>

static uint64_t hash_plans(const void *context)
{
    static wd_jump_plan plan;
    void *scratch = malloc(wd_jump_plan_scratch_size());
    wd_jump_plan_def def = *(const wd_jump_plan_def *)context;
    uint64_t hash = WD_HASH_START;
    for (int is_limited = 0; is_limited < 2; is_limited++) {
        def.turn_rate = is_limited ? 700.0f : 0.0f;
        assert_ok(wd_jump_plan_make(&def, scratch, &plan, &error));
        for (uint32_t i = 0; i < plan.command_count; i++) {
            hash = wd_hash_u32(wd_hash_float(hash, plan.commands[i].yaw), plan.commands[i].buttons);
        }
        hash = wd_hash_float(hash, plan.distance);
    }
    free(scratch);
    return hash;
}

TEST(plans_give_the_pinned_hash)
{
    wd_jump_plan_def def = wd_jump_plan_default(WD_GAME_CS16);
    def.strafes = 3;
    def.lengths = (const uint32_t[]){15, 16, 42};
    assert_int_equal(hash_plans(&def), UINT64_C(0x27d9a0d9ed93fed0));
    assert_same_in_every_host_mode(hash_plans, &def);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plans_give_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
