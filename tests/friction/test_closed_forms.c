// The closed forms against worked examples, and against a plain integration in tiny steps.
#include "friction/rig.h"

static wd_slide_def example(float speed, double degrees, float linear_drag, float drag)
{
    wd_slide_def def = wd_slide_default();
    def.gravity = (float)GRAVITY;
    def.speed = speed;
    def.slope = (float)(degrees * DEGREE);
    def.linear_drag = linear_drag;
    def.drag = drag;
    return def;
}

static wd_slide_stop stop_of(wd_slide_def def)
{
    wd_slide_stop stop;
    assert_ok(wd_slide_find_stop(&def, &stop, &error));
    return stop;
}

static void assert_stop(wd_slide_def def, double time, double distance)
{
    assert_true(stop_of(def).halts && stop_of(def).stays);
    assert_near(stop_of(def).time, time, 2e-6);
    assert_near(stop_of(def).distance, distance, 2e-6);
}

TEST(the_worked_examples_come_out)
{
    assert_stop(example(10, 0, 0, 0), 2.038736, 10.193680);
    assert_stop(example(10, 0, 0.5f, 0), 1.405569, 6.211366);
    assert_stop(example(10, 0, 0, 0.02f), 1.814393, 8.549767);
    assert_stop(example(-10, 30, 0, 0), 1.092555, -5.462777);
    assert_stop(example(0, 30, 0, 0), 0, 0);
    assert_stop(example(10, 0, 1e-12f, 1e-14f), 2.038736, 10.193680);

    assert_false(stop_of(example(10, 30, 0.5f, 0.02f)).halts);
    assert_true(stop_of(example(-10, 35, 0, 0)).halts);
    assert_false(stop_of(example(-10, 35, 0, 0)).stays);
}

/// The midpoint method, with the stop put where a step's speed passes zero.
static wd_slide_point integrate(const wd_slide_def *def, double time)
{
    const int steps = 40000;
    const double h = time / steps;
    const double load = (double)def->gravity * cos((double)def->slope);
    const double pull = (double)def->gravity * sin((double)def->slope) + (double)def->push;
    wd_slide_point at = {0, (double)def->speed};
    for (int i = 0; i < steps; i++) {
        const double v = at.speed;
        if (v == 0 && fabs(pull) <= (double)def->static_friction * load) {
            break;
        }
        const double steady =
            pull - copysign((double)def->kinetic_friction * load, v != 0 ? v : pull);
        const double half =
            v + h / 2 * (steady - ((double)def->linear_drag + (double)def->drag * fabs(v)) * v);
        const double next =
            v + h * (steady - ((double)def->linear_drag + (double)def->drag * fabs(half)) * half);
        at = (wd_slide_point){at.distance + h * half, next * v < 0 ? 0 : next};
    }
    return at;
}

static wd_slide_def random_slide(wd_random *random)
{
    const float drags[] = {0, 1e-9f, 1e-5f, 0.02f, 1};
    wd_slide_def def = example(wd_random_range(random, -15, 15), 0, 0, 0);
    def.slope = wd_random_range(random, -0.8f, 0.8f);
    def.linear_drag = 4 * drags[wd_random_index(random, COUNT_OF(drags))];
    def.drag = drags[wd_random_index(random, COUNT_OF(drags))];
    def.push = wd_random_range(random, -2, 2);
    return def;
}

TEST(any_slide_is_where_an_integration_puts_it)
{
    wd_random random = {1};
    for (int i = 0; i < 300; i++) {
        const wd_slide_def def = random_slide(&random);
        const double time = 4 * wd_random_unit(&random);
        const wd_slide_point expected = integrate(&def, time);
        wd_slide_point point;
        assert_ok(wd_slide_at(&def, time, &point, &error));
        assert_near(point.distance, expected.distance, 2e-3);
        assert_near(point.speed, expected.speed, 1e-3);
    }
}

