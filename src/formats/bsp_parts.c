// What each class of entity is to a player, as the map starts.
#include "base/elementary.h"
#include "formats/bsp.h"
#include "formats/text.h"

#include <string.h>

enum {
    SKIN_LADDER = -16,
    DOOR_STARTS_OPEN = 1,
    TELEPORT_NO_PLAYERS = 2,
    PUSH_ONCE = 1,
    PUSH_STARTS_OFF = 2,
};

typedef enum behaviour {
    SOLID,
    SLIDING_DOOR, ///< A door that may start open.
    DOOR,         ///< Solid unless it has a skin.
    VOLUME,       ///< Its skin says what fills it.
    LADDER,
    TELEPORT,
    PUSH,
} behaviour;

typedef struct brush_class {
    const char *name;
    behaviour behaviour;
    uint32_t absent_flags; ///< With one of these spawnflags, players pass through it.
} brush_class;

/// A class that is not here does nothing to a player's movement.
static const brush_class classes[] = {
    {"func_wall", SOLID, 0},
    {"func_wall_toggle", SOLID, 1},
    {"func_breakable", SOLID, 0},
    {"func_pushable", SOLID, 0},
    {"func_button", SOLID, 0},
    {"func_rot_button", SOLID, 1},
    {"func_healthcharger", SOLID, 0},
    {"func_recharge", SOLID, 0},
    {"func_rotating", SOLID, 64},
    {"func_pendulum", SOLID, 8},
    {"func_conveyor", SOLID, 2},
    {"func_plat", SOLID, 0},
    {"func_platrot", SOLID, 0},
    {"func_train", SOLID, 8},
    {"func_tracktrain", SOLID, 8},
    {"func_vehicle", SOLID, 8},
    {"momentary_door", SOLID, 0},
    {"func_door", SLIDING_DOOR, 8},
    {"func_door_rotating", DOOR, 8},
    {"func_illusionary", VOLUME, 0},
    {"func_water", VOLUME, 0},
    {"func_ladder", LADDER, 0},
    {"trigger_teleport", TELEPORT, TELEPORT_NO_PLAYERS},
    {"trigger_push", PUSH, PUSH_STARTS_OFF},
};

static const brush_class *class_of(const wdi_bsp_entity *entity)
{
    for (size_t i = 0; i < WDI_COUNT_OF(classes); i++) {
        if (strcmp(entity->class_name, classes[i].name) == 0) {
            return (entity->flags & classes[i].absent_flags) == 0 ? &classes[i] : NULL;
        }
    }
    return NULL;
}

/// The way that pitch and yaw face, rounded as a player's view is.
static wd_vec3 direction_of(wd_vec3 angles)
{
    const double pitch = (double)(float)((double)angles.x * (WDI_PI / 180.0));
    const double yaw = (double)(float)((double)angles.y * (WDI_PI / 180.0));
    const float level = (float)wdi_cos(pitch);
    return wdi_vec3(level * (float)wdi_cos(yaw), level * (float)wdi_sin(yaw),
                    0.0f - (float)wdi_sin(pitch));
}

// ---- Roles -------------------------------------------------------------------------------------
// Each returns whether the entity is anything to a player.

static bool fill_by_skin(const wdi_bsp_entity *entity, wd_map_part *part)
{
    const int32_t skin = entity->skin;
    part->role = skin == SKIN_LADDER ? WD_MAP_ROLE_LADDER : WD_MAP_ROLE_LIQUID;
    part->contents = skin;
    return skin < WD_MAP_SOLID && skin >= SKIN_LADDER;
}

static void slide_open(const wdi_bsp_entity *door, const wdi_bsp_model *model, wd_map_part *part)
{
    const wd_vec3 direction = direction_of(door->angles);
    const float extent =
        wdi_dot(wdi_abs3(direction), wdi_sub(model->bounds.max, model->bounds.min));
    part->origin = wdi_add_scaled(part->origin, direction, extent - door->lip);
}

static bool aim_teleport(wdi_bsp_reader *reader, const wdi_bsp_entity *entity,
                         wd_hull_trigger *trigger)
{
    for (uint32_t i = 0; i < reader->entity_count && entity->target[0] != '\0'; i++) {
        const wdi_bsp_entity *target = &reader->entities[i];
        if (strcmp(target->name, entity->target) == 0) {
            trigger->kind = WD_HULL_TRIGGER_TELEPORT;
            trigger->destination = target->origin;
            trigger->angles = target->angles;
            return true;
        }
    }
    wdi_bsp_warn_of_entity(reader, entity, "no entity is its target, so it does nothing");
    return false;
}

