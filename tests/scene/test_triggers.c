// What triggers do to a scene's hash.
#include "support/scenes.h"
#include "support/testing.h"
#include "support/worlds.h"

enum {
    TICKS = 120
};

/// A character and a player run along +x, at z = 0 and z = -2, and a puck slides at z = 2.
static void hash_each_tick(const wd_solid *trigger, uint64_t hashes[TICKS])
{
    // The trigger comes last, so that the floor keeps its number.
    const wd_solid solids[] = {floor_solid(), trigger != NULL ? *trigger : floor_solid()};
    wd_world *world = world_of(solids, trigger != NULL ? 2 : 1);
    wd_actor_def actors[] = {wd_actor_default(WD_CONTROLLER_CHARACTER),
                             wd_actor_default(WD_CONTROLLER_CS16),
                             wd_actor_default(WD_CONTROLLER_BODY)};
    actors[1].position.y = 2 / WD_UNIT_SIZE;
    actors[2].position.z = 2;
    actors[2].velocity.x = 10;
    const wd_scene_def def = scene_def_of(world, actors, COUNT_OF(actors));
    wd_scene *scene = scene_from(&def);
    const wd_actor_input run = {.character.wish.x = 1, .command = {.msec = 10, .forwardmove = 400}};
    assert_ok(wd_scene_set_input(scene, 0, &run, &error));
    assert_ok(wd_scene_set_input(scene, 1, &run, &error));
    for (size_t tick = 0; tick < TICKS; tick++) {
        run_ticks(scene, 1);
        hashes[tick] = wd_scene_hash(scene);
    }
    wd_scene_destroy(scene);
    wd_world_destroy(world);
}

/// The ticks whose hash is changed by a trigger from x = 3 to 4, between those values of z.
static size_t count_changed_ticks(float least_z, float most_z)
{
    wd_solid trigger = wd_solid_box(vec3(3, -1, least_z), vec3(4, 3, most_z));
    trigger.contents = WD_CONTENTS_TRIGGER;
    uint64_t without[TICKS];
    uint64_t with[TICKS];
    hash_each_tick(NULL, without);
    hash_each_tick(&trigger, with);
    size_t count = 0;
    for (size_t tick = 0; tick < TICKS; tick++) {
        count += with[tick] != without[tick];
    }
    return count;
}

TEST(a_trigger_that_nobody_enters_changes_no_hash)
{
    // Between the lanes, a few centimetres from those who pass.
    assert_int_equal(count_changed_ticks(0.35f, 1.65f), 0);
    assert_int_equal(count_changed_ticks(-1.55f, -0.35f), 0);
    assert_int_equal(count_changed_ticks(50, 60), 0);
}

TEST(one_that_is_entered_changes_it_only_while_someone_is_inside)
{
    // Its 1 m and the character's width of 0.6 m take 19.2 ticks at 5 m/s.
    assert_in_range(count_changed_ticks(-0.1f, 0.1f), 19, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trigger_that_nobody_enters_changes_no_hash),
        cmocka_unit_test(one_that_is_entered_changes_it_only_while_someone_is_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
