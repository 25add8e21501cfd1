// A camera that orbits and follows a character, and keeps out of walls. It never affects the
// character, so step it once for each drawn frame, after the ticks:
//
//     wd_camera_def def = wd_camera_default();
//     wd_camera_state camera = {0};
//     each frame:
//         wd_camera_input input = {.target = wd_character_interpolate(&previous, &hero, blend),
//                                  .turn_yaw = -mouse_dx * 0.003f,
//                                  .turn_pitch = mouse_dy * 0.003f};
//         wd_camera_step(&def, &camera, &input, &collider, frame_seconds, &error);
//         draw from camera.position along camera.forward, with +y up
#ifndef WISHDIR_CAMERA_H
#define WISHDIR_CAMERA_H

#include "wishdir/character.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Start from wd_camera_default(). A pitch is in radians, positive looking down, and within 89
/// degrees of level. Smoothing times are those of smooth.h, in seconds from 0 to 100.
typedef struct wd_camera_def {
    uint32_t stamp;     ///< Set by wd_camera_default(); leave it alone.
    float pivot_height; ///< Of the point that it orbits, in metres above the feet. Default 1.5.
    float distance;     ///< From the pivot when nothing is in the way, in metres. Default 5.
    /// Metres kept from walls, 0.01 to 50. Default 0.2. If the corners of the near clipping plane
    /// reach further, they cut into walls. Where the pivot itself has less room, it keeps less.
    float radius;
    float start_pitch;       ///< Default 20 degrees.
    float min_pitch;         ///< Default -30 degrees.
    float max_pitch;         ///< Default 80 degrees.
    float pivot_smooth_time; ///< Default 0.15. It trails a runner by the speed times this.
    float arm_smooth_time;   ///< For moving back out after a wall pushed it in. Default 0.3.
    /// Default false. If true, it stays behind the character and ignores `turn_yaw`: for tank mode.
    bool follow_facing;
    wd_filter filter; ///< What it passes through, such as the character's body. Default nothing.
} wd_camera_def;

WD_API wd_camera_def wd_camera_default(void);

/// Tells whether wd_camera_step() would accept `def`, and if not, names the field at fault.
WD_API wd_status wd_camera_check(const wd_camera_def *def, wd_error *error);

typedef struct wd_camera_input {
    wd_character_pose target; ///< What to follow.
    float turn_yaw;           ///< Radians to add in this step. Positive looks to the left.
    float turn_pitch;         ///< Radians to add in this step. Positive looks down.
} wd_camera_input;

/// Plain data. Zeroed, it starts behind the target at the first step, as it does after a teleport.
/// Between steps a game may set `yaw` and `pitch`.
typedef struct wd_camera_state {
    wd_vec3 position;
    wd_vec3 forward; ///< Unit: the way that it looks.
    float yaw;       ///< Of `forward`, -pi to pi. Pass it to the character as `camera_yaw`.
    float pitch;
    float arm; ///< The part of `distance` in use, in metres. Near 0, hide the character.

    float arm_rate;
    wd_vec3 pivot; ///< Smoothed.
    wd_vec3 pivot_rate;
    uint32_t teleports; ///< The target's in the last step.
    bool started;
} wd_camera_state;

/// Advances by `dt` seconds, 0 to 1e6. Afterwards nothing lies between the camera and the point
/// above the target's feet that it orbits. At a `dt` of 0 it still turns, as in a paused game.
///
/// Never allocates. On failure `state` is unchanged and `error` names the field at fault.
WD_API wd_status wd_camera_step(const wd_camera_def *def, wd_camera_state *state,
                                const wd_camera_input *input, const wd_collider *collider, float dt,
                                wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
