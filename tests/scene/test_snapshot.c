// Saving and loading scenes. The bytes themselves are the subject of test_snapshot_format.c.
#include "support/fairground.h"
#include "support/scenes.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

enum {
    TICKS = 330
};

static void assert_same_bytes(const wd_scene *scene, snapshot expected)
{
    const snapshot actual = snapshot_of(scene);
    assert_int_equal(actual.size, expected.size);
    assert_memory_equal(actual.bytes, expected.bytes, expected.size);
    free(actual.bytes);
}

static void run_until(wd_scene *scene, uint64_t tick, uint64_t seed)
{
    while (wd_scene_describe(scene).ticks < tick) {
        fairground_step(scene, seed);
    }
}

TEST(the_fairground_does_what_a_snapshot_must_survive)
{
    fairground fair;
    fairground_open(&fair);
    bool swam = false;
    bool crouched = false;
    bool carried = false;
    uint32_t crushes = 0;
    uint32_t respawns = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        fairground_step(fair.scene, 1);
        for (uint32_t i = 0; i < fair.file.def.actor_count; i++) {
            const wd_character_state *state = &wd_scene_actor_state(fair.scene, i)->character;
            swam |= state->swimming;
            crouched |= state->crouched;
            carried |= state->mover.ground_velocity.x != 0.0f;
            crushes += wd_scene_actor(fair.scene, i).crushes;
            respawns += wd_scene_actor(fair.scene, i).respawns;
        }
    }
    assert_true(swam && crouched && carried);
    assert_true(crushes > 0);
    assert_true(respawns > 0);
    const wd_combat_info combat = wd_scene_combat(fair.scene);
    assert_true(combat.obstacles[0].destroyed);
    assert_true(combat.obstacles[1].destroyed);
    assert_int_equal(combat.attacks[0].status, WD_ATTACK_BLOCKED);
    assert_int_equal(combat.attacks[combat.attack_count - 1].status, WD_ATTACK_DETONATED);

    bool seen[WD_CONTROLLER_COUNT] = {false};
    for (uint32_t i = 0; i < fair.file.def.actor_count; i++) {
        seen[fair.file.actors[i].controller] = true;
    }
    assert_null(memchr(seen, false, sizeof seen));
    fairground_close(&fair);
}

static void check_replays(uint64_t seed)
{
    static snapshot saved[TICKS + 1];
    static uint64_t hashes[TICKS + 1];
    fairground fairs[2];
    fairground_open(&fairs[0]);
    fairground_open(&fairs[1]);
    for (uint32_t tick = 0; tick <= TICKS; tick++) {
        run_until(fairs[0].scene, tick, seed);
        saved[tick] = snapshot_of(fairs[0].scene);
        hashes[tick] = wd_scene_hash(fairs[0].scene);
    }

    // The second scene is new the first time. Both then go wherever the dice say, by way of a few
    // ticks of another history.
    wd_random random = {seed};
    for (int round = 0; round < 24; round++) {
        wd_scene *scene = fairs[round % 2].scene;
        const uint32_t from = wd_random_index(&random, TICKS);
        const uint32_t to = round < 2 || from + 20 > TICKS ? TICKS : from + 20;
        assert_ok(wd_scene_load(scene, saved[from].bytes, saved[from].size, &error));
        assert_int_equal(wd_scene_hash(scene), hashes[from]);
        for (uint32_t tick = from + 1; tick <= to; tick++) {
            fairground_step(scene, seed);
            assert_int_equal(wd_scene_hash(scene), hashes[tick]);
        }
        assert_same_bytes(scene, saved[to]);
        run_until(scene, to + 5, seed + 100);
    }
    for (uint32_t tick = 0; tick <= TICKS; tick++) {
        free(saved[tick].bytes);
    }
    fairground_close(&fairs[0]);
    fairground_close(&fairs[1]);
}

TEST(restoring_at_a_random_tick_and_replaying_gives_the_same_hash)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        check_replays(seed);
    }
}

static uint64_t grid_hash(wd_scene *scene)
{
    uint32_t gunner = 0;
    assert_true(wd_scene_find_actor(scene, "gunner", &gunner));
    wd_battlefield field;
    wd_shot shot;
    assert_ok(wd_scene_aim(scene, gunner, gunner + 1, &field, &shot, &error));
    return wd_grid_describe(field.grid).hash;
}

TEST(broken_obstacles_come_back_in_the_world_and_the_grid_with_no_allocation)
{
    fairground fair;
    fairground_open(&fair);
    const wd_cast at_fence = {.origin = {-5, 2.5f, -7.5f}, .motion = {2, 0, 0}};
    const uint64_t whole = grid_hash(fair.scene);
    const size_t allocations = fair.heap.allocations;
    const snapshot start = snapshot_of(fair.scene);
    run_until(fair.scene, TICKS, 1);
    const snapshot end = snapshot_of(fair.scene);
    const uint64_t broken = grid_hash(fair.scene);
    assert_true(broken != whole);

    for (int round = 0; round < 4; round++) {
        const snapshot wanted = round % 2 == 0 ? start : end;
        assert_ok(wd_scene_load(fair.scene, wanted.bytes, wanted.size, &error));
        bool blocked = false;
        assert_ok(wd_world_cast_any(fair.file.def.world, &at_fence, &blocked, &error));
        assert_int_equal(blocked, round % 2 == 0);
        assert_int_equal(grid_hash(fair.scene), round % 2 == 0 ? whole : broken);
    }
    assert_int_equal(fair.heap.allocations, allocations);
    free(start.bytes);
    free(end.bytes);
    fairground_close(&fair);
}

