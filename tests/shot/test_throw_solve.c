// The solver against tables, closed forms, and flights whose ends are known.
#include "ballistics.h"
#include "support/soup.h"

static const double DEGREES = 57.29577951308232;

static wd_throw_def air(float gravity, float linear_drag, float drag)
{
    wd_throw_def def = wd_throw_default();
    def.gravity = gravity;
    def.linear_drag = linear_drag;
    def.drag = drag;
    return def;
}

static wd_arcs solve(wd_throw_def def, wd_throw_query query)
{
    wd_arcs arcs;
    assert_ok(wd_throw_solve(&def, &query, &arcs, &error));
    return arcs;
}

static wd_arcs solve_for(wd_throw_def def, wd_vec3 to, float speed)
{
    return solve(def, (wd_throw_query){.to = to, .speed = speed});
}

static double elevation_of(wd_arc arc)
{
    const wd_vec3 v = arc.velocity;
    return DEGREES * atan2((double)v.y, hypot((double)v.x, (double)v.z));
}

static void assert_meets(const wd_throw_def *def, const wd_throw_query *query, wd_arc arc,
                         double tolerance)
{
    wd_throw_state state = {.position = query->from, .velocity = arc.velocity};
    fly_for(def, &state, NULL, (double)arc.time, arc.time < 10 ? 1.0f / 60.0f : 1.0f);
    const wd_vec3 target = wdi_add_scaled(query->to, query->target_velocity, arc.time);
    assert_near(distance_between(state.position, target), 0.0, tolerance);
}

static void assert_elevations(wd_arcs arcs, double low, double high)
{
    assert_int_equal(arcs.count, 2);
    assert_near(elevation_of(arcs.arcs[0]), low, 2e-5);
    assert_near(elevation_of(arcs.arcs[1]), high, 2e-5);
}

TEST(launches_match_the_table)
{
    static table_row rows[32];
    const size_t count = read_table(TEST_DATA_DIR "/ballistics/launch.csv", rows, 32);
    assert_int_equal(count, 29);
    for (size_t i = 0; i < count; i++) {
        const double *cells = rows[i].cells;
        const wd_throw_def def = air_of_row(&rows[i]);
        const wd_throw_query query = {
            .speed = (float)cells[7], .to = y_up(&cells[8]), .target_velocity = y_up(&cells[11])};
        const wd_arcs arcs = solve(def, query);
        assert_int_equal(arcs.count, cells[17] > 0.0 ? 2 : 0);
        if (arcs.count > 0) {
            const wd_arc arc = arcs.arcs[i > 0 && strcmp(rows[i].text, rows[i - 1].text) == 0];
            assert_near(DEGREES * atan2((double)-arc.velocity.z, (double)arc.velocity.x), cells[15],
                        1e-4);
            assert_near(elevation_of(arc), cells[16], 1e-4);
            assert_near(arc.time, cells[17], 1e-5);
            assert_meets(&def, &query, arc, 0.001);
        }
    }
}

TEST(the_worked_examples_come_out)
{
    const wd_arcs level = solve_for(air(9.81f, 0, 0), vec3(30, 0, 0), 20);
    assert_elevations(level, 23.685314, 66.314686);
    assert_near(level.arcs[0].time, 1.637974, 1e-6);
    assert_near(level.arcs[1].time, 3.734009, 1e-6);

    assert_elevations(solve_for(air(9.81f, 0.3f, 0), vec3(35, 2, 0), 30), 18.983558, 61.083577);
    assert_int_equal(solve_for(air(9.81f, 0.3f, 0), vec3(49.1385f, 0, 0), 30).count, 2);
    assert_int_equal(solve_for(air(9.81f, 0.3f, 0), vec3(49.1387f, 0, 0), 30).count, 0);
}

TEST(a09_a_lob_at_a_voxel_passes_through_its_centre)
{
    const wd_throw_def def = air(9.81f, 0, 0);
    const wd_throw_query query = {
        .from = {0.5f, 1.5f, 0.5f}, .to = wd_voxel_centre((wd_voxel){10, 0, 0}), .speed = 12};
    const wd_arc lob = solve(def, query).arcs[1];
    wd_throw_state state = {.position = query.from, .velocity = lob.velocity};
    fly_for(&def, &state, NULL, (double)lob.time, 1.0f / 60.0f);
    assert_vec3_near(state.position, vec3(10.5f, 0.5f, 0.5f), 1e-5);
}

