// The `actors` of a scene file.
#include "formats/scene_reader.h"

#include "base/memory.h"
#include "base/vec.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_CONTROLLERS = 16
};

/// Degrees.
static const float LARGEST_FACING = 3600.0f;

static wd_status read_controller(const wdi_json *value, wd_controller *controller, wd_error *error)
{
    const char *names[MOST_CONTROLLERS];
    size_t count = 0;
    for (; wd_controller_name((wd_controller)count) != NULL; count++) {
        names[count] = wd_controller_name((wd_controller)count);
    }
    size_t choice = WD_CONTROLLER_CHARACTER;
    WDI_TRY(wdi_json_choice(value, names, count, &choice, error));
    *controller = (wd_controller)choice;
    return WD_OK;
}

static wd_status read_name(wd_scene_file *file, const wdi_json *value, uint32_t index,
                           wd_error *error)
{
    char numbered[sizeof "actor4294967295"];
    (void)snprintf(numbered, sizeof numbered, "actor%" PRIu32, index + 1);
    const char *name = numbered;
    WDI_TRY(wdi_json_string(value, &name, error));

    const size_t size = strlen(name) + 1;
    char *copy = wdi_scene_file_keep(file, wdi_allocate(&file->def.allocator, size, 1));
    if (copy == NULL) {
        return wdi_out_of_memory("an actor's name", error);
    }
    file->actors[index].name = memcpy(copy, name, size);
    return WD_OK;
}

static wd_status read_rows(const wdi_scene_reader *reader, const wdi_json *path,
                           wd_actor_def *actor, wd_error *error)
{
    wd_source source;
    WDI_TRY(wdi_scene_open(reader, path, &source, error));
    wd_inputs inputs;
    const wd_status status = wd_inputs_read(&source, actor->controller, reader->file->def.dt,
                                            reader->options, &inputs, error);
    wd_source_close(&source);
    WDI_TRY(wdi_scene_at(path, status, error));

    actor->driver = WD_DRIVER_ROWS;
    actor->row_count = inputs.row_count;
    actor->rows = wdi_scene_file_keep(reader->file, inputs.rows);
    return actor->rows != NULL ? WD_OK : wdi_out_of_memory("the inputs", error);
}

static wd_status read_driver(const wdi_scene_reader *reader, const wdi_json *entry,
                             wd_actor_def *actor, wd_error *error)
{
    const wdi_json *inputs = wdi_json_find(entry, "inputs");
    bool wanders = false;
    WDI_TRY(wdi_json_bool(wdi_json_find(entry, "wander"), &wanders, error));
    if (wanders && inputs != NULL) {
        return WDI_JSON_FAIL(inputs, error, WD_ERROR_FORMAT,
                             "an actor either wanders or has inputs, and this one does both");
    }
    actor->driver = wanders ? WD_DRIVER_WANDER : WD_DRIVER_HOST;
    return inputs != NULL ? read_rows(reader, inputs, actor, error) : WD_OK;
}

static wd_status read_actor(const wdi_scene_reader *reader, const wdi_json *entry, uint32_t index,
                            wd_error *error)
{
    static const char *const keys[] = {"name",   "controller", "position", "velocity",
                                       "facing", "settings",   "inputs",   "wander"};
    WDI_TRY(wdi_json_check_keys(entry, keys, WDI_COUNT_OF(keys), error));
    wd_controller controller = WD_CONTROLLER_CHARACTER;
    WDI_TRY(read_controller(wdi_json_find(entry, "controller"), &controller, error));

    wd_actor_def *actor = &reader->file->actors[index];
    *actor = wd_actor_default(controller);
    WDI_TRY(read_name(reader->file, wdi_json_find(entry, "name"), index, error));
    WDI_TRY(wdi_json_vec3(wdi_json_find(entry, "position"), &actor->position, error));
    WDI_TRY(wdi_json_vec3(wdi_json_find(entry, "velocity"), &actor->velocity, error));
    float degrees = 0.0f;
    WDI_TRY(wdi_scene_number(wdi_json_find(entry, "facing"), -LARGEST_FACING, LARGEST_FACING,
                             &degrees, error));
    actor->facing = wd_radians(degrees);
    WDI_TRY(wdi_scene_read_settings(wdi_json_find(entry, "settings"), reader->file->def.gravity,
                                    actor, error));
    return read_driver(reader, entry, actor, error);
}

// ---- Wanderers with no position ----------------------------------------------------------------

static bool needs_floor(const wdi_json *entry, const wd_actor_def *actor)
{
    return actor->driver == WD_DRIVER_WANDER && wdi_json_find(entry, "position") == NULL;
}

/// One search serves them all, with a body that holds each of theirs. Returns their number.
static uint32_t measure_unplaced(const wd_scene_file *file, const wdi_json *entries,
                                 wd_mover_def *largest)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < file->def.actor_count; i++) {
        const wd_actor_def *actor = &file->actors[i];
        if (!needs_floor(&entries->items[i], actor)) {
            continue;
        }
        const wd_mover_def *body =
            actor->controller == WD_CONTROLLER_MOVER ? &actor->mover : &actor->character.mover;
        if (count++ == 0) {
            *largest = *body;
        }
        largest->radius = wdi_max(largest->radius, body->radius);
        largest->height = wdi_max(largest->height, body->height);
        largest->slope_limit = wdi_min(largest->slope_limit, body->slope_limit);
    }
    return count;
}

static wd_status place_wanderers(wd_scene_file *file, const wdi_json *entries, wd_error *error)
{
    const wd_scene_def *def = &file->def;
    wd_mover_def largest = wd_mover_default();
    const uint32_t count = measure_unplaced(file, entries, &largest);
    if (count == 0) {
        return WD_OK;
    }
    wd_vec3 *places = wdi_allocate(&def->allocator, count, sizeof *places);
    if (places == NULL) {
        return wdi_out_of_memory("the wanderers", error);
    }
    const wd_status status =
        wd_find_floor(def->world, &largest, def->seed, places, count, &def->allocator, error);
    for (uint32_t i = 0, used = 0; status == WD_OK && i < def->actor_count; i++) {
        if (needs_floor(&entries->items[i], &file->actors[i])) {
            file->actors[i].position = places[used++];
        }
    }
    wdi_release(&def->allocator, places);
    if (status == WD_ERROR_ARGUMENT) {
        wdi_error_locate(error, "a wanderer has no position");
    }
    return wdi_scene_at(entries, status, error);
}

wd_status wdi_scene_read_actors(const wdi_scene_reader *reader, wd_error *error)
{
    wd_scene_file *file = reader->file;
    const wdi_json *entries = wdi_json_find(reader->root, "actors");
    if (entries == NULL) {
        return WD_OK;
    }
    WDI_TRY(wdi_json_expect(entries, WDI_JSON_ARRAY, error));
    if (entries->count > WD_MAX_ACTORS) {
        return WDI_JSON_FAIL(entries, error, WD_ERROR_LIMIT,
                             "there are %" PRIu32 "; the most is %d", entries->count,
                             WD_MAX_ACTORS);
    }
    file->actors = wdi_allocate(&file->def.allocator, entries->count, sizeof *file->actors);
    if (file->actors == NULL) {
        return wdi_out_of_memory("the actors", error);
    }
    file->def.actors = file->actors;
    file->def.actor_count = entries->count;
    for (uint32_t i = 0; i < entries->count; i++) {
        WDI_TRY(read_actor(reader, &entries->items[i], i, error));
    }
    WDI_TRY(place_wanderers(file, entries, error));
    return wdi_scene_at_item(entries, "actors[", wd_scene_check(&file->def, error), error);
}
