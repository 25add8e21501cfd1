// The files that a command writes. They are put in place together, once all are whole, and a signal
// that ends the command takes the unfinished ones with it. For the main thread only.
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "wishdir/io.h"

/// Sets `*file`, which lasts until one of the next two calls. Does nothing if `path` is NULL.
bool cli_open_output(const char *path, wd_output_file **file, wd_error *error);

/// Puts every open file in place, the newest first.
bool cli_commit_outputs(wd_error *error);

/// Drops every open file. main() does so after each command.
void cli_discard_outputs(void);

#endif
