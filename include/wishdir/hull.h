// How the GoldSrc movement sees a level: as a box that never turns, in the game's units with Z up.
// The built-in world implements the interface (wd_world_hull_collider), and so can a host.
//
//     wd_hull_collider level = wd_world_hull_collider(world);
//     wd_hull_sweep fall = {.hull = WD_HULL_STANDING, .start = {0, 0, 100}, .end = {0, 0, 0}};
//     wd_hull_trace trace;
//     level.trace(level.context, &fall, &trace); // On a floor at 0, trace.end.z is 36.03125.
#ifndef WISHDIR_HULL_H
#define WISHDIR_HULL_H

#include "wishdir/collide.h"

#ifdef __cplusplus
extern "C" {
#endif

// ---- Units -------------------------------------------------------------------------------------

typedef enum wd_units {
    WD_UNITS_METRES = 0, ///< With Y up.
    WD_UNITS_GOLDSRC,    ///< The game's units, with Z up.
} wd_units;

/// The metres in one of the game's units, unless a world says otherwise: an inch.
#define WD_UNIT_SIZE 0.0254f

/// A point or velocity in metres as the game has it: (x, -z, y) / `unit_size`.
WD_API wd_vec3 wd_goldsrc_from_metres(wd_vec3 metres, float unit_size);

/// The other way: (x, z, -y) * `unit_size`.
WD_API wd_vec3 wd_goldsrc_to_metres(wd_vec3 units, float unit_size);

// ---- Queries -----------------------------------------------------------------------------------

/// A hull is placed by its centre.
typedef enum wd_hull {
    WD_HULL_POINT = 0,
    WD_HULL_STANDING, ///< Half extents 16, 16, 36.
    WD_HULL_DUCKED,   ///< Half extents 16, 16, 18.
} wd_hull;

#define WD_HULL_COUNT 3

/// Zero for a value that is no hull.
WD_API wd_vec3 wd_hull_half_extents(wd_hull hull);

/// How far short of a surface a trace stops, in units.
#define WD_HULL_STAND_OFF 0.03125f

/// A hull moving in a straight line.
typedef struct wd_hull_sweep {
    wd_hull hull;
    wd_vec3 start, end;
    wd_filter filter;
} wd_hull_sweep;

/// It tells of one solid: that with the smallest fraction, and of equals the earliest. So, as in
/// the game, `start_solid` and `all_solid` are false if an earlier solid is hit at fraction 0. Ask
/// `in_solid` to be sure.
typedef struct wd_hull_trace {
    float fraction; ///< Of the move. 1 if nothing is in the way, 0 if `start_solid`.
    /// Where the hull stops. Exactly the sweep's end if `fraction` is 1. A hull that rounding has
    /// sunk into a mesh is lifted out by a hit, and then this is off the sweep's line.
    wd_vec3 end;
    wd_vec3 normal;     ///< Unit, of the face that was hit; zero if none was.
    bool start_solid;   ///< The hull starts in a solid.
    bool all_solid;     ///< It also ends in it.
    wd_surface surface; ///< If `fraction` is below 1. In a map, `triangle` is the part's index.
} wd_hull_trace;

/// A hull standing still.
typedef struct wd_hull_probe {
    wd_hull hull;
    wd_vec3 origin;
    wd_filter filter;
} wd_hull_probe;

typedef enum wd_liquid_kind {
    WD_LIQUID_NONE = 0,
    WD_LIQUID_WATER,
    WD_LIQUID_SLIME,
    WD_LIQUID_LAVA,
} wd_liquid_kind;

typedef struct wd_liquid {
    wd_liquid_kind kind;
    wd_vec3 current; ///< The unit direction in which it flows, or zero.
} wd_liquid;

typedef enum wd_hull_trigger_kind {
    /// Puts the origin at `destination`, raised by the hull's half height plus 1, turns the view to
    /// `angles`, and zeroes the velocity and the base velocity.
    WD_HULL_TRIGGER_TELEPORT,
    WD_HULL_TRIGGER_PUSH, ///< While touched, `push` is the base velocity. Several add up.
    /// Adds `push` to the velocity. Whoever applies it ignores it afterwards.
    WD_HULL_TRIGGER_PUSH_ONCE,
} wd_hull_trigger_kind;

/// A volume that acts on a player whose command ends in it.
typedef struct wd_hull_trigger {
    wd_hull_trigger_kind kind;
    uint32_t id;         ///< Tells it from the map's other triggers. Not 0 in a map that was read.
    wd_vec3 destination; ///< Of a teleport.
    wd_vec3 angles;      ///< Of a teleport: pitch, yaw and roll in degrees.
    wd_vec3 push;        ///< Of a push, in units per second.
} wd_hull_trigger;

// ---- The hull collider interface ---------------------------------------------------------------

/// The library calls it with valid, finite queries only, and from as many threads as the host steps
/// players on. Zero the struct first: an optional call is NULL where a level has no such thing.
typedef struct wd_hull_collider {
    void *context; ///< Passed to each call.

    /// Fills all of `trace`. A move that crosses a face stops WD_HULL_STAND_OFF short of it, or
    /// where it starts if that is nearer. A move that ends nearer without crossing is no hit.
    void (*trace)(void *context, const wd_hull_sweep *sweep, wd_hull_trace *trace);

    /// Whether the hull is in a solid. Touching one is not being in it.
    bool (*in_solid)(void *context, const wd_hull_probe *probe);

    /// Optional. The liquid at a point; none where the point is in a solid.
    wd_liquid (*liquid)(void *context, wd_vec3 point, wd_filter filter);

    /// Optional. Whether the hull touches a ladder. If so `normal` is that of the first ladder's
    /// face between the origin and the ladder's centre, or zero if the origin is inside the ladder.
    bool (*ladder)(void *context, const wd_hull_probe *probe, wd_vec3 *normal);

    /// Optional. Writes the first `capacity` triggers that the hull touches, in the level's order,
    /// and returns their number.
    uint32_t (*triggers)(void *context, const wd_hull_probe *probe, wd_hull_trigger *triggers,
                         uint32_t capacity);
} wd_hull_collider;

#ifdef __cplusplus
}
#endif

#endif
