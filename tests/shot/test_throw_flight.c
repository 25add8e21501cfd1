// Free flight against tables and closed forms, and what a level does to it.
#include "ballistics.h"
#include "support/soup.h"

static const float TICK = 1.0f / 60.0f;
static const double G = (double)9.8f;

static table_row cases[16];
static table_row samples[512];

static wd_throw_state start_of_case(const table_row *row)
{
    return (wd_throw_state){.position = y_up(&row->cells[7]), .velocity = y_up(&row->cells[10])};
}

static wd_world *floor_world(void)
{
    const wd_solid floor = floor_solid();
    return world_of(&floor, 1);
}

/// Returns how many samples it checked. The promise is 1 mm in 10 m; this asks a tenth of that.
static size_t check_case(const table_row *row, size_t sample_count, float dt)
{
    const wd_throw_def def = air_of_row(row);
    wd_throw_state state = start_of_case(row);
    wd_vec3 last = state.position;
    double flown = 0.0;
    size_t checked = 0;
    for (const table_row *sample = samples; sample < samples + sample_count; sample++) {
        if (strcmp(sample->text, row->text) == 0) {
            fly_for(&def, &state, NULL, checked++ > 0 ? 0.125 : 0.0, dt);
            const wd_vec3 expected = y_up(&sample->cells[2]);
            flown += distance_between(expected, last);
            last = expected;
            assert_near(distance_between(state.position, expected), 0.0, 1e-5 * flown);
            assert_vec3_near(state.velocity, y_up(&sample->cells[5]), 1e-4);
        }
    }
    return checked;
}

TEST(flights_match_the_tables_at_any_tick_length)
{
    const size_t case_count = read_table(TEST_DATA_DIR "/ballistics/cases.csv", cases, 16);
    const size_t count = read_table(TEST_DATA_DIR "/ballistics/trajectories.csv", samples, 512);
    const float ticks[] = {0.125f, TICK, 0.001f};
    assert_int_equal(case_count, 12);
    for (size_t t = 0; t < COUNT_OF(ticks); t++) {
        size_t checked = 0;
        for (size_t i = 0; i < case_count; i++) {
            checked += check_case(&cases[i], count, ticks[t]);
        }
        assert_int_equal(checked, count);
    }
}

TEST(landings_match_the_tables)
{
    const size_t count = read_table(TEST_DATA_DIR "/ballistics/cases.csv", cases, 16);
    const wd_solid floor = wd_solid_box(vec3(-400, -2, -400), vec3(400, -0.05f, 400));
    wd_world *world = world_of(&floor, 1);
    const wd_collider collider = wd_world_collider(world);
    for (size_t i = 0; i < count; i++) {
        wd_throw_def def = air_of_row(&cases[i]);
        def.impact = WD_IMPACT_DETONATE;
        wd_throw_state state = start_of_case(&cases[i]);
        const wd_vec3 landing = vec3((float)cases[i].cells[14], 0, (float)-cases[i].cells[15]);
        const double distance = distance_between(landing, state.position);
        fly_for(&def, &state, &collider, 20.0, TICK);
        assert_int_equal(state.phase, WD_THROW_DETONATED);
        assert_near(distance_between(state.position, landing), 0.0, 1e-4 * distance);
        assert_near(state.time, cases[i].cells[13], 1e-4);
    }
    wd_world_destroy(world);
}