TEST(a10_a_solution_has_the_speed_that_was_asked_for)
{
    const wd_arcs arcs = solve_for(air(9.81f, 0, 0), vec3(12, 8, -16), 20);
    assert_elevations(arcs, 38.786842, 73.014567);
    assert_near(wdi_length(arcs.arcs[0].velocity), 20.0, 4e-6);
    assert_near(wdi_length(arcs.arcs[1].velocity), 20.0, 4e-6);
}

TEST(a11_aiming_allows_for_drag)
{
    const wd_throw_def def = air(9.81f, 0, 0.0023f);
    const wd_throw_query query = {.to = {25, -1.8f, 0}, .speed = 18};
    const wd_arcs arcs = solve(def, query);
    assert_elevations(arcs, 20.712837, 64.423342);
    assert_meets(&def, &query, arcs.arcs[0], 0.001);
    assert_meets(&def, &query, arcs.arcs[1], 0.001);
}

TEST(without_drag_it_agrees_with_the_closed_forms)
{
    wd_random random = {1};
    for (int trial = 0; trial < 2000; trial++) {
        const wd_throw_def def = air(wd_random_range(&random, 1, 20), 0, 0);
        const wd_throw_query query = {.to = random_point(&random, 60),
                                      .speed = wd_exp(wd_random_range(&random, 1, 6))};
        const double g = (double)def.gravity;
        const double h = (double)query.to.y;
        const double x = hypot((double)query.to.x, (double)query.to.z);
        const double s2 = (double)query.speed * (double)query.speed;
        const double disc = s2 * s2 - g * (g * x * x + 2 * h * s2);
        const wd_arcs arcs = solve(def, query);
        if (disc > 0) {
            assert_elevations(arcs, DEGREES * atan2(g * x * x + 2 * h * s2, x * (s2 + sqrt(disc))),
                              DEGREES * atan2(s2 + sqrt(disc), g * x));
        } else {
            assert_int_equal(arcs.count, 0);
        }

        wd_arcs one;
        assert_ok(wd_throw_solve_gentlest(&def, &query, &one, &error));
        assert_near(wdi_length(one.arcs[0].velocity), sqrt(g * (h + hypot(x, h))), 1e-5);
        assert_near(elevation_of(one.arcs[0]), DEGREES * atan2(h + hypot(x, h), x), 1e-3);
        assert_ok(wd_throw_solve_timed(&def, &query, 2.0f, &one, &error));
        assert_vec3_near(one.arcs[0].velocity,
                         wdi_add_scaled(vec3(0, def.gravity, 0), query.to, 0.5f), 1e-5);
    }
}

TEST(at_the_limit_of_reach_there_is_one_arc)
{
    const wd_arcs arcs = solve_for(air(9.8f, 0, 0), vec3(0, 0, 20), 14);
    assert_int_equal(arcs.count, 1);
    assert_near(elevation_of(arcs.arcs[0]), 45.0, 1e-4);
    assert_int_equal(solve_for(air(9.8f, 0, 0), vec3(0, 0, 20.0001f), 14).count, 0);
    assert_int_equal(solve_for(air(9.8f, 0, 0), vec3(0, 0, 19.9999f), 14).count, 2);
}

TEST(straight_up_and_straight_down)
{
    const wd_throw_def def = air(10, 0, 0);
    const wd_arcs above = solve_for(def, vec3(0, 15, 0), 20);
    assert_elevations(above, 90, 90);
    assert_near(above.arcs[0].time, 1.0, 1e-6);
    assert_near(above.arcs[1].time, 3.0, 1e-6);
    assert_int_equal(solve_for(def, vec3(0, 20, 0), 20).count, 1);
    assert_int_equal(solve_for(def, vec3(0, 20.01f, 0), 20).count, 0);

    const wd_arcs below = solve_for(def, vec3(0, -25, 0), 20);
    assert_elevations(below, -90, 90);
    assert_near(below.arcs[1].time, 5.0, 1e-6);
    assert_elevations(solve_for(def, vec3(0, -25, 0), 0.001f), -90, 90);

    const wd_arcs back = solve_for(def, vec3(0, 0, 0), 20);
    assert_int_equal(back.count, 1);
    assert_near(back.arcs[0].time, 4.0, 1e-6);
}

