// GoldSrc actors in a scene: their time, their units and their wanderer.
#include "strafe/rig.h"
#include "support/scenes.h"

static const wd_strafe_state *player_of(const wd_scene *scene)
{
    return &wd_scene_actor_state(scene, 0)->strafe;
}

static void finish(wd_scene *scene)
{
    wd_world *world = wd_scene_describe(scene).world;
    wd_scene_destroy(scene);
    wd_world_destroy(world);
}

static wd_scene *scene_on_a_floor(const wd_actor_def *actor, float dt)
{
    const wd_solid floor = floor_solid();
    wd_scene_def def = scene_def_of(world_of(&floor, 1), actor, 1);
    def.dt = dt;
    return scene_from(&def);
}

TEST(a_held_command_runs_at_its_own_rate_whatever_the_tick)
{
    const uint32_t rates[] = {1, 60, 144, 1000};
    const uint32_t lengths[] = {0, 4, 250};
    const wd_actor_def actor = wd_actor_default(WD_CONTROLLER_CS16);
    for (size_t k = 0; k < COUNT_OF(lengths); k++) {
        float reached = 0;
        for (size_t i = 0; i < COUNT_OF(rates); i++) {
            wd_scene *scene = scene_on_a_floor(&actor, 1.0f / (float)rates[i]);
            const wd_actor_input input = {.command = {.msec = lengths[k], .forwardmove = 400}};
            assert_ok(wd_scene_set_input(scene, 0, &input, &error));
            run_ticks(scene, 2 * (uint64_t)rates[i]);
            assert_int_equal(wd_scene_actor(scene, 0).steps,
                             2000 / (lengths[k] != 0 ? lengths[k] : 10));
            reached = i == 0 ? player_of(scene)->origin.x : reached;
            assert_true(reached > 400 && player_of(scene)->origin.x == reached);
            finish(scene);
        }
    }
}

TEST(a_player_is_described_in_metres_at_the_feet)
{
    wd_actor_def actor = wd_actor_default(WD_CONTROLLER_HL);
    actor.position = vec3(100, 200, 336);
    actor.velocity = vec3(10, 20, 30);
    actor.facing = 90;
    wd_scene *scene = scene_on_a_floor(&actor, 0.01f);
    const wd_actor_info info = wd_scene_actor(scene, 0);
    assert_vec3_near(info.position, vec3(2.54f, 7.62f, -5.08f), 1e-5);
    assert_vec3_near(info.velocity, vec3(0.254f, 0.762f, -0.508f), 1e-6);
    assert_near(cosf(info.facing), -1, 1e-6); // The game's +y is the world's -z.
    assert_near(info.height, 72 * 0.0254, 1e-6);

    // With no input it falls by sv_gravity, and keeps its view.
    run_ticks(scene, 50);
    assert_near(player_of(scene)->velocity.z, 30 - 400, 1e-3);
    assert_near(player_of(scene)->yaw, 90, 0);
    finish(scene);
}

TEST(a_player_whose_feet_pass_kill_y_starts_again)
{
    const wd_actor_def actor = wd_actor_default(WD_CONTROLLER_CS16);
    wd_scene_def def = scene_def_of(world_of(NULL, 0), &actor, 1);
    def.dt = 0.01f;
    def.kill_y = -399 * WD_UNIT_SIZE; // A fall of 400 takes a second.
    wd_scene *scene = scene_from(&def);
    run_ticks(scene, 99);
    assert_int_equal(wd_scene_actor(scene, 0).respawns, 0);
    run_ticks(scene, 1);
    assert_int_equal(wd_scene_actor(scene, 0).respawns, 1);
    assert_near(player_of(scene)->origin.z, STANDING_Z, 0);
    finish(scene);
}

TEST(an_actor_that_does_not_fit_is_refused)
{
    wd_actor_def actor = wd_actor_default(WD_CONTROLLER_CS16);
    wd_scene_def def = scene_def_of(world_of(NULL, 0), &actor, 1);
    def.units = WD_UNITS_GOLDSRC;
    def.kill_y = 100 * WD_UNIT_SIZE;
    assert_refused(wd_scene_check(&def, &error), WD_ERROR_ARGUMENT, "below kill_y, which is 100");
    actor.controller = WD_CONTROLLER_HL;
    assert_refused(wd_scene_check(&def, &error), WD_ERROR_ARGUMENT, "strafe.game");
    actor = wd_actor_default(WD_CONTROLLER_MOVER);
    assert_refused(wd_scene_check(&def, &error), WD_ERROR_ARGUMENT, "a mover moves in metres");
    wd_world_destroy(def.world);
}

typedef struct tally {
    int jumps, bunny_hops, capped;
    double top_speed;
} tally;

/// Runs the wanderer for a minute, and each of its commands again beside it to see the events.
static tally watch_wanderer(wd_scene *scene, const wd_actor_def *actor)
{
    tally seen = {0};
    rig r = rig_in(wd_scene_describe(scene).world, actor->strafe.game, actor->position);
    for (int tick = 0; tick < 6000; tick++) {
        bool ran = false;
        wd_actor_input input;
        assert_ok(wd_scene_step_actor(scene, 0, &ran, &input, &error));
        run_ticks(scene, 1);
        const bool had_landed = r.events.landed;
        play(&r, input.command, 1);
        seen.jumps += r.events.jumped;
        seen.bunny_hops += r.events.jumped && had_landed;
        seen.capped += r.events.capped;
        seen.top_speed = fmax(seen.top_speed, speed_of(&r.player));
    }
    assert_int_equal(wd_strafe_hash(0, &r.player), wd_strafe_hash(0, player_of(scene)));
    return seen;
}

TEST(a_wanderer_bunny_hops_faster_than_it_runs_and_keeps_to_a_platform)
{
    const wd_controller controllers[] = {WD_CONTROLLER_CS16, WD_CONTROLLER_HL};
    const double least_speeds[] = {290, 450};
    const wd_solid platform = block(vec3(-1200, -1200, -64), vec3(1200, 1200, 0));
    for (size_t i = 0; i < 8; i++) {
        wd_actor_def actor = wd_actor_default(controllers[i % 2]);
        actor.driver = WD_DRIVER_WANDER;
        wd_scene_def def = scene_def_of(world_of(&platform, 1), &actor, 1);
        def.dt = 0.01f;
        def.seed = i;
        wd_scene *scene = scene_from(&def);
        const tally seen = watch_wanderer(scene, &actor);
        assert_true(seen.jumps > 20 && seen.bunny_hops > 10 && seen.capped == 0);
        assert_true(seen.top_speed > least_speeds[i % 2]);
        assert_true(player_of(scene)->origin.z > 0);
        finish(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_command_runs_at_its_own_rate_whatever_the_tick),
        cmocka_unit_test(a_player_is_described_in_metres_at_the_feet),
        cmocka_unit_test(a_player_whose_feet_pass_kill_y_starts_again),
        cmocka_unit_test(an_actor_that_does_not_fit_is_refused),
        cmocka_unit_test(a_wanderer_bunny_hops_faster_than_it_runs_and_keeps_to_a_platform),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
