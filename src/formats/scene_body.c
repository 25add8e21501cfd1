// A body's `settings` in a scene file.
#include "formats/scene_fields.h"

#include <string.h>

#define BODY_FIELD(name) WDI_FIELD(wd_body_def, name, WDI_NUMBER, 0)

static const wdi_field BODY[] = {
    BODY_FIELD(radius),
    BODY_FIELD(height),
    BODY_FIELD(mass),
    BODY_FIELD(gravity),
    BODY_FIELD(drag),
    BODY_FIELD(linear_drag),
    BODY_FIELD(restitution),
    {"ignore_layers", WDI_WHOLE, offsetof(wd_body_def, filter.ignore_layers), 0},
    {"material", WDI_DERIVED, 0, 0},
};

static wd_status read_material(const wdi_scene_reader *reader, const wdi_json *value,
                               wd_body_def *def, wd_error *error)
{
    const char *name = NULL;
    WDI_TRY(wdi_json_string(value, &name, error));
    if (name == NULL) {
        return WD_OK;
    }
    const wdi_json *materials = wdi_json_find(reader->root, "materials");
    const wdi_json *named = wdi_json_find(materials, name);
    if (named == NULL) {
        const wdi_excerpt given = wdi_excerpt_of(name, strlen(name));
        return WDI_JSON_FAIL(value, error, WD_ERROR_FORMAT,
                             "there is no material \"%s\"; define it under \"materials\"",
                             given.text);
    }
    // The world's materials are the default one and then these.
    const wd_surface surface = {.material = (uint32_t)(named - materials->items) + 1};
    const wd_collider level = wd_world_collider(reader->file->def.world);
    const wd_material material = level.material(level.context, &surface);
    def->static_friction = material.static_friction;
    def->kinetic_friction = material.kinetic_friction;
    return WD_OK;
}

wd_status wdi_scene_read_body(const wdi_scene_reader *reader, const wdi_json *settings,
                              wd_actor_def *actor, wd_error *error)
{
    WDI_TRY(wdi_read_object(settings, WDI_FIELDS(BODY), &actor->body, error));
    WDI_TRY(read_material(reader, wdi_json_find(settings, "material"), &actor->body, error));
    actor->own_gravity = wdi_json_find(settings, "gravity") != NULL;
    return wdi_locate_fault(settings, wd_body_check(&actor->body, error), error);
}
