// A scene with every controller, driver and moving part in it, and a host that meddles with it.
#ifndef TESTS_SUPPORT_FAIRGROUND_H
#define TESTS_SUPPORT_FAIRGROUND_H

#include "support/allocator.h"
#include "support/reseal.h"
#include "wishdir/scene_file.h"

/// It must stay where it is, since the scene's allocator points into it.
typedef struct fairground {
    test_heap heap;
    wd_scene_file file;
    wd_scene *scene;
} fairground;

/// Reads the file only, so that a test can change it.
void fairground_read(fairground *fair);
void fairground_open(fairground *fair);
void fairground_close(fairground *fair);

/// Runs a tick. What the host does in it depends only on `seed` and on the tick.
void fairground_step(wd_scene *scene, uint64_t seed);

snapshot snapshot_of(const wd_scene *scene);

#endif
