// Single traces of hulls against triangles. Whole runs over them are in tests/strafe.
#include "base/vec.h"
#include "support/hulls.h"
#include "support/soup.h"

static const wd_vec3 up = {0, 0, 1};

static wd_world *square_floor(void)
{
    wd_vec3 corners[6];
    quad_corners(corners, vec3(-100, -100, 0), vec3(200, 0, 0), vec3(0, 200, 0));
    const wd_solid floor = in_units(triangles_solid(corners, 6));
    return world_of(&floor, 1);
}

TEST(has_the_stand_off_of_a_brush_on_both_sides)
{
    wd_world *world = square_floor();
    for (unsigned i = 0; i < 2 * WD_HULL_COUNT; i++) {
        const wd_hull hull = (wd_hull)(i / 2);
        const float side = i % 2 == 0 ? 1 : -1;
        const wd_hull_trace fall =
            trace_hull(world, hull, vec3(0, 0, 64 * side), vec3(0, 0, -64 * side));
        assert_near(fall.end.z, side * (wd_hull_half_extents(hull).z + 0.03125f), 0);
        assert_vec3_near(fall.normal, vec3(0, 0, side), 0);
    }
    const wd_vec3 close = {0, 0, 36.01f};
    assert_same_trace(trace_hull(world, WD_HULL_STANDING, vec3(0, 0, 64), close),
                      (wd_hull_trace){.fraction = 1});
    assert_same_trace(trace_hull(world, WD_HULL_STANDING, close, vec3(0, 0, 34)),
                      (wd_hull_trace){.normal = up});
    const wd_hull_trace side =
        trace_hull(world, WD_HULL_STANDING, vec3(128, 0, 20), vec3(0, 0, 20));
    assert_near(side.end.x, 116.03125, 1e-4);
    assert_vec3_near(side.normal, vec3(1, 0, 0), 0);
    wd_world_destroy(world);
}

TEST(is_solid_where_the_movement_needs_it_to_be)
{
    wd_world *world = square_floor();
    assert_false(hull_in_solid(world, WD_HULL_STANDING, vec3(0, 0, 36)));
    assert_true(hull_in_solid(world, WD_HULL_STANDING, vec3(0, 0, 36 - 0.03125f)));
    // The probe for edge friction, over the floor and past its edge.
    assert_same_trace(trace_hull(world, WD_HULL_STANDING, vec3(115, 0, 0), vec3(115, 0, -34)),
                      (wd_hull_trace){.start_solid = true, .all_solid = true});
    assert_same_trace(trace_hull(world, WD_HULL_DUCKED, vec3(115, 0, 0), vec3(115, 0, -34)),
                      (wd_hull_trace){.start_solid = true});
    assert_same_trace(trace_hull(world, WD_HULL_STANDING, vec3(116, 0, 0), vec3(116, 0, -34)),
                      (wd_hull_trace){.fraction = 1});
    assert_true(trace_hull(world, WD_HULL_DUCKED, vec3(-80, 80, 0), vec3(80, -80, 0)).all_solid);
    // The floor at the foot of a ladder.
    assert_true(hull_in_solid(world, WD_HULL_POINT, vec3(0, 0, -1)));
    assert_false(hull_in_solid(world, WD_HULL_POINT, vec3(0, 0, 1)));
    assert_false(hull_in_solid(world, WD_HULL_POINT, vec3(0, 0, -3)));
    wd_world_destroy(world);
}

TEST(no_run_of_tiny_moves_sinks_into_a_face)
{
    wd_world *world = square_floor();
    const float steps[] = {1e-3f, 1e-4f, 1e-5f};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        wd_vec3 at = {0, 0, 36.001f};
        for (int k = 0; k < 5000; k++) {
            at = trace_hull(world, WD_HULL_STANDING, at, vec3(0, 0, at.z - steps[i])).end;
        }
        assert_near(at.z, 36 + 1.0 / 64, 1.5 / 64);
        assert_near(trace_hull(world, WD_HULL_STANDING, at, vec3(90, -70, at.z)).fraction, 1, 0);
    }
    wd_world_destroy(world);
}

TEST(a_hull_that_touches_the_floor_passes_a_seam_but_not_a_step)
{
    const float rises[] = {0, 0.001f, 0.005f, 0.05f};
    for (size_t i = 0; i < COUNT_OF(rises); i++) {
        // Two slabs end to end, the second with the face that the first hides.
        wd_vec3 corners[18];
        quad_corners(corners, vec3(0, -99, rises[i]), vec3(0, 0, -50), vec3(0, 200, 0));
        quad_corners(corners + 6, vec3(0, -99, rises[i]), vec3(200, 0, 0), vec3(0, 200, 0));
        quad_corners(corners + 12, vec3(0, -99, 0), vec3(-200, 0, 0), vec3(0, 200, 0));
        const wd_solid slabs = in_units(triangles_solid(corners, 18));
        wd_world *world = world_of(&slabs, 1);
        const bool is_step = rises[i] > 0.03125f;
        const wd_hull_trace slide =
            trace_hull(world, WD_HULL_DUCKED, vec3(-20, 0, 18), vec3(-10, 0, 18));
        assert_vec3_near(slide.normal, vec3(is_step ? -1 : 0, 0, 0), 0);
        // This one comes down on the seam itself, steeply.
        const wd_hull_trace fall =
            trace_hull(world, WD_HULL_DUCKED, vec3(-17, 0, 26), vec3(-15, 0, 10));
        assert_true(is_step || fall.normal.z == 1);
        wd_world_destroy(world);
    }
}

