#include "support/command.h"
#include "support/scenes.h"
#include "support/testing.h"
#include "support/worlds.h"
#include "wishdir/scene_file.h"

#include <math.h>
#include <string.h>

static const char TRIANGLE[] = "v 1 2 3\nv 5 2 3\nv 1 8 4\nf 1 2 3\n";
static const char MOVES[] = "wish_x,jump\n1,0\n0,1\n";
static const char BAD_MOVES[] = "wish_x\n1\nfast\n";
static const char NO_FACES[] = "v 0 0 0\n";

static const wd_memory_file NEIGHBOURS[] = {
    {"maps/parts/triangle.obj", TRIANGLE, sizeof TRIANGLE - 1},
    {"maps/moves.csv", MOVES, sizeof MOVES - 1},
    {"maps/bad.csv", BAD_MOVES, sizeof BAD_MOVES - 1},
    {"maps/points.obj", NO_FACES, sizeof NO_FACES - 1},
    {0},
};

static const char EVERYTHING[] =
    "{'wishdir': 1, 'units': 'metres', 'dt': 0.01, 'gravity': 20, 'kill_y': -7, 'seed': 9,\n"
    " 'materials': {'ice': {'static': 0.1, 'kinetic': 0.03}, 'glue': {'kinetic': 2}},\n"
    " 'level': [\n"
    "  {'box': {'min': [-20, -1, -20], 'max': [20, 0, 20]}, 'material': 'ice'},\n"
    "  {'brush': [[0,1,0,2], [0,-1,0,0], [1,0,0,5], [-1,0,0,-3], [0,0,1,1], [0,0,-1,1]],\n"
    "   'material': 'glue', 'layers': 6},\n"
    "  {'box': {'min': [-9, 0, -9], 'max': [-7, 2, -7]}, 'contents': 'water'},\n"
    "  {'mesh': 'parts/triangle.obj', 'scale': 10, 'up': 'z'}],\n"
    " 'actors': [\n"
    "  {'name': 'hero', 'controller': 'character', 'position': [1, 2, 3], 'velocity': [4, 5, 6],\n"
    "   'facing': 90, 'settings': {'jump_height': 2.5}, 'inputs': 'moves.csv'},\n"
    "  {'controller': 'mover', 'wander': true}]}";

