// The odds of rounds of pellets, and of bursts.
#include "shot/skirmish.h"

static const double pi = 3.14159265358979323846;

TEST(with_no_tilt_pellets_are_independent_draws_from_the_spread)
{
    rig r;
    rig_start_level(&r, 10, 3);
    r.weapon.scatter = WD_SCATTER_CONE;
    const wd_odds one = odds_of(&r);
    r.weapon.pellets = 8;
    r.shot.max_tilt = 0;
    const wd_odds odds = checked_odds(&r, 1e-4);
    assert_near(odds.hit, one.hit, 1e-8);
    assert_near(odds.any_hit, 1 - pow(1 - one.hit, 8), 1e-8);
    assert_near(odds.any_hit_or_graze, 1 - pow(1 - one.hit - one.graze, 8), 1e-8);
    assert_near(odds.expected_damage, 8 * one.expected_damage, 1e-6);
    rig_end(&r);
}

TEST(pellets_share_a_tilt_so_they_miss_together)
{
    rig r;
    rig_start_level(&r, 10, 10);
    r.weapon.pellets = 8;
    const wd_odds odds = checked_odds(&r, 0.01);
    assert_true(odds.any_hit < 1 - pow(1 - odds.hit, 8) - 0.2);
    rig_end(&r);
}

/// The share of a spread whose axis is `offset` radians from a great circle that lies beyond it.
static double share_beyond(double offset, double spread)
{
    if (fabs(offset) >= spread) {
        return offset < 0 ? 1 : 0;
    }
    const double segment =
        acos(sin(offset) / sin(spread)) - cos(spread) * acos(tan(offset) / tan(spread));
    return segment / (pi * (1 - cos(spread)));
}

TEST(at_the_edge_of_a_huge_target_the_odds_match_an_integral_within_the_bound)
{
    enum {
        STEPS = 500
    };
    const float tolerances[] = {0.1f, 0.01f, 0.001f};
    for (int scatter = 0; scatter < 2; scatter++) {
        // Every direction to the +z side of the aim hits.
        rig r;
        rig_start_level(&r, 10, 20);
        r.combatants[TARGET].position = vec3(26, -16, 16);
        r.combatants[TARGET].size = wdi_splat3(32);
        r.combatants[TARGET].inner_scale = 1;
        r.weapon.scatter = (wd_scatter)scatter;
        r.weapon.pellets = 5;
        r.weapon.spread = wd_radians(10);

        const double most = (double)r.shot.max_tilt;
        double any = 0;
        for (int i = 0; i < STEPS; i++) {
            const double share = (i + 0.5) / STEPS;
            const double tilt = scatter == 0 ? share * most : acos(1 - share * (1 - cos(most)));
            for (int k = 0; k < STEPS; k++) {
                const double offset = asin(sin(tilt) * cos(pi * (k + 0.5) / STEPS));
                any += 1 - pow(1 - share_beyond(offset, (double)r.weapon.spread), 5);
            }
        }
        for (size_t i = 0; i < COUNT_OF(tolerances); i++) {
            r.odds_def.pellet_tolerance = tolerances[i];
            const wd_odds odds = odds_of(&r);
            assert_near(odds.error_bound, 0, tolerances[i]);
            assert_near(odds.hit, 0.5, odds.error_bound);
            assert_near(odds.any_hit, any / (STEPS * STEPS), odds.error_bound);
        }
        rig_end(&r);
    }
}

TEST(a_rough_answer_is_within_its_bound_of_a_fine_one)
{
    for (uint32_t seed = 1; seed <= 16; seed++) {
        rig r;
        rig_start_skirmish(&r, seed);
        r.weapon.rounds = 1;
        r.weapon.pellets = 2 + seed;
        r.weapon.spread = wd_radians(seed % 4 == 0 ? 25.0f : 0.4f * (float)seed);
        r.odds_def.pellet_tolerance = 0.01f;
        const wd_odds fine = odds_of(&r);
        r.odds_def.pellet_tolerance = 0.2f;
        const wd_odds rough = odds_of(&r);
        assert_near(fine.error_bound, 0, 0.01);
        assert_near(rough.any_hit, fine.any_hit, rough.error_bound - fine.error_bound);
        assert_near(rough.any_hit_or_graze, fine.any_hit_or_graze,
                    rough.error_bound - fine.error_bound);
        assert_near(rough.miss, fine.miss, rough.error_bound - fine.error_bound);
        (void)check_against_shots(&r, &rough, 2000, seed);
        rig_end(&r);
    }
}

TEST(the_widest_spread_and_the_narrowest_agree_with_shots)
{
    rig r;
    rig_start_level(&r, 1.5f, 44);
    add_human(&r, vec3(0.5f, -0.9f, 1));
    r.weapon.pellets = 3;
    r.weapon.spread = wd_radians(45);
    (void)checked_odds(&r, 0.01);
    r.weapon.spread = wd_radians(0.01f);
    (void)checked_odds(&r, 0.01);
    rig_end(&r);
}

TEST(the_rounds_of_a_burst_are_independent)
{
    rig r;
    rig_start_level(&r, 20, 9);
    const wd_odds one = odds_of(&r);
    r.weapon.rounds = 5;
    const wd_odds burst = checked_odds(&r, 1e-4);
    assert_true(burst.hit == one.hit);
    assert_near(burst.any_hit, 1 - pow(1 - one.hit, 5), 1e-8);
    assert_near(burst.expected_damage, 5 * one.expected_damage, 1e-12);
    r.weapon.rounds = 2;
    r.weapon.pellets = 6;
    (void)checked_odds(&r, 0.02);
    rig_end(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_tilt_pellets_are_independent_draws_from_the_spread),
        cmocka_unit_test(pellets_share_a_tilt_so_they_miss_together),
        cmocka_unit_test(at_the_edge_of_a_huge_target_the_odds_match_an_integral_within_the_bound),
        cmocka_unit_test(a_rough_answer_is_within_its_bound_of_a_fine_one),
        cmocka_unit_test(the_widest_spread_and_the_narrowest_agree_with_shots),
        cmocka_unit_test(the_rounds_of_a_burst_are_independent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
