#include "base/vec.h"
#include "support/files.h"
#include "support/hulls.h"
#include "support/tiny_map.h"

static warnings heard;

static wd_world *load(const tiny_map *map, wd_map_file *file)
{
    const wd_source source = tiny_map_source(map);
    const wd_read_options options = listening(&heard);
    wd_world *world = NULL;
    assert_ok(wd_map_file_read(&source, &options, file, &error));
    assert_ok(wd_map_file_create_world(file, &world, &error));
    return world;
}

static wd_world *load_world(const tiny_map *map)
{
    wd_map_file file;
    wd_world *world = load(map, &file);
    wd_map_file_release(&file);
    return world;
}

/// With one entity of model 1, which has these keys too.
static wd_world *load_entity(const char *class_name, const char *keys)
{
    char text[256];
    (void)snprintf(text, sizeof text, "{ classname worldspawn }\n{ model *1 classname %s %s }",
                   class_name, keys);
    const tiny_map map = compile_tiny_map(text);
    return load_world(&map);
}

static uint32_t triggers_at(const wd_world *world, wd_vec3 origin, wd_hull_trigger *triggers,
                            uint32_t capacity)
{
    const wd_hull_collider level = wd_world_hull_collider(world);
    const wd_hull_probe probe = {.hull = WD_HULL_STANDING, .origin = origin};
    return level.triggers != NULL ? level.triggers(level.context, &probe, triggers, capacity) : 0;
}

TEST(real_maps_have_their_checksums_and_counts_and_free_spawns)
{
    static const struct {
        const char *name;
        uint32_t checksum;
        wd_map_counts counts;
    } maps[] = {
        {"cs_assault", 0x2e5e0e13, {4080, 1619, 5649, 1095, 3206, 93, 163}},
        {"cs_backalley", 0x6b1a9953, {10426, 5974, 13525, 3881, 9167, 193, 291}},
        {"de_dust2", 0x451b6da9, {9582, 2766, 8321, 1455, 5383, 43, 101}},
        {"c1a0", 0xf50e35b6, {7246, 2212, 6084, 1438, 3695, 77, 252}},
        {"surf_ski_2", 0x62a12a5d, {3396, 2335, 7379, 1562, 4541, 50, 102}},
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        wd_map_file file;
        wd_world *world = shared_map(maps[i].name, &file);
        assert_string_equal(file.name, maps[i].name);
        assert_int_equal(file.checksum, maps[i].checksum);
        assert_memory_equal(&file.counts, &maps[i].counts, sizeof file.counts);
        assert_true(file.spawn_count >= 2);
        for (uint32_t k = 0; k < file.spawn_count; k++) {
            const wd_vec3 origin = file.spawns[k].origin;
            const wd_hull_trace fall =
                trace_hull(world, WD_HULL_STANDING, origin, wdi_sub(origin, vec3(0, 0, 400)));
            assert_false(hull_in_solid(world, WD_HULL_STANDING, origin));
            assert_true(fall.normal.z >= 0.7f);
        }
        wd_world_destroy(world);
        wd_map_file_release(&file);
    }
}

TEST(reads_spawns_and_the_faces_that_are_not_sky)
{
    const tiny_map map = compile_tiny_map(NULL);
    wd_map_file file;
    wd_world_destroy(load(&map, &file));
    assert_string_equal(heard.text, "");
    assert_string_equal(file.name, "tiny.v2");
    assert_int_equal(file.counts.entities, 8);
    assert_int_equal(file.spawn_count, 1);
    assert_vec3_near(file.spawns[0].origin, vec3(-200, 0, 37), 0);
    assert_vec3_near(file.spawns[0].angles, vec3(0, 90, 0), 0);
    assert_vec3_near(file.bounds.max, vec3(256, 256, 64), 0);
    assert_int_equal(file.map.faces.triangle_count, 4);
    for (size_t i = 0; i < 4; i++) {
        const wd_vec3 *at = file.map.faces.vertices + 3 * i;
        assert_vec3_near(wdi_cross(wdi_sub(at[1], at[0]), wdi_sub(at[2], at[0])),
                         vec3(0, 0, i < 2 ? 512 * 512 : 64 * 64), 0);
    }
    wd_map_file_release(&file);
}

