// What holds for any body in any level, and what is refused.
#include "friction/rig.h"

#include "support/soup.h"

enum {
    TRIANGLES = 150
};

/// A closed room of paper-thin walls, 12 m across, with random triangles in it.
static rig cluttered_room(wd_random *random, wd_material material)
{
    static wd_vec3 corners[36 + 3 * TRIANGLES];
    const wd_vec3 edges[] = {{12, 0, 0}, {0, 12, 0}, {0, 0, 12}};
    for (size_t axis = 0; axis < 3; axis++) {
        const wd_vec3 across = edges[axis];
        const wd_vec3 u = edges[(axis + 1) % 3];
        const wd_vec3 v = edges[(axis + 2) % 3];
        quad_corners(corners + 12 * axis, vec3(-6, -6, -6), u, v);
        quad_corners(corners + 12 * axis + 6, vec3(across.x - 6, across.y - 6, across.z - 6), u, v);
    }
    random_soup(random, corners + 36, TRIANGLES, vec3(0, -2, 0), 5);
    const wd_solid solid = triangles_solid(corners, COUNT_OF(corners));
    return rig_of(&solid, 1, &material, 1);
}

static float worst_gap(const rig *r)
{
    const float height = fmaxf(r->def.height, 2 * r->def.radius);
    wd_probe probe = {.shape = wd_shape_capsule(r->def.radius, height), r->state.position};
    probe.origin.y += height / 2;
    wd_contact contact;
    return r->collider.contacts(r->collider.context, &probe, &contact, 1) > 0 ? contact.gap : 0;
}

static void drop_somewhere(rig *r, wd_random *random, float speed)
{
    r->def.radius = wd_random_range(random, 0.05f, 0.5f);
    r->def.height = r->def.radius * (float)(3 * wd_random_index(random, 2));
    r->def.restitution = 0.4f * (float)wd_random_index(random, 3);
    do {
        r->state = (wd_body_state){.position = random_point(random, 4.4f)};
    } while (worst_gap(r) < 0);
    r->state.velocity = random_point(random, speed);
    r->time = 0;
}

static double energy_of(const rig *r)
{
    const double speed = length_of(r->state.velocity);
    return speed * speed / 2 + GRAVITY * (double)r->state.position.y;
}

TEST(no_speed_or_push_takes_it_into_or_through_a_surface)
{
    wd_random random = {1};
    rig r = cluttered_room(&random, material_of(0.3, 0.2));
    const float ticks[] = {0.1f, TICK, 0.002f};
    for (size_t run = 0; run < 90; run++) {
        drop_somewhere(&r, &random, run % 2 ? 2000 : 10);
        wd_vec3 push = NO_PUSH;
        for (int tick = 0; tick < 100; tick++) {
            push = tick % 20 ? push : random_point(&random, run % 5 ? 20 : 500);
            step(&r, push, ticks[run % 3]);
            const wd_vec3 at = r.state.position;
            assert_true(fabsf(at.x) < 6 && fabsf(at.z) < 6 && at.y > -6.01f && at.y < 6);
            assert_true(worst_gap(&r) > -0.005f);
            assert_false(r.events.recovered || r.events.crushed);
        }
    }
    wd_world_destroy(r.world);
}

TEST(the_smallest_thrown_thing_stays_in_the_room_too)
{
    wd_random random = {4};
    rig r = cluttered_room(&random, material_of(0.6, 0.5));
    wd_throw_def def = wd_throw_default();
    def.radius = 0.005f;
    for (int run = 0; run < 120; run++) {
        drop_somewhere(&r, &random, run % 2 ? 1000 : 10);
        def.restitution = r.def.restitution;
        def.friction = run % 3 ? 0.5f : 0.0f;
        wd_throw_state state = {.position = r.state.position, .velocity = r.state.velocity};
        state.position.y += r.def.radius;
        for (int tick = 0; tick < 60; tick++) {
            assert_ok(wd_throw_step(&def, &state, &r.collider, 0.05f, NULL, &error));
            assert_vec3_near(state.position, vec3(0, 0, 0), 5.999);
        }
    }
    wd_world_destroy(r.world);
}

TEST(left_alone_it_gains_no_energy_and_comes_to_a_rest_that_lasts)
{
    wd_random random = {2};
    rig r = cluttered_room(&random, material_of(0.4, 0.3));
    for (size_t run = 0; run < 150; run++) {
        drop_somewhere(&r, &random, 8);
        double least = energy_of(&r);
        do {
            step(&r, NO_PUSH, run % 2 ? TICK : 0.1f);
            // Closing an overlap may lift it by the depth of a graze.
            assert_true(energy_of(&r) < least + 0.005 * GRAVITY);
            least = fmin(least, energy_of(&r));
            assert_true(r.time < 60);
        } while (!r.events.came_to_rest);
        run_for(&r, NO_PUSH, 0.5, TICK);
        const wd_body_state rested = r.state;
        run_for(&r, NO_PUSH, 1, TICK);
        assert_vec3_near(r.state.position, rested.position, 0);
        assert_true(r.state.on_ground);
    }
    wd_world_destroy(r.world);
}

