#include "results.h"

#include <stdlib.h>
#include <string.h>

// ---- Judging -----------------------------------------------------------------------------------

bench_standing bench_judge(const bench_options *options, const bench_result *result, size_t library,
                           size_t check)
{
    const bench_check *rule = &result->task->checks[check];
    size_t peer = options->libraries[0] == &bench_wishdir ? 1 : 0;
    while (peer < options->library_count && !result->samples[peer].taken) {
        peer++;
    }
    const bool has_peer = peer < options->library_count;
    if (rule->rule != BENCH_ZERO && (!has_peer || peer == library)) {
        return has_peer ? BENCH_REFERENCE : BENCH_UNCHECKED;
    }
    const double theirs = has_peer ? result->samples[peer].work[check] : 0;
    const bool passes = bench_check_passes(rule, result->samples[library].work[check], theirs);
    return passes ? BENCH_PASS : BENCH_MISS;
}

static bool has_miss(const bench_options *options, const bench_result *result)
{
    for (size_t check = 0; check < BENCH_MAX_CHECKS; check++) {
        for (size_t library = 0; library < options->library_count; library++) {
            if (result->task->checks[check].title != NULL && result->samples[library].taken &&
                bench_judge(options, result, library, check) == BENCH_MISS) {
                return true;
            }
        }
    }
    return false;
}

static bool same_family(const bench_options *options, size_t a, size_t b)
{
    return strcmp(options->libraries[a]->family, options->libraries[b]->family) == 0;
}

size_t bench_rival(const bench_options *options, const bench_result *result, size_t library)
{
    const bench_sample *samples = result->samples;
    if (options->libraries[0] != &bench_wishdir || library == 0 || !samples[0].taken ||
        !samples[library].taken || same_family(options, library, library - 1)) {
        return 0;
    }
    size_t best = library;
    for (size_t i = library; i < options->library_count && same_family(options, i, library); i++) {
        best = samples[i].cost < samples[best].cost ? i : best;
    }
    return best;
}

// ---- Measuring ---------------------------------------------------------------------------------

static bench_sample fastest_pass(const bench_case *task, const bench_trial *trial, int passes)
{
    bench_sample best = task->pass(trial);
    for (int pass = 1; pass < passes; pass++) {
        const bench_sample sample = task->pass(trial);
        best = sample.cost < best.cost ? sample : best;
    }
    return best;
}

static int compare_costs(const void *left, const void *right)
{
    const double a = ((const bench_sample *)left)->cost;
    const double b = ((const bench_sample *)right)->cost;
    return (a > b) - (a < b);
}

// The libraries take turns, so that a change in the machine's load falls on them all.
static void run_rounds(const bench_options *options, bench_trial *trials, bench_result *result)
{
    const bench_case *task = result->task;
    const size_t rounds = task->runs_once ? 1 : (size_t)options->rounds;
    const int passes = task->runs_once ? 1 : options->passes;
    bench_sample samples[BENCH_MAX_LIBRARIES][BENCH_MAX_ROUNDS];
    for (size_t round = 0; round < rounds; round++) {
        for (size_t i = 0; i < options->library_count; i++) {
            trials[i].variant = task->variant;
            samples[i][round] = fastest_pass(task, &trials[i], passes);
        }
    }
    for (size_t i = 0; i < options->library_count; i++) {
        qsort(samples[i], rounds, sizeof(bench_sample), compare_costs);
        result->samples[i] = samples[i][rounds / 2];
        if (result->samples[i].taken && task->audit != NULL) {
            task->audit(&trials[i], &result->samples[i]);
        }
    }
    result->missed = has_miss(options, result);
}

static void take_mean(const bench_results *results, bench_result *result)
{
    const size_t parts = result->task->mean_of;
    for (size_t back = 1; back <= parts; back++) {
        const bench_result *part = result - back * results->level_count;
        for (size_t i = 0; i < results->options->library_count; i++) {
            result->samples[i].taken = part->samples[i].taken;
            result->samples[i].cost += part->samples[i].cost / (double)parts;
        }
        result->missed = result->missed || part->missed;
    }
}

static void run_cases(const bench_results *results, size_t column, const char *level,
                      bench_trial *trials)
{
    for (size_t row = 0; row < bench_case_count; row++) {
        const bench_case *task = &bench_cases[row];
        if (!bench_wants_case(results->options, task->name)) {
            continue;
        }
        bench_result *result = &results->cells[row * results->level_count + column];
        *result = (bench_result){.task = task, .level = level};
        if (task->mean_of > 0) {
            take_mean(results, result);
        } else {
            bench_print(stderr, "Measuring %s on %s\n", task->name, level);
            run_rounds(results->options, trials, result);
        }
    }
}

static void measure_level(const bench_results *results, size_t column, const bench_level *level)
{
    const bench_options *options = results->options;
    bench_inputs *inputs = bench_level_inputs(level->name, &level->mesh);
    const size_t count = options->library_count;
    bench_trial trials[BENCH_MAX_LIBRARIES];
    for (size_t i = 0; i < count; i++) {
        const bench_library *library = options->libraries[i];
        trials[i] = (bench_trial){library, library->build(&level->mesh), inputs, 0, options->log};
    }
    run_cases(results, column, level->name, trials);
    for (size_t i = 0; i < count; i++) {
        trials[i].library->destroy(trials[i].level);
    }
    bench_inputs_free(inputs);
}

bench_results bench_measure(const bench_options *options, const bench_level *levels, size_t count)
{
    const bench_results results = {options, count,
                                   bench_allocate(bench_case_count * count, sizeof(bench_result))};
    for (size_t i = 0; i < count; i++) {
        measure_level(&results, i, &levels[i]);
    }
    return results;
}
