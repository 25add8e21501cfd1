// Arithmetic on chances.
#ifndef WDI_SHOT_CHANCE_H
#define WDI_SHOT_CHANCE_H

#include "base/dvec.h"

/// Within 0 to 1, which rounding may have left.
static inline double wdi_chance(double value)
{
    return wdi_dmin(wdi_dmax(value, 0.0), 1.0);
}

static inline double wdi_power(double base, uint32_t exponent)
{
    double power = 1.0;
    for (; exponent > 0; exponent /= 2) {
        power *= exponent % 2 == 1 ? base : 1.0;
        base *= base;
    }
    return power;
}

/// Of several independent tries.
static inline double wdi_at_least_one(double chance, uint32_t tries)
{
    return 1.0 - wdi_power(1.0 - wdi_chance(chance), tries);
}

#endif
