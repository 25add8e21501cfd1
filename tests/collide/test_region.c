// Listing the triangles in a region, against a look at every triangle.
#include "collide/region.h"
#include "support/soup.h"
#include "support/testing.h"
#include "support/worlds.h"

#include "collide/frame.h"

enum {
    TRIANGLES = 400
};

typedef struct listing {
    wd_vec3 firsts[2 * TRIANGLES];
    size_t count;
    size_t stop_at;
} listing;

static bool note(void *context, const wdi_corners *corners)
{
    listing *list = context;
    assert_true(list->count < COUNT_OF(list->firsts));
    list->firsts[list->count++] = corners->at[0];
    return list->count != list->stop_at;
}

static bool is_listed(const listing *list, wd_vec3 first)
{
    for (size_t i = 0; i < list->count; i++) {
        if (wdi_is_within(wdi_sub(list->firsts[i], first), 0)) {
            return true;
        }
    }
    return false;
}

/// A turned cube, 8 m wide.
static wdi_region random_region(wd_random *random)
{
    const wdi_frame frame = wdi_frame_of(random_pose(random, 8));
    const wd_vec3 axes[] = {frame.x, frame.y, frame.z};
    wdi_region region = {.origin = frame.origin, .bounds = {wdi_splat3(-7), wdi_splat3(7)}};
    for (size_t i = 0; i < WDI_REGION_PLANES; i++) {
        region.planes[i] = (wd_plane){i < 3 ? axes[i] : wdi_negate(axes[i - 3]), 4};
    }
    return region;
}

static bool holds(const wdi_region *region, wd_vec3 point)
{
    for (size_t i = 0; i < WDI_REGION_PLANES; i++) {
        if (wdi_dot(region->planes[i].normal, wdi_sub(point, region->origin)) > 4) {
            return false;
        }
    }
    return true;
}

TEST(every_triangle_with_a_corner_inside_is_listed_and_most_others_are_not)
{
    wd_random random = {6};
    static wd_vec3 corners[2][3 * TRIANGLES];
    random_soup(&random, corners[0], TRIANGLES, vec3(0, 0, 0), 10);
    const wd_solid soup = triangles_solid(corners[0], COUNT_OF(corners[0]));
    wd_world *world = world_of(&soup, 1);
    wd_instance_def copy = wd_instance_default();
    copy.pose = random_pose(&random, 3);
    wd_instance_id id;
    assert_ok(wd_world_add_model(world, &soup, 1, &copy.model, &error));
    assert_ok(wd_world_add_instance(world, &copy, &id, &error));
    const wdi_frame frame = wdi_frame_of(copy.pose);
    for (size_t i = 0; i < COUNT_OF(corners[0]); i++) {
        corners[1][i] = wdi_frame_to_world(&frame, corners[0][i]);
    }

    for (int round = 0; round < 50; round++) {
        wdi_region region = random_region(&random);
        listing list = {0};
        assert_true(wdi_world_visit_region(world, &region, note, &list));
        assert_in_range(list.count, 3, TRIANGLES / 2);
        for (size_t i = 0; i < 2 * COUNT_OF(corners[0]); i++) {
            const wd_vec3 *own = corners[i % 2];
            assert_true(!holds(&region, own[i / 2]) || is_listed(&list, own[i / 6 * 3]));
        }
        list = (listing){.stop_at = 2};
        assert_false(wdi_world_visit_region(world, &region, note, &list));
        assert_int_equal(list.count, 2);
        region.filter.ignore_layers = 1;
        assert_true(wdi_world_visit_region(world, &region, note, &list) && list.count == 2);
    }
    wd_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_triangle_with_a_corner_inside_is_listed_and_most_others_are_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
