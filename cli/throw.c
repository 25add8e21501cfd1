// wishdir throw: finds the throws that reach a target.
#include "combat.h"
#include "guard.h"
#include "output.h"
#include "wishdir/throw_report.h"

#include <math.h>

static const char HELP[] =
    "Usage: wishdir throw --from X,Y,Z --to X,Y,Z --speed V [options]\n"
    "\n"
    "Finds the low and the high arc that reach a target, in metres and seconds with Y up. Out of\n"
    "reach, it gives the least speed that would do.\n"
    "\n"
    "Options:\n"
    "  --from X,Y,Z             where the throw starts\n"
    "  --to X,Y,Z               where the target is at that moment\n"
    "  --speed V                at launch, in m/s\n"
    "  --time T                 in place of --speed: the seconds that the flight must take\n"
    "  --gravity G              downwards, in m/s^2 (default: the scene's, or 9.8)\n"
    "  --drag K                 slows it by K |v - W| (v - W); a grenade has 0.0023 (default: 0)\n"
    "  --linear-drag K          slows it by K (v - W) (default: 0)\n"
    "  --wind X,Y,Z             W, in m/s\n"
    "  --target-velocity X,Y,Z  of a target that moves\n"
    "  --level FILE             a scene or a level to clear, with a gentler throw if need be\n"
    "  --radius R               of what is thrown, for --level (default: 0.05)\n"
    "  --report OUT.html        write a page with the arcs\n"
    "  --json                   print one line of JSON in place of the summary\n"
    "  -h, --help               show this help\n"
    "\n"
    "Examples:\n"
    "  wishdir throw --from 0,1.8,0 --to 25,0,0 --speed 18 --drag 0.0023\n"
    "  wishdir throw --from 0,2,0 --to 90,0,0 --speed 60 --drag 0.002 --wind 0,0,6 --json\n"
    "  wishdir throw --from 1,1.5,1 --to 14,0,3 --speed 16 --level yard.obj --report arcs.html\n";

enum {
    FROM = CLI_LONG_ONLY,
    TO,
    SPEED,
    TIME,
    GRAVITY,
    DRAG,
    LINEAR_DRAG,
    WIND,
    TARGET_VELOCITY,
    LEVEL,
    RADIUS,
    REPORT,
    JSON,
};

static const struct option OPTIONS[] = {
    {"from", required_argument, NULL, FROM},
    {"to", required_argument, NULL, TO},
    {"speed", required_argument, NULL, SPEED},
    {"time", required_argument, NULL, TIME},
    {"gravity", required_argument, NULL, GRAVITY},
    {"drag", required_argument, NULL, DRAG},
    {"linear-drag", required_argument, NULL, LINEAR_DRAG},
    {"wind", required_argument, NULL, WIND},
    {"target-velocity", required_argument, NULL, TARGET_VELOCITY},
    {"level", required_argument, NULL, LEVEL},
    {"radius", required_argument, NULL, RADIUS},
    {"report", required_argument, NULL, REPORT},
    {"json", no_argument, NULL, JSON},
    {0},
};

typedef struct job {
    wd_throw_def def;
    wd_throw_query query;
    float time; ///< 0 unless it was given.
    const char *level_path;
    const char *report_path;
    bool has_from, has_to, has_gravity, json;

    cli_stage stage;
    wd_collider collider;
    wd_arcs arcs;
    wd_arcs gentlest; ///< Only if there are no others.
} job;

// ---- Arguments ---------------------------------------------------------------------------------

static void read_vector(cli_arguments *arguments, float limit, wd_vec3 *v)
{
    cli_vec3_value(arguments, v);
    if (!arguments->wrong && fmaxf(fmaxf(fabsf(v->x), fabsf(v->y)), fabsf(v->z)) > limit) {
        cli_usage_error(arguments, "--%s is \"%s\"; each part must be from %g to %g",
                        arguments->name, arguments->value, (double)-limit, (double)limit);
    }
}

