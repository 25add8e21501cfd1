// Everything that is generated for a level before any clock starts.
#ifndef BENCH_WORKLOAD_INPUTS_H
#define BENCH_WORKLOAD_INPUTS_H

#include "workload/crowd.h"
#include "workload/ruler.h"

#define BENCH_RAYS 262144
#define BENCH_CASTS 32768
#define BENCH_CHARACTERS 256
#define BENCH_TICKS 600

typedef struct bench_inputs {
    bench_mesh mesh; ///< Borrowed.
    bench_ruler ruler;
    bench_query rays[BENCH_RAYS];
    bench_query casts[BENCH_CASTS];
    wd_vec3 spawns[BENCH_CHARACTERS];
    bench_wish wishes[BENCH_TICKS][BENCH_CHARACTERS];
    double respawn_height; ///< A centre below it has fallen off the level.
} bench_inputs;

/// NULL if the level has no floor with room above it for a character.
bench_inputs *bench_inputs_create(const bench_mesh *mesh);
void bench_inputs_free(bench_inputs *inputs);

#endif
