#include "base/vec.h"
#include "report/capture.h"
#include "report/map.h"
#include "report/outline.h"
#include "report/plan.h"
#include "report/view.h"
#include "support/worlds.h"

enum {
    GRID = 100 ///< Cells of 0.2 m, from -10 to 10.
};

/// A level, and a plan of it.
typedef struct site {
    wd_world *world;
    wd_triangle triangles[256];
    wdi_level level;
    float heights[GRID * GRID];
    uint8_t walls[GRID * GRID];
    wdi_plan plan;
} site;

static void build_site(site *made, const wd_solid *solids, size_t count)
{
    made->world = world_of(solids, count);
    const uint32_t triangles = wd_world_describe(made->world).triangle_count;
    assert_true(triangles <= COUNT_OF(made->triangles));
    wd_world_copy_triangles(made->world, made->triangles);
    made->level = (wdi_level){made->world, made->triangles, triangles};
    made->plan = (wdi_plan){-10.0, -10.0, 0.2, GRID, GRID, made->heights, made->walls};
}

static wdi_storeys storeys_for(const site *built, const float *heights, size_t count)
{
    wdi_trail_point points[16];
    for (size_t i = 0; i < count; i++) {
        points[i] = (wdi_trail_point){.position = {1.0f, heights[i], 2.0f}, .on_ground = true};
    }
    const wdi_trail trail = {"", points, count};
    wdi_storeys storeys;
    assert_ok(wdi_find_storeys(&built->level, &trail, 1, NULL, &storeys, &error));
    return storeys;
}

/// Slabs whose tops are at 0, 3, 6 ... m.
static void build_tower(site *made)
{
    wd_solid slabs[10];
    for (size_t i = 0; i < COUNT_OF(slabs); i++) {
        const float top = 3.0f * (float)i;
        slabs[i] = wd_solid_box(vec3(-5, top - 0.3f, -5), vec3(5, top, 5));
    }
    build_site(made, slabs, COUNT_OF(slabs));
}

TEST(each_floor_that_was_stood_on_gets_a_storey_that_shows_it)
{
    static site tower;
    build_tower(&tower);
    const float stood[] = {0.0f, 9.0f, 27.0f};
    const wdi_storeys storeys = storeys_for(&tower, stood, COUNT_OF(stood));

    assert_int_equal(storeys.count, COUNT_OF(stood));
    for (size_t i = 0; i < COUNT_OF(stood); i++) {
        wdi_plan_fill(&tower.plan, &tower.level, storeys.floor_winding, storeys.cuts[i]);
        assert_near(wdi_plan_height_at(&tower.plan, vec3(1, 0, 2)), stood[i], 1e-5);
    }
    wd_world_destroy(tower.world);
}

TEST(of_too_many_storeys_the_busiest_are_kept)
{
    static site tower;
    build_tower(&tower);
    const float stood[] = {0, 0, 0, 3, 6, 6, 9, 12, 12, 15, 15, 18, 18, 21, 21, 24};
    const wdi_storeys storeys = storeys_for(&tower, stood, COUNT_OF(stood));

    const float kept[WDI_MAX_STOREYS] = {0, 6, 12, 15, 18, 21};
    assert_int_equal(storeys.count, WDI_MAX_STOREYS);
    for (size_t i = 0; i < WDI_MAX_STOREYS; i++) {
        assert_true(storeys.cuts[i] > kept[i] && storeys.cuts[i] < kept[i] + 3.0f);
    }
    wd_world_destroy(tower.world);
}

