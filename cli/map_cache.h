// Maps that the threads of a batch share, so that each is loaded once.
#ifndef CLI_MAP_CACHE_H
#define CLI_MAP_CACHE_H

#include "find_map.h"

typedef struct cli_map_cache cli_map_cache;

/// NULL for want of memory. `search` must outlive it.
cli_map_cache *cli_map_cache_create(const cli_map_search *search);

/// `cache` may be NULL.
void cli_map_cache_destroy(cli_map_cache *cache);

/// As cli_find_map(), from any thread. `*map` is NULL on failure, and else lasts until it is given
/// back. A thread holds one at a time.
wd_status cli_map_cache_borrow(cli_map_cache *cache, const char *demo_path,
                               const wd_demo_info *demo, const cli_map **map, bool *is_missing,
                               wd_error *error);

/// `map` may be NULL.
void cli_map_cache_give_back(cli_map_cache *cache, const cli_map *map);

#endif
