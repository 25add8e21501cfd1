#include "stress_table.h"

#define LABEL "  %-22s"

enum {
    STILL,
    MACHINES,
    TABLE_COUNT
};

typedef struct table {
    const char *title;
    const double *speeds;
    bench_verdict verdicts[5];
} table;

static const table tables[TABLE_COUNT] = {
    [STILL] = {"STRESS",
               bench_stress_speeds,
               {BENCH_ESCAPE, BENCH_PENETRATION, BENCH_STUCK, BENCH_SNAG, BENCH_JITTER}},
    [MACHINES] = {"MACHINES",
                  bench_machine_speeds,
                  {BENCH_ESCAPE, BENCH_PENETRATION, BENCH_STUCK, BENCH_PASSED, BENCH_FALSE_CRUSH}},
};

typedef struct column {
    const bench_library *library;
    bench_battery batteries[TABLE_COUNT][BENCH_SPEED_COUNT];
    bench_steps steps;
} column;

static column run_column(const bench_options *options, const bench_library *library)
{
    bench_print(stderr, "Stressing %s\n", library->name);
    column result = {.library = library};
    for (size_t i = 0; i < BENCH_SPEED_COUNT; i++) {
        result.batteries[MACHINES][i] = bench_run_machine_battery(library, bench_machine_speeds[i],
                                                                  options->episodes, options->log);
        result.batteries[STILL][i] =
            bench_run_battery(library, bench_stress_speeds[i], options->episodes, options->log);
    }
    result.steps = bench_run_step_test(library, options->log);
    return result;
}

static int count_failures(const column *result)
{
    int failures = result->steps.legal_failed + result->steps.illegal_climbed;
    for (size_t i = 0; i < BENCH_SPEED_COUNT; i++) {
        for (size_t verdict = 0; verdict < BENCH_VERDICT_COUNT; verdict++) {
            failures += result->batteries[STILL][i].failed[verdict] +
                        result->batteries[MACHINES][i].failed[verdict];
        }
    }
    return failures;
}

static const bench_battery *cell_of(const column *columns, size_t which, size_t cell)
{
    return &columns[cell / BENCH_SPEED_COUNT].batteries[which][cell % BENCH_SPEED_COUNT];
}

static void print_batteries(const column *columns, size_t count, size_t which)
{
    const table *shown = &tables[which];
    const size_t cells = count * BENCH_SPEED_COUNT;
    printf("\n%s. Episodes that fail, of %d at each speed.\n\n" LABEL, shown->title,
           cell_of(columns, which, 0)->episodes, "");
    for (size_t i = 0; i < count; i++) {
        printf(" %26s", columns[i].library->name);
    }
    printf("\n" LABEL, "m/s");
    for (size_t i = 0; i < cells; i++) {
        printf(" %8g", shown->speeds[i % BENCH_SPEED_COUNT]);
    }
    for (size_t row = 0; row < BENCH_COUNT_OF(shown->verdicts); row++) {
        printf("\n" LABEL, bench_verdict_names[shown->verdicts[row]]);
        for (size_t i = 0; i < cells; i++) {
            printf(" %8d", cell_of(columns, which, i)->failed[shown->verdicts[row]]);
        }
    }
    printf("\n" LABEL, "greatest depth, mm");
    for (size_t i = 0; i < cells; i++) {
        printf(" %8.2f", 1000 * cell_of(columns, which, i)->depth);
    }
    putchar('\n');
}

static void print_crushes(const column *columns, size_t count)
{
    printf(LABEL, "crushes (no failure)");
    for (size_t i = 0; i < count * BENCH_SPEED_COUNT; i++) {
        printf(" %8d", cell_of(columns, MACHINES, i)->crushed);
    }
    putchar('\n');
}

static void print_steps(const column *columns, size_t count)
{
    printf(LABEL, "legal steps failed");
    for (size_t i = 0; i < count; i++) {
        printf(" %19d of %3d", columns[i].steps.legal_failed, columns[i].steps.legal);
    }
    printf("\n" LABEL, "illegal steps climbed");
    for (size_t i = 0; i < count; i++) {
        printf(" %19d of %3d", columns[i].steps.illegal_climbed, columns[i].steps.illegal);
    }
    putchar('\n');
}

int bench_run_stress(const bench_options *options)
{
    column columns[BENCH_MAX_LIBRARIES];
    size_t count = 0;
    for (size_t i = 0; i < options->library_count; i++) {
        if (options->libraries[i]->move != NULL) {
            columns[count++] = run_column(options, options->libraries[i]);
        }
    }
    if (count == 0) {
        return 0;
    }
    print_batteries(columns, count, STILL);
    print_steps(columns, count);
    print_batteries(columns, count, MACHINES);
    print_crushes(columns, count);
    return columns->library == &bench_wishdir ? count_failures(columns) : 0;
}

void bench_trace_stress(const bench_options *options)
{
    for (size_t i = 0; i < options->library_count; i++) {
        const bench_library *library = options->libraries[i];
        if (library->move == NULL) {
            continue;
        }
        printf("%s\n", library->name);
        if (options->trace_episode) {
            const bench_outcome outcome = bench_run_episode(library, options->episode, stdout);
            bench_print_failures(stdout, library, options->episode, &outcome);
        }
        if (options->trace_step) {
            puts(bench_climbs(library, options->step, stdout) ? "climbed" : "not climbed");
        }
    }
}
