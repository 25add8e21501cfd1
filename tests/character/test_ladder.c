#include "character/rig.h"

/// A ledge 4 m high from x = 1 on, with a ladder 0.6 m wide on its face.
static rig rig_at_ladder(float thickness, float top)
{
    const wd_solid solids[] = {
        floor_solid(), block_of_height(4),
        box_of(WD_CONTENTS_LADDER, vec3(1 - thickness, 0, -0.3f), vec3(1, top, 0.3f))};
    rig r = rig_in(solids, COUNT_OF(solids));
    r.def.climb_speed = 2;
    stand_at(&r, vec3(-1, 0, 0));
    return r;
}

static rig rig_on_ladder(void)
{
    rig r = rig_at_ladder(0.1f, 4);
    hold(&r, east, 1);
    assert_true(r.state.on_ladder);
    return r;
}

TEST(it_climbs_hangs_and_descends_at_the_climbing_speed)
{
    rig r = rig_on_ladder();
    const wd_vec3 start = feet(&r);
    hold(&r, east, 0.5);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(0, 1, 0)), 1e-4);
    hold(&r, idle, 2);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(0, 1, 0)), 1e-4);
    hold(&r, west, 0.25);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(0, 0.5f, 0)), 1e-4);
    assert_near(r.state.facing, WD_PI / 2, 1e-4);
    hold(&r, (wd_character_input){.wish = {0, 0.5f, 0}}, 1);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(0, 1.5f, 0)), 1e-4);
    close_rig(&r);
}

TEST(it_gets_over_the_top_and_back_down_by_walking_alone)
{
    const float thicknesses[] = {0.02f, 0.2f, 0.8f};
    const float tops[] = {3.95f, 4, 4.1f, 5};
    for (size_t i = 0; i < COUNT_OF(tick_rates) * 12; i++) {
        rig r = rig_at_ladder(thicknesses[i % 3], tops[i / 3 % 4]);
        r.rate = tick_rates[i / 12];
        hold(&r, east, 4.5);
        assert_true(r.state.mover.on_ground && !r.state.on_ladder);
        assert_near(feet(&r).y, 4, 1e-3);
        assert_true(feet(&r).x > 3);

        hold_until(&r, west, false);
        const float height = feet(&r).y;
        assert_true(r.state.on_ladder);
        assert_near(hold_until(&r, west, true), height / 2 * (float)r.rate, 2);
        assert_true(r.events.landing_speed <= 2);
        hold(&r, west, 1);
        assert_false(r.state.on_ladder);
        assert_true(feet(&r).x < -3);
        close_rig(&r);
    }
}

TEST(a_stick_off_line_still_climbs_straight)
{
    rig r = rig_on_ladder();
    const wd_vec3 start = feet(&r);
    hold(&r, (wd_character_input){.wish = {0.8f, 0, 0.6f}}, 1);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(0, 2, 0)), 1e-4);
    close_rig(&r);
}

TEST(walking_past_a_ladder_along_its_wall_does_not_take_hold)
{
    rig r = rig_at_ladder(0.1f, 4);
    stand_at(&r, vec3(0.7f, 0, -3));
    assert_near(hold(&r, (wd_character_input){.wish = {0, 0, 1}}, 2), 0, 1e-4);
    assert_true(feet(&r).z > 6);
    close_rig(&r);
}

TEST(it_gets_off_by_a_jump_a_drop_a_blow_or_the_side)
{
    rig r = rig_on_ladder();
    const wd_vec3 start = feet(&r);
    hold(&r, jump_east, 0.2);
    assert_vec3_near(feet(&r), wdi_add(start, vec3(-1, 1 - 4.9f * 0.04f, 0)), 1e-4);
    close_rig(&r);

    const wd_character_input ways[] = {
        {.drop = true}, {.knockback = {-0.01f, 0, 0}}, {.wish = {0, 0, 1}}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        r = rig_on_ladder();
        hold(&r, ways[i], 1.5);
        assert_true(r.state.mover.on_ground && !r.state.on_ladder);
        close_rig(&r);
    }
}

