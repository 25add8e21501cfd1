// The reference runs of the GoldSrc movement in tests/data/traces.
#ifndef TESTS_SUPPORT_SCENARIOS_H
#define TESTS_SUPPORT_SCENARIOS_H

#include "wishdir/strafe.h"
#include "wishdir/world.h"

enum {
    SCENARIO_COUNT = 58,
    MOST_SCENARIO_ROWS = 600,
    MOST_SCENARIO_SOLIDS = 32,
    MOST_SCENARIO_PLANES = 16,
    STATE_COLUMN_COUNT = 16,
};

/// Such as "cs16/edgebug".
extern const char *const SCENARIO_NAMES[SCENARIO_COUNT];

typedef struct trace_table {
    wd_strafe_command commands[MOST_SCENARIO_ROWS];
    float states[MOST_SCENARIO_ROWS][STATE_COLUMN_COUNT]; ///< From `x` to `fall_speed`.
    size_t row_count;
} trace_table;

typedef struct scenario {
    const char *name;
    char csv_path[1024];
    wd_strafe_def def;
    wd_strafe_state start;
    wd_solid solids[MOST_SCENARIO_SOLIDS];
    wd_plane planes[MOST_SCENARIO_SOLIDS][MOST_SCENARIO_PLANES];
    size_t solid_count;
    trace_table trace;
} scenario;

/// It lasts until the next call.
const scenario *load_scenario(const char *name);

void load_trace(const char *path, trace_table *table);

/// Fails, naming the row and column, unless `actual` is the scenario's state after that row.
void assert_state_of_row(const scenario *expected, size_t row, const float *actual);

#endif
