// The materials and volumes that a collider reports.
#include "base/vec.h"
#include "support/soup.h"
#include "support/testing.h"
#include "support/tiny_map.h"
#include "support/worlds.h"
#include "wishdir/map_file.h"

static const wd_vec3 UP = {0, 1, 0};

static wd_solid filled(wd_solid solid, wd_contents contents)
{
    solid.contents = contents;
    return solid;
}

static uint32_t volumes_at(const wd_world *world, wd_shape shape, wd_vec3 centre,
                           wd_volume volumes[8])
{
    const wd_probe probe = {.shape = shape, .origin = centre};
    uint32_t count;
    assert_ok(wd_world_volumes(world, &probe, volumes, 8, &count, &error));
    return count;
}

static void place(wd_world *world, wd_solid solid, wd_pose pose)
{
    wd_instance_def def = wd_instance_default();
    def.pose = pose;
    wd_instance_id id;
    assert_ok(wd_world_add_model(world, &solid, 1, &def.model, &error));
    assert_ok(wd_world_add_instance(world, &def, &id, &error));
}

TEST(a_volume_tells_its_top_and_its_nearest_side)
{
    static const wd_plane river[] = {{{-1, 10, 0}, 10}, {{0, -1, 0}, 0}, {{1, 0, 0}, 20},
                                     {{-1, 0, 0}, -10}, {{0, 0, 1}, 5},  {{0, 0, -1}, 5}};
    const wd_solid solids[] = {
        floor_solid(), filled(wd_solid_box(vec3(0, 0, -1), vec3(0.1f, 4, 1)), WD_CONTENTS_LADDER),
        filled(wd_solid_brush(river, COUNT_OF(river)), WD_CONTENTS_WATER)};
    wd_world *world = world_of(solids, COUNT_OF(solids));
    const wd_shape body = wd_shape_capsule(0.3f, 1.8f);
    wd_volume found[8];
    assert_int_equal(volumes_at(world, body, vec3(-0.31f, 0.9f, 0), found), 0);
    assert_int_equal(volumes_at(world, body, vec3(-0.29f, 4.91f, 0), found), 0);
    assert_int_equal(volumes_at(world, body, vec3(-0.29f, 4.89f, 0), found), 1);
    assert_int_equal(found[0].contents, WD_CONTENTS_LADDER);
    assert_int_equal(found[0].surface.solid, 1);
    assert_near(found[0].top, 4, 0);
    assert_vec3_near(found[0].normal, vec3(-1, 0, 0), 0);

    assert_int_equal(volumes_at(world, (wd_shape){0}, vec3(15, 1, 4), found), 1);
    assert_near(found[0].top, 1 + 15.0 / 10, 1e-5);
    assert_vec3_near(found[0].normal, vec3(0, 0, 1), 0);
    assert_int_equal(volumes_at(world, (wd_shape){0}, vec3(15, 2.6f, 4), found), 0);
    wd_world_destroy(world);
}

TEST(volumes_and_belts_turn_with_an_instance_on_either_collider)
{
    wd_material materials[] = {wd_material_default(), wd_material_default()};
    materials[1].velocity = vec3(0, 0, 2);
    materials[1].speed_factor = 0.5f;
    wd_world_def def = wd_world_default();
    def.materials = materials;
    def.material_count = COUNT_OF(materials);
    wd_world *world;
    assert_ok(wd_world_create(&def, &world, &error));
    const wd_collider whole = wd_world_collider(world);
    wd_solid belt = wd_solid_box(vec3(-2, -1, -2), vec3(2, 0, 2));
    belt.material = 1;
    const wd_pose pose = {{10, 5, 0}, wd_quat_from_axis_angle(UP, WD_PI / 2)};
    place(world, belt, pose);
    place(world, filled(wd_solid_box(vec3(-1, 0, 0), vec3(1, 3, 0.1f)), WD_CONTENTS_LADDER), pose);

    _Alignas(64) unsigned char scratch[WD_NARROW_SIZE];
    const wd_collider colliders[] = {
        whole, whole.narrow(whole.context, (wd_bounds){{8, 4, -2}, {12, 9, 2}}, scratch)};
    for (size_t i = 0; i < COUNT_OF(colliders); i++) {
        const wd_collider *level = &colliders[i];
        wd_hit hit;
        assert_true(level->cast(level->context,
                                &(wd_cast){.origin = {10, 7, 0}, .motion = {0, -5, 0}}, &hit));
        const wd_material material = level->material(level->context, &hit.surface);
        assert_vec3_near(material.velocity, vec3(2, 0, 0), 1e-6);
        assert_near(material.speed_factor, 0.5, 0);

        const wd_probe probe = {.shape = wd_shape_sphere(0.3f), .origin = {10.3f, 6, 0.5f}};
        wd_volume ladder;
        assert_int_equal(level->volumes(level->context, &probe, &ladder, 1), 1);
        assert_near(ladder.top, 8, 1e-5);
        assert_vec3_near(ladder.normal, vec3(1, 0, 0), 1e-6);
    }
    wd_world_destroy(world);

    materials[1].bounce_speed = -1;
    assert_refused(wd_world_create(&def, &world, &error), WD_ERROR_ARGUMENT,
                   "material 1: bounce_speed");
}

