// The odds of a single projectile, against closed forms, and on awkward geometry against shots.
#include "shot/skirmish.h"

#include <string.h>

static const double pi = 3.14159265358979323846;

/// The chance of meeting a rectangle seen face on, `z` away, from x = 0 to `a` and y = 0 to `b`: a
/// midpoint sum over the turn, in two parts so that the corner is on a boundary.
static double quarter_chance(double a, double b, double z, const rig *r)
{
    const int steps = 20000;
    const double most = (double)r->shot.max_tilt;
    const double corner = atan2(b, a);
    double sum = 0.0;
    for (int i = 0; i < 2 * steps; i++) {
        const double width = (i < steps ? corner : 0.5 * pi - corner) / steps;
        const double turn = (i < steps ? 0.0 : corner) + (i % steps + 0.5) * width;
        const double tilt = fmin(atan(fmin(a / cos(turn), b / sin(turn)) / z), most);
        const bool by_area = r->weapon.scatter == WD_SCATTER_CONE;
        sum += width * (by_area ? (1.0 - cos(tilt)) / (1.0 - cos(most)) : tilt / most);
    }
    return sum / (2.0 * pi);
}

TEST(odds_in_the_open_match_an_integral_over_the_turn)
{
    const float tilts[] = {0.3f, 2, 7, 30, 60, 89};
    const float distances[] = {0.35f, 1, 10, 60};
    for (size_t i = 0; i < 2 * COUNT_OF(tilts) * COUNT_OF(distances); i++) {
        const float distance = distances[i / 2 % COUNT_OF(distances)];
        rig r;
        rig_start_level(&r, distance, tilts[i / 2 / COUNT_OF(distances)]);
        r.weapon.scatter = i % 2 == 0 ? WD_SCATTER_TILT : WD_SCATTER_CONE;
        const wd_odds odds = odds_of(&r);
        const double z = (double)distance;
        assert_near(odds.hit, 4 * quarter_chance(0.2, 0.6, z - 0.2, &r), 1e-6);
        assert_near(odds.hit + odds.graze, 4 * quarter_chance(0.3, 0.9, z - 0.3, &r), 1e-6);
        assert_near(odds.expected_damage, 10 * odds.hit + 5 * odds.graze, 1e-12);
        rig_end(&r);
    }
}

TEST(a_wall_to_the_waist_takes_half_the_grazes_and_no_hits)
{
    rig r;
    rig_start_level(&r, 10, 8);
    const wd_odds open = odds_of(&r);
    const wd_solid wall = wd_solid_box(vec3(8, -5, -5), vec3(8.5f, 0, 5));
    r.field.world = world_of(&wall, 1);
    const wd_odds covered = odds_of(&r);
    assert_true(covered.hit == open.hit);
    assert_near(covered.graze, open.graze / 2, 1e-7);
    rig_end(&r);
}

TEST(volumes_that_stop_are_cover_and_others_are_not)
{
    rig r;
    rig_start_level(&r, 10, 8);
    const wd_odds open = odds_of(&r);
    add_volume(&r, vec3(3, -5, -5), vec3(4, 5, 5), false);
    assert_true(odds_of(&r).graze == open.graze);
    add_volume(&r, vec3(5, -5, 0), vec3(5, 5, 5), true);
    assert_near(odds_of(&r).graze, open.graze / 2, 1e-7);
    add_volume(&r, vec3(-1, -1, -1), vec3(1, 1, 1), true);
    assert_true(checked_odds(&r, 1e-4).graze == 0.0);
    rig_end(&r);
}

/// A screen at x = 8, 2 m square, of `side` by `side` squares of which every other one is there.
static wd_world *chequered_screen(size_t side)
{
    wd_vec3 *corners = malloc(3 * side * side * sizeof *corners);
    const float step = 2.0f / (float)side;
    size_t count = 0;
    for (size_t row = 0; row < side; row++) {
        for (size_t column = row % 2; column < side; column += 2, count += 6) {
            const wd_vec3 origin = vec3(8, (float)row * step - 1, (float)column * step - 1);
            quad_corners(corners + count, origin, vec3(0, step, 0), vec3(0, 0, step));
        }
    }
    const wd_solid screen = triangles_solid(corners, count);
    wd_world *world = world_of(&screen, 1);
    free(corners);
    return world;
}

