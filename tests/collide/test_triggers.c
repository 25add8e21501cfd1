// Entering and leaving triggers.
#include "base/vec.h"
#include "support/soup.h"
#include "support/testing.h"
#include "support/worlds.h"

static wd_solid trigger_box(wd_vec3 min, wd_vec3 max)
{
    wd_solid solid = wd_solid_box(min, max);
    solid.contents = WD_CONTENTS_TRIGGER;
    return solid;
}

/// Across the x axis, from `from` to `to`.
static wd_solid slab(float from, float to)
{
    return trigger_box(vec3(from, 0, -5), vec3(to, 5, 5));
}

static wd_trigger_events go(const wd_world *world, wd_trigger_state *state, wd_vec3 from,
                            wd_vec3 to)
{
    const wd_collider collider = wd_world_collider(world);
    const wd_trigger_sweep sweep = {.shape = wd_shape_capsule(0.3f, 1.8f), from, to};
    wd_trigger_events events;
    assert_ok(wd_trigger_step(state, &sweep, &collider, &events, &error));
    return events;
}

/// `expected` has a letter for each event: A enters solid 0, and a leaves it.
static void assert_walk(const wd_world *world, wd_trigger_state *state, float from, float to,
                        const char *expected, bool overflows)
{
    const wd_trigger_events events = go(world, state, vec3(from, 0, 0), vec3(to, 0, 0));
    char letters[WD_MAX_TRIGGER_EVENTS + 1] = "";
    for (uint32_t i = 0; i < events.count; i++) {
        letters[i] = (char)((events.items[i].entered ? 'A' : 'a') + events.items[i].surface.solid);
    }
    assert_string_equal(letters, expected);
    assert_int_equal(events.overflowed, overflows);
}

TEST(a_walk_enters_once_and_leaves_once_at_its_radius)
{
    const wd_solid solid = slab(1, 2);
    wd_world *world = world_of(&solid, 1);
    wd_trigger_state state = {0};
    assert_walk(world, &state, 0, 0.69f, "", false);
    assert_walk(world, &state, 0.69f, 0.71f, "A", false);
    assert_int_not_equal(wd_trigger_hash(1, &state), 1);
    assert_walk(world, &state, 0.71f, 2.29f, "", false);
    assert_walk(world, &state, 2.29f, 2.31f, "a", false);
    assert_memory_equal(&state, &(wd_trigger_state){0}, sizeof state);
    assert_int_equal(wd_trigger_hash(1, &state), 1);
    wd_world_destroy(world);
}

TEST(one_long_step_reports_thin_triggers_in_the_order_met)
{
    const wd_solid solids[] = {slab(700, 700), slab(3, 3.001f), slab(600, 800)};
    wd_world *world = world_of(solids, COUNT_OF(solids));
    wd_trigger_state state = {0};
    assert_walk(world, &state, 0, 1000, "BbCAac", false);
    assert_walk(world, &state, 1000, 0, "CAacBb", false);
    assert_walk(world, &state, 750, 750, "C", false);
    wd_world_destroy(world);
}

TEST(what_does_not_fit_is_flagged_and_comes_later)
{
    wd_solid solids[10];
    for (size_t i = 0; i < COUNT_OF(solids); i++) {
        solids[i] = slab(0, 2 + 2 * (float)i);
    }
    wd_world *world = world_of(solids, COUNT_OF(solids));
    wd_trigger_state state = {0};
    assert_walk(world, &state, -1, 1, "ABCDEFGH", true);
    assert_walk(world, &state, 1, 5, "aIbJ", true);
    assert_walk(world, &state, 5, 30, "cdefghij", false);
    wd_world_destroy(world);

    for (size_t i = 0; i < COUNT_OF(solids); i++) {
        solids[i] = slab(2 * (float)i, 2 * (float)i + 0.1f);
    }
    world = world_of(solids, COUNT_OF(solids));
    assert_walk(world, &state, -1, 15, "AaBbCcDdEeFfGgHh", false);
    assert_walk(world, &state, -1, 18, "AaBbCcDdEeFfGgHh", true);
    assert_walk(world, &state, 18, 18, "J", false);
    wd_world_destroy(world);
}