TEST(a_ceiling_does_not_hide_the_floor_however_the_two_are_wound)
{
    static site room;
    const wd_vec3 sides[] = {{0, 0, 10}, {10, 0, 0}};
    for (unsigned winding = 0; winding < 4; winding++) {
        wd_vec3 corners[12];
        quad_corners(corners, vec3(-5, 0, -5), sides[winding % 2], sides[1 - winding % 2]);
        quad_corners(corners + 6, vec3(-5, 3, -5), sides[winding / 2], sides[1 - winding / 2]);
        const wd_solid solid = triangles_solid(corners, COUNT_OF(corners));
        build_site(&room, &solid, 1);

        const wdi_storeys storeys = storeys_for(&room, &(float){0.0f}, 1);
        wdi_plan_fill(&room.plan, &room.level, storeys.floor_winding, storeys.cuts[0]);
        assert_near(wdi_plan_height_at(&room.plan, vec3(1, 0, 2)), 0.0, 1e-6);
        wd_world_destroy(room.world);
    }
}

TEST(the_plan_agrees_with_rays_from_above)
{
    static site soup;
    wd_random random = {3};
    wd_vec3 corners[60];
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        corners[i].x = wd_random_range(&random, -14.0f, 14.0f);
        corners[i].y = wd_random_range(&random, -2.0f, 2.0f);
        corners[i].z = wd_random_range(&random, -14.0f, 14.0f);
    }
    const wd_solid solid = triangles_solid(corners, COUNT_OF(corners));
    build_site(&soup, &solid, 1);
    wdi_plan_fill(&soup.plan, &soup.level, 0.0f, 0.5f);

    for (int i = 0; i < GRID * GRID; i++) {
        const int row = i / GRID;
        wd_cast ray = {.origin = {0.2f * (float)(i % GRID) - 9.9f, 0.5f, 0.2f * (float)row - 9.9f},
                       .motion = {0, -9, 0}};
        wd_hit hit;
        assert_ok(wd_world_cast(soup.world, &ray, &hit, &error));
        if (!hit.found) {
            ray.motion.y = 9.0f;
            assert_ok(wd_world_cast(soup.world, &ray, &hit, &error));
        }
        assert_near(soup.heights[i], hit.found ? hit.point.y : WDI_NO_FLOOR, 1e-3);
    }
    wd_world_destroy(soup.world);
}

TEST(a_thin_wall_is_marked_but_not_a_kerb_or_a_lintel)
{
    static site yard;
    wd_vec3 corners[18];
    quad_corners(corners, vec3(-4, 0, 0.1f), vec3(8, 0, 0), vec3(0, 2, 0));
    quad_corners(corners + 6, vec3(-4, 0, 3), vec3(8, 0, 0), vec3(0, 0.2f, 0));
    quad_corners(corners + 12, vec3(-4, 2.2f, 6), vec3(8, 0, 0), vec3(0, 1, 0));
    const wd_solid solids[] = {floor_solid(), triangles_solid(corners, COUNT_OF(corners))};
    build_site(&yard, solids, COUNT_OF(solids));
    wdi_plan_fill(&yard.plan, &yard.level, 1.0f, FLT_MAX);

    for (int i = 0; i < GRID * GRID; i++) {
        assert_int_equal(yard.walls[i], i / GRID == 50 && i % GRID >= 30 && i % GRID < 70);
    }
    wd_world_destroy(yard.world);
}

TEST(the_outline_of_a_ring_is_two_loops_that_enclose_its_area)
{
    static uint8_t cells[GRID * GRID];
    static uint8_t corners[(GRID + 1) * (GRID + 1)];
    for (int i = 0; i < GRID * GRID; i++) {
        const int row = i / GRID;
        const double radius = hypot(i % GRID - 49.5, row - 49.5);
        cells[i] = radius > 20.0 && radius < 50.0;
    }
    wdi_outline outline = {GRID, GRID, corners};
    assert_true(wdi_outline_mark_region(&outline, cells, 1));
    capture caught;
    wdi_outline_write(&outline, capture_start(&caught));

    const char *text = capture_text(&caught);
    double area = 0.0;
    for (int loop = 0; loop < 2; loop++) {
        wdi_point points[40]; // Far fewer than the staircase has.
        const size_t count = read_line(&text, points, COUNT_OF(points));
        assert_near(points[0].x, points[count - 1].x, 0.0);
        assert_near(points[0].y, points[count - 1].y, 0.0);
        for (size_t i = 1; i < count; i++) {
            area += (points[i - 1].x * points[i].y - points[i].x * points[i - 1].y) / 2.0;
        }
    }
    assert_string_equal(text, "");
    assert_near(area, (double)WD_PI * (50 * 50 - 20 * 20), 150.0);
    wd_buffer_release(&caught.buffer);
}

