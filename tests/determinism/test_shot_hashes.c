// Pinned hashes of aiming, firing and the odds.
#include "shot/skirmish.h"
#include "support/host_modes.h"

#include <string.h>

enum {
    SCENES = 20
};

static uint64_t hash_double(uint64_t hash, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return wd_hash_u64(hash, bits);
}

static uint64_t hash_volleys(const void *context)
{
    const wd_aim_def aim = wd_aim_default();
    uint64_t hash = WD_HASH_START;
    wd_random random = {11};
    wd_projectile projectiles[64];
    wd_passage passages[64];
    wd_volley volley = {
        .projectiles = projectiles, .capacity = 64, .passages = passages, .passage_capacity = 64};
    for (const rig *r = context; r < (const rig *)context + SCENES; r++) {
        wd_shot shot;
        assert_ok(wd_shot_aim(&aim, &r->field, SHOOTER, TARGET, &shot, &error));
        for (int pull = 0; pull < 100; pull++) {
            assert_ok(wd_shot_fire(&r->weapon, &r->field, &shot, &random, &volley, &error));
            hash = wd_volley_hash(hash, &volley);
        }
        assert_ok(
            wd_shot_explode(&r->weapon, &r->field, shot.muzzle, 64, &random, &volley, &error));
        hash = wd_volley_hash(hash, &volley);
    }
    return hash;
}

static uint64_t hash_odds(const void *context)
{
    uint64_t hash = WD_HASH_START;
    for (const rig *r = context; r < (const rig *)context + SCENES; r++) {
        wd_odds odds;
        assert_ok(wd_shot_odds(&r->odds_def, &r->weapon, &r->field, &r->shot, r->scratch, &odds,
                               NULL, &error));
        const double figures[] = {odds.hit,         odds.graze,          odds.collateral,
                                  odds.error_bound, odds.any_hit,        odds.any_hit_or_graze,
                                  odds.miss,        odds.expected_damage};
        for (size_t i = 0; i < COUNT_OF(figures); i++) {
            hash = hash_double(hash, figures[i]);
        }
    }
    return hash;
}

static void check_pinned(uint64_t (*run)(const void *context), uint64_t pinned)
{
    static rig rigs[SCENES];
    for (uint32_t i = 0; i < SCENES; i++) {
        rig_start_skirmish(&rigs[i], i);
    }
    assert_int_equal(run(rigs), pinned);
    assert_same_in_every_host_mode(run, rigs);
    for (uint32_t i = 0; i < SCENES; i++) {
        rig_end(&rigs[i]);
    }
}

TEST(volleys_are_the_same_bits_everywhere)
{
    check_pinned(hash_volleys, UINT64_C(0x48cd82897dd64fdf));
}

TEST(odds_are_the_same_bits_everywhere)
{
    check_pinned(hash_odds, UINT64_C(0x0433bbb578966b75));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(volleys_are_the_same_bits_everywhere),
        cmocka_unit_test(odds_are_the_same_bits_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