/// The gap by the world's own contact query, which shares no code with the trace.
static float gap_of(const wd_world *world, wd_hull hull, wd_vec3 origin)
{
    const wd_vec3 half = wdi_abs3(wd_goldsrc_to_metres(wd_hull_half_extents(hull), WD_UNIT_SIZE));
    const wd_probe probe = {.shape = wd_shape_box(half),
                            .origin = wd_goldsrc_to_metres(origin, WD_UNIT_SIZE),
                            .margin = WD_UNIT_SIZE};
    wd_contact nearest;
    uint32_t count;
    assert_ok(wd_world_contacts(world, &probe, &nearest, 1, &count, &error));
    return count > 0 ? nearest.gap / WD_UNIT_SIZE : 1;
}

TEST(agrees_with_the_contacts_of_a_box_among_random_triangles)
{
    enum {
        CORNERS = 3 * 300
    };
    wd_random random = {2};
    wd_vec3 corners[CORNERS];
    for (size_t i = 0; i < CORNERS; i++) {
        corners[i] = i % 3 == 0 ? random_point(&random, 12)
                                : wdi_add(corners[i - 1], random_point(&random, 2));
    }
    const wd_solid soup = triangles_solid(corners, CORNERS);
    wd_world *world = world_of(&soup, 1);
    int hits = 0;
    for (int i = 0; i < 4000; i++) {
        const wd_hull hull = i % 2 == 0 ? WD_HULL_STANDING : WD_HULL_DUCKED;
        const wd_vec3 start = random_point(&random, 450);
        const wd_vec3 motion = random_point(&random, 150);
        const wd_hull_trace trace = trace_hull(world, hull, start, wdi_add(start, motion));
        const float gap = gap_of(world, hull, start);
        assert_true(trace.start_solid ? gap < -0.02f : gap > -0.03f);
        assert_int_equal(hull_in_solid(world, hull, start), trace.start_solid);
        for (int k = 0; k <= 16 && !trace.start_solid; k++) {
            const wd_vec3 passed = wdi_add_scaled(start, motion, trace.fraction * (float)k / 16);
            assert_true(gap_of(world, hull, passed) >= wdi_min(gap, 0) - 0.005f);
        }
        if (trace.fraction > 0 && trace.fraction < 1) {
            const float rate = -wdi_dot(motion, trace.normal);
            assert_true(rate > 0);
            assert_near(gap_of(world, hull, wdi_add_scaled(trace.end, motion, 0.03125f / rate)), 0,
                        0.02);
            hits++;
        }
    }
    assert_true(hits > 400);
    wd_world_destroy(world);
}

TEST(a_point_never_passes_between_triangles)
{
    wd_random random = {3};
    const wd_vec3 origin = {1000.3f, -700.7f, 55.1f};
    const wd_vec3 diagonal = {170.9f, 230.1f, 90.7f};
    const wd_vec3 u = {200.3f, 10.1f, 30.9f};
    wd_vec3 corners[] = {origin, wdi_add(origin, u),        wdi_add(origin, diagonal),
                         origin, wdi_add(origin, diagonal), wdi_sub(wdi_add(origin, diagonal), u)};
    const wd_solid quad = in_units(triangles_solid(corners, 6));
    wd_world *world = world_of(&quad, 1);
    for (int i = 0; i < 5000; i++) {
        const wd_vec3 seam = wdi_add_scaled(origin, diagonal, wd_random_range(&random, 0.1f, 0.9f));
        const wd_vec3 away = wdi_add(random_point(&random, 10), vec3(0, 0, 20));
        assert_near(
            trace_hull(world, WD_HULL_POINT, wdi_add(seam, away), wdi_sub(seam, away)).fraction,
            0.5, 0.01);
    }
    wd_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(has_the_stand_off_of_a_brush_on_both_sides),
        cmocka_unit_test(is_solid_where_the_movement_needs_it_to_be),
        cmocka_unit_test(no_run_of_tiny_moves_sinks_into_a_face),
        cmocka_unit_test(a_hull_that_touches_the_floor_passes_a_seam_but_not_a_step),
        cmocka_unit_test(agrees_with_the_contacts_of_a_box_among_random_triangles),
        cmocka_unit_test(a_point_never_passes_between_triangles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
