// An upright capsule that goes where it is told and slides along what is in the way. It climbs
// steps, follows the ground, rides platforms, and never passes through anything. It has no gravity
// or inertia: add your own, or use the character (character.h).
//
//     wd_mover_def def = wd_mover_default();
//     wd_mover_state state = {.position = {0, 1, 0}};
//     wd_collider collider = wd_world_collider(world);
//     each tick:
//         wd_vec3 velocity = {5, state.velocity.y - 9.8f * dt, 0};
//         wd_mover_step(&def, &state, velocity, &collider, dt, NULL, &error);
#ifndef WISHDIR_MOVER_H
#define WISHDIR_MOVER_H

#include "wishdir/collide.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Metres. The capsule rests on its outline, and no surface gets further than this inside it.
#define WD_MOVER_SKIN 0.01f
/// Metres. A longer move in one step is refused.
#define WD_MAX_MOVER_MOVE 1000.0f
#define WD_MAX_MOVER_CONTACTS 8

/// The shape of a mover and what it can climb. Start from wd_mover_default().
typedef struct wd_mover_def {
    uint32_t stamp; ///< Set by wd_mover_default(); leave it alone.
    float radius;   ///< Metres, 0.05 to 50. Default 0.3.
    float height;   ///< Feet to crown in metres, 2 * radius to 100. Default 1.8.
    /// Tallest ledge walked onto, in metres, 0 to height. Default 0.35. At 0 the round foot still
    /// rolls over a bump lower than radius * (1 - cos(slope_limit)).
    float step_height;
    /// Steepest ground, in radians, 0 to 89 degrees. Default pi/4. Anything steeper is a wall.
    float slope_limit;
    /// How far the ground may drop away and still be followed, in metres, 0 to 100. Default 0.37.
    /// Below step_height the mover hops down stairs; at 0 it flies off every crest.
    float snap_distance;
    wd_filter filter; ///< What it passes through. Default nothing.
    /// A layer mask. A solid whose layers are all in it is a one-way platform: it holds the feet
    /// from above, and stops nothing else. Default 0.
    uint32_t one_way_layers;
} wd_mover_def;

WD_API wd_mover_def wd_mover_default(void);

/// Tells whether wd_mover_step() would accept `def`, and if not, names the field at fault.
WD_API wd_status wd_mover_check(const wd_mover_def *def, wd_error *error);

/// Plain data: copying it is saving it. To start or to teleport, zero it and set `position`.
typedef struct wd_mover_state {
    wd_vec3 position; ///< Of the feet: the capsule's lowest point.
    /// What is left of the last step's velocity after walls, ceiling and ground took their part.
    /// On the ground it is relative to the ground, and y is 0, on a slope too.
    wd_vec3 velocity;
    bool on_ground;
    /// Unit. Zero in the air, like the next six. A step that begins in the air with an instance in
    /// `ground_surface` and `ground_pose` holds on to that one, as to a ladder, and is carried.
    wd_vec3 ground_normal;
    wd_vec3 ground_point; ///< Where the ground holds the capsule.
    wd_surface ground_surface;
    /// Of the platform or conveyor under the feet, in m/s. Leaving the ground adds it to
    /// `velocity`, and landing takes it off.
    wd_vec3 ground_velocity;
    wd_pose ground_pose;   ///< Of the instance that it stands on, as last seen.
    wd_vec3 ground_anchor; ///< Where it stands on a driven instance, in that one's coordinates.
    bool on_one_way;       ///< The ground is a one-way platform.
    /// Set it to pass down through one-way platforms in the next step, which clears it.
    bool drop_through;
    bool crushed;        ///< The last step reported a crush.
    uint32_t moves_seen; ///< A digest of the moves nearby, so that none of them pushes twice.
} wd_mover_state;

/// What happened during one step.
typedef struct wd_mover_events {
    bool landed;      ///< It began in the air and met the ground.
    bool left_ground; ///< It began on the ground and ended in the air.
    bool hit_wall;    ///< Something too steep to walk on took part of the move.
    bool hit_ceiling; ///< Something overhead took part of a rise.
    bool recovered;   ///< It began inside geometry and was moved out.
    /// It is inside geometry with no way out nearby, or an instance has pushed it against something
    /// that does not give. It made no move of its own.
    bool crushed;
    bool pushed;    ///< A moving instance ran into it.
    bool cut_short; ///< It met too many surfaces in a row, and the rest of the move was dropped.
    /// Metres up (+) or down (-) that steps and snaps moved it at once; a camera can smooth it.
    float step_rise;
    wd_vec3 carried;   ///< Metres that the platform under it took it along.
    float ground_turn; ///< Radians of yaw that this platform turned by; add it to a facing.
    uint32_t contact_count;
    wd_contact contacts[WD_MAX_MOVER_CONTACTS]; ///< What it touches now, nearest first.
} wd_mover_events;

/// Moves at `velocity` (m/s) for `dt` seconds, sliding along whatever is in the way. On the ground
/// a downward part is dropped and the horizontal speed is kept on slopes; an upward part leaves
/// the ground. There `velocity` is relative to the ground, which carries the mover if it is a
/// conveyor or a driven instance. A `dt` of 0 changes nothing.
///
/// Never allocates. Threads may share `def` and `collider`, but not `state`. `events` may be NULL.
/// On failure `state` is unchanged and `error` names the field at fault.
WD_API wd_status wd_mover_step(const wd_mover_def *def, wd_mover_state *state, wd_vec3 velocity,
                               const wd_collider *collider, float dt, wd_mover_events *events,
                               wd_error *error);

/// Returns `hash` with every field of `state` folded in.
WD_API uint64_t wd_mover_hash(uint64_t hash, const wd_mover_state *state);

#ifdef __cplusplus
}
#endif

#endif
