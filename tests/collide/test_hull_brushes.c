// Hulls against boxes and brushes, in either units, and against instances.
#include "base/vec.h"
#include "support/hulls.h"
#include "support/soup.h"

static const wd_vec3 up = {0, 0, 1};
static const wd_vec3 zero = {0, 0, 0};

static wd_solid slab(void)
{
    return unit_box(vec3(-100, -100, -50), vec3(100, 100, 0), WD_CONTENTS_SOLID);
}

TEST(stops_each_hull_a_thirty_second_short)
{
    const wd_solid floor = slab();
    wd_world *world = world_of(&floor, 1);
    const float heights[] = {[WD_HULL_POINT] = 0, [WD_HULL_STANDING] = 36, [WD_HULL_DUCKED] = 18};
    for (unsigned hull = 0; hull < WD_HULL_COUNT; hull++) {
        const wd_hull_trace fall =
            trace_hull(world, (wd_hull)hull, vec3(0, 0, 64), vec3(0, 0, -64));
        assert_near(fall.end.z, heights[hull] + 0.03125f, 0);
        assert_vec3_near(fall.normal, up, 0);
        assert_near(wd_hull_half_extents((wd_hull)hull).z, heights[hull], 0);
    }
    const wd_vec3 close = {0, 0, 36.01f};
    assert_same_trace(trace_hull(world, WD_HULL_STANDING, vec3(0, 0, 64), close),
                      (wd_hull_trace){.fraction = 1});
    assert_same_trace(trace_hull(world, WD_HULL_STANDING, close, zero),
                      (wd_hull_trace){.normal = up});
    wd_world_destroy(world);
}

TEST(a_box_holds_its_least_faces_and_not_its_greatest)
{
    const wd_solid floor = slab();
    wd_world *world = world_of(&floor, 1);
    const wd_vec3 least[] = {{-116, 0, 0}, {0, -116, 0}, {0, 0, -86}};
    const wd_vec3 greatest[] = {{116, 0, 0}, {0, 116, 0}, {0, 0, 36}};
    for (size_t i = 0; i < 3; i++) {
        assert_true(hull_in_solid(world, WD_HULL_STANDING, least[i]));
        assert_false(hull_in_solid(world, WD_HULL_STANDING, greatest[i]));
        assert_same_trace(trace_hull(world, WD_HULL_STANDING, least[i], greatest[i]),
                          (wd_hull_trace){.start_solid = true});
        assert_same_trace(trace_hull(world, WD_HULL_STANDING, least[i], zero),
                          (wd_hull_trace){.start_solid = true, .all_solid = true});
    }
    wd_world_destroy(world);
}

TEST(a_brush_gets_the_bounding_planes_that_it_lacks)
{
    // A roof whose ridge is at z = 100. Without a top plane, a hull would stop 16 above it.
    const wd_plane planes[] = {
        {{1, 0, 1}, 100}, {{-1, 0, 1}, 100}, {{0, 0, -1}, 0}, {{0, 1, 0}, 50}, {{0, -1, 0}, 50}};
    const wd_solid roof = in_units(wd_solid_brush(planes, COUNT_OF(planes)));
    wd_world *world = world_of(&roof, 1);
    const wd_hull_trace ridge = trace_hull(world, WD_HULL_STANDING, vec3(0, 0, 200), zero);
    assert_near(ridge.end.z, 136.03125, 1e-4);
    assert_vec3_near(ridge.normal, up, 0);
    const wd_hull_trace slope =
        trace_hull(world, WD_HULL_STANDING, vec3(66, 0, 200), vec3(66, 0, 0));
    assert_near(slope.end.z, 50 + 36 + 0.03125 * sqrt(2.0), 1e-4);
    assert_vec3_near(slope.normal, vec3(sqrtf(0.5f), 0, sqrtf(0.5f)), 1e-7);
    wd_world_destroy(world);
}