TEST(only_a_level_that_dwarfs_the_trails_is_cropped)
{
    const wd_bounds trails = {{10, 0, 10}, {20, 0, 30}};
    const wdi_view whole = wdi_view_fit((wd_bounds){{-50, 0, -50}, {50, 9, 50}}, trails);
    assert_false(whole.cropped);
    assert_true(whole.left < -50.0 && whole.left + whole.width > 50.0);

    const wdi_view part = wdi_view_fit((wd_bounds){{-900, 0, -900}, {900, 9, 900}}, trails);
    assert_true(part.cropped && part.size < 100.0);
    assert_true(part.top < 10.0 && part.top + part.depth > 30.0);
}

TEST(a_map_can_be_labelled_with_z_up_in_other_units)
{
    const wd_solid slab = wd_solid_box(vec3(0, 0, 0), vec3(25.4f, 2.54f, 25.4f));
    wd_world *world = world_of(&slab, 1);
    const wdi_map map = {.world = world, .units = {"units", 1.0 / 0.0254, true}};
    capture caught;
    assert_ok(wdi_map_write(capture_start(&caught), &map, NULL, &error));

    // The slab is 1000 units across, with a margin of 30 on each side.
    const char *text = capture_text(&caught);
    assert_non_null(strstr(text, "y (units)"));
    assert_non_null(strstr(text, "left:97.17%'><span>1000<"));
    assert_non_null(strstr(text, "bottom:2.83%'><span>-1000<"));
    assert_non_null(strstr(text, "Floor at 100 units"));
    wd_buffer_release(&caught.buffer);
    wd_world_destroy(world);
}

TEST(a_level_of_nothing_but_edges_still_makes_a_small_map)
{
    static wd_vec3 corners[3 * 60000];
    wd_random random = {4};
    for (size_t i = 0; i < COUNT_OF(corners); i += 3) {
        corners[i].x = wd_random_range(&random, 0.0f, 100.0f);
        corners[i].y = wd_random_range(&random, 0.0f, 20.0f);
        corners[i].z = wd_random_range(&random, 0.0f, 100.0f);
        corners[i + 1] = wdi_add(corners[i], vec3(0.0f, 0.1f, 0.5f));
        corners[i + 2] = wdi_add(corners[i], vec3(0.5f, 0.3f, 0.0f));
    }
    const wd_solid solid = triangles_solid(corners, COUNT_OF(corners));
    wd_world *world = world_of(&solid, 1);
    const wdi_map map = {.world = world, .units = {"m", 1.0, false}};
    capture caught;
    assert_ok(wdi_map_write(capture_start(&caught), &map, NULL, &error));
    assert_in_range(strlen(capture_text(&caught)), 100000, 2000000);
    wd_buffer_release(&caught.buffer);
    wd_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_floor_that_was_stood_on_gets_a_storey_that_shows_it),
        cmocka_unit_test(of_too_many_storeys_the_busiest_are_kept),
        cmocka_unit_test(a_ceiling_does_not_hide_the_floor_however_the_two_are_wound),
        cmocka_unit_test(the_plan_agrees_with_rays_from_above),
        cmocka_unit_test(a_thin_wall_is_marked_but_not_a_kerb_or_a_lintel),
        cmocka_unit_test(the_outline_of_a_ring_is_two_loops_that_enclose_its_area),
        cmocka_unit_test(only_a_level_that_dwarfs_the_trails_is_cropped),
        cmocka_unit_test(a_map_can_be_labelled_with_z_up_in_other_units),
        cmocka_unit_test(a_level_of_nothing_but_edges_still_makes_a_small_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
