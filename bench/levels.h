// Finds and loads the levels to measure on.
#ifndef BENCH_LEVELS_H
#define BENCH_LEVELS_H

#include "options.h"
#include "workload/inputs.h"

typedef struct bench_level {
    char name[48]; ///< Printable ASCII that needs no escape in JSON.
    bench_mesh mesh;
} bench_level;

/// Loads them all at once, so that a bad file is reported before any measuring. Free each mesh,
/// then the array.
bench_level *bench_load_levels(const bench_options *options, size_t *count);

/// bench_inputs_create(), which fails with a message.
bench_inputs *bench_level_inputs(const char *name, const bench_mesh *mesh);

#endif
