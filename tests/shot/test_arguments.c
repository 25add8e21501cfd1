// Bad settings are refused by name, and change nothing.
#include "shot/rig.h"

/// Firing and the odds must both refuse the rig, and leave the generator and the volley alone.
static void check_refused(rig *r, const char *text)
{
    wd_projectile projectile;
    wd_volley volley = {.projectiles = &projectile, .capacity = 1, .count = 9};
    wd_random random = {1};
    wd_odds odds;
    assert_refused(wd_shot_fire(&r->weapon, &r->field, &r->shot, &random, &volley, &error),
                   WD_ERROR_ARGUMENT, text);
    assert_refused(wd_shot_odds(&r->odds_def, &r->weapon, &r->field, &r->shot, r->scratch, &odds,
                                NULL, &error),
                   WD_ERROR_ARGUMENT, text);
    assert_true(random.state == 1 && volley.count == 9);
    rig_end(r);
    rig_start_level(r, 10, 5);
}

TEST(a_bad_weapon_combatant_volume_or_shot_is_refused_by_name)
{
    rig r;
    rig_start_level(&r, 10, 5);
    r.weapon = (wd_weapon_def){0};
    check_refused(&r, "wd_weapon_default()");
    r.weapon.rounds = 0;
    check_refused(&r, "rounds is 0; it must be from 1 to 1024");
    r.weapon.pellets = 2;
    r.weapon.spread = 3;
    check_refused(&r, "spread is 171.887 degrees (3 radians); it must be from 0.01 to 45 degrees");
    r.weapon.pellets = 2;
    r.shot.max_tilt = wd_radians(88);
    check_refused(&r, "max_tilt plus spread");
    r.weapon.range = INFINITY;
    check_refused(&r, "range");
    r.weapon.graze_factor = 2;
    check_refused(&r, "graze_factor");
    r.combatants[TARGET].size.y = 0;
    check_refused(&r, "combatant 1: size.y");
    add_human(&r, vec3(NAN, 0, 0));
    check_refused(&r, "combatant 2: position");
    r.combatants[SHOOTER].stance = WD_STANCE_COUNT;
    check_refused(&r, "combatant 0: stance");
    add_volume(&r, vec3(0, 2, 0), vec3(1, 1, 1), false);
    check_refused(&r, "volume 0: box.max.y");
    r.field.combatants = NULL;
    check_refused(&r, "combatants is NULL");
    r.shot.target = 2;
    check_refused(&r, "target is 2, but there are 2 combatants");
    r.shot.shooter = TARGET;
    check_refused(&r, "both shooter and target");
    r.combatants[TARGET].absent = true;
    check_refused(&r, "is absent");
    r.shot.muzzle.x = NAN;
    check_refused(&r, "muzzle");
    r.shot.max_tilt = wd_radians(90);
    check_refused(&r, "it must be from 0 to 89 degrees");
    rig_end(&r);
}

TEST(bad_weights_and_thresholds_are_refused)
{
    rig r;
    rig_start_level(&r, 10, 5);
    wd_aim_def def = wd_aim_default();
    assert_refused(wd_shot_aim(&def, &r.field, WD_NO_INDEX, TARGET, &r.shot, &error),
                   WD_ERROR_ARGUMENT, "needs a shooter");
    wd_ratings ratings;
    assert_refused(wd_aim_rate(&def, r.combatants, NULL, 1, &ratings, &error), WD_ERROR_ARGUMENT,
                   "target: combatant is NULL");
    assert_refused(wd_aim_rate(&def, r.combatants, r.combatants, -1, &ratings, &error),
                   WD_ERROR_ARGUMENT, "distance");
    def.worst_tilt = 0;
    assert_refused(wd_aim_check(&def, &error), WD_ERROR_ARGUMENT, "worst_tilt");
    def.skill_weight = -1;
    assert_refused(wd_shot_aim(&def, &r.field, SHOOTER, TARGET, &r.shot, &error), WD_ERROR_ARGUMENT,
                   "skill_weight");

    wd_odds odds;
    assert_refused(
        wd_shot_odds(&r.odds_def, &r.weapon, &r.field, &r.shot, NULL, &odds, NULL, &error),
        WD_ERROR_ARGUMENT, "scratch is NULL");
    r.odds_def.thresholds[2] = 0.8f;
    assert_refused(
        wd_shot_odds(&r.odds_def, &r.weapon, &r.field, &r.shot, r.scratch, &odds, NULL, &error),
        WD_ERROR_ARGUMENT, "thresholds[2] is 0.8; it must be from 0 to 0.75");
    rig_end(&r);
}

TEST(a_volley_needs_room_and_real_directions)
{
    rig r;
    rig_start_level(&r, 10, 5);
    wd_projectile projectiles[2];
    wd_volley volley = {.projectiles = projectiles, .capacity = 2};
    wd_random random = {1};
    r.weapon.pellets = 8;
    assert_refused(wd_shot_fire(&r.weapon, &r.field, &r.shot, &random, &volley, &error),
                   WD_ERROR_LIMIT, "room for 2 projectiles; it needs 8");
    assert_refused(wd_shot_explode(&r.weapon, &r.field, r.shot.aim, 3, &random, &volley, &error),
                   WD_ERROR_LIMIT, "it needs 3");
    const wd_vec3 directions[] = {{1, 0, 0}, {0, 0, 0}};
    assert_refused(wd_shot_fire_along(&r.weapon, &r.field, &r.shot, directions, 2, &volley, &error),
                   WD_ERROR_ARGUMENT, "direction 1");
    assert_true(volley.count == 0 && random.state == 1);
    rig_end(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_weapon_combatant_volume_or_shot_is_refused_by_name),
        cmocka_unit_test(bad_weights_and_thresholds_are_refused),
        cmocka_unit_test(a_volley_needs_room_and_real_directions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
