#include "support/scenarios.h"

#include "formats/csv.h"
#include "formats/json.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

const char *const SCENARIO_NAMES[SCENARIO_COUNT] = {
    "cs16/bhop_cap",
    "cs16/bhop_cap_threshold",
    "cs16/bhop_ducked",
    "cs16/bhop_stamina",
    "cs16/ceiling_bump",
    "cs16/ceiling_sloped",
    "cs16/ceiling_tunnel",
    "cs16/countjump",
    "cs16/crease_end_wall",
    "cs16/double_duck",
    "cs16/duck_ground",
    "cs16/duck_jump_box",
    "cs16/edge_friction_depth",
    "cs16/edge_friction_ducked",
    "cs16/edgebug",
    "cs16/fall_terminal",
    "cs16/highjump",
    "cs16/jump_standing",
    "cs16/jumpbug",
    "cs16/key_fractions",
    "cs16/ladder_climb",
    "cs16/ladder_jump",
    "cs16/ladder_moves",
    "cs16/ladder_top",
    "cs16/longjump_aa100",
    "cs16/longjump_ducked",
    "cs16/longjump_gap",
    "cs16/longjump_msec20",
    "cs16/longjump_msec4",
    "cs16/longjump_standing",
    "cs16/low_friction_bounce",
    "cs16/low_gravity",
    "cs16/msec_split",
    "cs16/prestrafe",
    "cs16/random_mixed",
    "cs16/run_stop",
    "cs16/slope_gentle",
    "cs16/slope_launch",
    "cs16/slope_limit",
    "cs16/slow_walk",
    "cs16/stairs",
    "cs16/step_limit",
    "cs16/strafe_errors",
    "cs16/surf_aa100",
    "cs16/surf_crease",
    "cs16/surf_ramp",
    "cs16/wall_angled",
    "cs16/wall_corner",
    "cs16/water_jump",
    "cs16/water_swim",
    "cs16/water_wade",
    "cs16/water_wall",
    "hl/bhop_cap",
    "hl/duck_ground",
    "hl/longjump_ducked",
    "hl/low_friction_bounce",
    "hl/run_stop",
    "hl/water_swim",
};

enum {
    COMMAND_COLUMN_COUNT = 7,
    LARGEST_FILE = 1000000
};

static const char *const COLUMNS[COMMAND_COLUMN_COUNT + STATE_COLUMN_COUNT] = {
    "msec",       "pitch",
    "yaw",        "forwardmove",
    "sidemove",   "upmove",
    "buttons",    "x",
    "y",          "z",
    "vx",         "vy",
    "vz",         "onground",
    "ducked",     "in_duck",
    "duck_timer", "stamina",
    "waterlevel", "movetype",
    "view_z",     "waterjump_timer",
    "fall_speed",
};

void load_trace(const char *path, trace_table *table)
{
    wd_source source;
    wdi_csv csv;
    assert_ok(wd_source_open_file(path, NULL, &source, &error));
    assert_ok(wdi_csv_open(&source, LARGEST_FILE, COLUMNS, COUNT_OF(COLUMNS), NULL, &csv, &error));
    assert_in_range(csv.row_count, 1, MOST_SCENARIO_ROWS);
    for (table->row_count = 0; wdi_csv_next(&csv); table->row_count++) {
        float cells[COUNT_OF(COLUMNS)] = {0};
        for (size_t i = 0; i < COUNT_OF(COLUMNS); i++) {
            assert_true(wdi_csv_has(&csv, i));
            assert_ok(wdi_csv_float(&csv, i, &cells[i], &error));
        }
        table->commands[table->row_count] = (wd_strafe_command){.msec = (uint32_t)cells[0],
                                                                .pitch = cells[1],
                                                                .yaw = cells[2],
                                                                .forwardmove = cells[3],
                                                                .sidemove = cells[4],
                                                                .upmove = cells[5],
                                                                .buttons = (uint32_t)cells[6]};
        memcpy(table->states[table->row_count], cells + COMMAND_COLUMN_COUNT,
               sizeof table->states[0]);
    }
    wdi_csv_close(&csv);
    wd_source_close(&source);
}

static const wdi_json *member(const wdi_json *object, const char *key)
{
    const wdi_json *value = NULL;
    assert_ok(wdi_json_require(object, key, &value, &error));
    return value;
}

