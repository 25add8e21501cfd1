// The outcome of `wishdir run`, for people and as JSON.
#include "run.h"

#include "combat.h"
#include "print.h"

#include <inttypes.h>
#include <math.h>

enum {
    LISTED_ACTORS = 20,
    WIDEST_NAME = 24,
};

typedef struct hash_text {
    char digits[17];
} hash_text;

static hash_text hash_of(const wd_scene *scene)
{
    hash_text text;
    (void)snprintf(text.digits, sizeof text.digits, "%016" PRIx64, wd_scene_hash(scene));
    return text;
}

static const char *const UNITS[] = {[WD_UNITS_METRES] = "metres", [WD_UNITS_GOLDSRC] = "goldsrc"};

/// An actor in its controller's own units, with its facing in degrees.
static wd_actor_info in_own_units(const wd_scene *scene, uint32_t number)
{
    wd_actor_info actor = wd_scene_actor(scene, number);
    actor.facing = wd_degrees(actor.facing);
    if (wd_controller_units(actor.controller) == WD_UNITS_GOLDSRC) {
        const wd_strafe_state *player = &wd_scene_actor_state(scene, number)->strafe;
        actor.position = player->origin;
        actor.velocity = player->velocity;
        actor.facing = player->yaw;
        const double unit = (double)wd_world_describe(wd_scene_describe(scene).world).unit_size;
        actor.distance /= unit;
        actor.along /= unit;
    }
    return actor;
}

static void print_json(const cli_run *run)
{
    const wd_scene_info scene = wd_scene_describe(run->scene);
    cli_json json = {0};
    cli_json_begin_object(&json, NULL);
    cli_json_string(&json, "file",
                    run->request->path != NULL ? run->request->path : CLI_BUILT_IN_SCENE);
    cli_json_integer(&json, "triangles", wd_world_describe(scene.world).triangle_count);
    cli_json_string(&json, "units", UNITS[scene.units]);
    cli_json_integer(&json, "ticks", (int64_t)scene.ticks);
    cli_json_float(&json, "dt", scene.dt);
    cli_json_string(&json, "hash", hash_of(run->scene).digits);
    cli_json_begin_array(&json, "actors");
    for (uint32_t i = 0; i < scene.actor_count; i++) {
        const wd_actor_info actor = in_own_units(run->scene, i);
        cli_json_begin_object(&json, NULL);
        cli_json_string(&json, "name", actor.name);
        cli_json_string(&json, "controller", wd_controller_name(actor.controller));
        cli_json_string(&json, "units", UNITS[wd_controller_units(actor.controller)]);
        cli_json_vec3(&json, "position", actor.position);
        cli_json_vec3(&json, "velocity", actor.velocity);
        cli_json_bool(&json, "onground", actor.on_ground);
        cli_json_float(&json, "facing", actor.facing);
        cli_json_float(&json, "distance", (float)actor.distance);
        cli_json_integer(&json, "respawns", actor.respawns);
        if (actor.has_track) {
            cli_json_integer(&json, "laps", actor.laps);
            cli_json_float(&json, "along", (float)actor.along);
        }
        cli_json_bool(&json, "crushed", actor.crushed);
        cli_json_integer(&json, "crushes", actor.crushes);
        cli_run_json_wounds(&json, run->scene, i);
        cli_json_end_object(&json);
    }
    cli_json_end_array(&json);
    cli_run_json_triggers(&json, run);
    cli_run_json_platforms(&json, run->scene);
    cli_run_json_combat(&json, run->scene);
    cli_json_end_object(&json);
}

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

/// In UTF-8 characters, which is near enough to line up a table.
static int width_of(const char *text)
{
    int width = 0;
    for (; *text != '\0' && width < WIDEST_NAME; text++) {
        width += ((unsigned char)*text & 0xC0U) != 0x80U;
    }
    return width;
}

/// So that a hair below 0 does not print as -0.00.
static double shown(float value)
{
    return fabsf(value) < 0.005f ? 0.0 : (double)value;
}

/// What holds it up.
static const char *footing_of(const wd_actor_info *actor, const wd_actor_state *state)
{
    if (state->character.on_ladder || state->strafe.on_ladder) {
        return "ladder";
    }
    if (state->character.swimming || state->strafe.water_level > 1) {
        return "water";
    }
    return actor->on_ground ? "ground" : "air";
}

