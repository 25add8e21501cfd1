// Pinned hashes of the GoldSrc movement and its wanderer. tests/strafe says that the answers are
// right; these say that every compiler, optimisation level and platform gives the same ones.
#include "strafe/rig.h"
#include "support/host_modes.h"
#include "support/scenes.h"

enum {
    COMMANDS = 400,
    HELD_FOR = 12
};

static uint64_t hash_players(const void *context)
{
    const wd_strafe_command *commands = context;
    wd_world *world = playground();
    uint64_t hash = WD_HASH_START;
    for (int game = WD_GAME_CS16; game <= WD_GAME_HL; game++) {
        rig r = rig_in(world, (wd_game)game, vec3(-470, 30, 200));
        for (size_t i = 0; i < COMMANDS; i++) {
            play(&r, commands[i], HELD_FOR);
            hash = wd_hash_float(wd_strafe_hash(hash, &r.player), r.events.u);
        }
    }
    wd_world_destroy(world);
    return hash;
}

static uint64_t hash_wanderers(const void *context)
{
    (void)context;
    wd_actor_def actors[] = {wd_actor_default(WD_CONTROLLER_CS16),
                             wd_actor_default(WD_CONTROLLER_HL)};
    actors[0].driver = actors[1].driver = WD_DRIVER_WANDER;
    const wd_scene_def def = scene_def_of(playground(), actors, COUNT_OF(actors));
    wd_scene *scene = scene_from(&def);
    run_ticks(scene, 1800);
    const uint64_t hash = wd_scene_hash(scene);
    wd_scene_destroy(scene);
    wd_world_destroy(def.world);
    return hash;
}

TEST(players_give_the_pinned_hash)
{
    static wd_strafe_command commands[COMMANDS];
    wd_random random = {5};
    for (size_t i = 0; i < COMMANDS; i++) {
        commands[i] = random_command(&random);
    }
    assert_int_equal(hash_players(commands), UINT64_C(0x4d716b0e24c0c176));
    assert_same_in_every_host_mode(hash_players, commands);
}

TEST(wanderers_give_the_pinned_hash)
{
    assert_int_equal(hash_wanderers(NULL), UINT64_C(0xd1e4f78738ae61b2));
    assert_same_in_every_host_mode(hash_wanderers, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_give_the_pinned_hash),
        cmocka_unit_test(wanderers_give_the_pinned_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
