// Decimal text to numbers and back: correctly rounded, the same on every platform, and free of the
// locale and of the host's float mode.
#ifndef WDI_FORMATS_NUMBER_H
#define WDI_FORMATS_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Reads the number at the start of `text`, which a zero byte ends: a sign, digits with `point`
/// ('.' or ',') among them, and an exponent. Returns where it stops, or NULL if there is no number.
/// One too large gives an infinity; the words "inf" and "nan" are not numbers.
const char *wdi_parse_float(const char *text, char point, float *value);
const char *wdi_parse_double(const char *text, char point, double *value);

/// Room for any number that is printed here, with its zero byte.
#define WDI_NUMBER_SIZE 48

/// Prints the shortest text that reads back as `value`, such as 0.1, -0, 250 or 1.5e-7, and returns
/// its length. What is not finite prints as nan, inf or -inf.
size_t wdi_print_float(float value, char text[WDI_NUMBER_SIZE]);

/// Prints `value` rounded to `decimals` places (0 to 9), and never as -0. A value of 1e15 or more
/// is printed as wdi_print_float() does.
size_t wdi_print_fixed(double value, int decimals, char text[WDI_NUMBER_SIZE]);

size_t wdi_print_integer(int64_t value, char text[WDI_NUMBER_SIZE]);

#endif
