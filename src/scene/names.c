#include "scene/names.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const char *wdi_name(const char *given, const char *kind, uint32_t index, wdi_name_buffer *buffer)
{
    if (given != NULL) {
        return given;
    }
    (void)snprintf(buffer->text, sizeof buffer->text, "%s%" PRIu32, kind, index + 1);
    return buffer->text;
}

size_t wdi_name_size(const char *given)
{
    return given != NULL ? strlen(given) + 1 : sizeof(wdi_name_buffer);
}

const char *wdi_name_copy(char **names, const char *given, const char *kind, uint32_t index)
{
    wdi_name_buffer buffer;
    const char *name = wdi_name(given, kind, index, &buffer);
    const char *copy = memcpy(*names, name, strlen(name) + 1);
    *names += wdi_name_size(given);
    return copy;
}
