// Spreads the files of a command over the cores, and hands back the results in order.
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include <stdbool.h>
#include <stddef.h>

#define CLI_MAX_JOBS 64

typedef struct cli_batch {
    size_t count;
    unsigned jobs; ///< The most threads, up to CLI_MAX_JOBS. 0 is one for each core.
    void (*work)(void *context, size_t index);    ///< On any thread. It should print nothing.
    void (*deliver)(void *context, size_t index); ///< On the caller's, in order.
    void *context;
} cli_batch;

/// Shows a progress bar if there are several and stderr is a terminal. Without threads or memory to
/// spare it does all the work itself.
void cli_batch_run(const cli_batch *batch);

#endif
