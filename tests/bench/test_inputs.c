// The benchmark's generators, against values from an independent implementation of the workload.
#include "support/testing.h"
#include "support/worlds.h"
#include "wishdir/formats.h"
#include "workload/inputs.h"
#include "workload/rooms.h"

#include <math.h>

// The values have four decimals.
#define TOLERANCE 1e-4

// The last of a stream is right only if every draw and every clearance test before it was.
static void check_inputs(bench_mesh mesh, uint32_t triangles, wd_vec3 first_ray, wd_vec3 last_cast,
                         wd_vec3 last_spawn)
{
    assert_int_equal(mesh.triangle_count, triangles);
    bench_inputs *inputs = bench_inputs_create(&mesh);
    assert_non_null(inputs);
    assert_vec3_near(inputs->rays[0].origin, first_ray, TOLERANCE);
    assert_vec3_near(inputs->casts[BENCH_CASTS - 1].origin, last_cast, TOLERANCE);
    assert_vec3_near(inputs->spawns[BENCH_CHARACTERS - 1], last_spawn, TOLERANCE);
    bench_inputs_free(inputs);
    bench_mesh_free(&mesh);
}

static bench_mesh shared_level(const char *name)
{
    wd_source source;
    wd_mesh_file file;
    assert_ok(wd_source_open_file(shared_file(name), NULL, &source, &error));
    assert_ok(wd_mesh_file_read(&source, NULL, &file, &error));
    const bench_mesh mesh = bench_mesh_copy(file.mesh, 1);
    wd_mesh_file_release(&file);
    wd_source_close(&source);
    return mesh;
}

TEST(terrain_gives_its_check_values)
{
    check_inputs(bench_terrain(), 1002528, vec3(-128.1271f, 2.3561f, 23.6416f),
                 vec3(32.2160f, -2.0706f, -157.8540f), vec3(-47.2106f, 2.7106f, 61.1652f));
}

TEST(nav_test_gives_its_check_values)
{
    check_inputs(shared_level("data/levels/nav_test.obj"), 1612, vec3(14.6906f, 12.6347f, 13.6120f),
                 vec3(18.1887f, -0.6172f, 10.2300f), vec3(54.2697f, -1.7948f, -37.7752f));
}

TEST(dungeon_gives_its_check_values)
{
    check_inputs(shared_level("data/levels/dungeon.obj"), 10133,
                 vec3(-16.6567f, 10.3330f, -20.0451f), vec3(-12.9576f, 11.1740f, -16.2109f),
                 vec3(21.7044f, 25.2361f, -74.7639f));
}

TEST(zdm2_gives_its_check_values)
{
    check_inputs(shared_level("data/levels/zdm2.obj"), 70754, vec3(-2.2884f, 6.7054f, -1.0983f),
                 vec3(-20.6920f, 16.5500f, -6.4474f), vec3(6.9339f, 10.0000f, -14.5019f));
}

TEST(steering_comes_in_legs_at_walking_speed)
{
    bench_mesh mesh = bench_step_mesh(0.2);
    bench_inputs *inputs = bench_inputs_create(&mesh);
    int legs = 0;
    int jumps = 0;
    for (size_t i = 0; i < BENCH_CHARACTERS; i++) {
        int start = 0;
        for (int tick = 1; tick < BENCH_TICKS; tick++) {
            const bench_wish wish = inputs->wishes[tick][i];
            assert_near(hypotf(wish.x, wish.z), 5, 1e-5);
            if (wish.x == inputs->wishes[start][i].x) {
                assert_false(wish.jump);
                continue;
            }
            assert_in_range(tick - start, 30, 119);
            start = tick;
            legs++;
            jumps += wish.jump;
        }
    }
    assert_near((double)jumps / legs, 0.125, 0.03);
    bench_inputs_free(inputs);
    bench_mesh_free(&mesh);
}

TEST(a_level_with_no_room_to_stand_is_refused)
{
    const bench_room box = {.kind = BENCH_ROOM_BOX, .heading = {1, 0, 0}};
    bench_mesh room = bench_room_mesh(&box);
    const wd_mesh source = {room.vertices, room.vertex_count, room.indices, room.triangle_count};
    bench_mesh cramped = bench_mesh_copy(source, 0.4);
    assert_null(bench_inputs_create(&cramped));
    bench_mesh flattened = bench_mesh_copy(source, 0);
    assert_null(bench_inputs_create(&flattened));
    bench_mesh_free(&flattened);
    bench_mesh_free(&cramped);
    bench_mesh_free(&room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(terrain_gives_its_check_values),
        cmocka_unit_test(nav_test_gives_its_check_values),
        cmocka_unit_test(dungeon_gives_its_check_values),
        cmocka_unit_test(zdm2_gives_its_check_values),
        cmocka_unit_test(steering_comes_in_legs_at_walking_speed),
        cmocka_unit_test(a_level_with_no_room_to_stand_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