TEST(a_screen_of_more_triangles_than_fit_in_memory_takes_half_the_grazes)
{
    // Mirrored, the screen is its own gaps.
    rig r;
    rig_start_level(&r, 10, 8);
    const wd_odds open = odds_of(&r);
    r.field.world = chequered_screen(256);
    const wd_odds covered = odds_of(&r);
    assert_near(covered.graze, open.graze / 2, 1e-7);
    assert_near(covered.error_bound, 0, 1e-5);
    rig_end(&r);
}

TEST(a_round_window_leaves_a_cone_of_grazes)
{
    enum {
        SIDES = 360
    };
    const double angle = 0.0275; // Wider than the inner box, and narrower than the full one.
    static wd_vec3 corners[3 * SIDES];
    for (size_t i = 0; i < SIDES; i++) {
        const double turn = 2 * pi * (double)i / SIDES;
        const wd_vec3 out = vec3(0, (float)cos(turn), (float)sin(turn));
        const wd_vec3 along = vec3(0, -out.z, out.y);
        const wd_vec3 rim = wdi_add_scaled(vec3(5, 0, 0), out, (float)(5 * tan(angle)));
        corners[3 * i] = wdi_add(rim, along);
        corners[3 * i + 1] = wdi_sub(rim, along);
        corners[3 * i + 2] = wdi_add(rim, out);
    }
    rig r;
    rig_start_level(&r, 10, 8);
    r.combatants[TARGET].inner_scale = 0.1f;
    const wd_solid wall = triangles_solid(corners, COUNT_OF(corners));
    r.field.world = world_of(&wall, 1);
    const wd_odds odds = odds_of(&r);
    assert_near(odds.hit + odds.graze, angle / (double)r.shot.max_tilt, 1e-5);
    assert_near(odds.error_bound, 0, 1e-5);
    rig_end(&r);
}

TEST(the_bound_owns_up_to_what_was_too_much_to_work_out)
{
    // However far a beam on this edge is halved, it holds more shadows than fit.
    enum {
        COPIES = 1100
    };
    static wd_vec3 corners[3 * COPIES];
    for (size_t i = 0; i < COPIES; i++) {
        corners[3 * i] = vec3(8, -3, -2);
        corners[3 * i + 1] = vec3(8, 3, 2);
        corners[3 * i + 2] = vec3(8, -3, 5);
    }
    rig r;
    rig_start_level(&r, 10, 8);
    const wd_odds open = odds_of(&r);
    const wd_solid pile = triangles_solid(corners, COUNT_OF(corners));
    r.field.world = world_of(&pile, 1);
    const wd_odds covered = odds_of(&r);
    assert_near(covered.graze, open.graze / 2, covered.error_bound);
    assert_near(covered.error_bound, 0, 0.001);
    rig_end(&r);
}

TEST(a_muzzle_inside_a_combatant_strikes_them_at_once)
{
    rig r;
    rig_start_level(&r, 0.1f, 80);
    assert_true(checked_odds(&r, 0).hit == 1.0);
    rig_end(&r);

    rig_start_level(&r, 0.27f, 85);
    wd_odds odds = checked_odds(&r, 1e-4);
    assert_true(odds.miss == 0.0 && odds.graze > 0.01);
    rig_end(&r);

    rig_start_level(&r, 10, 12);
    add_human(&r, vec3(0.25f, -0.9f, 0.205f));
    odds = checked_odds(&r, 1e-4);
    assert_true(odds.miss == 0.0 && odds.graze == 0.0);
    assert_true(r.each[2].hit > 0.1 && r.each[2].graze > 0.1);
    rig_end(&r);
}

TEST(a_muzzle_in_a_solid_or_on_a_surface_leaves_only_true_hits)
{
    wd_vec3 sheet[6];
    quad_corners(sheet, vec3(-3, -3, -3), vec3(6, 6, 0), vec3(0, 0, 7));
    const wd_solid solids[] = {wd_solid_box(vec3(-1, -1, -1), vec3(1, 1, 1)),
                               triangles_solid(sheet, 6)};
    for (size_t i = 0; i < COUNT_OF(solids); i++) {
        rig r;
        rig_start_level(&r, 10, 8);
        const double hit = odds_of(&r).hit;
        r.field.world = world_of(&solids[i], 1);
        const wd_odds odds = checked_odds(&r, 1e-4);
        assert_true(odds.hit == hit && odds.graze == 0.0);
        rig_end(&r);
    }
}

