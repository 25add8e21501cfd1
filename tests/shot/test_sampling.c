// The odds against fired shots, in 200 random scenes. With the argument "full" each scene gets a
// million pulls of the trigger, which takes minutes.
#include "shot/skirmish.h"

#include <stdio.h>
#include <string.h>

enum {
    SCENES = 200
};

static void odds_agree_with_shots_in_random_scenes(void **state)
{
    const uint32_t pulls = *(const uint32_t *)*state;
    double worst = 0.0;
    double widest_bounds[2] = {0.0, 0.0};
    int with_cover = 0;
    int with_collateral = 0;
    for (uint32_t seed = 1; seed <= SCENES; seed++) {
        rig r;
        rig_start_skirmish(&r, seed);
        const bool has_pellets = r.weapon.pellets > 1;
        r.odds_def.pellet_tolerance = pulls >= 1000000 ? 0.001f : 0.02f;
        const wd_odds odds = odds_of(&r);
        assert_near(odds.error, 0.0, has_pellets ? r.odds_def.pellet_tolerance : 0.0001f);
        worst = fmax(worst, check_against_shots(&r, &odds, pulls, seed));
        widest_bounds[has_pellets] = fmax(widest_bounds[has_pellets], odds.error);

        wd_world *world = r.field.world;
        r.field.world = NULL;
        with_cover += odds_of(&r).miss < odds.miss - 0.01;
        with_collateral += odds.collateral > 0.01;
        r.field.world = world;
        rig_end(&r);
    }
    print_message(
        "%u pulls a scene: at worst %.2f standard errors past the bound; the widest bound "
        "is %.2g, or %.2g for pellets; cover counts in %d scenes, bystanders in %d\n",
        (unsigned)pulls, worst, widest_bounds[0], widest_bounds[1], with_cover, with_collateral);
    assert_true(with_cover > SCENES / 2 && with_collateral > SCENES / 2);
}

int main(int count, char **arguments)
{
    uint32_t pulls = count > 1 && strcmp(arguments[1], "full") == 0 ? 1000000 : 6000;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(odds_agree_with_shots_in_random_scenes, &pulls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
