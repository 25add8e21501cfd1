// Pinned hashes of thrown things, of the solver, and of combat in a scene.
#include "base/vec.h"
#include "support/host_modes.h"
#include "support/scenes.h"
#include "support/soup.h"
#include "support/testing.h"
#include "support/worlds.h"
#include "wishdir/scene_file.h"

enum {
    TRIANGLES = 200,
    THROWS = 24,
    TICKS = 240
};

typedef struct stage {
    wd_collider collider;
    wd_throw_def defs[THROWS];
    wd_throw_query queries[THROWS];
} stage;

static uint64_t hash_throws(const void *context)
{
    const stage *s = context;
    uint64_t hash = WD_HASH_START;
    for (size_t i = 0; i < THROWS; i++) {
        wd_arcs arcs;
        assert_ok(wd_throw_solve(&s->defs[i], &s->queries[i], &arcs, &error));
        assert_true(arcs.count > 0);
        hash = wd_hash_u32(hash, arcs.first_clear);
        for (uint32_t arc = 0; arc < arcs.count; arc++) {
            hash = wd_hash_float(wd_hash_vec3(hash, arcs.arcs[arc].end), arcs.arcs[arc].time);
            wd_throw_state state = {.position = s->queries[i].from,
                                    .velocity = arcs.arcs[arc].velocity};
            for (int tick = 0; tick < TICKS; tick++) {
                assert_ok(wd_throw_step(&s->defs[i], &state, &s->collider, 0.03f, NULL, &error));
                hash = wd_throw_hash(hash, &state);
            }
        }
    }
    return hash;
}

TEST(throws_give_the_pinned_hash)
{
    static wd_vec3 corners[3 * TRIANGLES];
    static stage s;
    wd_random random = {4};
    random_soup(&random, corners, TRIANGLES, vec3(0, 6, 0), 8);
    const wd_solid solids[] = {floor_solid(), triangles_solid(corners, COUNT_OF(corners))};
    wd_world *world = world_of(solids, COUNT_OF(solids));
    s.collider = wd_world_collider(world);
    for (size_t i = 0; i < THROWS; i++) {
        s.defs[i] = wd_throw_default();
        s.defs[i].drag = i % 2 == 0 ? 0.01f : 0.0f;
        s.defs[i].linear_drag = i % 3 == 0 ? 0.1f : 0.0f;
        s.defs[i].fuse = i % 4 == 0 ? 4.0f : 0.0f;
        s.defs[i].wind = random_point(&random, 4);
        s.queries[i] = (wd_throw_query){.from = {-10, 2, 0}, .speed = 25, .may_slow = true};
        s.queries[i].to = wdi_add(vec3(5, 5, 0), random_point(&random, 4));
        s.queries[i].target_velocity = random_point(&random, 1);
        s.queries[i].collider = &s.collider;
    }
    assert_int_equal(hash_throws(&s), UINT64_C(0x5e4ad6f9ed406881));
    assert_same_in_every_host_mode(hash_throws, &s);
    wd_world_destroy(world);
}

static uint64_t hash_firefight(const void *context)
{
    wd_source source;
    wd_scene_file file;
    assert_ok(wd_source_open_file(context, NULL, &source, &error));
    assert_ok(wd_scene_file_read(&source, NULL, &file, &error));
    wd_source_close(&source);
    wd_scene *scene = scene_from(&file.def);
    run_ticks(scene, 600);
    const uint64_t hash = wd_scene_hash(scene);
    wd_scene_destroy(scene);
    wd_scene_file_release(&file);
    return hash;
}

TEST(a_firefight_gives_the_pinned_hash)
{
    const char *path = TEST_DATA_DIR "/../../examples/scenes/firefight.json";
    assert_int_equal(hash_firefight(path), UINT64_C(0xdc40ece3b27a0c10));
    assert_same_in_every_host_mode(hash_firefight, path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(throws_give_the_pinned_hash),
        cmocka_unit_test(a_firefight_gives_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