static void aim_push(const wdi_bsp_entity *entity, wd_hull_trigger *trigger)
{
    trigger->kind =
        (entity->flags & PUSH_ONCE) != 0 ? WD_HULL_TRIGGER_PUSH_ONCE : WD_HULL_TRIGGER_PUSH;
    trigger->push =
        wdi_scale(direction_of(entity->angles), entity->speed != 0.0f ? entity->speed : 100.0f);
}

static bool give_role(wdi_bsp_reader *reader, const wdi_bsp_entity *entity, behaviour kind,
                      wd_map_part *part)
{
    switch (kind) {
    case SOLID:
        return true;
    case SLIDING_DOOR:
    case DOOR:
        return entity->skin == 0 || fill_by_skin(entity, part);
    case VOLUME:
        return fill_by_skin(entity, part);
    case LADDER:
        part->role = WD_MAP_ROLE_LADDER;
        return true;
    case TELEPORT:
    case PUSH:
        break;
    }
    part->role = WD_MAP_ROLE_TRIGGER;
    part->trigger.id = (uint32_t)(entity - reader->entities) + 1;
    if (kind == TELEPORT) {
        return aim_teleport(reader, entity, &part->trigger);
    }
    aim_push(entity, &part->trigger);
    return true;
}

// ---- Placing -----------------------------------------------------------------------------------

static wd_status add_part(wdi_bsp_reader *reader, wd_map_part part, const wdi_bsp_model *model)
{
    memcpy(part.roots, model->roots, sizeof part.roots);
    if (part.role == WD_MAP_ROLE_LADDER) {
        part.centre = wdi_bounds_centre(model->bounds);
    }
    reader->parts[reader->part_count++] = part;
    return part.role == WD_MAP_ROLE_SOLID ? wdi_bsp_add_faces(reader, model, part.origin) : WD_OK;
}

/// The number in "*7", or 0 if the map has no such model for an entity.
static uint32_t model_index(const wdi_bsp_reader *reader, const char *name)
{
    const uint32_t count = reader->lumps[WDI_LUMP_MODELS].count;
    uint32_t index = 0;
    for (name++; wdi_is_digit(*name) && index < count; name++) {
        index = 10 * index + (uint32_t)(*name - '0');
    }
    return index < count ? index : 0;
}

static wd_status place_brush(wdi_bsp_reader *reader, const wdi_bsp_entity *entity, behaviour kind)
{
    const uint32_t index = model_index(reader, entity->model);
    if (index == 0) {
        wdi_bsp_warn_of_entity(reader, entity, "the map lacks its model, so it is left out");
        return WD_OK;
    }
    wd_map_part part = {.role = WD_MAP_ROLE_SOLID, .origin = entity->origin};
    if (!give_role(reader, entity, kind, &part)) {
        return WD_OK;
    }
    wdi_bsp_model model;
    WDI_TRY(wdi_bsp_read_model(reader, index, &model));
    if (kind == SLIDING_DOOR && (entity->flags & DOOR_STARTS_OPEN) != 0) {
        slide_open(entity, &model, &part);
    }
    return add_part(reader, part, &model);
}

static void place_spawn(wdi_bsp_reader *reader, const wdi_bsp_entity *entity)
{
    const bool is_start = strcmp(entity->class_name, "info_player_start") == 0;
    if (is_start || strcmp(entity->class_name, "info_player_deathmatch") == 0) {
        reader->spawns[reader->spawn_count++] =
            (wd_spawn){is_start ? WD_SPAWN_START : WD_SPAWN_DEATHMATCH,
                       wdi_add(entity->origin, wdi_vec3(0.0f, 0.0f, 1.0f)), entity->angles};
    }
}

wd_status wdi_bsp_place_entities(wdi_bsp_reader *reader)
{
    const wd_allocator *allocator = &reader->options->allocator;
    reader->parts = wdi_allocate(allocator, (size_t)reader->entity_count + 1, sizeof(wd_map_part));
    reader->spawns = wdi_allocate(allocator, reader->entity_count, sizeof(wd_spawn));
    if (reader->parts == NULL || reader->spawns == NULL) {
        return wdi_out_of_memory("the map's parts", reader->error);
    }
    wdi_bsp_model world;
    WDI_TRY(wdi_bsp_read_model(reader, 0, &world));
    WDI_TRY(add_part(reader, (wd_map_part){.role = WD_MAP_ROLE_SOLID}, &world));
    for (uint32_t i = 0; i < reader->entity_count; i++) {
        const wdi_bsp_entity *entity = &reader->entities[i];
        const brush_class *brush = entity->model[0] == '*' ? class_of(entity) : NULL;
        if (brush != NULL) {
            WDI_TRY(place_brush(reader, entity, brush->behaviour));
        }
        place_spawn(reader, entity);
    }
    return WD_OK;
}