TEST(a_trigger_hides_no_water_and_is_nothing_to_a_cast_or_a_hull)
{
    const wd_solid solids[] = {
        filled(wd_solid_box(vec3(-2, -2, -2), vec3(2, 2, 2)), WD_CONTENTS_TRIGGER),
        filled(wd_solid_box(vec3(-2, -2, -2), vec3(2, 0, 2)), WD_CONTENTS_WATER)};
    wd_world *world = world_of(solids, COUNT_OF(solids));
    assert_int_equal(wd_world_contents(world, vec3(0, -1, 0), (wd_filter){0}), WD_CONTENTS_WATER);
    assert_int_equal(wd_world_contents(world, vec3(0, 1, 0), (wd_filter){0}), WD_CONTENTS_TRIGGER);
    assert_int_equal(wd_world_describe(world).triangle_count, 0);
    const wd_hull_collider hulls = wd_world_hull_collider(world);
    assert_int_equal(hulls.liquid(hulls.context, vec3(0, 0, 30), (wd_filter){0}).kind,
                     WD_LIQUID_NONE);
    wd_world_destroy(world);
}

TEST(the_first_volumes_are_those_that_testing_every_box_gives)
{
    wd_random random = {8};
    wd_solid solids[300];
    for (size_t i = 0; i < COUNT_OF(solids); i++) {
        const wd_vec3 corner = random_point(&random, 10);
        const wd_vec3 size = wdi_add(wdi_abs3(random_point(&random, 14)), wdi_splat3(0.01f));
        solids[i] = filled(wd_solid_box(corner, wdi_add(corner, size)),
                           (wd_contents)(WD_CONTENTS_SOLID + i % 4));
    }
    wd_world *world = world_of(solids, COUNT_OF(solids));
    int full = 0;
    for (uint32_t round = 0; round < 1000; round++) {
        const wd_shape shape = random_shape(&random, round % 4);
        const wd_vec3 centre = random_point(&random, 10);
        wd_volume found[8];
        const uint32_t count = volumes_at(world, shape, centre, found);
        uint32_t expected = 0;
        for (uint32_t i = 0; i < COUNT_OF(solids) && expected < 8; i++) {
            if (solids[i].contents != WD_CONTENTS_SOLID &&
                wdi_bounds_overlap(solids[i].box, wdi_bounds_around(centre, shape.half_extents))) {
                assert_true(expected < count);
                assert_int_equal(found[expected].surface.solid, i);
                assert_near(found[expected++].top, solids[i].box.max.y, 0);
            }
        }
        assert_int_equal(count, expected);
        full += count == 8;
    }
    assert_true(full > 10);
    wd_world_destroy(world);
}

static wd_world *world_of_map(const wd_source *source)
{
    wd_map_file file;
    wd_world *world;
    assert_ok(wd_map_file_read(source, NULL, &file, &error));
    assert_ok(wd_map_file_create_world(&file, &world, &error));
    wd_map_file_release(&file);
    return world;
}

static wd_vec3 in_metres(float x, float y, float z)
{
    return wd_goldsrc_to_metres(vec3(x, y, z), WD_UNIT_SIZE);
}

