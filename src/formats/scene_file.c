// What a wd_scene_file owns, and the actors that are added to it after reading.
#include "formats/scene_reader.h"

#include "base/float_mode.h"
#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    WANDERER_NAME_SIZE = sizeof "wanderer4294967295"
};

void *wdi_scene_file_keep(wd_scene_file *file, void *block)
{
    const wd_allocator *allocator = &file->def.allocator;
    void **blocks = block == NULL ? NULL
                                  : wdi_reserve(allocator, (void *)file->blocks,
                                                file->block_count + 1, sizeof *blocks);
    if (blocks == NULL) {
        wdi_release(allocator, block);
        return NULL;
    }
    file->blocks = blocks;
    blocks[file->block_count++] = block;
    return block;
}

wd_status wdi_scene_file_keep_spawns(wd_scene_file *file, const wd_map_file *map, wd_error *error)
{
    if (file->spawn_count > 0 || map->spawn_count == 0) {
        return WD_OK;
    }
    wd_spawn *spawns = wdi_scene_file_keep(
        file, wdi_allocate(&file->def.allocator, map->spawn_count, sizeof *spawns));
    if (spawns == NULL) {
        return wdi_out_of_memory("the spawn points", error);
    }
    file->spawns = memcpy(spawns, map->spawns, map->spawn_count * sizeof *spawns);
    file->spawn_count = map->spawn_count;
    return WD_OK;
}

const char *wdi_scene_file_keep_text(wd_scene_file *file, const char *text)
{
    const size_t size = strlen(text) + 1;
    char *copy = wdi_scene_file_keep(file, wdi_allocate(&file->def.allocator, size, 1));
    return copy != NULL ? memcpy(copy, text, size) : NULL;
}

void wdi_scene_file_allow_one_way(const wd_scene_file *file, wd_actor_def *actor)
{
    actor->mover.one_way_layers |= file->one_way_layers;
    actor->character.mover.one_way_layers |= file->one_way_layers;
}

void wd_scene_file_release(wd_scene_file *file)
{
    if (file == NULL) {
        return;
    }
    const wd_allocator *allocator = &file->def.allocator;
    for (size_t i = 0; i < file->block_count; i++) {
        wdi_release(allocator, file->blocks[i]);
    }
    wdi_release(allocator, (void *)file->blocks);
    for (uint32_t i = 0; i < file->track_count; i++) {
        wd_path_destroy(file->tracks[i].path);
    }
    wdi_release(allocator, file->tracks);
    wdi_release(allocator, (void *)file->trigger_names);
    wdi_release(allocator, file->actors);
    wd_world_destroy(file->def.world);
    *file = (wd_scene_file){0};
}

/// `added` has room for a pointer to each. They count only once they all have a place.
static wd_status append_wanderers(wd_scene_file *file, wd_controller controller, uint32_t count,
                                  wd_actor_def **added, wd_error *error)
{
    wd_scene_def *def = &file->def;
    char *names =
        wdi_scene_file_keep(file, wdi_allocate(&def->allocator, count, WANDERER_NAME_SIZE));
    wd_actor_def *actors = names == NULL ? NULL
                                         : wdi_reserve(&def->allocator, file->actors,
                                                       def->actor_count + count, sizeof *actors);
    if (actors == NULL) {
        return wdi_out_of_memory("the wanderers", error);
    }
    file->actors = actors;
    def->actors = actors;
    for (uint32_t i = 0; i < count; i++) {
        char *name = names + (size_t)i * WANDERER_NAME_SIZE;
        (void)snprintf(name, WANDERER_NAME_SIZE, "wanderer%" PRIu32, def->actor_count + i + 1);
        added[i] = &actors[def->actor_count + i];
        *added[i] = wd_actor_default(controller);
        added[i]->name = name;
        added[i]->blocks = controller == WD_CONTROLLER_CHARACTER;
        added[i]->driver = WD_DRIVER_WANDER;
        wdi_scene_file_allow_one_way(file, added[i]);
    }
    WDI_TRY(wdi_scene_place(file, added, count, error));
    def->actor_count += count;
    return WD_OK;
}

wd_status wd_scene_file_add_wanderers(wd_scene_file *file, wd_controller controller, uint32_t count,
                                      wd_error *error)
{
    WDI_TRY(wdi_check_given(file, "file", error));
    const wd_scene_def *def = &file->def;
    const wd_actor_def wanderer = wd_actor_default(controller);
    WDI_TRY(wd_actor_check(&wanderer, error));
    if ((uint64_t)def->actor_count + count > WD_MAX_ACTORS) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "a scene may have at most %d actors", WD_MAX_ACTORS);
    }
    if (count == 0) {
        return WD_OK;
    }
    WDI_TRY(wdi_check_given(def->world, "world", error));
    wd_actor_def **added =
        (wd_actor_def **)wdi_allocate(&def->allocator, count, sizeof(wd_actor_def *));
    if (added == NULL) {
        return wdi_out_of_memory("the wanderers", error);
    }
    const wdi_float_mode host = wdi_float_mode_enter();
    const wd_status status = append_wanderers(file, controller, count, added, error);
    wdi_float_mode_leave(host);
    wdi_release(&def->allocator, (void *)added);
    return status;
}
