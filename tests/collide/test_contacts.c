// Contacts against brute force, the seam rule, and the narrowed collider.
#include "base/vec.h"
#include "collide/brute_force.h"
#include "support/soup.h"
#include "support/testing.h"
#include "support/worlds.h"

enum {
    TRIANGLES = 150
};

typedef struct touching {
    uint32_t count;
    wd_contact at[WD_MAX_CONTACTS];
} touching;

static touching probe_in(const wd_world *world, wd_probe probe)
{
    touching found;
    assert_ok(wd_world_contacts(world, &probe, found.at, WD_MAX_CONTACTS, &found.count, &error));
    return found;
}

static bool is_behind_a_contact(const wd_vec3 *triangle, const touching *found)
{
    for (const wd_contact *c = found->at; c < found->at + found->count; c++) {
        float height = -1;
        for (size_t i = 0; i < 3; i++) {
            height = wdi_max(height, wdi_dot(c->normal, wdi_sub(triangle[i], c->point)));
        }
        if (height < 0.0013f) {
            return true;
        }
    }
    return false;
}

static void check_capsule_contacts(const wd_vec3 *corners, const wd_probe *probe,
                                   const touching *found)
{
    const dvec centre = dvec_widen(probe->origin);
    for (uint32_t i = 0; i < found->count; i++) {
        const wd_contact *c = &found->at[i];
        const bench_triangle triangle = triangle_at(corners, c->surface.triangle);
        assert_true(i == 0 || c->gap >= found->at[i - 1].gap);
        assert_near(wdi_length(c->normal), 1, 1e-4);
        if (c->gap > 0.01f - probe->shape.half_extents.x) {
            assert_near(c->gap, capsule_gap(triangle, probe->shape, centre), 0.0013);
            assert_near(bench_axis_triangle_distance(triangle, dvec_widen(c->point), 0), 0, 0.003);
            const dvec away = dvec_advance(centre, dvec_widen(c->normal), 0.1);
            assert_near(capsule_gap(triangle, probe->shape, away), c->gap + 0.1f, 0.0013);
        }
    }
}

TEST(capsule_contacts_agree_with_brute_force)
{
    wd_random random = {1};
    wd_vec3 corners[3 * TRIANGLES];
    random_soup(&random, corners, TRIANGLES, vec3(0, 0, 0), 4);
    const wd_solid solid = triangles_solid(corners, COUNT_OF(corners));
    wd_world *world = world_of(&solid, 1);
    uint32_t seen = 0;
    for (uint32_t i = 0; i < 2000; i++) {
        wd_probe probe = {.shape = random_shape(&random, 1 + i % 2), .margin = 0.1f};
        probe.origin = random_point(&random, 4);
        const touching found = probe_in(world, probe);
        check_capsule_contacts(corners, &probe, &found);
        double least = 1;
        for (size_t k = 0; k < TRIANGLES; k++) {
            const double gap =
                capsule_gap(triangle_at(corners, k), probe.shape, dvec_widen(probe.origin));
            assert_true(gap > 0.0999 || is_behind_a_contact(corners + 3 * k, &found));
            least = fmin(least, gap);
        }
        if (found.count > 0) {
            // Once the axis is pierced, the gap goes on below minus the radius.
            assert_near(wdi_max(found.at[0].gap, -probe.shape.half_extents.x), least, 1e-5);
        }
        seen += found.count;
    }
    assert_true(seen > 1000);
    wd_world_destroy(world);
}

