// The cases on a Counter-Strike map and its demos, which no peer can do.
#ifndef BENCH_GOLDSRC_H
#define BENCH_GOLDSRC_H

#include "results.h"

/// Prints the cases "strafe" and "demo", if they are wanted and their files are there. A tick is
/// set beside the peer's character step on the dungeon, if `results` has that; if so, it returns
/// that row for bench.json, and else one with no name.
bench_row bench_run_goldsrc(const bench_results *results);

#endif
