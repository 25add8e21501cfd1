// Stepped bodies against the textbook's formulas, at every tick length.
#include "friction/rig.h"

static const float TICKS[] = {1.0f / 10, 1.0f / 17,  1.0f / 30,  1.0f / 60,
                              1.0f / 64, 1.0f / 144, 1.0f / 333, 1.0f / 1000};

static void assert_stops(rig *r, double speed, double time, double distance)
{
    for (size_t i = 0; i < COUNT_OF(TICKS); i++) {
        launch(r, speed);
        assert_within_a_thousandth(run_to_rest(r, NO_PUSH, TICKS[i]), time);
        assert_within_a_thousandth(distance_slid(r), distance);
        assert_vec3_near(r->state.velocity, vec3(0, 0, 0), 0);
        assert_true(r->state.on_ground);
    }
}

TEST(it_stops_on_the_flat_uphill_and_downhill_at_any_speed)
{
    const double slopes[] = {0, 5, 20};
    const double speeds[] = {10, -10, 1, -1, 0.05, -0.05, 0.001, -0.001};
    for (size_t i = 0; i < COUNT_OF(slopes); i++) {
        rig r = slope_rig(slopes[i], 0.6, 0.5);
        for (size_t j = 0; j < COUNT_OF(speeds); j++) {
            const double v = speeds[j];
            const double braking = GRAVITY * (0.5 * cos(r.slope) - copysign(sin(r.slope), v));
            assert_stops(&r, v, fabs(v) / braking, v * fabs(v) / (2 * braking));
        }
        wd_world_destroy(r.world);
    }
}

TEST(it_stops_under_linear_drag)
{
    rig r = slope_rig(0, 0.6, 0.5);
    r.def.linear_drag = 0.5f;
    assert_stops(&r, 10, 1.405569, 6.211366);
    r.def.linear_drag = 100;
    const double time = log(1 + 100 * 10 / 4.905) / 100;
    assert_stops(&r, 10, time, (10 - 4.905 * time) / 100);
    wd_world_destroy(r.world);
}

TEST(it_stops_under_quadratic_drag)
{
    rig r = slope_rig(0, 0.6, 0.5);
    r.def.drag = 0.02f;
    assert_stops(&r, 10, 1.814393, 8.549767);
    r.def.drag = 10;
    assert_stops(&r, 10, atan(10 * sqrt(10 / 4.905)) / sqrt(49.05), log(1 + 1000 / 4.905) / 20);
    wd_world_destroy(r.world);
}

TEST(it_stops_where_the_closed_form_says_under_both_drags_on_a_slope)
{
    rig r = slope_rig(15, 0.6, 0.5);
    wd_slide_def slide = wd_slide_default();
    slide.slope = (float)r.slope;
    slide.gravity = r.def.gravity;
    slide.drag = r.def.drag = 0.05f;
    const float speeds[] = {12, -12, 0.02f};
    for (size_t i = 0; i < 2 * COUNT_OF(speeds); i++) {
        slide.linear_drag = r.def.linear_drag = i % 2 ? 0.2f : 3.0f;
        slide.speed = speeds[i / 2];
        wd_slide_stop stop;
        assert_ok(wd_slide_find_stop(&slide, &stop, &error));
        assert_stops(&r, (double)slide.speed, stop.time, stop.distance);
    }
    wd_world_destroy(r.world);
}

TEST(sent_uphill_it_holds_or_comes_back_by_its_static_coefficient)
{
    rig r = slope_rig(30, 0.6, 0.5);
    assert_stops(&r, -10, 1.092555, -5.462777);
    r.def.static_friction = 0.55f;
    r.def.kinetic_friction = 0.5f;
    for (size_t i = 0; i < COUNT_OF(TICKS); i++) {
        launch(&r, -10);
        run_for(&r, NO_PUSH, 3, TICKS[i]);
        const double back = r.time - 1.092555;
        assert_within_a_thousandth(along_slope(&r, r.state.velocity), 0.657145 * back);
        assert_within_a_thousandth(distance_slid(&r), -5.462777 + 0.657145 * back * back / 2);
    }
    wd_world_destroy(r.world);
}

TEST(linear_drag_gives_a_slope_a_top_speed)
{
    rig r = slope_rig(30, 0.5, 0.5);
    r.def.linear_drag = 2;
    run_for(&r, NO_PUSH, 10, 0.1f);
    assert_within_a_thousandth(along_slope(&r, r.state.velocity), 0.657145 / 2);
    wd_world_destroy(r.world);
}

