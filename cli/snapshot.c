// Snapshots as files: --save and --resume of `wishdir run`, and what `wishdir info` tells of one.
#include "snapshot.h"

#include <inttypes.h>
#include <stdlib.h>

/// Its header has 32 bits for its size.
static const uint64_t LARGEST_SNAPSHOT = UINT32_MAX;

/// `*bytes` is for the caller to free, also on failure.
static wd_status read_whole(const wd_source *source, void **bytes, wd_error *error)
{
    if (source->size > LARGEST_SNAPSHOT) {
        return cli_set_error(error, WD_ERROR_LIMIT, "%s: no snapshot is this large", source->name);
    }
    *bytes = malloc(source->size > 0 ? (size_t)source->size : 1);
    if (*bytes == NULL) {
        return cli_set_error(error, WD_ERROR_MEMORY, "%s: out of memory to read it", source->name);
    }
    return wd_source_read(source, 0, *bytes, (size_t)source->size, error);
}

/// Loads it into `scene` or, if that is NULL, describes it.
static wd_status open_snapshot(const wd_source *source, wd_scene *scene, wd_snapshot_info *info,
                               wd_error *error)
{
    void *bytes = NULL;
    wd_status status = read_whole(source, &bytes, error);
    if (status == WD_OK) {
        wd_error cause;
        const size_t size = (size_t)source->size;
        status = scene != NULL ? wd_scene_load(scene, bytes, size, &cause)
                               : wd_snapshot_describe(bytes, size, info, &cause);
        if (status != WD_OK) {
            (void)cli_set_error(error, status, "%s: %s", source->name, cause.message);
        }
    }
    free(bytes);
    return status;
}

wd_status cli_load_snapshot(const wd_source *source, wd_scene *scene, wd_error *error)
{
    return open_snapshot(source, scene, NULL, error);
}

wd_status cli_describe_snapshot(const wd_source *source, wd_snapshot_info *info, wd_error *error)
{
    return open_snapshot(source, NULL, info, error);
}

wd_status cli_save_snapshot(const wd_scene *scene, wd_sink sink, wd_error *error)
{
    const size_t capacity = wd_scene_snapshot_capacity(scene);
    void *bytes = malloc(capacity);
    if (bytes == NULL) {
        return cli_set_error(error, WD_ERROR_MEMORY, "out of memory for the snapshot");
    }
    size_t size;
    wd_status status = wd_scene_save(scene, bytes, capacity, &size, error);
    if (status == WD_OK) {
        status = sink.write(sink.context, bytes, size, error);
    }
    free(bytes);
    return status;
}

void cli_print_snapshot_summary(const wd_snapshot_info *info)
{
    printf("  version    %" PRIu32 "\n", info->version);
    printf("  ticks      %" PRIu64 " (%.2f s)\n", info->ticks,
           (double)info->ticks * (double)info->dt);
    printf("  actors     %" PRIu32 "\n", info->actor_count);
    printf("  platforms  %" PRIu32 "\n", info->platform_count);
    printf("  obstacles  %" PRIu32 "\n", info->obstacle_count);
    printf("  attacks    %" PRIu32 "\n", info->attack_count);
    printf("  checksum   %016" PRIx64 "\n", info->checksum);
}

void cli_print_snapshot_json(cli_json *json, const wd_snapshot_info *info)
{
    char checksum[sizeof "0123456789abcdef"];
    (void)snprintf(checksum, sizeof checksum, "%016" PRIx64, info->checksum);
    cli_json_integer(json, "version", info->version);
    cli_json_integer(json, "ticks", (int64_t)info->ticks);
    cli_json_float(json, "dt", info->dt);
    cli_json_integer(json, "actors", info->actor_count);
    cli_json_integer(json, "platforms", info->platform_count);
    cli_json_integer(json, "obstacles", info->obstacle_count);
    cli_json_integer(json, "attacks", info->attack_count);
    cli_json_string(json, "checksum", checksum);
}
