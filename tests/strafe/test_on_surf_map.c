// A player on surf_ski_2. The places and speeds are those in the map's faces and entities.
#include "base/vec.h"
#include "support/hulls.h"
#include "wishdir/strafe.h"

typedef struct session {
    wd_world *world;
    wd_strafe_def def;
    wd_strafe_state player;
} session;

static session start_at(wd_vec3 origin)
{
    wd_map_file file;
    session s = {.world = shared_map("surf_ski_2", &file), .def = wd_strafe_default(WD_GAME_CS16)};
    wd_map_file_release(&file);
    s.def.sv_airaccelerate = 100;
    s.player = wd_strafe_spawn(&s.def, origin);
    assert_false(hull_in_solid(s.world, WD_HULL_STANDING, origin));
    return s;
}

static wd_strafe_events step(session *s, wd_strafe_command command)
{
    const wd_hull_collider level = wd_world_hull_collider(s->world);
    wd_strafe_events events;
    command.msec = 10;
    assert_ok(wd_strafe_step(&s->def, &s->player, &command, &level, &events, &error));
    return events;
}

TEST(rides_a_ramp_without_losing_speed)
{
    // The ramp runs along y, and faces -x.
    session s = start_at(vec3(1350, 700, -1300));
    s.player.velocity.y = 800;
    int touches = 0;
    for (int tick = 0; tick < 120; tick++) {
        touches += step(&s, (wd_strafe_command){.yaw = 90, .sidemove = 250}).collided;
        assert_false(s.player.on_ground);
        assert_near(s.player.velocity.y, 800, 0.05);
    }
    assert_true(touches > 80);
    assert_near(s.player.origin.y, 1660, 0.5);
    const wd_vec3 origin = s.player.origin;
    const wd_hull_trace down =
        trace_hull(s.world, WD_HULL_STANDING, origin, wdi_sub(origin, vec3(0, 0, 1)));
    assert_vec3_near(down.normal, vec3(-0.799f, 0, 0.601f), 0.005);
    wd_world_destroy(s.world);
}

TEST(swims_through_the_pool)
{
    session s = start_at(vec3(-600, -550, -1705));
    for (int tick = 0; tick < 100; tick++) {
        assert_int_equal(step(&s, (wd_strafe_command){.forwardmove = 250}).motion, WD_STRAFE_SWIM);
        assert_int_equal(s.player.water_level, 3);
    }
    // Swimming reaches four fifths of the wish speed.
    assert_vec3_near(s.player.velocity, vec3(200, 0, 0), 0.01);
    assert_true(s.player.origin.x > -500);
    wd_world_destroy(s.world);
}

TEST(passes_a_push_volume_and_keeps_its_speed)
{
    // It pushes along +y at 1000, between y = 2611 and 2705.
    session s = start_at(vec3(1375, 2600, -1180));
    s.player.velocity.y = 300;
    int pushed = 0;
    for (int tick = 0; tick < 20; tick++) {
        step(&s, (wd_strafe_command){0});
        pushed += s.player.pushed;
    }
    assert_in_range(pushed, 7, 8);
    assert_near(s.player.velocity.y, 300 + 1000 * 1.005, 0.01);
    wd_world_destroy(s.world);
}

TEST(falls_into_the_teleport_and_arrives_in_the_jail)
{
    session s = start_at(vec3(0, 1000, -1700));
    int ticks = 0;
    while (!step(&s, (wd_strafe_command){0}).teleported) {
        assert_true(++ticks < 100);
    }
    assert_true(ticks > 10);
    assert_vec3_near(s.player.origin, vec3(-464.439f, 3008.58f, 672.582f + 37), 1e-3);
    assert_vec3_near(s.player.velocity, vec3(0, 0, 0), 0);
    assert_int_not_equal(step(&s, (wd_strafe_command){0}).motion, WD_STRAFE_STUCK);
    wd_world_destroy(s.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rides_a_ramp_without_losing_speed),
        cmocka_unit_test(swims_through_the_pool),
        cmocka_unit_test(passes_a_push_volume_and_keeps_its_speed),
        cmocka_unit_test(falls_into_the_teleport_and_arrives_in_the_jail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
