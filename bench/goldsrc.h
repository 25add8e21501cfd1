// The cases on a Counter-Strike map and its demos, which no peer can do.
#ifndef BENCH_GOLDSRC_H
#define BENCH_GOLDSRC_H

#include "results.h"
#include "wishdir/map_file.h"

#define BENCH_DEMO_NAME "dust2_duck.dem"

/// Prints the cases "strafe" and "demo", if they are wanted and their files are there. A tick is
/// set beside the peer's character step on the dungeon, if `results` has that; if so, it returns
/// that row for bench.json, and else one with no name.
bench_row bench_run_goldsrc(const bench_results *results);

/// Opens a file of the folder goldsrc, or says that it is skipped.
bool bench_open_goldsrc(const bench_options *options, const char *name, wd_source *source);

/// The demo's map, or NULL if it is skipped. Destroy the world, then release `map`.
wd_world *bench_open_map(const bench_options *options, wd_map_file *map);

/// Reads it to its end, with a replay in `world` unless that is NULL. Returns its frames.
uint32_t bench_read_demo(const wd_source *source, const wd_world *world, wd_allocator allocator);

#endif
