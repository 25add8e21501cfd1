// A character runs up to a ledge, jumps onto it, and runs on.
#include <stdio.h>
#include <wishdir/wishdir.h>

int main(void)
{
    wd_solid solids[] = {wd_solid_box((wd_vec3){-20, -1, -20}, (wd_vec3){20, 0, 20}), // floor
                         wd_solid_box((wd_vec3){4, 0, -20}, (wd_vec3){20, 1, 20})};   // ledge
    wd_world_def level = wd_world_default();
    level.solids = solids;
    level.solid_count = 2;
    wd_world *world;
    wd_error error;
    wd_status status = wd_world_create(&level, &world, &error);

    wd_character_def def = wd_character_default();
    wd_character_state hero = {.mover.position = {0, 0, 0}};
    for (int tick = 1; tick <= 120 && status == WD_OK; tick++) {
        wd_collider collider = wd_world_collider(world);
        wd_character_input input = {.wish = {1, 0, 0}, .jump = tick == 30};
        status = wd_character_step(&def, &hero, &input, &collider, 1.0f / 60, NULL, &error);
        if (tick % 20 == 0) {
            printf("tick %3d: x %.1f, y %.1f, %s\n", tick, hero.mover.position.x,
                   hero.mover.position.y, hero.mover.on_ground ? "running" : "in the air");
        }
    }
    if (status != WD_OK) {
        puts(error.message);
    }
    wd_world_destroy(world);
    return status != WD_OK;
}
