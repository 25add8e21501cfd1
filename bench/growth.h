// The case "growth": time and peak memory at the usual size of a job, and at ten times it.
#ifndef BENCH_GROWTH_H
#define BENCH_GROWTH_H

#include "options.h"

/// Prints the case if it is asked for by name, and returns the number of checks that it misses.
int bench_run_growth(const bench_options *options);

#endif
