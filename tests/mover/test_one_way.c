// Platforms that hold a mover from above only.
#include "mover/platforms.h"

enum {
    ONE_WAY = 2
};

static wd_solid one_way(wd_solid solid)
{
    solid.layers = ONE_WAY;
    return solid;
}

static wd_solid shelf(float top, float thickness)
{
    return one_way(wd_solid_box(vec3(-3, top - thickness, -3), vec3(3, top, 3)));
}

static rig one_way_rig(const wd_solid *solids, size_t count, wd_vec3 feet)
{
    rig r = rig_in(solids, count, feet);
    r.def.one_way_layers = ONE_WAY;
    return r;
}

/// Returns the greatest height.
static float jump(rig *r, float height)
{
    float apex = push(r, vec3(0, sqrtf(2 * 9.8f * height) - 4.9f * r->dt, 0)).y;
    while (!r->state.on_ground) {
        coast(r);
        assert_false(r->events.recovered || r->events.crushed);
        apex = wdi_max(apex, r->state.position.y);
    }
    return apex;
}

static void drop(rig *r)
{
    r->state.drop_through = true;
    coast(r);
    assert_false(r->state.drop_through);
    land(r);
}

TEST(jumps_up_through_lands_and_drops)
{
    wd_vec3 sheet[6];
    quad_corners(sheet, vec3(-3, 2.5f, -3), vec3(6, 0, 0), vec3(0, 0, 6));
    const wd_solid kinds[] = {one_way(triangles_solid(sheet, 6)), shelf(2.5f, 0.01f),
                              shelf(2.5f, 0.3f), shelf(2.5f, 2.2f)};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const wd_solid solids[] = {floor_solid(), kinds[i]};
        rig r = one_way_rig(solids, 2, vec3(0, 0, 0));
        land(&r);
        assert_near(jump(&r, 2.45f), 2.45, 0.001);
        assert_near(r.state.position.y, 0, 1e-4);
        assert_near(jump(&r, 3), 3, 0.001);
        assert_vec3_near(r.state.position, vec3(0, 2.5f, 0), 1e-4);
        assert_true(r.state.on_one_way);
        drop(&r);
        assert_vec3_near(r.state.position, vec3(0, 0, 0), 1e-4);
        assert_false(r.state.on_one_way);
        drop(&r);
        assert_vec3_near(r.state.position, vec3(0, 0, 0), 1e-4);
        wd_world_destroy(r.world);
    }
}

TEST(is_solid_unless_set_and_if_it_has_another_layer)
{
    for (int kind = 0; kind < 2; kind++) {
        wd_solid solids[] = {floor_solid(), shelf(3, 0.5f)};
        solids[1].layers |= kind == 0 ? 0U : 1U;
        rig r = rig_in(solids, 2, vec3(0, 0, 0));
        r.def.one_way_layers = kind == 0 ? 0 : ONE_WAY;
        land(&r);
        assert_near(jump(&r, 4), 0.5, 0.001);
        r.state = (wd_mover_state){.position = {0, 4, 0}};
        land(&r);
        assert_false(r.state.on_one_way);
        drop(&r);
        assert_near(r.state.position.y, 3, 1e-4);
        wd_world_destroy(r.world);
    }
}

TEST(walks_in_from_the_side_even_on_another_one)
{
    const float tops[] = {0.2f, 0.5f, 1.2f, 2.1f};
    for (size_t i = 0; i < 2 * COUNT_OF(tops); i++) {
        const wd_solid solids[] = {i % 2 == 0 ? floor_solid() : one_way(floor_solid()),
                                   shelf(tops[i / 2], 0.1f)};
        rig r = one_way_rig(solids, 2, vec3(-5, 0, 0));
        land(&r);
        for (int tick = 0; tick < 120; tick++) {
            assert_vec3_near(walk(&r, 5, 0), vec3(5 * r.dt, 0, 0), 1e-4);
            assert_true(r.state.on_ground && !r.events.hit_wall);
        }
        wd_world_destroy(r.world);
    }
}

