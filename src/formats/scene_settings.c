// An actor's `settings` in a scene file. The core checks their ranges.
#include "formats/scene_reader.h"

#include <string.h>

/// Metres by which the snap exceeds a step height that is set without it, as in the defaults.
static const float SNAP_BEYOND_STEP = 0.02f;

enum {
    MOST_KEYS = 64
};

typedef enum setting_kind {
    NUMBER,
    DEGREES, ///< Kept in radians.
    FLAG,
    MASK,
    DERIVED, ///< It is no field, and the controller's own function reads it.
} setting_kind;

typedef struct setting {
    const char *name;
    setting_kind kind;
    size_t offset;
    float most_degrees; ///< Checked here, because the core would speak of radians.
} setting;

typedef struct settings_table {
    const setting *items;
    size_t count;
} settings_table;

#define MOVER_FIELD(name, kind, most)                                                              \
    {                                                                                              \
#name, kind, offsetof(wd_mover_def, name), most                                            \
    }
#define CHARACTER_FIELD(name, kind, most)                                                          \
    {                                                                                              \
#name, kind, offsetof(wd_character_def, name), most                                        \
    }

#define STRAFE_FIELD(name, kind)                                                                   \
    {                                                                                              \
#name, kind, offsetof(wd_strafe_def, name), 0                                              \
    }

static const setting MOVER_ITEMS[] = {
    MOVER_FIELD(radius, NUMBER, 0),
    MOVER_FIELD(height, NUMBER, 0),
    MOVER_FIELD(step_height, NUMBER, 0),
    MOVER_FIELD(slope_limit, DEGREES, 89),
    MOVER_FIELD(snap_distance, NUMBER, 0),
    {"ignore_layers", MASK, offsetof(wd_mover_def, filter.ignore_layers), 0},
};

static const setting CHARACTER_ITEMS[] = {
    CHARACTER_FIELD(speed, NUMBER, 0),
    CHARACTER_FIELD(ground_smooth_time, NUMBER, 0),
    CHARACTER_FIELD(air_smooth_time, NUMBER, 0),
    CHARACTER_FIELD(turn_smooth_time, NUMBER, 0),
    CHARACTER_FIELD(tank, FLAG, 0),
    CHARACTER_FIELD(turn_speed, DEGREES, 5729),
    CHARACTER_FIELD(gravity, NUMBER, 0),
    CHARACTER_FIELD(terminal_speed, NUMBER, 0),
    CHARACTER_FIELD(jump_speed, NUMBER, 0),
    CHARACTER_FIELD(coyote_time, NUMBER, 0),
    CHARACTER_FIELD(jump_buffer_time, NUMBER, 0),
    CHARACTER_FIELD(repeat_jump, FLAG, 0),
    {"jump_height", DERIVED, 0, 0},
    {"preset", DERIVED, 0, 0},
};

static const setting STRAFE_ITEMS[] = {
    STRAFE_FIELD(sv_gravity, NUMBER),
    STRAFE_FIELD(sv_maxspeed, NUMBER),
    STRAFE_FIELD(sv_accelerate, NUMBER),
    STRAFE_FIELD(sv_airaccelerate, NUMBER),
    STRAFE_FIELD(sv_friction, NUMBER),
    STRAFE_FIELD(edgefriction, NUMBER),
    STRAFE_FIELD(sv_stopspeed, NUMBER),
    STRAFE_FIELD(sv_stepsize, NUMBER),
    STRAFE_FIELD(sv_bounce, NUMBER),
    STRAFE_FIELD(sv_maxvelocity, NUMBER),
    STRAFE_FIELD(player_maxspeed, NUMBER),
    STRAFE_FIELD(player_gravity, NUMBER),
    STRAFE_FIELD(player_friction, NUMBER),
    STRAFE_FIELD(cl_forwardspeed, NUMBER),
    STRAFE_FIELD(cl_backspeed, NUMBER),
    STRAFE_FIELD(cl_sidespeed, NUMBER),
    STRAFE_FIELD(cl_upspeed, NUMBER),
    STRAFE_FIELD(long_jump, FLAG),
    {"ignore_layers", MASK, offsetof(wd_strafe_def, filter.ignore_layers), 0},
    {"sv_wateraccelerate", DERIVED, 0, 0},
    {"sv_waterfriction", DERIVED, 0, 0},
};

static const settings_table STRAFE = {STRAFE_ITEMS, WDI_COUNT_OF(STRAFE_ITEMS)};
static const settings_table MOVER = {MOVER_ITEMS, WDI_COUNT_OF(MOVER_ITEMS)};
static const settings_table CHARACTER = {CHARACTER_ITEMS, WDI_COUNT_OF(CHARACTER_ITEMS)};

// ---- Tables ------------------------------------------------------------------------------------

static wd_status check_keys(const wdi_json *settings, const settings_table *tables,
                            size_t table_count, wd_error *error)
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

static wd_status read_field(const wdi_json *value, const setting *item, void *field,
                            wd_error *error)
{
    float degrees = 0.0f;
    switch (item->kind) {
    case NUMBER:
        return wdi_json_float(value, field, error);
    case DEGREES:
        WDI_TRY(wdi_scene_number(value, 0.0f, item->most_degrees, &degrees, error));
        *(float *)field = wd_radians(degrees);
        break;
    case FLAG:
        return wdi_json_bool(value, field, error);
    case MASK:
        return wdi_json_uint(value, 0, UINT32_MAX, field, error);
    case DERIVED:
        break;
    }
    return WD_OK;
}