TEST(hulls_meet_the_world_and_each_kind_of_entity)
{
    const tiny_map map = compile_tiny_map(NULL);
    wd_world *world = load_world(&map);
    assert_near(trace_hull(world, WD_HULL_STANDING, vec3(0, 0, 128), vec3(0, 0, 0)).end.z,
                100.03125, 0);
    assert_near(trace_hull(world, WD_HULL_DUCKED, vec3(0, 200, 128), vec3(0, 200, 0)).end.z,
                18.03125, 0);
    assert_near(trace_hull(world, WD_HULL_POINT, vec3(0, 0, 128), vec3(0, 0, 384)).end.z, 255.96875,
                0);
    assert_true(hull_in_solid(world, WD_HULL_POINT, vec3(30000, 0, 0)));
    assert_int_equal(liquid_at(world, vec3(128, 0, 9)).kind, WD_LIQUID_WATER);
    assert_int_equal(liquid_at(world, vec3(0, -200, 9)).kind, WD_LIQUID_SLIME);
    wd_vec3 normal;
    assert_true(touches_ladder(world, vec3(0, 160, 40), &normal));
    assert_vec3_near(normal, vec3(0, -1, 0), 0);

    const wd_vec3 places[] = {{0, 100, 9}, {0, 0, 9}, {0, 200, 9}, {200, 0, 9}};
    const wd_contents contents[] = {WD_CONTENTS_EMPTY, WD_CONTENTS_SOLID, WD_CONTENTS_LADDER,
                                    WD_CONTENTS_WATER};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const wd_vec3 point = wd_goldsrc_to_metres(places[i], WD_UNIT_SIZE);
        assert_int_equal(wd_world_contents(world, point, (wd_filter){0}), contents[i]);
    }

    wd_hull_trigger triggers[3] = {0};
    assert_int_equal(triggers_at(world, vec3(-200, 0, 40), triggers, 3), 0);
    assert_int_equal(triggers_at(world, vec3(-200, 180, 40), triggers, 1), 1);
    assert_int_equal(triggers_at(world, vec3(-200, 180, 40), triggers, 3), 2);
    assert_int_equal(triggers[0].kind, WD_HULL_TRIGGER_TELEPORT);
    assert_vec3_near(triggers[0].destination, vec3(10, 20, 100), 0);
    assert_vec3_near(triggers[0].angles, vec3(0, 45, 0), 0);
    assert_int_equal(triggers[1].kind, WD_HULL_TRIGGER_PUSH);
    assert_vec3_near(triggers[1].push, vec3(0, 0, 900), 1e-4);
    wd_world_destroy(world);
}

