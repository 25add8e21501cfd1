#include "uses.h"

#include "wishdir/character.h"
#include "wishdir/formats.h"
#include "wishdir/path_file.h"
#include "wishdir/road_file.h"

#include <math.h>

// A small file may rightly stand for millions of triangles or vertices. Going on with those would
// only slow the search.
enum {
    MOST_TRIANGLES = 2000,
    MOST_VERTICES = 2000,
    ROAD_PIECES = 40,
    WALK_TICKS = 6,
    SCENE_TICKS = 3
};

bool fuzz_is_finite(wd_vec3 v)
{
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

void fuzz_walk(fuzz_run *run, const wd_world *world)
{
    const wd_bounds bounds = wd_world_describe(world).bounds;
    const wd_collider collider = wd_world_collider(world);
    const wd_character_def def = wd_character_default();
    wd_character_state hero = {
        .mover.position = {(bounds.min.x + bounds.max.x) / 2, bounds.min.y, bounds.min.z}};
    for (int tick = 0; tick < WALK_TICKS; tick++) {
        const wd_character_input input = {.wish = {0.5f, 0, 1}, .jump = tick == 3};
        FUZZ_REQUIRE(wd_character_step(&def, &hero, &input, &collider, 0.1f, NULL, &run->error) ==
                     WD_OK);
        FUZZ_REQUIRE(fuzz_is_finite(hero.mover.position) && fuzz_is_finite(hero.mover.velocity));
    }
}

void fuzz_run_scene(fuzz_run *run, wd_scene *scene)
{
    for (int tick = 0; tick < SCENE_TICKS; tick++) {
        if (!fuzz_ok(run, wd_scene_step(scene, &run->error))) {
            return;
        }
        for (uint32_t i = 0; i < wd_scene_describe(scene).actor_count; i++) {
            const wd_actor_info actor = wd_scene_actor(scene, i);
            FUZZ_REQUIRE(fuzz_is_finite(actor.position) && fuzz_is_finite(actor.velocity));
            FUZZ_REQUIRE(isfinite(actor.facing));
        }
    }
}

static void check_mesh(wd_mesh mesh)
{
    for (size_t i = 0; i < 3 * (size_t)mesh.triangle_count; i++) {
        FUZZ_REQUIRE(mesh.indices[i] < mesh.vertex_count);
        FUZZ_REQUIRE(fuzz_is_finite(mesh.vertices[mesh.indices[i]]));
    }
}

static void walk_on_mesh(fuzz_run *run, wd_mesh mesh)
{
    const wd_solid solid = wd_solid_mesh(mesh);
    wd_world_def def = wd_world_default();
    def.solids = &solid;
    def.solid_count = 1;
    def.allocator = run->options.allocator;
    wd_world *world;
    if (fuzz_ok(run, wd_world_create(&def, &world, &run->error))) {
        fuzz_walk(run, world);
        wd_world_destroy(world);
    }
}

void fuzz_mesh_file(fuzz_run *run, const wd_source *source)
{
    wd_mesh_file file;
    if (!fuzz_ok(run, wd_mesh_file_read(source, &run->options, &file, &run->error))) {
        return;
    }
    if (file.mesh.triangle_count <= MOST_TRIANGLES) {
        check_mesh(file.mesh);
        walk_on_mesh(run, file.mesh);
    }
    wd_mesh_file_release(&file);
}

static void build_road(fuzz_run *run, const wd_path *path)
{
    const double length = wd_path_describe(path).length;
    FUZZ_REQUIRE(isfinite(length) && length > 0);
    wd_road_def def = wd_road_default();
    def.width = length / 20;
    def.piece_length = length / ROAD_PIECES;
    def.allocator = run->options.allocator;
    wd_road road;
    if (fuzz_ok(run, wd_road_build(path, &def, &road, &run->error))) {
        check_mesh(road.mesh);
        fuzz_ok(run, wd_road_write_vbuf(&road, 1, fuzz_sink(), &run->error));
        wd_road_release(&road);
    }
}

void fuzz_path_file(fuzz_run *run, const char *name)
{
    const wd_source source = fuzz_source(run, name);
    wd_path_file file;
    if (!fuzz_ok(run, wd_path_file_read(&source, NULL, &run->options, &file, &run->error))) {
        return;
    }
    wd_path *path = NULL;
    const bool is_small = file.def.point_count <= MOST_VERTICES && file.def.precision <= 8;
    if (is_small && fuzz_ok(run, wd_path_create(&file.def, &path, &run->error)) &&
        wd_path_describe(path).vertex_count <= MOST_VERTICES) {
        build_road(run, path);
    }
    wd_path_destroy(path);
    wd_path_file_release(&file);
}
