// Building a world: solids, layers, materials, contents, limits and failures.
#include "base/vec.h"
#include "support/allocator.h"
#include "support/soup.h"
#include "support/testing.h"
#include "support/worlds.h"

/// The wedge under the plane y = x, for x from 0 to 2 and z from -1 to 1.
static const wd_plane ramp[] = {
    {{-3, 3, 0}, 0}, {{0, -1, 0}, 0}, {{1, 0, 0}, 2}, {{0, 0, 1}, 1}, {{0, 0, -1}, 1}};

static wd_hit drop_ray(const wd_world *world, float x, uint32_t ignore_layers)
{
    const wd_cast ray = {
        .origin = {x, 10, 0}, .motion = {0, -20, 0}, .filter = {.ignore_layers = ignore_layers}};
    wd_hit hit;
    assert_ok(wd_world_cast(world, &ray, &hit, &error));
    return hit;
}

static wd_status create(wd_solid solid, wd_error *error)
{
    const wd_solid solids[] = {floor_solid(), solid};
    wd_world_def def = wd_world_default();
    def.solids = solids;
    def.solid_count = 2;
    wd_world *world;
    const wd_status status = wd_world_create(&def, &world, error);
    assert_int_equal(world == NULL, status != WD_OK);
    wd_world_destroy(world);
    return status;
}

TEST(a_hit_names_its_solid_material_and_user_id_and_obeys_layers)
{
    wd_material materials[2] = {wd_material_default(), wd_material_default()};
    materials[1].kinetic_friction = 0.03f;
    wd_solid solids[] = {floor_solid(), wd_solid_brush(ramp, COUNT_OF(ramp))};
    solids[1].layers = 2 | 4;
    solids[1].material = 1;
    solids[1].user_id = 77;
    wd_world_def def = wd_world_default();
    def.solids = solids;
    def.solid_count = 2;
    def.materials = materials;
    def.material_count = 2;
    wd_world *world;
    assert_ok(wd_world_create(&def, &world, &error));

    const wd_hit hit = drop_ray(world, 1.5f, 0);
    assert_vec3_near(hit.point, vec3(1.5f, 1.5f, 0), 1e-6);
    assert_vec3_near(hit.normal, vec3(-0.70710678f, 0.70710678f, 0), 1e-6);
    assert_int_equal(hit.surface.solid, 1);
    assert_int_equal(hit.surface.user_id, 77);
    assert_near(wd_world_material(world, hit.surface.material).kinetic_friction, 0.03f, 0);
    assert_int_equal(drop_ray(world, 1.5f, 2).surface.solid, 1);
    assert_int_equal(drop_ray(world, 1.5f, 2 | 4).surface.solid, 0);
    assert_false(drop_ray(world, 1.5f, 1 | 2 | 4).found);

    wd_probe probe = {wd_shape_sphere(0.2f), {1.5f, 1, 0}, 0, {.ignore_layers = 2 | 4}};
    wd_contact contact;
    uint32_t count;
    assert_ok(wd_world_contacts(world, &probe, &contact, 1, &count, &error));
    assert_int_equal(count, 0);
    probe.filter.ignore_layers = 1;
    assert_ok(wd_world_contacts(world, &probe, &contact, 1, &count, &error));
    assert_int_equal(count, 1);
    wd_world_destroy(world);
}

TEST(water_and_ladders_fill_space_and_stop_nothing)
{
    wd_solid solids[] = {wd_solid_box(vec3(-5, 0, -5), vec3(5, 3, 5)),
                         wd_solid_box(vec3(4, 0, -1), vec3(6, 9, 1)),
                         wd_solid_brush(ramp, COUNT_OF(ramp))};
    solids[0].contents = WD_CONTENTS_WATER;
    solids[1].contents = WD_CONTENTS_LADDER;
    wd_world *world = world_of(solids, COUNT_OF(solids));
    const wd_filter all = {0};
    assert_int_equal(wd_world_contents(world, vec3(1, 0.9f, 0), all), WD_CONTENTS_SOLID);
    assert_int_equal(wd_world_contents(world, vec3(1, 1.1f, 0), all), WD_CONTENTS_WATER);
    assert_int_equal(wd_world_contents(world, vec3(4.5f, 1, 0), all), WD_CONTENTS_WATER);
    assert_int_equal(wd_world_contents(world, vec3(4.5f, 4, 0), all), WD_CONTENTS_LADDER);
    assert_int_equal(wd_world_contents(world, vec3(0, 4, 0), all), WD_CONTENTS_EMPTY);
    assert_false(drop_ray(world, 4.5f, 0).found);
    wd_world_destroy(world);
}

