#include "support/scenes.h"
#include "support/testing.h"
#include "support/worlds.h"

#include <math.h>

enum {
    PLACES = 48, ///< More than are spread by choice, so that both ways of placing are used.
    MOST_CORNERS = 1024
};

typedef struct soup {
    wd_vec3 corners[MOST_CORNERS];
    size_t count;
} soup;

/// Its front is towards u x v.
static void add_quad(soup *level, wd_vec3 origin, wd_vec3 u, wd_vec3 v)
{
    quad_corners(&level->corners[level->count], origin, u, v);
    level->count += 6;
}

static void invert_from(soup *level, size_t first)
{
    for (size_t i = first; i < level->count; i += 3) {
        const wd_vec3 corner = level->corners[i];
        level->corners[i] = level->corners[i + 1];
        level->corners[i + 1] = corner;
    }
}

/// Faces inwards.
static void add_room(soup *level, wd_vec3 min, wd_vec3 max)
{
    const wd_vec3 x = {max.x - min.x, 0, 0};
    const wd_vec3 y = {0, max.y - min.y, 0};
    const wd_vec3 z = {0, 0, max.z - min.z};
    add_quad(level, min, z, x);
    add_quad(level, min, y, z);
    add_quad(level, min, x, y);
    add_quad(level, vec3(min.x, max.y, min.z), x, z);
    add_quad(level, vec3(max.x, min.y, min.z), z, y);
    add_quad(level, vec3(min.x, min.y, max.z), y, x);
}

static void add_block(soup *level, wd_vec3 min, wd_vec3 max)
{
    const size_t first = level->count;
    add_room(level, min, max);
    invert_from(level, first);
}

/// Of the first room or block. Its triangles stay, with no area.
static void remove_top(soup *level)
{
    for (size_t i = 18; i < 24; i++) {
        level->corners[i] = level->corners[0];
    }
}

static wd_world *world_from(const soup *level)
{
    const wd_solid solid = triangles_solid(level->corners, level->count);
    return world_of(&solid, 1);
}

static wd_status find(const soup *level, uint64_t seed, wd_vec3 *places, uint32_t count,
                      wd_error *error)
{
    const wd_mover_def body = wd_mover_default();
    wd_world *world = world_from(level);
    const wd_status status = wd_find_floor(world, &body, seed, places, count, NULL, error);
    wd_world_destroy(world);
    return status;
}

/// With several seeds, every place is at `height` and a radius clear of the column `avoid`.
static void assert_floor_is_at(const soup *level, float height, const wd_bounds *avoid)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        wd_vec3 places[PLACES];
        assert_ok(find(level, seed, places, PLACES, &error));
        for (int i = 0; i < PLACES; i++) {
            const wd_vec3 at = places[i];
            assert_near(at.y, height, 0.002);
            if (avoid != NULL) {
                const float dx = fmaxf(fmaxf(avoid->min.x - at.x, at.x - avoid->max.x), 0.0f);
                const float dz = fmaxf(fmaxf(avoid->min.z - at.z, at.z - avoid->max.z), 0.0f);
                assert_true(hypotf(dx, dz) > 0.299f);
            }
        }
    }
}

static void assert_either_winding_has_floor_at(soup *level, float height, const wd_bounds *avoid)
{
    assert_floor_is_at(level, height, avoid);
    invert_from(level, 0);
    assert_floor_is_at(level, height, avoid);
}

TEST(a_room_is_entered_and_not_climbed_on)
{
    const wd_bounds pillar = {{-2, 0, -2}, {2, 4, 2}};
    soup level = {0};
    add_room(&level, vec3(-10, 0, -10), vec3(10, 4, 10));
    add_block(&level, pillar.min, pillar.max);
    assert_either_winding_has_floor_at(&level, 0.0f, &pillar);
}

TEST(the_ground_is_chosen_before_a_roof_or_the_inside_of_a_house)
{
    const wd_bounds house = {{-6, 0, -6}, {6, 5, 6}};
    soup level = {0};
    add_quad(&level, vec3(-15, 0, -15), vec3(0, 0, 30), vec3(30, 0, 0));
    add_block(&level, house.min, house.max);
    assert_floor_is_at(&level, 0.0f, &house);
}

TEST(a_yard_is_chosen_before_the_wider_roofs_around_it)
{
    soup level = {0};
    add_room(&level, vec3(-5, 0, -5), vec3(5, 6, 5));
    remove_top(&level);
    add_quad(&level, vec3(-15, 6, -10), vec3(0, 0, 20), vec3(10, 0, 0));
    add_quad(&level, vec3(5, 6, -10), vec3(0, 0, 20), vec3(10, 0, 0));
    assert_floor_is_at(&level, 0.0f, NULL);
}

TEST(a_roof_beside_a_taller_wall_is_no_room)
{
    soup level = {0};
    add_quad(&level, vec3(-6, 4, -6), vec3(0, 0, 12), vec3(12, 0, 0));
    add_quad(&level, vec3(-6, 4, -6), vec3(0, 9, 0), vec3(0, 0, 12));
    add_room(&level, vec3(-6, 0, -6), vec3(6, 3.8f, 6));
    add_block(&level, vec3(-0.2f, 0, -0.2f), vec3(0.2f, 3.8f, 0.2f));
    assert_floor_is_at(&level, 0.0f, NULL);
}

