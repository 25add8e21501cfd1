// The dynamic layer, against a static world rebuilt from the same triangles.
#include "base/vec.h"
#include "support/allocator.h"
#include "support/soup.h"
#include "support/testing.h"
#include "support/worlds.h"

enum {
    SLOTS = 40,
    MODEL_TRIANGLES = 20,
    MODEL_CORNERS = 3 * MODEL_TRIANGLES
};

typedef struct yard {
    test_heap heap;
    wd_world *world;
    wd_instance_def def;
} yard;

static void open_yard(yard *y, const wd_solid *solid, uint32_t capacity)
{
    *y = (yard){.def = wd_instance_default()};
    wd_world_def def = wd_world_default();
    def.instance_capacity = capacity;
    def.allocator = test_heap_allocator(&y->heap);
    assert_ok(wd_world_create(&def, &y->world, &error));
    assert_ok(wd_world_add_model(y->world, solid, 1, &y->def.model, &error));
}

static wd_instance_id add_at(yard *y, wd_pose pose)
{
    y->def.pose = pose;
    wd_instance_id id;
    assert_ok(wd_world_add_instance(y->world, &y->def, &id, &error));
    return id;
}

/// By the quaternion's own product, where the library uses a matrix.
static wd_vec3 placed(wd_pose pose, wd_vec3 point)
{
    const wd_vec3 axis = {pose.rotation.x, pose.rotation.y, pose.rotation.z};
    const wd_vec3 twice = wdi_scale(wdi_cross(axis, point), 2);
    const wd_vec3 turned = wdi_add_scaled(point, twice, pose.rotation.w);
    return wdi_add(wdi_add(turned, wdi_cross(axis, twice)), pose.position);
}

static uint32_t compare_with_rebuilt(wd_random *random, const wd_world *world, const wd_vec3 *model,
                                     const wd_instance_id *ids, const wd_pose *poses)
{
    static wd_vec3 corners[SLOTS][MODEL_CORNERS];
    wd_solid solids[SLOTS];
    for (size_t slot = 0; slot < SLOTS; slot++) {
        for (size_t i = 0; i < MODEL_CORNERS; i++) {
            corners[slot][i] = placed(poses[slot], model[i]);
        }
        solids[slot] = triangles_solid(corners[slot], ids[slot] != 0 ? MODEL_CORNERS : 0);
    }
    wd_world *rebuilt = world_of(solids, SLOTS);
    uint32_t hits = 0;
    for (uint32_t i = 0; i < 60; i++) {
        wd_cast cast = {.shape = random_shape(random, i % 4)};
        cast.origin = random_point(random, 10);
        cast.motion = random_point(random, 10);
        wd_hit hit;
        wd_hit expected;
        bool blocked;
        assert_ok(wd_world_cast(world, &cast, &hit, &error));
        assert_ok(wd_world_cast_any(world, &cast, &blocked, &error));
        assert_ok(wd_world_cast(rebuilt, &cast, &expected, &error));
        assert_true(hit.found == expected.found && blocked == expected.found);
        assert_near(hit.distance, expected.distance, 2e-3);
        if (hit.found && hit.fraction > 0) {
            assert_int_equal(hit.surface.instance, ids[expected.surface.solid]);
            hits++;
        }

        const wd_probe probe = {random_shape(random, 1 + i % 3), cast.origin, 0.5f, {0}};
        wd_contact nearest[2] = {{.gap = 1}, {.gap = 1}};
        uint32_t count;
        assert_ok(wd_world_contacts(world, &probe, &nearest[0], 1, &count, &error));
        assert_ok(wd_world_contacts(rebuilt, &probe, &nearest[1], 1, &count, &error));
        assert_near(nearest[0].gap, nearest[1].gap, 1e-3);
    }
    wd_world_destroy(rebuilt);
    return hits;
}

TEST(instances_that_come_move_and_go_match_a_rebuilt_world_with_no_allocation)
{
    wd_random random = {1};
    wd_vec3 model[MODEL_CORNERS];
    for (size_t i = 0; i < MODEL_CORNERS; i++) {
        model[i] = random_point(&random, 1.5f);
    }
    const wd_solid solid = triangles_solid(model, MODEL_CORNERS);
    yard y;
    open_yard(&y, &solid, SLOTS);
    const size_t allocations = y.heap.allocations;
    wd_instance_id ids[SLOTS] = {0};
    wd_pose poses[SLOTS] = {0};
    uint32_t hits = 0;
    for (int change = 1; change <= 1200; change++) {
        const uint32_t slot = wd_random_index(&random, SLOTS);
        const uint32_t choice = wd_random_index(&random, 4);
        if (ids[slot] == 0) {
            poses[slot] = random_pose(&random, 10);
            ids[slot] = add_at(&y, poses[slot]);
        } else if (choice == 0) {
            assert_ok(wd_world_remove_instance(y.world, ids[slot], &error));
            ids[slot] = 0;
        } else {
            const wd_pose nudged = {wdi_add(poses[slot].position, random_point(&random, 0.08f)),
                                    poses[slot].rotation};
            poses[slot] = choice == 1 ? random_pose(&random, 10) : nudged;
            assert_ok(wd_world_move_instance(y.world, ids[slot], poses[slot], &error));
        }
        if (change % 40 == 0) {
            hits += compare_with_rebuilt(&random, y.world, model, ids, poses);
        }
    }
    assert_true(hits > 200);
    assert_int_equal(y.heap.allocations, allocations);
    wd_world_destroy(y.world);
}

