// SmoothDamp: a critically damped spring that eases a value towards a target, with the same bits
// as Unity's functions of that name.
//
//     float zoom = 1, zoom_rate = 0;
//     each frame:
//         wd_smooth_damp(&zoom, &zoom_rate, wanted_zoom, 0.2f, WD_NO_LIMIT, dt, &error);
//
// `rate` is the value's change per second: start it at 0 and keep it between calls. From rest the
// value covers 59% of the way in `smooth_time` seconds, 95% in 2.4 times that and 99% in 3.3 times.
// It changes by at most about `max_rate` a second, and never passes the target.
//
// Values and rates may be up to 1e12 in size, and times from 0 to 1e6 seconds. Anything else is
// refused by name, and leaves `value` and `rate` as they were.
#ifndef WISHDIR_SMOOTH_H
#define WISHDIR_SMOOTH_H

#include "wishdir/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A `max_rate` that never acts. Infinity does as well.
#define WD_NO_LIMIT 3.402823466e+38f

WD_API wd_status wd_smooth_damp(float *value, float *rate, float target, float smooth_time,
                                float max_rate, float dt, wd_error *error);

/// `max_rate` limits the length of the change, so this is not three scalar calls.
WD_API wd_status wd_smooth_damp_vec3(wd_vec3 *value, wd_vec3 *rate, wd_vec3 target,
                                     float smooth_time, float max_rate, float dt, wd_error *error);

/// In radians, the short way round. The result is not wrapped.
WD_API wd_status wd_smooth_damp_angle(float *angle, float *rate, float target, float smooth_time,
                                      float max_rate, float dt, wd_error *error);

/// The shortest turn that takes `from` to `to`, in radians from -pi to pi. A half turn is +pi.
WD_API float wd_delta_angle(float from, float to);

#ifdef __cplusplus
}
#endif

#endif
