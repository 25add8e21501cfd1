// The case "crowd": how the cost of characters that block one another grows with their number.
#ifndef BENCH_BLOCKING_H
#define BENCH_BLOCKING_H

#include "options.h"

/// Prints the case if it is wanted, and returns the number of work checks that it misses.
int bench_run_crowd(const bench_options *options);

#endif
