// Pinned hashes of queries, movers and characters. Other tests say that the answers are right;
// these say that every compiler, optimisation level and SIMD width gives the same ones.
#include "base/vec.h"
#include "support/host_modes.h"
#include "support/soup.h"
#include "support/testing.h"
#include "support/worlds.h"

enum {
    TRIANGLES = 600,
    QUERIES = 2000,
    TICKS = 3000
};

typedef struct stage {
    wd_vec3 corners[3 * TRIANGLES];
    wd_pose poses[8];
    wd_cast casts[QUERIES];
    wd_vec3 wishes[TICKS];
    wd_vec3 velocities[TICKS];
    bool detect_simd;
} stage;

static void set_stage(stage *s)
{
    wd_random random = {2};
    random_soup(&random, s->corners, TRIANGLES, vec3(0, 6, 0), 12);
    for (size_t i = 0; i < COUNT_OF(s->poses); i++) {
        s->poses[i] = random_pose(&random, 8);
    }
    for (uint32_t i = 0; i < QUERIES; i++) {
        s->casts[i].shape = random_shape(&random, i % 4);
        s->casts[i].origin = random_point(&random, 12);
        s->casts[i].motion = random_point(&random, 12);
        s->casts[i].graze = i % 3 == 0 ? 0.005f : 0.0f;
    }
    for (size_t i = 0; i < TICKS; i++) {
        s->wishes[i] = i % 40 == 0 ? random_direction(&random) : s->wishes[i - 1];
        s->velocities[i] = wdi_scale(s->wishes[i], i % 400 < 300 ? 5.0f : 60.0f);
    }
}

static wd_world *build(const stage *s)
{
    static const wd_plane ramp[] = {
        {{-1, 2, 0}, 0}, {{0, -1, 0}, 0}, {{1, 0, 0}, 4}, {{0, 0.1f, 1}, 2}, {{0, 0, -1}, 2}};
    const wd_solid solids[] = {
        triangles_solid(s->corners, COUNT_OF(s->corners)),
        wd_solid_brush(ramp, COUNT_OF(ramp)),
        wd_solid_box(vec3(-12, -1, -12), vec3(12, 0, 12)),
        wd_solid_box(vec3(-12, 9, -12), vec3(12, 10, 12)),
        wd_solid_box(vec3(-12, 0, -12), vec3(-11, 9, 12)),
        wd_solid_box(vec3(11, 0, -12), vec3(12, 9, 12)),
        wd_solid_box(vec3(-12, 0, -12), vec3(12, 9, -11)),
        wd_solid_box(vec3(-12, 0, 11), vec3(12, 9, 12)),
    };
    wd_world_def def = wd_world_default();
    def.solids = solids;
    def.solid_count = COUNT_OF(solids);
    def.detect_simd = s->detect_simd;
    wd_world *world;
    assert_ok(wd_world_create(&def, &world, &error));
    wd_instance_def instance = wd_instance_default();
    assert_ok(wd_world_add_model(world, &solids[1], 1, &instance.model, &error));
    for (size_t i = 0; i < COUNT_OF(s->poses); i++) {
        wd_instance_id id;
        instance.pose = s->poses[i];
        assert_ok(wd_world_add_instance(world, &instance, &id, &error));
    }
    return world;
}

static uint64_t hash_queries(const void *context)
{
    const stage *s = context;
    wd_world *world = build(s);
    uint64_t hash = WD_HASH_START;
    for (const wd_cast *cast = s->casts; cast < s->casts + QUERIES; cast++) {
        wd_hit hit;
        assert_ok(wd_world_cast(world, cast, &hit, &error));
        hash = hash_hit(hash, &hit);
        if (cast->shape.kind != WD_SHAPE_POINT) {
            const wd_probe probe = {cast->shape, cast->origin, 0.3f, {0}};
            wd_contact contacts[8];
            uint32_t count;
            assert_ok(wd_world_contacts(world, &probe, contacts, 8, &count, &error));
            hash = hash_contacts(hash, contacts, count);
        }
    }
    wd_world_destroy(world);
    return hash;
}

static uint64_t hash_actors(const void *context)
{
    const stage *s = context;
    wd_world *world = build(s);
    const wd_collider collider = wd_world_collider(world);
    const wd_character_def def = wd_character_default();
    wd_mover_state mover = {.position = {0, 4, 0}};
    wd_character_state character = {.mover = mover};
    uint64_t hash = WD_HASH_START;
    for (size_t i = 0; i < TICKS; i++) {
        const wd_character_input input = {.wish = s->wishes[i], .jump = i % 90 == 0};
        assert_ok(
            wd_mover_step(&def.mover, &mover, s->velocities[i], &collider, 0.016f, NULL, &error));
        assert_ok(wd_character_step(&def, &character, &input, &collider, 0.016f, NULL, &error));
        hash = wd_character_hash(wd_mover_hash(hash, &mover), &character);
    }
    wd_world_destroy(world);
    return hash;
}

static void assert_pinned(uint64_t (*run)(const void *context), uint64_t pinned)
{
    static stage s;
    set_stage(&s);
    for (int detect = 0; detect < 2; detect++) {
        s.detect_simd = detect == 1;
        assert_int_equal(run(&s), pinned);
    }
    assert_same_in_every_host_mode(run, &s);
}

TEST(queries_give_the_pinned_hash)
{
    assert_pinned(hash_queries, UINT64_C(0x9768330681ac38a6));
}

TEST(movers_and_characters_give_the_pinned_hash)
{
    assert_pinned(hash_actors, UINT64_C(0xc7e407fcee0a7eff));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queries_give_the_pinned_hash),
        cmocka_unit_test(movers_and_characters_give_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