TEST(a_slab_that_is_thick_enough_to_stand_in_is_stood_on)
{
    soup level = {0};
    add_block(&level, vec3(-20, -5, -20), vec3(20, 0, 20));
    assert_floor_is_at(&level, 0.0f, NULL);
}

TEST(a_closed_terrain_is_stood_on)
{
    soup level = {0};
    add_block(&level, vec3(-20, -9, -20), vec3(20, 0, 20));
    // In place of the top, ridges of 1 in 4.
    remove_top(&level);
    for (int i = 0; i < 10; i++) {
        const float x = -20.0f + 4.0f * (float)i;
        add_quad(&level, vec3(x, 0, -20), vec3(0, 0, 40), vec3(2, -0.5f, 0));
        add_quad(&level, vec3(x + 2, -0.5f, -20), vec3(0, 0, 40), vec3(2, 0.5f, 0));
    }
    wd_vec3 places[PLACES];
    assert_ok(find(&level, 1, places, PLACES, &error));
    for (int i = 0; i < PLACES; i++) {
        assert_near(places[i].y, -0.25, 0.27);
    }
}

TEST(a_small_prop_or_a_lone_sheet_has_its_top)
{
    soup prop = {0};
    add_block(&prop, vec3(0, 0, 0), vec3(0.05f, 0.05f, 0.05f));
    assert_either_winding_has_floor_at(&prop, 0.05f, NULL);

    soup sheet = {0};
    add_quad(&sheet, vec3(0, 7, 0), vec3(0, 0, 9), vec3(9, 0, 0));
    assert_either_winding_has_floor_at(&sheet, 7.0f, NULL);
}

TEST(a_hillside_is_used_to_its_top_and_the_capsule_rests_on_it)
{
    soup level = {0};
    add_quad(&level, vec3(0, 0, 0), vec3(0, 0, 400), vec3(400, 300, 0));
    wd_vec3 places[PLACES];
    assert_ok(find(&level, 1, places, PLACES, &error));
    float highest = 0.0f;
    for (int i = 0; i < PLACES; i++) {
        assert_near(places[i].y - 0.75f * places[i].x, 0.3 / 0.8 - 0.3, 0.002);
        highest = fmaxf(highest, places[i].y);
    }
    assert_true(highest > 250.0f);
}

TEST(places_are_spread_and_follow_the_seed_alone)
{
    soup level = {0};
    add_quad(&level, vec3(-20, 0, -20), vec3(0, 0, 40), vec3(40, 0, 0));
    wd_vec3 few[8];
    wd_vec3 many[PLACES];
    assert_ok(find(&level, 5, few, 8, &error));
    assert_ok(find(&level, 5, many, PLACES, &error));
    assert_memory_equal(few, many, sizeof few);
    for (int i = 0; i < 8; i++) {
        for (int k = 0; k < i; k++) {
            assert_true(hypotf(few[i].x - few[k].x, few[i].z - few[k].z) > 5.0f);
        }
    }
    assert_ok(find(&level, 6, many, 8, &error));
    assert_memory_not_equal(few, many, sizeof few);
}

TEST(a_level_with_no_floor_says_why)
{
    wd_vec3 place;
    soup level = {0};
    assert_refused(find(&level, 1, &place, 1, &error), WD_ERROR_ARGUMENT, "has no triangles");

    add_quad(&level, vec3(0, 0, 0), vec3(0, 0, 5), vec3(1, 5, 0));
    assert_refused(find(&level, 1, &place, 1, &error), WD_ERROR_ARGUMENT, "within 45 degrees");

    // A shaft 0.2 m wide and 5 m deep.
    level.count = 0;
    add_quad(&level, vec3(0, 0, 0), vec3(0, 0, 5), vec3(0, 5, 0));
    add_quad(&level, vec3(0.2f, 0, 0), vec3(0, 0, 5), vec3(0, 5, 0));
    add_quad(&level, vec3(0, 0, 0), vec3(0, 0, 5), vec3(0.2f, 0, 0));
    assert_refused(find(&level, 1, &place, 1, &error), WD_ERROR_ARGUMENT, "1.8 m tall");
}

static wd_status find_one(const void *world, wd_allocator allocator, wd_error *error)
{
    const wd_mover_def body = wd_mover_default();
    wd_vec3 place;
    return wd_find_floor(world, &body, 1, &place, 1, &allocator, error);
}

TEST(the_search_survives_every_failed_allocation)
{
    const wd_solid floor = floor_solid();
    wd_world *world = world_of(&floor, 1);
    assert_survives_every_failed_allocation(find_one, world);
    wd_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_is_entered_and_not_climbed_on),
        cmocka_unit_test(the_ground_is_chosen_before_a_roof_or_the_inside_of_a_house),
        cmocka_unit_test(a_yard_is_chosen_before_the_wider_roofs_around_it),
        cmocka_unit_test(a_roof_beside_a_taller_wall_is_no_room),
        cmocka_unit_test(a_slab_that_is_thick_enough_to_stand_in_is_stood_on),
        cmocka_unit_test(a_closed_terrain_is_stood_on),
        cmocka_unit_test(a_small_prop_or_a_lone_sheet_has_its_top),
        cmocka_unit_test(a_hillside_is_used_to_its_top_and_the_capsule_rests_on_it),
        cmocka_unit_test(places_are_spread_and_follow_the_seed_alone),
        cmocka_unit_test(a_level_with_no_floor_says_why),
        cmocka_unit_test(the_search_survives_every_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
