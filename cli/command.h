// What a command is to main.c, and how it reads its arguments. A new command is one file that
// defines a cli_command, a line here, and a line in the table of main.c.
//
// The program never calls setlocale(), so printf and strtod use a decimal point everywhere.
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "wishdir/base.h"

#include <getopt.h>

#if defined(__GNUC__)
#define CLI_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define CLI_PRINTF(format_at, first_at)
#endif

/// Exit statuses.
enum {
    CLI_DONE = 0,
    CLI_FAILED = 1, ///< Bad input, or a failure.
    CLI_USAGE = 2,
};

typedef struct cli_arguments cli_arguments;

typedef struct cli_command {
    const char *name;
    const char *summary; ///< One line, for the program's help.
    const char *help;    ///< Usage, options and examples. main.c prints it for --help and -h.
    /// Ends with a zeroed entry. A `val` that is a letter is also a short option; for a long one
    /// alone, count from CLI_LONG_ONLY.
    const struct option *options;
    int (*run)(cli_arguments *arguments); ///< Returns the exit status.
} cli_command;

#define CLI_LONG_ONLY 256

extern const cli_command cli_info_command;
extern const cli_command cli_jumps_command;
extern const cli_command cli_optimize_command;
extern const cli_command cli_replay_command;
extern const cli_command cli_run_command;
extern const cli_command cli_shoot_command;
extern const cli_command cli_slide_command;
extern const cli_command cli_throw_command;
extern const cli_command cli_track_command;

// ---- Arguments ---------------------------------------------------------------------------------
//
//     while (cli_next_option(arguments)) {
//         switch (arguments->option) {
//         case TICKS: cli_count_value(arguments, 1, 1000000, &ticks); break;
//         case TRACE: trace_path = arguments->value; break;
//         }
//     }
//     if (arguments->wrong) {
//         return CLI_USAGE;
//     }

struct cli_arguments {
    const cli_command *command;
    int option;        ///< The `val` of the option just read.
    const char *name;  ///< Its long name.
    const char *value; ///< Its value, or NULL if it takes none. Never empty.
    bool wrong;        ///< Wrong usage has been reported.
    char **operands;   ///< What is not an option. Set once the options have run out.
    int operand_count;
    int argc; ///< From the command's name on.
    char **argv;
};

/// False when the options have run out or `wrong` is set. It reports an unknown option itself.
bool cli_next_option(cli_arguments *arguments);

/// Prints the message and a pointer to --help, sets `wrong`, and returns CLI_USAGE.
int cli_usage_error(cli_arguments *arguments, const char *format, ...) CLI_PRINTF(2, 3);

// Each of these reads the value of the option just read, or reports wrong usage.

void cli_number_value(cli_arguments *arguments, float low, float high, float *number);
void cli_count_value(cli_arguments *arguments, uint64_t low, uint64_t high, uint64_t *count);
/// x,y,z, each finite.
void cli_vec3_value(cli_arguments *arguments, wd_vec3 *vector);
/// One of `names` in any letter case, as its index.
void cli_choice_value(cli_arguments *arguments, const char *const *names, size_t name_count,
                      size_t *choice);

/// Whether `word` is at most a slip or two from `name`, for "did you mean".
bool cli_resembles(const char *word, const char *name);

#endif
