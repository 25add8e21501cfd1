// Characters of one library, under the gravity and jumps that the harness gives them all.
#ifndef BENCH_WORKLOAD_CROWD_H
#define BENCH_WORKLOAD_CROWD_H

#include "workload/library.h"

/// Metres per second.
#define BENCH_WALKING_SPEED 5.0
#define BENCH_JUMP_SPEED 5.0f
#define BENCH_FALL_LIMIT 50.0f

/// Metres. A capsule that is deeper than this in the level penetrates it.
#define BENCH_ALLOWED_DEPTH 0.01

/// One tick's input.
typedef struct bench_wish {
    float x, z; ///< The horizontal velocity.
    bool jump;
} bench_wish;

typedef struct bench_crowd {
    const bench_library *library;
    void *characters;
    bench_walker *walkers;
    size_t count;
} bench_crowd;

bench_wish bench_wish_along(dvec heading, double speed, bool jump);

bench_crowd bench_crowd_create(const bench_library *library, void *level, const wd_vec3 *centres,
                               size_t count);
void bench_crowd_free(bench_crowd *crowd);

/// Puts a character at `centre`, at rest and not grounded.
void bench_crowd_place(bench_crowd *crowd, size_t index, wd_vec3 centre);

/// Sets the walkers' velocities. `wishes` holds one for each character.
void bench_crowd_wish(bench_crowd *crowd, const bench_wish *wishes);

/// The same, and then moves them.
void bench_crowd_step(bench_crowd *crowd, const bench_wish *wishes);

/// Prints the state after a tick, with digits enough to replay it, and no line end.
void bench_print_walker(FILE *out, int tick, const bench_walker *walker);

#endif
