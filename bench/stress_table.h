// Runs the stress battery and the step test for each library that has characters.
#ifndef BENCH_STRESS_TABLE_H
#define BENCH_STRESS_TABLE_H

#include "options.h"

/// Prints the libraries side by side, and returns the number of wishdir's failures.
int bench_run_stress(const bench_options *options);

/// Prints the episode or the step that the options name, tick by tick.
void bench_trace_stress(const bench_options *options);

#endif