TEST(the_tree_gives_what_trying_each_solid_in_order_gives)
{
    enum {
        COUNT = 150
    };
    wd_random random = {1};
    static wd_plane planes[COUNT][7];
    wd_solid solids[COUNT];
    wd_world *alone[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        // On a coarse grid, so that there are ties.
        const wd_vec3 at = random_point(&random, 7);
        const wd_vec3 centre = {64 * floorf(at.x), 64 * floorf(at.y), 64 * floorf(at.z / 2)};
        const wd_vec3 normals[7] = {random_direction(&random),
                                    {1, 0, 0},
                                    {0, 1, 1},
                                    {0, -1, 1},
                                    {-1, 0, 0},
                                    {0, 0, -1},
                                    {0, 0, 1}};
        for (size_t k = 0; k < 7; k++) {
            planes[i][k] =
                (wd_plane){normals[k], wdi_dot(normals[k], centre) + (k < 6 ? 30.0f : 90.0f)};
        }
        const wd_bounds box = wdi_bounds_around(centre, wdi_splat3(32));
        solids[i] =
            in_units(i % 2 == 0 ? wd_solid_box(box.min, box.max) : wd_solid_brush(planes[i], 7));
        alone[i] = world_of(&solids[i], 1);
    }
    wd_world *world = world_of(solids, COUNT);
    int hits = 0;
    for (uint32_t i = 0; i < 3000; i++) {
        const wd_hull hull = (wd_hull)(i % WD_HULL_COUNT);
        const wd_vec3 start = random_point(&random, 450);
        const wd_vec3 end = wdi_add(start, random_point(&random, i % 2 == 0 ? 40 : 600));
        wd_hull_trace best = {.fraction = 1};
        for (uint32_t k = 0; k < COUNT; k++) {
            const wd_hull_trace own = trace_hull(alone[k], hull, start, end);
            if (own.fraction < best.fraction) {
                best = own;
                best.surface.solid = k;
            }
        }
        const wd_hull_trace trace = trace_hull(world, hull, start, end);
        assert_same_trace(trace, best);
        assert_int_equal(trace.surface.solid, best.surface.solid);
        assert_int_equal(hull_in_solid(world, hull, start), best.start_solid);
        hits += best.fraction > 0 && best.fraction < 1;
    }
    assert_true(hits > 300);
    for (size_t i = 0; i < COUNT; i++) {
        wd_world_destroy(alone[i]);
    }
    wd_world_destroy(world);
}

TEST(finds_water_outside_solids_and_the_first_ladder)
{
    const wd_solid solids[] = {slab(),
                               unit_box(vec3(-50, -50, -20), vec3(50, 50, 40), WD_CONTENTS_WATER),
                               unit_box(vec3(60, -10, 0), vec3(64, 10, 200), WD_CONTENTS_LADDER),
                               unit_box(vec3(0, 10, 0), vec3(100, 14, 200), WD_CONTENTS_LADDER)};
    wd_world *world = world_of(solids, COUNT_OF(solids));
    assert_int_equal(liquid_at(world, vec3(0, 0, 1)).kind, WD_LIQUID_WATER);
    assert_int_equal(liquid_at(world, vec3(0, 0, -1)).kind, WD_LIQUID_NONE);
    assert_int_equal(liquid_at(world, vec3(0, 0, 40)).kind, WD_LIQUID_NONE);
    assert_near(trace_hull(world, WD_HULL_DUCKED, vec3(0, 0, 30), vec3(200, 0, 30)).fraction, 1, 0);

    wd_vec3 normal;
    assert_true(touches_ladder(world, vec3(45, 0, 100), &normal));
    assert_vec3_near(normal, vec3(-1, 0, 0), 0);
    assert_true(touches_ladder(world, vec3(43, 0, 100), &normal));
    assert_vec3_near(normal, vec3(0, -1, 0), 0);
    assert_true(touches_ladder(world, vec3(62, 0, 100), &normal));
    assert_vec3_near(normal, zero, 0);
    assert_false(touches_ladder(world, vec3(43, -7, 100), &normal));
    wd_world_destroy(world);
}

TEST(a_hull_sees_metres_in_units_and_a_ray_sees_units_in_metres)
{
    const wd_plane wedge[] = {
        {{0, 1, 1}, 0}, {{0, -1, 0}, 8}, {{0, 0, -1}, 8}, {{1, 0, 0}, 90}, {{-1, 0, 0}, -80}};
    const wd_solid solids[] = {
        wd_solid_box(vec3(1, 2, 3), vec3(4, 5, 6)), wd_solid_brush(wedge, COUNT_OF(wedge)),
        unit_box(vec3(32000, 32000, -32768), vec3(32768, 32768, 100), WD_CONTENTS_SOLID)};
    wd_world_def def = wd_world_default();
    def.solids = solids;
    def.solid_count = COUNT_OF(solids);
    def.unit_size = 0.125f;
    wd_world *world;
    assert_ok(wd_world_create(&def, &world, &error));

    // The box spans (8, -48, 16) to (32, -24, 40).
    assert_near(trace_hull(world, WD_HULL_DUCKED, vec3(20, -30, 128), vec3(20, -30, 0)).end.z,
                58.03125, 0);
    assert_near(trace_hull(world, WD_HULL_DUCKED, vec3(20, 64, 20), vec3(20, -64, 20)).end.y,
                -7.96875, 0);
    assert_vec3_near(trace_hull(world, WD_HULL_POINT, vec3(680, 0, 9), vec3(680, 0, -9)).normal,
                     vec3(0, -sqrtf(0.5f), sqrtf(0.5f)), 1e-7);

    wd_hit hit;
    const wd_cast ray = {.origin = {4050, 20, -4050}, .motion = {0, -20, 0}};
    assert_ok(wd_world_cast(world, &ray, &hit, &error));
    assert_near(hit.point.y, 12.5, 1e-5);
    assert_int_equal(wd_world_contents(world, vec3(4050, 12, -4050), (wd_filter){0}),
                     WD_CONTENTS_SOLID);
    assert_vec3_near(wd_goldsrc_from_metres(vec3(1, 2, 3), 0.125f), vec3(8, -24, 16), 0);
    assert_vec3_near(wd_goldsrc_to_metres(vec3(8, -24, 16), 0.125f), vec3(1, 2, 3), 0);
    wd_world_destroy(world);
}

