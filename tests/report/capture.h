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

/// Returns the ">" that ends the tag at `at`, whose attributes must all be name='value'.
static inline const char *end_of_tag(const char *at)
{
    while (*at == ' ') {
        at += 1 + strcspn(at + 1, "=<>' ");
        assert_memory_equal(at, "='", 2);
        at += 2 + strcspn(at + 2, "<>'");
        assert_int_equal(*at++, '\'');
    }
    at += *at == '/';
    assert_int_equal(*at, '>');
    return at;
}

/// As strict as XML, but that the style and the script are raw text.
static inline void assert_well_formed(const char *page)
{
    const char *open[32] = {""};
    size_t depth = 0;
    assert_memory_equal(page, "<!DOCTYPE html>", 15);
    for (const char *at = page + 15; (at = strchr(at, '<')) != NULL;) {
        const char *name = at + 1 + (at[1] == '/');
        const size_t length = strcspn(name, " />");
        const char *end = end_of_tag(name + length);
        if (at[1] == '/') {
            assert_true(depth > 0);
            depth -= depth > 0;
            assert_memory_equal(open[depth], name, length);
            assert_int_equal(strcspn(open[depth], " >"), length);
        } else if (end[-1] != '/') {
            assert_true(depth < COUNT_OF(open));
            open[depth++] = name;
        }
        const bool is_raw = strncmp(at, "<script", 7) == 0 || strncmp(at, "<style", 6) == 0;
        const char *raw_end = is_raw ? strstr(end, "</s") : NULL;
        at = raw_end != NULL ? raw_end : end;
    }
    assert_int_equal(depth, 0);
}

/// Takes as many bytes as `context` allows.
static inline wd_status fill_up(void *context, const void *bytes, size_t size, wd_error *error)
{
    (void)bytes;
    size_t *room = context;
    if (size > *room) {
        *error = (wd_error){WD_ERROR_IO, "the disk is full"};
        return WD_ERROR_IO;
    }
    *room -= size;
    return WD_OK;
}

#endif
