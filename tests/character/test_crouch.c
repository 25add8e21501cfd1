// Crouching, and steps smoothed for the eye: the two moves that change where the head is.
#include "character/rig.h"

static const wd_character_input crouch = {.crouch = true};
static const wd_character_input crawl_east = {.wish = {1, 0, 0}, .crouch = true};

/// A tunnel from x = 1 to x = 5.
static rig rig_at_tunnel(float height)
{
    rig r = rig_with(wd_solid_box(vec3(1, height, -9), vec3(5, 9, 9)));
    r.def.crouch_height = 1;
    stand_at(&r, vec3(0, 0, 0));
    return r;
}

TEST(it_passes_under_a_roof_only_if_its_crouch_is_lower)
{
    rig r = rig_at_tunnel(1.02f);
    hold(&r, east, 1);
    assert_near(feet(&r).x, 0.7, 1e-3);
    hold(&r, crawl_east, 3);
    assert_near(ground_speed(&r), 2, 1e-4);
    assert_true(feet(&r).x > 6);
    close_rig(&r);

    r = rig_at_tunnel(0.97f);
    hold(&r, crawl_east, 3);
    assert_true(feet(&r).x < 1);
    close_rig(&r);
}

TEST(it_stays_down_until_there_is_headroom)
{
    rig r = rig_at_tunnel(1.2f);
    hold(&r, crawl_east, 1.5);
    while (feet(&r).x < 5.29f) {
        tick(&r, east);
        assert_true(r.state.crouched && r.events.no_headroom);
        assert_near(wd_character_mover(&r.def, &r.state).height, 1, 0);
    }
    hold(&r, east, 2.0 / 60);
    assert_false(r.state.crouched || r.events.no_headroom || r.events.mover.recovered);
    assert_near(wd_character_mover(&r.def, &r.state).height, 1.8f, 0);
    close_rig(&r);
}

TEST(it_stands_up_under_a_roof_of_just_its_height_and_beside_a_wall)
{
    const float roofs[] = {1.8f, 1.78f};
    for (size_t i = 0; i < COUNT_OF(roofs); i++) {
        rig r = rig_at_tunnel(roofs[i]);
        hold(&r, crawl_east, 1.5);
        tick(&r, idle);
        assert_int_equal(r.state.crouched, i == 1);
        close_rig(&r);
    }
    rig r = rig_with(block_of_height(9));
    r.def.crouch_height = 1;
    hold(&r, crawl_east, 2);
    tick(&r, east);
    assert_false(r.state.crouched);
    close_rig(&r);
}

TEST(a_crouch_outlasts_a_teleport_into_a_tunnel)
{
    rig r = rig_at_tunnel(1.2f);
    tick(&r, crouch);
    assert_ok(wd_character_teleport(&r.state, vec3(3, 0, 0), 0, &error));
    hold(&r, idle, 0.1);
    assert_true(r.state.crouched);
    assert_vec3_near(feet(&r), vec3(3, 0, 0), 1e-5);
    close_rig(&r);
}

TEST(a_crouch_that_does_not_fit_the_capsule_is_refused)
{
    wd_character_def def = wd_character_default();
    def.crouch_height = 0.5f;
    assert_refused(wd_character_check(&def, &error), WD_ERROR_ARGUMENT,
                   "crouch_height is 0.5; it must be from 0.6 to 1.8");
}

static float eye_level(const rig *r)
{
    const wd_character_pose pose = wd_character_interpolate(&r->state, &r->state, 1);
    return pose.position.y + pose.step_offset;
}

/// Twelve steps of 0.2 by 0.35, up from x = 1.
static rig rig_at_stairs(float smooth_time)
{
    wd_solid solids[13] = {floor_solid()};
    for (int i = 1; i <= 12; i++) {
        solids[i] =
            wd_solid_box(vec3(0.65f + 0.35f * (float)i, 0, -9), vec3(99, 0.2f * (float)i, 9));
    }
    rig r = rig_in(solids, COUNT_OF(solids));
    r.def.step_smooth_time = smooth_time;
    return r;
}

