// The step test: every step up to the step height is climbed, and no taller one.
#include "workload/stress.h"

#include <math.h>

#define SETTLE_TICKS 30
#define WALK_TICKS 240
#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

bool bench_climbs(const bench_library *library, bench_step step, FILE *trace)
{
    const double angle = step.angle * RADIANS_PER_DEGREE;
    const bench_wish rest = {0};
    const bench_wish walk = bench_wish_along(dvec_of(cos(angle), 0, sin(angle)), step.speed, false);
    const wd_vec3 start = {-1, 0.95f, 0};
    bench_mesh mesh = bench_step_mesh(step.height);
    void *level = library->build(&mesh);
    bench_crowd one = bench_crowd_create(library, level, &start, 1);

    bool climbed = false;
    for (int tick = 0; tick < SETTLE_TICKS + WALK_TICKS && !climbed; tick++) {
        bench_crowd_step(&one, tick < SETTLE_TICKS ? &rest : &walk);
        const dvec centre = one.walkers->centre;
        climbed = centre.x >= BENCH_RADIUS && centre.y >= step.height + 0.85;
        if (trace != NULL) {
            bench_print_walker(trace, tick, one.walkers);
            bench_print(trace, "\n");
        }
    }

    bench_crowd_free(&one);
    library->destroy(level);
    bench_mesh_free(&mesh);
    return climbed;
}

static void try_step(const bench_library *library, bench_step step, bench_steps *steps, FILE *log)
{
    const bool legal = step.height <= BENCH_STEP_HEIGHT;
    const bool climbed = bench_climbs(library, step, NULL);
    steps->legal += legal;
    steps->legal_failed += legal && !climbed;
    steps->illegal += !legal;
    steps->illegal_climbed += !legal && climbed;
    if (log != NULL && legal != climbed) {
        bench_print(log, "%s: --step %g,%g,%g: %s\n", library->name, step.height, step.angle,
                    step.speed, legal ? "legal step not climbed" : "illegal step climbed");
    }
}

bench_steps bench_run_step_test(const bench_library *library, FILE *log)
{
    const double heights[] = {0.05, 0.10, 0.15, 0.20, 0.25, 0.30, 0.35, 0.39, 0.45, 0.60};
    const double angles[] = {0, 20, 40, 60};
    const double speeds[] = {1, 2.5, 5, 10};
    bench_steps steps = {0};
    for (size_t h = 0; h < BENCH_COUNT_OF(heights); h++) {
        for (size_t a = 0; a < BENCH_COUNT_OF(angles); a++) {
            for (size_t s = 0; s < BENCH_COUNT_OF(speeds); s++) {
                try_step(library, (bench_step){heights[h], angles[a], speeds[s]}, &steps, log);
            }
        }
    }
    return steps;
}
