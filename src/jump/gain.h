// One frame's gain in closed form, in double and in radians.
#ifndef WDI_JUMP_GAIN_H
#define WDI_JUMP_GAIN_H

#include "wishdir/gain.h"

/// What a frame's wish can do.
typedef struct wdi_push {
    double limit; ///< It acts while the velocity's part along the wish is below this.
    double cap;   ///< And adds at most this.
} wdi_push;

wdi_push wdi_push_of(const wd_strafe_def *def, float wish_speed, uint32_t msec, bool on_ground);

/// The angle of greatest gain, for a valid frame.
double wdi_best_u(const wd_strafe_def *def, const wd_gain_frame *frame);

/// The angle whose cosine is `along` / `speed`, or the nearest that there is.
double wdi_angle_for(double along, double speed);

#endif
