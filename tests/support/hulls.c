#include "support/hulls.h"

#include <stdio.h>

wd_world *shared_map(const char *name, wd_map_file *file)
{
    char path[64];
    (void)snprintf(path, sizeof path, "data/goldsrc/%s.bsp", name);
    wd_source source;
    wd_world *world = NULL;
    assert_ok(wd_source_open_file(shared_file(path), NULL, &source, &error));
    assert_ok(wd_map_file_read(&source, NULL, file, &error));
    assert_ok(wd_map_file_create_world(file, &world, &error));
    wd_source_close(&source);
    return world;
}