TEST(a_hull_stays_upright_on_a_turned_instance)
{
    wd_world *world = world_of(NULL, 0);
    const wd_solid parts[] = {
        unit_box(vec3(-100, -200, -300), vec3(100, 200, 300), WD_CONTENTS_SOLID),
        unit_box(vec3(100, -20, -20), vec3(104, 20, 20), WD_CONTENTS_LADDER)};
    wd_instance_def def = wd_instance_default();
    assert_ok(wd_world_add_model(world, parts, 2, &def.model, &error));
    // A quarter turn about the game's -y takes its +x to +z.
    def.pose = (wd_pose){wd_goldsrc_to_metres(vec3(1000, 0, 0), WD_UNIT_SIZE),
                         wd_quat_from_axis_angle(vec3(0, 0, 1), WD_PI / 2)};
    wd_instance_id id;
    assert_ok(wd_world_add_instance(world, &def, &id, &error));

    wd_hull_sweep fall = {.hull = WD_HULL_STANDING, .start = {1250, 0, 500}, .end = {1250, 0, 0}};
    wd_hull_trace trace = trace_hull(world, fall.hull, fall.start, fall.end);
    assert_near(trace.end.z, 136.03125, 1e-3);
    assert_vec3_near(trace.normal, up, 1e-6);
    assert_int_equal(trace.surface.instance, id);
    assert_true(hull_in_solid(world, WD_HULL_STANDING, vec3(1250, 0, 135)));
    assert_true(hull_in_solid(world, WD_HULL_STANDING, fall.end));
    assert_true(trace_hull(world, fall.hull, fall.end, vec3(1240, 0, 0)).all_solid);
    wd_vec3 normal;
    assert_true(touches_ladder(world, vec3(1000, 0, 110), &normal));
    assert_vec3_near(normal, up, 1e-6);

    const wd_filter blind[] = {{.ignore_instance = id}, {.ignore_layers = 1}};
    for (size_t i = 0; i < COUNT_OF(blind); i++) {
        fall.filter = blind[i];
        assert_ok(wd_world_trace_hull(world, &fall, &trace, &error));
        assert_near(trace.fraction, 1, 0);
    }
    wd_world_destroy(world);
}

TEST(refuses_bad_sweeps_and_units)
{
    wd_solid solid = unit_box(zero, vec3(1, 1, 400000), WD_CONTENTS_SOLID);
    wd_world_def def = wd_world_default();
    def.solids = &solid;
    def.solid_count = 1;
    wd_world *world;
    assert_refused(wd_world_create(&def, &world, &error), WD_ERROR_ARGUMENT, "to 322520");
    solid.units = (wd_units)(WD_UNITS_GOLDSRC + def.solid_count);
    assert_refused(wd_world_create(&def, &world, &error), WD_ERROR_ARGUMENT, "solid 0: units");
    def.unit_size = 0;
    assert_refused(wd_world_create(&def, &world, &error), WD_ERROR_ARGUMENT, "unit_size is 0");

    world = world_of(NULL, 0);
    wd_hull_trace trace;
    wd_hull_sweep sweep = {.end = {NAN, 0, 0}};
    assert_refused(wd_world_trace_hull(world, &sweep, &trace, &error), WD_ERROR_ARGUMENT, "end is");
    sweep.hull = (wd_hull)(WD_HULL_DUCKED + def.solid_count);
    assert_refused(wd_world_trace_hull(world, &sweep, &trace, &error), WD_ERROR_ARGUMENT,
                   "hull must");
    wd_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stops_each_hull_a_thirty_second_short),
        cmocka_unit_test(a_box_holds_its_least_faces_and_not_its_greatest),
        cmocka_unit_test(a_brush_gets_the_bounding_planes_that_it_lacks),
        cmocka_unit_test(the_tree_gives_what_trying_each_solid_in_order_gives),
        cmocka_unit_test(finds_water_outside_solids_and_the_first_ladder),
        cmocka_unit_test(a_hull_sees_metres_in_units_and_a_ray_sees_units_in_metres),
        cmocka_unit_test(a_hull_stays_upright_on_a_turned_instance),
        cmocka_unit_test(refuses_bad_sweeps_and_units),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
