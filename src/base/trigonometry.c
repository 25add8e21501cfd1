// Sine, cosine, tangent and arc tangent: an exact reduction to a short range, then Taylor series.
#include "base/elementary.h"
#include "base/series.h"

#include <math.h>
#include <stdbool.h>

static const wdi_wide quarter_turn = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};

/// An angle as whole quarter turns, of which only the last two bits count, and about pi/4 at most.
typedef struct reduced_angle {
    uint32_t quarters;
    wdi_wide rest;
} reduced_angle;

// Cody and Waite's method. The first three pieces of pi/2 have 33 bits, so below 2^20 their
// multiples are exact.
static reduced_angle reduce_moderate(double angle)
{
    const double two_over_pi = 0x1.45f306dc9c883p-1;
    const int32_t quarters = (int32_t)(angle * two_over_pi + 0.5);
    const double n = quarters;
    wdi_wide rest = wdi_exact_sum(angle - n * 0x1.921fb544p+0, -n * 0x1.0b4611a6p-34);
    rest = wdi_wide_add(rest, -n * 0x1.3198a2ep-69);
    rest.low -= n * 0x1.b839a252049c1p-104;
    return (reduced_angle){(uint32_t)quarters, rest};
}

/// The 32 binary digits of 2/pi that begin `skipped` places after the point; `skipped` >= -64.
static uint32_t digits_of_two_over_pi(int skipped)
{
    static const uint32_t digits[] = {
        0x00000000, 0x00000000, 0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599,
        0x3C439041, 0xFE5163AB, 0xDEBBC561, 0xB7246E3A, 0x424DD2E0, 0x06492EEA, 0x09D1921C,
        0xFE1DEB1C, 0xB129A73E, 0xE88235F5, 0x2EBB4484, 0xE99C7026, 0xB45F7E41, 0x3991D639,
        0x835339F4, 0x9C845F8B, 0xBDF9283B, 0x1FF897FF, 0xDE05980F, 0xEF2F118B, 0x5A0A6D1F,
        0x6D367ECF, 0x27CB09B7, 0x4F463F66, 0x9E5FEA2D, 0x7527BAC7, 0xEBE5F17B, 0x3D0739F7,
        0x8A5292EA, 0x6BFB5FB1, 0x1F8D5D08, 0x56033046, 0xFC7B6BAB};
    const int place = skipped + 64;
    const uint64_t both = ((uint64_t)digits[place / 32] << 32) | digits[place / 32 + 1];
    return (uint32_t)(both >> (32 - place % 32));
}

enum {
    WORDS = 6
};

/// angle * 2/pi modulo 4, as 2 whole bits and 190 of fraction, highest word first. Earlier digits
/// of 2/pi add only whole turns.
static void count_quarter_turns(double angle, uint32_t words[WORDS])
{
    const wdi_unpacked x = wdi_unpack(angle);
    uint64_t carry = 0;
    for (int i = WORDS - 1; i >= 0; i--) {
        const uint64_t digits = digits_of_two_over_pi(x.exponent - 2 + 32 * i);
        const uint64_t low = (x.significand & UINT32_MAX) * digits + (carry & UINT32_MAX);
        words[i] = (uint32_t)low;
        carry = (x.significand >> 32) * digits + (carry >> 32) + (low >> 32);
    }
}

// Payne and Hanek's method, "Radian Reduction for Trigonometric Functions" (1983).
static reduced_angle reduce_huge(double angle)
{
    uint32_t words[WORDS];
    count_quarter_turns(angle, words);
    double weight = 0x1p-30;
    const uint32_t quarters = (uint32_t)(words[0] * weight + 0.5);
    wdi_wide fraction = {words[0] * weight - quarters, 0.0};
    for (int i = 1; i < WORDS; i++) {
        weight *= 0x1p-32;
        fraction = wdi_wide_add(fraction, words[i] * weight);
    }
    wdi_wide rest = wdi_exact_product(fraction.high, quarter_turn.high);
    rest.low += fraction.high * quarter_turn.low + fraction.low * quarter_turn.high;
    return (reduced_angle){quarters, wdi_exact_sum(rest.high, rest.low)};
}

/// `angle` is finite and not negative.
WDI_INLINE reduced_angle reduce(double angle)
{
    // A little over pi/4, so that 45 degrees in a float, the usual slope limit, is quick.
    if (angle <= 0.7854) {
        return (reduced_angle){0, {angle, 0.0}};
    }
    return angle < 0x1p20 ? reduce_moderate(angle) : reduce_huge(angle);
}