static void read_player(const wdi_json *root, scenario *made)
{
    wd_strafe_def *def = &made->def;
    const struct {
        const char *section, *key;
        float *field;
    } settings[] = {
        {"cvars", "sv_gravity", &def->sv_gravity},
        {"cvars", "sv_stopspeed", &def->sv_stopspeed},
        {"cvars", "sv_maxspeed", &def->sv_maxspeed},
        {"cvars", "sv_accelerate", &def->sv_accelerate},
        {"cvars", "sv_airaccelerate", &def->sv_airaccelerate},
        {"cvars", "sv_friction", &def->sv_friction},
        {"cvars", "edgefriction", &def->edgefriction},
        {"cvars", "sv_bounce", &def->sv_bounce},
        {"cvars", "sv_stepsize", &def->sv_stepsize},
        {"cvars", "sv_maxvelocity", &def->sv_maxvelocity},
        {"player", "maxspeed", &def->player_maxspeed},
        {"player", "gravity", &def->player_gravity},
        {"player", "friction", &def->player_friction},
    };
    *def = wd_strafe_default(strncmp(made->name, "hl/", 3) == 0 ? WD_GAME_HL : WD_GAME_CS16);
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        const wdi_json *value = member(member(root, settings[i].section), settings[i].key);
        assert_ok(wdi_json_float(value, settings[i].field, &error));
    }
    const wdi_json *start = member(root, "start");
    made->start = wd_strafe_spawn(def, (wd_vec3){0});
    assert_ok(wdi_json_vec3(member(start, "origin"), &made->start.origin, &error));
    assert_ok(wdi_json_vec3(member(start, "velocity"), &made->start.velocity, &error));
}

static wd_solid read_shape(const wdi_json *shape, wd_plane *planes)
{
    const wdi_json *list = wdi_json_find(shape, "planes");
    if (list == NULL) {
        wd_bounds box = {0};
        assert_ok(wdi_json_vec3(member(shape, "min"), &box.min, &error));
        assert_ok(wdi_json_vec3(member(shape, "max"), &box.max, &error));
        return wd_solid_box(box.min, box.max);
    }
    assert_in_range(list->count, 1, MOST_SCENARIO_PLANES);
    for (uint32_t i = 0; i < list->count; i++) {
        float n[4] = {0};
        assert_ok(wdi_json_floats(&list->items[i], n, 4, &error));
        planes[i] = (wd_plane){{n[0], n[1], n[2]}, n[3]};
    }
    return wd_solid_brush(planes, list->count);
}

static void read_solids(const wdi_json *list, wd_contents contents, scenario *made)
{
    for (uint32_t i = 0; i < list->count; i++) {
        assert_true(made->solid_count < MOST_SCENARIO_SOLIDS);
        wd_solid solid = read_shape(&list->items[i], made->planes[made->solid_count]);
        solid.units = WD_UNITS_GOLDSRC;
        solid.contents = contents;
        made->solids[made->solid_count++] = solid;
    }
}

const scenario *load_scenario(const char *name)
{
    static scenario made;
    made.name = name;
    made.solid_count = 0;
    char path[sizeof made.csv_path];
    (void)snprintf(path, sizeof path, TEST_DATA_DIR "/traces/%s.json", name);
    (void)snprintf(made.csv_path, sizeof made.csv_path, TEST_DATA_DIR "/traces/%s.csv", name);

    wd_source source;
    wdi_json_document document;
    assert_ok(wd_source_open_file(path, NULL, &source, &error));
    assert_ok(wdi_json_load(&source, LARGEST_FILE, NULL, &document, &error));
    read_player(document.root, &made);
    const wdi_json *world = member(document.root, "world");
    read_solids(member(world, "boxes"), WD_CONTENTS_SOLID, &made);
    read_solids(member(world, "ramps"), WD_CONTENTS_SOLID, &made);
    read_solids(member(world, "ladders"), WD_CONTENTS_LADDER, &made);
    read_solids(member(world, "water"), WD_CONTENTS_WATER, &made);
    wdi_json_release(&document);
    wd_source_close(&source);
    load_trace(made.csv_path, &made.trace);
    return &made;
}

void assert_state_of_row(const scenario *expected, size_t row, const float *actual)
{
    for (size_t i = 0; i < STATE_COLUMN_COUNT; i++) {
        if (actual[i] != expected->trace.states[row][i]) {
            fail_msg("%s, tick %u: %s is %.9g and not %.9g", expected->name, (unsigned)row,
                     COLUMNS[COMMAND_COLUMN_COUNT + i], (double)actual[i],
                     (double)expected->trace.states[row][i]);
        }
    }
}
