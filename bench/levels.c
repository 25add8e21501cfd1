#include "levels.h"

#include "wishdir/formats.h"

#include <math.h>
#include <string.h>

#define PATH_SIZE 4096
#define STANDARD_FILES 3

// The files, then the one that is generated.
static const char *const standard[] = {"nav_test", "dungeon", "zdm2", "terrain"};

static void check_extent(const bench_mesh *mesh, const char *path)
{
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const dvec vertex = dvec_widen(mesh->vertices[i]);
        const double extent = fmax(fabs(vertex.x), fmax(fabs(vertex.y), fabs(vertex.z)));
        if (extent > (double)WD_MAX_COORDINATE) {
            bench_fail("%s: vertex %zu is %g m out, and the limit is %g; give a smaller --scale",
                       path, i + 1, extent, (double)WD_MAX_COORDINATE);
        }
    }
}

static void name_after_file(bench_level *level, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *file = slash != NULL ? slash + 1 : path;
    const char *dot = strrchr(file, '.');
    const size_t length = dot != NULL && dot != file ? (size_t)(dot - file) : strlen(file);
    (void)snprintf(level->name, sizeof level->name, "%.*s", (int)length, file);
    for (char *c = level->name; *c != '\0'; c++) {
        if (*c < ' ' || *c > '~' || *c == '"' || *c == '\\') {
            *c = '_';
        }
    }
}

static bench_level load_file(const char *path, double scale)
{
    wd_source source;
    wd_mesh_file file;
    wd_error error;
    if (wd_source_open_file(path, NULL, &source, &error) != WD_OK ||
        wd_mesh_file_read(&source, NULL, &file, &error) != WD_OK) {
        bench_fail("%s", error.message);
    }
    if (file.mesh.triangle_count == 0) {
        bench_fail("%s has no triangles", path);
    }
    bench_level level = {.mesh = bench_mesh_copy(file.mesh, scale)};
    check_extent(&level.mesh, path);
    name_after_file(&level, path);
    wd_mesh_file_release(&file);
    wd_source_close(&source);
    return level;
}

// Returns NULL for the terrain. A name that is not a standard level's is itself the path.
static const char *path_of(const bench_options *options, const char *name, char path[PATH_SIZE])
{
    for (size_t i = 0; i < STANDARD_FILES; i++) {
        if (strcmp(name, standard[i]) == 0) {
            (void)snprintf(path, PATH_SIZE, "%s/%s.obj", options->level_folder, name);
            return path;
        }
    }
    return strcmp(name, standard[STANDARD_FILES]) == 0 ? NULL : name;
}

static bool exists(const char *path)
{
    FILE *file = fopen(path, "rb");
    return file != NULL && fclose(file) == 0;
}

bench_level *bench_load_levels(const bench_options *options, size_t *count)
{
    const bool chosen = options->level_count > 0;
    const size_t wanted = chosen ? options->level_count : BENCH_COUNT_OF(standard);
    bench_level *levels = bench_allocate(wanted, sizeof *levels);
    *count = 0;
    for (size_t i = 0; i < wanted; i++) {
        char buffer[PATH_SIZE];
        const char *path = path_of(options, chosen ? options->levels[i] : standard[i], buffer);
        if (path == NULL) {
            levels[(*count)++] = (bench_level){"terrain", bench_terrain()};
        } else if (chosen || exists(path)) {
            levels[(*count)++] = load_file(path, options->scale);
        } else {
            printf("Skipped: %s, which is not there\n", path);
        }
    }
    return levels;
}

bench_inputs *bench_level_inputs(const char *name, const bench_mesh *mesh)
{
    bench_inputs *inputs = bench_inputs_create(mesh);
    if (inputs == NULL) {
        bench_fail("%s has no floor with room for a character above it. Levels are in metres (see "
                   "--scale), with Y up and floors counter-clockwise from above.",
                   name);
    }
    return inputs;
}
