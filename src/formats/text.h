// A text file as UTF-8 with \n line ends, however it was saved.
#ifndef WDI_FORMATS_TEXT_H
#define WDI_FORMATS_TEXT_H

#include "wishdir/io.h"

typedef struct wdi_text {
    const char *name; ///< The source's own pointer, so the source must outlive the text.
    char *bytes;      ///< Valid UTF-8, with a zero byte at the end and nowhere else. May be edited.
    size_t size;
    wd_allocator allocator;
} wdi_text;

/// Reads UTF-8 and UTF-16, with or without a byte order mark, and takes any other byte as
/// Windows-1252. Refuses binary data, and a source of more than `size_limit` bytes. `allocator` may
/// be NULL. On failure `*text` is zeroed.
wd_status wdi_text_load(const wd_source *source, uint64_t size_limit, const wd_allocator *allocator,
                        wdi_text *text, wd_error *error);

/// `text` may be zeroed.
void wdi_text_release(wdi_text *text);

/// Both count from 1. Columns are in characters.
typedef struct wdi_place {
    size_t line, column;
} wdi_place;

/// Takes time in proportion to `offset`, so it is for messages only.
wdi_place wdi_text_place(const wdi_text *text, size_t offset);

/// Puts "name:line:column" in front of the message in `error`.
void wdi_text_locate(const wdi_text *text, size_t offset, wd_error *error);

/// A piece of a user's text, cut to a length that suits a message.
typedef struct wdi_excerpt {
    char text[48];
} wdi_excerpt;

wdi_excerpt wdi_excerpt_of(const char *text, size_t length);

/// Whether `length` bytes of `text` are `word`, in any ASCII letter case.
bool wdi_is_word(const char *text, size_t length, const char *word);

/// The one of `names` that is the fewest edits from `name`. NULL only if `count` is 0.
const char *wdi_nearest_name(const char *name, const char *const *names, size_t count);

#endif
