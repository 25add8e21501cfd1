// A model of a long jump's flight, seen from above, that gives its distance and how that changes
// with each frame's steering. Angles are in radians from the heading at take-off.
#ifndef WDI_JUMP_FLIGHT_H
#define WDI_JUMP_FLIGHT_H

#include "jump/gain.h"
#include "jump/minimise.h"

/// How fast the view may turn, in radians a frame and a frame squared, and how it is turning.
typedef struct wdi_mouse {
    double most_rate, most_change;
    double yaw, rate;
} wdi_mouse;

/// Moves the mouse as near to `rate` as its limits allow, and returns the yaw.
double wdi_mouse_turn(wdi_mouse *mouse, double rate);

/// One frame, as the pass forward leaves it for the pass back.
typedef struct wdi_stroke {
    double speed; ///< Before it.
    double cos_u, sin_u;
    double added;  ///< The push.
    double slope;  ///< Of the push against the frame's own control, or against its room.
    double vx, vy; ///< After it.
    double next_speed;
} wdi_stroke;

typedef struct wdi_flight {
    uint32_t frames;
    double seconds;                     ///< In a frame.
    double speed;                       ///< At the start of the first.
    wdi_push held[WD_MAX_PLAN_FLIGHT];  ///< Of a strafe key that was down already.
    wdi_push fresh[WD_MAX_PLAN_FLIGHT]; ///< Of one that is pressed in that frame.
    wdi_mouse mouse;                    ///< At take-off.

    // Set by wdi_flight_divide().
    wdi_push pushes[WD_MAX_PLAN_FLIGHT];
    double sides[WD_MAX_PLAN_FLIGHT]; ///< 1 for left, -1 for right.

    double softness;  ///< Units a second over which the corners of the push are rounded off.
    double stiffness; ///< What breaking the mouse's limits costs, in units a radian squared.
    wdi_stroke strokes[WD_MAX_PLAN_FLIGHT];
} wdi_flight;

/// Divides the frames among strafes, left first.
void wdi_flight_divide(wdi_flight *flight, const uint32_t *lengths, uint32_t count);

// Two costs for wdi_minimise(), whose context is the flight. Each is minus the distance.

/// With a free mouse, by each frame's effort.
double wdi_flight_by_effort(void *context, const double *efforts, double *gradient);

/// By each frame's yaw, with a charge for breaking the mouse's limits.
double wdi_flight_by_yaw(void *context, const double *yaws, double *gradient);

/// The yaws that give the strokes of the last pass.
void wdi_flight_yaws(const wdi_flight *flight, double *yaws);

#endif