TEST(a_box_touches_what_brute_force_says_and_its_gap_is_the_way_out)
{
    wd_random random = {2};
    uint32_t seen = 0;
    for (uint32_t i = 0; i < 2000; i++) {
        wd_vec3 corners[3];
        random_soup(&random, corners, 1, vec3(0, 0, 0), 0.6f);
        const wd_solid solid = triangles_solid(corners, 3);
        wd_world *world = world_of(&solid, 1);
        const wd_probe probe = {.shape = random_shape(&random, 3)};
        const touching found = probe_in(world, probe);
        wd_cast still = {.shape = probe.shape};
        if (found.count == 0) {
            assert_true(first_fraction(corners, 1, &still, -1e-4) == NO_HIT);
        } else {
            const wd_contact c = found.at[0];
            still.origin = wdi_scale(c.normal, -c.gap);
            assert_true(first_fraction(corners, 1, &still, -1e-4) == NO_HIT);
            assert_true(first_fraction(corners, 1, &still, 1e-4) < NO_HIT);
            // No way out is shorter.
            still.origin = wdi_scale(random_direction(&random), -c.gap);
            assert_true(first_fraction(corners, 1, &still, 1e-4) < NO_HIT);
            assert_near(
                bench_axis_triangle_distance(triangle_at(corners, 0), dvec_widen(c.point), 0), 0,
                1e-4);
            seen++;
        }
        wd_world_destroy(world);
    }
    assert_true(seen > 200);
}

TEST(a_floor_of_abutting_boxes_gives_one_contact_that_points_up)
{
    wd_solid tiles[16];
    for (int i = 0; i < 16; i++) {
        const int row = i / 4;
        const wd_vec3 min = {0.3f * (float)(i % 4), -1, 0.3f * (float)row};
        tiles[i] = wd_solid_box(min, wdi_add(min, vec3(0.3f, 1, 0.3f)));
    }
    wd_world *world = world_of(tiles, COUNT_OF(tiles));
    wd_random random = {3};
    for (int i = 0; i < 2000; i++) {
        wd_probe probe = {wd_shape_capsule(0.5f, 2), random_point(&random, 0.5f), 0.0025f, {0}};
        probe.origin = vec3(probe.origin.x + 0.6f, 0.997f, probe.origin.z + 0.6f);
        const touching found = probe_in(world, probe);
        assert_int_equal(found.count, 1);
        assert_near(found.at[0].gap, -0.003, 1e-5);
        assert_vec3_near(found.at[0].normal, vec3(0, 1, 0), 1e-6);
        assert_vec3_near(found.at[0].face_normal, vec3(0, 1, 0), 0);
    }
    wd_world_destroy(world);
}

TEST(the_tread_speaks_for_the_edge_of_a_stair_in_either_order)
{
    for (size_t first = 0; first < 2; first++) {
        wd_vec3 corners[12];
        quad_corners(corners + 6 * first, vec3(0, 0, -5), vec3(0, 0, 10), vec3(5, 0, 0));
        quad_corners(corners + 6 * (1 - first), vec3(0, 0, -5), vec3(0, 0, 10), vec3(0, -1, 0));
        const wd_solid stair = triangles_solid(corners, 12);
        wd_world *world = world_of(&stair, 1);
        const touching found =
            probe_in(world, (wd_probe){wd_shape_sphere(0.5f), {-0.4f, 0.3f, 1}, 0.01f, {0}});
        assert_int_equal(found.count, 1);
        assert_vec3_near(found.at[0].normal, vec3(-0.8f, 0.6f, 0), 1e-5);
        assert_vec3_near(found.at[0].face_normal, vec3(0, 1, 0), 0);
        assert_int_equal(found.at[0].surface.triangle / 2, first);
        wd_world_destroy(world);
    }
}

TEST(a_shape_inside_a_box_gets_the_shortest_way_out)
{
    const wd_solid box = wd_solid_box(vec3(-5, -5, -5), vec3(5, 5, 5));
    wd_world *world = world_of(&box, 1);
    const float depths[] = {0.1f, 3};
    for (size_t i = 0; i < COUNT_OF(depths); i++) {
        const wd_probe probe = {wd_shape_capsule(0.5f, 2), {0, 1, depths[i] - 5}, 0, {0}};
        const touching found = probe_in(world, probe);
        assert_int_equal(found.count, 1);
        assert_near(found.at[0].gap, -depths[i] - 0.5f, 1e-6);
        assert_vec3_near(found.at[0].normal, vec3(0, 0, -1), 0);
        assert_vec3_near(found.at[0].point, vec3(0, 1, -5), 1e-6);
    }
    wd_world_destroy(world);
}

