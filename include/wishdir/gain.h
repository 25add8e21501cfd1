// The theory of strafing: what one frame adds to a player's speed, on the ground and in the air.
//
// A frame pushes the velocity along the wish direction, but only until the velocity's part along
// that direction reaches a limit: 30 in the air, the wish speed on the ground. So the gain depends
// on u, the angle between the two, and is greatest where the limit is just reached.
//
//     wd_strafe_def def = wd_strafe_default(WD_GAME_CS16);
//     wd_gain_frame frame = {.speed = 275, .wish_speed = 250, .msec = 10};
//     wd_gain_window window;
//     wd_gain_find_window(&def, &frame, &window, &error); // 83.74 to 92.61, best at 88.96
//
// These are closed forms for level ground with no edge friction or stamina, in the game's units and
// degrees. Speeds are horizontal.
#ifndef WISHDIR_GAIN_H
#define WISHDIR_GAIN_H

#include "wishdir/strafe.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wd_gain_frame {
    float speed;      ///< Before the frame, 0 to 1e6.
    float wish_speed; ///< 0 to 1e6. See wd_gain_wish_speed(); ducking multiplies it by 0.333.
    uint32_t msec;    ///< The frame's length, 1 to 50.
    bool on_ground;   ///< If so, friction acts first.
} wd_gain_frame;

/// The wish speed of a lone strafe key: 250 in Counter-Strike, but 200 in the frame that presses
/// it.
WD_API float wd_gain_wish_speed(const wd_strafe_def *def, bool first_frame);

typedef struct wd_gain {
    float u;            ///< From the velocity to the wish direction, positive to the left.
    float acceleration; ///< What the wish adds along its own direction. At 0 the frame is dead.
    float gain;         ///< The speed after less the speed before.
    /// Of the velocity, positive to the left. The view must turn as much to hold `u`.
    float turn;
} wd_gain;

/// What the frame does at the angle `u`.
WD_API wd_status wd_gain_at(const wd_strafe_def *def, const wd_gain_frame *frame, float u,
                            wd_gain *gain, wd_error *error);

/// For a strafe to the left; one to the right is its mirror.
typedef struct wd_gain_window {
    bool gains;     ///< Whether any angle gains. If not, `from` and `to` are both `best.u`.
    float from, to; ///< The angles between which it does, 0 to 180.
    wd_gain best;
} wd_gain_window;

WD_API wd_status wd_gain_find_window(const wd_strafe_def *def, const wd_gain_frame *frame,
                                     wd_gain_window *window, wd_error *error);

/// The speed at which the best angle on the ground only just makes up for friction: the ceiling of
/// a prestrafe. `best` is that angle and its turn. `frame` gives the wish speed and the length.
/// Fails if there is no friction, and so no ceiling.
WD_API wd_status wd_gain_find_ceiling(const wd_strafe_def *def, const wd_gain_frame *frame,
                                      float *speed, wd_gain *best, wd_error *error);

#ifdef __cplusplus
}
#endif

#endif
