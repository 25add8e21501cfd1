// What a host reads of an actor and does to it between ticks.
#include "support/scenes.h"
#include "support/testing.h"

#include <math.h>

static const wd_controller WALKERS[] = {WD_CONTROLLER_CHARACTER, WD_CONTROLLER_HL};

/// One actor at the middle of a floor 40 m across, with ticks of 10 ms.
static wd_scene *scene_of(wd_controller controller)
{
    const wd_solid floor = wd_solid_box((wd_vec3){-20, -1, -20}, (wd_vec3){20, 0, 20});
    wd_world_def level = wd_world_default();
    level.solids = &floor;
    level.solid_count = 1;
    const wd_actor_def actor = wd_actor_default(controller);
    wd_scene_def def = scene_def_of(NULL, &actor, 1);
    assert_ok(wd_world_create(&level, &def.world, &error));
    def.dt = 0.01f;
    def.kill_y = -2;
    return scene_from(&def);
}

static void destroy(wd_scene *scene)
{
    wd_world *world = wd_scene_describe(scene).world;
    wd_scene_destroy(scene);
    wd_world_destroy(world);
}

TEST(a_jump_and_its_landing_are_each_told_in_one_tick)
{
    // Half-Life's jump rises 45 units under 800 units/s^2.
    const double speeds[] = {5.0, sqrt(2.0 * 800.0 * 45.0) * 0.0254};
    for (size_t i = 0; i < COUNT_OF(WALKERS); i++) {
        wd_scene *scene = scene_of(WALKERS[i]);
        run_ticks(scene, 2);
        // Five commands to a tick, so that the event is not of the last step.
        const wd_actor_input jump = {.character.jump = true,
                                     .command = {.msec = 2, .buttons = WD_BUTTON_JUMP}};
        assert_ok(wd_scene_set_input(scene, 0, &jump, &error));
        const wd_actor_events *events = wd_scene_actor_events(scene, 0);
        int landings = 0;
        for (int tick = 0; tick < 150; tick++) {
            run_ticks(scene, 1);
            assert_int_equal(events->jumped, tick == 0);
            assert_int_equal(events->left_ground, tick == 0);
            assert_near(events->landing_speed, events->landed ? speeds[i] : 0.0, 0.2);
            landings += events->landed;
        }
        assert_int_equal(landings, 1);
        destroy(scene);
    }
}

TEST(a_teleport_is_in_metres_for_every_controller_and_a_fall_then_respawns_it)
{
    static const wd_controller movable[] = {WD_CONTROLLER_CHARACTER, WD_CONTROLLER_CS16,
                                            WD_CONTROLLER_BODY};
    for (size_t i = 0; i < COUNT_OF(movable); i++) {
        wd_scene *scene = scene_of(movable[i]);
        assert_ok(wd_scene_teleport(scene, 0, (wd_vec3){3, 0, -4}, 1.0f, &error));
        run_ticks(scene, 5);
        const wd_actor_info actor = wd_scene_actor(scene, 0);
        assert_vec3_near(actor.position, ((wd_vec3){3, 0, -4}), 0.002);
        assert_near(actor.facing, 1.0, 1e-5);
        assert_near(actor.distance, 0, 1e-6);
        assert_int_equal(actor.teleports, 1);

        assert_ok(wd_scene_teleport(scene, 0, (wd_vec3){30, -1.9999f, 0}, 0, &error));
        for (int tick = 0; !wd_scene_actor_events(scene, 0)->respawned; tick++) {
            assert_true(tick < 5);
            run_ticks(scene, 1);
        }
        assert_vec3_near(wd_scene_actor(scene, 0).position, ((wd_vec3){0, 0, 0}), 0.002);
        destroy(scene);
    }
}

TEST(new_settings_act_from_the_next_tick_and_keep_the_state)
{
    wd_scene *scene = scene_of(WD_CONTROLLER_CHARACTER);
    assert_ok(wd_scene_set_input(scene, 0, &(wd_actor_input){.character.wish.x = 1}, &error));
    run_ticks(scene, 100);
    const uint64_t hash = wd_scene_hash(scene);
    wd_actor_def def = *wd_scene_actor_def(scene, 0);
    def.character.speed = 2;
    def.position.z = 9;
    def.name = "ignored";
    assert_ok(wd_scene_set_actor_def(scene, 0, &def, &error));
    assert_int_equal(wd_scene_hash(scene), hash);
    assert_string_equal(wd_scene_actor_def(scene, 0)->name, "actor1");
    run_ticks(scene, 100);
    assert_near(wd_scene_actor(scene, 0).velocity.x, 2, 1e-3);

    assert_ok(wd_scene_respawn(scene, 0, &error));
    assert_vec3_near(wd_scene_actor(scene, 0).position, ((wd_vec3){0, 0, 9}), 0);
    assert_int_equal(wd_scene_actor(scene, 0).respawns, 1);
    destroy(scene);
}

TEST(what_cannot_be_done_is_refused_and_changes_nothing)
{
    wd_scene *scene = scene_of(WD_CONTROLLER_CHARACTER);
    wd_actor_def def = wd_actor_default(WD_CONTROLLER_MOVER);
    assert_refused(wd_scene_set_actor_def(scene, 0, &def, &error), WD_ERROR_ARGUMENT,
                   "actor \"actor1\": controller must stay character");
    def = wd_actor_default(WD_CONTROLLER_CHARACTER);
    def.position.y = -3;
    assert_refused(wd_scene_set_actor_def(scene, 0, &def, &error), WD_ERROR_ARGUMENT,
                   "below kill_y");
    def.character.speed = -1;
    assert_refused(wd_scene_set_actor_def(scene, 0, &def, &error), WD_ERROR_ARGUMENT,
                   "speed is -1");
    assert_near(wd_scene_actor_def(scene, 0)->character.speed, 5, 0);
    assert_refused(wd_scene_teleport(scene, 0, (wd_vec3){NAN, 0, 0}, 0, &error), WD_ERROR_ARGUMENT,
                   "position");
    assert_int_equal(wd_scene_actor(scene, 0).teleports, 0);
    assert_refused(wd_scene_respawn(scene, 1, &error), WD_ERROR_ARGUMENT, "there is no actor 1");
    assert_null(wd_scene_actor_events(scene, 1));
    destroy(scene);

    scene = scene_of(WD_CONTROLLER_COMBATANT);
    assert_refused(wd_scene_teleport(scene, 0, (wd_vec3){0}, 0, &error), WD_ERROR_ARGUMENT,
                   "a combatant cannot be teleported");
    destroy(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_and_its_landing_are_each_told_in_one_tick),
        cmocka_unit_test(a_teleport_is_in_metres_for_every_controller_and_a_fall_then_respawns_it),
        cmocka_unit_test(new_settings_act_from_the_next_tick_and_keep_the_state),
        cmocka_unit_test(what_cannot_be_done_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
