// The names of a scene's actors, platforms, obstacles and volumes. One that is given none is named
// for its kind and its place, from 1: "actor1", "platform2".
#ifndef WDI_SCENE_NAMES_H
#define WDI_SCENE_NAMES_H

#include <stddef.h>
#include <stdint.h>

typedef struct wdi_name_buffer {
    char text[sizeof "platform4294967295"];
} wdi_name_buffer;

/// `given`, or if that is NULL the numbered name, in `buffer`.
const char *wdi_name(const char *given, const char *kind, uint32_t index, wdi_name_buffer *buffer);

/// The bytes that wdi_name_copy() takes.
size_t wdi_name_size(const char *given);

/// Writes the name at `*names`, moves that on, and returns the copy.
const char *wdi_name_copy(char **names, const char *given, const char *kind, uint32_t index);

#endif
