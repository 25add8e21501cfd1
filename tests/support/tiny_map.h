// A small .bsp file, compiled here.
//
// Its world is a room from (-256, -256, 0) to (256, 256, 256), which is water where x >= 128. Its
// faces are the floor and a sky. Model 1 is a box from (-32, -32, 0) to (32, 32, 64), whose one
// face is its top.
#ifndef TESTS_SUPPORT_TINY_MAP_H
#define TESTS_SUPPORT_TINY_MAP_H

#include "wishdir/io.h"

enum {
    TINY_ENTITIES = 0,
    TINY_PLANES = 1,
    TINY_NODES = 5,
    TINY_FACES = 7,
    TINY_CLIP_NODES = 9,
    TINY_MODELS = 14,
    TINY_LUMPS = 15,
};

typedef struct tiny_map {
    uint8_t bytes[8192];
    size_t size;
    size_t offsets[TINY_LUMPS];
} tiny_map;

/// `entities` is the whole text of that lump. NULL gives one of each kind.
tiny_map compile_tiny_map(const char *entities);

wd_source tiny_map_source(const tiny_map *map);

/// Writes the low `size` bytes of `value`, the lowest first.
void poke(uint8_t *at, int64_t value, size_t size);

#endif
