// Conveyors, push volumes, teleports, currents and other liquids, against their closed forms.
#include "strafe/rig.h"

// What the level's optional calls answer. Triggers are touched while x is below 100.
static wd_hull_trigger triggers[2];
static uint32_t trigger_count;
static wd_liquid liquid;

static uint32_t find_triggers(void *context, const wd_hull_probe *probe, wd_hull_trigger *found,
                              uint32_t capacity)
{
    (void)context;
    const uint32_t count = probe->origin.x < 100 ? trigger_count : 0;
    for (uint32_t i = 0; i < count && i < capacity; i++) {
        found[i] = triggers[i];
    }
    return count;
}

static wd_liquid find_liquid(void *context, wd_vec3 point, wd_filter filter)
{
    (void)context;
    (void)point;
    (void)filter;
    return liquid;
}

static rig rig_with(wd_hull_trigger trigger, float z)
{
    rig r = rig_on_ground(WD_GAME_CS16, z);
    r.level.triggers = find_triggers;
    triggers[0] = trigger;
    trigger_count = 1;
    return r;
}

TEST(a_conveyor_carries_without_friction_and_hands_its_speed_over)
{
    const uint32_t lengths[] = {10, 200};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        rig r = rig_on_ground(WD_GAME_CS16, STANDING_Z);
        play(&r, (wd_strafe_command){.msec = lengths[i], .conveyor = {200, 0, 0}},
             (int)(1000 / lengths[i]));
        assert_near(r.player.origin.x, 200, 1e-3);
        assert_vec3_near(r.player.velocity, vec3(0, 0, 0), 0);
        idle(&r, 1);
        assert_near(r.player.velocity.x, 200 * 1.005 * (1 - 4 * 0.01), 1e-3);
        assert_vec3_near(r.player.base_velocity, vec3(0, 0, 0), 0);
        wd_world_destroy(r.world);
    }
}

TEST(push_volumes_add_up_and_throw_the_player_out)
{
    rig r = rig_with((wd_hull_trigger){.kind = WD_HULL_TRIGGER_PUSH, .push = {600, 0, 0}}, 5000);
    triggers[trigger_count++] =
        (wd_hull_trigger){.kind = WD_HULL_TRIGGER_PUSH, .push = {500, 0, 0}};
    idle(&r, 11); // The first command only touches them.
    assert_near(r.player.origin.x, 110, 1e-3);
    assert_near(r.player.velocity.x, 0, 0);
    idle(&r, 1);
    assert_near(r.player.velocity.x, 1100 * 1.005, 1e-3);
    wd_world_destroy(r.world);
}

TEST(an_upward_push_is_an_acceleration)
{
    rig r = rig_with((wd_hull_trigger){.kind = WD_HULL_TRIGGER_PUSH, .push = {0, 0, 1000}}, 5000);
    idle(&r, 101);
    assert_near(r.player.velocity.z, 1000 * 1.0 - 800 * 1.01, 1e-2);
    wd_world_destroy(r.world);
}

TEST(a_push_that_acts_once_does_so_for_each_player)
{
    rig r = rig_with(
        (wd_hull_trigger){.kind = WD_HULL_TRIGGER_PUSH_ONCE, .id = 7, .push = {0, 300, 0}}, 5000);
    triggers[trigger_count++] =
        (wd_hull_trigger){.kind = WD_HULL_TRIGGER_PUSH_ONCE, .id = 9, .push = {0, 20, 0}};
    rig other = r;
    idle(&r, 20);
    idle(&other, 1);
    assert_true(r.player.velocity.y == 320 && other.player.velocity.y == 320);
    wd_world_destroy(r.world);
}

TEST(a_teleport_sets_the_feet_above_its_destination_at_rest)
{
    const wd_hull_trigger door = {
        .kind = WD_HULL_TRIGGER_TELEPORT, .destination = {500, 6, 70}, .angles = {10, 270, 0}};
    for (int ducks = 0; ducks < 2; ducks++) {
        rig r = rig_with(door, 5000);
        r.player.velocity = vec3(100, 200, 300);
        play(&r, (wd_strafe_command){.buttons = ducks ? WD_BUTTON_DUCK : 0, .conveyor = {1, 2, 0}},
             1);
        assert_vec3_near(r.player.origin, vec3(500, 6, ducks ? 89 : 107), 0);
        assert_true(r.events.teleported && r.player.teleports == 1);
        assert_true(r.player.pitch == 10 && r.player.yaw == 270);
        idle(&r, 1);
        assert_vec3_near(r.player.velocity, vec3(0, 0, -8), 0);
        assert_false(r.events.teleported);
        wd_world_destroy(r.world);
    }
}

static rig rig_under(wd_liquid_kind kind, wd_vec3 current)
{
    rig r = rig_on_ground(WD_GAME_CS16, 5000);
    r.level.liquid = find_liquid;
    liquid = (wd_liquid){kind, current};
    return r;
}

TEST(jump_rises_more_slowly_in_slime_and_lava)
{
    const wd_liquid_kind kinds[] = {WD_LIQUID_WATER, WD_LIQUID_SLIME, WD_LIQUID_LAVA};
    const double speeds[] = {100, 80, 50};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        rig r = rig_under(kinds[i], vec3(0, 0, 0));
        play(&r, (wd_strafe_command){.buttons = WD_BUTTON_JUMP}, 1);
        assert_int_equal(r.events.motion, WD_STRAFE_SWIM);
        // At its wish speed of 48 or more, a sinking swimmer adds nothing.
        assert_near(r.player.velocity.z, speeds[i] * (1 - 4 * 0.01), 1e-4);
        wd_world_destroy(r.world);
    }
}

TEST(a_current_lends_50_for_each_level_at_each_look)
{
    rig r = rig_under(WD_LIQUID_WATER, vec3(0, -1, 0));
    idle(&r, 1);
    assert_near(r.player.origin.y, -150 * (1 - 4 * 0.01) * 0.01, 1e-5);
    assert_vec3_near(r.player.base_velocity, vec3(0, -300, 0), 0);
    wd_world_destroy(r.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_conveyor_carries_without_friction_and_hands_its_speed_over),
        cmocka_unit_test(push_volumes_add_up_and_throw_the_player_out),
        cmocka_unit_test(an_upward_push_is_an_acceleration),
        cmocka_unit_test(a_push_that_acts_once_does_so_for_each_player),
        cmocka_unit_test(a_teleport_sets_the_feet_above_its_destination_at_rest),
        cmocka_unit_test(jump_rises_more_slowly_in_slime_and_lava),
        cmocka_unit_test(a_current_lends_50_for_each_level_at_each_look),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