static wd_instance_id add_block(const fairground *fair, float y)
{
    wd_instance_def def = wd_instance_default();
    def.model = fair->file.def.platforms[0].model;
    def.pose.position = (wd_vec3){0, y, 50};
    wd_instance_id id = 0;
    assert_ok(wd_world_add_instance(fair->file.def.world, &def, &id, &error));
    return id;
}

TEST(a_hosts_own_instances_are_restored_and_later_ones_get_the_same_ids)
{
    fairground fair;
    fairground_open(&fair);
    wd_world *world = fair.file.def.world;
    const wd_instance_id gone = add_block(&fair, 1);
    const wd_instance_id kept = add_block(&fair, 2);
    assert_ok(wd_world_remove_instance(world, gone, &error));
    const snapshot saved = snapshot_of(fair.scene);

    const wd_instance_id later[] = {add_block(&fair, 3), add_block(&fair, 4)};
    assert_ok(wd_world_remove_instance(world, kept, &error));
    assert_ok(wd_scene_load(fair.scene, saved.bytes, saved.size, &error));

    wd_hit hit;
    assert_ok(
        wd_world_cast(world, &(wd_cast){.origin = {0, 9, 50}, .motion = {0, -9, 0}}, &hit, &error));
    assert_int_equal(hit.surface.instance, kept);
    assert_near(hit.point.y, 2, 1e-5);
    assert_int_equal(add_block(&fair, 3), later[0]);
    assert_int_equal(add_block(&fair, 4), later[1]);
    free(saved.bytes);
    fairground_close(&fair);
}

TEST(every_truncation_and_every_changed_byte_is_refused_and_changes_nothing)
{
    fairground fair;
    fairground_open(&fair);
    run_until(fair.scene, 40, 1);
    const snapshot saved = snapshot_of(fair.scene);
    run_until(fair.scene, 50, 1);
    const snapshot before = snapshot_of(fair.scene);
    wd_random random = {1};
    for (size_t i = 0; i < saved.size; i++) {
        // At the end of the block, so that a sanitizer sees a read past it.
        uint8_t *cut = malloc(i + 1);
        memcpy(cut + 1, saved.bytes, i);
        assert_refused(wd_scene_load(fair.scene, cut + 1, i, &error), WD_ERROR_FORMAT, "cut short");
        free(cut);

        const uint8_t flip = (uint8_t)(1 + wd_random_index(&random, 255));
        saved.bytes[i] ^= flip;
        assert_refused(wd_scene_load(fair.scene, saved.bytes, saved.size, &error), WD_ERROR_FORMAT,
                       "snapshot");
        saved.bytes[i] ^= flip;
    }
    assert_refused(wd_scene_load(fair.scene, saved.bytes, saved.size + 1, &error), WD_ERROR_FORMAT,
                   "too long");
    assert_same_bytes(fair.scene, before);
    free(saved.bytes);
    free(before.bytes);
    fairground_close(&fair);
}

// Such a snapshot may be valid. What it must never do is crash or stall the steps after it.
TEST(a_changed_byte_under_a_right_checksum_is_refused_or_is_safe)
{
    fairground fair;
    fairground_open(&fair);
    run_until(fair.scene, 90, 1);
    const snapshot saved = snapshot_of(fair.scene);
    const snapshot changed = snapshot_of(fair.scene);
    wd_random random = {2};
    int refused = 0;
    const int rounds = 1500;
    for (int round = 0; round < rounds; round++) {
        memcpy(changed.bytes, saved.bytes, saved.size);
        const uint32_t at = wd_random_index(&random, (uint32_t)saved.size);
        changed.bytes[at] = round % 3 == 0 ? 0x7F : (uint8_t)wd_random_bits(&random);
        reseal(changed);
        wd_error failure = {0};
        if (wd_scene_load(fair.scene, changed.bytes, changed.size, &failure) != WD_OK) {
            assert_non_null(strstr(failure.message, "snapshot"));
            assert_same_bytes(fair.scene, saved);
            refused++;
        } else {
            (void)wd_scene_step(fair.scene, NULL);
            assert_ok(wd_scene_load(fair.scene, saved.bytes, saved.size, &error));
        }
    }
    assert_in_range(refused, rounds / 20, rounds - rounds / 20);
    free(saved.bytes);
    free(changed.bytes);
    fairground_close(&fair);
}

