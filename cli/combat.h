// What `run`, `shoot` and `throw` share.
#ifndef CLI_COMBAT_H
#define CLI_COMBAT_H

#include "json.h"
#include "print.h"
#include "wishdir/scene_file.h"

/// The outcomes of projectiles, in the four groups that the command line has.
typedef struct cli_outcomes {
    uint64_t hit, graze, collateral, miss;
} cli_outcomes;

cli_outcomes cli_count_outcomes(const uint64_t counts[WD_OUTCOME_COUNT]);

void cli_json_outcomes(cli_json *json, const char *key, cli_outcomes counts);

/// Returns the exit status. If no actor has that name, it says so, with the nearest.
int cli_find_actor(const wd_scene_def *def, const char *path, const char *name, uint32_t *actor);

/// A scene as it starts, with its obstacles in its world.
typedef struct cli_stage {
    wd_scene_file file;
    wd_scene *scene;
} cli_stage;

/// Reads a scene or, if `takes_levels`, any level. Returns the exit status. `stage` starts zeroed,
/// and is released also on failure. `report_path`, which may be NULL, must be none of the files.
int cli_stage_load(cli_stage *stage, const char *path, const char *report_path, bool takes_levels);

void cli_stage_release(cli_stage *stage);

#endif
