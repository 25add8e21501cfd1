// What `run` and `shoot` share.
#ifndef CLI_COMBAT_H
#define CLI_COMBAT_H

#include "print.h"
#include "wishdir/scene.h"

/// The outcomes of projectiles, in the four groups that the command line has.
typedef struct cli_outcomes {
    uint64_t hit, graze, collateral, miss;
} cli_outcomes;

cli_outcomes cli_count_outcomes(const uint32_t counts[WD_OUTCOME_COUNT]);

void cli_json_outcomes(cli_json *json, const char *key, cli_outcomes counts);

/// Returns the exit status. If no actor has that name, it says so, with the nearest.
int cli_find_actor(const wd_scene_def *def, const char *path, const char *name, uint32_t *actor);

#endif
