// Casts a ray at a floor 5 m below, and exits with 0 if it is found there.
#include <wishdir/wishdir.h>

int main(void)
{
    const wd_solid floor = wd_solid_box((wd_vec3){-20, -1, -20}, (wd_vec3){20, 0, 20});
    wd_world_def def = wd_world_default();
    def.solids = &floor;
    def.solid_count = 1;
    wd_world *world;
    if (wd_world_create(&def, &world, NULL) != WD_OK) {
        return 1;
    }
    const wd_cast ray = {.origin = {0, 5, 0}, .motion = {0, -10, 0}};
    wd_hit hit;
    const wd_status status = wd_world_cast(world, &ray, &hit, NULL);
    wd_world_destroy(world);
    return status == WD_OK && hit.distance > 4.999f && hit.distance < 5.001f ? 0 : 1;
}
