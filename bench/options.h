// The benchmark's command line.
#ifndef BENCH_OPTIONS_H
#define BENCH_OPTIONS_H

#include "workload/stress.h"

#define BENCH_MAX_LIBRARIES 8
#define BENCH_MAX_ROUNDS 99
#define BENCH_STANDARD_ROUNDS 3
#define BENCH_STANDARD_PASSES 3

typedef struct bench_options {
    /// Those chosen, wishdir first and the modes of a family together.
    const bench_library *libraries[BENCH_MAX_LIBRARIES];
    size_t library_count;
    char *const *levels; ///< Names or paths. If there are none, the standard levels.
    size_t level_count;
    const char *level_folder;
    double scale;
    const char *cases; ///< Separated by commas. NULL is all.
    int rounds, passes, episodes;
    const char *json;     ///< Or NULL.
    FILE *log;            ///< Where failures are listed, or NULL.
    double long_millions; ///< Of steps in the long stress run, which is all that runs unless 0.
    bool trace_episode, trace_step, trace_roam;
    int roam;
    bench_episode episode;
    bench_step step;
} bench_options;

/// Exits on --help, and with status 2 on wrong usage.
bench_options bench_parse_options(int argc, char **argv);

bool bench_wants_case(const bench_options *options, const char *name);

#endif