TEST(a_short_list_keeps_the_nearest)
{
    // Small facets round a sphere, each a little farther out than the next.
    enum {
        FACETS = 100
    };
    wd_vec3 corners[3 * FACETS];
    for (size_t i = 0; i < FACETS; i++) {
        const float angle = 2 * WD_PI * (float)(i * 37 % FACETS) / FACETS;
        const wd_vec3 out = {wd_sin(angle), 0, wd_cos(angle)};
        corners[3 * i] = wdi_scale(out, 1 + 0.0001f * (float)(FACETS - i));
        corners[3 * i + 1] = wdi_add(corners[3 * i], vec3(0, 0.01f, 0));
        corners[3 * i + 2] = wdi_add_scaled(corners[3 * i], out, 0.0001f);
    }
    const wd_solid solid = triangles_solid(corners, COUNT_OF(corners));
    wd_world *world = world_of(&solid, 1);
    const wd_probe probe = {.shape = wd_shape_sphere(1), .margin = 1};
    wd_contact contacts[3];
    uint32_t count;
    assert_ok(wd_world_contacts(world, &probe, contacts, 3, &count, &error));
    assert_int_equal(count, 3);
    for (uint32_t i = 0; i < 3; i++) {
        assert_int_equal(contacts[i].surface.triangle, FACETS - 1 - i);
    }
    wd_world_destroy(world);
}

static uint64_t hash_answers(const wd_collider *collider, const wd_cast *cast)
{
    wd_hit hit;
    collider->cast(collider->context, cast, &hit);
    const wd_probe probe = {cast->shape, cast->origin, 0.05f, {0}};
    wd_contact contacts[8];
    const uint32_t count = collider->contacts(collider->context, &probe, contacts, 8);
    return hash_contacts(hash_hit(0, &hit), contacts, count);
}

TEST(a_narrowed_collider_gives_the_same_bits_inside_outside_and_when_full)
{
    enum {
        MANY = 1500
    };
    wd_random random = {4};
    static wd_vec3 corners[3 * MANY];
    random_soup(&random, corners, MANY, vec3(0, 0, 0), 9);
    const wd_solid solid = triangles_solid(corners, COUNT_OF(corners));
    wd_world *world = world_of(&solid, 1);
    const wd_collider whole = wd_world_collider(world);
    for (uint32_t i = 0; i < 1500; i++) {
        const wd_vec3 centre = random_point(&random, 8);
        const float reach = i % 10 == 0 ? 10.0f : 1.5f;
        _Alignas(16) unsigned char scratch[WD_NARROW_SIZE];
        const wd_collider narrowed =
            whole.narrow(whole.context, wdi_bounds_around(centre, wdi_splat3(reach)), scratch);
        wd_cast cast = {.shape = random_shape(&random, 1 + i % 3), .graze = 0.005f};
        cast.origin = wdi_add(centre, random_point(&random, 1));
        cast.motion = random_point(&random, 0.7f);
        assert_int_equal(hash_answers(&narrowed, &cast), hash_answers(&whole, &cast));
    }
    wd_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capsule_contacts_agree_with_brute_force),
        cmocka_unit_test(a_box_touches_what_brute_force_says_and_its_gap_is_the_way_out),
        cmocka_unit_test(a_floor_of_abutting_boxes_gives_one_contact_that_points_up),
        cmocka_unit_test(the_tread_speaks_for_the_edge_of_a_stair_in_either_order),
        cmocka_unit_test(a_shape_inside_a_box_gets_the_shortest_way_out),
        cmocka_unit_test(a_short_list_keeps_the_nearest),
        cmocka_unit_test(a_narrowed_collider_gives_the_same_bits_inside_outside_and_when_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
