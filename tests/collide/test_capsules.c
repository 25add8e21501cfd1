// Capsules of the dynamic layer, against closed forms and a search that knows no formula.
#include "base/vec.h"
#include "support/allocator.h"
#include "support/soup.h"
#include "support/testing.h"
#include "support/worlds.h"

static wd_capsule capsule_at(wd_vec3 feet)
{
    wd_capsule capsule = wd_capsule_default();
    capsule.position = feet;
    return capsule;
}

static wd_instance_id add(wd_world *world, wd_capsule capsule)
{
    wd_instance_id id = 0;
    assert_ok(wd_world_add_capsule(world, &capsule, &id, &error));
    return id;
}

static wd_hit cast_in(const wd_world *world, wd_cast cast)
{
    wd_hit hit;
    bool blocked;
    assert_ok(wd_world_cast(world, &cast, &hit, &error));
    assert_ok(wd_world_cast_any(world, &cast, &blocked, &error));
    assert_int_equal(blocked, hit.found);
    return hit;
}

static uint32_t touch(const wd_world *world, wd_probe probe, wd_contact contacts[WD_MAX_CONTACTS])
{
    uint32_t count;
    assert_ok(wd_world_contacts(world, &probe, contacts, WD_MAX_CONTACTS, &count, &error));
    return count;
}

TEST(each_shape_meets_a_capsule_where_the_geometry_says)
{
    wd_world *world = world_of(NULL, 0);
    wd_capsule capsule = capsule_at(vec3(0, 0, 0));
    capsule.user_id = 7;
    const wd_instance_id id = add(world, capsule);
    const wd_vec3 east = {10, 0, 0};

    // A 3-4-5 triangle in the cylinder.
    wd_hit hit = cast_in(world, (wd_cast){.origin = {-5, 1, 0.18f}, .motion = east});
    assert_vec3_near(hit.point, vec3(-0.24f, 1, 0.18f), 1e-6);
    assert_vec3_near(hit.normal, vec3(-0.8f, 0, 0.6f), 1e-6);
    assert_int_equal(hit.surface.instance, id);
    assert_int_equal(hit.surface.user_id, 7);

    // And in the crown, with the radii added.
    hit = cast_in(world, (wd_cast){wd_shape_sphere(0.2f), {-5, 1.8f, 0}, east, 0, {0}});
    assert_near(hit.distance, 4.6, 1e-5);
    assert_vec3_near(hit.point, vec3(-0.24f, 1.68f, 0), 1e-6);

    hit = cast_in(world, (wd_cast){wd_shape_capsule(0.5f, 3), {0, 9, 0}, {0, -9, 0}, 0, {0}});
    assert_near(hit.distance, 9 - 1.5 - 1.8, 1e-5);

    // By a vertical edge.
    hit = cast_in(world, (wd_cast){wd_shape_box(vec3(1, 1, 1)), {-5, 1, 1.18f}, east, 0, {0}});
    assert_near(hit.distance, 5 - 1 - 0.24, 1e-5);
    assert_vec3_near(hit.normal, vec3(-0.8f, 0, 0.6f), 1e-5);

    assert_false(cast_in(world, (wd_cast){.origin = {0, 1, 0}, .motion = east}).found);
    assert_near(cast_in(world, (wd_cast){.origin = {-1e6f, 1, 0}, .motion = {2e6f, 0, 0}}).point.x,
                -0.3, 1e-5);
    wd_world_destroy(world);
}

TEST(a_graze_passes_and_an_overlap_may_only_be_left)
{
    wd_world *world = world_of(NULL, 0);
    add(world, capsule_at(vec3(0, 0, 0)));
    wd_cast cast = {wd_shape_sphere(0.2f), {-5, 1, 0.496f}, {10, 0, 0}, 0.005f, {0}};
    assert_false(cast_in(world, cast).found);
    cast.origin.z = 0.494f;
    assert_near(cast_in(world, cast).distance, 5 - sqrt(0.25 - 0.494 * 0.494), 1e-5);

    cast.origin = vec3(-0.4f, 1, 0);
    assert_true(cast_in(world, cast).found);
    assert_near(cast_in(world, cast).fraction, 0, 0);
    cast.motion = vec3(-1, 0, 0);
    assert_false(cast_in(world, cast).found);
    cast.motion = vec3(0, 0.2f, 1);
    assert_false(cast_in(world, cast).found);
    wd_world_destroy(world);
}

