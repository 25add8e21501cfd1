// What is measured on each level. To add a case, write its pass and give it a row in cases.c; the
// rounds, the table, the JSON and --cases follow from that row.
#ifndef BENCH_CASES_H
#define BENCH_CASES_H

#include "workload/check.h"
#include "workload/inputs.h"

#define BENCH_MAX_CHECKS 4

/// One library on one level.
typedef struct bench_trial {
    const bench_library *library;
    void *level; ///< The library's own, already built.
    const bench_inputs *inputs;
    int variant; ///< The case's.
    FILE *log;   ///< For listing failures, or NULL.
} bench_trial;

typedef struct bench_sample {
    bool taken; ///< False if the library cannot do the case.
    double cost;
    double work[BENCH_MAX_CHECKS]; ///< One figure for each of the case's checks.
} bench_sample;

typedef struct bench_case {
    const char *name;
    const char *title;
    const char *unit;
    /// Does the whole workload once, and times the part that counts.
    bench_sample (*pass)(const bench_trial *trial);
    /// Optional. Runs once after the passes, for work figures that are too slow to time with them.
    void (*audit)(const bench_trial *trial, bench_sample *sample);
    int variant;    ///< For cases that share a pass.
    bool runs_once; ///< The cost never varies, or the pass has repeats of its own.
    /// In place of a pass: the cost is the mean of this many cases just before it, whose names are
    /// its own with a suffix.
    size_t mean_of;
    bench_check checks[BENCH_MAX_CHECKS]; ///< Unused ones have no title.
} bench_case;

/// The thread's processor time.
double bench_nanoseconds(void);

/// Quicker to read, but it runs on while the thread waits.
double bench_wall_nanoseconds(void);

extern const bench_case bench_cases[];
extern const size_t bench_case_count;

#endif
