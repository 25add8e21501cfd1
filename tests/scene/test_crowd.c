// Actors that block one another.
#include "base/vec.h"
#include "support/scenes.h"
#include "support/testing.h"
#include "support/worlds.h"

enum {
    MOST = 64
};

/// Metres. Each of two may graze half a skin into the other.
static const float LEAST_APART = 0.6f - 1.5f * WD_MOVER_SKIN;

typedef struct yard {
    wd_world *world;
    wd_scene *scene;
    wd_actor_def actors[MOST];
    uint32_t count;
} yard;

static wd_actor_def *add_actor(yard *y, wd_controller controller, float x, float z)
{
    wd_actor_def *actor = &y->actors[y->count++];
    *actor = wd_actor_default(controller);
    actor->position = vec3(x, 0, z);
    actor->blocks = true;
    return actor;
}

/// Its walls are thin, and `half` from the origin.
static void open_yard(yard *y, float half)
{
    const float out = half + 0.02f;
    const wd_solid solids[] = {floor_solid(),
                               wd_solid_box(vec3(-out, 0, -out), vec3(-half, 9, out)),
                               wd_solid_box(vec3(half, 0, -out), vec3(out, 9, out)),
                               wd_solid_box(vec3(-out, 0, -out), vec3(out, 9, -half)),
                               wd_solid_box(vec3(-out, 0, half), vec3(out, 9, out))};
    y->world = world_of(solids, COUNT_OF(solids));
    const wd_scene_def def = scene_def_of(y->world, y->actors, y->count);
    y->scene = scene_from(&def);
}

static void close_yard(const yard *y)
{
    wd_scene_destroy(y->scene);
    wd_world_destroy(y->world);
}

static wd_vec3 place_of(const yard *y, uint32_t actor)
{
    return wd_scene_actor(y->scene, actor).position;
}

/// A mover goes at `velocity`, and a character wishes that way.
static void drive(const yard *y, uint32_t actor, wd_vec3 velocity)
{
    const wd_actor_input input = {.velocity = {velocity.x, -1, velocity.z},
                                  .character.wish = wdi_normalize(velocity)};
    assert_ok(wd_scene_set_input(y->scene, actor, &input, &error));
}

static float closest_pair(const yard *y)
{
    float closest = INFINITY;
    for (uint32_t i = 0; i < y->count; i++) {
        for (uint32_t k = 0; k < i; k++) {
            closest = fminf(closest, wdi_length(wdi_sub(place_of(y, i), place_of(y, k))));
        }
    }
    return closest;
}

static void assert_all_on_the_floor_within(const yard *y, float half)
{
    for (uint32_t i = 0; i < y->count; i++) {
        const wd_actor_info actor = wd_scene_actor(y->scene, i);
        assert_true(wdi_is_within(actor.position, half - actor.radius + WD_MOVER_SKIN));
        assert_near(actor.position.y, 0, WD_MOVER_SKIN);
        assert_true(actor.on_ground);
        assert_int_equal(actor.crushes, 0);
    }
}

/// Runs a tick, and returns the longest way that an actor went in it.
static float run_tick(const yard *y)
{
    wd_vec3 before[MOST];
    for (uint32_t i = 0; i < y->count; i++) {
        before[i] = place_of(y, i);
    }
    run_ticks(y->scene, 1);
    float longest = 0;
    for (uint32_t i = 0; i < y->count; i++) {
        longest = fmaxf(longest, wdi_length(wdi_sub(place_of(y, i), before[i])));
    }
    return longest;
}

TEST(a_character_stops_at_another_and_does_not_move_it)
{
    for (int blocks = 0; blocks < 2; blocks++) {
        yard y = {0};
        add_actor(&y, WD_CONTROLLER_CHARACTER, -3, 0);
        add_actor(&y, WD_CONTROLLER_CHARACTER, 0, 0)->blocks = blocks;
        open_yard(&y, 4);
        drive(&y, 0, vec3(1, 0, 0));
        run_ticks(y.scene, 200);
        assert_vec3_near(place_of(&y, 0), vec3(blocks ? -0.6f : 3.7f, 0, 0), WD_MOVER_SKIN);
        assert_vec3_near(place_of(&y, 1), vec3(0, 0, 0), 0.003);
        close_yard(&y);
    }
}

