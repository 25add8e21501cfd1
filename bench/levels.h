// Finds and loads the levels to measure on.
#ifndef BENCH_LEVELS_H
#define BENCH_LEVELS_H

#include "options.h"

typedef struct bench_level {
    char name[48]; ///< Printable ASCII that needs no escape in JSON.
    bench_mesh mesh;
} bench_level;

/// Loads them all at once, so that a bad file is reported before any measuring. Free each mesh,
/// then the array.
bench_level *bench_load_levels(const bench_options *options, size_t *count);

#endif