TEST(a_trigger_that_comes_and_goes_is_entered_and_left_by_one_who_stands)
{
    wd_world *world = world_of(NULL, 0);
    const wd_solid solid = slab(-1, 1);
    wd_instance_def def = wd_instance_default();
    wd_instance_id id;
    assert_ok(wd_world_add_model(world, &solid, 1, &def.model, &error));
    assert_ok(wd_world_add_instance(world, &def, &id, &error));
    wd_trigger_state state = {0};
    assert_walk(world, &state, 5, 5, "", false);
    def.pose.position.x = 4;
    assert_ok(wd_world_move_instance(world, id, def.pose, &error));
    assert_walk(world, &state, 5, 5, "A", false);
    assert_ok(wd_world_remove_instance(world, id, &error));
    assert_walk(world, &state, 5, 5, "a", false);
    wd_world_destroy(world);
}

/// The metres of the way for which the capsule's box overlaps `box`; negative if it never does.
static float way_within(wd_bounds box, wd_vec3 from, wd_vec3 to)
{
    const float low[] = {box.min.x - 0.3f, box.min.y - 1.8f, box.min.z - 0.3f};
    const float high[] = {box.max.x + 0.3f, box.max.y, box.max.z + 0.3f};
    const float start[] = {from.x, from.y, from.z};
    const float end[] = {to.x, to.y, to.z};
    float in = 0;
    float out = 1;
    for (size_t i = 0; i < 3; i++) {
        const float a = (low[i] - start[i]) / (end[i] - start[i]);
        const float b = (high[i] - start[i]) / (end[i] - start[i]);
        in = fmaxf(in, fminf(a, b));
        out = fminf(out, fmaxf(a, b));
    }
    return (out - in) * wdi_length(wdi_sub(to, from));
}

TEST(random_steps_alternate_and_meet_the_boxes_that_lie_on_their_way)
{
    wd_random random = {6};
    wd_solid solids[40];
    bool inside[COUNT_OF(solids)] = {false};
    for (size_t i = 0; i < COUNT_OF(solids); i++) {
        const wd_vec3 corner = random_point(&random, 10);
        solids[i] = trigger_box(corner, wdi_add(corner, wdi_abs3(random_point(&random, 4))));
    }
    wd_world *world = world_of(solids, COUNT_OF(solids));
    wd_trigger_state state = {0};
    wd_vec3 from = {50, 50, 50};
    uint32_t total = 0;
    for (int round = 0; round < 500; round++) {
        const wd_vec3 to = random_point(&random, 12);
        const wd_trigger_events events = go(world, &state, from, to);
        assert_false(events.overflowed);
        bool met[COUNT_OF(solids)] = {false};
        for (uint32_t i = 0; i < events.count; i++, total++) {
            const uint32_t solid = events.items[i].surface.solid;
            assert_int_not_equal(events.items[i].entered, inside[solid]);
            inside[solid] = events.items[i].entered;
            met[solid] = true;
        }
        for (size_t i = 0; i < COUNT_OF(solids); i++) {
            const float way = way_within(solids[i].box, from, to);
            assert_true(met[i] || inside[i] ? way >= 0 : way < 0.3f / 4);
        }
        from = to;
    }
    assert_true(total > 500);
    wd_world_destroy(world);
}

TEST(bad_arguments_are_refused_and_a_collider_may_have_no_volumes)
{
    const wd_solid solid = slab(-1, 1);
    wd_world *world = world_of(&solid, 1);
    wd_collider collider = wd_world_collider(world);
    wd_trigger_state state = {0};
    wd_trigger_events events;
    wd_trigger_sweep sweep = {0};
    assert_refused(wd_trigger_step(&state, &sweep, &collider, &events, &error), WD_ERROR_ARGUMENT,
                   "a point");
    sweep = (wd_trigger_sweep){.shape = wd_shape_sphere(1), .to.x = NAN};
    assert_refused(wd_trigger_step(&state, &sweep, &collider, &events, &error), WD_ERROR_ARGUMENT,
                   "to");
    sweep.to.x = 0;
    assert_refused(
        wd_trigger_step(&(wd_trigger_state){.count = 9}, &sweep, &collider, &events, &error),
        WD_ERROR_ARGUMENT, "zeroed");
    collider.volumes = NULL;
    assert_ok(wd_trigger_step(&state, &sweep, &collider, &events, &error));
    assert_int_equal(events.count, 0);
    wd_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_enters_once_and_leaves_once_at_its_radius),
        cmocka_unit_test(one_long_step_reports_thin_triggers_in_the_order_met),
        cmocka_unit_test(what_does_not_fit_is_flagged_and_comes_later),
        cmocka_unit_test(a_trigger_that_comes_and_goes_is_entered_and_left_by_one_who_stands),
        cmocka_unit_test(random_steps_alternate_and_meet_the_boxes_that_lie_on_their_way),
        cmocka_unit_test(bad_arguments_are_refused_and_a_collider_may_have_no_volumes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
