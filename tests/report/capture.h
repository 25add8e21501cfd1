// Catching what the report's layers write, and reading it back.
#ifndef TESTS_REPORT_CAPTURE_H
#define TESTS_REPORT_CAPTURE_H

#include "report/polyline.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

typedef struct capture {
    wd_buffer buffer;
    wdi_writer out;
} capture;

static inline wdi_writer *capture_start(capture *caught)
{
    caught->buffer = (wd_buffer){0};
    wdi_writer_start(&caught->out, wd_buffer_sink(&caught->buffer));
    return &caught->out;
}

/// Valid until `caught->buffer` is released.
static inline const char *capture_text(capture *caught)
{
    assert_ok(wdi_writer_finish(&caught->out, &error));
    return caught->buffer.bytes != NULL ? caught->buffer.bytes : "";
}

static inline size_t count_of(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

/// Reads one line of a path, "Mx yl dx dy ...", moves `text` past it, and returns its points'
/// number.
static inline size_t read_line(const char **text, wdi_point *points, size_t capacity)
{
    assert_int_equal(**text, 'M');
    wdi_point at = {0.0, 0.0};
    size_t count = 0;
    char *end = NULL;
    for (const char *next = *text; count == 0 || *next == ' '; next = end + (*end == 'l')) {
        assert_true(count < capacity);
        at.x += strtod(next + 1, &end);
        at.y += strtod(end, &end);
        points[count++] = at;
    }
    *text = end;
    return count;
}

#endif
