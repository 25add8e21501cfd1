#define _POSIX_C_SOURCE 200809L

#include "cases.h"

#include "odds.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#define SETTLE_TICKS 30
#define STEP_REPEATS 3
#define TIMED_STEPS ((double)BENCH_TICKS * BENCH_CHARACTERS)

// Where each case keeps its work figures.
enum {
    HITS,
    MEAN_DISTANCE
};
enum {
    EXTRA_HITS
};
enum {
    WALKED,
    GROUNDED,
    RESPAWNS,
    PENETRATIONS
};

static double read_clock(clockid_t clock)
{
    struct timespec now;
    if (clock_gettime(clock, &now) != 0) {
        bench_fail("this system has no clock for a thread's processor time");
    }
    return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

double bench_nanoseconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

double bench_wall_nanoseconds(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

static bench_sample cost_since(double start, double calls)
{
    return (bench_sample){.taken = true, .cost = (bench_nanoseconds() - start) / calls};
}

// ---- Queries -----------------------------------------------------------------------------------

static bench_sample with_hits(bench_sample sample, bench_hits hits)
{
    sample.work[HITS] = hits.count;
    sample.work[MEAN_DISTANCE] = hits.count > 0 ? hits.distance / hits.count : 0;
    return sample;
}

static bench_sample ray_pass(const bench_trial *trial)
{
    const double start = bench_nanoseconds();
    const bench_hits hits = trial->library->rays(trial->level, trial->inputs->rays, BENCH_RAYS);
    return with_hits(cost_since(start, BENCH_RAYS), hits);
}

static bench_sample any_hit_pass(const bench_trial *trial)
{
    const double start = bench_nanoseconds();
    const uint32_t hits = trial->library->any_rays(trial->level, trial->inputs->rays, BENCH_RAYS);
    bench_sample sample = cost_since(start, BENCH_RAYS);
    sample.work[EXTRA_HITS] = hits;
    return sample;
}

static void subtract_closest_hits(const bench_trial *trial, bench_sample *sample)
{
    sample->work[EXTRA_HITS] -= ray_pass(trial).work[HITS];
}

static bench_sample cast_pass(const bench_trial *trial)
{
    if (trial->library->casts == NULL) {
        return (bench_sample){0};
    }
    const double start = bench_nanoseconds();
    const bench_hits hits = trial->library->casts(trial->level, (bench_shape)trial->variant,
                                                  trial->inputs->casts, BENCH_CASTS);
    return with_hits(cost_since(start, BENCH_CASTS), hits);
}

// ---- Building ----------------------------------------------------------------------------------

static bench_sample build_pass(const bench_trial *trial)
{
    const double start = bench_nanoseconds();
    void *level = trial->library->build(&trial->inputs->mesh);
    bench_sample sample = cost_since(start, 1);
    sample.cost /= 1e6;
    trial->library->destroy(level);
    return sample;
}

static bench_sample memory_pass(const bench_trial *trial)
{
    const bench_mesh *mesh = &trial->inputs->mesh;
    const size_t bytes = trial->library->bytes(mesh);
    return (bench_sample){.taken = true, .cost = (double)bytes / mesh->triangle_count};
}

// ---- Characters --------------------------------------------------------------------------------

typedef struct walk {
    const bench_trial *trial;
    bench_crowd crowd;
    dvec before[BENCH_CHARACTERS];
    double metres;
    int grounded, respawns, penetrations;
} walk;

static void count_penetrations(walk *run, int tick)
{
    const bench_trial *trial = run->trial;
    for (size_t i = 0; i < BENCH_CHARACTERS; i++) {
        const bench_walker *walker = &run->crowd.walkers[i];
        const double depth =
            BENCH_RADIUS - bench_axis_distance(&trial->inputs->ruler, walker->centre,
                                               BENCH_HALF_AXIS, BENCH_RADIUS);
        if (depth <= BENCH_ALLOWED_DEPTH) {
            continue;
        }
        run->penetrations++;
        if (trial->log != NULL) {
            bench_print(trial->log, "%s: character %zu is %.4f m deep: ", trial->library->name, i,
                        depth);
            bench_print_walker(trial->log, tick, walker);
            bench_print(trial->log, "  from %.9g %.9g %.9g\n", run->before[i].x, run->before[i].y,
                        run->before[i].z);
        }
    }
}

static void tally_and_respawn(walk *run)
{
    const bench_inputs *inputs = run->trial->inputs;
    for (size_t i = 0; i < BENCH_CHARACTERS; i++) {
        const bench_walker *walker = &run->crowd.walkers[i];
        const dvec move = dvec_sub(walker->centre, run->before[i]);
        run->metres += sqrt(move.x * move.x + move.z * move.z);
        run->grounded += walker->grounded;
        if (walker->centre.y < inputs->respawn_height) {
            bench_crowd_place(&run->crowd, i, inputs->spawns[i]);
            run->respawns++;
        }
        run->before[i] = walker->centre;
    }
}

/// Lowers each character's entry in `times` to what its step takes.
static void time_each_step(bench_crowd *crowd, const bench_wish *wishes, double *times)
{
    bench_crowd_wish(crowd, wishes);
    double before = bench_wall_nanoseconds();
    for (size_t i = 0; i < crowd->count; i++) {
        crowd->library->move(crowd->characters, crowd->walkers, i, 1);
        const double after = bench_wall_nanoseconds();
        times[i] = times[i] > 0 ? fmin(times[i], after - before) : after - before;
        before = after;
    }
}

/// `times` is NULL, or has an entry for each timed step, 0 until it is known.
static bench_sample walk_level(const bench_trial *trial, bool measure_depth, double *times)
{
    const bench_wish rest[BENCH_CHARACTERS] = {{0}};
    walk run = {.trial = trial,
                .crowd = bench_crowd_create(trial->library, trial->level, trial->inputs->spawns,
                                            BENCH_CHARACTERS)};
    for (int tick = 0; tick < SETTLE_TICKS; tick++) {
        bench_crowd_step(&run.crowd, rest);
        tally_and_respawn(&run);
    }
    run.metres = 0;
    run.grounded = run.respawns = 0;

    const double start = bench_nanoseconds();
    for (int tick = 0; tick < BENCH_TICKS; tick++) {
        const bench_wish *wishes = trial->inputs->wishes[tick];
        if (times != NULL) {
            time_each_step(&run.crowd, wishes, times + (size_t)tick * BENCH_CHARACTERS);
        } else {
            bench_crowd_step(&run.crowd, wishes);
        }
        if (measure_depth) {
            count_penetrations(&run, tick);
        }
        tally_and_respawn(&run);
    }
    bench_sample sample = cost_since(start, TIMED_STEPS);

    bench_crowd_free(&run.crowd);
    sample.work[WALKED] = run.metres / BENCH_CHARACTERS;
    sample.work[GROUNDED] = run.grounded / TIMED_STEPS;
    sample.work[RESPAWNS] = run.respawns;
    sample.work[PENETRATIONS] = run.penetrations;
    return sample;
}

static bench_sample character_pass(const bench_trial *trial)
{
    return trial->library->move != NULL ? walk_level(trial, false, NULL) : (bench_sample){0};
}

static void add_penetrations(const bench_trial *trial, bench_sample *sample)
{
    sample->work[PENETRATIONS] = walk_level(trial, true, NULL).work[PENETRATIONS];
}

/// Every walk makes the same steps, so the fastest time of each leaves out the interruptions.
static bench_sample slow_step_pass(const bench_trial *trial)
{
    if (trial->library->move == NULL) {
        return (bench_sample){0};
    }
    const size_t count = (size_t)TIMED_STEPS;
    double *times = bench_allocate(count, sizeof *times);
    for (int i = 0; i < STEP_REPEATS; i++) {
        walk_level(trial, false, times);
    }
    const bench_sample sample = {.taken = true, .cost = bench_quantile(times, count, 0.999)};
    free(times);
    return sample;
}

// ---- The cases ---------------------------------------------------------------------------------

#define CAST_CASE(suffix, shape)                                                                   \
    {                                                                                              \
        "cast-" suffix, "a " suffix " cast of 4 m", "ns", cast_pass,                               \
            .variant = (shape),                                                                    \
            .checks = {                                                                            \
                [HITS] = {"hits, within 33", .band = 33},                                          \
                [MEAN_DISTANCE] = {"mean distance, within 0.5%", 4, .relative_band = 0.005},       \
            },                                                                                     \
    }

const bench_case bench_cases[] = {
    {"character", "one step of one character", "ns", character_pass, add_penetrations,
     .checks =
         {
             [WALKED] = {"metres walked, within 5%", 2, .relative_band = 0.05},
             [GROUNDED] = {"grounded share, within 0.05", 3, .band = 0.05},
             [RESPAWNS] = {"respawns, within 20% or 15", .band = 15, .relative_band = 0.2},
             [PENETRATIONS] = {"penetrating steps, no more", .rule = BENCH_NOT_ABOVE_PEER},
         }},
    {"slow-step", "the 99.9th percentile of those steps", "ns", slow_step_pass, .runs_once = true},
    {"ray", "the closest hit of a ray of 100 m", "ns", ray_pass,
     .checks =
         {
             [HITS] = {"hits, within 26", .band = 26},
             [MEAN_DISTANCE] = {"mean distance, within 0.1%", 4, .relative_band = 0.001},
         }},
    {"any-hit", "whether the same ray hits at all", "ns", any_hit_pass, subtract_closest_hits,
     .checks = {[EXTRA_HITS] = {"any hits less closest hits, zero", .rule = BENCH_ZERO}}},
    CAST_CASE("sphere", BENCH_SPHERE),
    CAST_CASE("capsule", BENCH_CAPSULE),
    CAST_CASE("box", BENCH_BOX),
    {"cast", "the mean of the three shapes", "ns", .mean_of = 3},
    {"odds-open", "the exact odds of a shot in the open", "rays", bench_odds_pass,
     .variant = BENCH_ODDS_OPEN, .checks = {{"bounds over 0.001, zero", .rule = BENCH_ZERO}}},
    {"odds-cover", "the same with cover and two bystanders", "rays", bench_odds_pass,
     .variant = BENCH_ODDS_COVER, .checks = {{"bounds over 0.001, zero", .rule = BENCH_ZERO}}},
    {"odds-pellets", "the same for 8 pellets", "rays", bench_odds_pass,
     .variant = BENCH_ODDS_PELLETS, .checks = {{"bounds over 0.01, zero", .rule = BENCH_ZERO}}},
    {"build", "from arrays to a level that answers queries", "ms", .pass = build_pass},
    {"memory", "all that the level holds", "bytes/triangle", memory_pass, .runs_once = true},
};

const size_t bench_case_count = BENCH_COUNT_OF(bench_cases);
