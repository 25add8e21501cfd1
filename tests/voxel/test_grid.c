#include "voxel/rig.h"

#include "support/allocator.h"

#include <stdlib.h>

TEST(a_voxel_has_a_core_six_faces_and_twelve_edges_shared_with_its_neighbours)
{
    const wd_voxel voxel = {7, -8, -1}; // At a block's corner.
    const wd_voxel_box around = {{5, -10, -3}, {9, -6, 1}};
    int parts = 0;
    for (wd_part part = 0; part < 128; part++) {
        wd_grid *grid = grid_of(NULL);
        if (wd_grid_set(grid, voxel, part, WD_FILL_PENETRABLE, NULL) == WD_OK) {
            int names = 0;
            WDI_EACH_VOXEL (other, around) {
                for (wd_part name = 0; name < 64; name++) {
                    names += wd_grid_get(grid, other, name) == WD_FILL_PENETRABLE;
                }
            }
            const wd_grid_info info = wd_grid_describe(grid);
            assert_int_equal(info.core_count + info.face_count + info.edge_count, 1);
            assert_int_equal(names, info.core_count + 2 * info.face_count + 4 * info.edge_count);
            assert_int_equal(wd_grid_get(grid, voxel, part), WD_FILL_PENETRABLE);
            parts++;
        }
        wd_grid_destroy(grid);
    }
    assert_int_equal(parts, 1 + 6 + 12);
}

TEST(the_hash_goes_by_the_parts_alone)
{
    wd_grid *a = grid_of(NULL);
    wd_grid *b = grid_of(NULL);
    put_box(a, at(-9, 0, 3), at(9, 1, 3), WD_PART_HIGH_X);
    put_box(b, at(100, 0, 0), at(120, 0, 0), WD_PART_CORE);
    for (int32_t x = 10; x >= -8; x--) {
        put_box(b, at(x, 0, 3), at(x, 1, 3), WD_PART_LOW_X);
    }
    assert_true(wd_grid_describe(a).hash != wd_grid_describe(b).hash);
    assert_ok(wd_grid_set_box(b, wdi_voxel_box_all(), WD_PART_CORE, WD_FILL_OPEN, &error));
    const wd_grid_info info = wd_grid_describe(b);
    assert_true(wd_grid_describe(a).hash == info.hash);
    assert_voxel(info.bounds.min, -8, 0, 3);
    assert_voxel(info.bounds.max, 10, 1, 3);
    wd_grid_destroy(a);
    wd_grid_destroy(b);
}

TEST(far_apart_voxels_take_little_memory_and_the_limits_hold)
{
    const int32_t far = WD_MAX_VOXEL;
    wd_grid *grid = grid_of(NULL);
    put(grid, at(-far, -far, -far), WD_PART_CORE, WD_FILL_SOLID);
    put(grid, at(far, far, far), WD_PART_HIGH_X, WD_FILL_SOLID);
    assert_int_equal(wd_grid_get(grid, at(far, far, far), WD_PART_HIGH_X), WD_FILL_SOLID);
    const wd_grid_info before = wd_grid_describe(grid);
    assert_true(before.bytes < 4096);

    const wd_voxel list[] = {{0, 0, 0}, {0, far + 1, 0}};
    assert_refused(wd_grid_set_voxels(grid, list, 2, WD_PART_CORE, WD_FILL_SOLID, &error),
                   WD_ERROR_ARGUMENT, "(0, 8193, 0)");
    assert_refused(wd_grid_set_box(grid, wdi_voxel_box_all(), WD_PART_CORE, WD_FILL_SOLID, &error),
                   WD_ERROR_LIMIT, "max_blocks");
    assert_refused(wd_grid_set(grid, list[0], WD_PART_LOW_X | WD_PART_HIGH_X, 0, &error),
                   WD_ERROR_ARGUMENT, "part is 3");
    assert_true(wd_grid_describe(grid).hash == before.hash);
    wd_grid_destroy(grid);

    const wd_grid_def unstamped = {0};
    assert_refused(wd_grid_create(&unstamped, &grid, &error), WD_ERROR_ARGUMENT, "wd_grid_default");
}

