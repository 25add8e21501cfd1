// A pinned hash of a grid that is read from a world, and of every kind of query on it.
#include "support/host_modes.h"
#include "support/soup.h"
#include "voxel/rig.h"

enum {
    TRIANGLES = 150,
    POINTS = 200
};

typedef struct stage {
    wd_vec3 corners[3 * TRIANGLES];
    wd_vec3 points[POINTS];
    bool detect_simd;
} stage;

static uint64_t hash_voxel(uint64_t hash, wd_voxel voxel)
{
    return wd_hash_vec3(hash, wd_voxel_centre(voxel));
}

static uint64_t hash_pair(uint64_t hash, const wd_grid *grid, const wd_world *world, wd_vec3 a,
                          wd_vec3 b)
{
    for (wd_voxel_line line = wd_voxel_line_start(a, b); wd_voxel_line_next(&line);) {
        hash = wd_hash_float(hash_voxel(hash, line.voxel), line.fraction);
    }
    wd_voxel from;
    wd_voxel to;
    hash = wd_hash_u32(hash, wd_grid_locate_feet(grid, world, a, &from));
    hash = wd_hash_u32(hash, wd_grid_locate(grid, world, b, &to));
    hash = wd_hash_u32(hash, wd_grid_between(grid, from, to));

    const wd_walker_def walker = wd_walker_default();
    static wd_waypoint way[MOST_WAYPOINTS];
    const wd_route route = route_between(grid, &walker, from, at(to.x, 0, to.z), way);
    for (uint32_t i = 0; i < route.count; i++) {
        hash = wd_hash_float(hash_voxel(hash, way[i].voxel), way[i].cost);
    }
    return wd_hash_u32(hash, route.visited);
}

static uint64_t hash_grid(const void *context)
{
    const stage *s = context;
    const wd_solid solids[] = {triangles_solid(s->corners, COUNT_OF(s->corners)),
                               wd_solid_box(vec3(-11, -1, -11), vec3(11, 0, 11))};
    wd_world_def def = wd_world_default();
    def.solids = solids;
    def.solid_count = COUNT_OF(solids);
    def.detect_simd = s->detect_simd;
    wd_world *world;
    assert_ok(wd_world_create(&def, &world, &error));
    wd_grid *grid = grid_of(world);

    uint64_t hash = wd_grid_describe(grid).hash;
    for (size_t i = 1; i < POINTS; i++) {
        hash = hash_pair(hash, grid, world, s->points[i - 1], s->points[i]);
    }
    wd_sight_def sight = wd_sight_default();
    sight.forward = s->points[0];
    sight.half_angle = 1.0f;
    uint8_t view[20 * 4 * 20];
    const wd_voxel_box box = {{-10, -1, -10}, {9, 2, 9}};
    assert_ok(wd_grid_view(grid, &sight, at(0, 1, 0), box, view, sizeof view, &error));
    hash = wd_hash_bytes(hash, view, sizeof view);

    wd_solid boxes[64];
    assert_true(wd_grid_copy_solids(grid, boxes, COUNT_OF(boxes)) > COUNT_OF(boxes));
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        hash = wd_hash_vec3(wd_hash_vec3(hash, boxes[i].box.min), boxes[i].box.max);
    }
    wd_grid_destroy(grid);
    wd_world_destroy(world);
    return hash;
}

TEST(a_grid_and_its_queries_give_the_pinned_hash)
{
    static stage s;
    wd_random random = {6};
    random_soup(&random, s.corners, TRIANGLES, vec3(0, 0, 0), 8.0f);
    for (size_t i = 0; i < POINTS; i++) {
        s.points[i] = random_point(&random, 9.0f);
        s.points[i].y = wd_random_range(&random, 0.0f, 2.0f);
    }
    for (int detect = 0; detect < 2; detect++) {
        s.detect_simd = detect == 1;
        assert_int_equal(hash_grid(&s), UINT64_C(0x2f06dd15f183c7c0));
    }
    assert_same_in_every_host_mode(hash_grid, &s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_and_its_queries_give_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
