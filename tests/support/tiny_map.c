#include "support/tiny_map.h"

#include "support/testing.h"

#include <string.h>

enum {
    TEXTURES = 2,
    VERTICES = 3,
    MAPPINGS = 6,
    LEAVES = 10,
    EDGES = 12,
    FACE_EDGES = 13,
};

/// Children of a node. A clip node takes the first two as contents, which they also are.
enum {
    EMPTY_LEAF = -1,
    SOLID_LEAF = -2,
    WATER_LEAF = -3,
};

static const char one_of_each[] =
    "{\n\"classname\" \"worldspawn\"\n\"wad\" \"\\maps\\{a}.wad\\\"\n}\n"
    "{\n\"origin\" \"-200 0 36\"\n\"angle\" \"90\"\n\"classname\" \"info_player_start\"\n}\n"
    "{ \"classname\" \"func_wall\" \"model\" \"*1\" }\n"
    "{ \"classname\" \"func_ladder\" \"model\" \"*1\" \"origin\" \"0 200 0\" }\n"
    "{ \"classname\" \"func_water\" \"model\" \"*1\" \"origin\" \"0 -200 0\" \"skin\" \"-4\" }\n"
    "{ \"classname\" \"trigger_teleport\" \"model\" \"*1\" \"origin\" \"-200 200 0\" "
    "\"target\" \"exit\" }\n"
    "{ \"classname\" \"trigger_push\" \"model\" \"*1\" \"origin\" \"-200 160 0\" "
    "\"angles\" \"-90 0 0\" \"speed\" \"900\" }\n"
    "{ \"classname\" \"info_target\" \"targetname\" \"exit\" \"origin\" \"10 20 100\" "
    "\"angles\" \"0 45 0\" }\n";

typedef struct lump {
    uint8_t bytes[2048];
    size_t size;
} lump;

void poke(uint8_t *at, int64_t value, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        at[i] = (uint8_t)((uint64_t)value >> (8 * i));
    }
}

static void put(lump *into, int64_t value, size_t size)
{
    poke(into->bytes + into->size, value, size);
    into->size += size;
}

static void put_floats(lump *into, const float *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        put(into, bits, 4);
    }
}

static int64_t next_node(const lump *lumps, int kind)
{
    return (int64_t)(lumps[kind].size / (kind == TINY_NODES ? 24 : 8));
}

static void add_node(lump *lumps, int kind, size_t axis, float at, int64_t front, int64_t back)
{
    put(&lumps[kind], (int64_t)lumps[TINY_PLANES].size / 20, 4);
    put(&lumps[kind], front, 2);
    put(&lumps[kind], back, 2);
    lumps[kind].size += kind == TINY_NODES ? 16 : 0;
    float plane[4] = {0, 0, 0, at};
    plane[axis] = 1;
    put_floats(&lumps[TINY_PLANES], plane, 4);
    put(&lumps[TINY_PLANES], (int64_t)axis, 4);
}

/// A room's trees are its box made smaller by each hull, and a block's are its box made larger.
static void add_model(lump *lumps, const float box[6], bool is_room, int first_face, int face_count)
{
    static const float hulls[4][3] = {{0, 0, 0}, {16, 16, 36}, {32, 32, 32}, {16, 16, 18}};
    lump *model = &lumps[TINY_MODELS];
    put_floats(model, box, 6);
    model->size += 12;
    for (size_t hull = 0; hull < 4; hull++) {
        const int kind = hull == 0 ? TINY_NODES : TINY_CLIP_NODES;
        const bool has_pool = is_room && hull == 0;
        const int64_t outside = is_room ? SOLID_LEAF : EMPTY_LEAF;
        const int64_t inside = is_room ? EMPTY_LEAF : SOLID_LEAF;
        put(model, next_node(lumps, kind), 4);
        for (size_t axis = 0; axis < 3; axis++) {
            const float grown = is_room ? -hulls[hull][axis] : hulls[hull][axis];
            const int64_t next = next_node(lumps, kind) + 1;
            add_node(lumps, kind, axis, box[3 + axis] + grown, outside, next);
            add_node(lumps, kind, axis, box[axis] - grown, axis < 2 || has_pool ? next + 1 : inside,
                     outside);
        }
        if (has_pool) {
            add_node(lumps, kind, 0, 128, WATER_LEAF, EMPTY_LEAF);
        }
    }
    put(model, 0, 4);
    put(model, first_face, 4);
    put(model, face_count, 4);
}

