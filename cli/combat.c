#include "combat.h"

#include <string.h>

cli_outcomes cli_count_outcomes(const uint32_t counts[WD_OUTCOME_COUNT])
{
    return (cli_outcomes){
        .hit = counts[WD_OUTCOME_HIT],
        .graze = counts[WD_OUTCOME_GRAZE],
        .collateral =
            (uint64_t)counts[WD_OUTCOME_BYSTANDER_HIT] + counts[WD_OUTCOME_BYSTANDER_GRAZE],
        .miss = (uint64_t)counts[WD_OUTCOME_OBSTACLE] + counts[WD_OUTCOME_ABSORBED] +
                counts[WD_OUTCOME_SPENT],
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
