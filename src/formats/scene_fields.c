#include "formats/scene_fields.h"

#include <string.h>

enum {
    MOST_KEYS = 64
};

wd_status wdi_check_fields(const wdi_json *settings, const wdi_fields *tables, size_t table_count,
                           wd_error *error)
{
    const char *keys[MOST_KEYS];
    size_t count = 0;
    for (size_t table = 0; table < table_count; table++) {
        for (size_t i = 0; i < tables[table].count; i++) {
            keys[count++] = tables[table].items[i].name;
        }
    }
    return wdi_json_check_keys(settings, keys, count, error);
}

static wd_status read_field(const wdi_json *value, const wdi_field *item, void *field,
                            wd_error *error)
{
    float degrees = 0.0f;
    switch (item->kind) {
    case WDI_NUMBER:
        return wdi_json_float(value, field, error);
    case WDI_DEGREES:
        WDI_TRY(wdi_scene_number(value, 0.0f, item->most_degrees, &degrees, error));
        *(float *)field = wd_radians(degrees);
        break;
    case WDI_FLAG:
        return wdi_json_bool(value, field, error);
    case WDI_WHOLE:
        return wdi_json_uint(value, 0, UINT32_MAX, field, error);
    case WDI_VECTOR:
        return wdi_json_vec3(value, field, error);
    case WDI_DERIVED:
        break;
    }
    return WD_OK;
}

wd_status wdi_read_fields(const wdi_json *settings, wdi_fields table, void *def, wd_error *error)
{
    for (size_t i = 0; i < table.count; i++) {
        const wdi_field *item = &table.items[i];
        const wdi_json *value = wdi_json_find(settings, item->name);
        if (value != NULL) {
            WDI_TRY(read_field(value, item, (char *)def + item->offset, error));
        }
    }
    return WD_OK;
}

wd_status wdi_locate_fault(const wdi_json *settings, wd_status status, wd_error *error)
{
    if (status == WD_OK || error == NULL) {
        return status;
    }
    char *message = error->message;
    const char *end = strstr(message, " is ");
    const char *start = end;
    while (start != NULL && start > message && start[-1] != ' ' && start[-1] != '.') {
        start--;
    }
    for (uint32_t i = 0; start != NULL && i < settings->count; i++) {
        if (wdi_is_word(start, (size_t)(end - start), settings->items[i].key)) {
            memmove(message, start, strlen(start) + 1);
            return wdi_scene_at(&settings->items[i], status, error);
        }
    }
    return wdi_scene_at(settings, status, error);
}

wd_status wdi_read_object(const wdi_json *settings, wdi_fields table, void *def, wd_error *error)
{
    WDI_TRY(wdi_check_fields(settings, &table, 1, error));
    return wdi_read_fields(settings, table, def, error);
}
