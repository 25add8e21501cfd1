// Tables that map the keys of an object in a scene file to the fields of a struct.
#ifndef WDI_FORMATS_SCENE_FIELDS_H
#define WDI_FORMATS_SCENE_FIELDS_H

#include "formats/scene_reader.h"

typedef enum wdi_field_kind {
    WDI_NUMBER,
    WDI_DEGREES, ///< Kept in radians.
    WDI_FLAG,
    WDI_WHOLE, ///< A uint32_t.
    WDI_VECTOR,
    WDI_DERIVED, ///< It is no field, and the caller reads it.
} wdi_field_kind;

typedef struct wdi_field {
    const char *name;
    wdi_field_kind kind;
    size_t offset;
    float most_degrees; ///< Checked here, because the core would speak of radians.
} wdi_field;

typedef struct wdi_fields {
    const wdi_field *items;
    size_t count;
} wdi_fields;

/// The settings of a GoldSrc actor, within a wd_strafe_def.
wdi_fields wdi_strafe_fields(void);

/// Those of a capsule, within a wd_mover_def, and the reading and checking of them.
wdi_fields wdi_mover_fields(void);
wd_status wdi_scene_read_capsule(const wdi_json *settings, wd_mover_def *def, wd_error *error);

/// `gravity` is the scene's.
wd_status wdi_scene_read_character(const wdi_json *settings, float gravity, wd_actor_def *actor,
                                   wd_error *error);

/// For a mover's settings. The nearest name would be no help: it is the controller that is wrong.
wd_status wdi_scene_refuse_character_keys(const wdi_json *settings, wd_error *error);

// clang-format off
#define WDI_FIELD(type, name, kind, most) {#name, kind, offsetof(type, name), most}
// clang-format on
#define WDI_FIELDS(array) ((wdi_fields){(array), WDI_COUNT_OF(array)})

/// Refuses a key that is in none of the tables.
wd_status wdi_check_fields(const wdi_json *settings, const wdi_fields *tables, size_t table_count,
                           wd_error *error);

wd_status wdi_read_fields(const wdi_json *settings, wdi_fields table, void *def, wd_error *error);

/// Both of those, for an object with one table.
wd_status wdi_read_object(const wdi_json *settings, wdi_fields table, void *def, wd_error *error);

/// As wdi_scene_at(), for a message from the core that starts with the field at fault, as in
/// "radius is" or "mover.radius is".
wd_status wdi_locate_fault(const wdi_json *settings, wd_status status, wd_error *error);

#endif