TEST(any_slide_on_a_slope_ends_in_one_place_however_its_time_is_cut)
{
    wd_random random = {3};
    for (int run = 0; run < 60; run++) {
        rig r = slope_rig(40 * wd_random_unit(&random), 0.6, 0.5);
        r.def.drag = wd_random_range(&random, 0, 0.1f);
        r.def.linear_drag = wd_random_range(&random, 0, 0.5f);
        launch(&r, (double)wd_random_range(&random, -8, 8));
        r.state.velocity.z = wd_random_range(&random, -8, 8);
        const wd_vec3 push = random_point(&random, 2);
        rig other = r;
        run_for(&r, push, 4, 1);
        while (other.time < 4 - 1e-6) {
            step(&other, push, fminf(wd_random_range(&random, 0, 0.05f), (float)(4 - other.time)));
        }
        assert_vec3_near(other.state.position, r.state.position, 5e-4);
        assert_vec3_near(other.state.velocity, r.state.velocity, 5e-4);
        wd_world_destroy(r.world);
    }
}

static void assert_step_refused(rig r, wd_vec3 push, float dt, const char *text)
{
    const uint64_t before = wd_body_hash(0, &r.state);
    assert_refused(wd_body_step(&r.def, &r.state, push, &r.collider, dt, NULL, &error),
                   WD_ERROR_ARGUMENT, text);
    assert_int_equal(wd_body_hash(0, &r.state), before);
}

#define assert_refused_with(field, value, text)                                                    \
    do {                                                                                           \
        rig changed = r;                                                                           \
        changed.field = (value);                                                                   \
        assert_step_refused(changed, NO_PUSH, TICK, (text));                                       \
    } while (0)

TEST(bad_input_is_refused_by_name_and_changes_nothing)
{
    rig r = slope_rig(0, 0.6, 0.5);
    launch(&r, 3);
    assert_refused_with(def.stamp, 0, "wd_body_default()");
    assert_refused_with(def.radius, 0, "radius is 0");
    assert_refused_with(def.height, 0.5f, "height is 0.5; it must be from 0.6");
    assert_refused_with(def.mass, -1, "mass is -1");
    assert_refused_with(def.gravity, NAN, "gravity is");
    assert_refused_with(def.static_friction, 0.1f, "at least kinetic_friction");
    assert_refused_with(def.kinetic_friction, -1, "kinetic_friction is -1");
    assert_refused_with(def.drag, 11, "drag is 11");
    assert_refused_with(def.linear_drag, -1, "linear_drag is -1");
    assert_refused_with(def.restitution, 2, "restitution is 2");
    assert_refused_with(state.position.x, NAN, "position is");
    assert_refused_with(state.velocity.y, 2e4f, "velocity is");
    assert_refused_with(state.has_ground_pose, true, "ground_pose.rotation");
    assert_refused_with(collider.cast, NULL, "must have cast");
    assert_step_refused(r, vec3(INFINITY, 0, 0), TICK, "push is");
    assert_step_refused(r, NO_PUSH, -1, "dt is -1");
    assert_step_refused(r, NO_PUSH, 2, "dt is 2");
    assert_refused(wd_body_add_impulse(&r.def, &r.state, vec3(NAN, 0, 0), &error),
                   WD_ERROR_ARGUMENT, "impulse is");

    const uint64_t before = wd_body_hash(0, &r.state);
    step(&r, NO_PUSH, 0);
    assert_int_equal(wd_body_hash(0, &r.state), before);
    wd_world_destroy(r.world);
}

TEST(an_endless_fall_is_held_to_the_greatest_speed)
{
    rig r = rig_of(NULL, 0, NULL, 0);
    run_for(&r, vec3(0, -WD_MAX_BODY_PUSH, 0), 5, 1);
    assert_near(r.state.velocity.y, -WD_MAX_BODY_SPEED, 0.01);
    wd_world_destroy(r.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_speed_or_push_takes_it_into_or_through_a_surface),
        cmocka_unit_test(the_smallest_thrown_thing_stays_in_the_room_too),
        cmocka_unit_test(left_alone_it_gains_no_energy_and_comes_to_a_rest_that_lasts),
        cmocka_unit_test(any_slide_on_a_slope_ends_in_one_place_however_its_time_is_cut),
        cmocka_unit_test(bad_input_is_refused_by_name_and_changes_nothing),
        cmocka_unit_test(an_endless_fall_is_held_to_the_greatest_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
