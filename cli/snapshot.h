// Snapshots as files. An error starts with the name of the source.
#ifndef CLI_SNAPSHOT_H
#define CLI_SNAPSHOT_H

#include "json.h"
#include "print.h"
#include "wishdir/snapshot.h"

wd_status cli_save_snapshot(const wd_scene *scene, wd_sink sink, wd_error *error);
wd_status cli_load_snapshot(const wd_source *source, wd_scene *scene, wd_error *error);

wd_status cli_describe_snapshot(const wd_source *source, wd_snapshot_info *info, wd_error *error);
void cli_print_snapshot_summary(const wd_snapshot_info *info);
void cli_print_snapshot_json(cli_json *json, const wd_snapshot_info *info);

#endif
