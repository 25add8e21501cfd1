// What the harness asks of a library. Each call takes a whole batch and loops over it, one public
// call of the library to an item, so that no library pays for an indirect call.
#ifndef BENCH_WORKLOAD_LIBRARY_H
#define BENCH_WORKLOAD_LIBRARY_H

#include "wishdir/mover.h"
#include "workload/mesh.h"

#ifdef __cplusplus
extern "C" {
#endif

// The sizes that all libraries share, in metres, seconds and degrees.
#define BENCH_RAY_LENGTH 100.0
#define BENCH_CAST_LENGTH 4.0
#define BENCH_RADIUS 0.35
#define BENCH_HALF_HEIGHT 0.9
#define BENCH_HALF_AXIS 0.55
#define BENCH_STEP_HEIGHT 0.4
#define BENCH_SLOPE_LIMIT 50.0
#define BENCH_SNAP_DISTANCE 0.5
#define BENCH_GRAVITY 9.81
#define BENCH_DT (1.0 / 60.0)
#define BENCH_MACHINE_COUNT 3

typedef enum bench_shape {
    BENCH_SPHERE,
    BENCH_CAPSULE,
    BENCH_BOX,
} bench_shape;

/// A ray or a cast, in both of the forms that libraries take, so that none has to convert.
typedef struct bench_query {
    wd_vec3 origin;
    wd_vec3 direction; ///< Unit.
    wd_vec3 motion;    ///< The direction times the length.
} bench_query;

typedef struct bench_hits {
    uint32_t count;
    double distance; ///< The sum over the hits.
} bench_hits;

typedef struct bench_walker {
    wd_vec3 velocity; ///< What the harness asks for.
    dvec centre;      ///< Where the library left it.
    bool grounded;    ///< Whether the library says that it stands on walkable ground.
    bool crushed;     ///< Whether the library says that it is.
} bench_walker;

/// A call that a library has no answer to is NULL. A call that fails ends the program.
typedef struct bench_library {
    const char *name;
    const char *family; ///< Modes of one library share it, and are listed together.
    const char *(*version)(void);
    void (*start)(void); ///< Once, before any other call, untimed.

    void *(*build)(const bench_mesh *mesh);
    void (*destroy)(void *level);
    size_t (*bytes)(const bench_mesh *mesh); ///< All that a level of this mesh holds.

    bench_hits (*rays)(void *level, const bench_query *rays, size_t count);
    uint32_t (*any_rays)(void *level, const bench_query *rays, size_t count);
    bench_hits (*casts)(void *level, bench_shape shape, const bench_query *casts, size_t count);

    void *(*create_characters)(void *level, size_t count);
    void (*destroy_characters)(void *characters);
    /// For a character that is new or in the air.
    void (*place)(void *characters, size_t index, wd_vec3 centre);
    /// Steps each of `count` characters from `first` once, for BENCH_DT.
    void (*move)(void *characters, bench_walker *walkers, size_t first, size_t count);

    /// Adds a box that carries and pushes, up to BENCH_MACHINE_COUNT. They count from 0.
    void (*add_machine)(void *characters, wd_vec3 half_extents, wd_pose pose);
    /// Where it is to be after the next move: by a steady motion, or else `at_once`.
    void (*move_machine)(void *characters, size_t index, wd_pose pose, bool at_once);
} bench_library;

/// The character above, as wishdir has it.
wd_mover_def bench_mover(void);
wd_world *bench_create_world(const bench_mesh *mesh, wd_allocator allocator);

extern const bench_library bench_wishdir;
extern const bench_library bench_jolt;
extern const bench_library bench_embree_medium, bench_embree_high, bench_embree_robust;

#ifdef __cplusplus
}
#endif

#endif
