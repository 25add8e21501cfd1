// The smoothing of wishdir/smooth.h without its checks, and angles in any unit.
#ifndef WDI_CHARACTER_SMOOTH_H
#define WDI_CHARACTER_SMOOTH_H

#include "wishdir/smooth.h"

#define WDI_TURN (2.0f * WD_PI)

/// Seconds. The longest smoothing time in a definition.
#define WDI_MAX_SMOOTH_TIME 100.0f

/// The largest value or rate that is smoothed. Squares of it still fit a float.
#define WDI_MAX_SMOOTHED 1e12f

/// One step of the spring, whatever it moves.
typedef struct wdi_spring {
    float frequency; ///< Radians a second.
    float decay;     ///< Stands in for exp(-frequency * dt).
    float reach;     ///< A target further away is taken to be this far.
    float dt;
} wdi_spring;

wdi_spring wdi_spring_of(float smooth_time, float max_rate, float dt);

float wdi_smooth(wdi_spring spring, float value, float target, float *rate);
wd_vec3 wdi_smooth_vec3(wdi_spring spring, wd_vec3 value, wd_vec3 target, wd_vec3 *rate);

/// `turn` is a whole turn in the angles' unit: WDI_TURN, or 360.
float wdi_smooth_angle(wdi_spring spring, float angle, float target, float turn, float *rate);
float wdi_delta_angle(float from, float to, float turn);

/// Brings radians to within a half turn of 0. An angle that is there already keeps its bits.
float wdi_wrap_angle(float angle);

/// The level unit vector that `yaw` faces.
wd_vec3 wdi_facing(float yaw);

#endif
