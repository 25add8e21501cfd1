// What every reader does with its source and options.
#ifndef WDI_FORMATS_SOURCE_H
#define WDI_FORMATS_SOURCE_H

#include "base/error.h"
#include "wishdir/io.h"

/// WDI_FAIL, with the name of a file in front of the message.
#define WDI_FILE_FAIL(name, error, status, ...)                                                    \
    (wdi_error_set((error), (status), __VA_ARGS__), wdi_error_locate((error), "%s", (name)),       \
     (status))

/// Refuses a source or options that cannot be used. `options` may be NULL.
wd_status wdi_check_source(const wd_source *source, const wd_read_options *options,
                           wd_error *error);

/// The allocator of `options`, which may be NULL.
static inline wd_allocator wdi_allocator_of(const wd_read_options *options)
{
    return options != NULL ? options->allocator : (wd_allocator){0};
}

/// Passes a warning to the caller, if it listens. `options` may be NULL.
void wdi_warn(const wd_read_options *options, const char *format, ...) WDI_PRINTF(2, 3);

#endif