TEST(boxes_and_brushes_are_wound_outwards_and_hold_their_volume)
{
    // Repeated and useless planes are ordinary.
    const wd_plane padded[] = {ramp[0], ramp[1], ramp[1],        ramp[2],
                               ramp[3], ramp[4], {{0, 1, 0}, 2}, {{1, 1, 1}, 1e30f}};
    const wd_solid solids[] = {wd_solid_box(vec3(1, 2, 3), vec3(2, 4, 6)),
                               wd_solid_brush(padded, COUNT_OF(padded))};
    wd_world *world = world_of(solids, 2);
    wd_triangle triangles[12 + 8];
    assert_int_equal(wd_world_describe(world).triangle_count, COUNT_OF(triangles));
    assert_vec3_near(wd_world_describe(world).bounds.min, vec3(0, 0, -1), 0);
    wd_world_copy_triangles(world, triangles);
    float volumes[2] = {0, 0};
    for (uint32_t i = 0; i < COUNT_OF(triangles); i++) {
        const wd_triangle t = triangles[i];
        assert_int_equal(t.surface.triangle, i % 12);
        volumes[t.surface.solid] += wdi_dot(t.a, wdi_cross(t.b, t.c)) / 6;
    }
    assert_near(volumes[0], 6, 1e-5);
    assert_near(volumes[1], 4, 1e-5);
    wd_world_destroy(world);
}

TEST(an_empty_world_answers_queries)
{
    wd_world *world = world_of(NULL, 0);
    assert_false(drop_ray(world, 0, 0).found);
    assert_int_equal(wd_world_contents(world, vec3(0, 0, 0), (wd_filter){0}), WD_CONTENTS_EMPTY);
    assert_vec3_near(wd_world_describe(world).bounds.max, vec3(0, 0, 0), 0);
    wd_world_destroy(world);
}

/// Levels that defeat the surface area heuristic: one triangle repeated, and sizes that double.
TEST(degenerate_levels_build_shallow_and_small)
{
    enum {
        TRIANGLES = 20000
    };
    static wd_vec3 corners[3 * TRIANGLES];
    for (int doubling = 0; doubling < 2; doubling++) {
        for (size_t i = 0; i < TRIANGLES; i++) {
            const float size = doubling ? (float)ldexp(1, 12 - (int)(i % 130)) : 1;
            corners[3 * i] = vec3(size, 0, -size);
            corners[3 * i + 1] = vec3(size, 0, size);
            corners[3 * i + 2] = vec3(size / 2, 0, 0);
        }
        const wd_solid solid = triangles_solid(corners, COUNT_OF(corners));
        wd_world *world = world_of(&solid, 1);
        assert_int_equal(drop_ray(world, 0.75f, 0).surface.triangle, doubling ? 12 : 0);
        assert_true(wd_world_describe(world).bytes < 63 * (size_t)TRIANGLES);
        wd_world_destroy(world);
    }
}

