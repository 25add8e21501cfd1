// The long form of the stress battery, for wishdir alone and on every processor.
#ifndef BENCH_LONG_STRESS_H
#define BENCH_LONG_STRESS_H

#include "options.h"

/// Prints a row for each place, lists the episodes that fail, and returns their number.
int bench_run_long_stress(const bench_options *options);

/// Prints the episode that the options name, tick by tick.
void bench_trace_roam(const bench_options *options);

#endif
