// Buffered text output to a sink, free of the locale. The first failure sticks and later writes do
// nothing, so only the end needs a check:
//
//     wdi_writer writer;
//     wdi_writer_start(&writer, sink);
//     wdi_write(&writer, "x,y\n");
//     return wdi_writer_finish(&writer, error);
#ifndef WDI_FORMATS_WRITER_H
#define WDI_FORMATS_WRITER_H

#include "wishdir/io.h"

typedef struct wdi_writer {
    wd_sink sink;
    wd_error error; ///< Its status is WD_OK until something fails.
    size_t used;
    char buffer[8192];
} wdi_writer;

void wdi_writer_start(wdi_writer *writer, wd_sink sink);

/// Hands over what is still buffered, and reports the first failure. Writing may go on afterwards.
wd_status wdi_writer_finish(wdi_writer *writer, wd_error *error);

void wdi_write(wdi_writer *writer, const char *text);
void wdi_write_bytes(wdi_writer *writer, const void *bytes, size_t size);
void wdi_write_char(wdi_writer *writer, char character);
void wdi_write_integer(wdi_writer *writer, int64_t value);

/// As wdi_print_float(): the shortest text that reads back exactly.
void wdi_write_float(wdi_writer *writer, float value);

/// As wdi_print_fixed().
void wdi_write_fixed(wdi_writer *writer, double value, int decimals);

/// In quotes and escaped. Bytes that are not UTF-8 become U+FFFD. It also escapes <, > and &, so
/// the result is safe inside an HTML script element.
void wdi_write_json_string(wdi_writer *writer, const char *text);

#endif
