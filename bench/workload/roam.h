// A mover of a random size let loose in a level or a soup of triangles, and judged at every step.
// It is wishdir's alone, as the peers' characters have one size.
#ifndef BENCH_WORKLOAD_ROAM_H
#define BENCH_WORKLOAD_ROAM_H

#include "wishdir/mover.h"
#include "workload/inputs.h"
#include "workload/stress.h"

#define BENCH_LEG_TICKS 60
#define BENCH_ROAM_LEGS 10

/// What becomes of the velocity's y from one tick to the next.
typedef enum bench_gravity {
    BENCH_FED_BACK,  ///< Gravity is added to what the last step left of it.
    BENCH_OWNED,     ///< Gravity is added to what was asked for, or to 0 on the ground.
    BENCH_WEIGHTLESS ///< It stays.
} bench_gravity;

/// BENCH_LEG_TICKS with a steady horizontal wish.
typedef struct bench_leg {
    wd_vec3 velocity; ///< Of the first tick.
    bench_gravity gravity;
    float dt;
} bench_leg;

typedef struct bench_roamer {
    wd_mover_def def;
    wd_mover_state state;
    wd_collider collider;
    const bench_ruler *ruler;
    wd_bounds pen; ///< A centre outside it has escaped.
    FILE *trace;   ///< Or NULL.
    int tick;
    bench_outcome outcome;
} bench_roamer;

/// Stops at an escape.
void bench_run_leg(bench_roamer *roamer, bench_leg leg);

/// One episode in four is BENCH_FAR from the origin. Prints every tick to `trace`, unless NULL.
bench_outcome bench_roam_soup(int episode, FILE *trace);

/// `world` holds the inputs' mesh. Threads may share both.
bench_outcome bench_roam_level(const bench_inputs *inputs, const wd_world *world, int episode,
                               FILE *trace);

#endif
