// The part of text.h that compares and lists words.
#include "formats/text.h"

#include <stdio.h>
#include <string.h>

/// Longer words are compared by their start.
#define MAX_COMPARED 63

int wdi_hex_digit(char c)
{
    if (wdi_is_digit(c)) {
        return c - '0';
    }
    return wdi_lower(c) >= 'a' && wdi_lower(c) <= 'f' ? wdi_lower(c) - 'a' + 10 : -1;
}

bool wdi_is_word(const char *text, size_t length, const char *word)
{
    for (size_t i = 0; i < length; i++) {
        if (word[i] == '\0' || wdi_lower(text[i]) != wdi_lower(word[i])) {
            return false;
        }
    }
    return word[length] == '\0';
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

// The optimal string alignment distance, keeping the last three rows of its table.
size_t wdi_edit_distance(const char *a, const char *b)
{
    const size_t a_length = least(strlen(a), MAX_COMPARED);
    const size_t b_length = least(strlen(b), MAX_COMPARED);
    size_t rows[3][MAX_COMPARED + 1] = {{0}};
    for (size_t j = 0; j <= b_length; j++) {
        rows[0][j] = j;
    }
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            const bool same = wdi_lower(a[i - 1]) == wdi_lower(b[j - 1]);
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + (same ? 0 : 1));
            if (i > 1 && j > 1 && wdi_lower(a[i - 1]) == wdi_lower(b[j - 2]) &&
                wdi_lower(a[i - 2]) == wdi_lower(b[j - 1])) {
                row[j] = least(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

const char *wdi_nearest_name(const char *name, const char *const *names, size_t count)
{
    const char *nearest = NULL;
    size_t best = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        // One that holds the other, as step_height holds step, counts as a slip and a half.
        const bool nested = strlen(name) >= 3 && strlen(names[i]) >= 3 &&
                            (strstr(names[i], name) != NULL || strstr(name, names[i]) != NULL);
        const size_t edits = wdi_edit_distance(name, names[i]);
        const size_t halves = least(2 * edits, nested ? 3 : SIZE_MAX);
        const size_t score = halves * (MAX_COMPARED + 1) + edits;
        if (score < best) {
            best = score;
            nearest = names[i];
        }
    }
    return nearest;
}

wdi_name_list wdi_list_names(const char *const *names, size_t count)
{
    wdi_name_list list = {{0}};
    for (size_t i = 0; i < count; i++) {
        const char *joint = i + 1 < count ? ", " : " or ";
        const size_t used = strlen(list.text);
        const size_t room = sizeof list.text - used;
        if (strlen(names[i]) + sizeof " or , ..." > room) {
            (void)snprintf(list.text + used, room, ", ...");
            break;
        }
        (void)snprintf(list.text + used, room, "%s%s", i > 0 ? joint : "", names[i]);
    }
    return list;
}
