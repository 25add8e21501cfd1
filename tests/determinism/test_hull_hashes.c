// Hull traces give the same bits on every platform and in every host mode.
#include "base/vec.h"
#include "support/host_modes.h"
#include "support/hulls.h"
#include "support/soup.h"
#include "support/tiny_map.h"

enum {
    TRIANGLES = 150,
    SWEEPS = 3000,
};

typedef struct stage {
    tiny_map map;
    wd_vec3 corners[3 * TRIANGLES];
    wd_pose pose;
    wd_hull_sweep sweeps[SWEEPS];
} stage;

static uint64_t hash_traces(const void *context)
{
    static const wd_plane wedge[] = {
        {{0, 2, 3}, 0}, {{0, -1, 0}, 90}, {{0, 0, -1}, 0}, {{1, 0, 0}, 90}, {{-1, 0, 0}, 90}};
    const stage *s = context;
    const wd_source source = tiny_map_source(&s->map);
    wd_map_file file;
    assert_ok(wd_map_file_read(&source, NULL, &file, &error));
    const wd_solid solids[] = {wd_solid_map(&file.map), in_units(wd_solid_brush(wedge, 5)),
                               triangles_solid(s->corners, COUNT_OF(s->corners))};
    wd_world *world = world_of(solids, COUNT_OF(solids));
    wd_instance_def crate = wd_instance_default();
    wd_instance_id id;
    crate.pose = s->pose;
    assert_ok(wd_world_add_model(world, &solids[1], 1, &crate.model, &error));
    assert_ok(wd_world_add_instance(world, &crate, &id, &error));

    uint64_t hash = wd_hash_u32(WD_HASH_START, file.checksum);
    for (size_t i = 0; i < SWEEPS; i++) {
        wd_hull_trace trace;
        assert_ok(wd_world_trace_hull(world, &s->sweeps[i], &trace, &error));
        hash = wd_hash_vec3(wd_hash_vec3(wd_hash_float(hash, trace.fraction), trace.end),
                            trace.normal);
        hash =
            wd_hash_u32(hash, 4 * trace.surface.solid + 2U * trace.start_solid + trace.all_solid);
    }
    wd_world_destroy(world);
    wd_map_file_release(&file);
    return hash;
}

TEST(traces_give_the_pinned_hash)
{
    static stage s;
    wd_random random = {10};
    s.map = compile_tiny_map(NULL);
    random_soup(&random, s.corners, TRIANGLES, vec3(0, 3, 0), 8);
    s.pose = random_pose(&random, 3);
    for (uint32_t i = 0; i < SWEEPS; i++) {
        const wd_vec3 start = wdi_add(random_point(&random, 200), vec3(0, 0, 128));
        const wd_vec3 end = wdi_add(start, random_point(&random, i % 2 == 0 ? 30 : 200));
        s.sweeps[i] =
            (wd_hull_sweep){.hull = (wd_hull)(i % WD_HULL_COUNT), .start = start, .end = end};
    }
    assert_int_equal(hash_traces(&s), UINT64_C(0x42755221689f2ba3));
    assert_same_in_every_host_mode(hash_traces, &s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(traces_give_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