WDI_INLINE wdi_wide sine_series(wdi_wide x)
{
    static const double terms[] = {
        -1.0 / 6,        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,
        -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000};
    const double square = x.high * x.high;
    const double tail = x.high * square * wdi_polynomial(square, terms, WDI_COUNT_OF(terms));
    return wdi_exact_sum(x.high, tail + x.low * (1.0 - 0.5 * square));
}

WDI_INLINE wdi_wide cosine_series(wdi_wide x)
{
    static const double terms[] = {
        1.0 / 24,        -1.0 / 720,         1.0 / 40320,          -1.0 / 3628800,
        1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000, -1.0 / 6402373705728000};
    const double square = x.high * x.high;
    const double tail = square * square * wdi_polynomial(square, terms, WDI_COUNT_OF(terms));
    const wdi_wide head = wdi_exact_sum(1.0, -0.5 * square);
    return wdi_exact_sum(head.high, head.low + (tail - x.high * x.low));
}

static wdi_wide negated(wdi_wide x)
{
    return (wdi_wide){-x.high, -x.low};
}

WDI_INLINE wdi_wide sine_of(reduced_angle angle)
{
    const wdi_wide size = angle.quarters & 1U ? cosine_series(angle.rest) : sine_series(angle.rest);
    return angle.quarters & 2U ? negated(size) : size;
}

static wdi_wide cosine_of(reduced_angle angle)
{
    return sine_of((reduced_angle){angle.quarters + 1, angle.rest});
}

double wdi_sin(double angle)
{
    if (!(fabs(angle) <= DBL_MAX)) {
        return (double)NAN;
    }
    return copysign(1.0, angle) * sine_of(reduce(fabs(angle))).high;
}

double wdi_cos(double angle)
{
    if (!(fabs(angle) <= DBL_MAX)) {
        return (double)NAN;
    }
    return cosine_of(reduce(fabs(angle))).high;
}

double wdi_tan(double angle)
{
    if (!(fabs(angle) <= DBL_MAX)) {
        return (double)NAN;
    }
    const reduced_angle reduced = reduce(fabs(angle));
    const wdi_wide sine = sine_of(reduced);
    const wdi_wide cosine = cosine_of(reduced);
    const double guess = sine.high / cosine.high;
    const wdi_wide back = wdi_exact_product(guess, cosine.high);
    const double missed = ((sine.high - back.high) - back.low) + (sine.low - guess * cosine.low);
    return copysign(1.0, angle) * (guess + missed / cosine.high);
}

/// For `slope` from 0 to 1: the angle of the eighth below it, plus a series for the rest.
static wdi_wide arc_tangent(double slope)
{
    static const wdi_wide of_eighths[] = {
        {0.0, 0.0},
        {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
        {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
        {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
        {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
        {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
        {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
        {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
        {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55},
    };
    static const double terms[] = {-1.0 / 3, 1.0 / 5,   -1.0 / 7, 1.0 / 9,   -1.0 / 11,
                                   1.0 / 13, -1.0 / 15, 1.0 / 17, -1.0 / 19, 1.0 / 21};
    const int eighths = (int)(slope * 8.0);
    const double below = eighths / 8.0;
    const double x = (slope - below) / (1.0 + slope * below);
    wdi_wide angle = wdi_wide_add(of_eighths[eighths], x);
    angle.low += x * (x * x) * wdi_polynomial(x * x, terms, WDI_COUNT_OF(terms));
    return angle;
}

static wdi_wide quarters_minus(double quarters, wdi_wide angle)
{
    wdi_wide difference = wdi_wide_add(negated(angle), quarters * quarter_turn.high);
    difference.low += quarters * quarter_turn.low;
    return difference;
}

/// Of two sizes, also where both are 0 or both are infinite.
static double ratio(double smaller, double larger)
{
    if (smaller == larger) {
        return larger == 0.0 ? 0.0 : 1.0;
    }
    return smaller / larger;
}

double wdi_atan2(double y, double x)
{
    if (isnan(x) || isnan(y)) {
        return (double)NAN;
    }
    const bool steep = fabs(y) > fabs(x);
    wdi_wide angle = arc_tangent(steep ? ratio(fabs(x), fabs(y)) : ratio(fabs(y), fabs(x)));
    if (steep) {
        angle = quarters_minus(1.0, angle);
    }
    if (copysign(1.0, x) < 0.0) {
        angle = quarters_minus(2.0, angle);
    }
    return copysign(angle.high + angle.low, y);
}
