// The gradient comes from one pass back through the frames, carrying what a little more speed and a
// little more heading would be worth from there on.
#include "jump/flight.h"

#include "base/elementary.h"

#include <math.h>

/// What the distance gains for each unit more of these.
typedef struct worth {
    double speed, heading;
} worth;

/// The same for one frame's own quantities, each with the other two held still.
typedef struct stroke_worth {
    double speed, added, u;
} stroke_worth;

static double within(double value, double limit)
{
    return value > limit ? limit : value < -limit ? -limit : value;
}

double wdi_mouse_turn(wdi_mouse *mouse, double rate)
{
    mouse->rate =
        within(mouse->rate + within(rate - mouse->rate, mouse->most_change), mouse->most_rate);
    mouse->yaw += mouse->rate;
    return mouse->yaw;
}

void wdi_flight_divide(wdi_flight *flight, const uint32_t *lengths, uint32_t count)
{
    uint32_t frame = 0;
    for (uint32_t strafe = 0; strafe < count; strafe++) {
        for (uint32_t i = 0; i < lengths[strafe]; i++, frame++) {
            // The first strafe's key is held from the prestrafe.
            flight->pushes[frame] =
                i == 0 && strafe > 0 ? flight->fresh[frame] : flight->held[frame];
            flight->sides[frame] = strafe % 2 == 0 ? 1.0 : -1.0;
        }
    }
}

/// Past the limit a push only turns the velocity further, for less gain.
static double best_push(wdi_push push)
{
    return push.cap < push.limit ? push.cap : push.limit;
}

/// The push that an effort stands for: none at -1, and that of the best u at 1. Efforts have no
/// bounds, which lets an unconstrained search respect the push's.
static double push_of_effort(const wdi_flight *flight, uint32_t frame, double effort)
{
    return best_push(flight->pushes[frame]) * (0.5 + effort / (1.0 + effort * effort));
}

/// Finishes a stroke whose angle and push are set, from the one before it.
static void apply_stroke(wdi_stroke *s, const wdi_stroke *before, double side)
{
    const double ahead = 1.0 + s->added * s->cos_u / s->speed;
    const double aside = side * s->added * s->sin_u / s->speed;
    s->vx = before->vx * ahead - before->vy * aside;
    s->vy = before->vy * ahead + before->vx * aside;
    s->next_speed = sqrt(s->vx * s->vx + s->vy * s->vy);
}

static wdi_stroke takeoff_stroke(const wdi_flight *flight)
{
    return (wdi_stroke){.vx = flight->speed, .next_speed = flight->speed};
}

/// Returns the distance, and in `axis` its direction times the length of a frame.
static double sum_strokes(const wdi_flight *flight, double axis[2])
{
    double x = 0.0;
    double y = 0.0;
    for (uint32_t i = 0; i < flight->frames; i++) {
        x += flight->strokes[i].vx;
        y += flight->strokes[i].vy;
    }
    const double length = sqrt(x * x + y * y);
    axis[0] = flight->seconds * x / length;
    axis[1] = flight->seconds * y / length;
    return flight->seconds * length;
}

/// Adds the frame's own travel to `after`, and says what that makes its quantities worth.
static stroke_worth value_stroke(const wdi_stroke *s, double side, const double axis[2],
                                 worth *after)
{
    const double inverse = 1.0 / s->next_speed;
    after->speed += (s->vx * axis[0] + s->vy * axis[1]) * inverse;
    after->heading += s->vx * axis[1] - s->vy * axis[0];
    const double of_speed = after->speed * inverse;
    const double of_turn = after->heading * side * inverse * inverse;
    const double along = s->speed * s->cos_u + s->added;
    return (stroke_worth){.speed = of_speed * (s->speed + s->added * s->cos_u) -
                                   of_turn * s->added * s->sin_u,
                          .added = of_speed * along + of_turn * s->speed * s->sin_u,
                          .u = s->added * (of_turn * along - of_speed * s->speed * s->sin_u)};
}