TEST(a_capsule_is_resized_filtered_and_removed)
{
    wd_world *world = world_of(NULL, 0);
    wd_capsule capsule = capsule_at(vec3(0, 0, 0));
    capsule.layers = 4;
    const wd_instance_id id = add(world, capsule);
    wd_cast ray = {.origin = {-5, 1.5f, 0}, .motion = {10, 0, 0}};
    assert_true(cast_in(world, ray).found);
    const wd_filter blind[] = {
        {.ignore_layers = 4}, {.ignore_instance = id}, {.scope = WD_SCOPE_LEVEL}};
    for (size_t i = 0; i < COUNT_OF(blind); i++) {
        assert_false(cast_in(world, (wd_cast){{0}, ray.origin, ray.motion, 0, blind[i]}).found);
    }
    capsule.height = 1;
    assert_ok(wd_world_set_capsule(world, id, &capsule, &error));
    assert_false(cast_in(world, ray).found);
    ray.origin.y = 0.5f;
    assert_true(cast_in(world, ray).found);

    assert_refused(wd_world_remove_instance(world, id, &error), WD_ERROR_ARGUMENT, "not in this");
    assert_ok(wd_world_remove_capsule(world, id, &error));
    assert_false(cast_in(world, ray).found);
    assert_int_not_equal(add(world, capsule), id);
    assert_refused(wd_world_set_capsule(world, id, &capsule, &error), WD_ERROR_ARGUMENT, "removed");
    wd_world_destroy(world);
}

TEST(a_bad_capsule_is_refused_by_its_field)
{
    wd_world *world = world_of(NULL, 0);
    static const char *const faults[] = {"wd_capsule_default", "radius", "height",
                                         "position",           "motion", "layers"};
    wd_capsule bad[COUNT_OF(faults)];
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        bad[i] = wd_capsule_default();
    }
    bad[0].stamp = 0;
    bad[1].radius = 0;
    bad[2].height = 0.5f;
    bad[3].position.y = NAN;
    bad[4].motion.x = INFINITY;
    bad[5].layers = 0;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        wd_instance_id id = 1;
        assert_refused(wd_world_add_capsule(world, &bad[i], &id, &error), WD_ERROR_ARGUMENT,
                       faults[i]);
        assert_int_equal(id, 0);
    }
    wd_world_destroy(world);
}

TEST(a_failed_allocation_loses_no_capsule)
{
    test_heap heap = {0};
    wd_world_def def = wd_world_default();
    def.allocator = test_heap_allocator(&heap);
    wd_world *world;
    assert_ok(wd_world_create(&def, &world, &error));
    size_t failures = 0;
    for (int i = 0; i < 100; i++) {
        const wd_capsule capsule = capsule_at(vec3((float)i, 0, 0));
        wd_instance_id id;
        for (size_t skipped = 1;; skipped++, failures++) {
            heap.fail_at = heap.allocations + skipped;
            if (wd_world_add_capsule(world, &capsule, &id, NULL) == WD_OK) {
                break;
            }
        }
    }
    assert_true(failures > 0);
    for (int i = 0; i < 100; i++) {
        const wd_cast ray = {.origin = {(float)i, 5, 0}, .motion = {0, -5, 0}};
        assert_near(cast_in(world, ray).point.y, 1.8, 1e-6);
    }
    assert_int_equal(wd_world_describe(world).bytes, heap.bytes);
    wd_world_destroy(world);
    assert_int_equal(heap.bytes, 0);
}

// ---- Against brute force -----------------------------------------------------------------------

static double outside(double at, double low, double high)
{
    return fmax(fmax(low - at, at - high), 0);
}

/// Between the bounding intervals of the two cores, less the radii.
static double gap_at(const wd_cast *cast, double t, const wd_capsule *capsule)
{
    const wd_vec3 half = cast->shape.half_extents;
    const double round = cast->shape.kind == WD_SHAPE_CAPSULE ? (double)half.x : 0;
    const double r = (double)capsule->radius;
    const wd_vec3 from = wdi_sub(cast->origin, capsule->position);
    const double x =
        outside(fabs((double)from.x + t * (double)cast->motion.x), 0, (double)half.x - round);
    const double z =
        outside(fabs((double)from.z + t * (double)cast->motion.z), 0, (double)half.z - round);
    const double y =
        outside((double)from.y + t * (double)cast->motion.y, r - ((double)half.y - round),
                (double)capsule->height - r + ((double)half.y - round));
    return sqrt(x * x + y * y + z * z) - r - round;
}

/// Steps ahead by the gap, which can never pass the capsule. Returns 2 for a miss.
static double creep(const wd_cast *cast, const wd_capsule *capsule, double depth)
{
    const double length = (double)wdi_length(cast->motion);
    for (double t = 0; t <= 1;) {
        const double gap = gap_at(cast, t, capsule) + depth;
        if (gap < 1e-6) {
            return t;
        }
        t += gap / length;
    }
    return 2;
}

static wd_capsule random_capsule(wd_random *random)
{
    wd_capsule capsule = capsule_at(random_point(random, 40));
    capsule.position.y *= 0.05f;
    capsule.radius = wd_random_range(random, 0.1f, wd_random_index(random, 50) == 0 ? 5 : 0.6f);
    capsule.height = 2 * capsule.radius + wd_random_range(random, 0, 2);
    return capsule;
}

