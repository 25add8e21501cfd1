// JSON Lines on stdout.
//
//     cli_json json = {0};
//     cli_json_begin_object(&json, NULL);
//     cli_json_integer(&json, "ticks", 600);
//     cli_json_end_object(&json); // The outermost one ends the line.
//
// `key` is NULL for the outermost object and for the items of an array.
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "wishdir/base.h"

typedef struct cli_json {
    int depth;
    bool needs_comma;
} cli_json;

void cli_json_begin_object(cli_json *json, const char *key);
void cli_json_end_object(cli_json *json);
void cli_json_begin_array(cli_json *json, const char *key);
void cli_json_end_array(cli_json *json);

void cli_json_null(cli_json *json, const char *key);
void cli_json_bool(cli_json *json, const char *key, bool value);
void cli_json_integer(cli_json *json, const char *key, int64_t value);
/// With as few digits as read back exactly; null if it is not finite.
void cli_json_float(cli_json *json, const char *key, float value);
void cli_json_double(cli_json *json, const char *key, double value);
void cli_json_string(cli_json *json, const char *key, const char *value);
void cli_json_vec3(cli_json *json, const char *key, wd_vec3 value);
/// {"min": [...], "max": [...]}
void cli_json_bounds(cli_json *json, const char *key, wd_bounds value);

#endif
