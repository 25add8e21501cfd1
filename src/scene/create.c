// Checking a scene's definition, and building the scene from it.
#include "scene/layout.h"

#include "base/float_mode.h"
#include "base/memory.h"
#include "scene/combat.h"
#include "scene/crowd.h"
#include "scene/duration.h"
#include "scene/names.h"
#include "scene/platforms.h"
#include "scene/snapshot/sections.h"

#include <inttypes.h>
#include <string.h>

#define SCENE_STAMP 0x454E4353U

wd_scene_def wd_scene_default(void)
{
    return (wd_scene_def){.stamp = SCENE_STAMP,
                          .dt = 0.0166667f,
                          .gravity = 9.8f,
                          .kill_y = -WD_MAX_COORDINATE,
                          .seed = 1,
                          .combat.aim = wd_aim_default()};
}

static const char *name_of(const wd_scene_def *def, uint32_t actor, wdi_name_buffer *buffer)
{
    return wdi_name(def->actors[actor].name, "actor", actor, buffer);
}

// ---- Checks ------------------------------------------------------------------------------------

static wd_status check_actor(const wd_scene_def *def, const wd_actor_def *actor, wd_error *error)
{
    WDI_TRY(wdi_actor_check(actor, error));
    const bool in_metres = def->units == WD_UNITS_METRES;
    if (!in_metres && wd_controller_units(actor->controller) == WD_UNITS_METRES) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                        "a %s moves in metres, but the scene's units are goldsrc; use cs16 or hl, "
                        "or a scene in metres, whose level may also hold a map",
                        wd_controller_name(actor->controller));
    }
    const float unit_size = wd_world_describe(def->world).unit_size;
    const float height = wdi_actor_start_height(actor, unit_size);
    if (height < def->kill_y) {
        const float unit = in_metres ? 1.0f : unit_size;
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "it starts at %s = %g, below kill_y, which is %g",
                        in_metres ? "y" : "z", (double)(height / unit),
                        (double)(def->kill_y / unit));
    }
    return WD_OK;
}

/// `slots` is a hash table of 1 + the index of each earlier actor, with room to spare.
static wd_status claim_name(const wd_scene_def *def, uint32_t actor, uint32_t *slots,
                            size_t slot_count, wd_error *error)
{
    wdi_name_buffer own;
    wdi_name_buffer other;
    const char *name = name_of(def, actor, &own);
    size_t slot = (size_t)(wd_hash_bytes(WD_HASH_START, name, strlen(name)) % slot_count);
    for (; slots[slot] != 0; slot = (slot + 1) % slot_count) {
        if (strcmp(name, name_of(def, slots[slot] - 1, &other)) == 0) {
            return WDI_FAIL(error, WD_ERROR_ARGUMENT,
                            "actors[%" PRIu32 "] is named \"%.80s\" too; names must differ",
                            slots[slot] - 1, name);
        }
    }
    slots[slot] = actor + 1;
    return WD_OK;
}

static wd_status check_actors(const wd_scene_def *def, wd_error *error)
{
    const size_t slot_count = 2 * (size_t)def->actor_count + 1;
    uint32_t *slots = wdi_allocate_zeroed(&def->allocator, slot_count, sizeof *slots);
    if (slots == NULL) {
        return wdi_out_of_memory("the actors' names", error);
    }
    wd_status status = WD_OK;
    for (uint32_t i = 0; i < def->actor_count && status == WD_OK; i++) {
        status = check_actor(def, &def->actors[i], error);
        if (status == WD_OK) {
            status = claim_name(def, i, slots, slot_count, error);
        }
        if (status != WD_OK) {
            wdi_error_locate(error, "actors[%" PRIu32 "]", i);
        }
    }
    wdi_release(&def->allocator, slots);
    return status;
}

static WDI_NOINLINE wd_status check_def(const wd_scene_def *def, wd_error *error)
{
    WDI_TRY(wdi_check_given(def, "def", error));
    WDI_TRY(wdi_check_stamp(def->stamp, SCENE_STAMP, "wd_scene_default()", error));
    WDI_TRY(wdi_check_allocator(&def->allocator, error));
    WDI_TRY(wdi_check_given(def->world, "world", error));
    WDI_TRY(wdi_check_range(def->dt, WD_MIN_SCENE_DT, WD_MAX_SCENE_DT, "dt", error));
    WDI_TRY(wdi_check_range(def->gravity, 0.0f, WD_MAX_GRAVITY, "gravity", error));
    WDI_TRY(wdi_check_range(def->kill_y, -WD_MAX_COORDINATE, WD_MAX_COORDINATE, "kill_y", error));
    if (def->units != WD_UNITS_METRES && def->units != WD_UNITS_GOLDSRC) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "units is %d, which is no wd_units",
                        (int)def->units);
    }
    if (def->actor_count > WD_MAX_ACTORS) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "actor_count is %" PRIu32 "; the most is %d",
                        def->actor_count, WD_MAX_ACTORS);
    }
    if (def->actor_count > 0) {
        WDI_TRY(wdi_check_given(def->actors, "actors", error));
    }
    WDI_TRY(check_actors(def, error));
    WDI_TRY(wdi_platforms_check(def, error));
    return wdi_combat_check(def, error);
}

