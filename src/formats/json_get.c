// The getters of json.h, and their messages.
#include "formats/json.h"
#include "formats/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/// A deeper path loses its end, which leaves the message room for the cause.
#define PATH_SIZE 160

// ---- Errors ------------------------------------------------------------------------------------

static const char *text_of(const wdi_json *value)
{
    return value->document->text.bytes + value->offset;
}

static wdi_excerpt excerpt_of_string(const char *string)
{
    return wdi_excerpt_of(string, strlen(string));
}

/// Of a number, true, false or null.
static wdi_excerpt excerpt_of_word(const wdi_json *value)
{
    return wdi_excerpt_of(text_of(value), strcspn(text_of(value), " \t\n,]}"));
}

static void append_path(const wdi_json *value, char path[PATH_SIZE])
{
    if (value->parent == NULL) {
        return;
    }
    append_path(value->parent, path);
    const size_t used = strlen(path);
    char step[sizeof(wdi_excerpt) + 1];
    if (value->key != NULL) {
        const wdi_excerpt key = excerpt_of_string(value->key);
        (void)snprintf(step, sizeof step, "%s%s", used > 0 ? "." : "", key.text);
    } else {
        (void)snprintf(step, sizeof step, "[%lu]", (unsigned long)(value - value->parent->items));
    }
    if (used + strlen(step) < PATH_SIZE) {
        memcpy(path + used, step, strlen(step) + 1);
    }
}

static void locate_at(const wdi_json *value, size_t offset, wd_error *error)
{
    char path[PATH_SIZE] = "";
    append_path(value, path);
    if (path[0] != '\0') {
        wdi_error_locate(error, "%s", path);
    }
    wdi_text_locate(&value->document->text, offset, error);
}

void wdi_json_locate(const wdi_json *value, wd_error *error)
{
    if (value != NULL) {
        locate_at(value, value->offset, error);
    }
}

static wd_status expected(const wdi_json *value, const char *what, wd_error *error)
{
    char found[sizeof(wdi_excerpt) + 2];
    if (value->type == WDI_JSON_ARRAY) {
        (void)snprintf(found, sizeof found, "an array of %lu", (unsigned long)value->count);
    } else if (value->type == WDI_JSON_OBJECT) {
        (void)snprintf(found, sizeof found, "an object");
    } else if (value->type == WDI_JSON_STRING) {
        const wdi_excerpt string = excerpt_of_string(value->string);
        (void)snprintf(found, sizeof found, "\"%s\"", string.text);
    } else {
        const wdi_excerpt word = excerpt_of_word(value);
        (void)snprintf(found, sizeof found, "%s", word.text);
    }
    return WDI_JSON_FAIL(value, error, WD_ERROR_FORMAT, "expected %s, but found %s", what, found);
}

// ---- Objects and arrays ------------------------------------------------------------------------

const wdi_json *wdi_json_find(const wdi_json *object, const char *key)
{
    if (object == NULL || object->type != WDI_JSON_OBJECT) {
        return NULL;
    }
    // Where a key may be given twice, the last counts, as in JavaScript.
    for (uint32_t i = object->count; i > 0; i--) {
        if (strcmp(object->items[i - 1].key, key) == 0) {
            return &object->items[i - 1];
        }
    }
    return NULL;
}

wd_status wdi_json_require(const wdi_json *object, const char *key, const wdi_json **value,
                           wd_error *error)
{
    *value = wdi_json_find(object, key);
    WDI_TRY(wdi_json_expect(object, WDI_JSON_OBJECT, error));
    if (*value == NULL) {
        return WDI_JSON_FAIL(object, error, WD_ERROR_FORMAT, "the key \"%s\" is missing", key);
    }
    return WD_OK;
}

wd_status wdi_json_expect(const wdi_json *value, wdi_json_type type, wd_error *error)
{
    static const char *const names[] = {"null",     "true or false", "a number",
                                        "a string", "an array",      "an object"};
    return value == NULL || value->type == type ? WD_OK : expected(value, names[type], error);
}

static bool is_among(const char *key, const char *const *keys, size_t key_count)
{
    for (size_t i = 0; i < key_count; i++) {
        if (strcmp(key, keys[i]) == 0) {
            return true;
        }
    }
    return false;
}

wd_status wdi_json_check_keys(const wdi_json *object, const char *const *keys, size_t key_count,
                              wd_error *error)
{
    WDI_TRY(wdi_json_expect(object, WDI_JSON_OBJECT, error));
    for (uint32_t i = 0; i < wdi_json_count(object); i++) {
        const wdi_json *member = &object->items[i];
        const wdi_json *last = wdi_json_find(object, member->key);
        const wdi_excerpt key = excerpt_of_string(member->key);
        if (key_count == 0) {
            wdi_error_set(error, WD_ERROR_FORMAT, "unknown key \"%s\"; it takes none", key.text);
        } else if (!is_among(member->key, keys, key_count)) {
            wdi_error_set(error, WD_ERROR_FORMAT, "unknown key \"%s\"; did you mean \"%s\"?",
                          key.text, wdi_nearest_name(member->key, keys, key_count));
        } else if (last != NULL && last != member) {
            wdi_error_set(error, WD_ERROR_FORMAT, "the key \"%s\" is given twice", key.text);
            member = last;
        } else {
            continue;
        }
        locate_at(object, member->key_offset, error);
        return WD_ERROR_FORMAT;
    }
    return WD_OK;
}

