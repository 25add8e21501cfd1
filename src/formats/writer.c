#include "formats/writer.h"

#include "formats/number.h"
#include "formats/text.h"

#include <string.h>

void wdi_writer_start(wdi_writer *writer, wd_sink sink)
{
    writer->sink = sink;
    writer->used = 0;
    // This message stands if the caller's sink leaves none.
    writer->error = (wd_error){WD_OK, "cannot write"};
    if (sink.write == NULL) {
        wdi_error_set(&writer->error, WD_ERROR_ARGUMENT, "the sink has no write function");
    }
}

static void flush(wdi_writer *writer)
{
    if (writer->error.status == WD_OK && writer->used > 0) {
        writer->error.status =
            writer->sink.write(writer->sink.context, writer->buffer, writer->used, &writer->error);
    }
    writer->used = 0;
}

wd_status wdi_writer_finish(wdi_writer *writer, wd_error *error)
{
    flush(writer);
    if (writer->error.status != WD_OK && error != NULL) {
        *error = writer->error;
    }
    return writer->error.status;
}

void wdi_write_bytes(wdi_writer *writer, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        if (writer->used == sizeof writer->buffer) {
            flush(writer);
        }
        const size_t room = sizeof writer->buffer - writer->used;
        const size_t count = size - done < room ? size - done : room;
        memcpy(writer->buffer + writer->used, (const char *)bytes + done, count);
        writer->used += count;
        done += count;
    }
}

void wdi_write(wdi_writer *writer, const char *text)
{
    wdi_write_bytes(writer, text, strlen(text));
}

void wdi_write_char(wdi_writer *writer, char character)
{
    wdi_write_bytes(writer, &character, 1);
}

void wdi_write_integer(wdi_writer *writer, int64_t value)
{
    char text[WDI_NUMBER_SIZE];
    wdi_write_bytes(writer, text, wdi_print_integer(value, text));
}

void wdi_write_float(wdi_writer *writer, float value)
{
    char text[WDI_NUMBER_SIZE];
    wdi_write_bytes(writer, text, wdi_print_float(value, text));
}

void wdi_write_fixed(wdi_writer *writer, double value, int decimals)
{
    char text[WDI_NUMBER_SIZE];
    wdi_write_bytes(writer, text, wdi_print_fixed(value, decimals, text));
}

void wdi_write_json_string(wdi_writer *writer, const char *text)
{
    static const char hex[] = "0123456789abcdef";
    wdi_write_char(writer, '"');
    while (*text != '\0') {
        const unsigned char c = (unsigned char)*text;
        const size_t length = wdi_utf8_length(text);
        if (length == 0) {
            wdi_write(writer, "\\ufffd");
        } else if (c == '"' || c == '\\') {
            wdi_write_bytes(writer, (const char[]){'\\', *text}, 2);
        } else if (c < ' ' || c == 0x7F || c == '<' || c == '>' || c == '&') {
            wdi_write(writer, "\\u00");
            wdi_write_bytes(writer, (const char[]){hex[c / 16], hex[c % 16]}, 2);
        } else {
            wdi_write_bytes(writer, text, length);
        }
        text += length > 0 ? length : 1;
    }
    wdi_write_char(writer, '"');
}
