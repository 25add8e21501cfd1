// Threads that share a world or a scene. scripts/check-threads.sh runs this under TSan.
#include "mover/rig.h"
#include "support/fairground.h"
#include "support/soup.h"

#include <pthread.h>

enum {
    THREADS = 3,
    TRIANGLES = 200,
    MOVERS = 24,
    TICKS = 120,
};

/// Thread i has every THREADS-th item from i on. A status is kept, as only the main one may assert.
typedef struct share {
    void *context;
    uint32_t first, stride;
    wd_status status;
} share;

static void run_shared(void *(*work)(void *), void *context, uint32_t threads)
{
    pthread_t ids[THREADS];
    share shares[THREADS];
    for (uint32_t i = 0; i < threads; i++) {
        shares[i] = (share){context, i, threads, WD_OK};
        assert_int_equal(pthread_create(&ids[i], NULL, work, &shares[i]), 0);
    }
    for (uint32_t i = 0; i < threads; i++) {
        assert_int_equal(pthread_join(ids[i], NULL), 0);
        assert_int_equal(shares[i].status, WD_OK);
    }
}

typedef struct herd {
    rig rig;
    uint64_t hashes[MOVERS];
} herd;

static void *walk_movers(void *argument)
{
    share *own = argument;
    herd *all = own->context;
    const rig *r = &all->rig;
    for (uint32_t i = own->first; i < MOVERS; i += own->stride) {
        wd_random random = {i};
        wd_mover_state state = {.position = random_point(&random, 4)};
        const wd_vec3 velocity = wdi_scale(random_direction(&random), 4);
        all->hashes[i] = WD_HASH_START;
        for (int tick = 0; tick < TICKS && own->status == WD_OK; tick++) {
            own->status = wd_mover_step(&r->def, &state, velocity, &r->collider, r->dt, NULL, NULL);
            all->hashes[i] = wd_mover_hash(all->hashes[i], &state);
        }
    }
    return NULL;
}

TEST(movers_that_share_a_world_give_the_hashes_of_one_thread)
{
    wd_random random = {1};
    wd_vec3 corners[3 * TRIANGLES];
    random_soup(&random, corners, TRIANGLES, vec3(0, 0, 0), 6);
    const wd_solid solid = triangles_solid(corners, COUNT_OF(corners));
    herd alone = {.rig = rig_in(&solid, 1, vec3(0, 0, 0))};
    herd together = alone;
    run_shared(walk_movers, &alone, 1);
    run_shared(walk_movers, &together, THREADS);
    assert_memory_equal(alone.hashes, together.hashes, sizeof alone.hashes);
    wd_world_destroy(alone.rig.world);
}

static void *step_actors(void *argument)
{
    share *own = argument;
    wd_scene *scene = own->context;
    for (uint32_t i = own->first; i < wd_scene_describe(scene).actor_count; i += own->stride) {
        for (bool ran = true; ran && own->status == WD_OK;) {
            own->status = wd_scene_step_actor(scene, i, &ran, NULL, NULL);
        }
    }
    return NULL;
}

TEST(a_scene_stepped_on_several_threads_gives_the_hash_of_one)
{
    fairground alone;
    fairground together;
    fairground_open(&alone);
    fairground_open(&together);
    for (int tick = 0; tick < 2 * TICKS; tick++) {
        assert_ok(wd_scene_step(alone.scene, &error));
        assert_ok(wd_scene_begin_tick(together.scene, &error));
        run_shared(step_actors, together.scene, THREADS);
        assert_ok(wd_scene_step(together.scene, &error));
        assert_int_equal(wd_scene_hash(together.scene), wd_scene_hash(alone.scene));
    }
    fairground_close(&alone);
    fairground_close(&together);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(movers_that_share_a_world_give_the_hashes_of_one_thread),
        cmocka_unit_test(a_scene_stepped_on_several_threads_gives_the_hash_of_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