// ---- Getters -----------------------------------------------------------------------------------

wd_status wdi_json_bool(const wdi_json *value, bool *result, wd_error *error)
{
    WDI_TRY(wdi_json_expect(value, WDI_JSON_BOOL, error));
    if (value != NULL) {
        *result = *text_of(value) == 't';
    }
    return WD_OK;
}

static wd_status too_large(const wdi_json *value, wd_error *error)
{
    const wdi_excerpt word = excerpt_of_word(value);
    return WDI_JSON_FAIL(value, error, WD_ERROR_FORMAT, "the number %s is too large", word.text);
}

wd_status wdi_json_float(const wdi_json *value, float *result, wd_error *error)
{
    WDI_TRY(wdi_json_expect(value, WDI_JSON_NUMBER, error));
    float number = 0;
    if (value != NULL && wdi_parse_float(text_of(value), '.', &number) != NULL) {
        WDI_TRY(isinf(number) ? too_large(value, error) : WD_OK);
        *result = number;
    }
    return WD_OK;
}

wd_status wdi_json_double(const wdi_json *value, double *result, wd_error *error)
{
    WDI_TRY(wdi_json_expect(value, WDI_JSON_NUMBER, error));
    double number = 0;
    if (value != NULL && wdi_parse_double(text_of(value), '.', &number) != NULL) {
        WDI_TRY(fabs(number) > DBL_MAX ? too_large(value, error) : WD_OK);
        *result = number;
    }
    return WD_OK;
}

wd_status wdi_json_uint(const wdi_json *value, uint32_t low, uint32_t high, uint32_t *result,
                        wd_error *error)
{
    if (value == NULL) {
        return WD_OK;
    }
    double number = -1;
    if (value->type == WDI_JSON_NUMBER) {
        wdi_parse_double(text_of(value), '.', &number);
    }
    if (number < low || number > high || number != floor(number)) {
        char what[64];
        (void)snprintf(what, sizeof what, "a whole number from %lu to %lu", (unsigned long)low,
                       (unsigned long)high);
        return expected(value, what, error);
    }
    *result = (uint32_t)number;
    return WD_OK;
}

static wd_status expect_numbers(const wdi_json *value, uint32_t count, wd_error *error)
{
    if (value == NULL || (value->type == WDI_JSON_ARRAY && value->count == count)) {
        return WD_OK;
    }
    char what[64];
    (void)snprintf(what, sizeof what, "an array of %lu numbers", (unsigned long)count);
    return expected(value, what, error);
}

wd_status wdi_json_floats(const wdi_json *value, float *results, uint32_t count, wd_error *error)
{
    WDI_TRY(expect_numbers(value, count, error));
    for (uint32_t i = 0; value != NULL && i < count; i++) {
        WDI_TRY(wdi_json_float(&value->items[i], &results[i], error));
    }
    return WD_OK;
}

wd_status wdi_json_doubles(const wdi_json *value, double *results, uint32_t count, wd_error *error)
{
    WDI_TRY(expect_numbers(value, count, error));
    for (uint32_t i = 0; value != NULL && i < count; i++) {
        WDI_TRY(wdi_json_double(&value->items[i], &results[i], error));
    }
    return WD_OK;
}

wd_status wdi_json_vec3(const wdi_json *value, wd_vec3 *result, wd_error *error)
{
    float parts[3] = {0};
    WDI_TRY(wdi_json_floats(value, parts, 3, error));
    if (value != NULL) {
        *result = (wd_vec3){parts[0], parts[1], parts[2]};
    }
    return WD_OK;
}

wd_status wdi_json_string(const wdi_json *value, const char **result, wd_error *error)
{
    WDI_TRY(wdi_json_expect(value, WDI_JSON_STRING, error));
    if (value != NULL) {
        *result = value->string;
    }
    return WD_OK;
}

wd_status wdi_json_choice(const wdi_json *value, const char *const *names, size_t name_count,
                          size_t *result, wd_error *error)
{
    if (value == NULL) {
        return WD_OK;
    }
    for (size_t i = 0; value->type == WDI_JSON_STRING && i < name_count; i++) {
        if (wdi_is_word(value->string, strlen(value->string), names[i])) {
            *result = i;
            return WD_OK;
        }
    }
    const wdi_name_list list = wdi_list_names(names, name_count);
    return expected(value, list.text, error);
}