TEST(a_changing_crowd_gives_what_testing_every_capsule_gives)
{
    enum {
        COUNT = 400
    };
    wd_random random = {5};
    wd_world *world = world_of(NULL, 0);
    wd_capsule capsules[COUNT];
    wd_instance_id ids[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        capsules[i] = random_capsule(&random);
        ids[i] = add(world, capsules[i]);
    }
    int hits = 0;
    int touches = 0;
    for (uint32_t round = 0; round < 2000; round++) {
        const size_t changed = wd_random_index(&random, COUNT);
        capsules[changed] = random_capsule(&random);
        if (round % 3 == 0) {
            assert_ok(wd_world_remove_capsule(world, ids[changed], &error));
            ids[changed] = add(world, capsules[changed]);
        } else {
            assert_ok(wd_world_set_capsule(world, ids[changed], &capsules[changed], &error));
        }
        wd_cast cast = {.shape = random_shape(&random, round % 4)};
        cast.origin = random_point(&random, 40);
        cast.motion = random_point(&random, round % 5 == 0 ? 80 : 8);
        cast.origin.y *= 0.1f;
        cast.motion.y *= 0.1f;
        double nearest = HUGE_VAL;
        double earliest = 2;
        double latest = 2;
        for (size_t i = 0; i < COUNT; i++) {
            nearest = fmin(nearest, gap_at(&cast, 0, &capsules[i]));
            earliest = fmin(earliest, creep(&cast, &capsules[i], -1e-4));
            latest = fmin(latest, creep(&cast, &capsules[i], 1e-4));
        }
        if (nearest < 0.001) {
            continue;
        }
        const wd_hit hit = cast_in(world, cast);
        const double fraction = hit.found ? (double)hit.fraction : 2;
        assert_true(fraction >= earliest && fraction <= latest);
        hits += hit.found;

        wd_contact contacts[WD_MAX_CONTACTS];
        if (cast.shape.kind != WD_SHAPE_POINT &&
            touch(world, (wd_probe){cast.shape, cast.origin, 1, {0}}, contacts) > 0) {
            assert_near(contacts[0].gap, nearest, 1e-5);
            touches++;
        } else {
            assert_true(cast.shape.kind == WD_SHAPE_POINT || nearest > 1);
        }
    }
    assert_true(hits > 300 && touches > 100);
    wd_world_destroy(world);
}

TEST(two_capsules_share_the_gap_between_them)
{
    // The motions of the two along x, and the first one's share of a gap of 1 m.
    static const float cases[][3] = {
        {0, 0, 0.5f}, {2, -2, 0.5f}, {2, 0, 1}, {0, -2, 0}, {0.6f, -0.2f, 0.7f}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wd_world *world = world_of(NULL, 0);
        wd_cast casts[2];
        for (size_t k = 0; k < 2; k++) {
            wd_capsule capsule = capsule_at(vec3(1.6f * (float)k, 0, 0));
            capsule.motion.x = cases[i][k];
            casts[k] = (wd_cast){wd_shape_capsule(0.3f, 1.8f),
                                 {capsule.position.x, 0.9f, 0},
                                 {k == 0 ? 3.0f : -3.0f, 0, 0},
                                 .filter.ignore_instance = add(world, capsule)};
        }
        assert_near(cast_in(world, casts[0]).distance, cases[i][2], 1e-5);
        assert_near(cast_in(world, casts[1]).distance, 1 - cases[i][2], 1e-5);
        wd_world_destroy(world);
    }
}

TEST(movers_block_one_another_without_a_scene)
{
    const wd_solid floor = floor_solid();
    wd_world *world = world_of(&floor, 1);
    const wd_collider collider = wd_world_collider(world);
    wd_mover_def defs[2] = {wd_mover_default(), wd_mover_default()};
    wd_mover_state states[2] = {{.position = {-3, 0, 0}}, {.position = {3, 0, 0}}};
    for (size_t i = 0; i < 2; i++) {
        defs[i].filter.ignore_instance = add(world, wd_capsule_default());
    }
    for (int tick = 0; tick < 100; tick++) {
        for (size_t i = 0; i < 2; i++) {
            const wd_capsule capsule = capsule_at(states[i].position);
            assert_ok(
                wd_world_set_capsule(world, defs[i].filter.ignore_instance, &capsule, &error));
        }
        for (size_t i = 0; i < 2; i++) {
            assert_ok(wd_mover_step(&defs[i], &states[i], vec3(i == 0 ? 5 : -5, -1, 0), &collider,
                                    1.0f / 60, NULL, &error));
        }
    }
    assert_vec3_near(states[0].position, vec3(-0.3f, 0, 0), 0.003);
    assert_vec3_near(states[1].position, vec3(0.3f, 0, 0), 0.003);
    wd_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shape_meets_a_capsule_where_the_geometry_says),
        cmocka_unit_test(a_graze_passes_and_an_overlap_may_only_be_left),
        cmocka_unit_test(a_capsule_is_resized_filtered_and_removed),
        cmocka_unit_test(a_bad_capsule_is_refused_by_its_field),
        cmocka_unit_test(a_failed_allocation_loses_no_capsule),
        cmocka_unit_test(a_changing_crowd_gives_what_testing_every_capsule_gives),
        cmocka_unit_test(two_capsules_share_the_gap_between_them),
        cmocka_unit_test(movers_block_one_another_without_a_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
