// Combat in scenes, read from scene files.
#include "base/vec.h"
#include "support/allocator.h"
#include "support/files.h"
#include "support/scenes.h"
#include "support/soup.h"
#include "support/testing.h"
#include "support/worlds.h"
#include "wishdir/scene_file.h"
#include "wishdir/throw_report.h"

typedef struct battle {
    test_heap heap;
    wd_scene_file file;
    wd_scene *scene;
} battle;

/// "a" and "b" stand 10 m apart along x, and `rest` is further keys.
static wd_status read_battle(const char *rest, wd_allocator allocator, wd_scene_file *file,
                             wd_error *error)
{
    static const char start[] =
        "{'wishdir': 1, 'dt': 0.01, 'level': [{'box': {'min': [-30, -1, -30], 'max': [30, 0, "
        "30]}}],"
        "'actors': [{'name': 'a', 'controller': 'combatant', 'position': [0.5, 0, 0.5]},"
        "{'name': 'b', 'controller': 'combatant', 'position': [10.5, 0, 0.5]},"
        "{'name': 'walker', 'position': [10.5, 0, 8.5]}],";
    char text[2048];
    (void)snprintf(text, sizeof text, "%s%s}", start, rest);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    const wd_source source = text_source("battle.json", text);
    return wd_scene_file_read(&source, &(wd_read_options){.allocator = allocator}, file, error);
}

static wd_combat_info start_battle(battle *b, const char *rest)
{
    *b = (battle){0};
    assert_ok(read_battle(rest, test_heap_allocator(&b->heap), &b->file, &error));
    b->scene = scene_from(&b->file.def);
    return wd_scene_combat(b->scene);
}

static void run_battle(battle *b, uint64_t ticks)
{
    const size_t allocations = b->heap.allocations;
    run_ticks(b->scene, ticks);
    assert_int_equal(b->heap.allocations, allocations);
}

static void end_battle(battle *b)
{
    wd_scene_destroy(b->scene);
    assert_int_equal(wd_world_describe(b->file.def.world).instance_count, 0);
    wd_scene_file_release(&b->file);
    assert_int_equal(b->heap.bytes, 0);
}

TEST(shots_come_in_their_ticks_until_the_target_is_down)
{
    battle b;
    const wd_combat_info combat = start_battle(
        &b, "'shots': [{'time': 9, 'from': 'b', 'at': 'a'}, {'time': 2.3, 'from': 'a', 'at': 'b',"
            "'tilt': 0, 'repeat': 3, 'interval': 0.5, 'weapon': {'rounds': 3, 'damage': 20}}]");
    assert_int_equal(combat.attack_count, 4);
    assert_int_equal(combat.ticks, 901);
    run_battle(&b, 230);
    assert_int_equal(combat.attacks[1].status, WD_ATTACK_WAITING);
    run_battle(&b, 1);
    assert_int_equal(combat.attacks[1].outcomes[WD_OUTCOME_HIT], 3);
    assert_near(combat.actors[1].hit_points, 40, 0);

    run_battle(&b, 670);
    assert_true(combat.actors[1].destroyed);
    assert_near(combat.actors[1].time, 2.8, 1e-5);
    assert_int_equal(combat.actors[1].hits, 6);
    assert_int_equal(combat.attacks[3].status, WD_ATTACK_CALLED_OFF);
    assert_int_equal(combat.attacks[0].status, WD_ATTACK_CALLED_OFF);
    end_battle(&b);
}