TEST(launched_across_a_slope_at_the_angle_of_friction_it_ends_at_half_its_speed)
{
    rig r = slope_rig(30, tan(30 * DEGREE), tan(30 * DEGREE));
    for (size_t i = 0; i < COUNT_OF(TICKS); i++) {
        launch(&r, 0);
        r.state.velocity.z = 4;
        run_for(&r, NO_PUSH, 8, TICKS[i]);
        assert_within_a_thousandth(along_slope(&r, r.state.velocity), 2);
        assert_near(r.state.velocity.z, 0, 1e-4);
        assert_within_a_thousandth(r.state.position.z, 2 * 4 * 4 / (3 * GRAVITY * 0.5));
    }
    wd_world_destroy(r.world);
}

// With friction f and pull p, f |v| + p v_down falls at the steady rate f^2 - p^2.
TEST(launched_across_a_gentle_slope_it_curves_to_a_stop)
{
    rig r = slope_rig(15, 0.6, 0.5);
    const double f = 0.5 * GRAVITY * cos(r.slope);
    const double p = GRAVITY * sin(r.slope);
    for (size_t i = 0; i < COUNT_OF(TICKS); i++) {
        launch(&r, 0);
        r.state.velocity.z = 6;
        assert_within_a_thousandth(run_to_rest(&r, NO_PUSH, TICKS[i]), 6 * f / (f * f - p * p));
        assert_within_a_thousandth(r.state.position.z, 36 * 2 * f / (4 * f * f - p * p));
        assert_within_a_thousandth(distance_slid(&r), 36 * p / (4 * (f * f - p * p)));
    }
    wd_world_destroy(r.world);
}

TEST(the_material_changes_at_its_edge_and_not_at_the_end_of_a_tick)
{
    wd_solid solids[] = {wd_solid_box(vec3(-5, -1, -5), vec3(3, 0, 5)),
                         wd_solid_box(vec3(3, -1, -5), vec3(3.4f, 0, 5)),
                         wd_solid_box(vec3(3.4f, -1, -5), vec3(90, 0, 5))};
    solids[1].material = 1;
    solids[2].material = 2;
    const wd_material materials[] = {material_of(0.1, 0.03), material_of(1, 1),
                                     material_of(0.6, 0.5)};
    rig r = rig_of(solids, COUNT_OF(solids), materials, COUNT_OF(materials));
    const double first = sqrt(100 - 2 * 0.03 * GRAVITY * 3);
    const double second = sqrt(first * first - 2 * GRAVITY * 0.4);
    assert_stops(&r, 10, ((10 - first) / 0.03 + (first - second) + second / 0.5) / GRAVITY,
                 3.4 + second * second / GRAVITY);
    wd_world_destroy(r.world);
}

TEST(a_capsule_slides_as_a_sphere_does)
{
    rig r = slope_rig(30, 0.6, 0.5);
    r.def.height = 1.8f;
    assert_stops(&r, -10, 1.092555, -5.462777);
    wd_world_destroy(r.world);
}

TEST(it_holds_up_to_the_angle_of_static_friction_and_never_creeps)
{
    const double angles[] = {1, 17, 31, 45, 70, 85};
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        const double limit = tan(angles[i] * DEGREE);
        rig r = slope_rig(angles[i], limit, 0.5 * limit);
        run_for(&r, NO_PUSH, 30, TICK);
        assert_vec3_near(r.state.position, r.start, 0);
        assert_true(r.state.on_ground);

        r.def.static_friction = r.def.kinetic_friction = (float)(0.999 * limit);
        run_for(&r, NO_PUSH, 1, TICK);
        assert_true(along_slope(&r, r.state.velocity) > 0);
        wd_world_destroy(r.world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stops_on_the_flat_uphill_and_downhill_at_any_speed),
        cmocka_unit_test(it_stops_under_linear_drag),
        cmocka_unit_test(it_stops_under_quadratic_drag),
        cmocka_unit_test(it_stops_where_the_closed_form_says_under_both_drags_on_a_slope),
        cmocka_unit_test(sent_uphill_it_holds_or_comes_back_by_its_static_coefficient),
        cmocka_unit_test(linear_drag_gives_a_slope_a_top_speed),
        cmocka_unit_test(
            launched_across_a_slope_at_the_angle_of_friction_it_ends_at_half_its_speed),
        cmocka_unit_test(launched_across_a_gentle_slope_it_curves_to_a_stop),
        cmocka_unit_test(the_material_changes_at_its_edge_and_not_at_the_end_of_a_tick),
        cmocka_unit_test(a_capsule_slides_as_a_sphere_does),
        cmocka_unit_test(it_holds_up_to_the_angle_of_static_friction_and_never_creeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