TEST(drag_follows_its_closed_forms)
{
    wd_throw_def def = wd_throw_default();
    def.drag = 0.25f;
    wd_throw_state state = {.position = {0, 30, 0}};
    fly_for(&def, &state, NULL, acosh(exp(0.25 * 30)) / sqrt(G * 0.25), 1.0f);
    assert_near(state.position.y, 0.0, 1e-5);

    // The apex, and the height at a distance, of 30 m/s at 0.6 radians.
    const double k = 0.5;
    const double across = 30 * cos(0.6);
    const double up = 30 * sin(0.6);
    def.drag = 0.0f;
    def.linear_drag = (float)k;
    state = (wd_throw_state){.velocity = {(float)across, (float)up, 0}};
    fly_for(&def, &state, NULL, log(1 + k * up / G) / k, 1.0f);
    assert_near(state.velocity.y, 0.0, 1e-5);
    const double x = (double)state.position.x;
    assert_near(state.position.y, x * (up + G / k) / across + G / (k * k) * log(1 - k * x / across),
                1e-4);
    fly_for(&def, &state, NULL, 60.0, 1.0f);
    assert_near(state.position.x, across / k, 1e-4);
}

TEST(a_flight_far_from_the_origin_does_not_drift)
{
    const wd_throw_def def = wd_throw_default();
    wd_throw_state state = {.position = {7500, 7500, 0}, .velocity = {0.1f, 20, 0}};
    fly_for(&def, &state, NULL, 4.0, 0.001f);
    assert_vec3_near(state.position, vec3(7500.4f, 7501.6f, 0), 0.0005);
}

TEST(each_bounce_keeps_the_restitution_of_the_speed)
{
    wd_world *world = floor_world();
    const wd_collider collider = wd_world_collider(world);
    wd_throw_def def = wd_throw_default();
    def.restitution = 0.5f;
    wd_throw_state state = {.position = {0, 5.05f, 0}};
    double expected = sqrt(2 * G * 5);
    for (int tick = 0; tick < 600 && state.phase == WD_THROW_MOVING; tick++) {
        wd_throw_events events;
        assert_ok(wd_throw_step(&def, &state, &collider, TICK, &events, &error));
        if (events.struck) {
            assert_near(events.speed, expected, 0.005);
            assert_vec3_near(events.normal, vec3(0, 1, 0), 1e-6);
            expected *= 0.5;
        }
        assert_int_equal(events.came_to_rest, state.phase == WD_THROW_RESTING);
    }
    assert_int_equal(state.bounces, 6);                 // 9.9 m/s, halved while it is above 0.25.
    assert_near(state.time, 3 * sqrt(2 * 5 / G), 0.05); // The sum of the series.
    assert_vec3_near(state.position, vec3(0, 0.05f, 0), 1e-4);
    wd_world_destroy(world);
}

TEST(a_slide_stops_where_coulomb_friction_says)
{
    wd_world *world = floor_world();
    const wd_collider collider = wd_world_collider(world);
    const wd_throw_def def = wd_throw_default();
    const float ticks[] = {1.0f, TICK, 0.001f};
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        wd_throw_state state = {.position = {0, 0.05f, 0}, .velocity = {7, 0, 0}};
        fly_for(&def, &state, &collider, 2.0, ticks[i]);
        assert_int_equal(state.phase, WD_THROW_RESTING);
        assert_int_equal(state.bounces, 0);
        assert_near(state.position.x, 49 / (2 * 0.5 * G), 0.01);
    }
    wd_world_destroy(world);
}

/// Drops a thing on the slope y = -x * `steepness` and, if `valley`, its mirror image.
static wd_throw_state drop_on_slope(float steepness, bool valley, float friction)
{
    wd_vec3 corners[12];
    quad_corners(corners, vec3(0, 0, -5), vec3(-90, 90 * steepness, 0), vec3(0, 0, 10));
    quad_corners(corners + 6, vec3(0, 0, -5), vec3(90, (valley ? 90.0f : -90.0f) * steepness, 0),
                 vec3(0, 0, 10));
    const wd_solid slope = triangles_solid(corners, 12);
    wd_world *world = world_of(&slope, 1);
    const wd_collider collider = wd_world_collider(world);
    wd_throw_def def = wd_throw_default();
    def.friction = friction;
    wd_throw_state state = {.position = {-1, steepness + 0.3f, 0}};
    fly_for(&def, &state, &collider, 10.0, TICK);
    wd_world_destroy(world);
    return state;
}

