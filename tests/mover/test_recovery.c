// Starting inside geometry.
#include "mover/rig.h"

static wd_vec3 recovered_from(const wd_solid *solids, size_t count, wd_vec3 feet)
{
    rig r = rig_in(solids, count, feet);
    push(&r, vec3(0, 0, 0));
    assert_true(r.events.recovered && !r.events.crushed);
    assert_vec3_near(r.state.velocity, vec3(0, 0, 0), 0);
    wd_world_destroy(r.world);
    return r.state.position;
}

TEST(rises_out_of_a_floor)
{
    wd_vec3 corners[6];
    quad_corners(corners, vec3(-9, 0, -9), vec3(18, 0, 0), vec3(0, 0, 18));
    const wd_solid floors[] = {triangles_solid(corners, 6), floor_solid()};
    const float depths[] = {0.02f, 0.3f, 0.5f, 0.8f, 1, 1.4f};
    for (size_t i = 0; i < COUNT_OF(depths); i++) {
        for (size_t k = 0; k < COUNT_OF(floors); k++) {
            assert_vec3_near(recovered_from(&floors[k], 1, vec3(1, -depths[i], 1)), vec3(1, 0, 1),
                             0.0001);
        }
    }
}

TEST(leaves_a_corner_of_floor_and_two_walls)
{
    const wd_solid solids[] = {floor_solid(), wd_solid_box(vec3(0, 0, -9), vec3(1, 9, 9)),
                               wd_solid_box(vec3(-9, 0, 0), vec3(9, 9, 1))};
    assert_vec3_near(recovered_from(solids, 3, vec3(-0.1f, -0.4f, -0.3f)), vec3(-0.5f, 0, -0.5f),
                     0.0001);
}

TEST(leaves_a_box_by_its_side_and_not_through_the_floor_under_it)
{
    wd_vec3 corners[6];
    quad_corners(corners, vec3(-19, 0, -19), vec3(38, 0, 0), vec3(0, 0, 38));
    const wd_solid floors[] = {triangles_solid(corners, 6), floor_solid()};
    for (size_t i = 0; i < COUNT_OF(floors); i++) {
        const wd_solid solids[] = {floors[i], wd_solid_box(vec3(-9, 0, -9), vec3(9, 20, 9))};
        for (int lift = 0; lift < 2; lift++) {
            const float y = 0.1f * (float)lift;
            assert_vec3_near(recovered_from(solids, 2, vec3(1, y, 6)), vec3(1, y, 9.5f), 0.0001);
            assert_vec3_near(recovered_from(solids, 2, vec3(1, y, 8.9f)), vec3(1, y, 9.5f), 0.0001);
        }
    }
}

TEST(drops_out_of_a_ceiling_that_holds_its_upper_half)
{
    const wd_solid solids[] = {floor_solid(), wd_solid_box(vec3(-9, 4, -9), vec3(9, 9, 9))};
    assert_vec3_near(recovered_from(solids, 2, vec3(1, 3.3f, 1)), vec3(1, 2, 1), 0.0001);
}

TEST(climbs_out_of_ground_made_of_many_boxes)
{
    wd_solid columns[81];
    for (int i = 0; i < 81; i++) {
        const int row = i / 9;
        const wd_vec3 min = {(float)(i % 9), -20, (float)row};
        columns[i] = wd_solid_box(min, wdi_add(min, vec3(1, 20, 1)));
    }
    assert_vec3_near(recovered_from(columns, 81, vec3(4.3f, -1.9f, 4.6f)), vec3(4.3f, 0, 4.6f),
                     0.0001);
}

TEST(reports_a_crush_and_stays_put_where_it_cannot_fit)
{
    const float headrooms[] = {1.9f, 1.2f, 0.7f};
    for (size_t i = 0; i < COUNT_OF(headrooms); i++) {
        wd_vec3 corners[12];
        quad_corners(corners, vec3(-9, 0, -9), vec3(18, 0, 0), vec3(0, 0, 18));
        quad_corners(corners + 6, vec3(-9, headrooms[i], -9), vec3(18, 0, 0), vec3(0, 0, 18));
        const wd_solid slot = triangles_solid(corners, 12);
        rig r = rig_in(&slot, 1, vec3(0, headrooms[i] / 2 - 1, 0));
        assert_vec3_near(push(&r, vec3(5, 0, 0)), vec3(0, 0, 0), 0);
        assert_true(r.events.crushed && !r.events.recovered);
        wd_world_destroy(r.world);
    }
}

TEST(a_moving_instance_pushes_it_and_never_through_the_level)
{
    wd_vec3 corners[6];
    quad_corners(corners, vec3(3, 0, -20), vec3(0, 20, 0), vec3(0, 0, 40));
    const wd_solid solids[] = {floor_solid(), triangles_solid(corners, 6)};
    rig r = rig_in(solids, 2, vec3(1, 0, 0));
    const wd_solid piston = wd_solid_box(vec3(-5, 0, -20), vec3(0, 20, 20));
    wd_instance_def def = wd_instance_default();
    wd_instance_id id;
    assert_ok(wd_world_add_model(r.world, &piston, 1, &def.model, &error));
    assert_ok(wd_world_add_instance(r.world, &def, &id, &error));
    for (int tick = 0; tick <= 48; tick++) {
        def.pose.position.x = 0.05f * (float)tick;
        assert_ok(wd_world_move_instance(r.world, id, def.pose, &error));
        walk(&r, 0, 0);
        assert_near(r.state.position.x, wdi_clamp(def.pose.position.x + 0.5f, 1, 2.5f), 0.0001);
        assert_int_equal(r.events.crushed, tick > 40);
    }
    wd_world_destroy(r.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rises_out_of_a_floor),
        cmocka_unit_test(leaves_a_corner_of_floor_and_two_walls),
        cmocka_unit_test(leaves_a_box_by_its_side_and_not_through_the_floor_under_it),
        cmocka_unit_test(drops_out_of_a_ceiling_that_holds_its_upper_half),
        cmocka_unit_test(climbs_out_of_ground_made_of_many_boxes),
        cmocka_unit_test(reports_a_crush_and_stays_put_where_it_cannot_fit),
        cmocka_unit_test(a_moving_instance_pushes_it_and_never_through_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