TEST(a_shot_goes_where_its_offset_aims_it)
{
    battle b;
    // The target's box is 0.3 m to each side, and its inner box 0.2 m.
    const wd_combat_info combat = start_battle(
        &b, "'obstacles': [{'box': {'min': [5, 0, -2], 'max': [6, 2, -1]}, 'hit_points': 10}],"
            "'shots': [{'from': 'a', 'at': 'b', 'tilt': 0, 'aim_offset': [0, 0, 0.15]},"
            "{'from': 'a', 'at': 'b', 'tilt': 0, 'aim_offset': [0, 0, 0.25]},"
            "{'from': 'a', 'at': 'b', 'tilt': 0, 'aim_offset': [-1, 0.6, -4]}]");
    run_battle(&b, 1);
    assert_int_equal(combat.attacks[0].outcomes[WD_OUTCOME_HIT], 1);
    assert_int_equal(combat.attacks[1].outcomes[WD_OUTCOME_GRAZE], 1);
    assert_vec3_near(combat.attacks[2].aim, vec3(9.5f, 1.5f, -3.5f), 1e-6);
    assert_vec3_near(combat.attacks[2].ends[0], vec3(5, 1.5f, -1.5f), 1e-4);
    assert_true(combat.obstacles[0].destroyed);
    end_battle(&b);
}

static const char BREACH[] =
    "'obstacles': [{'box': {'min': [-3, 0, 0], 'max': [3, 4, 0.2]}, 'position': [5, 0, 0],"
    "'facing': 90, 'hit_points': 50}],"
    "'volumes': [{'name': 'gas', 'box': {'min': [3, 0, -2], 'max': [4.5, 2, 2]}}],"
    "'shots': [{'time': 1, 'from': 'a', 'at': 'b', 'tilt': 0, 'repeat': 2, 'interval': 3}],"
    "'throws': [{'from': 'a', 'at': [4, 0, 0.5], 'grenade': {'impact': 'stick', 'fuse': 2}}]";

TEST(a_grenade_breaks_a_wall_and_opens_the_line_of_fire)
{
    battle b;
    const wd_combat_info combat = start_battle(&b, BREACH);
    assert_string_equal(combat.obstacles[0].name, "obstacle1");
    assert_vec3_near(combat.obstacles[0].box.max, vec3(5.2f, 4, 3), 1e-5);
    run_battle(&b, combat.ticks);

    const wd_attack_info *grenade = &combat.attacks[2];
    assert_int_equal(grenade->status, WD_ATTACK_DETONATED);
    assert_near(grenade->thrown.time, 2, 0);
    assert_vec3_near(grenade->thrown.position, vec3(4, 0.05f, 0.5f), 0.05);
    assert_vec3_near(grenade->path[0], vec3(0.5f, 1.5f, 0.5f), 1e-6);
    assert_vec3_near(grenade->path[grenade->path_count - 1], grenade->thrown.position, 0);
    assert_int_equal(grenade->projectiles, 200);
    assert_int_equal(combat.volumes[0].hits, 200); // It goes off inside the gas.

    assert_int_equal(combat.attacks[0].status, WD_ATTACK_BLOCKED);
    assert_true(combat.obstacles[0].destroyed);
    assert_int_equal(combat.attacks[1].outcomes[WD_OUTCOME_HIT], 1);
    assert_int_equal(combat.actors[1].hits, 1); // The wall took every fragment that came its way.
    end_battle(&b);
}

TEST(fragments_strike_any_actor_by_the_share_of_the_sphere_that_it_fills)
{
    battle b;
    start_battle(
        &b, "'throws': [{'from': 'a', 'at': [9.2, 0.9, 8.5], 'grenade': {'fragments': 10000}}]");
    // The fuse is cut to the flight, so that it bursts 1 m from the walker's face, level with it.
    wd_attack_def attack = b.file.def.combat.attacks[0];
    wd_arcs arcs;
    const wd_throw_query query = {.from = {0.5f, 1.5f, 0.5f}, .to = attack.point};
    assert_ok(wd_throw_solve_gentlest(&attack.flight, &query, &arcs, &error));
    attack.flight.fuse = arcs.arcs[0].time;
    b.file.def.combat.attacks = &attack;
    wd_scene_destroy(b.scene);
    b.scene = scene_from(&b.file.def);
    run_battle(&b, 300);

    const wd_target_info *walker = &wd_scene_combat(b.scene).actors[2];
    const double share = asin(0.3 * 0.9 / sqrt((0.09 + 1) * (0.81 + 1))) / 3.14159265;
    assert_near(walker->hits + walker->grazes, 10000 * share, 4.5 * sqrt(10000 * share));
    assert_near(walker->damage, 10.0 * walker->hits + 5.0 * walker->grazes, 0);
    assert_false(walker->destroyed);
    end_battle(&b);
}

