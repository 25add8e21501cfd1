// The arithmetic that the elementary functions share.
#ifndef WDI_BASE_SERIES_H
#define WDI_BASE_SERIES_H

#include "base/compiler.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/// terms[0] + terms[1] x + terms[2] x^2 + ..., for an even `count`. Horner's rule on pairs of terms
/// halves the chain of operations that wait for one another.
WDI_INLINE double wdi_polynomial(double x, const double *terms, size_t count)
{
    double sum = terms[count - 2] + terms[count - 1] * x;
    for (size_t i = count - 2; i > 0; i -= 2) {
        sum = sum * (x * x) + (terms[i - 2] + terms[i - 1] * x);
    }
    return sum;
}

/// A number of about twice a double's precision: high + low, where low is far the smaller.
typedef struct wdi_wide {
    double high, low;
} wdi_wide;

/// a + b with no rounding: Knuth's two-sum.
static inline wdi_wide wdi_exact_sum(double a, double b)
{
    const double sum = a + b;
    const double from_b = sum - a;
    return (wdi_wide){sum, (a - (sum - from_b)) + (b - from_b)};
}

static inline wdi_wide wdi_wide_add(wdi_wide a, double b)
{
    const wdi_wide sum = wdi_exact_sum(a.high, b);
    return (wdi_wide){sum.high, sum.low + a.low};
}

/// Two halves of 26 bits, whose products are exact.
static inline wdi_wide wdi_split(double x)
{
    const double spread = x * (0x1p27 + 1.0);
    const double high = spread - (spread - x);
    return (wdi_wide){high, x - high};
}

/// a * b with no rounding: Dekker's product.
static inline wdi_wide wdi_exact_product(double a, double b)
{
    const wdi_wide p = wdi_split(a);
    const wdi_wide q = wdi_split(b);
    const double product = a * b;
    const double rest = ((p.high * q.high - product) + p.high * q.low) + p.low * q.high;
    return (wdi_wide){product, rest + p.low * q.low};
}

/// A positive, normal double as `significand` * 2^`exponent`, with a significand of 53 bits.
typedef struct wdi_unpacked {
    uint64_t significand;
    int exponent;
} wdi_unpacked;

static inline wdi_unpacked wdi_unpack(double x)
{
    const uint64_t leading_one = UINT64_C(1) << 52;
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    return (wdi_unpacked){(bits & (leading_one - 1)) | leading_one, (int)(bits >> 52) - 1075};
}

#endif
