// Elementary functions in double, with the same bits on every platform. They accept any input, with
// C's results for zeros, infinities and NaN, and expect the mode of base/float_mode.h.
//
// The bounds are in units in the last place; tests/base/test_elementary.c measures them.
#ifndef WDI_BASE_ELEMENTARY_H
#define WDI_BASE_ELEMENTARY_H

#define WDI_PI 0x1.921fb54442d18p+1

double wdi_sin(double angle);         ///< Within 1.
double wdi_cos(double angle);         ///< Within 1.
double wdi_tan(double angle);         ///< Within 1.5.
double wdi_atan2(double y, double x); ///< Within 2.
double wdi_exp(double x);             ///< Within 1.
double wdi_log(double x);             ///< Within 1.

#endif