TEST(a_throw_that_cannot_be_made_says_why)
{
    battle b;
    const wd_combat_info combat = start_battle(
        &b,
        "'throws': [{'from': 'a', 'at': 'b', 'speed': 5}, {'from': 'a', 'at': [5, -4, 0]},"
        "{'from': 'walker', 'at': 'b', 'arc': 'high'}, {'from': 'a', 'at': 'b', 'arc': 'low'}]");
    run_battle(&b, 1);
    assert_int_equal(combat.attacks[0].status, WD_ATTACK_OUT_OF_REACH);
    assert_int_equal(combat.attacks[1].status, WD_ATTACK_BLOCKED);
    assert_true(combat.attacks[2].velocity.y > 17);
    assert_true(combat.attacks[3].velocity.x > 17);
    end_battle(&b);
}

static uint64_t hash_after(const char *rest, uint64_t ticks)
{
    battle b;
    start_battle(&b, rest);
    run_battle(&b, ticks);
    const uint64_t hash = wd_scene_hash(b.scene);
    end_battle(&b);
    return hash;
}

TEST(the_hash_covers_the_shots_the_cover_and_a_grenade_in_flight)
{
    static const char *const variants[] = {
        "'shots': [{'from': 'a', 'at': 'b'}]",
        "'shots': [{'from': 'a', 'at': 'b'}], 'seed': 2",
        "'shots': [{'from': 'a', 'at': 'b'}], 'aiming': {'worst_tilt': 11}",
        "'throws': [{'from': 'a', 'at': 'b'}]",
        "'throws': [{'from': 'a', 'at': 'b', 'grenade': {'wind': [0, 0, 1]}}]",
        "'obstacles': [{'box': {'min': [0, 0, 5], 'max': [1, 1, 6]}}]",
        "'obstacles': [{'box': {'min': [0, 0, 5], 'max': [1, 1, 6]}, 'hit_points': 99}]",
    };
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        for (size_t other = 0; other <= i; other++) {
            assert_int_equal(hash_after(variants[i], 5) == hash_after(variants[other], 5),
                             i == other);
        }
    }
}

TEST(the_grid_round_a_line_of_fire_answers_as_the_whole_grid_does)
{
    static wd_vec3 corners[3 * 900];
    wd_random random = {9};
    random_soup(&random, corners, 900, vec3(0, 0, 0), 12);
    const wd_solid soup = triangles_solid(corners, COUNT_OF(corners));
    wd_grid_def whole = wd_grid_default();
    wd_world *world = world_of(&soup, 1);
    wd_grid *grid = NULL;
    whole.world = world;
    assert_ok(wd_grid_create(&whole, &grid, &error));

    int clear = 0;
    for (int trial = 0; trial < 100; trial++) {
        wd_actor_def pair[2];
        for (size_t i = 0; i < 2; i++) {
            pair[i] = wd_actor_default(WD_CONTROLLER_COMBATANT);
            pair[i].position = random_point(&random, 13);
            pair[i].combatant.size = wdi_add(wdi_splat3(1.6f), random_point(&random, 1.5f));
        }
        const wd_scene_def def = scene_def_of(world, pair, 2);
        wd_scene *scene = scene_from(&def);
        wd_battlefield field;
        wd_shot shot;
        bool answers[2];
        assert_ok(wd_scene_aim(scene, 0, 1, &field, &shot, &error));
        assert_ok(wd_shot_can_fire(&field, &shot, &answers[0], &error));
        field.grid = grid;
        assert_ok(wd_shot_can_fire(&field, &shot, &answers[1], &error));
        assert_int_equal(answers[0], answers[1]);
        clear += answers[0];
        wd_scene_destroy(scene);
    }
    assert_in_range(clear, 10, 90);
    wd_grid_destroy(grid);
    wd_world_destroy(world);
}

