// The words and lines of an OBJ file, which a zero byte ends.
#ifndef WDI_FORMATS_OBJ_WORDS_H
#define WDI_FORMATS_OBJ_WORDS_H

#include "formats/text.h"

#include <string.h>

/// A backslash at the end of a line joins it to the next.
static inline const char *wdi_obj_skip_blanks(const char *at)
{
    for (;;) {
        if (*at == ' ' || *at == '\t') {
            at++;
        } else if (at[0] == '\xC2' && at[1] == '\xA0') {
            at += 2; // A no-break space.
        } else if (*at == '\\' && at[1 + strspn(at + 1, " \t")] == '\n') {
            at += 2 + strspn(at + 1, " \t");
        } else {
            return at;
        }
    }
}

/// A # starts a comment, but for the one in 1.#INF, which is how Windows used to print infinity.
static inline bool wdi_obj_ends_statement(const char *at)
{
    return *at == '\n' || *at == '\0' || (*at == '#' && at[-1] != '.' && at[-1] != ',');
}

static inline bool wdi_obj_ends_word(const char *at)
{
    return *at == ' ' || wdi_obj_ends_statement(at) || wdi_obj_skip_blanks(at) != at;
}

static inline const char *wdi_obj_end_of_word(const char *at)
{
    while (!wdi_obj_ends_word(at)) {
        at++;
    }
    return at;
}

static inline wdi_excerpt wdi_obj_word_at(const char *at)
{
    return wdi_excerpt_of(at, (size_t)(wdi_obj_end_of_word(at) - at));
}

/// The letter of a v or f statement, in lower case; else 0.
static inline char wdi_obj_geometry_letter(const char *line)
{
    const char letter = wdi_lower(*line);
    const bool fits = (letter == 'v' || letter == 'f') &&
                      (wdi_obj_ends_word(line + 1) || strchr("0123456789-+.,;", line[1]) != NULL);
    return (char)(fits ? letter : 0);
}

/// Names and comments can end in a backslash too, so one never swallows a vertex or a face.
static inline const char *wdi_obj_next_statement(const char *at)
{
    for (;;) {
        const char *end = *at == '\n' ? at : at + strcspn(at, "\n");
        if (*end == '\0') {
            return end;
        }
        if (end == at || end[-1] != '\\' ||
            wdi_obj_geometry_letter(wdi_obj_skip_blanks(end + 1)) != 0) {
            return end + 1;
        }
        at = end + 1;
    }
}

#endif
