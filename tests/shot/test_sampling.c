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
        assert_near(odds.error_bound, 0.0, has_pellets ? r.odds_def.pellet_tolerance : 0.0001f);
        worst = fmax(worst, check_against_shots(&r, &odds, pulls, seed));
        widest_bounds[has_pellets] = fmax(widest_bounds[has_pellets], odds.error_bound);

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

static wd_vec3 lattice_point(wd_random *random, uint32_t x_count)
{
    const float x = (float)wd_random_index(random, x_count);
    const float y = (float)wd_random_index(random, 5) - 2.0f;
    const float z = (float)wd_random_index(random, 5) - 2.0f;
    return wdi_scale(vec3(x, y, z), 0.5f);
}

/// Everything is on a lattice of half metres, so faces, edges and corners coincide with each other,
/// with the muzzle and with the aim.
static void rig_start_lattice(rig *r, uint32_t seed)
{
    wd_random random = {seed};
    rig_start(r, vec3(0, 0, 0), wdi_add(lattice_point(&random, 8), vec3(1, 0, 0)), 35);
    r->combatants[TARGET].position = lattice_point(&random, 10);
    r->weapon.scatter = (wd_scatter)(seed % 2);
    r->weapon.pellets = seed % 5 == 0 ? 2 : 1;
    r->weapon.spread = wd_radians(15);
    wd_solid solids[3];
    for (size_t i = 0; i < COUNT_OF(solids); i++) {
        const wd_vec3 corner = lattice_point(&random, 10);
        solids[i] = wd_solid_box(corner, wdi_add(corner, wdi_splat3(0.5f)));
        const wd_vec3 cloud = lattice_point(&random, 10);
        add_volume(r, cloud, wdi_add(cloud, vec3(0.5f * (float)i, 0.5f, 0.5f)), true);
        add_human(r, lattice_point(&random, 10));
    }
    for (uint32_t i = 0; i < r->field.combatant_count; i++) {
        r->combatants[i].size = wdi_splat3(1);
        r->combatants[i].inner_scale = seed % 3 == 0 ? 1.0f : 0.5f;
    }
    r->field.world = world_of(solids, COUNT_OF(solids));
}

static void odds_agree_with_shots_where_everything_coincides(void **state)
{
    const uint32_t pulls = *(const uint32_t *)*state / 4;
    for (uint32_t seed = 1; seed <= SCENES; seed++) {
        rig r;
        rig_start_lattice(&r, seed);
        const wd_odds odds = odds_of(&r);
        assert_near(odds.error_bound, 0.0, r.weapon.pellets > 1 ? 0.01 : 0.0001);
        (void)check_against_shots(&r, &odds, pulls, seed);
        rig_end(&r);
    }
}

int main(int count, char **arguments)
{
    uint32_t pulls = count > 1 && strcmp(arguments[1], "full") == 0 ? 1000000 : 6000;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(odds_agree_with_shots_in_random_scenes, &pulls),
        cmocka_unit_test_prestate(odds_agree_with_shots_where_everything_coincides, &pulls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
