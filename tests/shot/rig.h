// A battlefield with room to fill, and the odds checked against shots that are really fired.
#ifndef TESTS_SHOT_RIG_H
#define TESTS_SHOT_RIG_H

#include "base/vec.h"
#include "support/testing.h"
#include "support/worlds.h"

#include <stdlib.h>

enum {
    SHOOTER,
    TARGET,
    MOST_COMBATANTS = 12,
    MOST_VOLUMES = 8,
    MOST_OBSTACLES = 4,
};

typedef struct rig {
    wd_combatant combatants[MOST_COMBATANTS];
    wd_shot_volume volumes[MOST_VOLUMES];
    wd_obstacle obstacles[MOST_OBSTACLES];
    wd_battlefield field;
    wd_weapon_def weapon;
    wd_odds_def odds_def;
    wd_shot shot;
    wd_combatant_odds each[MOST_COMBATANTS]; ///< From the last call of odds_of().
    void *scratch;
} rig;

static inline wd_combatant *add_human(rig *r, wd_vec3 feet)
{
    assert_true(r->field.combatant_count < MOST_COMBATANTS);
    wd_combatant *added = &r->combatants[r->field.combatant_count++];
    *added = wd_combatant_default();
    added->position = feet;
    return added;
}

static inline void add_volume(rig *r, wd_vec3 min, wd_vec3 max, bool stops)
{
    assert_true(r->field.volume_count < MOST_VOLUMES);
    r->volumes[r->field.volume_count++] = (wd_shot_volume){{min, max}, stops};
}

/// A shot from `muzzle` at the centre of a human, with no world and no grid.
static inline void rig_start(rig *r, wd_vec3 muzzle, wd_vec3 centre, float tilt_degrees)
{
    static void *scratch;
    scratch = scratch != NULL ? scratch : malloc(wd_odds_scratch_size());
    *r = (rig){.weapon = wd_weapon_default(),
               .odds_def = wd_odds_default(),
               .shot = {SHOOTER, TARGET, muzzle, centre, wd_radians(tilt_degrees)},
               .scratch = scratch};
    r->field = (wd_battlefield){
        .combatants = r->combatants, .volumes = r->volumes, .obstacles = r->obstacles};
    add_human(r, wdi_sub(muzzle, vec3(0, 1.5f, 0)));
    add_human(r, wdi_sub(centre, vec3(0, 0.9f, 0)));
}

/// From the origin along +x, at a human whose centre is level with the muzzle.
static inline void rig_start_level(rig *r, float distance, float tilt_degrees)
{
    rig_start(r, vec3(0, 0, 0), vec3(distance, 0, 0), tilt_degrees);
}

static inline void rig_add_grid(rig *r)
{
    wd_grid_def def = wd_grid_default();
    def.world = r->field.world;
    def.penetrable_layers = r->field.penetrable_layers;
    assert_ok(wd_grid_create(&def, &r->field.grid, &error));
}

static inline void rig_end(rig *r)
{
    wd_grid_destroy(r->field.grid);
    wd_world_destroy(r->field.world);
}

static inline wd_odds odds_of(rig *r)
{
    wd_odds odds;
    assert_ok(wd_shot_odds(&r->odds_def, &r->weapon, &r->field, &r->shot, r->scratch, &odds,
                           r->each, &error));
    assert_true(odds.hit + odds.graze + odds.collateral + odds.miss == 1.0);
    assert_true(odds.hit >= 0 && odds.graze >= 0 && odds.collateral >= 0 && odds.miss >= 0);
    return odds;
}

/// The projectile that leaves the muzzle towards `point`.
static inline wd_projectile fire_at(const rig *r, wd_vec3 point)
{
    const wd_vec3 direction = wdi_sub(point, r->shot.muzzle);
    wd_projectile projectile;
    wd_volley volley = {.projectiles = &projectile, .capacity = 1};
    assert_ok(wd_shot_fire_along(&r->weapon, &r->field, &r->shot, &direction, 1, &volley, &error));
    assert_int_equal(volley.count, 1);
    return projectile;
}

typedef struct counts {
    double projectiles;
    double outcomes[WD_OUTCOME_COUNT];
    double hits[MOST_COMBATANTS], grazes[MOST_COMBATANTS];
    double any_hit, any_hit_or_graze; ///< Of the pulls of the trigger.
} counts;

