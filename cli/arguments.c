#include "command.h"
#include "print.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

int cli_usage_error(cli_arguments *arguments, const char *format, ...)
{
    char message[CLI_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
    cli_fail("%s", message);

    const cli_command *command = arguments->command;
    (void)fprintf(stderr, "See: wishdir %s%s--help\n", command != NULL ? command->name : "",
                  command != NULL ? " " : "");
    arguments->wrong = true;
    return CLI_USAGE;
}

// ---- Words -------------------------------------------------------------------------------------

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/// A slip adds, drops or changes a letter, or swaps two.
static bool within_slips(const char *a, const char *b, int slips)
{
    while (*a != '\0' && same_letter(*a, *b)) {
        a++;
        b++;
    }
    if (*a == '\0' || *b == '\0') {
        return strlen(a) + strlen(b) <= (size_t)slips;
    }
    const bool swapped = same_letter(a[0], b[1]) && same_letter(a[1], b[0]);
    return slips > 0 && (within_slips(a + 1, b, slips - 1) || within_slips(a, b + 1, slips - 1) ||
                         within_slips(a + 1, b + 1, slips - 1) ||
                         (swapped && within_slips(a + 2, b + 2, slips - 1)));
}

bool cli_resembles(const char *word, const char *name)
{
    return within_slips(word, name, strlen(name) > 4 ? 2 : 1);
}

// ---- Options -----------------------------------------------------------------------------------

static const struct option *option_with_code(const cli_command *command, int code)
{
    for (const struct option *option = command->options; option->name != NULL; option++) {
        if (option->val == code) {
            return option;
        }
    }
    return NULL;
}

/// getopt's string of short options. The colon in front tells a missing value from an unknown
/// option.
static void list_letters(const cli_command *command, char letters[2 * CLI_LONG_ONLY])
{
    *letters++ = ':';
    for (const struct option *option = command->options; option->name != NULL; option++) {
        if (option->val < CLI_LONG_ONLY) {
            *letters++ = (char)option->val;
            if (option->has_arg == required_argument) {
                *letters++ = ':';
            }
        }
    }
    *letters = '\0';
}

static void refuse_option(cli_arguments *arguments)
{
    const struct option *known = option_with_code(arguments->command, optopt);
    if (known != NULL) {
        cli_usage_error(arguments, "--%s %s", known->name,
                        known->has_arg == no_argument ? "takes no value" : "needs a value");
        return;
    }
    if (optopt != 0) {
        cli_usage_error(arguments, "unknown option -%c", optopt);
        return;
    }
    const char *given = arguments->argv[optind - 1];
    char word[64];
    (void)snprintf(word, sizeof word, "%.*s", (int)strcspn(given + 2, "="), given + 2);
    for (const struct option *option = arguments->command->options; option->name; option++) {
        if (cli_resembles(word, option->name) || strncmp(word, option->name, strlen(word)) == 0) {
            cli_usage_error(arguments, "unknown option --%s; did you mean --%s?", word,
                            option->name);
            return;
        }
    }
    cli_usage_error(arguments, "unknown option --%s", word);
}

bool cli_next_option(cli_arguments *arguments)
{
    if (arguments->wrong) {
        return false;
    }
    char letters[2 * CLI_LONG_ONLY];
    list_letters(arguments->command, letters);
    opterr = 0;
    arguments->option =
        getopt_long(arguments->argc, arguments->argv, letters, arguments->command->options, NULL);
    if (arguments->option == -1) {
        arguments->operands = arguments->argv + optind;
        arguments->operand_count = arguments->argc - optind;
        return false;
    }
    const struct option *option = option_with_code(arguments->command, arguments->option);
    if (option == NULL) {
        refuse_option(arguments);
        return false;
    }
    arguments->name = option->name;
    arguments->value = option->has_arg != no_argument ? optarg : NULL;
    // In `--trace --json` the value was forgotten; no one wants a file called --json.
    const char *value = arguments->value;
    const bool is_next_option =
        value != NULL && value == arguments->argv[optind - 1] && strncmp(value, "--", 2) == 0;
    if (is_next_option || (value != NULL && value[0] == '\0')) {
        cli_usage_error(arguments, "--%s needs a value", option->name);
    }
    return !arguments->wrong;
}

// ---- Values ------------------------------------------------------------------------------------

/// Reads a finite number that `closer` follows, and returns what comes after that; or NULL.
static const char *read_number(const char *text, char closer, float *number)
{
    char *end = NULL;
    *number = strtof(text, &end);
    if (end == text || !(*number >= -FLT_MAX && *number <= FLT_MAX)) {
        return NULL;
    }
    end += strspn(end, " ");
    return *end == closer ? end + 1 : NULL;
}

void cli_number_value(cli_arguments *arguments, float low, float high, float *number)
{
    float value = 0;
    if (read_number(arguments->value, '\0', &value) == NULL || value < low || value > high) {
        cli_usage_error(arguments, "--%s is \"%s\"; it must be a number from %g to %g%s",
                        arguments->name, arguments->value, (double)low, (double)high,
                        strchr(arguments->value, ',') != NULL ? ", with a point and no comma" : "");
        return;
    }
    *number = value;
}

void cli_count_value(cli_arguments *arguments, uint64_t low, uint64_t high, uint64_t *count)
{
    // strtoumax() alone would take -1 for a huge count.
    const char *text = arguments->value;
    errno = 0;
    const uintmax_t value = strtoumax(text, NULL, 10);
    if (text[strspn(text, "0123456789")] != '\0' || errno != 0 || value < low || value > high) {
        cli_usage_error(arguments,
                        "--%s is \"%s\"; it must be a whole number from %" PRIu64 " to %" PRIu64,
                        arguments->name, text, low, high);
        return;
    }
    *count = (uint64_t)value;
}

void cli_vec3_value(cli_arguments *arguments, wd_vec3 *vector)
{
    wd_vec3 value = {0};
    const char *rest = read_number(arguments->value, ',', &value.x);
    rest = rest != NULL ? read_number(rest, ',', &value.y) : NULL;
    rest = rest != NULL ? read_number(rest, '\0', &value.z) : NULL;
    if (rest == NULL) {
        cli_usage_error(arguments, "--%s is \"%s\"; it must be x,y,z, such as 0,1.5,-2",
                        arguments->name, arguments->value);
        return;
    }
    *vector = value;
}

void cli_choice_value(cli_arguments *arguments, const char *const *names, size_t name_count,
                      size_t *choice)
{
    char list[256] = "";
    for (size_t i = 0; i < name_count; i++) {
        if (within_slips(arguments->value, names[i], 0)) {
            *choice = i;
            return;
        }
        const char *joint = i + 1 < name_count ? ", " : " or ";
        const size_t used = strlen(list);
        (void)snprintf(list + used, sizeof list - used, "%s%s", i > 0 ? joint : "", names[i]);
    }
    cli_usage_error(arguments, "--%s is \"%s\"; it must be %s", arguments->name, arguments->value,
                    list);
}