/// `text` has ' in place of ", which keeps the tests legible.
static wd_status read_text(const char *text, size_t size, wd_allocator allocator,
                           wd_scene_file *file, wd_error *error)
{
    char json[2048];
    assert_true(size <= sizeof json);
    for (size_t i = 0; i < size; i++) {
        json[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    }
    const wd_source source = wd_source_from_memory("maps/s.json", json, size, NEIGHBOURS);
    const wd_read_options options = {.allocator = allocator};
    return wd_scene_file_read(&source, &options, file, error);
}

static wd_scene_file file_of(const char *text)
{
    wd_scene_file file;
    assert_ok(read_text(text, strlen(text), (wd_allocator){0}, &file, &error));
    return file;
}

static wd_actor_def actor_of(const char *text)
{
    wd_scene_file file = file_of(text);
    const wd_actor_def actor = file.actors[0];
    wd_scene_file_release(&file);
    return actor;
}

#define ACTOR(members) "{'wishdir': 1, 'actors': [\n{" members "}]}"
#define SETTINGS(members) ACTOR("'settings': {" members "}")
#define LEVEL(members)                                                                             \
    "{'wishdir': 1, 'level': [{'box': {'min': [0,0,0], 'max': [1,1,1]}},\n{" members "}]}"

static wd_hit look_down(const wd_world *world, float x, float z, uint32_t ignore_layers)
{
    const wd_cast ray = {
        .origin = {x, 10, z}, .motion = {0, -20, 0}, .filter = {.ignore_layers = ignore_layers}};
    wd_hit hit;
    assert_ok(wd_world_cast(world, &ray, &hit, &error));
    return hit;
}

TEST(every_key_but_the_version_has_a_default)
{
    wd_scene_file file = file_of("{'wishdir': 1}");
    assert_near(file.def.dt, 0.0166667f, 0);
    assert_near(file.def.gravity, 9.8f, 0);
    assert_int_equal(file.def.actor_count, 0);
    assert_int_equal(wd_world_describe(file.def.world).triangle_count, 0);
    wd_scene_file_release(&file);

    const wd_actor_def actor = actor_of(ACTOR(""));
    assert_int_equal(actor.controller, WD_CONTROLLER_CHARACTER);
    assert_vec3_near(actor.position, vec3(0, 0, 0), 0);
    assert_near(actor.character.mover.radius, 0.3f, 0);
    assert_near(actor.character.mover.height, 1.8f, 0);
    assert_near(actor.character.mover.step_height, 0.35f, 0);
    assert_near(actor.character.mover.slope_limit, WD_PI / 4, 1e-7);
    assert_near(actor.character.speed, 5, 0);
}

TEST(the_level_has_its_shapes_materials_layers_and_contents)
{
    wd_scene_file file = file_of(EVERYTHING);
    const wd_world *world = file.def.world;
    const wd_material ice = wd_world_material(world, look_down(world, 0, 0, 0).surface.material);
    assert_near(ice.static_friction, 0.1f, 0);
    assert_near(ice.kinetic_friction, 0.03f, 0);

    const wd_hit brush = look_down(world, 4, 0, 2);
    assert_near(brush.point.y, 2, 1e-5);
    assert_near(wd_world_material(world, brush.surface.material).static_friction, 2, 0);
    assert_near(look_down(world, 4, 0, 6).point.y, 0, 1e-5);

    assert_int_equal(wd_world_contents(world, vec3(-8, 1, -8), (wd_filter){0}), WD_CONTENTS_WATER);
    assert_vec3_near(wd_world_describe(world).bounds.min, vec3(-20, -1, -80), 0);
    assert_vec3_near(wd_world_describe(world).bounds.max, vec3(50, 40, 20), 0);
    wd_scene_file_release(&file);
}

TEST(actors_have_their_start_and_their_driver)
{
    wd_scene_file file = file_of(EVERYTHING);
    assert_near(file.def.kill_y, -7, 0);
    assert_int_equal(file.def.seed, 9);
    const wd_actor_def *hero = &file.actors[0];
    assert_string_equal(hero->name, "hero");
    assert_vec3_near(hero->position, vec3(1, 2, 3), 0);
    assert_vec3_near(hero->velocity, vec3(4, 5, 6), 0);
    assert_near(hero->facing, WD_PI / 2, 1e-7);
    assert_near(hero->character.jump_speed, sqrt(2 * 20 * 2.5), 1e-6);
    assert_int_equal(hero->row_count, 2);
    assert_near(hero->rows[1].dt, 0.01f, 0);
    assert_true(hero->rows[1].character.jump);

    const wd_actor_def *wanderer = &file.actors[1];
    assert_string_equal(wanderer->name, "actor2");
    assert_int_equal(wanderer->driver, WD_DRIVER_WANDER);
    assert_near(wanderer->position.y, 0, 0.002);
    assert_true(wanderer->position.x != 0.0f);
    wd_scene_file_release(&file);
}

TEST(every_setting_reaches_its_field)
{
    const wd_actor_def actor = actor_of(SETTINGS(
        "'radius': 1, 'height': 4, 'step_height': 2, 'slope_limit': 30, 'snap_distance': 3,"
        "'ignore_layers': 8, 'speed': 5.5, 'ground_smooth_time': 6, 'air_smooth_time': 7,"
        "'turn_smooth_time': 8, 'tank': true, 'turn_speed': 360, 'gravity': 9,"
        "'terminal_speed': 10, 'jump_speed': 11, 'coyote_time': 0.5, 'jump_buffer_time': 0.25,"
        "'repeat_jump': true"));
    const wd_character_def *def = &actor.character;
    const float fields[][2] = {
        {def->mover.radius, 1},
        {def->mover.height, 4},
        {def->mover.step_height, 2},
        {def->mover.slope_limit, WD_PI / 6},
        {def->mover.snap_distance, 3},
        {def->speed, 5.5f},
        {def->ground_smooth_time, 6},
        {def->air_smooth_time, 7},
        {def->turn_smooth_time, 8},
        {def->turn_speed, 2 * WD_PI},
        {def->gravity, 9},
        {def->terminal_speed, 10},
        {def->jump_speed, 11},
        {def->coyote_time, 0.5f},
        {def->jump_buffer_time, 0.25f},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        assert_near(fields[i][0], fields[i][1], 1e-6);
    }
    assert_int_equal(def->mover.filter.ignore_layers, 8);
    assert_true(def->tank && def->repeat_jump && actor.own_gravity);
}

TEST(settings_go_over_the_preset_and_the_snap_follows_the_step)
{
    wd_actor_def actor = actor_of(SETTINGS("'speed': 2, 'preset': 'tutorial'"));
    assert_near(actor.character.speed, 2, 0);
    assert_near(actor.character.jump_speed, 20, 0);
    assert_false(actor.own_gravity);

    actor = actor_of(
        ACTOR("'controller': 'mover', 'settings': {'step_height': 0.6, 'slope_limit': 89}"));
    assert_near(actor.mover.snap_distance, 0.62, 1e-6);
}

TEST(a_bad_scene_is_refused_with_its_line_key_and_cause)
{
    const char *const cases[][3] = {
        {"[1]", "s.json:1", "not a scene"},
        {"{'level': []}", "s.json:1", "\"wishdir\": 1"},
        {"{'future': 1,\n'wishdir': 2}", "s.json:2", "version 2"},
        {"{'wishdir': 0}", "wishdir:", "no version 0"},
        {"{'wishdir': 1,\n'gravty': 1}", "s.json:2", "\"gravity\""},
        {"{'wishdir': 1, 'units': 'feet'}", "units:", "metres"},
        {"{'wishdir': 1, 'dt': 0}", "dt:", "must be from 0.0001 to 1"},
        {"{'wishdir': 1, 'gravity': NaN}", "s.json:1", "NaN"},
        {"{'wishdir': 1, 'level': {}}", "level:", "array"},
        {"{'wishdir': 1, 'materials': {'a': {}, 'a': {}}}", "materials.a", "twice"},
        {"{'wishdir': 1, 'materials': {'a': {'static': 1, 'kinetic': 2}}}", "a.kinetic", "0 to 1"},
        {"{'wishdir': 1, 'materials': {'ice': {}},"
         "'level': [{'mesh': 'parts/triangle.obj', 'material': 'ise'}]}",
         "level[0].material", "nearest is \"ice\""},
        {LEVEL(""), "level[1]:", "exactly one of"},
        {LEVEL("'track': 'a.yy'"), "s.json:2", "track"},
        {LEVEL("'box': {'min': [0,0,0]}"), "level[1].box", "max"},
        {LEVEL("'box': {'min': [0,0], 'max': [1,1,1]}"), "level[1].box.min", "3"},
        {LEVEL("'box': {'min': [2,0,0], 'max': [1,1,1]}"), "s.json:2:1: level[1]: ", "min"},
        {LEVEL("'box': {'min': [0,0,0], 'max': [1,1,1]}, 'up': 'z'"), "[1].up", "only a mesh"},
        {LEVEL("'brush': [[0,1,0,1], [1,0,0,1], [0,0,1,1], [1,1,1,1]]"), "s.json:2:1", "plane"},
        {LEVEL("'mesh': 'gone.obj'"), "level[1].mesh", "gone.obj"},
        {LEVEL("'mesh': 'points.obj'"), "level[1].mesh", "no faces"},
        {LEVEL("'mesh': 'parts/triangle.obj', 'scale': -1"), "level[1].scale", "is -1"},
        {LEVEL("'mesh': 'parts/triangle.obj', 'scale': 2000"), "triangle.obj", "smaller scale"},
        {LEVEL("'mesh': 'parts/triangle.obj', 'contents': 'water'"), "level[1]", "solid"},
        {ACTOR("'controller': 'quake'"), "actors[0].controller", "character"},
        {ACTOR("'position': [0, 1e5, 0]"), "s.json:2:1: actors[0]: ", "position is"},
        {ACTOR("'name': 'a'},\n{'name': 'a'"), "s.json:3:1: actors[1]: ", "named \"a\""},
        {ACTOR("'inputs': 'bad.csv'"), "bad.csv:3", "fast"},
        {ACTOR("'inputs': 'moves.csv', 'wander': true"), "actors[0].inputs", "both"},
        {ACTOR("'wander': true"), "actors:", "no floor"},
        {ACTOR("'controller': 'mover', 'settings': {'speed': 1}"), "settings.speed", "a character"},
        {SETTINGS("'radius': -1"), "actors[0].settings.radius: ", "radius is -1"},
        {SETTINGS("'radius': 1"), "actors[0].settings: ", "height is 1.8"},
        {SETTINGS("'step_hieght': 1"), "s.json:2", "\"step_height\""},
        {SETTINGS("'slope_limit': 90"), "settings.slope_limit", "is 90; it must be from 0 to 89"},
        {SETTINGS("'speed': -5"), "settings.speed: ", "is -5"},
        {SETTINGS("'speed': 'fast'"), "settings.speed: ", "number"},
        {SETTINGS("'jump_speed': 5, 'jump_height': 1"), "settings.jump_height", "either"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wd_scene_file file;
        wd_error error = {0};
        const char *text = cases[i][0];
        assert_int_not_equal(read_text(text, strlen(text), (wd_allocator){0}, &file, &error),
                             WD_OK);
        assert_contains(error.message, cases[i][1]);
        assert_contains(error.message, cases[i][2]);
        assert_null(file.def.world);
        assert_int_equal(read_text(text, strlen(text), (wd_allocator){0}, &file, NULL),
                         error.status);
    }
}

TEST(a_scene_cut_short_anywhere_is_refused)
{
    for (size_t size = 0; size < strlen(EVERYTHING); size++) {
        wd_scene_file file;
        assert_refused(read_text(EVERYTHING, size, (wd_allocator){0}, &file, &error),
                       WD_ERROR_FORMAT, "s.json");
    }
}

TEST(each_up_axis_turns_a_level_upright_without_mirroring_it)
{
    const wd_source source = wd_source_from_memory("t.obj", TRIANGLE, strlen(TRIANGLE), NULL);
    // Along each axis: the first corner, and the triangle's (b - a) x (c - a), which is (0, -4,
    // 24).
    const float corner[WD_UP_AXIS_COUNT] = {2, 3, 1, -2, -3, -1};
    const float normal[WD_UP_AXIS_COUNT] = {-4, 24, 0, 4, -24, 0};
    for (int up = 0; up < WD_UP_AXIS_COUNT; up++) {
        wd_scene_file file;
        assert_ok(wd_scene_file_read_level(&source, 2.0f, (wd_up_axis)up, NULL, &file, &error));
        wd_triangle t;
        wd_world_copy_triangles(file.def.world, &t);
        assert_near(t.a.y, 2 * corner[up], 0);
        assert_near((t.b.z - t.a.z) * (t.c.x - t.a.x) - (t.b.x - t.a.x) * (t.c.z - t.a.z),
                    4 * normal[up], 0);
        assert_true(file.def.kill_y < wd_world_describe(file.def.world).bounds.min.y);
        wd_scene_file_release(&file);
    }
}

static wd_status read_scene(const void *text, wd_allocator allocator, wd_error *error)
{
    wd_scene_file file;
    const wd_status status = read_text(text, strlen(text), allocator, &file, error);
    wd_scene_file_release(&file);
    return status;
}

static wd_status read_level(const void *text, wd_allocator allocator, wd_error *error)
{
    const wd_source source = wd_source_from_memory("t.obj", text, strlen(text), NULL);
    const wd_read_options options = {.allocator = allocator};
    wd_scene_file file;
    wd_status status = wd_scene_file_read_level(&source, 1.0f, WD_UP_Z, &options, &file, error);
    if (status == WD_OK) {
        status = wd_scene_file_add_wanderers(&file, WD_CONTROLLER_CHARACTER, 3, error);
        assert_int_equal(file.def.actor_count, status == WD_OK ? 3 : 0);
    }
    wd_scene_file_release(&file);
    return status;
}

TEST(reading_survives_every_failed_allocation)
{
    assert_survives_every_failed_allocation(read_scene, EVERYTHING);
    assert_survives_every_failed_allocation(read_level, TRIANGLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_but_the_version_has_a_default),
        cmocka_unit_test(the_level_has_its_shapes_materials_layers_and_contents),
        cmocka_unit_test(actors_have_their_start_and_their_driver),
        cmocka_unit_test(every_setting_reaches_its_field),
        cmocka_unit_test(settings_go_over_the_preset_and_the_snap_follows_the_step),
        cmocka_unit_test(a_bad_scene_is_refused_with_its_line_key_and_cause),
        cmocka_unit_test(a_scene_cut_short_anywhere_is_refused),
        cmocka_unit_test(each_up_axis_turns_a_level_upright_without_mirroring_it),
        cmocka_unit_test(reading_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
