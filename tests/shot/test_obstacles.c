// Destructible obstacles, in the world and in the grid.
#include "shot/rig.h"
#include "support/allocator.h"

/// A door of two triangles across the line of fire, halfway to a target 6 m off. It is not yet
/// placed.
static void start_with_door(rig *r)
{
    rig_start(r, vec3(0.5f, 1.5f, 0.5f), vec3(6.5f, 0.9f, 0.5f), 0);
    r->field.world = world_of(NULL, 0);
    wd_vec3 corners[6];
    quad_corners(corners, vec3(-2, 0, 0), vec3(4, 0, 0), vec3(0, 3, 0));
    const wd_solid mesh = triangles_solid(corners, 6);
    wd_obstacle *door = &r->obstacles[r->field.obstacle_count++];
    *door = wd_obstacle_default();
    assert_ok(wd_world_add_model(r->field.world, &mesh, 1, &door->model, &error));
    door->pose = (wd_pose){vec3(3, 0, 0), wd_quat_from_axis_angle(vec3(0, 1, 0), WD_PI / 2)};
    door->hit_points = 25;
    door->user_id = 77;
}

static uint64_t grid_hash(const rig *r)
{
    return wd_grid_describe(r->field.grid).hash;
}

/// Fires two projectiles past the target, and applies them.
static wd_projectile shoot_door(const rig *r)
{
    wd_battlefield ungated = r->field;
    ungated.grid = NULL;
    const wd_vec3 directions[] = {{1, 0.2f, 0}, {1, 0.3f, 0}};
    wd_projectile projectiles[2];
    wd_volley volley = {.projectiles = projectiles, .capacity = 2};
    assert_ok(wd_shot_fire_along(&r->weapon, &ungated, &r->shot, directions, 2, &volley, &error));
    assert_ok(wd_volley_apply(&volley, &r->field, &error));
    return projectiles[1];
}

TEST(a_broken_door_leaves_the_world_and_the_grid_and_comes_back_with_its_hit_points)
{
    rig r;
    start_with_door(&r);
    rig_add_grid(&r);
    const uint64_t open = grid_hash(&r);
    assert_ok(wd_battlefield_update(&r.field, &error));
    const uint64_t shut = grid_hash(&r);
    assert_false(odds_of(&r).can_fire);

    const wd_projectile first = shoot_door(&r);
    assert_true(first.obstacle == 0 && first.surface.user_id == 77);
    assert_near(r.obstacles[0].hit_points, 5, 0);
    assert_false(odds_of(&r).can_fire);

    // The volley that breaks it is absorbed whole.
    assert_int_equal(shoot_door(&r).outcome, WD_OUTCOME_OBSTACLE);
    assert_true(r.obstacles[0].hit_points == 0 && r.obstacles[0].instance == 0);
    assert_int_equal(wd_world_describe(r.field.world).instance_count, 0);
    assert_true(grid_hash(&r) == open && odds_of(&r).can_fire);
    assert_int_equal(shoot_door(&r).outcome, WD_OUTCOME_SPENT);

    r.obstacles[0].hit_points = 25;
    assert_ok(wd_battlefield_update(&r.field, &error));
    assert_true(grid_hash(&r) == shut);
    assert_int_equal(shoot_door(&r).obstacle, 0);
    rig_end(&r);
}

TEST(each_failed_allocation_leaves_the_door_out_of_both_and_breaking_it_needs_none)
{
    size_t failures = 0;
    for (wd_status status = WD_ERROR_MEMORY; status != WD_OK;) {
        test_heap heap = {0};
        rig r;
        start_with_door(&r);
        wd_grid_def def = wd_grid_default();
        def.allocator = test_heap_allocator(&heap);
        assert_ok(wd_grid_create(&def, &r.field.grid, &error));
        const uint64_t open = grid_hash(&r);
        heap.fail_at = heap.allocations + failures + 1;
        status = wd_battlefield_update(&r.field, NULL);
        if (status != WD_OK) {
            failures++;
            assert_int_equal(status, WD_ERROR_MEMORY);
            assert_true(r.obstacles[0].instance == 0 && grid_hash(&r) == open);
            assert_int_equal(wd_world_describe(r.field.world).instance_count, 0);
            assert_ok(wd_battlefield_update(&r.field, &error));
        }
        assert_false(odds_of(&r).can_fire);

        const size_t allocations = heap.allocations;
        r.weapon.damage = 100;
        (void)shoot_door(&r);
        assert_true(odds_of(&r).can_fire && heap.allocations == allocations);
        rig_end(&r);
        assert_int_equal(heap.bytes, 0);
    }
    assert_true(failures > 0);
}

TEST(bad_obstacles_are_refused_by_number)
{
    rig r;
    start_with_door(&r);
    r.obstacles[r.field.obstacle_count++] = (wd_obstacle){0};
    assert_refused(wd_battlefield_update(&r.field, &error), WD_ERROR_ARGUMENT,
                   "obstacle 1: the definition must start from wd_obstacle_default()");
    r.obstacles[1] = wd_obstacle_default();
    assert_refused(wd_battlefield_update(&r.field, &error), WD_ERROR_ARGUMENT, "model is 0");
    r.obstacles[1].model = r.obstacles[0].model;
    r.obstacles[1].pose.rotation.w = 0;
    assert_refused(wd_battlefield_update(&r.field, &error), WD_ERROR_ARGUMENT, "pose.rotation");
    r.obstacles[1].hit_points = NAN;
    assert_refused(wd_battlefield_update(&r.field, &error), WD_ERROR_ARGUMENT, "hit_points");

    // Damage must not turn a bad number into a good one.
    wd_projectile stray = {.obstacle = 1};
    const wd_volley volley = {.projectiles = &stray, .count = 1};
    assert_refused(wd_volley_apply(&volley, &r.field, &error), WD_ERROR_ARGUMENT, "hit_points");
    stray.obstacle = 2;
    assert_refused(wd_volley_apply(&volley, &r.field, &error), WD_ERROR_ARGUMENT, "obstacle 2");
    rig_end(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_broken_door_leaves_the_world_and_the_grid_and_comes_back_with_its_hit_points),
        cmocka_unit_test(
            each_failed_allocation_leaves_the_door_out_of_both_and_breaking_it_needs_none),
        cmocka_unit_test(bad_obstacles_are_refused_by_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
