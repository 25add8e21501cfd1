// usage: wishdir_bench_workload write|judge FOLDER LEVEL
// Lends the character workload to the benchmark of the npm package, so that it is defined once.
//
//   write   prints the level, the spawn points and the steering, as workload.mts reads them
//   judge   reads centres as triples of doubles, and prints how many of them penetrate the level
#include "levels.h"
#include "workload/inputs.h"

#include <stdlib.h>
#include <string.h>

#define LEAST_AXIS_DISTANCE 0.34

static void put(const void *items, size_t size, size_t count)
{
    if (fwrite(items, size, count, stdout) != count) {
        bench_fail("cannot write the workload");
    }
}

static void write_workload(const bench_inputs *inputs)
{
    const bench_mesh *mesh = &inputs->mesh;
    const uint32_t counts[] = {mesh->vertex_count, mesh->triangle_count, BENCH_CHARACTERS,
                               BENCH_TICKS};
    put(counts, sizeof counts, 1);
    put(&inputs->respawn_height, sizeof inputs->respawn_height, 1);
    put(mesh->vertices, sizeof(wd_vec3), mesh->vertex_count);
    put(mesh->indices, 3 * sizeof(uint32_t), mesh->triangle_count);
    put(inputs->spawns, sizeof inputs->spawns, 1);
    for (size_t tick = 0; tick < BENCH_TICKS; tick++) {
        for (size_t i = 0; i < BENCH_CHARACTERS; i++) {
            const bench_wish wish = inputs->wishes[tick][i];
            const float parts[] = {wish.x, wish.z, wish.jump ? 1.0f : 0.0f};
            put(parts, sizeof parts, 1);
        }
    }
}

static void judge(const bench_inputs *inputs)
{
    size_t count = 0;
    for (dvec centre; fread(&centre, sizeof centre, 1, stdin) == 1;) {
        count += bench_axis_distance(&inputs->ruler, centre, BENCH_HALF_AXIS, BENCH_RADIUS) <
                 LEAST_AXIS_DISTANCE;
    }
    bench_print(stdout, "%zu\n", count);
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        bench_fail("usage: wishdir_bench_workload write|judge FOLDER LEVEL");
    }
    const bool judges = strcmp(argv[1], "judge") == 0;
    const bench_options options = {
        .level_folder = argv[2], .levels = &argv[3], .level_count = 1, .scale = 1};
    size_t count;
    bench_level *levels = bench_load_levels(&options, &count);
    bench_inputs *inputs = bench_inputs_create(&levels->mesh);
    if (inputs == NULL) {
        bench_fail("%s has no floor to stand on", levels->name);
    }
    (judges ? judge : write_workload)(inputs);
    bench_inputs_free(inputs);
    bench_mesh_free(&levels->mesh);
    free(levels);
    return 0;
}
