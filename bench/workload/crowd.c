#include "workload/crowd.h"

#include <stdlib.h>

bench_wish bench_wish_along(dvec heading, double speed, bool jump)
{
    return (bench_wish){(float)(speed * heading.x), (float)(speed * heading.z), jump};
}

bench_crowd bench_crowd_create(const bench_library *library, void *level, const wd_vec3 *centres,
                               size_t count)
{
    bench_crowd crowd = {library, library->create_characters(level, count),
                         bench_allocate(count, sizeof(bench_walker)), count};
    for (size_t i = 0; i < count; i++) {
        bench_crowd_place(&crowd, i, centres[i]);
    }
    return crowd;
}

void bench_crowd_free(bench_crowd *crowd)
{
    crowd->library->destroy_characters(crowd->characters);
    free(crowd->walkers);
    *crowd = (bench_crowd){0};
}

void bench_crowd_place(bench_crowd *crowd, size_t index, wd_vec3 centre)
{
    crowd->library->place(crowd->characters, index, centre);
    crowd->walkers[index] = (bench_walker){.centre = dvec_widen(centre)};
}

static float vertical_speed(const bench_walker *walker, bool jump)
{
    float speed = walker->velocity.y;
    if (walker->grounded && speed <= 0) {
        speed = jump ? BENCH_JUMP_SPEED : 0;
    }
    speed -= (float)BENCH_GRAVITY * (float)BENCH_DT;
    return speed > -BENCH_FALL_LIMIT ? speed : -BENCH_FALL_LIMIT;
}

void bench_crowd_wish(bench_crowd *crowd, const bench_wish *wishes)
{
    for (size_t i = 0; i < crowd->count; i++) {
        bench_walker *walker = &crowd->walkers[i];
        const bench_wish wish = wishes[i];
        walker->velocity = (wd_vec3){wish.x, vertical_speed(walker, wish.jump), wish.z};
    }
}

void bench_crowd_step(bench_crowd *crowd, const bench_wish *wishes)
{
    bench_crowd_wish(crowd, wishes);
    crowd->library->move(crowd->characters, crowd->walkers, 0, crowd->count);
}

void bench_print_walker(FILE *out, int tick, const bench_walker *walker)
{
    const dvec velocity = dvec_widen(walker->velocity);
    bench_print(out, "tick %3d  velocity %.9g %.9g %.9g  centre %.9g %.9g %.9g  %s", tick,
                velocity.x, velocity.y, velocity.z, walker->centre.x, walker->centre.y,
                walker->centre.z, walker->grounded ? "ground" : "air");
}
