// The public, float forms of the elementary functions. The volatile variables keep the conversions
// between the two switches of the float mode.
#include "base/elementary.h"

#include "base/float_mode.h"
#include "base/vec.h"

static float rounded(double (*function)(double), float x)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const volatile float argument = x;
    const volatile float result = (float)function((double)argument);
    wdi_float_mode_leave(host);
    return result;
}

/// The other side of a right triangle whose hypotenuse is 1.
static double other_side(double side)
{
    return fabs(side) < 1.0 ? sqrt((1.0 - side) * (1.0 + side)) : 0.0;
}

static double arc_sine(double sine)
{
    return wdi_atan2(sine, other_side(sine));
}

static double arc_cosine(double cosine)
{
    return wdi_atan2(other_side(cosine), cosine);
}

static double to_radians(double degrees)
{
    return degrees * WDI_PI / 180.0;
}

static double to_degrees(double radians)
{
    return radians * 180.0 / WDI_PI;
}

float wd_sin(float angle)
{
    return rounded(wdi_sin, angle);
}

float wd_cos(float angle)
{
    return rounded(wdi_cos, angle);
}

float wd_tan(float angle)
{
    return rounded(wdi_tan, angle);
}

float wd_asin(float sine)
{
    return rounded(arc_sine, sine);
}

float wd_acos(float cosine)
{
    return rounded(arc_cosine, cosine);
}

float wd_atan2(float y, float x)
{
    const wdi_float_mode host = wdi_float_mode_enter();
    const volatile float arguments[] = {y, x};
    const volatile float result = (float)wdi_atan2((double)arguments[0], (double)arguments[1]);
    wdi_float_mode_leave(host);
    return result;
}

float wd_exp(float x)
{
    return rounded(wdi_exp, x);
}

float wd_log(float x)
{
    return rounded(wdi_log, x);
}

float wd_radians(float degrees)
{
    return rounded(to_radians, degrees);
}

float wd_degrees(float radians)
{
    return rounded(to_degrees, radians);
}

// In double, where no float's square overflows or vanishes.
static WDI_NOINLINE void make_rotation(wd_vec3 axis, float angle, wd_quat *rotation)
{
    const double x = (double)axis.x;
    const double y = (double)axis.y;
    const double z = (double)axis.z;
    const double length = sqrt((x * x + y * y) + z * z);
    if (length == 0.0) {
        *rotation = (wd_quat){0.0f, 0.0f, 0.0f, 1.0f};
        return;
    }
    const double half = 0.5 * (double)angle;
    const double scale = wdi_sin(half) / length;
    *rotation =
        (wd_quat){(float)(x * scale), (float)(y * scale), (float)(z * scale), (float)wdi_cos(half)};
}

wd_quat wd_quat_from_axis_angle(wd_vec3 axis, float angle)
{
    wd_quat rotation;
    const wdi_float_mode host = wdi_float_mode_enter();
    make_rotation(axis, angle, &rotation);
    wdi_float_mode_leave(host);
    return rotation;
}
