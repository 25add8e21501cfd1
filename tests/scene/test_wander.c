#include "support/scenes.h"
#include "support/testing.h"
#include "support/worlds.h"

#include <math.h>

typedef struct stroll {
    wd_actor_info end;
    int jumps;
    int quadrants; ///< Around the origin, how many it has been in.
    float highest_ground;
    float lowest;
} stroll;

/// Two minutes of wandering from the origin.
static stroll wander_on(const wd_solid *solids, size_t count, wd_actor_def actor, uint64_t seed)
{
    actor.driver = WD_DRIVER_WANDER;
    wd_scene_def def = scene_def_of(world_of(solids, count), &actor, 1);
    def.seed = seed;
    wd_scene *scene = scene_from(&def);
    stroll result = {0};
    bool seen[2][2] = {0};
    for (int tick = 0; tick < 7200; tick++) {
        const bool stood = result.end.on_ground;
        run_ticks(scene, 1);
        result.end = wd_scene_actor(scene, 0);
        const wd_vec3 at = result.end.position;
        result.jumps += stood && result.end.velocity.y > 1.0f;
        result.quadrants += !seen[at.x > 0][at.z > 0];
        seen[at.x > 0][at.z > 0] = true;
        result.lowest = fminf(result.lowest, at.y);
        result.highest_ground = fmaxf(result.highest_ground, result.end.on_ground ? at.y : 0.0f);
    }
    wd_scene_destroy(scene);
    wd_world_destroy(def.world);
    return result;
}

TEST(every_kind_of_actor_roams_a_platform_and_never_falls_off)
{
    wd_actor_def actors[] = {
        wd_actor_default(WD_CONTROLLER_CHARACTER), wd_actor_default(WD_CONTROLLER_MOVER),
        wd_actor_default(WD_CONTROLLER_CHARACTER), wd_actor_default(WD_CONTROLLER_CHARACTER)};
    actors[2].character.tank = true;
    actors[3].character = wd_character_tutorial();
    const wd_solid platform = wd_solid_box(vec3(-12, -1, -12), vec3(12, 0, 12));
    for (uint64_t seed = 0; seed < 3 * COUNT_OF(actors); seed++) {
        const stroll result = wander_on(&platform, 1, actors[seed % COUNT_OF(actors)], seed);
        assert_true(result.lowest > -0.3f);
        assert_int_equal(result.quadrants, 4);
        assert_true(result.end.distance > 150.0);
        assert_in_range(result.jumps, 1, 60);
    }
}

TEST(it_stays_on_a_prop_that_it_can_hardly_turn_on)
{
    const float half_sizes[] = {0.1f, 0.5f, 1.0f};
    for (size_t i = 0; i < COUNT_OF(half_sizes); i++) {
        const float half = half_sizes[i];
        const wd_solid prop = wd_solid_box(vec3(-half, -1, -half), vec3(half, 0, half));
        const stroll result = wander_on(&prop, 1, wd_actor_default(WD_CONTROLLER_CHARACTER), i);
        assert_true(result.lowest > -0.3f);
    }
}

TEST(it_turns_at_walls_and_at_a_rail_too_thin_to_see)
{
    const wd_solid corridor[] = {
        floor_solid(),
        wd_solid_box(vec3(-30, 0, -3), vec3(30, 5, -2)),
        wd_solid_box(vec3(-30, 0, 2), vec3(30, 5, 3)),
        wd_solid_box(vec3(-6, 0, -2), vec3(-5, 5, 2)),
        wd_solid_box(vec3(5, 1.6f, -2), vec3(5.01f, 5, 2)),
    };
    const stroll result =
        wander_on(corridor, COUNT_OF(corridor), wd_actor_default(WD_CONTROLLER_CHARACTER), 1);
    assert_int_equal(result.quadrants, 4);
    assert_true(result.end.distance > 200.0);
}

TEST(it_takes_stairs)
{
    wd_solid terraces[7] = {wd_solid_box(vec3(-4, -1, -6), vec3(10, 0, 6))};
    for (int i = 1; i < 7; i++) {
        terraces[i] = wd_solid_box(vec3(2 + 0.4f * (float)i, 0, -6), vec3(10, 0.25f * (float)i, 6));
    }
    wd_actor_def actor = wd_actor_default(WD_CONTROLLER_CHARACTER);
    actor.character.jump_speed = 0.0f;
    assert_near(wander_on(terraces, COUNT_OF(terraces), actor, 1).highest_ground, 1.5, 0.02);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_actor_roams_a_platform_and_never_falls_off),
        cmocka_unit_test(it_stays_on_a_prop_that_it_can_hardly_turn_on),
        cmocka_unit_test(it_turns_at_walls_and_at_a_rail_too_thin_to_see),
        cmocka_unit_test(it_takes_stairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
