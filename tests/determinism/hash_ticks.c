// usage: hash_ticks TICKS SCENE...
// Prints the SIMD code in use, and then each scene's hash after every tick. check-determinism.sh
// compares what every build prints; hash_ticks.ts prints the same from WebAssembly.
#include "wishdir/scene_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static wd_status print_ticks(const char *name, wd_scene *scene, long ticks, wd_error *error)
{
    wd_status status = WD_OK;
    for (long tick = 1; tick <= ticks && status == WD_OK; tick++) {
        status = wd_scene_step(scene, error);
        printf("%s %ld %016" PRIx64 "\n", name, tick, wd_scene_hash(scene));
    }
    return status;
}

static wd_status run_file(const char *path, long ticks, wd_error *error)
{
    wd_source source;
    wd_scene_file file = {0};
    wd_scene *scene = NULL;
    wd_status status = wd_source_open_file(path, NULL, &source, error);
    if (status == WD_OK) {
        status = wd_scene_file_read(&source, NULL, &file, error);
    }
    if (status == WD_OK) {
        status = wd_scene_create(&file.def, &scene, error);
    }
    if (status == WD_OK) {
        printf("simd %s\n", wd_world_describe(file.def.world).simd);
        status = print_ticks(path, scene, ticks, error);
    }
    wd_scene_destroy(scene);
    wd_scene_file_release(&file);
    wd_source_close(&source);
    return status;
}

int main(int count, char **arguments)
{
    if (count < 3) {
        (void)fputs("usage: hash_ticks TICKS SCENE...\n", stderr);
        return 2;
    }
    const long ticks = strtol(arguments[1], NULL, 10);
    for (int i = 2; i < count; i++) {
        wd_error error;
        if (run_file(arguments[i], ticks, &error) != WD_OK) {
            (void)fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
    return 0;
}