TEST(a_bad_solid_is_refused_by_its_number_and_cause)
{
    const wd_vec3 vertices[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, NAN, 0}, {9000, 0, 0}};
    const uint32_t indices[] = {0, 1, 2, 0, 1, 3, 0, 1, 4, 0, 1, 5};
    assert_ok(create(wd_solid_mesh((wd_mesh){vertices, 5, indices, 1}), &error));
    assert_refused(create(wd_solid_mesh((wd_mesh){vertices, 5, indices, 2}), &error),
                   WD_ERROR_ARGUMENT, "solid 1: vertex 3 is (0, nan, 0)");
    assert_refused(create(wd_solid_mesh((wd_mesh){vertices, 5, indices + 6, 1}), &error),
                   WD_ERROR_LIMIT, "within 8192");
    assert_refused(create(wd_solid_mesh((wd_mesh){vertices, 5, indices + 9, 1}), &error),
                   WD_ERROR_ARGUMENT, "triangle 0 uses vertex 5");
    assert_refused(create(wd_solid_mesh((wd_mesh){vertices, 5, NULL, UINT32_MAX}), &error),
                   WD_ERROR_LIMIT, "triangles");
    assert_refused(create(wd_solid_box(vec3(0, 1, 0), vec3(1, 0, 1)), &error), WD_ERROR_ARGUMENT,
                   "greater than its max in y");
    assert_refused(create(wd_solid_brush(ramp, 4), &error), WD_ERROR_ARGUMENT, "brush is open");
    assert_refused(create(wd_solid_brush(ramp, 3), &error), WD_ERROR_ARGUMENT, "3 planes");
    const wd_plane nothing[] = {ramp[0], ramp[1], ramp[2], ramp[3], {{0, 0, -1}, -2}};
    assert_refused(create(wd_solid_brush(nothing, 5), &error), WD_ERROR_ARGUMENT, "brush is empty");
    assert_refused(create((wd_solid){0}, &error), WD_ERROR_ARGUMENT, "wd_solid_box()");
    wd_solid hidden = floor_solid();
    hidden.layers = 0;
    assert_refused(create(hidden, &error), WD_ERROR_ARGUMENT, "layers is 0");
    wd_world *world;
    assert_refused(wd_world_create(&(wd_world_def){0}, &world, &error), WD_ERROR_ARGUMENT,
                   "wd_world_default()");
}

TEST(a_bad_query_is_refused_and_hits_nothing)
{
    const wd_solid floor = floor_solid();
    wd_world *world = world_of(&floor, 1);
    const struct {
        wd_cast cast;
        const char *cause;
    } cases[] = {
        {{.origin = {NAN, 0, 0}}, "origin"},
        {{.motion = {0, -INFINITY, 0}}, "motion"},
        {{.shape = wd_shape_sphere(-1)}, "radius is -1"},
        {{.shape = wd_shape_capsule(1, 1.5f)}, "height is 1.5"},
        {{.shape = wd_shape_box(vec3(1, NAN, 1))}, "half_extents.y"},
        {{.shape = wd_shape_sphere(1), .graze = 2}, "graze"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wd_hit hit = {.found = true};
        assert_refused(wd_world_cast(world, &cases[i].cast, &hit, &error), WD_ERROR_ARGUMENT,
                       cases[i].cause);
        assert_false(hit.found);
    }
    wd_contact contact;
    uint32_t count = 1;
    assert_refused(wd_world_contacts(world, &(wd_probe){0}, &contact, 1, &count, &error),
                   WD_ERROR_ARGUMENT, "a point has no contacts");
    assert_int_equal(count, 0);
    wd_world_destroy(world);
}

TEST(each_failed_allocation_is_reported_and_leaks_nothing)
{
    wd_random random = {5};
    wd_vec3 corners[3 * 100];
    random_soup(&random, corners, 100, vec3(0, 0, 0), 50);
    const wd_solid solids[] = {triangles_solid(corners, COUNT_OF(corners)), floor_solid(),
                               wd_solid_brush(ramp, COUNT_OF(ramp))};
    for (size_t fail_at = 1;; fail_at++) {
        test_heap heap = {.fail_at = fail_at};
        wd_world_def def = wd_world_default();
        def.solids = solids;
        def.solid_count = COUNT_OF(solids);
        def.allocator = test_heap_allocator(&heap);
        wd_world *world;
        wd_model_id model;
        wd_status status = wd_world_create(&def, &world, NULL);
        if (status == WD_OK) {
            status = wd_world_add_model(world, solids, COUNT_OF(solids), &model, NULL);
            assert_int_equal(wd_world_describe(world).bytes, heap.bytes);
        }
        wd_world_destroy(world);
        assert_int_equal(heap.bytes, 0);
        assert_int_equal(status, heap.allocations >= fail_at ? WD_ERROR_MEMORY : WD_OK);
        if (status == WD_OK) {
            break;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_names_its_solid_material_and_user_id_and_obeys_layers),
        cmocka_unit_test(water_and_ladders_fill_space_and_stop_nothing),
        cmocka_unit_test(boxes_and_brushes_are_wound_outwards_and_hold_their_volume),
        cmocka_unit_test(an_empty_world_answers_queries),
        cmocka_unit_test(degenerate_levels_build_shallow_and_small),
        cmocka_unit_test(a_bad_solid_is_refused_by_its_number_and_cause),
        cmocka_unit_test(a_bad_query_is_refused_and_hits_nothing),
        cmocka_unit_test(each_failed_allocation_is_reported_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
