// Scene files, which are then run, saved and restored. They may name the few files below.
#include "uses.h"
#include "wishdir/formats.h"
#include "wishdir/scene_file.h"
#include "wishdir/snapshot.h"

#include <stdlib.h>

enum {
    MOST_ACTORS = 32,
    MOST_TRIANGLES = 5000
};

static const char MESH[] = "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 1 -9\nf 1 2 3 4\n";
static const char STEPS[] = "dt,wish_x,jump\n0.01,1,0\n0.02,1,1\n";
static const char PATH[] = "x,y\n0,0\n20,0\n20,20\n";

static const wd_memory_file neighbours[] = {
    {"mesh.obj", MESH, sizeof MESH - 1},
    {"steps.csv", STEPS, sizeof STEPS - 1},
    {"path.csv", PATH, sizeof PATH - 1},
    {0},
};

/// Whatever a scene has come to, it must take back.
static void save_and_restore(fuzz_run *run, wd_scene *scene)
{
    const size_t capacity = wd_scene_snapshot_capacity(scene);
    void *bytes = malloc(capacity);
    size_t size;
    if (fuzz_ok(run, wd_scene_save(scene, bytes, capacity, &size, &run->error))) {
        const uint64_t hash = wd_scene_hash(scene);
        FUZZ_REQUIRE(wd_scene_load(scene, bytes, size, NULL) == WD_OK);
        FUZZ_REQUIRE(wd_scene_hash(scene) == hash);
    }
    free(bytes);
}

void fuzz_one(fuzz_run *run)
{
    const wd_source source = wd_source_from_memory("input", run->bytes, run->size, neighbours);
    wd_file_kind kind;
    fuzz_ok(run, wd_file_identify(&source, &run->options, &kind, &run->error));
    wd_scene_file file;
    if (!fuzz_ok(run, wd_scene_file_read(&source, &run->options, &file, &run->error))) {
        return;
    }
    wd_scene *scene;
    if (file.def.actor_count <= MOST_ACTORS &&
        wd_world_describe(file.def.world).triangle_count <= MOST_TRIANGLES &&
        fuzz_ok(run, wd_scene_create(&file.def, &scene, &run->error))) {
        fuzz_run_scene(run, scene);
        save_and_restore(run, scene);
        wd_scene_destroy(scene);
    }
    wd_scene_file_release(&file);
}