TEST(a_map_has_its_water_and_ladders)
{
    const tiny_map map = compile_tiny_map(
        "{ classname worldspawn } { model *1 classname func_ladder origin \"0 200 0\" }"
        "{ model *1 classname func_water skin -3 origin \"0 -200 10\" }");
    const wd_source source = tiny_map_source(&map);
    wd_world *world = world_of_map(&source);
    const wd_shape body = wd_shape_capsule(10 * WD_UNIT_SIZE, 60 * WD_UNIT_SIZE);
    wd_volume found[8];
    assert_int_equal(volumes_at(world, body, in_metres(0, 157, 40), found), 0);
    assert_int_equal(volumes_at(world, body, in_metres(0, 159, 40), found), 1);
    assert_int_equal(found[0].contents, WD_CONTENTS_LADDER);
    assert_near(found[0].top, 64 * WD_UNIT_SIZE, 1e-5);
    assert_vec3_near(found[0].normal, vec3(0, 0, 1), 0);

    assert_int_equal(volumes_at(world, body, in_metres(0, -200, 105), found), 0);
    assert_int_equal(volumes_at(world, body, in_metres(0, -200, 103), found), 1);
    assert_int_equal(found[0].contents, WD_CONTENTS_WATER);
    assert_near(found[0].top, 74 * WD_UNIT_SIZE, 1e-5);

    // The world's own water fills the room, and the feet may be a little in the floor.
    assert_int_equal(volumes_at(world, body, in_metres(200, 0, 29.9f), found), 1);
    assert_near(found[0].top, 256 * WD_UNIT_SIZE, 1e-5);
    wd_world_destroy(world);
}

/// Returns what fills `point`, after checking that the volumes there say the same.
static wd_contents compare_at(const wd_world *world, wd_vec3 point)
{
    const wd_contents contents = wd_world_contents(world, point, (wd_filter){0});
    wd_volume found[8];
    const uint32_t count = volumes_at(world, (wd_shape){0}, point, found);
    bool is_found = contents == WD_CONTENTS_SOLID || (contents == WD_CONTENTS_EMPTY && count == 0);
    for (uint32_t i = 0; i < count; i++) {
        is_found |= found[i].contents == contents;
        assert_true(found[i].top >= point.y);
        if (contents == WD_CONTENTS_WATER && found[i].contents == contents) {
            const wd_vec3 under_top = {point.x, found[i].top - 0.0001f, point.z};
            assert_int_not_equal(wd_world_contents(world, under_top, (wd_filter){0}),
                                 WD_CONTENTS_EMPTY);
        }
    }
    assert_true(is_found);
    return contents;
}

TEST(real_maps_have_volumes_where_they_have_such_contents)
{
    static const char *const maps[] = {"data/goldsrc/cs_assault.bsp",
                                       "data/goldsrc/surf_ski_2.bsp"};
    int seen[WD_CONTENTS_TRIGGER + 1] = {0};
    wd_random random = {1};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        wd_source source;
        assert_ok(wd_source_open_file(shared_file(maps[i]), NULL, &source, &error));
        wd_world *world = world_of_map(&source);
        wd_source_close(&source);
        const wd_bounds all = wd_world_describe(world).bounds;
        for (int round = 0; round < 10000; round++) {
            const wd_vec3 point = {wd_random_range(&random, all.min.x, all.max.x),
                                   wd_random_range(&random, all.min.y, all.max.y),
                                   wd_random_range(&random, all.min.z, all.max.z)};
            wd_volume found[8];
            const bool is_near = volumes_at(world, wd_shape_sphere(1), point, found) > 0;
            for (int k = 0; k < (is_near ? 100 : 1); k++) {
                seen[compare_at(world, wdi_add(point, random_point(&random, 1)))]++;
            }
        }
        wd_world_destroy(world);
    }
    assert_true(seen[WD_CONTENTS_WATER] > 100 && seen[WD_CONTENTS_LADDER] > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_volume_tells_its_top_and_its_nearest_side),
        cmocka_unit_test(volumes_and_belts_turn_with_an_instance_on_either_collider),
        cmocka_unit_test(a_trigger_hides_no_water_and_is_nothing_to_a_cast_or_a_hull),
        cmocka_unit_test(the_first_volumes_are_those_that_testing_every_box_gives),
        cmocka_unit_test(a_map_has_its_water_and_ladders),
        cmocka_unit_test(real_maps_have_volumes_where_they_have_such_contents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
