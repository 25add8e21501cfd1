#include "print.h"

#include <float.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// ---- Text --------------------------------------------------------------------------------------

typedef struct character {
    uint32_t code;
    int length;    ///< In bytes.
    bool is_valid; ///< If not, `code` is one stray byte.
} character;

static character character_at(const char *text)
{
    static const uint32_t least_code[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint32_t lead = (unsigned char)text[0];
    const character single = {lead, 1, lead < 0x80U};
    if (lead < 0xC0U || lead >= 0xF8U) {
        return single;
    }
    const int length = 2 + (lead >= 0xE0U) + (lead >= 0xF0U);
    uint32_t code = lead & (0x7FU >> (unsigned)length);
    int count = 1;
    for (; count < length && ((unsigned char)text[count] & 0xC0U) == 0x80U; count++) {
        code = code << 6U | ((unsigned char)text[count] & 0x3FU);
    }
    const bool is_valid = count == length && code >= least_code[length] && code <= 0x10FFFFU &&
                          (code < 0xD800U || code > 0xDFFFU);
    return is_valid ? (character){code, length, true} : single;
}

/// The C0 and C1 controls, and those that reorder or break a line.
static bool is_control(uint32_t code)
{
    return code < 0x20U || (code >= 0x7FU && code < 0xA0U) ||
           (code >= 0x2028U && code <= 0x202EU) || (code >= 0x2066U && code <= 0x2069U);
}

enum {
    SHOWN_SIZE = sizeof "\\x00\\x00\\x00\\x00"
};

/// Gives the first character of `text` as it is safe to show, and returns the rest.
static const char *show_next(const char *text, char shown[SHOWN_SIZE])
{
    const character next = character_at(text);
    const bool is_safe = next.is_valid && !is_control(next.code);
    int used = 0;
    for (int i = 0; i < next.length; i++) {
        used += snprintf(shown + used, (size_t)(SHOWN_SIZE - used), is_safe ? "%c" : "\\x%02x",
                         (unsigned char)text[i]);
    }
    return text + next.length;
}

void cli_print_text(FILE *stream, const char *text)
{
    while (*text != '\0') {
        char shown[SHOWN_SIZE];
        text = show_next(text, shown);
        (void)fputs(shown, stream);
    }
}

void cli_write_cell(wd_sink sink, const char *text)
{
    const size_t quotes = strpbrk(text, ",;\"") != NULL;
    const char first = text[strspn(text, " ")];
    (void)sink.write(sink.context, "\"", quotes, NULL);
    (void)sink.write(sink.context, "'", first != '\0' && strchr("=+-@", first) != NULL, NULL);
    while (*text != '\0') {
        char shown[SHOWN_SIZE];
        (void)sink.write(sink.context, "\"", *text == '"', NULL);
        text = show_next(text, shown);
        (void)sink.write(sink.context, shown, strlen(shown), NULL);
    }
    (void)sink.write(sink.context, "\"", quotes, NULL);
}

int cli_fail(const char *format, ...)
{
    char message[CLI_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);

    (void)fflush(stdout); // Keeps the order where both streams go to one place.
    (void)fputs("wishdir: ", stderr);
    cli_print_text(stderr, message);
    (void)fputc('\n', stderr);
    return CLI_FAILED;
}

int cli_report(const wd_error *error)
{
    return cli_fail("%s", error->message);
}

int cli_report_file(const char *path, const wd_error *error, bool as_json)
{
    if (as_json) {
        cli_json json = {0};
        cli_json_begin_object(&json, NULL);
        cli_json_string(&json, "file", path);
        cli_json_string(&json, "error", error->message);
        cli_json_end_object(&json);
    }
    return cli_report(error);
}

wd_status cli_set_error(wd_error *error, wd_status status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    error->status = status;
    (void)vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
    return status;
}

static void print_warning(void *context, const char *message)
{
    (void)context;
    cli_fail("warning: %s", message);
}

const wd_read_options *cli_read_options(void)
{
    static const wd_read_options options = {.warn = print_warning};
    return &options;
}

// ---- JSON Lines --------------------------------------------------------------------------------

static void print_quoted(const char *text)
{
    putchar('"');
    while (*text != '\0') {
        const character next = character_at(text);
        if (!next.is_valid || is_control(next.code)) {
            printf("\\u%04" PRIx32, next.is_valid ? next.code : 0xFFFDU);
        } else {
            printf("%s%.*s", *text == '"' || *text == '\\' ? "\\" : "", next.length, text);
        }
        text += next.length;
    }
    putchar('"');
}

static void begin_value(cli_json *json, const char *key)
{
    if (json->needs_comma) {
        putchar(',');
    }
    if (key != NULL) {
        print_quoted(key);
        putchar(':');
    }
    json->needs_comma = true;
}

static void open_bracket(cli_json *json, const char *key, char bracket)
{
    begin_value(json, key);
    putchar(bracket);
    json->depth++;
    json->needs_comma = false;
}

static void close_bracket(cli_json *json, char bracket)
{
    putchar(bracket);
    json->needs_comma = --json->depth > 0;
    if (json->depth == 0) {
        // Whoever reads the pipe gets each line as it is done.
        putchar('\n');
        (void)fflush(stdout);
    }
}

void cli_json_begin_object(cli_json *json, const char *key)
{
    open_bracket(json, key, '{');
}

void cli_json_end_object(cli_json *json)
{
    close_bracket(json, '}');
}

void cli_json_begin_array(cli_json *json, const char *key)
{
    open_bracket(json, key, '[');
}

void cli_json_end_array(cli_json *json)
{
    close_bracket(json, ']');
}

static void print_word(cli_json *json, const char *key, const char *word)
{
    begin_value(json, key);
    (void)fputs(word, stdout);
}

void cli_json_null(cli_json *json, const char *key)
{
    print_word(json, key, "null");
}

void cli_json_bool(cli_json *json, const char *key, bool value)
{
    print_word(json, key, value ? "true" : "false");
}

void cli_json_integer(cli_json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    printf("%" PRId64, value);
}

/// %g drops zeros from the end, so a shorter form than the type's sure digits shows up by itself.
static void print_number(cli_json *json, const char *key, double value, bool is_float)
{
    char text[40] = "null";
    const bool is_finite = value >= -DBL_MAX && value <= DBL_MAX;
    for (int digits = is_float ? FLT_DIG : DBL_DIG; is_finite && digits <= 17; digits++) {
        (void)snprintf(text, sizeof text, "%.*g", digits, value);
        if ((is_float ? (double)strtof(text, NULL) : strtod(text, NULL)) == value) {
            break;
        }
    }
    print_word(json, key, text);
}

void cli_json_float(cli_json *json, const char *key, float value)
{
    print_number(json, key, (double)value, true);
}

void cli_json_double(cli_json *json, const char *key, double value)
{
    print_number(json, key, value, false);
}

void cli_json_string(cli_json *json, const char *key, const char *value)
{
    begin_value(json, key);
    print_quoted(value);
}

void cli_json_vec3(cli_json *json, const char *key, wd_vec3 value)
{
    cli_json_begin_array(json, key);
    cli_json_float(json, NULL, value.x);
    cli_json_float(json, NULL, value.y);
    cli_json_float(json, NULL, value.z);
    cli_json_end_array(json);
}

void cli_json_bounds(cli_json *json, const char *key, wd_bounds value)
{
    cli_json_begin_object(json, key);
    cli_json_vec3(json, "min", value.min);
    cli_json_vec3(json, "max", value.max);
    cli_json_end_object(json);
}

void cli_print_item(const char *text)
{
    static const size_t WIDTH = 92;
    printf("  - ");
    while (strlen(text) > WIDTH) {
        size_t length = WIDTH;
        while (length > 1 && text[length] != ' ') {
            length--;
        }
        printf("%.*s\n    ", (int)length, text);
        text += length + 1;
    }
    printf("%s\n", text);
}

void cli_print_written(const char *what, const char *path)
{
    if (path != NULL) {
        printf("Wrote the %s to ", what);
        cli_print_text(stdout, path);
        printf("\n");
    }
}