static void read_option(cli_arguments *arguments, job *j)
{
    switch (arguments->option) {
    case FROM:
        j->has_from = true;
        read_vector(arguments, WD_MAX_THROW_DISTANCE, &j->query.from);
        break;
    case TO:
        j->has_to = true;
        read_vector(arguments, WD_MAX_THROW_DISTANCE, &j->query.to);
        break;
    case SPEED:
        cli_number_value(arguments, 0.001f, WD_MAX_THROW_SPEED, &j->query.speed);
        break;
    case TIME:
        cli_number_value(arguments, 0.001f, WD_MAX_THROW_TIME, &j->time);
        break;
    case GRAVITY:
        j->has_gravity = true;
        cli_number_value(arguments, 0.0f, WD_MAX_GRAVITY, &j->def.gravity);
        break;
    case DRAG:
        cli_number_value(arguments, 0.0f, 10.0f, &j->def.drag);
        break;
    case LINEAR_DRAG:
        cli_number_value(arguments, 0.0f, 100.0f, &j->def.linear_drag);
        break;
    case WIND:
        read_vector(arguments, 200.0f, &j->def.wind);
        break;
    case TARGET_VELOCITY:
        read_vector(arguments, WD_MAX_THROW_SPEED, &j->query.target_velocity);
        break;
    case RADIUS:
        cli_number_value(arguments, 0.005f, 10.0f, &j->def.radius);
        break;
    case LEVEL:
        j->level_path = arguments->value;
        break;
    case REPORT:
        j->report_path = arguments->value;
        break;
    default:
        j->json = true;
        break;
    }
}

static int read_request(cli_arguments *arguments, job *j)
{
    while (cli_next_option(arguments)) {
        read_option(arguments, j);
    }
    if (arguments->wrong) {
        return CLI_USAGE;
    }
    if (arguments->operand_count > 0) {
        return cli_usage_error(arguments,
                               "did not expect \"%s\"; a vector has no spaces, and a level goes "
                               "after --level",
                               arguments->operands[0]);
    }
    if (!j->has_from || !j->has_to) {
        return cli_usage_error(arguments, "it needs --%s X,Y,Z", j->has_from ? "to" : "from");
    }
    if ((j->query.speed > 0.0f) == (j->time > 0.0f)) {
        return cli_usage_error(arguments, j->time > 0.0f ? "give --speed or --time, not both"
                                                         : "it needs --speed V, or else --time T");
    }
    return CLI_DONE;
}

// ---- Printing ----------------------------------------------------------------------------------

static float speed_of(wd_vec3 v)
{
    return (float)hypot(hypot((double)v.x, (double)v.z), (double)v.y);
}

static float elevation_of(wd_vec3 v)
{
    return wd_degrees(wd_atan2(v.y, hypotf(v.x, v.z)));
}

static float yaw_of(wd_vec3 v)
{
    return wd_degrees(wd_atan2(v.x, v.z));
}

static void print_json(const job *j)
{
    cli_json json = {0};
    cli_json_begin_object(&json, NULL);
    cli_json_bool(&json, "reachable", j->arcs.count > 0);
    cli_json_float(&json, "gravity", j->def.gravity);
    cli_json_begin_array(&json, "solutions");
    for (const wd_arc *arc = j->arcs.arcs; arc < j->arcs.arcs + j->arcs.count; arc++) {
        cli_json_begin_object(&json, NULL);
        cli_json_string(&json, "arc", arc->name);
        cli_json_vec3(&json, "velocity", arc->velocity);
        cli_json_float(&json, "time", arc->time);
        cli_json_float(&json, "speed", speed_of(arc->velocity));
        cli_json_float(&json, "elevation", elevation_of(arc->velocity));
        cli_json_float(&json, "yaw", yaw_of(arc->velocity));
        cli_json_bool(&json, "clear", arc->clear);
        cli_json_vec3(&json, "end", arc->end);
        cli_json_end_object(&json);
    }
    cli_json_end_array(&json);
    if (j->gentlest.count > 0) {
        cli_json_float(&json, "least_speed", speed_of(j->gentlest.arcs[0].velocity));
    }
    cli_json_end_object(&json);
}

static void print_out_of_reach(const job *j)
{
    if (j->time > 0.0f) {
        printf("Out of reach in %g s: that needs more than %g m/s.\n", (double)j->time,
               (double)WD_MAX_THROW_SPEED);
        return;
    }
    if (j->gentlest.count > 0 && speed_of(j->gentlest.arcs[0].velocity) == 0.0f) {
        printf("The target is where the throw starts, and no throw comes back to it.\n");
        return;
    }
    printf("Out of reach at %g m/s. ", (double)j->query.speed);
    const wd_vec3 least = j->gentlest.arcs[0].velocity;
    if (j->gentlest.count == 0) {
        printf("No throw of up to %g m/s reaches it.\n", (double)WD_MAX_THROW_SPEED);
    } else if (speed_of(least) < j->query.speed) {
        printf("Only a gentler throw meets the target.\n");
    } else {
        // Rounded up, so that the figure is enough.
        printf("It needs at least %.2f m/s, at an elevation of %.1f degrees.\n",
               ceil(100.0 * (double)speed_of(least)) / 100.0, (double)elevation_of(least));
    }
}

