#include "odds.h"

#include "wishdir/shot.h"

#include <stdlib.h>

enum {
    DUELS = 256,
    PELLET_DUELS = 32,
    FIGHTERS = 4, ///< The shooter, the target and two bystanders.
    DUEL_STREAM = 0x0DD5,
    MOST_TRIES = 200000,
};

typedef struct duel {
    wd_combatant fighters[FIGHTERS];
    wd_battlefield field;
    wd_shot shot;
} duel;

typedef struct arena {
    const bench_trial *trial;
    wd_world *world;
    wd_grid *grid;
    wd_odds_def def;
    wd_weapon_def weapon;
    void *scratch;
    wd_random stream;
    duel duels[DUELS];
} arena;

static wd_odds odds_of(const arena *a, const wd_battlefield *field, const wd_shot *shot)
{
    wd_odds odds;
    wd_combatant_odds each[FIGHTERS];
    wd_error error;
    bench_require(wd_shot_odds(&a->def, &a->weapon, field, shot, a->scratch, &odds, each, &error),
                  &error);
    return odds;
}

/// Stands a fighter on the floor under `point`, if there is one within 3 m.
static bool stand(const arena *a, dvec point, wd_combatant *fighter)
{
    const wd_cast down = {.origin = dvec_round(point), .motion = {0, -3, 0}};
    wd_hit hit;
    wd_error error;
    bench_require(wd_world_cast(a->world, &down, &hit, &error), &error);
    *fighter = wd_combatant_default();
    fighter->position = hit.point;
    fighter->skill = 10;
    return hit.found;
}

/// Draws a duel, and says whether it is of the kind that the case wants.
static bool draw_duel(arena *a, duel *d)
{
    const bool has_cover = a->trial->variant != BENCH_ODDS_OPEN;
    const dvec from =
        dvec_widen(a->trial->inputs->spawns[wd_random_index(&a->stream, BENCH_CHARACTERS)]);
    const dvec heading = bench_heading(&a->stream);
    const dvec to = dvec_advance(from, heading, 5 + 15 * wd_random_unit(&a->stream));
    bool stands = stand(a, from, &d->fighters[0]) && stand(a, to, &d->fighters[1]);
    for (size_t i = 2; i < FIGHTERS; i++) {
        stands = stands && stand(a, dvec_add(to, bench_heading(&a->stream)), &d->fighters[i]);
    }
    if (!stands) {
        return false;
    }
    d->field = (wd_battlefield){
        .world = a->world, .grid = a->grid, .combatants = d->fighters, .combatant_count = 2};
    const wd_aim_def aim = wd_aim_default();
    wd_error error;
    bench_require(wd_shot_aim(&aim, &d->field, 0, 1, &d->shot, &error), &error);
    const wd_battlefield nowhere = {.combatants = d->fighters, .combatant_count = 2};
    const wd_odds odds = odds_of(a, &d->field, &d->shot);
    const double left = odds.graze / odds_of(a, &nowhere, &d->shot).graze;
    d->field.combatant_count = has_cover ? FIGHTERS : 2;
    return odds.can_fire && (has_cover ? left > 0.1 && left < 0.9 : left > 0.999);
}

static size_t draw_duels(arena *a, size_t wanted)
{
    size_t count = 0;
    for (size_t tries = 0; count < wanted && tries < MOST_TRIES; tries++) {
        count += draw_duel(a, &a->duels[count]);
    }
    return count;
}

static bench_sample time_duels(const arena *a, size_t count, double widest_bound)
{
    const bench_trial *trial = a->trial;
    bench_sample sample = {.taken = true};
    const double start = bench_nanoseconds();
    for (size_t i = 0; i < count; i++) {
        sample.work[0] +=
            !(odds_of(a, &a->duels[i].field, &a->duels[i].shot).error_bound <= widest_bound);
    }
    const double middle = bench_nanoseconds();
    (void)trial->library->rays(trial->level, trial->inputs->rays, BENCH_RAYS);
    const double ray = (bench_nanoseconds() - middle) / BENCH_RAYS;
    sample.cost = (middle - start) / (double)count / ray;
    return sample;
}

bench_sample bench_odds_pass(const bench_trial *trial)
{
    if (trial->library != &bench_wishdir) {
        return (bench_sample){0};
    }
    arena *a = bench_allocate(1, sizeof *a);
    a->trial = trial;
    a->world = trial->level;
    a->def = wd_odds_default();
    a->weapon = wd_weapon_default();
    a->scratch = bench_allocate(1, wd_odds_scratch_size());
    a->stream.state = DUEL_STREAM;
    wd_grid_def grid = wd_grid_default();
    grid.world = a->world;
    wd_error error;
    bench_require(wd_grid_create(&grid, &a->grid, &error), &error);

    const bool has_pellets = trial->variant == BENCH_ODDS_PELLETS;
    const size_t count = draw_duels(a, has_pellets ? PELLET_DUELS : DUELS);
    a->weapon.pellets = has_pellets ? 8 : 1;
    const bench_sample sample =
        count > 0 ? time_duels(a, count, has_pellets ? 0.01 : 0.001) : (bench_sample){0};
    wd_grid_destroy(a->grid);
    free(a->scratch);
    free(a);
    return sample;
}
