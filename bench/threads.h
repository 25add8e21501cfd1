// The case "threads": how much sooner two threads step 10,000 characters than one.
#ifndef BENCH_THREADS_H
#define BENCH_THREADS_H

#include "options.h"

/// Prints the case if it is wanted, and returns the number of work checks that it misses.
int bench_run_threads(const bench_options *options);

#endif
