// wishdir, through its public interface and with its defaults.
#include "workload/library.h"

#include "wishdir/mover.h"
#include "wishdir/world.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct movers {
    wd_mover_def def;
    wd_collider collider;
    wd_world *world;
    size_t machine_count;
    wd_instance_id machines[BENCH_MACHINE_COUNT];
    wd_mover_state states[];
} movers;

wd_world *bench_create_world(const bench_mesh *mesh, wd_allocator allocator)
{
    const wd_solid solid = wd_solid_mesh(
        (wd_mesh){mesh->vertices, mesh->vertex_count, mesh->indices, mesh->triangle_count});
    wd_world_def def = wd_world_default();
    def.solids = &solid;
    def.solid_count = 1;
    def.allocator = allocator;
    wd_world *world;
    wd_error error;
    bench_require(wd_world_create(&def, &world, &error), &error);
    return world;
}

static void *build(const bench_mesh *mesh)
{
    return bench_create_world(mesh, (wd_allocator){0});
}

static void destroy(void *level)
{
    wd_world_destroy(level);
}

static const char *version(void)
{
    static char text[64];
    bench_mesh mesh = bench_mesh_reserve(4, 2);
    bench_mesh_add_quad(&mesh, (const dvec[]){{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 0, 0}});
    wd_world *world = build(&mesh);
    (void)snprintf(text, sizeof text, "%s, instruction set %s", wd_version(),
                   wd_world_describe(world).simd);
    destroy(world);
    bench_mesh_free(&mesh);
    return text;
}

// Counted at the allocator, so that the figure does not rest on the library's word.
static size_t bytes(const bench_mesh *mesh)
{
    bench_heap heap = {0};
    wd_world *world = bench_create_world(mesh, bench_counting(&heap));
    const size_t total = heap.bytes;
    destroy(world);
    return total;
}

static bench_hits cast_all(const wd_world *world, wd_shape shape, const bench_query *queries,
                           size_t count)
{
    bench_hits hits = {0};
    wd_error error;
    for (size_t i = 0; i < count; i++) {
        const wd_cast cast = {
            .shape = shape, .origin = queries[i].origin, .motion = queries[i].motion};
        wd_hit hit;
        bench_require(wd_world_cast(world, &cast, &hit, &error), &error);
        if (hit.found) {
            hits.count++;
            hits.distance += (double)hit.distance;
        }
    }
    return hits;
}

static bench_hits rays(void *level, const bench_query *queries, size_t count)
{
    return cast_all(level, (wd_shape){.kind = WD_SHAPE_POINT}, queries, count);
}

static uint32_t any_rays(void *level, const bench_query *queries, size_t count)
{
    uint32_t hits = 0;
    wd_error error;
    for (size_t i = 0; i < count; i++) {
        const wd_cast ray = {.origin = queries[i].origin, .motion = queries[i].motion};
        bool blocked;
        bench_require(wd_world_cast_any(level, &ray, &blocked, &error), &error);
        hits += blocked;
    }
    return hits;
}

static bench_hits casts(void *level, bench_shape shape, const bench_query *queries, size_t count)
{
    const float radius = (float)BENCH_RADIUS;
    const float half_height = (float)BENCH_HALF_HEIGHT;
    const wd_shape shapes[] = {
        [BENCH_SPHERE] = wd_shape_sphere(radius),
        [BENCH_CAPSULE] = wd_shape_capsule(radius, 2 * half_height),
        [BENCH_BOX] = wd_shape_box((wd_vec3){radius, half_height, radius}),
    };
    return cast_all(level, shapes[shape], queries, count);
}

wd_mover_def bench_mover(void)
{
    wd_mover_def def = wd_mover_default();
    def.radius = (float)BENCH_RADIUS;
    def.height = (float)(2 * BENCH_HALF_HEIGHT);
    def.step_height = (float)BENCH_STEP_HEIGHT;
    def.slope_limit = wd_radians((float)BENCH_SLOPE_LIMIT);
    def.snap_distance = (float)BENCH_SNAP_DISTANCE;
    return def;
}

static void *create_characters(void *level, size_t count)
{
    movers *all = bench_allocate(1, sizeof *all + count * sizeof(wd_mover_state));
    all->def = bench_mover();
    all->world = level;
    all->collider = wd_world_collider(level);
    return all;
}

static void place(void *characters, size_t index, wd_vec3 centre)
{
    movers *all = characters;
    const dvec feet = dvec_sub(dvec_widen(centre), dvec_of(0, BENCH_HALF_HEIGHT, 0));
    all->states[index] = (wd_mover_state){.position = dvec_round(feet)};
}

static void move(void *characters, bench_walker *walkers, size_t first, size_t count)
{
    movers *all = characters;
    wd_error error;
    // The timed runs have no machines, and no use for events.
    wd_mover_events events;
    wd_mover_events *wanted = all->machine_count > 0 ? &events : NULL;
    for (size_t i = first; i < first + count; i++) {
        wd_mover_state *state = &all->states[i];
        bench_require(wd_mover_step(&all->def, state, walkers[i].velocity, &all->collider,
                                    (float)BENCH_DT, wanted, &error),
                      &error);
        walkers[i].centre = dvec_add(dvec_widen(state->position), dvec_of(0, BENCH_HALF_HEIGHT, 0));
        walkers[i].grounded = state->on_ground;
        walkers[i].crushed = wanted != NULL && wanted->crushed;
    }
}

static void add_machine(void *characters, wd_vec3 half, wd_pose pose)
{
    movers *all = characters;
    const wd_solid box = wd_solid_box((wd_vec3){-half.x, -half.y, -half.z}, half);
    wd_instance_def def = wd_instance_default();
    def.pose = pose;
    wd_error error;
    bench_require(wd_world_add_model(all->world, &box, 1, &def.model, &error), &error);
    wd_instance_id *id = &all->machines[all->machine_count++];
    bench_require(wd_world_add_instance(all->world, &def, id, &error), &error);
}

static void move_machine(void *characters, size_t index, wd_pose pose, bool at_once)
{
    movers *all = characters;
    const wd_instance_id id = all->machines[index];
    wd_error error;
    bench_require(at_once ? wd_world_move_instance(all->world, id, pose, &error)
                          : wd_world_drive_instance(all->world, id, pose, (float)BENCH_DT, &error),
                  &error);
}

const bench_library bench_wishdir = {
    .name = "wishdir",
    .family = "wishdir",
    .version = version,
    .build = build,
    .destroy = destroy,
    .bytes = bytes,
    .rays = rays,
    .any_rays = any_rays,
    .casts = casts,
    .create_characters = create_characters,
    .destroy_characters = free,
    .place = place,
    .move = move,
    .add_machine = add_machine,
    .move_machine = move_machine,
};
