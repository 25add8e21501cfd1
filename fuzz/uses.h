// What a program goes on to do with a file that was read, since a reader that lets nonsense through
// does its harm there.
#ifndef FUZZ_USES_H
#define FUZZ_USES_H

#include "harness.h"
#include "wishdir/scene.h"

/// Reads a mesh, builds a world of it, and walks there.
void fuzz_mesh_file(fuzz_run *run, const wd_source *source);

/// Reads the input as a path, builds its road, and exports that.
void fuzz_path_file(fuzz_run *run, const char *name);

/// A character runs and jumps from the middle of the level, and must stay finite.
void fuzz_walk(fuzz_run *run, const wd_world *world);

/// Runs a few ticks, until one is refused. Every actor must stay finite.
void fuzz_run_scene(fuzz_run *run, wd_scene *scene);

bool fuzz_is_finite(wd_vec3 v);

#endif
