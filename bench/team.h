// Runs a function on several threads at once.
#ifndef BENCH_TEAM_H
#define BENCH_TEAM_H

#include <stddef.h>

#define BENCH_MAX_THREADS 64

/// Calls `work` with each index below `count`, each on a thread of its own, and waits for them all.
void bench_run_team(size_t count, void (*work)(void *context, size_t index), void *context);

/// From 1 to BENCH_MAX_THREADS.
size_t bench_processor_count(void);

#endif
