// What a wd_scene_file owns, and the actors that are added to it after reading.
#include "formats/scene_reader.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>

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
    wdi_release(allocator, file->actors);
    wd_world_destroy(file->def.world);
    *file = (wd_scene_file){0};
}

static wd_status append_wanderers(wd_scene_file *file, wd_actor_def wanderer, const wd_vec3 *places,
                                  uint32_t count, wd_error *error)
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
    for (size_t i = 0; i < count; i++) {
        char *name = names + i * WANDERER_NAME_SIZE;
        (void)snprintf(name, WANDERER_NAME_SIZE, "wanderer%" PRIu32, def->actor_count + 1);
        wanderer.name = name;
        wanderer.position = places[i];
        actors[def->actor_count++] = wanderer;
    }
    return WD_OK;
}

wd_status wd_scene_file_add_wanderers(wd_scene_file *file, uint32_t count, wd_error *error)
{
    WDI_TRY(wdi_check_given(file, "file", error));
    const wd_scene_def *def = &file->def;
    if ((uint64_t)def->actor_count + count > WD_MAX_ACTORS) {
        return WDI_FAIL(error, WD_ERROR_LIMIT, "a scene may have at most %d actors", WD_MAX_ACTORS);
    }
    if (count == 0) {
        return WD_OK;
    }
    wd_vec3 *places = wdi_allocate(&def->allocator, count, sizeof *places);
    if (places == NULL) {
        return wdi_out_of_memory("the wanderers", error);
    }
    wd_actor_def wanderer = wd_actor_default(WD_CONTROLLER_CHARACTER);
    wanderer.driver = WD_DRIVER_WANDER;
    wd_status status = wd_find_floor(def->world, &wanderer.character.mover, def->seed, places,
                                     count, &def->allocator, error);
    if (status == WD_OK) {
        status = append_wanderers(file, wanderer, places, count, error);
    }
    wdi_release(&def->allocator, places);
    return status;
}
