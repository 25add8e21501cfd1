// The case "track": a road of a million pieces, beside three.js in node.
#ifndef BENCH_TRACK_H
#define BENCH_TRACK_H

#include "results.h"

/// Prints the case if it is wanted, and adds the work checks that it misses to `*misses`. Returns
/// its row for bench.json, which has no name if three.js did not run.
bench_row bench_run_track(const bench_options *options, int *misses);

#endif