/// A level square, clockwise from above. Every other edge is stored backwards.
static void add_face(lump *lumps, float half, float z, int mapping)
{
    const int64_t first = (int64_t)lumps[VERTICES].size / 12;
    const float corners[] = {-half, -half, z, -half, half, z, half, half, z, half, -half, z};
    put_floats(&lumps[VERTICES], corners, 12);
    for (int64_t i = 0; i < 4; i++) {
        put(&lumps[EDGES], first + (i % 2 == 0 ? i : (i + 1) % 4), 2);
        put(&lumps[EDGES], first + (i % 2 == 0 ? i + 1 : i), 2);
        put(&lumps[FACE_EDGES], i % 2 == 0 ? first + i : -(first + i), 4);
    }
    put(&lumps[TINY_FACES], 0, 4);
    put(&lumps[TINY_FACES], first, 4);
    put(&lumps[TINY_FACES], 4, 2);
    put(&lumps[TINY_FACES], mapping, 2);
    put(&lumps[TINY_FACES], 0, 8);
}

static void add_textures(lump *lumps)
{
    static const char names[2][40] = {"stone", "SKY"};
    put(&lumps[TEXTURES], 2, 4);
    for (int64_t i = 0; i < 2; i++) {
        put(&lumps[TEXTURES], 12 + 40 * i, 4);
        lumps[MAPPINGS].size += 32;
        put(&lumps[MAPPINGS], i, 8);
    }
    memcpy(lumps[TEXTURES].bytes + 12, names, sizeof names);
    lumps[TEXTURES].size += sizeof names;
}

tiny_map compile_tiny_map(const char *entities)
{
    lump lumps[TINY_LUMPS] = {0};
    entities = entities != NULL ? entities : one_of_each;
    lumps[TINY_ENTITIES].size = strlen(entities) + 1;
    assert_true(lumps[TINY_ENTITIES].size <= sizeof lumps->bytes);
    memcpy(lumps[TINY_ENTITIES].bytes, entities, lumps[TINY_ENTITIES].size);
    for (int contents = EMPTY_LEAF; contents >= WATER_LEAF; contents--) {
        put(&lumps[LEAVES], contents, 4);
        lumps[LEAVES].size += 24;
    }
    add_textures(lumps);
    add_face(lumps, 256, 0, 0);
    add_face(lumps, 256, 256, 1);
    add_face(lumps, 32, 64, 0);
    add_model(lumps, (const float[]){-256, -256, 0, 256, 256, 256}, true, 0, 2);
    add_model(lumps, (const float[]){-32, -32, 0, 32, 32, 64}, false, 2, 1);

    tiny_map map = {.bytes = {30}, .size = 4 + 8 * TINY_LUMPS};
    for (size_t i = 0; i < TINY_LUMPS; i++) {
        map.offsets[i] = map.size;
        poke(map.bytes + 4 + 8 * i, (int64_t)map.size, 4);
        poke(map.bytes + 8 + 8 * i, (int64_t)lumps[i].size, 4);
        memcpy(map.bytes + map.size, lumps[i].bytes, lumps[i].size);
        map.size += lumps[i].size;
    }
    return map;
}

wd_source tiny_map_source(const tiny_map *map)
{
    return wd_source_from_memory("maps/tiny.v2.bsp", map->bytes, map->size, NULL);
}
