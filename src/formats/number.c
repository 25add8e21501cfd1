// Everything here is exact integer arithmetic, which is why no float mode can change a result.
#include "formats/number.h"

#include "formats/big.h"
#include "formats/text.h"

#include <string.h>

/// No tie between two doubles has more than 768 digits, so later ones matter only by not being 0.
#define MAX_DIGITS 800

/// An IEEE 754 binary format.
typedef struct format {
    int precision;        ///< In bits, with the hidden one.
    int least_exponent;   ///< Of the last bit of a denormal.
    uint64_t infinity;    ///< Its bits.
    unsigned sign_offset; ///< The place of the sign bit.
} format;

static const format binary32 = {24, -149, 0x7F800000U, 31};
static const format binary64 = {53, -1074, UINT64_C(0x7FF0000000000000), 63};

/// digits * 10^exponent, or a little more if it is inexact.
typedef struct decimal {
    wdi_big digits;
    int64_t exponent;
    bool inexact;
} decimal;

/// mantissa * 2^exponent
typedef struct binary {
    uint64_t mantissa;
    int exponent;
} binary;

static int64_t floor_divide(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// Rounds `value` / `unit` to the nearest, and a tie to even. `unit` is even.
static uint64_t round_quotient(uint64_t value, uint64_t unit, bool inexact)
{
    const uint64_t quotient = value / unit;
    const uint64_t rest = value % unit;
    const bool up = rest > unit / 2 || (rest == unit / 2 && (inexact || quotient % 2 == 1));
    return quotient + (up ? 1 : 0);
}

/// The bits of the nearest number of `form`. `number` is used up.
static uint64_t to_bits(decimal *number, const format *form)
{
    if (number->digits.count == 0) {
        return 0;
    }
    // 3.32193 is log2(10). This is within 2 of the bits before the binary point.
    const int64_t size =
        wdi_big_bit_length(&number->digits) + floor_divide(number->exponent * 332193, 100000);
    if (size < form->least_exponent - 3 || size > 1030) {
        return size < 0 ? 0 : form->infinity;
    }
    const int twos = form->precision + 4 - (int)size;
    const uint64_t scaled =
        wdi_big_scale(&number->digits, twos, (int)number->exponent, &number->inexact);

    int last_bit = wdi_bit_length(scaled) - form->precision - twos;
    last_bit = last_bit > form->least_exponent ? last_bit : form->least_exponent;
    const uint64_t unit = UINT64_C(1) << ((unsigned)(last_bit + twos) % 64U);
    // The hidden bit, and a carry out of the rounding, add themselves to the exponent field.
    const uint64_t bits =
        ((uint64_t)(last_bit - form->least_exponent) << (unsigned)(form->precision - 1)) +
        round_quotient(scaled, unit, number->inexact);
    return bits < form->infinity ? bits : form->infinity;
}

/// `bits` are those of a finite number with no sign.
static binary from_bits(uint64_t bits, const format *form)
{
    const uint64_t hidden = UINT64_C(1) << (unsigned)(form->precision - 1);
    const int field = (int)(bits / hidden);
    if (field == 0) {
        return (binary){bits, form->least_exponent};
    }
    return (binary){bits % hidden + hidden, form->least_exponent + field - 1};
}

// ---- Reading -----------------------------------------------------------------------------------

static const char *read_digits(const char *text, char point, decimal *number)
{
    // Digits gather in one limb, nine at a time.
    uint32_t gathered = 0;
    uint32_t scale = 1;
    int count = 0;
    bool past_point = false;
    const char *at = text;
    for (; wdi_is_digit(*at) || (*at == point && !past_point); at++) {
        if (*at == point) {
            past_point = true;
        } else if (count == MAX_DIGITS) {
            number->inexact |= *at != '0';
            number->exponent += past_point ? 0 : 1;
        } else {
            if (scale == 1000000000) {
                wdi_big_multiply_add(&number->digits, scale, gathered);
                gathered = 0;
                scale = 1;
            }
            gathered = gathered * 10 + (uint32_t)(*at - '0');
            scale *= 10;
            count += count > 0 || *at != '0';
            number->exponent -= past_point;
        }
    }
    wdi_big_multiply_add(&number->digits, scale, gathered);
    return at - text > past_point ? at : NULL;
}

static const char *read_exponent(const char *text, decimal *number)
{
    if (wdi_lower(*text) != 'e') {
        return text;
    }
    const char *at = text + (text[1] == '-' || text[1] == '+' ? 2 : 1);
    if (!wdi_is_digit(*at)) {
        return text;
    }
    // More than the digits of any text can make up for, and far from overflow.
    const int64_t enough = INT64_C(100000000000);
    int64_t exponent = 0;
    for (; wdi_is_digit(*at); at++) {
        exponent = exponent < enough ? exponent * 10 + (*at - '0') : exponent;
    }
    number->exponent += text[1] == '-' ? -exponent : exponent;
    return at;
}

static const char *parse(const char *text, char point, const format *form, uint64_t *bits)
{
    decimal number;
    number.digits.count = 0;
    number.exponent = 0;
    number.inexact = false;
    const char *end = read_digits(text + (*text == '-' || *text == '+'), point, &number);
    if (end == NULL) {
        return NULL;
    }
    end = read_exponent(end, &number);
    *bits = to_bits(&number, form) | (uint64_t)(*text == '-') << form->sign_offset;
    return end;
}

const char *wdi_parse_float(const char *text, char point, float *value)
{
    uint64_t bits = 0;
    const char *end = parse(text, point, &binary32, &bits);
    if (end != NULL) {
        const uint32_t narrow = (uint32_t)bits;
        memcpy(value, &narrow, sizeof narrow);
    }
    return end;
}

const char *wdi_parse_double(const char *text, char point, double *value)
{
    uint64_t bits = 0;
    const char *end = parse(text, point, &binary64, &bits);
    if (end != NULL) {
        memcpy(value, &bits, sizeof bits);
    }
    return end;
}

// ---- Printing ----------------------------------------------------------------------------------

static uint64_t power_of_ten(int exponent)
{
    uint64_t power = 1;
    for (int i = 0; i < exponent; i++) {
        power *= 10;
    }
    return power;
}

static int digit_count(uint64_t value)
{
    int count = 1;
    for (; value >= 10; value /= 10) {
        count++;
    }
    return count;
}

/// Prints the last `count` digits, with zeros in front, and a point before the last `decimals`.
static char *put_digits(char *to, uint64_t value, int count, int decimals)
{
    char *end = to + count + (decimals > 0 ? 1 : 0);
    char *at = end;
    for (int i = 1; i <= count; i++) {
        *--at = (char)('0' + value % 10);
        value /= 10;
        if (i == decimals) {
            *--at = '.';
        }
    }
    *end = '\0';
    return end;
}

static char *put_sign(char *to, bool negative)
{
    *to = '-';
    return negative ? to + 1 : to;
}

static char *put_integer(char *to, int64_t value)
{
    const uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    return put_digits(put_sign(to, value < 0), size, digit_count(size), 0);
}

/// Prints digits * 10^exponent, with an exponent only where plain digits would be hard to read.
static char *put_decimal(char *to, uint64_t digits, int exponent)
{
    for (; digits % 10 == 0 && digits != 0; digits /= 10) {
        exponent++;
    }
    const int count = digit_count(digits);
    const int leading = exponent + count - 1;
    if (leading < -6 || leading > 14) {
        to = put_digits(to, digits, count, count - 1);
        *to++ = 'e';
        return put_integer(to, leading);
    }
    if (exponent >= 0) {
        return put_digits(to, digits * power_of_ten(exponent), count + exponent, 0);
    }
    return put_digits(to, digits, leading >= 0 ? count : 1 - exponent, -exponent);
}

static bool reads_back(uint64_t digits, int exponent, uint32_t bits)
{
    decimal number;
    wdi_big_set(&number.digits, digits);
    number.exponent = exponent;
    number.inexact = false;
    return to_bits(&number, &binary32) == bits;
}

/// `bits` are those of a finite float above zero.
static char *put_shortest(char *to, uint32_t bits)
{
    // 0.30103 is log10(2). This takes 11 or 12 digits, and 9 always read back.
    const binary value = from_bits(bits, &binary32);
    const int64_t size = wdi_bit_length(value.mantissa) + value.exponent;
    const int tens = 11 - (int)floor_divide(size * 30103, 100000);
    wdi_big big;
    wdi_big_set(&big, value.mantissa);
    bool inexact = false;
    const uint64_t digits = wdi_big_scale(&big, value.exponent, tens, &inexact);

    int dropped = digit_count(digits) - 9;
    uint64_t best = round_quotient(digits, power_of_ten(dropped), inexact);
    for (; dropped + 1 < digit_count(digits); dropped++) {
        // Above a power of two the floats are twice as far apart as below it, so the next decimal
        // up may read back when the nearest does not.
        const uint64_t nearest = round_quotient(digits, power_of_ten(dropped + 1), inexact);
        if (reads_back(nearest, dropped + 1 - tens, bits)) {
            best = nearest;
        } else if (reads_back(nearest + 1, dropped + 1 - tens, bits)) {
            best = nearest + 1;
        } else {
            break;
        }
    }
    return put_decimal(to, best, dropped - tens);
}

size_t wdi_print_float(float value, char text[WDI_NUMBER_SIZE])
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    const uint32_t size = bits & 0x7FFFFFFFU;
    char *to = put_sign(text, size != bits && size <= binary32.infinity);
    if (size >= binary32.infinity) {
        memcpy(to, size == binary32.infinity ? "inf" : "nan", 4);
        return strlen(text);
    }
    return (size_t)((size == 0 ? put_integer(to, 0) : put_shortest(to, size)) - text);
}