TEST(it_rests_on_slopes_up_to_the_angle_of_friction_and_in_steep_valleys)
{
    assert_int_equal(drop_on_slope(0.45f, false, 0.5f).phase, WD_THROW_RESTING);
    assert_int_equal(drop_on_slope(0.55f, false, 0.5f).phase, WD_THROW_MOVING);

    const wd_throw_state wedged = drop_on_slope(3.0f, true, 0.1f);
    assert_int_equal(wedged.phase, WD_THROW_RESTING);
    assert_vec3_near(wedged.position, vec3(0, 0.05f * sqrtf(10), 0), 0.002);
}

TEST(a_knife_sticks_until_its_wall_is_taken_away)
{
    wd_world *world = floor_world();
    const wd_collider collider = wd_world_collider(world);
    const wd_solid wall = wd_solid_box(vec3(4, 0, -1), vec3(5, 3, 1));
    wd_instance_def def = wd_instance_default();
    wd_instance_id instance;
    assert_ok(wd_world_add_model(world, &wall, 1, &def.model, &error));
    assert_ok(wd_world_add_instance(world, &def, &instance, &error));

    wd_throw_def knife = wd_throw_default();
    knife.impact = WD_IMPACT_STICK;
    wd_throw_state state = {.position = {-0.05f, 2, 0}, .velocity = {20, 0, 0}};
    fly_for(&knife, &state, &collider, 2.0, TICK);
    assert_vec3_near(state.position, vec3(3.95f, 2 - 4.9f * 0.04f, 0), 2e-4);

    assert_ok(wd_world_remove_instance(world, instance, &error));
    fly_for(&knife, &state, &collider, 2.0, TICK);
    assert_int_equal(state.phase, WD_THROW_RESTING);
    assert_vec3_near(state.position, vec3(3.95f, 0.05f, 0), 2e-4);
    wd_world_destroy(world);
}

TEST(the_fuse_ends_within_a_tick_and_only_once)
{
    wd_throw_def def = wd_throw_default();
    def.fuse = 1.25f;
    wd_throw_state state = {.velocity = {4, 0, 0}};
    const bool expected[] = {false, true, false};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        wd_throw_events events;
        assert_ok(wd_throw_step(&def, &state, NULL, 1.0f, &events, &error));
        assert_int_equal(events.detonated, expected[i]);
    }
    assert_near(state.time, 1.25, 0.0);
    assert_vec3_near(state.position, vec3(5, -4.9f * 1.25f * 1.25f, 0), 1e-6);

    def.fuse = 0.0f;
    state = (wd_throw_state){0};
    fly_for(&def, &state, NULL, 500.0, 1.0f);
    assert_int_equal(state.phase, WD_THROW_LOST);
}

/// A closed room of bare triangles, 8 m each way from `centre`, with more strewn about in it.
static wd_world *cluttered_room(wd_random *random, wd_vec3 centre)
{
    static wd_vec3 corners[3 * (12 + 60)];
    const wd_vec3 axes[] = {{16, 0, 0}, {0, 16, 0}, {0, 0, 16}};
    const wd_vec3 low = wdi_sub(centre, wdi_splat3(8));
    for (size_t i = 0; i < 6; i++) {
        quad_corners(corners + 6 * i, i < 3 ? low : wdi_add(low, axes[i % 3]), axes[(i + 1) % 3],
                     axes[(i + 2) % 3]);
    }
    random_soup(random, corners + 36, 60, centre, 7);
    const wd_solid room = triangles_solid(corners, COUNT_OF(corners));
    return world_of(&room, 1);
}

