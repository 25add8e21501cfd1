// The costs for scripts: a row for each case, level and peer.
#include "results.h"

#include "wishdir/io.h"

#include <string.h>

// A failed write is remembered by the file, and reported when it is committed.
static void put(wd_sink sink, const char *text)
{
    (void)sink.write(sink.context, text, strlen(text), NULL);
}

static void put_row(wd_sink sink, const bench_row *row, const char **separator)
{
    char text[512];
    (void)snprintf(text, sizeof text,
                   "%s  {\"case\": \"%s\", \"level\": \"%s\", \"peer\": \"%s\", \"ours\": %.6g, "
                   "\"theirs\": %.6g, \"unit\": \"%s\", \"mode\": \"%s\", \"valid\": %s}",
                   *separator, row->name, row->level, row->peer->family, row->ours, row->theirs,
                   row->unit, row->peer->name, row->valid ? "true" : "false");
    put(sink, text);
    *separator = ",\n";
}

static bench_row row_of(const bench_options *options, const bench_result *result, size_t rival)
{
    return (bench_row){result->task->name,      result->level,
                       result->task->unit,      options->libraries[rival],
                       result->samples[0].cost, result->samples[rival].cost,
                       !result->missed};
}

void bench_write_json(const bench_results *results, const bench_row *extras, size_t extra_count,
                      const char *path)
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
                const bench_row row = row_of(options, &results->cells[i], rival);
                put_row(sink, &row, &separator);
            }
        }
    }
    for (size_t i = 0; i < extra_count; i++) {
        if (extras[i].name != NULL) {
            put_row(sink, &extras[i], &separator);
        }
    }
    put(sink, "\n]\n");
    if (wd_output_file_commit(file, &error) != WD_OK) {
        bench_fail("%s", error.message);
    }
}
