// Bodies that slide: pucks, crates, sledges and dropped things. A body is a sphere or an upright
// capsule without spin. On a surface that presses it with N per unit of mass,
//
//     dv/dt = gravity + push + N normal - kinetic N v / |v| - linear_drag v - drag |v| v
//
// It stops at the very instant that this says, and stays until the pull exceeds static N.
//
//     wd_body_def puck = wd_body_default();
//     wd_body_state state = {.position = {0, 0, 0}, .velocity = {10, 0, 0}};
//     each tick:
//         wd_body_step(&puck, &state, push, &collider, dt, &events, &error);
//         if (events.came_to_rest) score(state.position);
//
// The closed forms at the end tell beforehand where it will stop. Nothing here allocates.
#ifndef WISHDIR_FRICTION_H
#define WISHDIR_FRICTION_H

#include "wishdir/collide.h"

#ifdef __cplusplus
extern "C" {
#endif

#define WD_MAX_FRICTION 100.0f     ///< Of a coefficient.
#define WD_MAX_BODY_SPEED 10000.0f ///< m/s, along any axis. A step holds a body to it.
#define WD_MAX_BODY_PUSH 10000.0f  ///< m/s^2, along any axis.

// ---- Bodies ------------------------------------------------------------------------------------

/// A body and the air around it. Start from wd_body_default().
typedef struct wd_body_def {
    uint32_t stamp; ///< Set by wd_body_default(); leave it alone.
    float radius;   ///< Metres, 0.05 to 50. Default 0.3.
    /// Of a capsule, in metres, 2 * radius to 100. Default 0: it is a sphere.
    float height;
    /// Kilograms, 0.001 to 1e6. Default 1. It scales impulses only: friction and gravity slow and
    /// speed every mass alike.
    float mass;
    float gravity; ///< Downwards in m/s^2, 0 to 1000. Default 9.8.
    /// The coefficients of its own material, 0 to WD_MAX_FRICTION, with static at least kinetic. Of
    /// the body's and the surface's, the lower acts. Default WD_MAX_FRICTION: the surface decides.
    float static_friction;
    float kinetic_friction;
    /// Quadratic, per metre, 0 to 10: air density * drag coefficient * area / (2 mass). Default 0.
    float drag;
    float linear_drag; ///< Per second, 0 to 100. Default 0.
    /// The share of its speed into a surface that it keeps, 0 to 1. Default 0: it does not bounce.
    float restitution;
    wd_filter filter; ///< What it passes through. Default nothing.
} wd_body_def;

WD_API wd_body_def wd_body_default(void);

/// Tells whether wd_body_step() would accept `def`, and if not, names the field at fault.
WD_API wd_status wd_body_check(const wd_body_def *def, wd_error *error);

/// Plain data: copying it is saving it. To start or to teleport, zero it and set the first two.
typedef struct wd_body_state {
    wd_vec3 position;      ///< Of its lowest point.
    wd_vec3 velocity;      ///< Relative to what it lies on. At rest it is exactly zero.
    bool on_ground;        ///< Something bears it up, however steep.
    wd_vec3 ground_normal; ///< Unit. Zero in the air, like the next two.
    wd_surface ground_surface;
    /// Of the platform or conveyor under it. Add `velocity` for its velocity in the world.
    wd_vec3 ground_velocity;

    // The step's own.
    wd_vec3 position_carry, velocity_carry; ///< What the floats above are too coarse to hold.
    wd_vec3 belt_velocity;                  ///< A conveyor's part of `ground_velocity`.
    bool crushed;                           ///< The last step reported a crush.
    bool has_ground_pose;                   ///< The ground is an instance, which was at...
    wd_pose ground_pose;                    ///< ...this pose.
    uint32_t moves_seen; ///< A digest of the moves that have had their chance to push it.
} wd_body_state;

/// What happened during one step.
typedef struct wd_body_events {
    bool landed;       ///< It began in the air and ended on the ground.
    bool left_ground;  ///< It began on the ground and ended in the air.
    bool came_to_rest; ///< It was moving, and friction now holds it.
    float rest_time;   ///< Seconds into the step at which it did.
    bool struck;       ///< It met a surface at 0.25 m/s or more. The next four are of the first.
    wd_vec3 point;     ///< On the surface.
    wd_vec3 normal;    ///< Unit.
    float impulse;     ///< That it took along the normal, in newton seconds.
    wd_surface surface;
    bool pushed;    ///< Something that moves has shoved it.
    bool recovered; ///< It began inside geometry and was moved out.
    bool crushed;   ///< It is inside geometry with no way out nearby, and did not move.
} wd_body_events;

/// Moves on by `dt` seconds, 0 to 1, under gravity and the acceleration `push` (m/s^2). The body
/// is swept along its path, so it passes through nothing. A `dt` of 0 changes nothing.
///
/// Threads may share `def` and `collider`, but not `state`. `events` may be NULL. On failure
/// `state` is unchanged and `error` names the field at fault.
WD_API wd_status wd_body_step(const wd_body_def *def, wd_body_state *state, wd_vec3 push,
                              const wd_collider *collider, float dt, wd_body_events *events,
                              wd_error *error);

/// A kick or a blast, in newton seconds: the velocity changes by `impulse` / mass.
WD_API wd_status wd_body_add_impulse(const wd_body_def *def, wd_body_state *state, wd_vec3 impulse,
                                     wd_error *error);

/// Returns `hash` with every field of `state` folded in.
WD_API uint64_t wd_body_hash(uint64_t hash, const wd_body_state *state);

// ---- Closed forms ------------------------------------------------------------------------------

/// A slide straight up or down one endless slope. Speeds, distances and the push are along the
/// slope, and downhill is positive. Start from wd_slide_default().
typedef struct wd_slide_def {
    uint32_t stamp;         ///< Set by wd_slide_default(); leave it alone.
    float speed;            ///< At the start, in m/s, within WD_MAX_BODY_SPEED. Default 0.
    float slope;            ///< Radians, -89 to 89 degrees. Default 0.
    float gravity;          ///< m/s^2, 0 to 1000. Default 9.8.
    float static_friction;  ///< Of the pair, from kinetic to WD_MAX_FRICTION. Default 0.6.
    float kinetic_friction; ///< Of the pair, at least 0. Default 0.5.
    float drag;             ///< Quadratic, per metre, 0 to 10. Default 0.
    float linear_drag;      ///< Per second, 0 to 100. Default 0.
    float push;             ///< Steady, in m/s^2, within WD_MAX_BODY_PUSH. Default 0.
} wd_slide_def;

WD_API wd_slide_def wd_slide_default(void);

/// Tells whether the functions below would accept `def`, and if not, names the field at fault.
WD_API wd_status wd_slide_check(const wd_slide_def *def, wd_error *error);

/// The first instant at which the speed is 0.
typedef struct wd_slide_stop {
    bool halts;      ///< If false there is none, and the rest is zero.
    bool stays;      ///< Static friction holds it there. If not, it sets off and never stops.
    double time;     ///< Seconds.
    double distance; ///< Metres.
} wd_slide_stop;

WD_API wd_status wd_slide_find_stop(const wd_slide_def *def, wd_slide_stop *stop, wd_error *error);

typedef struct wd_slide_point {
    double distance; ///< From the start, in metres.
    double speed;
} wd_slide_point;

/// Where it is after `time` seconds, 0 to 1e6, through any stop or turn.
WD_API wd_status wd_slide_at(const wd_slide_def *def, double time, wd_slide_point *point,
                             wd_error *error);

/// What it takes to halt at a spot. "It cannot be done" is an answer, not an error.
typedef struct wd_slide_aim {
    bool found;  ///< If false, the rest is zero.
    float value; ///< The speed or the push that was asked for.
    wd_slide_stop stop;
} wd_slide_aim;

/// The speed to send it off at, whatever `def->speed`, so that it halts after `distance` metres.
/// Times the mass, that is the impulse to give it.
WD_API wd_status wd_slide_find_speed(const wd_slide_def *def, float distance, wd_slide_aim *aim,
                                     wd_error *error);

/// The steady push, whatever `def->push`, under which a moving body halts after `distance` metres.
/// `stays` is judged with the push taken away at that instant.
WD_API wd_status wd_slide_find_push(const wd_slide_def *def, float distance, wd_slide_aim *aim,
                                    wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