TEST(it_catches_a_ladder_in_a_fall)
{
    rig r = rig_at_ladder(0.1f, 4);
    drop_from(&r, vec3(0.7f, 3, 0));
    r.state.mover.velocity.y = -12;
    tick(&r, east);
    hold(&r, idle, 1);
    assert_near(feet(&r).y, 3 - 12.0 / 60 - 4.9 / 3600, 1e-4);
    close_rig(&r);
}

/// The ledge and its ladder on a deck that sails, rises and turns.
typedef struct ship {
    rig r;
    wd_instance_id id;
    wd_vec3 velocity;
    float spin;
    double time;
} ship;

static wd_vec3 turned(wd_vec3 v, double angle)
{
    const float sine = (float)sin(angle);
    const float cosine = (float)cos(angle);
    return vec3(v.x * cosine + v.z * sine, v.y, v.z * cosine - v.x * sine);
}

static double heading_of(const ship *s)
{
    return remainder((double)s->spin * s->time, 2 * (double)WD_PI);
}

static wd_vec3 place_aboard(const ship *s)
{
    return turned(wdi_add_scaled(feet(&s->r), s->velocity, -(float)s->time), -heading_of(s));
}

/// The wish of `input` is in the ship's axes.
static void sail(ship *s, wd_character_input input, double seconds)
{
    const wd_vec3 wish = input.wish;
    for (int i = ticks_in(&s->r, seconds); i > 0; i--) {
        input.wish = turned(wish, heading_of(s));
        s->time += 1.0 / s->r.rate;
        const wd_pose pose = {wdi_scale(s->velocity, (float)s->time),
                              wd_quat_from_axis_angle(vec3(0, 1, 0), (float)heading_of(s))};
        assert_ok(wd_world_drive_instance(s->r.world, s->id, pose, 1 / (float)s->r.rate, &error));
        tick(&s->r, input);
    }
}

static ship ship_with_climber(wd_vec3 velocity, float spin)
{
    const wd_solid solids[] = {floor_solid(), block_of_height(4),
                               box_of(WD_CONTENTS_LADDER, vec3(0.9f, 0, -0.3f), vec3(1, 4, 0.3f))};
    ship s = {.r = rig_in(NULL, 0), .velocity = velocity, .spin = spin};
    wd_instance_def def = wd_instance_default();
    assert_ok(wd_world_add_model(s.r.world, solids, COUNT_OF(solids), &def.model, &error));
    assert_ok(wd_world_add_instance(s.r.world, &def, &s.id, &error));
    s.r.def.climb_speed = 2;
    stand_at(&s.r, vec3(-1, 0, 0));
    sail(&s, east, 1);
    assert_true(s.r.state.on_ladder);
    return s;
}

static const wd_vec3 courses[] = {{0, 0, 0},  {20, 0, 0},  {-20, 0, 0}, {0, 0, 20},
                                  {0, 10, 0}, {0, -10, 0}, {3, 1, -2}};

TEST(a_ladder_on_a_platform_is_climbed_as_a_fixed_one_is)
{
    for (size_t i = 0; i < 2 * COUNT_OF(courses); i++) {
        ship s = ship_with_climber(courses[i / 2], (float)(i % 2));
        const wd_vec3 start = place_aboard(&s);
        sail(&s, idle, 2);
        assert_vec3_near(place_aboard(&s), start, 1e-3);
        assert_vec3_near(s.r.state.wall_normal, turned(vec3(-1, 0, 0), heading_of(&s)), 1e-3);
        sail(&s, east, 0.5);
        assert_vec3_near(place_aboard(&s), wdi_add(start, vec3(0, 1, 0)), 1e-3);

        sail(&s, east, 1.5);
        assert_true(s.r.state.mover.on_ground && !s.r.state.on_ladder);
        assert_near(place_aboard(&s).y, 4, 1e-3);
        for (int t = 0; t < 120 && s.r.state.mover.on_ground; t++) {
            sail(&s, west, 1.0 / 60);
        }
        assert_true(s.r.state.on_ladder);
        for (int t = 0; t < 130 && !s.r.state.mover.on_ground; t++) {
            sail(&s, west, 1.0 / 60);
        }
        assert_near(place_aboard(&s).y, 0, 1e-3);
        assert_true(ground_speed(&s.r) < 0.1f && s.r.events.landing_speed <= 2);
        close_rig(&s.r);
    }
}