TEST(each_failed_allocation_leaves_the_parts_as_they_were)
{
    const wd_solid solid = wd_solid_box(vec3(0, 0, 0), vec3(9, 1, 1));
    wd_world *world = world_of(&solid, 1);
    const wd_voxel list[] = {{0, 50, 0}, {0, 60, 0}, {0, 70, 0}, {0, 80, 0}, {0, 90, 0}};
    size_t failures = 0;
    for (wd_status status = WD_ERROR_MEMORY; status != WD_OK; failures++) {
        test_heap heap = {.fail_at = failures + 1};
        wd_grid_def def = wd_grid_default();
        def.world = world;
        def.allocator = test_heap_allocator(&heap);
        wd_grid *grid = NULL;
        status = wd_grid_create(&def, &grid, NULL);
        if (status == WD_OK) {
            status = wd_grid_set_voxels(grid, list, 5, WD_PART_CORE, WD_FILL_SOLID, NULL);
            assert_int_equal(wd_grid_describe(grid).core_count, status == WD_OK ? 14 : 9);
            assert_int_equal(wd_grid_describe(grid).bytes, heap.bytes);
        }
        assert_true(status == WD_OK || status == WD_ERROR_MEMORY);
        wd_grid_destroy(grid);
        assert_int_equal(heap.bytes, 0);
    }
    assert_true(failures > 4);
    wd_world_destroy(world);
}

// ---- As level geometry -------------------------------------------------------------------------

TEST(equal_parts_merge_into_boxes_slabs_and_posts)
{
    const wd_part parts[] = {WD_PART_CORE, WD_PART_LOW_Y, WD_PART_HIGH_X | WD_PART_LOW_Z};
    const wd_voxel last[] = {{20, 9, 11}, {20, 2, 11}, {-5, 9, 3}};
    const wd_bounds expected[] = {{{-5, 2, 3}, {21, 10, 12}},
                                  {{-5, 1.95f, 3}, {21, 2.05f, 12}},
                                  {{-4.1f, 2, 2.9f}, {-3.9f, 10, 3.1f}}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        wd_grid *grid = grid_of(NULL);
        put_box(grid, at(-5, 2, 3), last[i], parts[i]);
        wd_solid solid;
        assert_int_equal(wd_grid_copy_solids(grid, &solid, 1), 1);
        assert_vec3_near(solid.box.min, expected[i].min, 1e-6);
        assert_vec3_near(solid.box.max, expected[i].max, 1e-6);
        wd_grid_destroy(grid);
    }
}

static wd_grid *through_a_world(const wd_grid *grid, float *volume)
{
    const uint32_t count = wd_grid_copy_solids(grid, NULL, 0);
    wd_solid *solids = calloc(count, sizeof *solids);
    assert_non_null(solids);
    assert_int_equal(wd_grid_copy_solids(grid, solids, count), count);
    *volume = 0.0f;
    for (uint32_t i = 0; i < count; i++) {
        const wd_bounds box = solids[i].box;
        *volume += (box.max.x - box.min.x) * (box.max.y - box.min.y) * (box.max.z - box.min.z);
    }
    wd_world *world = world_of(solids, count);
    wd_grid *again = grid_of(world);
    wd_world_destroy(world);
    free(solids);
    return again;
}

TEST(one_kind_of_part_comes_back_from_a_world_unchanged)
{
    const wd_part parts[] = {WD_PART_CORE, WD_PART_LOW_X, WD_PART_LOW_Y,
                             WD_PART_LOW_X | WD_PART_LOW_Z, WD_PART_LOW_Y | WD_PART_LOW_Z};
    const float volumes[] = {1.0f, 0.1f, 0.1f, 0.04f, 0.04f};
    const wd_voxel_box room = {{-5, -3, -4}, {4, 3, 4}};
    wd_random random = {6};
    for (uint32_t round = 0; round < 20; round++) {
        wd_grid *grid = grid_of(NULL);
        float count = 0.0f;
        WDI_EACH_VOXEL (voxel, room) {
            if (wd_random_index(&random, 20) <= round) {
                put(grid, voxel, parts[round % 5],
                    wd_random_index(&random, 9) == 0 ? WD_FILL_PENETRABLE : WD_FILL_SOLID);
                count++;
            }
        }
        float volume;
        wd_grid *again = through_a_world(grid, &volume);
        assert_near(volume, count * volumes[round % 5], 0.01);
        assert_true(wd_grid_describe(again).hash == wd_grid_describe(grid).hash);
        wd_grid_destroy(again);
        wd_grid_destroy(grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_voxel_has_a_core_six_faces_and_twelve_edges_shared_with_its_neighbours),
        cmocka_unit_test(the_hash_goes_by_the_parts_alone),
        cmocka_unit_test(far_apart_voxels_take_little_memory_and_the_limits_hold),
        cmocka_unit_test(each_failed_allocation_leaves_the_parts_as_they_were),
        cmocka_unit_test(equal_parts_merge_into_boxes_slabs_and_posts),
        cmocka_unit_test(one_kind_of_part_comes_back_from_a_world_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