TEST(no_direction_of_aim_is_special)
{
    for (int i = 0; i < 27; i++) {
        const int steps[3] = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
        const wd_vec3 centre =
            wdi_scale(vec3((float)steps[0], (float)steps[1], (float)steps[2]), 6);
        rig r;
        rig_start(&r, vec3(0, 0, 0), centre, 9);
        const wd_odds odds = odds_of(&r);
        (void)check_against_shots(&r, &odds, 10000, 1);
        if (steps[0] == 0 && steps[2] == 0 && steps[1] != 0) {
            assert_near(odds.hit, 4 * quarter_chance(0.2, 0.2, 5.4, &r), 1e-6);
        }
        rig_end(&r);
    }
}

TEST(of_combatants_in_one_place_the_first_takes_the_shot)
{
    rig r;
    rig_start_level(&r, 10, 12);
    const wd_odds alone = odds_of(&r);
    add_human(&r, r.combatants[TARGET].position);
    add_human(&r, vec3(10, -0.9f, 1));
    add_human(&r, vec3(10, -0.9f, 1));
    add_human(&r, vec3(10, -0.5f, 1.2f));
    add_human(&r, vec3(9.8f, -1.3f, 0.8f));
    const wd_odds odds = checked_odds(&r, 1e-4);
    assert_true(odds.graze == alone.graze);
    assert_true(r.each[2].hit + r.each[2].graze + r.each[4].hit + r.each[4].graze == 0.0);
    assert_true(r.each[3].hit > 0.001 && r.each[5].graze > 0.001 && r.each[6].hit > 0.001);
    rig_end(&r);
}

TEST(cover_that_is_flush_with_the_target_or_seen_edge_on_takes_nothing)
{
    rig r;
    rig_start(&r, vec3(0, 0, 0), vec3(10, 0, 3), 12);
    const wd_odds open = odds_of(&r);
    const wd_bounds box = wd_combatant_box(&r.combatants[TARGET]);
    wd_vec3 sheet[6];
    quad_corners(sheet, vec3(2, 0, -5), vec3(20, 0, 0), vec3(0, 0, 10));
    const wd_solid solids[] = {wd_solid_box(box.min, box.max), triangles_solid(sheet, 6),
                               wd_solid_box(vec3(-20, -2, -20), vec3(20, box.min.y, 20))};
    r.field.world = world_of(solids, COUNT_OF(solids));
    assert_near(checked_odds(&r, 1e-4).graze, open.graze, 1e-9);
    rig_end(&r);
}

TEST(coplanar_walls_that_overlap_count_once)
{
    rig r;
    rig_start_level(&r, 10, 8);
    const wd_odds open = odds_of(&r);
    const wd_solid walls[] = {wd_solid_box(vec3(8, -5, -5), vec3(9, 0, 0.1f)),
                              wd_solid_box(vec3(8, -5, -0.1f), vec3(9, 0, 5)),
                              wd_solid_box(vec3(8, -5, -0.1f), vec3(9, 0, 5)),
                              wd_solid_box(vec3(8, 0, 0), vec3(9, 5, 5))};
    r.field.world = world_of(walls, COUNT_OF(walls));
    assert_near(checked_odds(&r, 1e-4).graze, open.graze / 4, 1e-7);
    rig_end(&r);
}

TEST(with_no_tilt_the_outcome_is_certain)
{
    rig r;
    rig_start_level(&r, 10, 0);
    add_human(&r, vec3(10, -0.9f, 2));
    assert_true(checked_odds(&r, 0).hit == 1.0);
    r.shot.aim.z = 0.25f;
    assert_true(checked_odds(&r, 0).graze == 1.0);
    r.shot.aim.z = 2;
    assert_true(checked_odds(&r, 0).collateral == 1.0 && r.each[2].hit == 1.0);
    r.shot.aim.z = 1;
    assert_true(checked_odds(&r, 0).miss == 1.0);
    r.shot.max_tilt = 1e-30f;
    assert_true(odds_of(&r).miss == 1.0);
    rig_end(&r);
}