TEST(ten_minutes_on_a_turning_rising_ladder_leave_no_drift)
{
    ship s = ship_with_climber(vec3(0.3f, 0.5f, 0), 0.7f);
    const wd_vec3 start = place_aboard(&s);
    sail(&s, idle, 600);
    assert_vec3_near(place_aboard(&s), start, 1e-3);
    close_rig(&s.r);
}

TEST(a_jump_or_a_drop_from_a_moving_ladder_keeps_its_velocity)
{
    for (size_t i = 0; i < COUNT_OF(courses); i++) {
        ship s = ship_with_climber(courses[i], 0);
        wd_vec3 start = place_aboard(&s);
        sail(&s, jump_east, 0.2);
        assert_vec3_near(place_aboard(&s), wdi_add(start, vec3(-1, 1 - 4.9f * 0.04f, 0)), 1e-3);
        close_rig(&s.r);

        s = ship_with_climber(courses[i], 0);
        sail(&s, west, 1.0 / 60);
        start = place_aboard(&s);
        sail(&s, idle, 0.1);
        sail(&s, (wd_character_input){.drop = true}, 0.3);
        assert_vec3_near(place_aboard(&s), wdi_add(start, vec3(0, -4.9f * 0.09f, 0)), 1e-3);
        close_rig(&s.r);
    }
}

TEST(no_held_input_flickers_between_a_ladder_and_water)
{
    const float tops[] = {2, 4, 8};
    for (int i = 0; i < 3 * 3 * 3 * 4; i++) {
        const wd_solid solids[] = {
            floor_solid(), block_of_height(9),
            box_of(WD_CONTENTS_WATER, vec3(-50, 0, -9), vec3(1, 5, 9)),
            box_of(WD_CONTENTS_LADDER, vec3(0.9f, 0, -0.3f), vec3(1, tops[i % 3], 0.3f))};
        const wd_character_input input = {
            .wish = {(float)(i / 3 % 3 - 1), (float)(i / 9 % 3 - 1), 0},
            .jump = i / 27 % 2 == 1,
            .crouch = i / 54 == 1};
        rig r = rig_in(solids, COUNT_OF(solids));
        r.def.climb_speed = r.def.swim_speed = 2;
        drop_from(&r, vec3(0.7f, 1, 0));
        r.state.jump_held = input.jump;
        int changes = 0;
        for (int t = 0; t < 300; t++) {
            const bool was_on_ladder = r.state.on_ladder;
            tick(&r, input);
            changes += r.state.on_ladder != was_on_ladder;
        }
        assert_in_range(changes, 0, 2);
        close_rig(&r);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_climbs_hangs_and_descends_at_the_climbing_speed),
        cmocka_unit_test(it_gets_over_the_top_and_back_down_by_walking_alone),
        cmocka_unit_test(a_stick_off_line_still_climbs_straight),
        cmocka_unit_test(walking_past_a_ladder_along_its_wall_does_not_take_hold),
        cmocka_unit_test(it_gets_off_by_a_jump_a_drop_a_blow_or_the_side),
        cmocka_unit_test(it_catches_a_ladder_in_a_fall),
        cmocka_unit_test(a_ladder_on_a_platform_is_climbed_as_a_fixed_one_is),
        cmocka_unit_test(ten_minutes_on_a_turning_rising_ladder_leave_no_drift),
        cmocka_unit_test(a_jump_or_a_drop_from_a_moving_ladder_keeps_its_velocity),
        cmocka_unit_test(no_held_input_flickers_between_a_ladder_and_water),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
