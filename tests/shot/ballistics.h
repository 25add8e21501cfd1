// What the tests of thrown things share: the tables of tests/data/ballistics, and flying for a
// time.
#ifndef TESTS_SHOT_BALLISTICS_H
#define TESTS_SHOT_BALLISTICS_H

#include "base/vec.h"
#include "support/testing.h"
#include "support/worlds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// A row of a table. A cell that is a word counts as 0 among the numbers.
typedef struct table_row {
    char text[512]; ///< Starts with the name of the case, and a zero byte after that.
    double cells[20];
} table_row;

/// Returns the number of rows under the header.
static inline size_t read_table(const char *path, table_row *rows, size_t capacity)
{
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        fail_msg("cannot open %s", path);
        return 0;
    }
    size_t count = 0;
    bool more = fgets(rows->text, sizeof rows->text, file) != NULL;
    while (more && count < capacity) {
        table_row *row = &rows[count];
        more = fgets(row->text, sizeof row->text, file) != NULL;
        const char *comma = more ? strchr(row->text, ',') : NULL;
        for (size_t i = 1; comma != NULL && i < COUNT_OF(row->cells); i++) {
            row->cells[i] = strtod(comma + 1, NULL);
            comma = strchr(comma + 1, ',');
        }
        row->text[more ? strcspn(row->text, ",") : 0] = '\0';
        count += more;
    }
    assert_int_equal(fclose(file), 0);
    return count;
}

/// The tables have z up.
static inline wd_vec3 y_up(const double *cells)
{
    return vec3((float)cells[0], (float)cells[2], (float)-cells[1]);
}

/// From the columns g, k1, k2 and wind, with which two of the tables start.
static inline wd_throw_def air_of_row(const table_row *row)
{
    wd_throw_def def = wd_throw_default();
    def.gravity = (float)row->cells[1];
    def.linear_drag = (float)row->cells[2];
    def.drag = (float)row->cells[3];
    def.wind = y_up(&row->cells[4]);
    return def;
}

/// In steps of `dt`, and a shorter one at the end.
static inline void fly_for(const wd_throw_def *def, wd_throw_state *state,
                           const wd_collider *collider, double time, float dt)
{
    const int steps = (int)(time / (double)dt);
    for (int i = 0; i <= steps; i++) {
        const float step = i < steps ? dt : (float)fmax(time - steps * (double)dt, 0.0);
        assert_ok(wd_throw_step(def, state, collider, step, NULL, &error));
    }
}

static inline double distance_between(wd_vec3 a, wd_vec3 b)
{
    return (double)wdi_length(wdi_sub(a, b));
}

#endif