wd_status wd_scene_check(const wd_scene_def *def, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = check_def(def, error);
    wdi_float_mode_leave(host);
    return status;
}

// ---- Building ----------------------------------------------------------------------------------

static bool allocate_parts(wd_scene *scene, const wd_scene_def *def)
{
    uint64_t name_bytes = 0;
    uint64_t rows = 0;
    for (uint32_t i = 0; i < def->actor_count; i++) {
        name_bytes += wdi_name_size(def->actors[i].name);
        rows += def->actors[i].row_count;
    }
    if (name_bytes > SIZE_MAX / 2 || rows > SIZE_MAX / 2) {
        return false;
    }
    scene->actors = wdi_allocate(&def->allocator, def->actor_count, sizeof *scene->actors);
    scene->names = wdi_allocate(&def->allocator, (size_t)name_bytes, 1);
    scene->rows = wdi_allocate(&def->allocator, (size_t)rows, sizeof *scene->rows);
    return scene->actors != NULL && scene->names != NULL && scene->rows != NULL;
}

static void start_actors(wd_scene *scene, const wd_scene_def *def)
{
    char *names = scene->names;
    wd_actor_input *rows = scene->rows;
    wd_random seeds = {def->seed};
    for (uint32_t i = 0; i < def->actor_count; i++) {
        wd_actor_def actor = def->actors[i];
        actor.name = wdi_name_copy(&names, actor.name, "actor", i);
        if (actor.row_count > 0) {
            actor.rows = memcpy(rows, actor.rows, actor.row_count * sizeof *rows);
            rows += actor.row_count;
        }
        wdi_actor_start(&scene->actors[i], &actor, &scene->stage, wd_random_bits(&seeds));
        if (scene->actors[i].row_ticks > scene->input_ticks) {
            scene->input_ticks = scene->actors[i].row_ticks;
        }
    }
}

static wd_status fill_scene(wd_scene *scene, const wd_scene_def *def, wd_error *error)
{
    if (!allocate_parts(scene, def)) {
        return wdi_out_of_memory("the actors", error);
    }
    WDI_TRY(wdi_platforms_create(scene, def, error));
    WDI_TRY(wdi_crowd_create(scene, error));
    start_actors(scene, def);
    WDI_TRY(wdi_combat_create(scene, def, error));
    return wdi_prepare_snapshots(scene, error);
}

static WDI_NOINLINE wd_status create(const wd_scene_def *def, wd_scene **result, wd_error *error)
{
    WDI_TRY(wdi_check_given(result, "scene", error));
    *result = NULL;
    WDI_TRY(check_def(def, error));

    wd_scene *scene = wdi_allocate(&def->allocator, 1, sizeof *scene);
    if (scene == NULL) {
        return wdi_out_of_memory("the scene", error);
    }
    *scene = (wd_scene){.stage = {.world = def->world,
                                  .collider = wd_world_collider(def->world),
                                  .hull_collider = wd_world_hull_collider(def->world),
                                  .unit_size = wd_world_describe(def->world).unit_size,
                                  .dt = def->dt,
                                  .tick_flicks = wdi_flicks(def->dt),
                                  .gravity = def->gravity,
                                  .kill_y = def->kill_y,
                                  .has_platforms = def->platform_count > 0},
                        .actor_count = def->actor_count,
                        .units = def->units,
                        .allocator = def->allocator};
    const wd_status status = fill_scene(scene, def, error);
    if (status != WD_OK) {
        wd_scene_destroy(scene);
        return status;
    }
    *result = scene;
    return WD_OK;
}

wd_status wd_scene_create(const wd_scene_def *def, wd_scene **scene, wd_error *error)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = create(def, scene, error);
    wdi_float_mode_leave(host);
    return status;
}

void wd_scene_destroy(wd_scene *scene)
{
    if (scene != NULL) {
        const wd_allocator allocator = scene->allocator;
        wdi_combat_destroy(scene);
        wdi_platforms_destroy(scene);
        wdi_crowd_destroy(scene);
        wdi_release(&allocator, scene->actors);
        wdi_release(&allocator, scene->names);
        wdi_release(&allocator, scene->rows);
        wdi_release(&allocator, scene->slots);
        wdi_release(&allocator, scene);
    }
}