TEST(class_flags_and_skin_decide_what_an_entity_is)
{
    static const struct {
        const char *class_name, *keys;
        wd_contents contents;
        uint32_t triggers;
    } cases[] = {
        {"func_breakable", "", WD_CONTENTS_SOLID, 0},
        {"func_door", "", WD_CONTENTS_SOLID, 0},
        {"func_door", "spawnflags 8", WD_CONTENTS_EMPTY, 0},
        {"func_door_rotating", "skin -1", WD_CONTENTS_EMPTY, 0},
        {"func_illusionary", "", WD_CONTENTS_EMPTY, 0},
        {"func_illusionary", "skin -3", WD_CONTENTS_WATER, 0},
        {"func_illusionary", "skin -16", WD_CONTENTS_LADDER, 0},
        {"func_buyzone", "", WD_CONTENTS_EMPTY, 0},
        {"trigger_push", "", WD_CONTENTS_EMPTY, 1},
        {"trigger_push", "spawnflags 2", WD_CONTENTS_EMPTY, 0},
        {"trigger_teleport", "target a targetname a", WD_CONTENTS_EMPTY, 1},
        {"trigger_teleport", "target a targetname a spawnflags 2", WD_CONTENTS_EMPTY, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wd_world *world = load_entity(cases[i].class_name, cases[i].keys);
        wd_hull_trigger trigger;
        assert_int_equal(wd_world_contents(world, vec3(0, 1, 0), (wd_filter){0}),
                         cases[i].contents);
        assert_int_equal(triggers_at(world, vec3(0, 0, 40), &trigger, 1), cases[i].triggers);
        assert_string_equal(heard.text, "");
        wd_world_destroy(world);
    }
    wd_world *world = load_entity("func_door", "spawnflags 1 angle -1 lip 8");
    assert_near(trace_hull(world, WD_HULL_POINT, vec3(0, 0, 0), vec3(0, 0, 128)).end.z, 55.96875,
                1e-4);
    wd_world_destroy(world);

    world = load_entity("trigger_push", "spawnflags 1 angle -2");
    wd_hull_trigger push = {0};
    triggers_at(world, vec3(0, 0, 40), &push, 1);
    assert_int_equal(push.kind, WD_HULL_TRIGGER_PUSH_ONCE);
    assert_vec3_near(push.push, vec3(0, 0, -100), 1e-4);
    wd_world_destroy(world);
}

TEST(reads_entities_as_people_leave_them)
{
    static const char *const cases[][2] = {
        {"\xEF\xBB\xBF// Mine\r\n{\r\n\"ClassName\"\t\"func_wall\"\r\n\"model\" \"*1\"\r\n}\r\n",
         ""},
        {"{\"message\" \"a\n}\xE9\"\"classname\" \"func_wall\" \"model\" \"*1\" \"origin\" \"x\"}",
         ""},
        {"{ classname func_wall model *1", "entity 0 (func_wall): its closing brace is missing"},
        {"{ classname light { classname func_wall model *1 }", "closing brace is missing"},
        {"{ classname func_wall model *1 lip }", "a key has no value"},
        {"oops } { classname func_wall model *1 }", "text between the entities"},
        {"{ classname func_wall model *1 origin 1e39 }", "is taken as 0"},
        {"{ classname func_wall model *1 } { classname func_wall model *2 }", "lacks its model"},
        {"{ classname func_wall model *1 } { classname trigger_teleport model *1 target x }",
         "entity 1 (trigger_teleport): no entity is its target"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const tiny_map map = compile_tiny_map(cases[i][0]);
        wd_world *world = load_world(&map);
        assert_true(hull_in_solid(world, WD_HULL_POINT, vec3(31, 0, 63)));
        assert_non_null(strstr(heard.text, cases[i][1]));
        assert_int_equal(heard.text[0] == '\0', cases[i][1][0] == '\0');
        wd_world_destroy(world);
    }
}

TEST(reads_the_oddities_of_other_compilers)
{
    tiny_map map = compile_tiny_map(NULL);
    wd_map_file plain;
    wd_world_destroy(load(&map, &plain));

    // Blue Shift's order, and an empty lump at no real offset.
    uint8_t entry[8];
    memcpy(entry, map.bytes + 4, 8);
    memcpy(map.bytes + 4, map.bytes + 12, 8);
    memcpy(map.bytes + 12, entry, 8);
    poke(map.bytes + 36, -1, 4);
    wd_map_file swapped;
    wd_world_destroy(load(&map, &swapped));
    assert_int_equal(swapped.checksum, plain.checksum);
    assert_int_equal(swapped.map.part_count, plain.map.part_count);

    // Two ways to write an empty tree.
    poke(map.bytes + map.offsets[TINY_MODELS] + 64 + 40, -1, 4);
    poke(map.bytes + map.offsets[TINY_MODELS] + 64 + 48, plain.counts.clip_nodes, 4);
    wd_world *world = load_world(&map);
    assert_true(hull_in_solid(world, WD_HULL_POINT, vec3(0, 0, 40)));
    assert_false(hull_in_solid(world, WD_HULL_STANDING, vec3(0, 0, 40)));
    assert_false(hull_in_solid(world, WD_HULL_DUCKED, vec3(0, 0, 40)));
    wd_world_destroy(world);
    wd_map_file_release(&plain);
    wd_map_file_release(&swapped);
}

TEST(names_the_maps_of_other_games)
{
    static const struct {
        char start[8];
        const char *name;
    } cases[] = {{"\x1D", "Quake map (BSP version 29)"}, {"VBSP\x14", "Source engine"},
                 {"IBSP\x26", "Quake II map"},           {"IBSP\x2E", "Quake III map"},
                 {"BSP2", "Quake map (BSP2)"},           {"\x1F", "version 31"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tiny_map map = compile_tiny_map(NULL);
        memcpy(map.bytes, cases[i].start, 8);
        const wd_source source = tiny_map_source(&map);
        wd_map_file file;
        assert_refused(wd_map_file_read(&source, NULL, &file, &error), WD_ERROR_UNSUPPORTED,
                       cases[i].name);
    }
    const wd_source text = text_source("a.bsp", "v 0 0 0");
    wd_map_file file;
    assert_refused(wd_map_file_read(&text, NULL, &file, &error), WD_ERROR_FORMAT,
                   "a.bsp: this is not a map");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_maps_have_their_checksums_and_counts_and_free_spawns),
        cmocka_unit_test(reads_spawns_and_the_faces_that_are_not_sky),
        cmocka_unit_test(hulls_meet_the_world_and_each_kind_of_entity),
        cmocka_unit_test(class_flags_and_skin_decide_what_an_entity_is),
        cmocka_unit_test(reads_entities_as_people_leave_them),
        cmocka_unit_test(reads_the_oddities_of_other_compilers),
        cmocka_unit_test(names_the_maps_of_other_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
