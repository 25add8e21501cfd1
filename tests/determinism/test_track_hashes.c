// A pinned hash of paths of every kind, their queries, their roads and their crossings.
#include "support/host_modes.h"
#include "track/rig.h"

#include <string.h>

enum {
    PATHS = 16,
    POINTS = 7
};

typedef struct stage {
    wd_path_point points[PATHS][POINTS];
    wd_road_def roads[PATHS];
} stage;

static uint64_t hash_doubles(uint64_t hash, const double *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        hash = wd_hash_u64(hash, bits);
    }
    return hash;
}

static uint64_t hash_queries(uint64_t hash, const wd_path *path, const wd_path_point *points)
{
    wd_follower follower = wd_follower_start(path, 37, WD_PATH_END_REVERSE);
    wd_path_progress progress;
    assert_ok(wd_path_progress_start(path, points[0].position, &progress, &error));
    for (int i = 0; i < POINTS; i++) {
        assert_ok(wd_follower_step(path, &follower, 1, &error));
        assert_ok(wd_path_progress_update(path, points[i].position, &progress, &error));
        const wd_path_frame frame = wd_path_frame_at(path, progress.distance);
        const double values[] = {wd_follower_position(path, &follower).x, progress.covered,
                                 frame.right.x, frame.up.y, frame.curvature};
        hash = hash_doubles(hash, values, COUNT_OF(values));
    }
    return hash;
}

static uint64_t hash_road(uint64_t hash, const wd_path *path, const wd_road_def *def)
{
    wd_road road = road_of(path, *def);
    for (uint32_t i = 0; i < 3 * road.mesh.triangle_count; i++) {
        const uint32_t v = road.mesh.indices[i];
        hash = wd_hash_vec3(wd_hash_vec3(wd_hash_u32(hash, v), road.mesh.vertices[v]),
                            road.normals[v]);
        hash = wd_hash_float(wd_hash_float(hash, road.uvs[v].u), road.uvs[v].v);
    }
    wd_road_release(&road);
    wd_crossing first = {0};
    uint32_t count = 0;
    assert_ok(wd_road_find_crossings(path, def, &first, 1, &count, &error));
    return hash_doubles(wd_hash_u32(hash, count), &first.clearance, 1);
}

static uint64_t run(const void *context)
{
    const stage *set = context;
    uint64_t hash = WD_HASH_START;
    for (size_t i = 0; i < PATHS; i++) {
        wd_path_def def = path_def((wd_path_kind)(i % 4), (i & 4) != 0, set->points[i], POINTS);
        def.has_widths = i >= 8;
        wd_path *path = path_of(def);
        hash = hash_road(hash_queries(hash, path, set->points[i]), path, &set->roads[i]);
        wd_path_destroy(path);
    }
    return hash;
}

/// From whole numbers and halves, so that the inputs owe nothing to the C library.
static void set_stage(stage *set)
{
    static const wd_profile_point kerb[] = {{0, 0.25}, {0.5, 0.25}};
    wd_random random = {5};
    for (size_t i = 0; i < PATHS; i++) {
        for (size_t k = 0; k < POINTS; k++) {
            wd_path_point *point = &set->points[i][k];
            point->position.x = wd_random_index(&random, 80);
            point->position.y = wd_random_index(&random, i % 5 == 0 ? 60 : 3);
            point->position.z = wd_random_index(&random, 80);
            point->speed = 0.5 + wd_random_index(&random, 2);
            point->left = 2 + wd_random_index(&random, 3);
            point->right = 3;
            point->bank = wd_random_index(&random, 2) / 8.0;
        }
        set->roads[i] = road_def(6, (double)(i % 3));
        set->roads[i].bank_speed = i % 2 == 0 ? 4 : 0;
        set->roads[i].left_profile = (wd_profile){kerb, i % 3 == 0 ? 2 : 0};
    }
}

TEST(tracks_give_the_same_bits_everywhere)
{
    stage set;
    set_stage(&set);
    assert_int_equal(run(&set), UINT64_C(0x40e801f7bae1a6fd));
    assert_same_in_every_host_mode(run, &set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tracks_give_the_same_bits_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