size_t wdi_print_fixed(double value, int decimals, char text[WDI_NUMBER_SIZE])
{
    const double size = value < 0 ? -value : value;
    if (!(size < 1e15)) {
        return wdi_print_float((float)value, text);
    }
    uint64_t whole = (uint64_t)size;
    const double fraction = size - (double)whole; // Exact.
    uint64_t bits = 0;
    memcpy(&bits, &fraction, sizeof bits);
    const binary part = from_bits(bits & (UINT64_MAX >> 1U), &binary64);

    // Counted in halves of the last place. The whole part's last bit comes too, to settle a tie.
    decimals = decimals < 0 ? 0 : decimals;
    decimals = decimals > 9 ? 9 : decimals;
    const uint64_t one = power_of_ten(decimals);
    wdi_big big;
    wdi_big_set(&big, part.mantissa);
    bool inexact = false;
    const uint64_t halves = wdi_big_scale(&big, part.exponent + 1, decimals, &inexact);
    const uint64_t places = round_quotient(whole % 2 * one * 2 + halves, 2, inexact);
    whole = whole - whole % 2 + places / one;

    char *to = put_sign(text, value < 0 && (whole > 0 || places > 0));
    to = put_integer(to, (int64_t)whole);
    return (size_t)(put_digits(to, places, decimals, decimals) - text);
}

size_t wdi_print_integer(int64_t value, char text[WDI_NUMBER_SIZE])
{
    return (size_t)(put_integer(text, value) - text);
}