TEST(drops_one_floor_at_a_time)
{
    const wd_solid solids[] = {shelf(0, 0.05f), shelf(0.25f, 0.05f), shelf(1, 0.05f)};
    rig r = one_way_rig(solids, 3, vec3(0, 30, 0));
    push(&r, vec3(0, -5000, 0));
    assert_near(r.state.position.y, 1, 1e-3);
    drop(&r);
    assert_near(r.state.position.y, 0.25, 1e-4);
    drop(&r);
    assert_near(r.state.position.y, 0, 1e-4);
    wd_world_destroy(r.world);
}

TEST(a_fast_fall_past_the_side_of_one_lands_on_the_next)
{
    const wd_solid solids[] = {one_way(floor_solid()), shelf(3, 2)};
    rig r = one_way_rig(solids, 2, vec3(-6, 4, 0));
    push(&r, vec3(360, -360, 0));
    assert_vec3_near(r.state.position, vec3(0, 0, 0), 1e-3);
    assert_true(r.state.on_one_way);
    wd_world_destroy(r.world);
}

TEST(walks_up_a_ramp_and_drops_through_it)
{
    wd_vec3 corners[6];
    const wd_solid solids[] = {floor_solid(), one_way(ramp_solid(corners, 40))};
    rig r = one_way_rig(solids, 2, vec3(-1, 0, 0));
    land(&r);
    walk_for(&r, 3, 0, 5);
    walk(&r, 0, 0);
    const float angle = wd_radians(40);
    const float x = r.state.position.x;
    assert_near(r.state.position.y, x * wd_tan(angle) + 0.5f / wd_cos(angle) - 0.5f, 1e-3);
    drop(&r);
    assert_vec3_near(r.state.position, vec3(x, 0, 0), 1e-4);
    walk_for(&r, 3, 180, 6);
    assert_vec3_near(r.state.position, vec3(x - 6, 0, 0), 0.06);
    wd_world_destroy(r.world);
}

TEST(a_moving_one_lifts_from_below_passes_from_above_and_never_crushes)
{
    const wd_solid solids[] = {floor_solid(), wd_solid_box(vec3(-9, 6, -9), vec3(9, 7, 9))};
    const wd_solid tray = shelf(0, 0.05f);
    const float speeds[] = {0.05f, 1, 30};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        rig r = one_way_rig(solids, 2, vec3(0, 0, 0));
        const wd_instance_id id = add_solids(&r, &tray, 1, pose_at(vec3(0, 3, 0)));
        land(&r);
        float height = 3;
        while (height > -0.1f) {
            height -= speeds[i] * r.dt;
            drive(&r, id, pose_at(vec3(0, height, 0)));
            coast(&r);
            assert_near(r.state.position.y, 0, WD_MOVER_SKIN);
        }
        while (height < 5) {
            height += speeds[i] * r.dt;
            drive(&r, id, pose_at(vec3(0, height, 0)));
            coast(&r);
            assert_false(r.events.crushed);
            assert_true(r.state.position.y <= 4 + WD_MOVER_SKIN);
            assert_true(height > 4 || r.state.position.y >= height - WD_MOVER_SKIN);
        }
        land(&r);
        assert_near(r.state.position.y, 0, 1e-4);
        wd_world_destroy(r.world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jumps_up_through_lands_and_drops),
        cmocka_unit_test(is_solid_unless_set_and_if_it_has_another_layer),
        cmocka_unit_test(walks_in_from_the_side_even_on_another_one),
        cmocka_unit_test(drops_one_floor_at_a_time),
        cmocka_unit_test(a_fast_fall_past_the_side_of_one_lands_on_the_next),
        cmocka_unit_test(walks_up_a_ramp_and_drops_through_it),
        cmocka_unit_test(a_moving_one_lifts_from_below_passes_from_above_and_never_crushes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