static wd_status write_throw_report(const wd_world *world, wd_allocator allocator, wd_error *error)
{
    const wd_throw_def flight = wd_throw_default();
    const wd_throw_query query = {.from = {0, 1, 0}, .to = {90, 0, 0}, .speed = 5};
    const wd_arcs none = {0};
    const wd_throw_view view = {&flight, &query, &none, world};
    wd_report_def def = wd_report_default();
    def.allocator = allocator;
    wd_buffer page = {0};
    const wd_status status = wd_report_write_throw(&def, &view, wd_buffer_sink(&page), error);
    wd_buffer_release(&page);
    return status;
}

static wd_status build_everything(const void *context, wd_allocator allocator, wd_error *error)
{
    wd_scene_file file;
    wd_scene *scene = NULL;
    wd_status status = read_battle(context, allocator, &file, error);
    if (status == WD_OK) {
        status = wd_scene_create(&file.def, &scene, error);
    }
    if (status == WD_OK) {
        status = write_throw_report(file.def.world, allocator, error);
    }
    wd_scene_destroy(scene);
    wd_scene_file_release(&file);
    return status;
}

TEST(any_allocation_may_fail)
{
    assert_survives_every_failed_allocation(build_everything, BREACH);
}

TEST(a_mistake_in_the_file_is_named_with_its_place)
{
    static const char *const mistakes[][2] = {
        {"'shots': [{'from': 'a', 'at': 'wlaker'}]",
         "shots[0].at: no actor is named \"wlaker\"; the nearest is \"walker\""},
        {"'shots': [{'from': 'a', 'at': 'walker'}]",
         "shots[0]: a timed shot is between two combatants"},
        {"'shots': [{'from': 'a', 'at': 'a'}]", "the same actor"},
        {"'shots': [{'from': 'a'}]", "\"at\""},
        {"'shots': [{'from': 'a', 'at': 'b', 'time': -1}]", "shots[0].time: time is -1"},
        {"'shots': [{'from': 'a', 'at': 'b', 'weapon': {'pellets': 0}}]", "weapon.pellets: "},
        {"'shots': [{'from': 'a', 'at': 'b', 'weapon': {'pelets': 2}}]", "\"pellets\""},
        {"'shots': [{'from': 'a', 'at': 'b', 'tilt': 89, 'weapon': {'pellets': 2}}]", "spread"},
        {"'throws': [{'from': 'a', 'at': 'b', 'grenade': {'fuse': -1}}]",
         "grenade.fuse: fuse is -1"},
        {"'throws': [{'from': 'a', 'at': 'b', 'repeat': 10000}, {'from': 'b', 'at': 'a'}]",
         "throws[1]: with this one"},
        {"'volumes': [{'box': {'min': [1, 1, 1], 'max': [0, 2, 2]}}]", "volumes[0].box: min must"},
        {"'obstacles': [{'hit_points': 5}]", "obstacles[0]: it needs exactly one"},
        {"'shots': [{'from': 'a', 'at': 'b', 'aim_offset': [0, 1001, 0]}]", "aim_offset"},
        {"'aiming': {'skill_weight': -1}", "aiming.skill_weight: "},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        wd_scene_file file;
        wd_error error = {0};
        assert_int_not_equal(read_battle(mistakes[i][0], (wd_allocator){0}, &file, &error), WD_OK);
        if (strstr(error.message, mistakes[i][1]) == NULL) {
            fail_msg("\"%s\" lacks \"%s\"", error.message, mistakes[i][1]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shots_come_in_their_ticks_until_the_target_is_down),
        cmocka_unit_test(a_shot_goes_where_its_offset_aims_it),
        cmocka_unit_test(a_grenade_breaks_a_wall_and_opens_the_line_of_fire),
        cmocka_unit_test(fragments_strike_any_actor_by_the_share_of_the_sphere_that_it_fills),
        cmocka_unit_test(a_throw_that_cannot_be_made_says_why),
        cmocka_unit_test(the_hash_covers_the_shots_the_cover_and_a_grenade_in_flight),
        cmocka_unit_test(the_grid_round_a_line_of_fire_answers_as_the_whole_grid_does),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(a_mistake_in_the_file_is_named_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
