// Writing HTML and SVG. A user's text enters a page only through %s, so it always stays text.
#ifndef WDI_REPORT_MARKUP_H
#define WDI_REPORT_MARKUP_H

#include "base/compiler.h"
#include "formats/writer.h"

/// Writes `format` as it is, but for these, which printf has too:
///
///     %s          text, escaped for an element or a quoted attribute; bytes that are not UTF-8,
///                 and control characters, become U+FFFD
///     %d  %u      an int, an unsigned
///     %.2f  %.*f  a double with 0 to 9 decimals, free of the locale
///     %%          a per cent sign
void wdi_markup(wdi_writer *out, const char *format, ...) WDI_PRINTF(2, 3);

#endif