static void print_arcs(const job *j)
{
    printf("%-8s %9s %9s %8s %9s  %28s\n", "arc", "speed", "elevation", "yaw", "time", "velocity");
    for (const wd_arc *arc = j->arcs.arcs; arc < j->arcs.arcs + j->arcs.count; arc++) {
        const wd_vec3 v = arc->velocity;
        printf("%-8s %5.1f m/s %9.3f %8.3f %7.3f s  %8.3f, %8.3f, %8.3f", arc->name,
               (double)speed_of(v), (double)elevation_of(v), (double)yaw_of(v), (double)arc->time,
               (double)v.x, (double)v.y, (double)v.z);
        if (!arc->clear) {
            printf("  blocked at %.2f, %.2f, %.2f", (double)arc->end.x, (double)arc->end.y,
                   (double)arc->end.z);
        }
        printf(arc->clear && j->level_path != NULL ? "  clear\n" : "\n");
    }
    if (j->arcs.first_clear == j->arcs.count) {
        printf("The target is within reach, but no arc clears the level.\n");
    } else if (j->level_path != NULL) {
        printf("The %s arc clears the level.\n", j->arcs.arcs[j->arcs.first_clear].name);
    }
}

// ---- Solving -----------------------------------------------------------------------------------

static int load_level(job *j)
{
    const int status = cli_stage_load(&j->stage, j->level_path, j->report_path, true);
    if (status == CLI_DONE) {
        j->collider = wd_world_collider(j->stage.file.def.world);
        j->query.collider = &j->collider;
        j->query.may_slow = true;
        j->def.gravity = j->has_gravity ? j->def.gravity : j->stage.file.def.gravity;
    }
    return status;
}

static bool solve(job *j, wd_error *error)
{
    if (j->time > 0.0f) {
        return wd_throw_solve_timed(&j->def, &j->query, j->time, &j->arcs, error) == WD_OK;
    }
    return wd_throw_solve(&j->def, &j->query, &j->arcs, error) == WD_OK &&
           (j->arcs.count > 0 ||
            wd_throw_solve_gentlest(&j->def, &j->query, &j->gentlest, error) == WD_OK);
}

static bool write_report(const job *j, wd_error *error)
{
    char title[256];
    const wd_vec3 from = j->query.from;
    const wd_vec3 to = j->query.to;
    (void)snprintf(title, sizeof title, "From %g, %g, %g to %g, %g, %g", (double)from.x,
                   (double)from.y, (double)from.z, (double)to.x, (double)to.y, (double)to.z);
    wd_report_def def = wd_report_default();
    def.title = title;
    const wd_throw_view view = {&j->def, &j->query, &j->arcs, j->stage.file.def.world};
    wd_output_file *file = NULL;
    return cli_open_output(j->report_path, &file, error) &&
           wd_report_write_throw(&def, &view, wd_output_file_sink(file), error) == WD_OK &&
           cli_commit_outputs(error);
}

static int perform(job *j)
{
    wd_error error;
    if (!solve(j, &error) || (j->report_path != NULL && !write_report(j, &error))) {
        return cli_report(&error);
    }
    if (j->json) {
        print_json(j);
        return CLI_DONE;
    }
    if (j->arcs.count == 0) {
        print_out_of_reach(j);
    } else {
        print_arcs(j);
    }
    cli_print_written("report", j->report_path);
    return CLI_DONE;
}

static int throw_command(cli_arguments *arguments)
{
    job j = {.def = wd_throw_default()};
    int status = read_request(arguments, &j);
    if (status == CLI_DONE && j.level_path != NULL) {
        status = load_level(&j);
    }
    if (status == CLI_DONE) {
        status = perform(&j);
    }
    cli_stage_release(&j.stage);
    return status;
}

const cli_command cli_throw_command = {
    .name = "throw",
    .summary = "Find the throws that reach a target",
    .help = HELP,
    .options = OPTIONS,
    .run = throw_command,
};
