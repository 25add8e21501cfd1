// The levels of the stress battery: nine closed rooms, each a trap of its own kind, and a step.
#ifndef BENCH_WORKLOAD_ROOMS_H
#define BENCH_WORKLOAD_ROOMS_H

#include "workload/mesh.h"

typedef enum bench_room_kind {
    BENCH_ROOM_BOX,
    BENCH_ROOM_THIN,
    BENCH_ROOM_CORNER,
    BENCH_ROOM_WEDGE,
    BENCH_ROOM_TROUGH,
    BENCH_ROOM_STAIRS,
    BENCH_ROOM_SEAMS,
    BENCH_ROOM_SLIVERS,
    BENCH_ROOM_MACHINES, ///< Its mesh is the box's; machines.h has what moves in it.
    BENCH_ROOM_COUNT,
} bench_room_kind;

#define BENCH_STILL_ROOM_COUNT BENCH_ROOM_MACHINES

extern const char *const bench_room_names[BENCH_ROOM_COUNT];

typedef struct bench_room {
    bench_room_kind kind;
    double variant; ///< 0 to 1: sets the trap's angle, or the height of the stairs.
    dvec heading;   ///< Where the room's +x points in the world.
    dvec shift;     ///< Where its origin is in the world.
} bench_room;

/// In world coordinates.
bench_mesh bench_room_mesh(const bench_room *room);

dvec bench_room_turn(const bench_room *room, dvec direction);
dvec bench_room_to_world(const bench_room *room, dvec point);
dvec bench_room_from_world(const bench_room *room, dvec point);

/// Whether a point in room coordinates is in the free space. One that is not finite is not.
bool bench_room_holds(const bench_room *room, dvec point);

bool bench_room_is_flat(const bench_room *room);

/// A floor at y = 0 that rises by `height` at x = 0.
bench_mesh bench_step_mesh(double height);

#endif