static wd_status read_fields(const wdi_json *settings, settings_table table, void *def,
                             wd_error *error)
{
    for (size_t i = 0; i < table.count; i++) {
        const setting *item = &table.items[i];
        const wdi_json *value = wdi_json_find(settings, item->name);
        if (value != NULL) {
            WDI_TRY(read_field(value, item, (char *)def + item->offset, error));
        }
    }
    return WD_OK;
}

/// The core's message starts with the field at fault, as in "radius is" or "mover.radius is".
static wd_status locate_fault(const wdi_json *settings, wd_status status, wd_error *error)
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

// ---- Controllers -------------------------------------------------------------------------------

static wd_status read_capsule(const wdi_json *settings, wd_mover_def *def, wd_error *error)
{
    WDI_TRY(read_fields(settings, MOVER, def, error));
    if (wdi_json_find(settings, "step_height") != NULL &&
        wdi_json_find(settings, "snap_distance") == NULL) {
        def->snap_distance = def->step_height + SNAP_BEYOND_STEP;
    }
    return locate_fault(settings, wd_mover_check(def, error), error);
}

static wd_status read_preset(const wdi_json *value, wd_character_def *def, wd_error *error)
{
    static const char *const names[] = {"default", "tutorial"};
    static wd_character_def (*const makers[])(void) = {wd_character_default, wd_character_tutorial};
    size_t choice = 0;
    WDI_TRY(wdi_json_choice(value, names, WDI_COUNT_OF(names), &choice, error));
    *def = makers[choice]();
    return WD_OK;
}

static wd_status read_jump_height(const wdi_json *settings, wd_character_def *def, wd_error *error)
{
    const wdi_json *value = wdi_json_find(settings, "jump_height");
    if (value == NULL) {
        return WD_OK;
    }
    if (wdi_json_find(settings, "jump_speed") != NULL) {
        return WDI_JSON_FAIL(value, error, WD_ERROR_FORMAT,
                             "give either jump_height or jump_speed, since each sets the other");
    }
    float height = 0.0f;
    WDI_TRY(wdi_json_float(value, &height, error));
    return wdi_scene_at(value, wd_character_set_jump_height(def, height, error), error);
}

static wd_status read_character(const wdi_json *settings, float gravity, wd_actor_def *actor,
                                wd_error *error)
{
    const settings_table tables[] = {MOVER, CHARACTER};
    wd_character_def *def = &actor->character;
    WDI_TRY(check_keys(settings, tables, WDI_COUNT_OF(tables), error));
    WDI_TRY(read_preset(wdi_json_find(settings, "preset"), def, error));
    def->gravity = gravity;
    actor->own_gravity = wdi_json_find(settings, "gravity") != NULL;
    WDI_TRY(read_capsule(settings, &def->mover, error));
    WDI_TRY(read_fields(settings, CHARACTER, def, error));
    WDI_TRY(locate_fault(settings, wd_character_check(def, error), error));
    return read_jump_height(settings, def, error);
}

/// The nearest name would be no help here: it is the controller that is wrong.
static wd_status refuse_character_keys(const wdi_json *settings, wd_error *error)
{
    for (size_t i = 0; i < CHARACTER.count; i++) {
        const wdi_json *value = wdi_json_find(settings, CHARACTER.items[i].name);
        if (value != NULL) {
            return WDI_JSON_FAIL(value, error, WD_ERROR_FORMAT,
                                 "this is a setting of a character, and the controller is a mover");
        }
    }
    return WD_OK;
}

static wd_status read_strafe(const wdi_scene_reader *reader, const wdi_json *settings,
                             wd_strafe_def *def, wd_error *error)
{
    static const char *const idle[] = {"sv_wateraccelerate", "sv_waterfriction"};
    WDI_TRY(check_keys(settings, &STRAFE, 1, error));
    WDI_TRY(read_fields(settings, STRAFE, def, error));
    for (size_t i = 0; i < WDI_COUNT_OF(idle); i++) {
        const wdi_json *value = wdi_json_find(settings, idle[i]);
        if (value != NULL) {
            wd_error warning = {.message = "this has no effect, in the game as here"};
            wdi_scene_warn(reader, value, &warning);
        }
    }
    return locate_fault(settings, wd_strafe_check(def, error), error);
}

wd_status wdi_scene_read_settings(const wdi_scene_reader *reader, const wdi_json *settings,
                                  wd_actor_def *actor, wd_error *error)
{
    if (settings == NULL) {
        return WD_OK;
    }
    if (actor->controller == WD_CONTROLLER_CHARACTER) {
        return read_character(settings, reader->file->def.gravity, actor, error);
    }
    if (wd_controller_units(actor->controller) == WD_UNITS_GOLDSRC) {
        return read_strafe(reader, settings, &actor->strafe, error);
    }
    WDI_TRY(refuse_character_keys(settings, error));
    WDI_TRY(check_keys(settings, &MOVER, 1, error));
    return read_capsule(settings, &actor->mover, error);
}
