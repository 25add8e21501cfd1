// The part of `wishdir info` for files that hold a path.
#ifndef CLI_INFO_PATH_H
#define CLI_INFO_PATH_H

#include "json.h"
#include "print.h"
#include "wishdir/path_file.h"

typedef struct cli_path_description {
    uint32_t path_count, point_count;
    wd_path_kind curve;
    bool closed;
    double length;
    double min[3], max[3]; ///< In the file's own coordinates, if it has points.
} cli_path_description;

wd_status cli_describe_path(const wd_source *source, cli_path_description *found, wd_error *error);
void cli_print_path_summary(const cli_path_description *found);
void cli_print_path_json(cli_json *json, const cli_path_description *found);

#endif
