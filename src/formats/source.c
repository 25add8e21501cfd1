#include "formats/source.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

wd_status wdi_check_source(const wd_source *source, const wd_read_options *options, wd_error *error)
{
    WDI_TRY(wdi_check_given(source, "source", error));
    WDI_TRY(wdi_check_given(source->name, "the source's name", error));
    if (source->size > 0 && source->bytes == NULL && source->read == NULL) {
        return WDI_FAIL(error, WD_ERROR_ARGUMENT, "the source must have bytes or a read function");
    }
    return wdi_check_allocator(options != NULL ? &options->allocator : NULL, error);
}

void wdi_warn(const wd_read_options *options, const char *format, ...)
{
    if (options == NULL || options->warn == NULL) {
        return;
    }
    char message[2 * WD_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    options->warn(options->warn_context, message);
}

wd_status wd_source_read(const wd_source *source, uint64_t offset, void *bytes, size_t count,
                         wd_error *error)
{
    WDI_TRY(wdi_check_source(source, NULL, error));
    if (offset > source->size || count > source->size - offset) {
        return WDI_FILE_FAIL(source->name, error, WD_ERROR_FORMAT,
                             "cut short: it has %.0f bytes, but %.0f are needed at offset %.0f",
                             (double)source->size, (double)count, (double)offset);
    }
    if (count == 0) {
        return WD_OK;
    }
    WDI_TRY(wdi_check_given(bytes, "bytes", error));
    if (source->bytes != NULL) {
        memcpy(bytes, (const char *)source->bytes + offset, count);
        return WD_OK;
    }
    // This message stands if the caller's function leaves none.
    wd_error cause = {WD_ERROR_IO, "cannot read"};
    const wd_status status = source->read(source, offset, bytes, count, &cause);
    return status == WD_OK ? WD_OK
                           : WDI_FILE_FAIL(source->name, error, status, "%s", cause.message);
}

wd_status wd_source_open_neighbour(const wd_source *source, const char *path, wd_source *neighbour,
                                   wd_error *error)
{
    WDI_TRY(wdi_check_given(neighbour, "neighbour", error));
    *neighbour = (wd_source){0};
    WDI_TRY(wdi_check_source(source, NULL, error));
    WDI_TRY(wdi_check_given(path, "path", error));
    if (source->open_neighbour == NULL) {
        return WDI_FILE_FAIL(path, error, WD_ERROR_IO, "cannot open: no other files were given");
    }
    wd_error cause = {WD_ERROR_IO, "cannot open the file"};
    const wd_status status = source->open_neighbour(source, path, neighbour, &cause);
    if (status != WD_OK) {
        *neighbour = (wd_source){0};
        // JSON reads the Windows path "maps\room.obj" with a carriage return in it.
        const bool has_escape = strpbrk(path, "\b\f\n\r\t") != NULL;
        return WDI_FAIL(error, status, "%s%s", cause.message,
                        has_escape ? "; a \\ starts an escape, so in a path write /" : "");
    }
    return WD_OK;
}

void wd_source_close(wd_source *source)
{
    if (source == NULL) {
        return;
    }
    if (source->close != NULL) {
        source->close(source);
    }
    *source = (wd_source){0};
}