double wdi_flight_by_effort(void *context, const double *efforts, double *gradient)
{
    wdi_flight *flight = context;
    wdi_stroke before = takeoff_stroke(flight);
    for (uint32_t i = 0; i < flight->frames; i++) {
        wdi_stroke *s = &flight->strokes[i];
        const double spread = 1.0 + efforts[i] * efforts[i];
        s->speed = before.next_speed;
        s->added = push_of_effort(flight, i, efforts[i]);
        s->slope = best_push(flight->pushes[i]) * (2.0 - spread) / (spread * spread);
        // The view is put wherever that push just reaches the limit.
        s->cos_u = (flight->pushes[i].limit - s->added) / s->speed;
        s->sin_u = sqrt(1.0 - s->cos_u * s->cos_u);
        apply_stroke(s, &before, flight->sides[i]);
        before = *s;
    }
    double axis[2];
    const double distance = sum_strokes(flight, axis);
    worth after = {0.0, 0.0};
    for (uint32_t i = flight->frames; i-- > 0;) {
        const wdi_stroke *s = &flight->strokes[i];
        const stroke_worth own = value_stroke(s, flight->sides[i], axis, &after);
        const double through_u = own.u / (s->speed * s->sin_u);
        gradient[i] = -(own.added + through_u) * s->slope;
        after.speed = own.speed + through_u * s->cos_u;
    }
    return -distance;
}

/// max(x, 0) with its corner rounded, so that a dead frame still feels which way life is.
static double soft_ramp(double x, double softness, double *slope)
{
    const double root = sqrt(x * x + softness * softness);
    *slope = 0.5 * (1.0 + x / root);
    return 0.5 * (x + root);
}

static double charge_for_mouse(const wdi_flight *flight, const double *yaws, double *gradient)
{
    wdi_mouse last = flight->mouse;
    double charge = 0.0;
    for (uint32_t i = 0; i < flight->frames; i++) {
        const double rate = yaws[i] - last.yaw;
        const double too_fast = rate - within(rate, last.most_rate);
        const double too_sudden = (rate - last.rate) - within(rate - last.rate, last.most_change);
        charge += too_fast * too_fast + too_sudden * too_sudden;
        const double slopes[3] = {too_fast + too_sudden, -too_fast - 2.0 * too_sudden, too_sudden};
        for (uint32_t back = 0; back < 3 && back <= i; back++) {
            gradient[i - back] += 2.0 * flight->stiffness * slopes[back];
        }
        last.yaw = yaws[i];
        last.rate = rate;
    }
    return flight->stiffness * charge;
}

double wdi_flight_by_yaw(void *context, const double *yaws, double *gradient)
{
    wdi_flight *flight = context;
    wdi_stroke before = takeoff_stroke(flight);
    for (uint32_t i = 0; i < flight->frames; i++) {
        wdi_stroke *s = &flight->strokes[i];
        const double view_x = wdi_cos(yaws[i]);
        const double view_y = wdi_sin(yaws[i]);
        s->speed = before.next_speed;
        s->cos_u = flight->sides[i] * (before.vy * view_x - before.vx * view_y) / s->speed;
        s->sin_u = (before.vx * view_x + before.vy * view_y) / s->speed;
        const double room = flight->pushes[i].limit - s->speed * s->cos_u;
        double past_cap;
        s->added = soft_ramp(room, flight->softness, &s->slope);
        s->added -= soft_ramp(room - flight->pushes[i].cap, flight->softness, &past_cap);
        s->slope -= past_cap;
        apply_stroke(s, &before, flight->sides[i]);
        before = *s;
    }
    double axis[2];
    const double distance = sum_strokes(flight, axis);
    worth after = {0.0, 0.0};
    for (uint32_t i = flight->frames; i-- > 0;) {
        const wdi_stroke *s = &flight->strokes[i];
        const stroke_worth own = value_stroke(s, flight->sides[i], axis, &after);
        const double of_room = own.added * s->slope;
        const double of_yaw = flight->sides[i] * (own.u + of_room * s->speed * s->sin_u);
        gradient[i] = -of_yaw;
        after = (worth){own.speed - of_room * s->cos_u, after.heading - of_yaw};
    }
    return charge_for_mouse(flight, yaws, gradient) - distance;
}

void wdi_flight_yaws(const wdi_flight *flight, double *yaws)
{
    wdi_stroke before = takeoff_stroke(flight);
    double heading = 0.0;
    for (uint32_t i = 0; i < flight->frames; i++) {
        const wdi_stroke *s = &flight->strokes[i];
        yaws[i] = heading - flight->sides[i] * wdi_atan2(s->cos_u, s->sin_u);
        heading +=
            wdi_atan2(before.vx * s->vy - before.vy * s->vx, before.vx * s->vx + before.vy * s->vy);
        before = *s;
    }
}
