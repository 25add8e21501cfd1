// The plane solver, against Dykstra's alternating projections.
#include "mover/planes.h"
#include "support/soup.h"
#include "support/testing.h"

static wd_vec3 project_by_turns(const wdi_planes *planes, wd_vec3 move)
{
    float pushes[COUNT_OF(planes->at)] = {0};
    for (int round = 0; round < 3000; round++) {
        for (uint32_t i = 0; i < planes->count; i++) {
            const wdi_plane plane = planes->at[i];
            const float push = wdi_max(pushes[i] + plane.least - wdi_dot(plane.normal, move), 0);
            move = wdi_add_scaled(move, plane.normal, push - pushes[i]);
            pushes[i] = push;
        }
    }
    return move;
}

TEST(finds_the_nearest_allowed_move)
{
    wd_random random = {1};
    for (uint32_t trial = 0; trial < 400; trial++) {
        // Every plane leaves room round `allowed`, which keeps the iteration quick to converge.
        const wd_vec3 allowed = random_direction(&random);
        wdi_planes planes = {0};
        while (planes.count < 1 + trial % 8) {
            const wd_vec3 normal = random_direction(&random);
            const float height = wdi_dot(normal, allowed);
            if (trial % 3 == 0 || height > 0.1f) {
                wdi_planes_add(&planes, normal, trial % 3 == 0 ? height - 0.2f : 0);
            }
        }
        const wd_vec3 wish = random_point(&random, 2);
        wd_vec3 move;
        assert_true(wdi_planes_solve(&planes, wish, &move));
        assert_vec3_near(move, project_by_turns(&planes, wish), 0.002);
    }
}

TEST(says_when_nothing_is_allowed)
{
    const wdi_planes slot = {2, {{{1, 0, 0}, 0.1f}, {{-1, 0, 0}, 0.1f}}};
    const wdi_planes tube = {
        3, {{{1, 0, 0}, 0.1f}, {{-0.6f, 0.8f, 0}, 0.1f}, {{-0.6f, -0.8f, 0}, 0.1f}}};
    wd_vec3 move;
    assert_false(wdi_planes_solve(&slot, (wd_vec3){0, 1, 0}, &move));
    assert_false(wdi_planes_solve(&tube, (wd_vec3){0, 1, 0}, &move));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_nearest_allowed_move),
        cmocka_unit_test(says_when_nothing_is_allowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
