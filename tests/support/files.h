// Sources over strings, and a listener for warnings.
#ifndef TESTS_SUPPORT_FILES_H
#define TESTS_SUPPORT_FILES_H

#include "wishdir/formats.h"

#include <stdio.h>
#include <string.h>

static inline wd_source text_source(const char *name, const char *text)
{
    return wd_source_from_memory(name, text, strlen(text), NULL);
}

/// Gathers warnings, one on a line.
typedef struct warnings {
    char text[2048];
} warnings;

static inline void note_warning(void *context, const char *message)
{
    warnings *heard = context;
    const size_t used = strlen(heard->text);
    (void)snprintf(heard->text + used, sizeof heard->text - used, "%s\n", message);
}

static inline wd_read_options listening(warnings *heard)
{
    heard->text[0] = '\0';
    return (wd_read_options){.warn = note_warning, .warn_context = heard};
}

static inline wd_vec3 mesh_corner(const wd_mesh_file *file, size_t triangle, size_t corner)
{
    return file->mesh.vertices[file->mesh.indices[3 * triangle + corner]];
}

#endif
