#include "blocking.h"

#include "cases.h"
#include "wishdir/scene.h"

#include <math.h>
#include <stdlib.h>

enum {
    FEW = 1000,
    MANY = 10000,
    WARM_TICKS = 30,
    TIMED_TICKS = 60,
    CROWD_STREAM = 0xC20D,
};

/// Metres between neighbours at the start: a character for each 2 m^2.
static const float spacing = 1.4142f;

/// Metres. Two that stand nearer than this, less a skin each, are in each other.
static const float least_apart = 0.6f - 2.0f * WD_MOVER_SKIN;

typedef struct square {
    wd_world *world;
    wd_scene *scene;
    uint32_t count;
} square;

static void require(wd_status status, const wd_error *error)
{
    if (status != WD_OK) {
        bench_fail("wishdir: %s", error->message);
    }
}

static wd_world *build_yard(float side)
{
    const wd_solid solids[] = {
        wd_solid_box((wd_vec3){0, -1, 0}, (wd_vec3){side, 0, side}),
        wd_solid_box((wd_vec3){-1, 0, 0}, (wd_vec3){0, 9, side}),
        wd_solid_box((wd_vec3){0, 0, -1}, (wd_vec3){side, 9, 0}),
        wd_solid_box((wd_vec3){side, 0, 0}, (wd_vec3){side + 1, 9, side}),
        wd_solid_box((wd_vec3){0, 0, side}, (wd_vec3){side, 9, side + 1}),
    };
    wd_world_def def = wd_world_default();
    def.solids = solids;
    def.solid_count = BENCH_COUNT_OF(solids);
    wd_world *world;
    wd_error error;
    require(wd_world_create(&def, &world, &error), &error);
    return world;
}

/// The characters are shuffled, so that neighbours in the yard are not neighbours in memory.
static square open_square(uint32_t count, bool blocks)
{
    const uint32_t across = (uint32_t)ceil(sqrt(count));
    wd_actor_def *actors = bench_allocate(count, sizeof *actors);
    wd_random stream = {CROWD_STREAM};
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t place = wd_random_index(&stream, i + 1);
        const uint32_t row = i / across;
        actors[i] = actors[place];
        actors[place] = wd_actor_default(WD_CONTROLLER_CHARACTER);
        actors[place].position =
            (wd_vec3){spacing * ((float)(i % across) + 0.5f), 0, spacing * ((float)row + 0.5f)};
        actors[place].driver = WD_DRIVER_WANDER;
        actors[place].blocks = blocks;
    }
    wd_scene_def def = wd_scene_default();
    def.world = build_yard(spacing * (float)across);
    def.actors = actors;
    def.actor_count = count;
    square made = {.world = def.world, .count = count};
    wd_error error;
    require(wd_scene_create(&def, &made.scene, &error), &error);
    free(actors);
    return made;
}

/// Returns the nanoseconds that they took.
static double run_ticks(const square *crowd, int ticks)
{
    const double start = bench_nanoseconds();
    for (int tick = 0; tick < ticks; tick++) {
        wd_error error;
        require(wd_scene_step(crowd->scene, &error), &error);
    }
    return bench_nanoseconds() - start;
}

/// Of those that stand on the floor, by testing every pair.
static uint32_t count_overlaps(const square *crowd)
{
    wd_vec3 *places = bench_allocate(crowd->count, sizeof *places);
    uint32_t overlaps = 0;
    for (uint32_t i = 0; i < crowd->count; i++) {
        const wd_vec3 a = places[i] = wd_scene_actor(crowd->scene, i).position;
        for (uint32_t k = 0; k < i; k++) {
            const wd_vec3 apart = {a.x - places[k].x, a.y - places[k].y, a.z - places[k].z};
            overlaps += fabsf(apart.y) < 1.0f &&
                        apart.x * apart.x + apart.z * apart.z < least_apart * least_apart;
        }
    }
    free(places);
    return overlaps;
}

typedef struct outcome {
    double nanoseconds[2]; ///< Of a tick, for the few and for the many.
    uint32_t overlaps;
} outcome;

/// The two take turns, a few ticks at a time, so that a busy spell of the machine falls on both.
static outcome run_pass(bool blocks)
{
    enum {
        TURN = 10
    };
    const square crowds[] = {open_square(FEW, blocks), open_square(MANY, blocks)};
    outcome result = {0};
    for (int tick = 0; tick < WARM_TICKS + TIMED_TICKS; tick += TURN) {
        for (size_t i = 0; i < BENCH_COUNT_OF(crowds); i++) {
            const double spent = run_ticks(&crowds[i], TURN);
            result.nanoseconds[i] += tick >= WARM_TICKS ? spent / TIMED_TICKS : 0;
        }
    }
    for (size_t i = 0; i < BENCH_COUNT_OF(crowds); i++) {
        result.overlaps += count_overlaps(&crowds[i]);
        wd_scene_destroy(crowds[i].scene);
        wd_world_destroy(crowds[i].world);
    }
    return result;
}

/// Prints the fastest of the passes, and returns the overlaps.
static uint32_t print_row(const bench_options *options, bool blocks)
{
    outcome best = run_pass(blocks);
    for (int pass = 1; pass < options->passes; pass++) {
        const outcome next = run_pass(blocks);
        for (size_t i = 0; i < BENCH_COUNT_OF(best.nanoseconds); i++) {
            best.nanoseconds[i] = fmin(best.nanoseconds[i], next.nanoseconds[i]);
        }
    }
    printf("  %-16s %12.2f %12.2f %8.2f %10u\n", blocks ? "blocking" : "passing through",
           1e-6 * best.nanoseconds[0], 1e-6 * best.nanoseconds[1],
           best.nanoseconds[1] / best.nanoseconds[0], (unsigned)best.overlaps);
    return best.overlaps;
}

int bench_run_crowd(const bench_options *options)
{
    if (!bench_wants_case(options, "crowd")) {
        return 0;
    }
    printf("\ncrowd: a scene's tick, with a wandering character for each 2 square metres\n");
    printf("  %-16s %12s %12s %8s %10s\n", "", "1,000, ms", "10,000, ms", "ratio", "overlaps");
    const bool blocks = print_row(options, true) == 0;
    const bool meets = print_row(options, false) > 0;
    printf("  only those that do not block overlap: %s\n", blocks && meets ? "pass" : "MISS");
    return blocks && meets ? 0 : 1;
}
