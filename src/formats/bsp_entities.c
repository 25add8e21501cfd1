// The entity lump: blocks of "key" "value" pairs in braces. People edit it by hand, so it is read
// as leniently as the game reads it.
#include "formats/bsp.h"
#include "formats/number.h"
#include "formats/text.h"

#include <string.h>

enum {
    MOST_WARNINGS = 10
};

/// Far past any map, and within what a map's parts may hold.
static const float largest_number = 1e6f;

void wdi_bsp_warn_of_entity(wdi_bsp_reader *reader, const wdi_bsp_entity *entity, const char *what)
{
    if (++reader->warning_count <= MOST_WARNINGS) {
        const wdi_excerpt name = wdi_excerpt_of(entity->class_name, strlen(entity->class_name));
        wdi_warn(reader->options, "%s: entity %u (%s): %s%s", reader->name,
                 (unsigned)(entity - reader->entities), name.text, what,
                 reader->warning_count == MOST_WARNINGS ? "; no more are listed" : "");
    }
}

// ---- Tokens ------------------------------------------------------------------------------------

typedef enum token_kind {
    END,
    OPEN,
    CLOSE,
    WORD,
} token_kind;

static bool is_blank(char c)
{
    return c != '\0' && (unsigned char)c <= ' ';
}

static char *skip_blanks(char *at)
{
    for (;;) {
        while (is_blank(*at)) {
            at++;
        }
        if (at[0] != '/' || at[1] != '/') {
            return at;
        }
        at += strcspn(at, "\n");
    }
}

/// Ends a word with a zero byte in place. There are no escapes.
static token_kind next_token(char **cursor, const char **word)
{
    char *at = skip_blanks(*cursor);
    if (*at == '\0') {
        return END;
    }
    if (*at == '{' || *at == '}') {
        *cursor = at + 1;
        return *at == '{' ? OPEN : CLOSE;
    }
    const bool is_quoted = *at == '"';
    at += is_quoted;
    *word = at;
    at += strcspn(at, is_quoted ? "\"" : " \t\r\n");
    *cursor = *at != '\0' ? at + 1 : at;
    *at = '\0';
    return WORD;
}

// ---- Values ------------------------------------------------------------------------------------

/// As in the game, what is missing or no number counts as 0. False if one is out of range.
static bool parse_numbers(const char *text, float *numbers, size_t count)
{
    bool in_range = true;
    for (size_t i = 0; i < count; i++) {
        float number = 0.0f;
        const char *end = wdi_parse_float(text + strspn(text, " \t"), '.', &number);
        const bool fits = end == NULL || fabsf(number) <= largest_number;
        numbers[i] = end != NULL && fits ? number : 0.0f;
        in_range &= fits;
        text = end != NULL ? end + strcspn(end, " \t") : "";
    }
    return in_range;
}

static wd_vec3 angles_of_yaw(float yaw)
{
    if (yaw == -1.0f || yaw == -2.0f) {
        return wdi_vec3(yaw == -1.0f ? -90.0f : 90.0f, 0.0f, 0.0f);
    }
    return wdi_vec3(0.0f, yaw, 0.0f);
}

static bool is_key(const char *key, const char *name)
{
    return wdi_is_word(key, strlen(key), name);
}

/// False if a number is out of range.
static bool set_key(wdi_bsp_entity *entity, const char *key, const char *value)
{
    float numbers[3];
    const bool in_range = parse_numbers(value, numbers, 3);
    const wd_vec3 vector = {numbers[0], numbers[1], numbers[2]};
    if (is_key(key, "origin")) {
        entity->origin = vector;
    } else if (is_key(key, "angles")) {
        entity->angles = vector;
    } else if (is_key(key, "angle")) {
        entity->angles = angles_of_yaw(vector.x);
    } else if (is_key(key, "speed")) {
        entity->speed = vector.x;
    } else if (is_key(key, "lip")) {
        entity->lip = vector.x;
    } else if (is_key(key, "skin")) {
        entity->skin = (int32_t)vector.x;
    } else {
        return true;
    }
    return in_range;
}

static void set_word(wdi_bsp_entity *entity, const char *key, const char *value)
{
    if (is_key(key, "classname")) {
        entity->class_name = value;
    } else if (is_key(key, "model")) {
        entity->model = value;
    } else if (is_key(key, "targetname")) {
        entity->name = value;
    } else if (is_key(key, "target")) {
        entity->target = value;
    } else if (is_key(key, "spawnflags")) {
        entity->flags = 0;
        for (; wdi_is_digit(*value); value++) {
            entity->flags = 10 * entity->flags + (uint32_t)(*value - '0');
        }
    }
}

// ---- Blocks ------------------------------------------------------------------------------------

/// Reads up to the next brace or the end, and returns which it was.
static token_kind read_block(wdi_bsp_reader *reader, char **cursor, wdi_bsp_entity *entity)
{
    *entity = (wdi_bsp_entity){.class_name = "", .model = "", .name = "", .target = ""};
    bool in_range = true;
    const char *key = "";
    const char *value = "";
    token_kind kind;
    while ((kind = next_token(cursor, &key)) == WORD) {
        kind = next_token(cursor, &value);
        if (kind != WORD) {
            wdi_bsp_warn_of_entity(reader, entity, "a key has no value");
            break;
        }
        set_word(entity, key, value);
        in_range &= set_key(entity, key, value);
    }
    if (!in_range) {
        wdi_bsp_warn_of_entity(reader, entity, "a number past a million is taken as 0");
    }
    if (kind != CLOSE) {
        wdi_bsp_warn_of_entity(reader, entity, "its closing brace is missing");
    }
    return kind;
}

static wd_status add_entity(wdi_bsp_reader *reader)
{
    if (reader->entity_count == WD_MAX_MAP_ENTITIES) {
        return WDI_BSP_FAIL(reader, WD_ERROR_LIMIT, "the map has more than %d entities",
                            WD_MAX_MAP_ENTITIES);
    }
    wdi_bsp_entity *entities = wdi_reserve(&reader->options->allocator, reader->entities,
                                           (size_t)reader->entity_count + 1, sizeof *entities);
    if (entities == NULL) {
        return wdi_out_of_memory("the map's entities", reader->error);
    }
    reader->entities = entities;
    reader->entity_count++;
    return WD_OK;
}

wd_status wdi_bsp_read_entities(wdi_bsp_reader *reader)
{
    const wdi_lump *lump = &reader->lumps[WDI_LUMP_ENTITIES];
    reader->entity_text = wdi_allocate(&reader->options->allocator, (size_t)lump->count + 1, 1);
    if (reader->entity_text == NULL) {
        return wdi_out_of_memory("the map's entities", reader->error);
    }
    memcpy(reader->entity_text, lump->bytes, lump->count);
    reader->entity_text[lump->count] = '\0';

    char *cursor = reader->entity_text;
    cursor += strncmp(cursor, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    bool has_strays = false;
    const char *stray;
    for (token_kind kind = next_token(&cursor, &stray); kind != END;) {
        if (kind == OPEN) {
            WDI_TRY(add_entity(reader));
            kind = read_block(reader, &cursor, &reader->entities[reader->entity_count - 1]);
        } else {
            has_strays = true;
            kind = CLOSE;
        }
        kind = kind == CLOSE ? next_token(&cursor, &stray) : kind;
    }
    if (has_strays || reader->entity_count == 0) {
        wdi_warn(reader->options, "%s: %s", reader->name,
                 has_strays ? "text between the entities is left out" : "it has no entities");
    }
    return WD_OK;
}