TEST(a_body_sent_off_at_the_speed_found_stops_at_the_spot)
{
    rig r = slope_rig(10, 0.6, 0.5);
    const wd_slide_def def = example(0, 10, r.def.linear_drag = 0.3f, r.def.drag = 0.02f);
    const float spots[] = {25, -25, 0.01f};
    for (size_t i = 0; i < COUNT_OF(spots); i++) {
        wd_slide_aim aim;
        assert_ok(wd_slide_find_speed(&def, spots[i], &aim, &error));
        assert_true(aim.found && aim.stop.stays);
        launch(&r, (double)aim.value);
        assert_within_a_thousandth(run_to_rest(&r, NO_PUSH, TICK), aim.stop.time);
        assert_within_a_thousandth(distance_slid(&r), spots[i]);
    }
    wd_world_destroy(r.world);
}

TEST(the_push_found_halts_it_at_the_spot)
{
    const wd_slide_def def = example(10, 0, 0, 0);
    const float spots[] = {2, 10, 40};
    for (size_t i = 0; i < COUNT_OF(spots); i++) {
        wd_slide_aim aim;
        assert_ok(wd_slide_find_push(&def, spots[i], &aim, &error));
        assert_true(aim.found && aim.stop.stays);
        assert_near(aim.value, 0.5 * GRAVITY - 50 / (double)spots[i], 1e-5);
        assert_near(aim.stop.distance, spots[i], 1e-4);
    }
}

TEST(a_spot_that_cannot_be_reached_is_an_answer)
{
    const wd_slide_def steep = example(10, 40, 0, 0);
    wd_slide_aim aim;
    assert_ok(wd_slide_find_speed(&steep, 5, &aim, &error));
    assert_false(aim.found);
    assert_ok(wd_slide_find_speed(&steep, -5, &aim, &error));
    assert_true(aim.found && !aim.stop.stays);
    assert_ok(wd_slide_find_push(&steep, -5, &aim, &error));
    assert_false(aim.found);
    assert_ok(wd_slide_find_push(&steep, 0, &aim, &error));
    assert_false(aim.found);

    // Drag lets it coast 20 m at the most, and friction must be all but cancelled for that.
    const wd_slide_def dragged = example(10, 0, 0.5f, 0);
    assert_ok(wd_slide_find_push(&dragged, 21, &aim, &error));
    assert_false(aim.found);
}

TEST(a_bad_slide_is_refused_by_name)
{
    wd_slide_stop stop;
    wd_slide_point point;
    wd_slide_aim aim;
    wd_slide_def def = {0};
    assert_refused(wd_slide_find_stop(&def, &stop, &error), WD_ERROR_ARGUMENT, "wd_slide_default");
    def = example(NAN, 0, 0, 0);
    assert_refused(wd_slide_find_stop(&def, &stop, &error), WD_ERROR_ARGUMENT, "speed is");
    def = example(1, 90, 0, 0);
    assert_refused(wd_slide_check(&def, &error), WD_ERROR_ARGUMENT, "slope is 90 degrees");
    def = example(1, 0, 0, 0);
    assert_refused(wd_slide_find_stop(&def, NULL, &error), WD_ERROR_ARGUMENT, "stop is NULL");
    assert_refused(wd_slide_at(&def, -1, &point, &error), WD_ERROR_ARGUMENT, "time is -1");
    assert_refused(wd_slide_find_speed(&def, INFINITY, &aim, &error), WD_ERROR_ARGUMENT,
                   "distance is");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_examples_come_out),
        cmocka_unit_test(any_slide_is_where_an_integration_puts_it),
        cmocka_unit_test(a_body_sent_off_at_the_speed_found_stops_at_the_spot),
        cmocka_unit_test(the_push_found_halts_it_at_the_spot),
        cmocka_unit_test(a_spot_that_cannot_be_reached_is_an_answer),
        cmocka_unit_test(a_bad_slide_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
