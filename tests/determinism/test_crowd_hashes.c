// Pinned hashes of capsules, volumes, triggers and a crowd. Other tests say that the answers are
// right; these say that every compiler, optimisation level and platform gives the same ones.
#include "support/host_modes.h"
#include "support/scenes.h"
#include "support/soup.h"
#include "support/testing.h"
#include "support/worlds.h"

enum {
    CAPSULES = 100,
    QUERIES = 1000,
    ACTORS = 24,
    TICKS = 200,
};

typedef struct stage {
    wd_solid solids[24];
    wd_capsule capsules[CAPSULES];
    wd_cast casts[QUERIES];
    wd_actor_def actors[ACTORS];
} stage;

static void set_stage(stage *s)
{
    wd_random random = {4};
    s->solids[0] = wd_solid_box(vec3(-5, -1, -5), vec3(5, 0, 5));
    for (size_t i = 1; i < COUNT_OF(s->solids); i++) {
        const wd_vec3 low = random_point(&random, 5);
        s->solids[i] = wd_solid_box(low, vec3(low.x + 2, low.y + 4, low.z + 1));
        s->solids[i].contents = i % 4 == 0 ? WD_CONTENTS_WATER : WD_CONTENTS_TRIGGER;
    }
    for (size_t i = 0; i < CAPSULES; i++) {
        s->capsules[i] = wd_capsule_default();
        s->capsules[i].position = random_point(&random, 6);
    }
    for (uint32_t i = 0; i < QUERIES; i++) {
        s->casts[i].shape = random_shape(&random, i % 4);
        s->casts[i].origin = random_point(&random, 6);
        s->casts[i].motion = random_point(&random, 20);
    }
    for (size_t i = 0; i < ACTORS; i++) {
        s->actors[i] = wd_actor_default(WD_CONTROLLER_MOVER);
        s->actors[i].position.x = (float)(i % 6) - 3;
        s->actors[i].driver = WD_DRIVER_WANDER;
        s->actors[i].blocks = true;
    }
}

static uint64_t hash_query(uint64_t hash, const wd_world *world, const wd_cast *cast)
{
    wd_hit hit;
    assert_ok(wd_world_cast(world, cast, &hit, &error));
    hash = wd_hash_vec3(wd_hash_vec3(wd_hash_float(hash, hit.fraction), hit.point), hit.normal);

    const wd_probe probe = {.shape = cast->shape, .origin = cast->origin, .margin = 0.5f};
    wd_volume volumes[4];
    uint32_t count;
    assert_ok(wd_world_volumes(world, &probe, volumes, 4, &count, &error));
    for (uint32_t i = 0; i < count; i++) {
        hash = wd_hash_vec3(wd_hash_float(hash, volumes[i].top), volumes[i].normal);
    }
    if (cast->shape.kind != WD_SHAPE_POINT) {
        wd_contact contacts[4];
        assert_ok(wd_world_contacts(world, &probe, contacts, 4, &count, &error));
        for (uint32_t i = 0; i < count; i++) {
            hash = wd_hash_vec3(wd_hash_float(hash, contacts[i].gap), contacts[i].point);
        }
    }
    return hash;
}

static uint64_t hash_queries(const void *context)
{
    const stage *s = context;
    wd_world *world = world_of(s->solids, COUNT_OF(s->solids));
    for (size_t i = 0; i < CAPSULES; i++) {
        wd_instance_id id;
        assert_ok(wd_world_add_capsule(world, &s->capsules[i], &id, &error));
    }
    uint64_t hash = WD_HASH_START;
    for (size_t i = 0; i < QUERIES; i++) {
        hash = hash_query(hash, world, &s->casts[i]);
    }
    wd_world_destroy(world);
    return hash;
}

static uint64_t hash_crowd(const void *context)
{
    const stage *s = context;
    wd_world *world = world_of(s->solids, COUNT_OF(s->solids));
    const wd_scene_def def = scene_def_of(world, s->actors, ACTORS);
    wd_scene *scene = scene_from(&def);
    uint64_t hash = WD_HASH_START;
    for (int tick = 0; tick < TICKS; tick++) {
        run_ticks(scene, 1);
        hash = wd_hash_u64(hash, wd_scene_hash(scene));
    }
    wd_scene_destroy(scene);
    wd_world_destroy(world);
    return hash;
}

static void assert_pinned(uint64_t (*run)(const void *context), uint64_t pinned)
{
    static stage s;
    set_stage(&s);
    assert_same_in_every_host_mode(run, &s);
    assert_int_equal(run(&s), pinned);
}

TEST(capsules_and_volumes_give_the_pinned_hash)
{
    assert_pinned(hash_queries, UINT64_C(0x76acdcc005d07741));
}

TEST(a_crowd_among_triggers_gives_the_pinned_hash)
{
    assert_pinned(hash_crowd, UINT64_C(0xa9bf00fb3532c06c));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capsules_and_volumes_give_the_pinned_hash),
        cmocka_unit_test(a_crowd_among_triggers_gives_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
