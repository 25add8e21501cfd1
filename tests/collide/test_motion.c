// What a collider tells of driven instances, and the scopes of a query.
#include "mover/platforms.h"
#include "support/soup.h"

static wd_motion motion_of(const rig *r, wd_instance_id id)
{
    wd_motion motion;
    assert_true(r->collider.motion(r->collider.context, id, &motion));
    return motion;
}

TEST(a_drive_gives_a_velocity_and_a_spin_and_a_move_takes_them_away)
{
    rig r = rig_in(NULL, 0, vec3(0, 0, 0));
    const wd_vec3 axis = {0.6f, 0, 0.8f};
    const wd_instance_id id = add_deck(&r, pose_turned(vec3(1, 2, 3), axis, 3));
    // Past half a turn, where the quaternion's w changes sign.
    const wd_pose pose = pose_turned(vec3(2, 2, 1), axis, 3.5f - 2 * WD_PI);
    assert_ok(wd_world_drive_instance(r.world, id, pose, 0.25f, &error));
    assert_vec3_near(motion_of(&r, id).velocity, vec3(4, 0, -8), 0);
    assert_vec3_near(motion_of(&r, id).spin, wdi_scale(axis, 2), 1e-5);
    assert_near(motion_of(&r, id).dt, 0.25, 0);

    assert_ok(wd_world_move_instance(r.world, id, pose_at(vec3(9, 0, 0)), &error));
    assert_vec3_near(motion_of(&r, id).pose.position, vec3(9, 0, 0), 0);
    assert_vec3_near(motion_of(&r, id).velocity, vec3(0, 0, 0), 0);
    assert_near(motion_of(&r, id).dt, 0, 0);

    assert_ok(wd_world_remove_instance(r.world, id, &error));
    wd_motion motion;
    assert_false(r.collider.motion(r.collider.context, id, &motion));
    wd_world_destroy(r.world);
}

TEST(lists_the_lowest_movers_whose_sweep_meets_a_box)
{
    enum {
        COUNT = 40,
        CAPACITY = 5
    };
    rig r = rig_in(NULL, 0, vec3(0, 0, 0));
    wd_random random = {8};
    wd_instance_id ids[COUNT];
    wd_vec3 at[COUNT] = {0};
    for (size_t i = 0; i < COUNT; i++) {
        ids[i] = add_box(&r, wdi_splat3(-1), wdi_splat3(1), pose_at(at[i]));
    }
    for (int round = 0; round < 100; round++) {
        const wd_bounds box = wdi_bounds_around(random_point(&random, 10), wdi_splat3(1));
        wd_instance_id expected[COUNT];
        uint32_t count = 0;
        for (size_t i = 0; i < COUNT; i++) {
            const bool moves = wd_random_index(&random, 2) == 0;
            const wd_vec3 to = moves ? random_point(&random, 10) : at[i];
            const wd_bounds path = wdi_bounds_add((wd_bounds){at[i], at[i]}, to);
            drive(&r, ids[i], pose_at(at[i] = to));
            if (moves && wdi_bounds_overlap(wdi_bounds_grow(path, wdi_splat3(1)), box)) {
                expected[count++] = ids[i];
            }
        }
        count = count < CAPACITY ? count : CAPACITY;
        wd_instance_id found[CAPACITY];
        assert_int_equal(r.collider.moving(r.collider.context, &box, found, CAPACITY), count);
        assert_memory_equal(found, expected, count * sizeof *found);
    }
    wd_world_destroy(r.world);
}

static float first_top(const rig *r, wd_scope scope, wd_instance_id only)
{
    const wd_cast ray = {.origin = {0, 9, 0},
                         .motion = {0, -20, 0},
                         .filter = {.scope = scope, .only_instance = only}};
    wd_hit hit;
    assert_ok(wd_world_cast(r->world, &ray, &hit, &error));
    return 9 - hit.distance;
}

TEST(a_scope_limits_what_a_query_sees)
{
    const wd_solid floor = floor_solid();
    rig r = rig_in(&floor, 1, vec3(0, 0, 0));
    const wd_instance_id buried = add_deck(&r, pose_at(vec3(0, -5, 0)));
    const wd_instance_id parked = add_deck(&r, pose_at(vec3(0, 1, 0)));
    drive(&r, parked, pose_at(vec3(0, 1, 0)));
    drive(&r, add_deck(&r, pose_at(vec3(0, 3, 0))), pose_at(vec3(0, 2, 0)));
    assert_near(first_top(&r, WD_SCOPE_ALL, 0), 2, 1e-5);
    assert_near(first_top(&r, WD_SCOPE_STILL, 0), 1, 1e-5);
    assert_near(first_top(&r, WD_SCOPE_LEVEL, 0), 0, 1e-5);
    assert_near(first_top(&r, WD_SCOPE_ONE, buried), -5, 1e-5);
    wd_world_destroy(r.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drive_gives_a_velocity_and_a_spin_and_a_move_takes_them_away),
        cmocka_unit_test(lists_the_lowest_movers_whose_sweep_meets_a_box),
        cmocka_unit_test(a_scope_limits_what_a_query_sees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
