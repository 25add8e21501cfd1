// The exponential and the logarithm: take out a power of two, then a Taylor series.
#include "base/elementary.h"
#include "base/series.h"

#include <math.h>

// The high part has 32 bits, so its multiples by an exponent are exact.
static const wdi_wide log_of_two = {0x1.62e42ffp-1, -0x1.718432a1b0e26p-35};

/// `exponent` is from -1022 to 1023.
static double power_of_two(int exponent)
{
    const uint64_t bits = (uint64_t)(exponent + 1023) << 52;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

double wdi_exp(double x)
{
    static const double terms[] = {1.0 / 2,        1.0 / 6,         1.0 / 24,
                                   1.0 / 120,      1.0 / 720,       1.0 / 5040,
                                   1.0 / 40320,    1.0 / 362880,    1.0 / 3628800,
                                   1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800};
    const double out_of_range = 750.0; // Either way, the result is not a finite, non-zero double.
    if (isnan(x)) {
        return (double)NAN;
    }
    if (fabs(x) > out_of_range) {
        return x > 0.0 ? (double)INFINITY : 0.0;
    }
    const double n = floor(x / log_of_two.high + 0.5);
    const wdi_wide r = wdi_exact_sum(x - n * log_of_two.high, -n * log_of_two.low);
    const double tail = r.high * r.high * wdi_polynomial(r.high, terms, WDI_COUNT_OF(terms));
    const wdi_wide head = wdi_exact_sum(1.0, r.high);
    const double scaled = head.high + (head.low + (tail + r.low * head.high));
    // In two halves, since the whole power may not be a double.
    const int half = (int)n / 2;
    return scaled * power_of_two(half) * power_of_two((int)n - half);
}

/// log(1 + f) = 2 artanh(s), where s = f / (2 + f). The large terms are kept free of s, which is
/// rounded.
static wdi_wide log_near_one(double f)
{
    static const double terms[] = {2.0 / 3,  2.0 / 5,  2.0 / 7,  2.0 / 9,  2.0 / 11,
                                   2.0 / 13, 2.0 / 15, 2.0 / 17, 2.0 / 19, 2.0 / 21};
    const double s = f / (2.0 + f);
    const double tail = s * s * wdi_polynomial(s * s, terms, WDI_COUNT_OF(terms));
    const double half_square = 0.5 * f * f;
    wdi_wide sum = wdi_exact_sum(f, -half_square);
    sum.low += s * (half_square + tail);
    return sum;
}

double wdi_log(double x)
{
    if (!(x > 0.0)) {
        return x == 0.0 ? -(double)INFINITY : (double)NAN;
    }
    if (x > DBL_MAX) {
        return x;
    }
    const int lift = x < DBL_MIN ? 64 : 0; // Makes a denormal normal.
    const wdi_unpacked parts = wdi_unpack(x * power_of_two(lift));
    double scaled = (double)parts.significand * 0x1p-52;
    double n = parts.exponent + 52 - lift;
    if (scaled * scaled > 2.0) {
        scaled *= 0.5;
        n += 1.0;
    }
    const wdi_wide sum = wdi_wide_add(log_near_one(scaled - 1.0), n * log_of_two.high);
    return sum.high + (sum.low + n * log_of_two.low);
}
