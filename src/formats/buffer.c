#include "base/memory.h"
#include "wishdir/io.h"

#include <string.h>

static wd_status append(void *context, const void *bytes, size_t size, wd_error *error)
{
    wd_buffer *buffer = context;
    WDI_TRY(wdi_check_given(buffer, "buffer", error));
    WDI_TRY(wdi_check_allocator(&buffer->allocator, error));
    char *grown = size < SIZE_MAX - buffer->size
                      ? wdi_reserve(&buffer->allocator, buffer->bytes, buffer->size + size + 1, 1)
                      : NULL;
    if (grown == NULL) {
        return wdi_out_of_memory("a buffer", error);
    }
    if (size > 0) {
        memcpy(grown + buffer->size, bytes, size);
    }
    buffer->bytes = grown;
    buffer->size += size;
    grown[buffer->size] = '\0';
    return WD_OK;
}

wd_sink wd_buffer_sink(wd_buffer *buffer)
{
    return (wd_sink){append, buffer};
}

void wd_buffer_release(wd_buffer *buffer)
{
    if (buffer != NULL) {
        wdi_release(&buffer->allocator, buffer->bytes);
        buffer->bytes = NULL;
        buffer->size = 0;
    }
}