static void print_actor(const wd_actor_info *actor, const wd_actor_state *state, int name_width)
{
    static const char *const drivers[] = {[WD_DRIVER_HOST] = "none",
                                          [WD_DRIVER_ROWS] = "file",
                                          [WD_DRIVER_WANDER] = "wander",
                                          [WD_DRIVER_TRACK] = "track"};
    const wd_vec3 v = actor->velocity;
    const bool in_metres = wd_controller_units(actor->controller) == WD_UNITS_METRES;
    const char *unit = in_metres ? "m" : "u";
    cli_print_text(stdout, actor->name);
    printf("%*s  %-10s  %-6s %8.2f %8.2f %8.2f  %5.*f %s/s  %-6s %7.*f %s  %8" PRIu32,
           name_width - width_of(actor->name), "", wd_controller_name(actor->controller),
           drivers[actor->driver], shown(actor->position.x), shown(actor->position.y),
           shown(actor->position.z), in_metres ? 2 : 0,
           sqrt((double)(v.x * v.x + v.y * v.y + v.z * v.z)), unit, footing_of(actor, state),
           in_metres ? 1 : 0, actor->distance, unit, actor->respawns);
    if (actor->has_track) {
        printf("  %4" PRIu32, actor->laps);
    }
    printf("\n");
}

static void print_actors(const wd_scene *scene, uint32_t count)
{
    const uint32_t listed = count < LISTED_ACTORS ? count : LISTED_ACTORS;
    int name_width = width_of("actor");
    bool has_tracks = false;
    for (uint32_t i = 0; i < listed; i++) {
        has_tracks |= wd_scene_actor(scene, i).has_track;
        const int width = width_of(wd_scene_actor(scene, i).name);
        name_width = width > name_width ? width : name_width;
    }
    printf("\n%-*s  %-10s  %-6s %8s %8s %8s  %9s  %-6s %9s  %8s%s\n", name_width, "actor",
           "controller", "input", "x", "y", "z", "speed", "where", "distance", "respawns",
           has_tracks ? "  laps" : "");
    bool has_players = false;
    for (uint32_t i = 0; i < listed; i++) {
        const wd_actor_info actor = in_own_units(scene, i);
        has_players |= wd_controller_units(actor.controller) == WD_UNITS_GOLDSRC;
        print_actor(&actor, wd_scene_actor_state(scene, i), name_width);
    }
    if (listed < count) {
        printf("and %" PRIu32 " more, which --json lists\n", count - listed);
    }
    if (has_players) {
        printf("A row in u is in the game's units, with Z up, at the centre of the hull.\n");
    }
}

static void print_summary(const cli_run *run)
{
    const wd_scene_info scene = wd_scene_describe(run->scene);
    const wd_world_info world = wd_world_describe(scene.world);
    const wd_bounds *bounds = &world.bounds;
    const bool in_metres = scene.units == WD_UNITS_METRES;
    const char *name = in_metres ? "m" : "units";
    const float unit = in_metres ? 1.0f : world.unit_size;
    const int digits = in_metres ? 4 : 6;
    cli_print_text(stdout, run->title);
    printf(": %" PRIu32 " triangle%s, %.*g x %.*g %s and %.*g %s high\n", world.triangle_count,
           plural(world.triangle_count), digits, (double)((bounds->max.x - bounds->min.x) / unit),
           digits, (double)((bounds->max.z - bounds->min.z) / unit), name, digits,
           (double)((bounds->max.y - bounds->min.y) / unit), name);
    printf("Ran %" PRIu32 " actor%s for %" PRIu64 " tick%s (%.2f s) on the %s path; hash %s\n",
           scene.actor_count, plural(scene.actor_count), scene.ticks, plural(scene.ticks),
           (double)scene.ticks * (double)scene.dt, world.simd, hash_of(run->scene).digits);
    if (scene.actor_count > 0) {
        print_actors(run->scene, scene.actor_count);
    }
    cli_run_print_triggers(run);
    cli_run_print_platforms(run->scene);
    cli_run_print_combat(run->scene);
    cli_run_print_jump(run);
    if (run->request->trace_path != NULL || run->request->report_path != NULL ||
        run->request->save_path != NULL) {
        printf("\n");
    }
    cli_print_written("trace", run->request->trace_path);
    cli_print_written("snapshot", run->request->save_path);
    cli_print_written("report", run->request->report_path);
}

void cli_run_print(const cli_run *run)
{
    if (run->request->json) {
        print_json(run);
    } else {
        print_summary(run);
    }
}
