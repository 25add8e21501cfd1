#include "json.h"

#include "utf8.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void print_quoted(const char *text)
{
    putchar('"');
    while (*text != '\0') {
        const cli_character next = cli_character_at(text);
        if (!next.is_valid || cli_is_control(next.code)) {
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
