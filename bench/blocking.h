// The case "crowd": how the cost of characters that block one another grows with their number.
#ifndef BENCH_BLOCKING_H
#define BENCH_BLOCKING_H

#include "options.h"
#include "wishdir/scene.h"

/// Prints the case if it is wanted, and returns the number of work checks that it misses.
int bench_run_crowd(const bench_options *options);

/// Wandering characters in a walled yard of their own, with 2 square metres for each.
wd_scene *bench_open_yard(uint32_t count, bool blocks, wd_allocator allocator);
void bench_close_yard(wd_scene *scene);

#endif