/// The largest change of the eye's vertical speed from one tick to the next, in m/s.
static float worst_jolt(rig *r, wd_character_input input, double seconds)
{
    float worst = 0;
    float speed = 0;
    for (int t = ticks_in(r, seconds); t > 0; t--) {
        const float before = eye_level(r);
        tick(r, input);
        const float now = (eye_level(r) - before) * (float)r->rate;
        worst = wdi_max(worst, fabsf(now - speed));
        speed = now;
    }
    return worst;
}

TEST(the_eye_glides_over_stairs_and_the_feet_keep_their_bits)
{
    const float speeds[] = {1.5f, 3, 5, 8};
    for (size_t i = 0; i < 2 * COUNT_OF(speeds); i++) {
        rig plain = rig_at_stairs(0);
        rig smooth = rig_at_stairs(0.1f);
        plain.def.speed = smooth.def.speed = speeds[i / 2];
        const wd_vec3 start = i % 2 == 0 ? vec3(0, 0, 0) : vec3(6, 2.4f, 0);
        stand_at(&plain, start);
        stand_at(&smooth, start);
        const float rough = worst_jolt(&plain, i % 2 == 0 ? east : west, 5);
        const float gentle = worst_jolt(&smooth, i % 2 == 0 ? east : west, 5);
        assert_true(gentle < 0.25f * rough);
        assert_vec3_near(feet(&smooth), feet(&plain), 0);
        assert_near(eye_level(&smooth), 2.4f - start.y, 1e-4);
        close_rig(&plain);
        close_rig(&smooth);
    }
}

TEST(the_eye_follows_a_ramp_and_a_jump_exactly)
{
    wd_vec3 corners[6];
    rig r = rig_with(ramp(corners, 30));
    r.def.step_smooth_time = 0.1f;
    stand_at(&r, vec3(5, 3.5f, 0));
    for (int t = 0; t < 180; t++) {
        tick(&r, t < 60 ? east : jump_east);
        assert_near(r.state.step_offset, 0, 1e-3);
    }
    assert_int_equal(r.jumps, 1);
    close_rig(&r);
}

TEST(an_offset_dies_away_as_a_spring_and_the_camera_follows_it)
{
    rig r = rig_on_floor();
    r.def.step_smooth_time = 0.2f;
    stand_at(&r, vec3(0, 0, 0));
    r.state.step_offset = -0.3f;
    hold(&r, idle, 0.2);
    assert_near(r.state.step_offset, -0.3 * (1 - spring_share(0.2, 0.2)), 1e-3);

    const wd_camera_def def = wd_camera_default();
    const wd_collider collider = wd_world_collider(r.world);
    const wd_camera_input input = {.target = wd_character_interpolate(&r.state, &r.state, 1)};
    wd_camera_state camera = {0};
    assert_ok(wd_camera_step(&def, &camera, &input, &collider, 0, &error));
    assert_near(camera.pivot.y, 1.5f + r.state.step_offset, 1e-5);
    close_rig(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_passes_under_a_roof_only_if_its_crouch_is_lower),
        cmocka_unit_test(it_stays_down_until_there_is_headroom),
        cmocka_unit_test(it_stands_up_under_a_roof_of_just_its_height_and_beside_a_wall),
        cmocka_unit_test(a_crouch_outlasts_a_teleport_into_a_tunnel),
        cmocka_unit_test(a_crouch_that_does_not_fit_the_capsule_is_refused),
        cmocka_unit_test(the_eye_glides_over_stairs_and_the_feet_keep_their_bits),
        cmocka_unit_test(the_eye_follows_a_ramp_and_a_jump_exactly),
        cmocka_unit_test(an_offset_dies_away_as_a_spring_and_the_camera_follows_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