/// Added in order along a line, which makes a list of a tree that does not balance itself.
TEST(a_long_row_of_instances_is_searched_whole)
{
    enum {
        COUNT = 5000
    };
    const wd_solid post = wd_solid_box(vec3(0, 0, 0), vec3(0.5f, 1, 1));
    yard y;
    open_yard(&y, &post, COUNT);
    static wd_instance_id ids[COUNT];
    for (int i = 0; i < COUNT; i++) {
        ids[i] = add_at(&y, (wd_pose){{(float)i, 0, 0}, {0, 0, 0, 1}});
    }
    const wd_cast ray = {.origin = {COUNT, 0.5f, 0.25f}, .motion = {-COUNT, 0, 0}};
    for (int i = COUNT - 1; i >= 0; i--) {
        wd_hit hit;
        assert_ok(wd_world_cast(y.world, &ray, &hit, &error));
        assert_int_equal(hit.surface.instance, ids[i]);
        assert_ok(wd_world_remove_instance(y.world, ids[i], &error));
    }
    assert_int_equal(wd_world_describe(y.world).instance_count, 0);
    wd_world_destroy(y.world);
}

TEST(a_turned_box_has_an_inside_a_user_id_and_can_be_ignored)
{
    const wd_solid beam = wd_solid_box(vec3(0, -1, -1), vec3(10, 1, 1));
    yard y;
    open_yard(&y, &beam, 1);
    y.def.user_id = 9;
    // A quarter turn about y takes +x to -z.
    const wd_instance_id id =
        add_at(&y, (wd_pose){{5, 0, 0}, wd_quat_from_axis_angle(vec3(0, 1, 0), WD_PI / 2)});
    const wd_vec3 inside = {5.75f, 0, -8};
    assert_int_equal(wd_world_contents(y.world, inside, (wd_filter){0}), WD_CONTENTS_SOLID);
    assert_int_equal(wd_world_contents(y.world, inside, (wd_filter){.ignore_instance = id}),
                     WD_CONTENTS_EMPTY);

    const wd_probe probe = {.shape = wd_shape_sphere(0.1f), .origin = inside};
    wd_contact contact;
    uint32_t count;
    assert_ok(wd_world_contacts(y.world, &probe, &contact, 1, &count, &error));
    assert_near(contact.gap, -0.35, 1e-5);
    assert_vec3_near(contact.normal, vec3(1, 0, 0), 1e-6);
    assert_int_equal(contact.surface.user_id, 9);
    wd_world_destroy(y.world);
}

TEST(stale_ids_bad_poses_and_a_full_layer_are_refused)
{
    const wd_solid box = floor_solid();
    yard y;
    open_yard(&y, &box, 1);
    const wd_pose still = wd_instance_default().pose;
    const wd_instance_id old = add_at(&y, still);
    wd_instance_id id;
    assert_refused(wd_world_add_instance(y.world, &y.def, &id, &error), WD_ERROR_LIMIT,
                   "instance_capacity");
    assert_refused(wd_world_move_instance(y.world, old, (wd_pose){0}, &error), WD_ERROR_ARGUMENT,
                   "(0, 0, 0, 1)");
    assert_refused(
        wd_world_move_instance(y.world, old, (wd_pose){{NAN, 0, 0}, still.rotation}, &error),
        WD_ERROR_ARGUMENT, "pose.position");
    assert_ok(wd_world_remove_instance(y.world, old, &error));
    assert_int_not_equal(add_at(&y, still), old);
    assert_refused(wd_world_remove_instance(y.world, old, &error), WD_ERROR_ARGUMENT, "removed");
    assert_refused(wd_world_move_instance(y.world, 0, still, &error), WD_ERROR_ARGUMENT, "not in");
    y.def.model = 2;
    assert_refused(wd_world_add_instance(y.world, &y.def, &id, &error), WD_ERROR_ARGUMENT, "model");
    wd_world_destroy(y.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(instances_that_come_move_and_go_match_a_rebuilt_world_with_no_allocation),
        cmocka_unit_test(a_long_row_of_instances_is_searched_whole),
        cmocka_unit_test(a_turned_box_has_an_inside_a_user_id_and_can_be_ignored),
        cmocka_unit_test(stale_ids_bad_poses_and_a_full_layer_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
