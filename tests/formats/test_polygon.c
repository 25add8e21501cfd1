#include "base/vec.h"
#include "formats/polygon.h"
#include "support/testing.h"

#include <math.h>
#include <string.h>

enum {
    MAX_CORNERS = 128
};

typedef struct outline {
    uint32_t count;
    float points[MAX_CORNERS][2];
} outline;

static void add(outline *shape, float x, float y)
{
    shape->points[shape->count][0] = x;
    shape->points[shape->count++][1] = y;
}

static void make_fan(uint32_t *fan, uint32_t count, uint32_t first)
{
    for (uint32_t i = 0; i + 2 < count; i++, fan += 3) {
        fan[0] = first;
        fan[1] = (first + i + 1) % count;
        fan[2] = (first + i + 2) % count;
    }
}

/// Counter-clockwise outlines with whole coordinates, from every first corner and facing every
/// axis. Triangles that all face forward and add up to the area by the shoelace formula tile the
/// polygon.
static void assert_tiled(const outline *shape)
{
    static const wd_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const uint32_t count = shape->count;
    for (uint32_t first = 0; first < count; first++) {
        const wd_vec3 u = wdi_scale(axes[first % 3], first % 2 == 0 ? 1 : -1);
        const wd_vec3 v = axes[(first + 1) % 3];
        wd_vec3 vertices[MAX_CORNERS];
        float expected = 0;
        for (uint32_t i = 0; i < count; i++) {
            const float *p = shape->points[i];
            const float *q = shape->points[(i + 1) % count];
            vertices[i] = wdi_add_scaled(wdi_scale(u, p[0]), v, p[1]);
            expected += p[0] * q[1] - q[0] * p[1];
        }
        uint32_t fan[3 * MAX_CORNERS] = {0};
        make_fan(fan, count, first);
        assert_ok(wdi_polygon_mend_fan(vertices, fan, count, NULL, &error));

        float total = 0;
        for (size_t i = 0; i + 2 < count; i++) {
            const wd_vec3 a = vertices[fan[3 * i]];
            const wd_vec3 normal = wdi_cross(wdi_sub(vertices[fan[3 * i + 1]], a),
                                             wdi_sub(vertices[fan[3 * i + 2]], a));
            const float area = wdi_dot(normal, wdi_cross(u, v));
            assert_true(area >= 0);
            total += area;
        }
        assert_near(total, expected, 0);
    }
}

TEST(tiles_random_stars)
{
    wd_random random = {6};
    for (int i = 0; i < 100; i++) {
        outline star = {0};
        const uint32_t count = 4 + wd_random_index(&random, 20);
        for (uint32_t k = 0; k < count; k++) {
            const float angle = 2 * WD_PI * (float)k / (float)count;
            const float radius = wd_random_range(&random, 10, 60);
            add(&star, roundf(radius * cosf(angle)), roundf(radius * sinf(angle)));
        }
        assert_tiled(&star);
    }
}

