// An actor's `follow` in a scene file.
#include "formats/scene_reader.h"

#include "base/dvec.h"

#include <string.h>

/// In the actor's own units a second. The scene has a closer limit, in metres.
static const float LARGEST_SPEED = 1e6f;

/// With no name, the level's first.
static wd_status find_track(const wd_scene_file *file, const wdi_json *where, const char *name,
                            wd_follow_def *def, wd_error *error)
{
    for (uint32_t i = 0; i < file->track_count; i++) {
        if (name == NULL || strcmp(file->tracks[i].name, name) == 0) {
            def->path = file->tracks[i].path;
            return WD_OK;
        }
    }
    if (name == NULL || file->track_count == 0) {
        return WDI_JSON_FAIL(where, error, WD_ERROR_FORMAT, "the level has no track to follow");
    }
    const char *first = file->tracks[0].name;
    return WDI_JSON_FAIL(
        where, error, WD_ERROR_FORMAT, "there is no track \"%s\"; the level's first is \"%s\"",
        wdi_excerpt_of(name, strlen(name)).text, wdi_excerpt_of(first, strlen(first)).text);
}

static wd_status read_manner(const wdi_scene_reader *reader, const wdi_json *follow,
                             wd_actor_def *actor, wd_error *error)
{
    wd_follow_def *def = &actor->follow;
    const char *names[WD_PATH_END_REVERSE + 1];
    for (size_t i = 0; i < WDI_COUNT_OF(names); i++) {
        names[i] = wd_path_end_name((wd_path_end)i);
    }
    size_t end = wd_path_describe(def->path).closed ? WD_PATH_END_RESTART : WD_PATH_END_STOP;
    WDI_TRY(wdi_json_choice(wdi_json_find(follow, "end"), names, WDI_COUNT_OF(names), &end, error));
    def->end = (wd_path_end)end;
    WDI_TRY(wdi_json_bool(wdi_json_find(follow, "backwards"), &def->backwards, error));
    WDI_TRY(wdi_scene_number(wdi_json_find(follow, "speed"), FLT_EPSILON, LARGEST_SPEED,
                             &def->speed, error));
    def->speed *=
        wd_controller_units(actor->controller) == WD_UNITS_GOLDSRC ? reader->unit_size : 1.0f;
    return WD_OK;
}

/// On the road where its track starts, and facing along it.
static void put_at_start(const wdi_scene_reader *reader, wd_actor_def *actor)
{
    const wd_follow_def *def = &actor->follow;
    const wd_path_info path = wd_path_describe(def->path);
    const bool is_player = wd_controller_units(actor->controller) == WD_UNITS_GOLDSRC;
    const wd_vec3 half = wd_hull_half_extents(WD_HULL_STANDING);
    const float own_radius = actor->controller == WD_CONTROLLER_CHARACTER
                                 ? actor->character.mover.radius
                                 : actor->mover.radius;
    const float radius = is_player ? half.x * reader->unit_size : own_radius;
    const bool keeps_clear = !path.closed && actor->controller != WD_CONTROLLER_FOLLOWER;
    const double inset = keeps_clear ? (double)wdi_min(radius, (float)path.length / 4.0f) : 0.0;
    const wd_path_frame frame =
        wd_path_frame_at(def->path, def->backwards ? path.length - inset : inset);
    const wd_vec3 forward = wdi_round3(wdi_dscale(frame.forward, def->backwards ? -1.0 : 1.0));
    actor->position = wdi_round3(frame.point.position);
    actor->facing = wd_atan2(forward.x, forward.z);
    if (is_player) {
        // A box that starts in a slope stays stuck, so it drops from clear of any that it can
        // climb.
        actor->position = wd_goldsrc_from_metres(actor->position, reader->unit_size);
        actor->position.z += half.z + 1.5f * half.x;
        actor->facing = wd_degrees(actor->facing) - 90.0f;
    }
}

wd_status wdi_scene_read_follow(const wdi_scene_reader *reader, const wdi_json *entry,
                                wd_actor_def *actor, wd_error *error)
{
    static const char *const keys[] = {"track", "speed", "end", "backwards"};
    const bool rides = actor->controller == WD_CONTROLLER_FOLLOWER;
    const wdi_json *follow = wdi_json_find(entry, "follow");
    const wdi_json *position = wdi_json_find(entry, "position");
    bool follows = rides || follow != NULL;
    const char *name = NULL;
    if (follow != NULL && follow->type == WDI_JSON_BOOL) {
        WDI_TRY(wdi_json_bool(follow, &follows, error));
    } else if (follow != NULL && follow->type == WDI_JSON_STRING) {
        name = follow->string;
    } else {
        WDI_TRY(wdi_json_check_keys(follow, keys, WDI_COUNT_OF(keys), error));
        WDI_TRY(wdi_json_string(wdi_json_find(follow, "track"), &name, error));
    }
    if (!follows) {
        return WD_OK;
    }
    if (rides && position != NULL) {
        return WDI_JSON_FAIL(position, error, WD_ERROR_FORMAT,
                             "a follower is wherever its track puts it, so leave this out");
    }
    WDI_TRY(find_track(reader->file, follow != NULL ? follow : entry, name, &actor->follow, error));
    WDI_TRY(read_manner(reader, follow, actor, error));
    if (position == NULL) {
        put_at_start(reader, actor);
    }
    // With inputs or as a wanderer it keeps its driver, and only its laps are counted.
    actor->driver = actor->driver == WD_DRIVER_HOST ? WD_DRIVER_TRACK : actor->driver;
    return WD_OK;
}