TEST(without_gravity_there_is_one_straight_line)
{
    const wd_vec3 to = {30, 40, 0};
    const double times[] = {5.0, -log(1 - 0.125 * 5) / 0.125, (exp(50 / 64.0) - 1) * 6.4};
    const wd_throw_def defs[] = {air(0, 0, 0), air(0, 0.125f, 0), air(0, 0, 1 / 64.0f)};
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        const wd_arcs arcs = solve_for(defs[i], to, 10);
        assert_int_equal(arcs.count, 1);
        assert_vec3_near(arcs.arcs[0].velocity, vec3(6, 8, 0), 1e-6);
        assert_near(arcs.arcs[0].time, times[i], 1e-5);
    }
    assert_int_equal(solve_for(air(0, 0.25f, 0), to, 10).count, 0); // It coasts 40 m.
}

TEST(a_diving_target_can_be_met_four_times)
{
    // It passes the thrower at 1 s, and the falling throw catches up with it again.
    const wd_throw_def def = air(10, 0, 0);
    const wd_throw_query query = {.to = {2, 50, 0}, .target_velocity = {0, -50, 0}, .speed = 10};
    const wd_arcs arcs = solve(def, query);
    assert_int_equal(arcs.count, 4);
    for (uint32_t i = 0; i < arcs.count; i++) {
        const double t = (double)arcs.arcs[i].time;
        assert_near((((25 * t - 500) * t + 2900) * t - 5000) * t + 2504, 0.0, 0.01);
        assert_true(i == 0 || arcs.arcs[i].time > arcs.arcs[i - 1].time);
    }
}

static float now_and_then(wd_random *random, float low, float high)
{
    const float value = wd_exp(wd_random_range(random, wd_log(low), wd_log(high)));
    return wd_random_index(random, 4) > 0 ? value : 0.0f;
}

TEST(a_target_on_a_known_flight_is_never_out_of_reach)
{
    wd_random random = {3};
    for (int trial = 0; trial < 600; trial++) {
        wd_throw_def def = air(now_and_then(&random, 1, 30), 0, 0);
        def.drag = now_and_then(&random, 1e-4f, 0.3f);
        def.linear_drag = trial % 3 == 0 ? now_and_then(&random, 1e-3f, 1) : 0.0f;
        def.wind = random_point(&random, now_and_then(&random, 1, 30));
        wd_throw_query query = {.speed = wd_exp(wd_random_range(&random, 0, 6))};
        query.target_velocity = random_point(&random, now_and_then(&random, 1, 30));
        const float time = wd_exp(wd_random_range(&random, -3, 2));
        wd_throw_state state = {.velocity = wdi_scale(random_direction(&random), query.speed)};
        fly_for(&def, &state, NULL, (double)time, 1.0f);
        query.to = wdi_add_scaled(state.position, query.target_velocity, -time);

        const wd_arcs arcs = solve(def, query);
        bool found = false;
        for (uint32_t i = 0; i < arcs.count; i++) {
            const wd_arc arc = arcs.arcs[i];
            found = found || fabsf(arc.time - time) < 0.01f * time;
            assert_near(wdi_length(arc.velocity), query.speed, 1e-6f * query.speed);
            assert_meets(&def, &query, arc, 1e-5 * (double)((query.speed + 50) * arc.time));
        }
        if (!found) {
            fail_msg("trial %d: none of %u arcs takes %g s", trial, arcs.count, (double)time);
        }
    }
}

