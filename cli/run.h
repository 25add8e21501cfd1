// The parts of `wishdir run`.
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "json.h"
#include "print.h"
#include "wishdir/coach.h"
#include "wishdir/scene_file.h"

/// What the command line asks for. A path or name that was not given is NULL.
typedef struct cli_run_request {
    const char *path; ///< Of the scene or level.
    const char *inputs_path;
    const char *trace_path;
    const char *report_path;
    const char *save_path;
    const char *resume_path;
    const char *actor_name;
    uint64_t ticks;
    uint64_t wanderers;
    uint64_t seed;
    float scale;
    wd_up_axis up;
    wd_controller controller; ///< Of the wanderers.
    bool has_controller;
    bool has_ticks;
    bool has_wanderers;
    bool has_seed;
    bool has_up;
    bool has_placing; ///< --scale or --up.
    bool json;
} cli_run_request;

typedef struct cli_run_jump {
    uint32_t actor;
    wd_jump_tracker tracker;
    wd_jump_record record;
    wd_coaching coaching;
} cli_run_jump;

typedef struct cli_run_trigger {
    uint64_t tick; ///< In which it happened, counted from 1.
    const char *actor;
    const char *trigger;
    bool entered;
} cli_run_trigger;

typedef struct cli_run_triggers {
    uint64_t count; ///< Of the whole run; only the first are kept.
    bool overflowed;
    cli_run_trigger items[];
} cli_run_triggers;

/// A scene that is ready to run.
typedef struct cli_run {
    const cli_run_request *request;
    const char *title;
    wd_scene_file file;
    wd_scene *scene;
    uint32_t actor;             ///< The one that --inputs and --trace are for.
    cli_run_jump *jump;         ///< NULL if there is none to coach.
    cli_run_triggers *triggers; ///< NULL if the scene has none.
} cli_run;

/// The file in examples/scenes that is compiled in.
#define CLI_BUILT_IN_SCENE "course.json"

/// Fills in `run`, of which only `request` is set, and returns the exit status. On failure it has
/// printed why, and what it has built is still in `run`.
int cli_run_load(cli_run *run, cli_arguments *arguments);

/// Sets `jump`, for the caller to free. It runs a scene of its own in the file's world, so it comes
/// before `scene` is built.
wd_status cli_run_find_jump(cli_run *run, wd_error *error);

/// Prints the outcome, for people or as JSON.
void cli_run_print(const cli_run *run);

void cli_run_print_jump(const cli_run *run);

// Its parts on triggers, which do nothing for a scene that has none. The first sets `triggers`, for
// the caller to free, and the second is called after each tick.
wd_status cli_run_start_triggers(cli_run *run, wd_error *error);
void cli_run_note_triggers(const cli_run *run);
void cli_run_print_triggers(const cli_run *run);
void cli_run_json_triggers(cli_json *json, const cli_run *run);

// Its parts on platforms and combat, which print nothing for a scene that has none.
void cli_run_print_platforms(const wd_scene *scene);
void cli_run_json_platforms(cli_json *json, const wd_scene *scene);
void cli_run_print_combat(const wd_scene *scene);
void cli_run_json_combat(cli_json *json, const wd_scene *scene);
void cli_run_json_wounds(cli_json *json, const wd_scene *scene, uint32_t actor);

#endif