static inline void count_pull(counts *seen, const wd_projectile *projectiles, uint32_t count)
{
    bool any_hit = false;
    bool any_graze = false;
    for (uint32_t i = 0; i < count; i++) {
        const wd_outcome outcome = projectiles[i].outcome;
        seen->outcomes[outcome]++;
        if (outcome == WD_OUTCOME_HIT || outcome == WD_OUTCOME_BYSTANDER_HIT) {
            seen->hits[projectiles[i].combatant]++;
        } else if (outcome == WD_OUTCOME_GRAZE || outcome == WD_OUTCOME_BYSTANDER_GRAZE) {
            seen->grazes[projectiles[i].combatant]++;
        }
        any_hit |= outcome == WD_OUTCOME_HIT;
        any_graze |= outcome == WD_OUTCOME_GRAZE;
    }
    seen->projectiles += count;
    seen->any_hit += any_hit;
    seen->any_hit_or_graze += any_hit || any_graze;
}

/// Pulls the trigger `pulls` times, a multiple of 10.
static inline counts simulate(const rig *r, uint32_t pulls, uint64_t seed)
{
    // Ten pulls draw just as one of ten times the rounds does, which is quicker.
    const uint32_t per_pull = r->weapon.rounds * r->weapon.pellets;
    wd_weapon_def weapon = r->weapon;
    weapon.rounds *= 10;
    wd_projectile projectiles[320];
    wd_volley volley = {.projectiles = projectiles, .capacity = COUNT_OF(projectiles)};
    wd_random random = {seed};
    counts seen = {0};
    for (uint32_t pull = 0; pull < pulls; pull += 10) {
        assert_int_equal(wd_shot_fire(&weapon, &r->field, &r->shot, &random, &volley, NULL), WD_OK);
        for (uint32_t first = 0; first < volley.count; first += per_pull) {
            count_pull(&seen, projectiles + first, per_pull);
        }
    }
    return seen;
}

/// Requires a share of `draws` to be within 4.5 standard errors of `chance`, plus `bound`. Returns
/// how many standard errors it is off by, past the bound.
static inline double check_share(const char *what, double share, double chance, double bound,
                                 double draws)
{
    const double nearest =
        share > chance ? fmin(chance + bound, share) : fmax(chance - bound, share);
    const double standard_error = sqrt(nearest * (1.0 - nearest) / draws);
    if (!(fabs(share - nearest) <= 4.5 * standard_error)) {
        fail_msg("%s: %.7f of %.0f, but the odds are %.7f within %.2g", what, share, draws, chance,
                 bound);
    }
    return share == nearest ? 0.0 : fabs(share - nearest) / standard_error;
}

/// Checks every figure of `odds`, the last from odds_of(), and returns the worst deviation.
static inline double check_against_shots(const rig *r, const wd_odds *odds, uint32_t pulls,
                                         uint64_t seed)
{
    const counts seen = simulate(r, pulls, seed);
    // Pellets of a round are not independent, so only the rounds count as draws.
    const double rounds = (double)pulls * r->weapon.rounds;
    const double all = seen.projectiles;
    const double *outcomes = seen.outcomes;
    const double collateral =
        outcomes[WD_OUTCOME_BYSTANDER_HIT] + outcomes[WD_OUTCOME_BYSTANDER_GRAZE];
    const double miss =
        outcomes[WD_OUTCOME_OBSTACLE] + outcomes[WD_OUTCOME_ABSORBED] + outcomes[WD_OUTCOME_SPENT];
    const double bound = odds->error_bound;
    const double figures[] = {
        check_share("hit", outcomes[WD_OUTCOME_HIT] / all, odds->hit, bound, rounds),
        check_share("graze", outcomes[WD_OUTCOME_GRAZE] / all, odds->graze, bound, rounds),
        check_share("collateral", collateral / all, odds->collateral, bound, rounds),
        check_share("miss", miss / all, odds->miss, bound, rounds),
        check_share("any hit", seen.any_hit / pulls, odds->any_hit, bound, pulls),
        check_share("any hit or graze", seen.any_hit_or_graze / pulls, odds->any_hit_or_graze,
                    bound, pulls)};
    double worst = 0.0;
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        worst = fmax(worst, figures[i]);
    }
    for (uint32_t i = 0; i < r->field.combatant_count; i++) {
        const wd_combatant_odds *each = &r->each[i];
        worst = fmax(worst, check_share("one's hit", seen.hits[i] / all, each->hit, bound, rounds));
        worst = fmax(worst,
                     check_share("one's graze", seen.grazes[i] / all, each->graze, bound, rounds));
    }
    return worst;
}

/// The odds, after checking that their bound is under `most_error` and that shots bear them out.
static inline wd_odds checked_odds(rig *r, double most_error)
{
    const wd_odds odds = odds_of(r);
    assert_near(odds.error_bound, 0.0, most_error);
    (void)check_against_shots(r, &odds, 30000, 1);
    return odds;
}

#endif
