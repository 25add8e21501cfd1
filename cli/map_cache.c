#define _POSIX_C_SOURCE 200809L
#include "map_cache.h"

#include "batch.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /// One is always free. Past this many maps, the one that has lain unused longest makes way.
    SLOT_COUNT = CLI_MAX_JOBS + 1,
    KEY_SIZE = CLI_PATH_SIZE + WD_DEMO_NAME_SIZE + 16,
};

typedef struct slot {
    cli_map map;
    char key[KEY_SIZE]; ///< All that the search went by. Empty if there is no map.
    unsigned borrowers;
    uint64_t last_use;
} slot;

struct cli_map_cache {
    const cli_map_search *search;
    pthread_mutex_t lock;
    uint64_t uses;
    slot slots[SLOT_COUNT];
};

cli_map_cache *cli_map_cache_create(const cli_map_search *search)
{
    cli_map_cache *cache = calloc(1, sizeof *cache);
    if (cache == NULL || pthread_mutex_init(&cache->lock, NULL) != 0) {
        free(cache);
        return NULL;
    }
    cache->search = search;
    return cache;
}

void cli_map_cache_destroy(cli_map_cache *cache)
{
    if (cache != NULL) {
        for (size_t i = 0; i < SLOT_COUNT; i++) {
            cli_map_release(&cache->slots[i].map);
        }
        pthread_mutex_destroy(&cache->lock);
        free(cache);
    }
}

/// The slot with this key, or else the one to load into.
static slot *slot_for(cli_map_cache *cache, const char *key)
{
    slot *spare = &cache->slots[0];
    for (slot *each = cache->slots; each < cache->slots + SLOT_COUNT; each++) {
        if (strcmp(each->key, key) == 0) {
            return each;
        }
        if (spare->borrowers > 0 || (each->borrowers == 0 && each->last_use < spare->last_use)) {
            spare = each;
        }
    }
    return spare;
}

wd_status cli_map_cache_borrow(cli_map_cache *cache, const char *demo_path,
                               const wd_demo_info *demo, const cli_map **map, bool *is_missing,
                               wd_error *error)
{
    const int folder =
        cache->search->given == NULL ? (int)(cli_file_name(demo_path) - demo_path) : 0;
    char key[KEY_SIZE];
    (void)snprintf(key, sizeof key, "%08x %.*s%s", (unsigned)demo->map_checksum, folder, demo_path,
                   demo->map);
    wd_status status = WD_OK;
    *map = NULL;
    *is_missing = false;
    pthread_mutex_lock(&cache->lock);
    slot *found = slot_for(cache, key);
    if (strcmp(found->key, key) != 0) {
        found->key[0] = '\0';
        found->last_use = 0;
        status = cli_find_map(cache->search, demo_path, demo, &found->map, is_missing, error);
    }
    if (status == WD_OK) {
        memcpy(found->key, key, sizeof key);
        found->borrowers++;
        found->last_use = ++cache->uses;
        *map = &found->map;
    }
    pthread_mutex_unlock(&cache->lock);
    return status;
}

void cli_map_cache_give_back(cli_map_cache *cache, const cli_map *map)
{
    pthread_mutex_lock(&cache->lock);
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        cache->slots[i].borrowers -= map == &cache->slots[i].map;
    }
    pthread_mutex_unlock(&cache->lock);
}
