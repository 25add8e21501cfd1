// The movement on triangles, and on a real map. The map's figures are those of its own planes and
// entities.
#include "base/vec.h"
#include "strafe/rig.h"
#include "wishdir/map_file.h"

// ---- Triangles ---------------------------------------------------------------------------------

enum {
    CELLS = 24
};

/// The parallelogram `corner` + 0..1 `u` + 0..1 `v`, cut into many triangles.
static wd_world *tiled_world(wd_vec3 corner, wd_vec3 u, wd_vec3 v)
{
    static wd_vec3 corners[6 * CELLS * CELLS];
    const wd_vec3 across = wdi_scale(u, 1.0f / CELLS);
    const wd_vec3 along = wdi_scale(v, 1.0f / CELLS);
    for (size_t i = 0; i < (size_t)CELLS * CELLS; i++) {
        const size_t row = i / CELLS;
        const wd_vec3 at =
            wdi_add_scaled(wdi_add_scaled(corner, across, (float)(i % CELLS)), along, (float)row);
        quad_corners(&corners[6 * i], at, across, along);
    }
    const wd_solid solid = in_units(triangles_solid(corners, COUNT_OF(corners)));
    return world_of(&solid, 1);
}

static void play_both(rig *brushes, rig *triangles, wd_strafe_command command)
{
    play(brushes, command, 1);
    play(triangles, command, 1);
    assert_int_equal(triangles->player.on_ground, brushes->player.on_ground);
    assert_near(speed_of(&triangles->player), speed_of(&brushes->player), 0.05);
    assert_vec3_near(triangles->player.origin, brushes->player.origin, 0.1);
}

TEST(a_floor_of_triangles_is_as_fast_as_a_box)
{
    rig box = rig_on_ground(WD_GAME_CS16, STANDING_Z);
    rig mesh = rig_in(tiled_world(vec3(-1536, -1536, 0), vec3(3072, 0, 0), vec3(0, 3072, 0)),
                      WD_GAME_CS16, box.player.origin);
    for (int i = 0; i < 1500; i++) {
        const uint32_t buttons = i % 200 == 199 ? WD_BUTTON_JUMP : 0;
        play_both(
            &box, &mesh,
            (wd_strafe_command){.yaw = 0.3f * (float)i, .forwardmove = 250, .buttons = buttons});
    }
    assert_true(speed_of(&mesh.player) > 100);
    wd_world_destroy(box.world);
    wd_world_destroy(mesh.world);
}

TEST(a_surf_ramp_of_triangles_is_as_fast_as_a_brush)
{
    static const wd_plane planes[] = {{{0, -0.8f, 0.6f}, 0},
                                      {{0, 1, 0}, 1152},
                                      {{0, 0, -1}, 0},
                                      {{1, 0, 0}, 3072},
                                      {{-1, 0, 0}, 0}};
    const wd_solid ramp = in_units(wd_solid_brush(planes, COUNT_OF(planes)));
    rig brush = rig_in(world_of(&ramp, 1), WD_GAME_CS16, vec3(100, 600, 870));
    rig mesh = rig_in(tiled_world(vec3(0, 0, 0), vec3(3072, 0, 0), vec3(0, 1152, 1536)),
                      WD_GAME_CS16, brush.player.origin);
    brush.player.velocity.x = mesh.player.velocity.x = 900;
    int touches = 0;
    for (int i = 0; i < 300; i++) {
        play_both(&brush, &mesh, (wd_strafe_command){.sidemove = -250});
        touches += mesh.events.collided;
    }
    assert_near(mesh.player.velocity.x, 900, 0.01);
    assert_true(touches > 100);
    wd_world_destroy(brush.world);
    wd_world_destroy(mesh.world);
}

// ---- surf_ski_2 --------------------------------------------------------------------------------

static rig rig_in_surf_map(wd_vec3 origin)
{
    const char *path = shared_file("data/goldsrc/surf_ski_2.bsp");
    wd_source source;
    wd_map_file file;
    wd_world *world = NULL;
    assert_ok(wd_source_open_file(path, NULL, &source, &error));
    assert_ok(wd_map_file_read(&source, NULL, &file, &error));
    assert_ok(wd_map_file_create_world(&file, &world, &error));
    wd_map_file_release(&file);
    wd_source_close(&source);
    return rig_in(world, WD_GAME_CS16, origin);
}

TEST(a_player_rides_a_ramp_of_the_map_without_losing_speed)
{
    // It runs along y, from 224 to 1688. This is its plane for the standing hull.
    const wd_vec3 normal = {0.7779f, 0, 0.6283f};
    const float offset = 470.42f;
    rig r = rig_in_surf_map(vec3(1650, 300, -1260));
    r.def.sv_airaccelerate = 100;
    r.player.velocity.y = 1000;
    float nearest = INFINITY;
    for (int i = 0; i < 120; i++) {
        play(&r, (wd_strafe_command){.yaw = 90, .sidemove = -250}, 1);
        assert_false(r.player.on_ground);
        nearest = fminf(nearest, wdi_dot(r.player.origin, normal));
    }
    assert_near(r.player.velocity.y, 1000, 0.01);
    assert_near(r.player.origin.y, 1500, 0.1);
    assert_near(nearest, offset, 0.3);
    wd_world_destroy(r.world);
}

TEST(a_player_swims_in_the_map)
{
    // The pool's surface is at -1672.
    rig r = rig_in_surf_map(vec3(-850, -900, -1705));
    play(&r, (wd_strafe_command){.yaw = 90, .forwardmove = 250}, 80);
    assert_true(r.events.motion == WD_MOTION_SWIM && r.player.water_level == 3);
    assert_vec3_near(r.player.velocity, vec3(0, 0.8f * 250, 0), 1e-3);
    play(&r, (wd_strafe_command){.yaw = 90, .upmove = 250}, 200);
    assert_near(r.player.origin.z, -1672, 12);
    wd_world_destroy(r.world);
}

TEST(a_push_volume_of_the_map_throws_a_player_through_it)
{
    // It pushes along y at 1000, from 2627 to 2688.
    rig r = rig_in_surf_map(vec3(1380, 2600, -1200));
    r.player.velocity.y = 500;
    idle(&r, 15);
    assert_true(r.player.origin.y > 2688 + 16);
    assert_near(r.player.velocity.y, 500 + 1000 * 1.005, 0.01);
    wd_world_destroy(r.world);
}

TEST(a_player_who_falls_off_the_course_is_teleported_to_the_jail)
{
    rig r = rig_in_surf_map(vec3(2300, 0, -1700));
    for (int i = 0; i < 100 && !r.events.teleported; i++) {
        idle(&r, 1);
    }
    assert_vec3_near(r.player.origin, vec3(-464.439f, 3008.58f, 672.582f + 37), 1e-3);
    assert_vec3_near(r.player.velocity, vec3(0, 0, 0), 0);
    wd_world_destroy(r.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_floor_of_triangles_is_as_fast_as_a_box),
        cmocka_unit_test(a_surf_ramp_of_triangles_is_as_fast_as_a_brush),
        cmocka_unit_test(a_player_rides_a_ramp_of_the_map_without_losing_speed),
        cmocka_unit_test(a_player_swims_in_the_map),
        cmocka_unit_test(a_push_volume_of_the_map_throws_a_player_through_it),
        cmocka_unit_test(a_player_who_falls_off_the_course_is_teleported_to_the_jail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
