// GoldSrc maps, in which a player and a character then move.
#include "uses.h"
#include "wishdir/map_file.h"
#include "wishdir/strafe.h"

static void play(fuzz_run *run, const wd_world *world, wd_vec3 origin)
{
    const wd_hull_collider collider = wd_world_hull_collider(world);
    const wd_strafe_def def = wd_strafe_default(WD_GAME_CS16);
    wd_strafe_state player = wd_strafe_spawn(&def, origin);
    for (uint32_t tick = 0; tick < 12; tick++) {
        const wd_strafe_command command = {
            .msec = 100, .forwardmove = 400, .buttons = tick % 4 == 3 ? WD_BUTTON_DUCK : 0};
        if (!fuzz_ok(run, wd_strafe_step(&def, &player, &command, &collider, NULL, &run->error))) {
            return;
        }
        FUZZ_REQUIRE(fuzz_is_finite(player.origin) && fuzz_is_finite(player.velocity));
    }
}

void fuzz_one(fuzz_run *run)
{
    const wd_source source = fuzz_source(run, "input.bsp");
    wd_map_file file;
    if (!fuzz_ok(run, wd_map_file_read(&source, &run->options, &file, &run->error))) {
        return;
    }
    wd_world *world;
    if (fuzz_ok(run, wd_map_file_create_world(&file, &world, &run->error))) {
        play(run, world, file.spawn_count > 0 ? file.spawns[0].origin : (wd_vec3){0, 0, 40});
        fuzz_walk(run, world);
        wd_world_destroy(world);
    }
    wd_map_file_release(&file);
}