TEST(two_that_meet_head_on_never_pass_at_any_speed_or_distance)
{
    static const float speeds[] = {0.5f, 5, 50, 500};
    wd_random random = {3};
    for (size_t round = 0; round < 200; round++) {
        const float speed = speeds[round % COUNT_OF(speeds)];
        const float start = 0.3f + wd_random_range(&random, 0, speed / 20);
        yard y = {0};
        add_actor(&y, WD_CONTROLLER_MOVER, -start, 0);
        add_actor(&y, WD_CONTROLLER_MOVER, start, 0);
        open_yard(&y, 50);
        drive(&y, 0, vec3(speed, 0, 0));
        for (size_t tick = 0; tick < 20; tick++) {
            // The second may set off late, when the first expects it to stand.
            drive(&y, 1, vec3(tick >= round % 3 ? -speed : 0, 0, 0));
            run_ticks(y.scene, 1);
            assert_true(place_of(&y, 1).x - place_of(&y, 0).x >= LEAST_APART);
        }
        assert_near(closest_pair(&y), 0.6, WD_MOVER_SKIN);
        close_yard(&y);
    }
}

TEST(two_whose_ways_cross_never_overlap)
{
    wd_random random = {4};
    for (size_t round = 0; round < 200; round++) {
        const float speed = round % 2 == 0 ? 5 : 50;
        const float turn = wd_random_range(&random, 0.3f, 3.1f);
        const wd_vec3 ways[] = {{speed, 0, 0}, {speed * cosf(turn), 0, speed * sinf(turn)}};
        const float time = wd_random_range(&random, 0.5f, 0.6f);
        yard y = {0};
        for (size_t i = 0; i < 2; i++) {
            add_actor(&y, WD_CONTROLLER_MOVER, -time * ways[i].x, -time * ways[i].z);
        }
        y.actors[0].position.z = wd_random_range(&random, -0.1f, 0.1f);
        open_yard(&y, 90);
        drive(&y, 0, ways[0]);
        drive(&y, 1, ways[1]);
        for (int tick = 0; tick < 60; tick++) {
            run_ticks(y.scene, 1);
            assert_near(fminf(closest_pair(&y), 0.6f), 0.6, 0.6f - LEAST_APART);
        }
        close_yard(&y);
    }
}

TEST(one_that_passes_clear_of_another_or_follows_it_is_not_slowed)
{
    yard y = {0};
    add_actor(&y, WD_CONTROLLER_MOVER, 0, 0.7f);
    add_actor(&y, WD_CONTROLLER_MOVER, -20, 0)->velocity.x = 50;
    add_actor(&y, WD_CONTROLLER_MOVER, -21.5f, 0)->velocity.x = 50;
    open_yard(&y, 90);
    drive(&y, 1, vec3(50, 0, 0));
    drive(&y, 2, vec3(50, 0, 0));
    run_ticks(y.scene, 60);
    assert_vec3_near(place_of(&y, 1), vec3(30, 0, 0), 0.003);
    assert_vec3_near(place_of(&y, 2), vec3(28.5f, 0, 0), 0.003);
    close_yard(&y);
}

static void add_throng(yard *y, wd_controller controller, uint64_t seed)
{
    wd_random random = {seed};
    for (int row = 0; row < 7; row++) {
        for (int column = 0; column < 7; column++) {
            const float x = (float)(row - 3) + wd_random_range(&random, -0.15f, 0.15f);
            add_actor(y, controller, x,
                      (float)(column - 3) + wd_random_range(&random, -0.15f, 0.15f));
        }
    }
}

TEST(a_throng_that_presses_into_a_corner_comes_to_rest_within_the_walls)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        yard y = {0};
        add_throng(&y, seed % 2 == 0 ? WD_CONTROLLER_CHARACTER : WD_CONTROLLER_MOVER, seed);
        open_yard(&y, 4);
        for (uint32_t i = 0; i < y.count; i++) {
            drive(&y, i, vec3(4, 0, 3));
        }
        for (int tick = 0; tick < 420; tick++) {
            const float longest = run_tick(&y);
            assert_near(longest, 0, tick < 400 ? 0.12 : 0.001);
            assert_near(fminf(closest_pair(&y), 0.6f), 0.6, 0.6f - LEAST_APART);
            assert_all_on_the_floor_within(&y, 4);
        }
        close_yard(&y);
    }
}

TEST(actors_that_start_on_one_spot_part_gently)
{
    static const uint32_t counts[] = {2, 3, 8, 20};
    for (size_t i = 0; i < 2 * COUNT_OF(counts); i++) {
        const float spot = i % 2 == 0 ? 0 : 3.7f; // In the open, or in a corner.
        yard y = {0};
        while (y.count < counts[i / 2]) {
            add_actor(&y, WD_CONTROLLER_CHARACTER, spot, spot);
        }
        open_yard(&y, 4);
        for (uint32_t tick = 0; tick < 60 * y.count; tick++) {
            assert_near(run_tick(&y), 0, 0.025);
            assert_all_on_the_floor_within(&y, 4);
        }
        assert_near(closest_pair(&y), 0.6, 0.6f - LEAST_APART);
        assert_near(run_tick(&y), 0, 0);
        close_yard(&y);
    }
}

