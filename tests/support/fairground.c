#include "support/fairground.h"

#include "support/scenes.h"
#include "support/testing.h"

#include <stdlib.h>

enum {
    HOSTED_ACTORS = 6,
    RAFT = 4
};

void fairground_read(fairground *fair)
{
    *fair = (fairground){0};
    const wd_read_options options = {.allocator = test_heap_allocator(&fair->heap)};
    wd_source source;
    assert_ok(
        wd_source_open_file(TEST_DATA_DIR "/snapshots/fairground.json", NULL, &source, &error));
    assert_ok(wd_scene_file_read(&source, &options, &fair->file, &error));
    wd_source_close(&source);
}

void fairground_open(fairground *fair)
{
    fairground_read(fair);
    fair->scene = scene_from(&fair->file.def);
}

void fairground_close(fairground *fair)
{
    wd_scene_destroy(fair->scene);
    wd_scene_file_release(&fair->file);
    assert_int_equal(fair->heap.bytes, 0);
}

static wd_vec3 random_vector(wd_random *random, float reach)
{
    wd_vec3 v;
    v.x = wd_random_range(random, -reach, reach);
    v.y = wd_random_range(random, -reach, reach);
    v.z = wd_random_range(random, -reach, reach);
    return v;
}

static wd_actor_input random_input(wd_random *random)
{
    wd_actor_input input = {.velocity = random_vector(random, 2.0f)};
    input.push = random_vector(random, 3.0f);
    input.character.wish = random_vector(random, 1.0f);
    input.character.jump = wd_random_index(random, 2) == 0;
    input.character.crouch = wd_random_index(random, 4) == 0;
    input.character.drop = wd_random_index(random, 4) == 0;
    input.character.knockback = random_vector(random, wd_random_index(random, 8) == 0 ? 0.3f : 0);
    input.command.msec = 3 + wd_random_index(random, 25);
    input.command.yaw = wd_random_range(random, -180.0f, 180.0f);
    input.command.forwardmove = wd_random_range(random, 0.0f, 100.0f);
    input.command.buttons = wd_random_index(random, 8);
    return input;
}

// An input stays until the next is set, so a snapshot has to hold it.
void fairground_step(wd_scene *scene, uint64_t seed)
{
    wd_random random = {wd_hash_u64(seed, wd_scene_describe(scene).ticks)};
    for (uint32_t actor = 0; actor < HOSTED_ACTORS; actor++) {
        if (wd_random_index(&random, 12) == 0) {
            const wd_actor_input input = random_input(&random);
            assert_ok(wd_scene_set_input(scene, actor, &input, &error));
        }
    }
    if (wd_random_index(&random, 3) == 0) {
        wd_pose pose = wd_scene_platform(scene, RAFT).pose;
        pose.position.z += wd_random_range(&random, -0.03f, 0.03f);
        assert_ok(wd_scene_drive_platform(scene, RAFT, pose, &error));
    }
    if (wd_random_index(&random, 100) == 0) {
        const uint32_t actor = wd_random_index(&random, HOSTED_ACTORS);
        assert_ok(wd_scene_teleport(scene, actor, (wd_vec3){1.5f, 1.0f, 4.5f}, 1.0f, &error));
    }
    assert_ok(wd_scene_step(scene, &error));
}

snapshot snapshot_of(const wd_scene *scene)
{
    const size_t capacity = wd_scene_snapshot_capacity(scene);
    snapshot saved = {malloc(capacity), 0};
    assert_ok(wd_scene_save(scene, saved.bytes, capacity, &saved.size, &error));
    return saved;
}
