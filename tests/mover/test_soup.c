// Movers of random sizes in random triangles, judged by the benchmark's own ruler.
#include "mover/rig.h"
#include "support/soup.h"
#include "workload/ruler.h"

enum {
    SOUPS = 150,
    TRIANGLES = 160,
    SHELL = 12,
    CORNERS = 3 * (TRIANGLES + SHELL)
};

typedef struct trial {
    rig rig;
    wd_random random;
    wd_vec3 centre;
    wd_vec3 corners[CORNERS];
    uint32_t indices[CORNERS];
    bench_ruler ruler;
} trial;

/// The soup, inside a closed cube of sheets 12 m across.
static void start_trial(trial *t, uint32_t seed)
{
    t->random = (wd_random){seed};
    t->centre = wdi_splat3(seed % 4 == 3 ? 7500.0f : 0.0f);
    random_soup(&t->random, t->corners, TRIANGLES, t->centre, 6);
    const wd_vec3 edges[] = {{12, 0, 0}, {0, 12, 0}, {0, 0, 12}};
    for (size_t i = 0; i < 6; i++) {
        const wd_vec3 least = wdi_sub(t->centre, wdi_splat3(6));
        quad_corners(t->corners + 3 * (TRIANGLES + 2 * i),
                     wdi_add_scaled(least, edges[i % 3], i < 3 ? 0 : 1), edges[(i + 1) % 3],
                     edges[(i + 2) % 3]);
    }
    for (uint32_t i = 0; i < CORNERS; i++) {
        t->indices[i] = i;
    }
    t->ruler = bench_ruler_create(&(bench_mesh){t->corners, CORNERS, t->indices, CORNERS / 3});
    const wd_solid solid = triangles_solid(t->corners, CORNERS);
    t->rig = rig_in(&solid, 1, t->centre);
    wd_mover_def *def = &t->rig.def;
    def->radius = wd_random_range(&t->random, 0.1f, 0.5f);
    def->height = 2 * def->radius + wd_random_range(&t->random, 0, 1);
    def->step_height = wd_random_range(&t->random, 0, def->height / 2);
    def->slope_limit = wd_radians(wd_random_range(&t->random, 20, 70));
}

static double depth_of(const trial *t)
{
    const wd_mover_def *def = &t->rig.def;
    const double radius = (double)def->radius;
    const double half = (double)def->height / 2;
    const dvec centre = dvec_add(dvec_widen(t->rig.state.position), dvec_of(0, half, 0));
    return radius - bench_axis_distance(&t->ruler, centre, half - radius, radius);
}

/// Returns the number of times that the last ten ticks turned back on themselves.
static int hold(trial *t, wd_vec3 wish, bool falls)
{
    rig *r = &t->rig;
    wd_vec3 last = {0, 0, 0};
    int reversals = 0;
    for (int tick = 0; tick < 30; tick++) {
        if (falls && tick > 0) {
            wish.y = r->state.velocity.y - 9.8f * r->dt;
        }
        // Without narrowing, the same queries go to the tree and must give the same bits.
        wd_mover_state plain = r->state;
        wd_collider collider = r->collider;
        collider.narrow = NULL;
        assert_ok(wd_mover_step(&r->def, &plain, wish, &collider, r->dt, NULL, &error));
        const wd_vec3 moved = push(r, wish);
        assert_int_equal(wd_mover_hash(0, &plain), wd_mover_hash(0, &r->state));

        assert_false(r->events.recovered || r->events.crushed);
        assert_true(wdi_is_within(wdi_sub(r->state.position, t->centre), 6.01f));
        assert_true(depth_of(t) <= (double)WD_MOVER_SKIN);
        assert_true(wdi_length(r->state.velocity) <= wdi_length(wish) * 1.001f);
        reversals += tick >= 20 && wdi_dot(moved, last) < 0 &&
                     wdi_min(wdi_length(moved), wdi_length(last)) > 0.001f;
        last = moved;
    }
    return reversals;
}

TEST(never_escapes_sinks_or_jitters)
{
    const float speeds[] = {1, 5, 50, 500};
    static trial t;
    // These squeeze the mover between a slope and an overhang, which few soups do. The last two
    // hold it on an edge at just the slope limit.
    const uint32_t squeezes[] = {2258, 2605, 3273, 4331, 4477, 4952, 5285, 6553, 2770, 5446};
    for (uint32_t i = 0; i < SOUPS + COUNT_OF(squeezes); i++) {
        const uint32_t seed = i < SOUPS ? i : squeezes[i - SOUPS];
        start_trial(&t, seed);
        while (depth_of(&t) > 0) {
            t.rig.state.position = wdi_add(t.centre, random_point(&t.random, 3.9f));
        }
        for (uint32_t leg = 0; leg < 16; leg++) {
            const bool falls = leg % 4 != 0;
            wd_vec3 wish = wdi_scale(random_direction(&t.random), speeds[leg / 4]);
            wish.y = falls ? wdi_min(wish.y, 5) : wish.y;
            const int reversals = hold(&t, wish, falls);
            if (reversals >= 5) {
                fail_msg("soup %u jitters in leg %u", (unsigned)seed, (unsigned)leg);
            }
        }
        bench_ruler_free(&t.ruler);
        wd_world_destroy(t.rig.world);
    }
}

TEST(a_start_anywhere_ends_clear_or_is_reported)
{
    static trial t;
    int recoveries = 0;
    int crushes = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        start_trial(&t, seed);
        for (int i = 0; i < 100; i++) {
            t.rig.state = (wd_mover_state){0};
            t.rig.state.position = wdi_add(t.centre, random_point(&t.random, 4));
            walk(&t.rig, 5, 0);
            assert_true(t.rig.events.crushed || depth_of(&t) <= (double)WD_MOVER_SKIN);
            recoveries += t.rig.events.recovered;
            crushes += t.rig.events.crushed;
        }
        bench_ruler_free(&t.ruler);
        wd_world_destroy(t.rig.world);
    }
    assert_true(recoveries > 200 && crushes < recoveries / 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(never_escapes_sinks_or_jitters),
        cmocka_unit_test(a_start_anywhere_ends_clear_or_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
