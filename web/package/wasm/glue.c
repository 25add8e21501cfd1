// What JavaScript cannot make by itself: pointers to functions that call it.
#include "wishdir/demo.h"
#include "wishdir/io.h"

#include <stdio.h>

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

IMPORT(warn) void host_warn(void *context, const char *message);
IMPORT(hear)
void host_hear(void *context, uint32_t frame, wd_demo_text_kind kind, const char *text);
/// Fills `neighbour` and returns NULL, or else returns what is wrong.
IMPORT(open)
const char *host_open(void *context, const char *from, const char *path, wd_source *neighbour);

EXPORT(read_options) const wd_read_options *glue_read_options(void);
EXPORT(listen_to_demo) void glue_listen_to_demo(wd_demo *demo);
EXPORT(give_neighbours) void glue_give_neighbours(wd_source *source, void *context);

const wd_read_options *glue_read_options(void)
{
    static const wd_read_options options = {.warn = host_warn};
    return &options;
}

void glue_listen_to_demo(wd_demo *demo)
{
    wd_demo_listen(demo, (wd_demo_listener){.hear = host_hear});
}

static wd_status open_neighbour(const wd_source *source, const char *path, wd_source *neighbour,
                                wd_error *error)
{
    const char *failure = host_open(source->context, source->name, path, neighbour);
    if (failure == NULL) {
        return WD_OK;
    }
    if (error != NULL) {
        error->status = WD_ERROR_IO;
        (void)snprintf(error->message, sizeof error->message, "%s", failure);
    }
    return WD_ERROR_IO;
}

void glue_give_neighbours(wd_source *source, void *context)
{
    source->open_neighbour = open_neighbour;
    source->context = context;
}
