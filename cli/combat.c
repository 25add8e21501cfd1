#include "combat.h"

#include "guard.h"
#include "role.h"
#include "wishdir/formats.h"

#include <string.h>

cli_outcomes cli_count_outcomes(const uint64_t counts[WD_OUTCOME_COUNT])
{
    return (cli_outcomes){
        .hit = counts[WD_OUTCOME_HIT],
        .graze = counts[WD_OUTCOME_GRAZE],
        .collateral = counts[WD_OUTCOME_BYSTANDER_HIT] + counts[WD_OUTCOME_BYSTANDER_GRAZE],
        .miss =
            counts[WD_OUTCOME_OBSTACLE] + counts[WD_OUTCOME_ABSORBED] + counts[WD_OUTCOME_SPENT],
    };
}

void cli_json_outcomes(cli_json *json, const char *key, cli_outcomes counts)
{
    cli_json_begin_object(json, key);
    cli_json_integer(json, "hit", (int64_t)counts.hit);
    cli_json_integer(json, "graze", (int64_t)counts.graze);
    cli_json_integer(json, "collateral", (int64_t)counts.collateral);
    cli_json_integer(json, "miss", (int64_t)counts.miss);
    cli_json_end_object(json);
}

int cli_find_actor(const wd_scene_def *def, const char *path, const char *name, uint32_t *actor)
{
    if (def->actor_count == 0) {
        return cli_fail("%s: the scene has no actors", path);
    }
    const char *similar = NULL;
    for (uint32_t i = 0; i < def->actor_count; i++) {
        if (strcmp(def->actors[i].name, name) == 0) {
            *actor = i;
            return CLI_DONE;
        }
        if (similar == NULL && cli_resembles(name, def->actors[i].name)) {
            similar = def->actors[i].name;
        }
    }
    return cli_fail("%s: no actor is named \"%s\"; the %s is \"%s\"", path, name,
                    similar != NULL ? "nearest" : "first",
                    similar != NULL ? similar : def->actors[0].name);
}

static wd_status read_stage(const wd_source *source, bool takes_levels, wd_scene_file *file,
                            wd_error *error)
{
    const wd_read_options *options = cli_read_options();
    wd_file_kind kind = WD_FILE_SCENE;
    wd_status status = wd_file_identify(source, options, &kind, error);
    if (status == WD_OK) {
        status = cli_check_role(source, takes_levels ? CLI_AS_STAGE : CLI_AS_SCENE, error);
    }
    if (status != WD_OK) {
        return status;
    }
    if (kind == WD_FILE_SCENE) {
        return wd_scene_file_read(source, options, file, error);
    }
    return kind == WD_FILE_BSP
               ? wd_scene_file_read_map(source, options, file, error)
               : wd_scene_file_read_level(source, 1.0f, kind == WD_FILE_VOX ? WD_UP_Z : WD_UP_Y,
                                          options, file, error);
}

int cli_stage_load(cli_stage *stage, const char *path, const char *report_path, bool takes_levels)
{
    wd_error error;
    wd_source source;
    if (cli_open_input(path, (cli_outputs){{report_path}}, &source, &error) != WD_OK) {
        return cli_report(&error);
    }
    const wd_status status = read_stage(&source, takes_levels, &stage->file, &error);
    wd_source_close(&source);
    if (status != WD_OK) {
        return cli_report(&error);
    }
    return wd_scene_create(&stage->file.def, &stage->scene, &error) == WD_OK
               ? CLI_DONE
               : cli_fail("%s: %s", path, error.message);
}

void cli_stage_release(cli_stage *stage)
{
    wd_scene_destroy(stage->scene);
    wd_scene_file_release(&stage->file);
}
