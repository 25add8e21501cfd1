// The costs for scripts: a row for each case, level and peer.
#include "results.h"

#include "wishdir/io.h"

#include <string.h>

// A failed write is remembered by the file, and reported when it is committed.
static void put(wd_sink sink, const char *text)
{
    (void)sink.write(sink.context, text, strlen(text), NULL);
}

static void put_row(wd_sink sink, const bench_options *options, const bench_result *result,
                    size_t rival)
{
    const bench_library *peer = options->libraries[rival];
    char row[512];
    (void)snprintf(row, sizeof row,
                   "  {\"case\": \"%s\", \"level\": \"%s\", \"peer\": \"%s\", \"ours\": %.6g, "
                   "\"theirs\": %.6g, \"unit\": \"%s\", \"mode\": \"%s\", \"valid\": %s}",
                   result->task->name, result->level, peer->family, result->samples[0].cost,
                   result->samples[rival].cost, result->task->unit, peer->name,
                   result->missed ? "false" : "true");
    put(sink, row);
}

void bench_write_json(const bench_results *results, const char *path)
{
    const bench_options *options = results->options;
    wd_output_file *file;
    wd_error error;
    if (wd_output_file_open(path, NULL, &file, &error) != WD_OK) {
        bench_fail("%s", error.message);
    }
    const wd_sink sink = wd_output_file_sink(file);
    const char *separator = "\n";
    put(sink, "[");
    for (size_t i = 0; i < bench_case_count * results->level_count; i++) {
        for (size_t library = 0; library < options->library_count; library++) {
            const size_t rival = bench_rival(options, &results->cells[i], library);
            if (rival != 0) {
                put(sink, separator);
                put_row(sink, options, &results->cells[i], rival);
                separator = ",\n";
            }
        }
    }
    put(sink, "\n]\n");
    if (wd_output_file_commit(file, &error) != WD_OK) {
        bench_fail("%s", error.message);
    }
}