TEST(nothing_leaves_a_closed_room_and_the_preview_is_the_flight)
{
    enum {
        POINTS = 4000
    };
    static wd_vec3 points[POINTS];
    wd_random random = {6};
    for (int trial = 0; trial < 120; trial++) {
        const wd_vec3 centre = wdi_splat3(trial % 3 == 0 ? 7500.0f : 0.0f);
        wd_world *world = cluttered_room(&random, centre);
        const wd_collider collider = wd_world_collider(world);
        wd_throw_def def = wd_throw_default();
        def.radius = trial % 2 == 0 ? 0.005f : 0.2f;
        def.restitution = wd_random_range(&random, 0.0f, 0.7f);
        def.drag = trial % 5 == 0 ? 0.01f : 0.0f;
        def.wind = random_point(&random, 5);
        const float dt = trial % 4 == 0 ? 1.0f : TICK;
        const float speed = wd_exp(wd_random_range(&random, 0.0f, 9.2f));
        wd_throw_state state = {.position = wdi_add(centre, random_point(&random, 7)),
                                .velocity = wdi_scale(random_direction(&random), speed)};

        wd_throw_trail path = {.points = points, .capacity = POINTS};
        assert_ok(wd_throw_preview(&def, &state, &collider, dt, &path, &error));
        assert_int_equal(path.end.phase, WD_THROW_RESTING);
        for (uint32_t i = 1; i < path.count; i++) {
            assert_ok(wd_throw_step(&def, &state, &collider, dt, NULL, &error));
            assert_memory_equal(&state.position, &points[i], sizeof points[i]);
            assert_true(wdi_is_within(wdi_sub(state.position, centre), 8.002f - def.radius));
        }
        assert_int_equal(wd_throw_hash(0, &state), wd_throw_hash(0, &path.end));
        fly_for(&def, &state, &collider, 1.0, TICK);
        assert_memory_equal(&state.position, &path.end.position, sizeof state.position);
        wd_world_destroy(world);
    }
}

TEST(bad_arguments_are_refused_and_change_nothing)
{
    wd_throw_def def = wd_throw_default();
    const wd_throw_def zeroed = {0};
    const wd_collider hollow = {0};
    wd_throw_state state = {.velocity = {1, 2, 3}};
    const uint64_t before = wd_throw_hash(0, &state);
    const wd_status bad = WD_ERROR_ARGUMENT;
    assert_refused(wd_throw_step(&zeroed, &state, NULL, TICK, NULL, &error), bad,
                   "wd_throw_default");
    assert_refused(wd_throw_step(&def, &state, NULL, NAN, NULL, &error), bad, "dt");
    assert_refused(wd_throw_step(&def, &state, &hollow, TICK, NULL, &error), bad, "collider");
    assert_refused(wd_throw_step(&def, NULL, NULL, TICK, NULL, &error), bad, "state");
    assert_refused(wd_throw_preview(&def, &state, NULL, TICK, &(wd_throw_trail){0}, &error), bad,
                   "room");
    def.drag = -1.0f;
    assert_refused(wd_throw_step(&def, &state, NULL, TICK, NULL, &error), bad, "drag is -1");
    assert_int_equal(wd_throw_hash(0, &state), before);

    def = wd_throw_default();
    state.velocity.y = INFINITY;
    assert_refused(wd_throw_step(&def, &state, NULL, TICK, NULL, &error), bad, "velocity");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flights_match_the_tables_at_any_tick_length),
        cmocka_unit_test(landings_match_the_tables),
        cmocka_unit_test(drag_follows_its_closed_forms),
        cmocka_unit_test(a_flight_far_from_the_origin_does_not_drift),
        cmocka_unit_test(each_bounce_keeps_the_restitution_of_the_speed),
        cmocka_unit_test(a_slide_stops_where_coulomb_friction_says),
        cmocka_unit_test(it_rests_on_slopes_up_to_the_angle_of_friction_and_in_steep_valleys),
        cmocka_unit_test(a_knife_sticks_until_its_wall_is_taken_away),
        cmocka_unit_test(the_fuse_ends_within_a_tick_and_only_once),
        cmocka_unit_test(nothing_leaves_a_closed_room_and_the_preview_is_the_flight),
        cmocka_unit_test(bad_arguments_are_refused_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
