// The costs and the work checks as text, with a column for each level.
#include "results.h"

#include <math.h>

#define LABEL "  %-18s"
#define COLUMN_WIDTH 14

static void print_levels(const bench_results *results, const bench_result *row)
{
    printf(LABEL, "");
    for (size_t i = 0; i < results->level_count; i++) {
        printf(" %*.*s", COLUMN_WIDTH, COLUMN_WIDTH, row[i].level);
    }
}

static void print_cost_line(const bench_results *results, const bench_result *row, size_t library)
{
    printf(LABEL, results->options->libraries[library]->name);
    for (size_t i = 0; i < results->level_count; i++) {
        const double cost = row[i].samples[library].cost;
        printf(" %*.*f", COLUMN_WIDTH, (cost < 100) + (cost < 10), cost);
    }
    putchar('\n');
}

static void print_ratio_line(const bench_results *results, const bench_result *row, size_t library)
{
    double log_sum = 0;
    double worst = 0;
    const char *worst_level = "";
    printf("  wishdir / %-8s", results->options->libraries[library]->family);
    for (size_t i = 0; i < results->level_count; i++) {
        const size_t rival = bench_rival(results->options, &row[i], library);
        const double ratio = row[i].samples[0].cost / row[i].samples[rival].cost;
        const char *mark = row[i].missed ? "MISS" : "";
        printf(" %*s %8.3f", COLUMN_WIDTH - 9, mark, ratio);
        log_sum += log(ratio);
        if (ratio > worst) {
            worst = ratio;
            worst_level = row[i].level;
        }
    }
    printf("   mean %.3f, worst %.3f (%s)\n", exp(log_sum / (double)results->level_count), worst,
           worst_level);
}

void bench_print_costs(const bench_results *results)
{
    const bench_options *options = results->options;
    puts("\nCOSTS. Lower is better. A ratio is to the peer's best mode; a mean is geometric.");
    for (size_t i = 0; i < bench_case_count; i++) {
        const bench_result *row = &results->cells[i * results->level_count];
        if (row->task == NULL) {
            continue;
        }
        printf("\n%s: %s, in %s\n", row->task->name, row->task->title, row->task->unit);
        print_levels(results, row);
        putchar('\n');
        for (size_t library = 0; library < options->library_count; library++) {
            if (row->samples[library].taken) {
                print_cost_line(results, row, library);
            }
        }
        for (size_t library = 0; library < options->library_count; library++) {
            if (bench_rival(options, row, library) != 0) {
                print_ratio_line(results, row, library);
            }
        }
    }
}

static int print_check(const bench_results *results, const bench_result *row, size_t check)
{
    static const char *const marks[] = {[BENCH_UNCHECKED] = "-",
                                        [BENCH_REFERENCE] = "ref",
                                        [BENCH_PASS] = "pass",
                                        [BENCH_MISS] = "MISS"};
    const bench_options *options = results->options;
    const bench_check *rule = &row->task->checks[check];
    int misses = 0;
    printf("%s: %s\n", row->task->name, rule->title);
    for (size_t library = 0; library < options->library_count; library++) {
        if (!row->samples[library].taken) {
            continue;
        }
        printf(LABEL, options->libraries[library]->name);
        for (size_t i = 0; i < results->level_count; i++) {
            const bench_standing standing = bench_judge(options, &row[i], library, check);
            printf(" %*.*f %4s", COLUMN_WIDTH - 5, rule->decimals,
                   row[i].samples[library].work[check], marks[standing]);
            misses += standing == BENCH_MISS;
        }
        putchar('\n');
    }
    return misses;
}

int bench_print_checks(const bench_results *results)
{
    int misses = 0;
    bool first = true;
    for (size_t i = 0; i < bench_case_count; i++) {
        const bench_result *row = &results->cells[i * results->level_count];
        for (size_t check = 0; row->task != NULL && check < BENCH_MAX_CHECKS; check++) {
            if (row->task->checks[check].title == NULL) {
                continue;
            }
            if (first) {
                puts(
                    "\nWORK CHECKS, against the peer marked ref. A dash: no peer to check with.\n");
                print_levels(results, row);
                putchar('\n');
                first = false;
            }
            misses += print_check(results, row, check);
        }
    }
    return misses;
}