TEST(a_character_lands_on_a_head_and_a_crouch_lowers_it)
{
    yard y = {0};
    add_actor(&y, WD_CONTROLLER_CHARACTER, 0, 0)->character.crouch_height = 1;
    add_actor(&y, WD_CONTROLLER_CHARACTER, 0, 0)->position.y = 4;
    open_yard(&y, 4);
    run_ticks(y.scene, 90);
    assert_near(place_of(&y, 1).y, 1.8, WD_MOVER_SKIN);
    assert_true(wd_scene_actor(y.scene, 1).on_ground);
    for (int crouch = 1; crouch >= 0; crouch--) {
        const wd_actor_input input = {.character.crouch = crouch};
        assert_ok(wd_scene_set_input(y.scene, 0, &input, &error));
        run_ticks(y.scene, 90);
        // It cannot stand up again under the other.
        assert_near(wd_scene_actor(y.scene, 0).height, 1, 0);
        assert_near(place_of(&y, 1).y, 1, WD_MOVER_SKIN);
    }
    close_yard(&y);
}

TEST(neighbours_on_a_fast_platform_keep_their_places)
{
    yard y = {.world = world_of(NULL, 0)};
    const wd_solid deck = wd_solid_box(vec3(-3, -1, -3), vec3(3, 0, 3));
    const wd_platform_point points[] = {{.offset = {0, 0, 0}}, {.offset = {40, 0, 0}}};
    wd_platform_def platform = wd_platform_default();
    assert_ok(wd_world_add_model(y.world, &deck, 1, &platform.model, &error));
    platform.points = points;
    platform.point_count = COUNT_OF(points);
    platform.speed = 20;
    add_actor(&y, WD_CONTROLLER_CHARACTER, 0, 0);
    add_actor(&y, WD_CONTROLLER_CHARACTER, 0.61f, 0);
    wd_scene_def def = scene_def_of(y.world, y.actors, y.count);
    def.platforms = &platform;
    def.platform_count = 1;
    y.scene = scene_from(&def);
    run_ticks(y.scene, 200);
    const float x = wd_scene_platform(y.scene, 0).pose.position.x;
    assert_true(x > 5);
    assert_near(place_of(&y, 0).x, x, 0.002);
    assert_near(place_of(&y, 1).x, x + 0.61f, 0.002);
    close_yard(&y);
}

TEST(the_order_of_stepping_does_not_matter_nor_does_another_scene)
{
    yard y = {0};
    add_throng(&y, WD_CONTROLLER_CHARACTER, 9);
    for (uint32_t i = 0; i < y.count; i++) {
        y.actors[i].driver = WD_DRIVER_WANDER;
        y.actors[i].position = y.actors[i < 5 ? 0 : i].position;
    }
    open_yard(&y, 4);
    const wd_scene_def def = scene_def_of(y.world, y.actors, y.count);
    wd_scene *shuffled = scene_from(&def);
    wd_random random = {1};
    for (int tick = 0; tick < 200; tick++) {
        for (uint32_t i = 0; i < y.count; i++) {
            bool ran;
            const uint32_t actor = wd_random_index(&random, y.count);
            assert_ok(wd_scene_step_actor(shuffled, actor, &ran, NULL, &error));
        }
        run_ticks(shuffled, 1);
        run_ticks(y.scene, 1);
        assert_int_equal(wd_scene_hash(shuffled), wd_scene_hash(y.scene));
    }
    wd_scene_destroy(shuffled);
    close_yard(&y);
}

TEST(a_body_slides_up_to_a_character_and_stops)
{
    yard y = {0};
    add_actor(&y, WD_CONTROLLER_CHARACTER, 0, 0);
    wd_actor_def *body = add_actor(&y, WD_CONTROLLER_BODY, -2, 0);
    body->velocity.x = 10;
    open_yard(&y, 9);
    run_ticks(y.scene, 120);
    assert_near(place_of(&y, 1).x, -0.6, 0.02);
    close_yard(&y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_stops_at_another_and_does_not_move_it),
        cmocka_unit_test(two_that_meet_head_on_never_pass_at_any_speed_or_distance),
        cmocka_unit_test(two_whose_ways_cross_never_overlap),
        cmocka_unit_test(one_that_passes_clear_of_another_or_follows_it_is_not_slowed),
        cmocka_unit_test(a_throng_that_presses_into_a_corner_comes_to_rest_within_the_walls),
        cmocka_unit_test(actors_that_start_on_one_spot_part_gently),
        cmocka_unit_test(a_character_lands_on_a_head_and_a_crouch_lowers_it),
        cmocka_unit_test(neighbours_on_a_fast_platform_keep_their_places),
        cmocka_unit_test(the_order_of_stepping_does_not_matter_nor_does_another_scene),
        cmocka_unit_test(a_body_slides_up_to_a_character_and_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