static float turn(const float *a, const float *b, const float *c)
{
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

static bool lies_on(const float *a, const float *b, const float *p)
{
    return turn(a, b, p) == 0 && (p[0] - a[0]) * (p[0] - b[0]) + (p[1] - a[1]) * (p[1] - b[1]) <= 0;
}

/// No edge crosses another or touches a corner not its own, and the area is positive.
static bool is_simple(const outline *shape)
{
    float area = 0;
    for (uint32_t i = 0; i < shape->count; i++) {
        const uint32_t next = (i + 1) % shape->count;
        const float *a = shape->points[i];
        const float *b = shape->points[next];
        area += turn(shape->points[0], a, b);
        for (uint32_t k = 0; k < shape->count; k++) {
            const float *c = shape->points[k];
            const float *d = shape->points[(k + 1) % shape->count];
            if ((turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) ||
                (k != i && k != next && lies_on(a, b, c))) {
                return false;
            }
        }
    }
    return area > 0;
}

TEST(tiles_winding_outlines_on_a_grid_where_many_corners_line_up)
{
    wd_random random = {11};
    for (int i = 0; i < 300; i++) {
        outline shape = {3, {{0, 0}, {6, 0}, {0, 6}}};
        for (int attempt = 0; attempt < 150; attempt++) {
            outline grown = {0};
            const uint32_t start = wd_random_index(&random, shape.count);
            for (uint32_t k = 0; k < shape.count; k++) {
                const float *point = shape.points[(start + k) % shape.count];
                add(&grown, point[0], point[1]);
            }
            const uint32_t place = wd_random_index(&random, 49);
            const uint32_t row = place / 7;
            add(&grown, (float)(place % 7), (float)row);
            shape = is_simple(&grown) ? grown : shape;
        }
        assert_tiled(&shape);
    }
}

TEST(tiles_floor_plans_with_straight_and_doubled_corners)
{
    wd_random random = {7};
    for (int i = 0; i < 200; i++) {
        // Two skylines, back to back. Neighbours of one height leave a corner there twice.
        outline plan = {0};
        const int width = 2 + (int)wd_random_index(&random, 6);
        for (int side = 1; side >= -1; side -= 2) {
            for (int k = 0; k < width; k++) {
                const int x = side > 0 ? k : width - k;
                const int y = -side * (1 + (int)wd_random_index(&random, 3));
                add(&plan, (float)x, (float)y);
                add(&plan, (float)(x + side), (float)y);
            }
        }
        assert_tiled(&plan);
    }
}

TEST(leaves_holes_open_that_slits_join_to_the_outline)
{
    wd_random random = {8};
    for (int i = 0; i < 200; i++) {
        // A wall with a row of windows, each joined to the bottom edge.
        outline wall = {0};
        const uint32_t windows = 1 + wd_random_index(&random, 4);
        add(&wall, 0, 0);
        for (uint32_t k = 0; k < windows; k++) {
            const float left = (float)(5 * k + 1 + wd_random_index(&random, 2));
            const float foot = left - (float)wd_random_index(&random, 2);
            const float sill = (float)(1 + wd_random_index(&random, 2));
            const float top = sill + (float)(1 + wd_random_index(&random, 2));
            add(&wall, foot, 0);
            add(&wall, left, sill);
            add(&wall, left, top);
            add(&wall, left + 2, top);
            add(&wall, left + 2, sill);
            add(&wall, left, sill);
            add(&wall, foot, 0);
        }
        add(&wall, (float)(5 * windows), 0);
        add(&wall, (float)(5 * windows), 5);
        add(&wall, 0, 5);
        assert_tiled(&wall);
    }
}

static wd_vec3 many[WDI_MAX_CONCAVE_CORNERS + 1];
static uint32_t many_fan[3 * WDI_MAX_CONCAVE_CORNERS];

TEST(keeps_the_fan_of_a_convex_polygon_and_limits_a_concave_one)
{
    static uint32_t expected[COUNT_OF(many_fan)];
    const uint32_t count = COUNT_OF(many);
    for (uint32_t i = 0; i < count; i++) {
        const float angle = 2 * WD_PI * (float)i / (float)count;
        many[i] = (wd_vec3){cosf(angle), 0.5f * cosf(angle), sinf(angle)};
    }
    make_fan(many_fan, count, 0);
    make_fan(expected, count, 0);
    assert_ok(wdi_polygon_mend_fan(many, many_fan, count, NULL, &error));
    assert_memory_equal(many_fan, expected, sizeof expected);

    many[count / 4] = (wd_vec3){0, 0, 0};
    assert_refused(wdi_polygon_mend_fan(many, many_fan, count, NULL, &error), WD_ERROR_LIMIT,
                   "more than 10000 corners");
}

TEST(uses_every_corner_of_a_polygon_that_crosses_itself)
{
    wd_random random = {9};
    for (uint32_t count = 4; count < 60; count++) {
        for (uint32_t i = 0; i < count; i++) {
            many[i] =
                (wd_vec3){wd_random_range(&random, -1, 1), wd_random_range(&random, -1, 1), 0};
        }
        make_fan(many_fan, count, 0);
        assert_ok(wdi_polygon_mend_fan(many, many_fan, count, NULL, &error));
        uint64_t used = 0;
        for (uint32_t i = 0; i < 3 * (count - 2); i++) {
            used |= UINT64_C(1) << many_fan[i];
        }
        assert_int_equal(used, (UINT64_C(1) << count) - 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_random_stars),
        cmocka_unit_test(tiles_winding_outlines_on_a_grid_where_many_corners_line_up),
        cmocka_unit_test(tiles_floor_plans_with_straight_and_doubled_corners),
        cmocka_unit_test(leaves_holes_open_that_slits_join_to_the_outline),
        cmocka_unit_test(keeps_the_fan_of_a_convex_polygon_and_limits_a_concave_one),
        cmocka_unit_test(uses_every_corner_of_a_polygon_that_crosses_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