/// From (0, 1, 0) to the floor at x = 20, at 20 m/s, past `extra`. The arcs rise to 1.8 and 20 m.
static wd_arcs throw_past(wd_solid extra, bool may_slow)
{
    const wd_solid solids[] = {floor_solid(), extra,
                               wd_solid_box(vec3(9.9f, 0, -5), vec3(10.1f, 1, 5))};
    wd_world *world = world_of(solids, COUNT_OF(solids));
    const wd_collider collider = wd_world_collider(world);
    const wd_throw_query query = {.from = {0, 1, 0},
                                  .to = {20, 0, 0},
                                  .speed = 20,
                                  .collider = &collider,
                                  .may_slow = may_slow};
    wd_throw_def def = wd_throw_default();
    const wd_arcs arcs = solve(def, query);
    if (arcs.first_clear < arcs.count) {
        def.impact = WD_IMPACT_STICK;
        wd_throw_state state = {.position = query.from,
                                .velocity = arcs.arcs[arcs.first_clear].velocity};
        fly_for(&def, &state, &collider, 5.0, 1.0f / 60.0f);
        assert_vec3_near(state.position, query.to, 0.2);
    }
    wd_world_destroy(world);
    return arcs;
}

TEST(it_picks_an_arc_that_clears_the_level)
{
    assert_int_equal(throw_past(floor_solid(), true).first_clear, 0);

    const wd_arcs walled = throw_past(wd_solid_box(vec3(12, 0, -5), vec3(13, 5, 5)), true);
    assert_int_equal(walled.count, 2);
    assert_int_equal(walled.first_clear, 1);
    assert_near(walled.arcs[0].end.x, 11.95, 1e-4);

    const wd_solid screen = wd_solid_box(vec3(19.6f, 0, -5), vec3(19.61f, 0.5f, 5));
    assert_int_equal(throw_past(screen, false).first_clear, 1);
}

TEST(between_a_wall_and_a_roof_it_throws_more_gently)
{
    wd_vec3 corners[12];
    quad_corners(corners, vec3(-5, 9, -5), vec3(40, 0, 0), vec3(0, 0, 10));
    quad_corners(corners + 6, vec3(12, 0, -5), vec3(0, 5, 0), vec3(0, 0, 10));
    assert_int_equal(throw_past(triangles_solid(corners, 12), false).first_clear, 2);

    const wd_arcs arcs = throw_past(triangles_solid(corners, 12), true);
    assert_int_equal(arcs.count, 3);
    assert_int_equal(arcs.first_clear, 2);
    assert_true(wdi_length(arcs.arcs[2].velocity) < 20);

    const wd_arcs shut = throw_past(wd_solid_box(vec3(12, 0, -5), vec3(13, 50, 5)), true);
    assert_int_equal(shut.count, 2);
    assert_int_equal(shut.first_clear, 2);
}

TEST(bad_queries_are_refused)
{
    const wd_throw_def def = wd_throw_default();
    wd_throw_query query = {.to = {1, 0, 0}};
    wd_arcs arcs;
    assert_refused(wd_throw_solve(&def, &query, &arcs, &error), WD_ERROR_ARGUMENT, "speed is 0");
    assert_refused(wd_throw_solve_timed(&def, &query, 0, &arcs, &error), WD_ERROR_ARGUMENT, "time");
    query.to.y = NAN;
    assert_refused(wd_throw_solve_gentlest(&def, &query, &arcs, &error), WD_ERROR_ARGUMENT,
                   "to is");
    assert_int_equal(arcs.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(launches_match_the_table),
        cmocka_unit_test(the_worked_examples_come_out),
        cmocka_unit_test(a09_a_lob_at_a_voxel_passes_through_its_centre),
        cmocka_unit_test(a10_a_solution_has_the_speed_that_was_asked_for),
        cmocka_unit_test(a11_aiming_allows_for_drag),
        cmocka_unit_test(without_drag_it_agrees_with_the_closed_forms),
        cmocka_unit_test(at_the_limit_of_reach_there_is_one_arc),
        cmocka_unit_test(straight_up_and_straight_down),
        cmocka_unit_test(without_gravity_there_is_one_straight_line),
        cmocka_unit_test(a_diving_target_can_be_met_four_times),
        cmocka_unit_test(a_target_on_a_known_flight_is_never_out_of_reach),
        cmocka_unit_test(it_picks_an_arc_that_clears_the_level),
        cmocka_unit_test(between_a_wall_and_a_roof_it_throws_more_gently),
        cmocka_unit_test(bad_queries_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
