// Measures the cases in rounds, and judges and reports what came out.
#ifndef BENCH_RESULTS_H
#define BENCH_RESULTS_H

#include "cases.h"
#include "levels.h"

/// One case on one level.
typedef struct bench_result {
    const bench_case *task; ///< NULL if it was not run.
    const char *level;
    bench_sample samples[BENCH_MAX_LIBRARIES]; ///< In the order of the options' libraries.
    bool missed;                               ///< A work check failed, so the costs are not valid.
} bench_result;

typedef struct bench_results {
    const bench_options *options;
    size_t level_count;
    bench_result *cells; ///< A row of `level_count` for each of bench_cases.
} bench_results;

typedef enum bench_standing {
    BENCH_UNCHECKED, ///< No peer did the case.
    BENCH_REFERENCE, ///< The others are compared with it.
    BENCH_PASS,
    BENCH_MISS,
} bench_standing;

/// Free `cells` afterwards.
bench_results bench_measure(const bench_options *options, const bench_level *levels, size_t count);

/// The reference is the first peer that did the case: Jolt, unless it is left out.
bench_standing bench_judge(const bench_options *options, const bench_result *result, size_t library,
                           size_t check);

/// If wishdir did the case, and `library` is the first mode of a peer that did too, gives that
/// peer's cheapest mode. Otherwise 0.
size_t bench_rival(const bench_options *options, const bench_result *result, size_t library);

void bench_print_costs(const bench_results *results);

/// Returns the number of misses.
int bench_print_checks(const bench_results *results);

/// A row of bench.json.
typedef struct bench_row {
    const char *name, *level, *unit;
    const bench_library *peer;
    double ours, theirs;
    bool valid;
} bench_row;

/// `extras` are from cases outside bench_cases. Those with no name are left out.
void bench_write_json(const bench_results *results, const bench_row *extras, size_t extra_count,
                      const char *path);

#endif
