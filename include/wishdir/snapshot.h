// All that changes in a scene, as bytes: for rollback, saved games and rewinding. docs/rollback.md
// has the format, which is the same on every platform and which every later release reads.
//
//     size_t capacity = wd_scene_snapshot_capacity(scene), size;
//     void *bytes = malloc(capacity);
//     wd_scene_save(scene, bytes, capacity, &size, &error);
//     ... wd_scene_step() ...
//     wd_scene_load(scene, bytes, size, &error);
//
// A snapshot holds state and no definitions: it is loaded into the scene that it came from, or into
// another that was built the same way. The world's dynamic layer is part of it, with any instances
// that the host has put there, but not the host's capsules.
#ifndef WISHDIR_SNAPSHOT_H
#define WISHDIR_SNAPSHOT_H

#include "wishdir/scene.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WD_SNAPSHOT_VERSION 1

/// The first 8 bytes of every snapshot.
#define WD_SNAPSHOT_MAGIC "\x89WDSNAP\n"

/// Bytes that hold any snapshot of this scene, at any tick. Most are far smaller. 0 for NULL.
WD_API size_t wd_scene_snapshot_capacity(const wd_scene *scene);

/// Writes a snapshot and its size. Never allocates. Fails with WD_ERROR_LIMIT if `capacity` is less
/// than wd_scene_snapshot_capacity(). The bytes need no alignment.
WD_API wd_status wd_scene_save(const wd_scene *scene, void *bytes, size_t capacity, size_t *size,
                               wd_error *error);

/// Puts the scene back, or forward, to a snapshot, and clears its actors' events. Never allocates.
/// On failure the scene is as it was, and the status is WD_ERROR_FORMAT for a damaged snapshot,
/// WD_ERROR_ARGUMENT for one of another scene, and WD_ERROR_UNSUPPORTED for one that needs a newer
/// release.
WD_API wd_status wd_scene_load(wd_scene *scene, const void *bytes, size_t size, wd_error *error);

typedef struct wd_snapshot_info {
    uint32_t version;
    uint64_t ticks; ///< That the scene had run.
    float dt;
    uint32_t actor_count;
    uint32_t platform_count;
    uint32_t obstacle_count;
    uint32_t attack_count;
    uint64_t checksum; ///< Of all the bytes. Peers whose checksums agree have the same state.
} wd_snapshot_info;

/// Checks the length and the checksum, and reads what needs no scene. On failure `*info` is zeroed.
WD_API wd_status wd_snapshot_describe(const void *bytes, size_t size, wd_snapshot_info *info,
                                      wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
