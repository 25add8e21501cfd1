// What a command prints for people. Writes to stdout need no check: main.c makes one at the end.
#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "command.h"
#include "wishdir/io.h"

#include <stdio.h>

/// A longer message is cut.
#define CLI_MESSAGE_SIZE 2048

/// Prints a user's text, with control characters and bytes that are not UTF-8 as \xNN, so that it
/// cannot steer the terminal.
void cli_print_text(FILE *stream, const char *text);

/// Writes it in the same way as a cell of a CSV table, which no spreadsheet takes for a formula.
void cli_write_cell(wd_sink sink, const char *text);

/// Prints the program's own words as an item of a list, broken between words to fit a terminal.
void cli_print_item(const char *text);

/// Prints "Wrote the ... to ...", unless `path` is NULL.
void cli_print_written(const char *what, const char *path);

/// Prints "wishdir: " and the message to stderr as one line of safe text. Returns CLI_FAILED.
int cli_fail(const char *format, ...) CLI_PRINTF(1, 2);

/// The same for the message of a library call.
int cli_report(const wd_error *error);

/// The same for one file of several, which with `as_json` also gets a line with "file" and "error".
int cli_report_file(const char *path, const wd_error *error, bool as_json);

/// Fills `error` as a library call would, and returns `status`.
wd_status cli_set_error(wd_error *error, wd_status status, const char *format, ...)
    CLI_PRINTF(3, 4);

/// Options for a reader, which print its warnings to stderr.
const wd_read_options *cli_read_options(void);

#endif
