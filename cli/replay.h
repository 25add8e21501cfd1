// The parts of `wishdir replay`.
#ifndef CLI_REPLAY_H
#define CLI_REPLAY_H

#include "find_map.h"
#include "wishdir/replay.h"

/// A demo that has been replayed to its end.
typedef struct cli_replay_outcome {
    const char *path;
    const wd_demo *demo;
    const cli_map *map;
    wd_demo_info info;
    wd_replay_info summary;
    bool with_names; ///< Nicknames and account numbers were asked for.
} cli_replay_outcome;

void cli_replay_print_summary(const cli_replay_outcome *outcome);
void cli_replay_print_json(const cli_replay_outcome *outcome);

#endif
