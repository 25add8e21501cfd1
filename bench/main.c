// Measures wishdir beside its peers. docs/performance.md describes the method.
#include "blocking.h"
#include "goldsrc.h"
#include "growth.h"
#include "long_stress.h"
#include "results.h"
#include "stress_table.h"
#include "threads.h"
#include "track.h"

#include <stdlib.h>
#include <string.h>

// bench/CMakeLists.txt says how the library was compiled.
#ifndef BENCH_COMPILER
#define BENCH_COMPILER "unknown"
#endif

static void print_processor(void)
{
    char line[256];
    char name[128] = "unknown";
    FILE *file = fopen("/proc/cpuinfo", "r");
    if (file != NULL) {
        bool found = false;
        while (!found && fgets(line, sizeof line, file) != NULL) {
            found = sscanf(line, "model name : %127[^\n]", name) == 1;
        }
        (void)fclose(file);
    }
    printf("%-10s %s\n", "processor", name);
}

static void print_setting(const bench_options *options)
{
    print_processor();
    printf("%-10s %s\n", "compiler", BENCH_COMPILER);
    for (size_t i = 0; i < options->library_count; i++) {
        const bench_library *library = options->libraries[i];
        if (i == 0 || strcmp(library->family, options->libraries[i - 1]->family) != 0) {
            printf("%-10s %s\n", library->family, library->version());
        }
    }
}

static bool wants_levels(const bench_options *options)
{
    for (size_t i = 0; i < bench_case_count; i++) {
        if (bench_wants_case(options, bench_cases[i].name)) {
            return true;
        }
    }
    return false;
}

// Returns the number of work checks missed.
static int run_timed_cases(const bench_options *options)
{
    const bool rough =
        options->rounds < BENCH_STANDARD_ROUNDS || options->passes != BENCH_STANDARD_PASSES;
    printf("%-10s median of %d rounds, each the fastest of %d passes%s\n", "timing",
           options->rounds, options->passes, rough ? " (not the standard method)" : "");
    size_t count = 0;
    bench_level *levels = wants_levels(options) ? bench_load_levels(options, &count) : NULL;
    for (size_t i = 0; i < count; i++) {
        printf("%-10s %s, %u triangles\n", "level", levels[i].name, levels[i].mesh.triangle_count);
    }

    const bench_results results = bench_measure(options, levels, count);
    int misses = 0;
    if (count > 0) {
        bench_print_costs(&results);
        misses = bench_print_checks(&results);
    }
    const bench_row extras[] = {bench_run_goldsrc(&results), bench_run_track(options, &misses)};
    misses += bench_run_crowd(options);
    misses += bench_run_threads(options);
    misses += bench_run_growth(options);
    bool has_rows = count > 0;
    for (size_t i = 0; i < BENCH_COUNT_OF(extras); i++) {
        has_rows = has_rows || extras[i].name != NULL;
    }
    if (options->json != NULL && has_rows) {
        bench_write_json(&results, extras, BENCH_COUNT_OF(extras), options->json);
        printf("\nWrote %s\n", options->json);
    }

    free(results.cells);
    for (size_t i = 0; i < count; i++) {
        bench_mesh_free(&levels[i].mesh);
    }
    free(levels);
    return misses;
}

int main(int argc, char **argv)
{
    // Progress goes to stderr, and should stay in order with this when both go to one log.
    (void)setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    const bench_options options = bench_parse_options(argc, argv);
    for (size_t i = 0; i < options.library_count; i++) {
        if (options.libraries[i]->start != NULL) {
            options.libraries[i]->start();
        }
    }
    if (options.trace_episode || options.trace_step) {
        bench_trace_stress(&options);
        return EXIT_SUCCESS;
    }

    if (options.trace_roam) {
        bench_trace_roam(&options);
        return EXIT_SUCCESS;
    }

    print_setting(&options);
    if (options.long_millions > 0) {
        return bench_run_long_stress(&options) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    const bool is_timed = options.cases == NULL || strcmp(options.cases, "stress") != 0;
    const int misses = is_timed ? run_timed_cases(&options) : 0;
    const int failures = bench_wants_case(&options, "stress") ? bench_run_stress(&options) : 0;
    if (misses > 0 || failures > 0) {
        bench_fail("work checks missed: %d; stress failures of wishdir: %d (--failures lists them)",
                   misses, failures);
    }
    return EXIT_SUCCESS;
}
