// What a step refuses, and what it leaves alone.
#include "mover/rig.h"

static wd_status try_step(const rig *r, wd_vec3 velocity, wd_error *error)
{
    wd_mover_state state = r->state;
    const wd_status status =
        wd_mover_step(&r->def, &state, velocity, &r->collider, r->dt, NULL, error);
    assert_int_equal(wd_mover_hash(0, &state), wd_mover_hash(0, &r->state));
    return status;
}

TEST(bad_values_are_refused_by_name_and_change_nothing)
{
    const wd_solid floor = floor_solid();
    const rig good = rig_in(&floor, 1, vec3(0, 5, 0));
    const wd_vec3 run = {5, 0, 0};
    rig r;
    const struct {
        float *field;
        float value;
        const char *cause;
    } cases[] = {
        {&r.def.radius, -0.3f, "radius is -0.3"},
        {&r.def.height, 0.9f, "height is 0.9; it must be from 1"},
        {&r.def.step_height, NAN, "step_height"},
        {&r.def.slope_limit, 45, "(45 radians)"},
        {&r.def.snap_distance, -1, "snap_distance"},
        {&r.state.position.z, INFINITY, "position"},
        {&r.dt, -1, "dt"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        r = good;
        *cases[i].field = cases[i].value;
        assert_refused(try_step(&r, run, &error), WD_ERROR_ARGUMENT, cases[i].cause);
    }
    assert_refused(try_step(&good, vec3(NAN, 0, 0), &error), WD_ERROR_ARGUMENT, "velocity");
    assert_refused(try_step(&good, vec3(60100, 0, 0), &error), WD_ERROR_LIMIT, "1000 m");
    r = good;
    r.def = (wd_mover_def){0};
    assert_refused(try_step(&r, run, &error), WD_ERROR_ARGUMENT, "wd_mover_default()");
    r = good;
    r.collider.contacts = NULL;
    assert_refused(try_step(&r, run, &error), WD_ERROR_ARGUMENT, "collider");
    wd_world_destroy(good.world);
}

TEST(no_time_changes_nothing)
{
    const wd_solid floor = floor_solid();
    rig r = rig_in(&floor, 1, vec3(0, -0.2f, 0));
    r.dt = 0;
    assert_ok(try_step(&r, vec3(5, 5, 5), &error));
    wd_world_destroy(r.world);
}

TEST(passes_through_the_layers_that_it_ignores_and_reports_its_ground)
{
    wd_solid solids[] = {wd_solid_box(vec3(1, 0, -9), vec3(2, 9, 9)), floor_solid()};
    solids[0].layers = 2;
    solids[1].material = 3;
    solids[1].user_id = 4;
    rig r = rig_in(solids, 2, vec3(0, 0, 0));
    r.def.filter.ignore_layers = 2;
    walk_for(&r, 6, 0, 2.95f);
    assert_vec3_near(r.state.ground_point, vec3(3, 0, 0), 0.0001);
    assert_int_equal(r.state.ground_surface.solid, 1);
    assert_int_equal(r.state.ground_surface.material, 3);
    assert_int_equal(r.state.ground_surface.user_id, 4);
    wd_world_destroy(r.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_values_are_refused_by_name_and_change_nothing),
        cmocka_unit_test(no_time_changes_nothing),
        cmocka_unit_test(passes_through_the_layers_that_it_ignores_and_reports_its_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