TEST(the_widest_cone_takes_in_bystanders_at_the_shooter_s_side)
{
    for (int scatter = 0; scatter < 2; scatter++) {
        rig r;
        rig_start_level(&r, 4, 89);
        r.weapon.scatter = (wd_scatter)scatter;
        add_human(&r, vec3(0, -0.9f, 1));
        add_human(&r, vec3(0.2f, 0.5f, 0));
        add_human(&r, vec3(-3, -0.9f, 0));
        const wd_solid floor = wd_solid_box(vec3(-9, -2, -9), vec3(9, -0.5f, 9));
        r.field.world = world_of(&floor, 1);
        (void)checked_odds(&r, 1e-4);
        assert_true(r.each[2].hit > 0.01 && r.each[3].hit > 0.01 && r.each[4].graze == 0.0);
        rig_end(&r);
    }
}

TEST(range_ends_grazes_but_not_true_hits)
{
    rig r;
    rig_start_level(&r, 10, 8);
    const wd_odds near = odds_of(&r);
    r.weapon.range = 9.71f;
    assert_true(checked_odds(&r, 1e-4).graze == near.graze);
    r.weapon.range = 9.69f;
    const wd_odds far = checked_odds(&r, 1e-4);
    assert_true(far.graze == 0.0 && far.hit == near.hit);
    rig_end(&r);
}

TEST(the_odds_hold_far_from_the_origin)
{
    rig r;
    const wd_vec3 muzzle = vec3(8000, 4000, -8000);
    rig_start(&r, muzzle, wdi_add(muzzle, vec3(9, 1, 4)), 8);
    const wd_solid wall =
        wd_solid_box(wdi_add(muzzle, vec3(7, -3, 0)), wdi_add(muzzle, vec3(7.5f, 0.9f, 8)));
    r.field.world = world_of(&wall, 1);
    assert_true(checked_odds(&r, 1e-4).graze > 0.01);
    rig_end(&r);
}

TEST(the_odds_do_not_depend_on_what_the_scratch_held)
{
    rig r;
    rig_start_skirmish(&r, 5);
    memset(r.scratch, 0, wd_odds_scratch_size());
    const wd_odds first = odds_of(&r);
    memset(r.scratch, 0xFF, wd_odds_scratch_size());
    const wd_odds second = odds_of(&r);
    assert_true(first.miss == second.miss && first.error_bound == second.error_bound);
    rig_end(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odds_in_the_open_match_an_integral_over_the_turn),
        cmocka_unit_test(a_wall_to_the_waist_takes_half_the_grazes_and_no_hits),
        cmocka_unit_test(volumes_that_stop_are_cover_and_others_are_not),
        cmocka_unit_test(a_screen_of_more_triangles_than_fit_in_memory_takes_half_the_grazes),
        cmocka_unit_test(a_round_window_leaves_a_cone_of_grazes),
        cmocka_unit_test(the_bound_owns_up_to_what_was_too_much_to_work_out),
        cmocka_unit_test(a_muzzle_inside_a_combatant_strikes_them_at_once),
        cmocka_unit_test(a_muzzle_in_a_solid_or_on_a_surface_leaves_only_true_hits),
        cmocka_unit_test(no_direction_of_aim_is_special),
        cmocka_unit_test(of_combatants_in_one_place_the_first_takes_the_shot),
        cmocka_unit_test(cover_that_is_flush_with_the_target_or_seen_edge_on_takes_nothing),
        cmocka_unit_test(coplanar_walls_that_overlap_count_once),
        cmocka_unit_test(with_no_tilt_the_outcome_is_certain),
        cmocka_unit_test(the_widest_cone_takes_in_bystanders_at_the_shooter_s_side),
        cmocka_unit_test(range_ends_grazes_but_not_true_hits),
        cmocka_unit_test(the_odds_hold_far_from_the_origin),
        cmocka_unit_test(the_odds_do_not_depend_on_what_the_scratch_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