static void assert_is_another_scene(fairground *fair, snapshot saved, const char *why)
{
    fair->scene = scene_from(&fair->file.def);
    const uint64_t hash = wd_scene_hash(fair->scene);
    assert_refused(wd_scene_load(fair->scene, saved.bytes, saved.size, &error), WD_ERROR_ARGUMENT,
                   why);
    assert_int_equal(wd_scene_hash(fair->scene), hash);
    fairground_close(fair);
    fairground_read(fair);
}

TEST(a_snapshot_of_another_scene_is_refused_with_the_difference)
{
    fairground fair;
    fairground_open(&fair);
    run_until(fair.scene, 60, 1);
    const snapshot saved = snapshot_of(fair.scene);
    fairground_close(&fair);

    fairground_read(&fair);
    fair.file.def.dt = 0.01f;
    assert_is_another_scene(&fair, saved, "of another scene: dt is 0.0166667 there, and 0.01 here");
    fair.file.actors[3].name = "rook";
    assert_is_another_scene(&fair, saved, "its actors have other names or controllers");
    fair.file.def.platform_count--;
    assert_is_another_scene(&fair, saved, "the number of platforms is 5 there, and 4 here");
    fair.file.def.combat.attack_count--;
    assert_is_another_scene(&fair, saved, "its obstacles, volumes or attacks differ");
    fair.file.actors[13].row_count = 1;
    assert_is_another_scene(&fair, saved, "actors[13]: it had run 3 rows of inputs");
    fair.file.actors[9].driver = WD_DRIVER_HOST;
    assert_is_another_scene(&fair, saved, "actors[9]: it has another driver");
    fairground_close(&fair);
    free(saved.bytes);
}

TEST(a_level_with_one_box_moved_is_another_scene)
{
    wd_solid solids[] = {wd_solid_box((wd_vec3){-9, -1, -9}, (wd_vec3){9, 0, 9}),
                         wd_solid_box((wd_vec3){1, 0, 1}, (wd_vec3){2, 1, 2})};
    wd_world_def level = wd_world_default();
    level.solids = solids;
    level.solid_count = COUNT_OF(solids);
    wd_scene_def defs[2];
    wd_scene *scenes[2];
    for (size_t i = 0; i < 2; i++) {
        defs[i] = wd_scene_default();
        assert_ok(wd_world_create(&level, &defs[i].world, &error));
        scenes[i] = scene_from(&defs[i]);
        solids[1].box.min.x += 0.001f;
    }
    const snapshot saved = snapshot_of(scenes[0]);
    assert_refused(wd_scene_load(scenes[1], saved.bytes, saved.size, &error), WD_ERROR_ARGUMENT,
                   "its level differs");
    free(saved.bytes);
    for (size_t i = 0; i < 2; i++) {
        wd_scene_destroy(scenes[i]);
        wd_world_destroy(defs[i].world);
    }
}

TEST(saving_needs_room_and_a_finished_tick_and_loading_abandons_one)
{
    fairground fair;
    fairground_open(&fair);
    const snapshot saved = snapshot_of(fair.scene);
    const size_t capacity = wd_scene_snapshot_capacity(fair.scene);
    size_t size = 1;
    assert_refused(wd_scene_save(fair.scene, saved.bytes, capacity - 1, &size, &error),
                   WD_ERROR_LIMIT, "wd_scene_snapshot_capacity()");
    assert_int_equal(size, 0);
    assert_refused(wd_scene_save(NULL, saved.bytes, capacity, &size, &error), WD_ERROR_ARGUMENT,
                   "scene is NULL");
    assert_refused(wd_scene_load(fair.scene, NULL, 100, &error), WD_ERROR_ARGUMENT,
                   "bytes is NULL");

    bool ran = false;
    assert_ok(wd_scene_step_actor(fair.scene, 9, &ran, NULL, &error));
    assert_refused(wd_scene_save(fair.scene, saved.bytes, capacity, &size, &error),
                   WD_ERROR_ARGUMENT, "in the middle of a tick");
    assert_ok(wd_scene_load(fair.scene, saved.bytes, saved.size, &error));
    assert_same_bytes(fair.scene, saved);
    free(saved.bytes);
    fairground_close(&fair);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fairground_does_what_a_snapshot_must_survive),
        cmocka_unit_test(restoring_at_a_random_tick_and_replaying_gives_the_same_hash),
        cmocka_unit_test(broken_obstacles_come_back_in_the_world_and_the_grid_with_no_allocation),
        cmocka_unit_test(a_hosts_own_instances_are_restored_and_later_ones_get_the_same_ids),
        cmocka_unit_test(every_truncation_and_every_changed_byte_is_refused_and_changes_nothing),
        cmocka_unit_test(a_changed_byte_under_a_right_checksum_is_refused_or_is_safe),
        cmocka_unit_test(a_snapshot_of_another_scene_is_refused_with_the_difference),
        cmocka_unit_test(a_level_with_one_box_moved_is_another_scene),
        cmocka_unit_test(saving_needs_room_and_a_finished_tick_and_loading_abandons_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
