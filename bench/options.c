#include "options.h"

#include "cases.h"

#include <getopt.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define EXIT_USAGE 2
#define MOST_EPISODES 100000000

static const bench_library *const built_in[] = {
    &bench_wishdir,
#ifdef BENCH_HAS_JOLT
    &bench_jolt,
#endif
#ifdef BENCH_HAS_EMBREE
    &bench_embree_medium, &bench_embree_high, &bench_embree_robust,
#endif
};

// Those that are not run on each level.
static const char *const other_cases[] = {"strafe",  "demo",   "track", "crowd",
                                          "threads", "growth", "stress"};

static const char usage[] =
    "usage: bench/run.sh [OPTION]... [LEVEL]...\n"
    "Measures wishdir beside its peers, then runs the stress battery.\n"
    "\n"
    "A LEVEL is nav_test, dungeon, zdm2, terrain (by default all four), or an OBJ or glTF file.\n"
    "\n"
    "  --scale S          multiply the coordinates of level files by S\n"
    "  --level-folder D   where the first three levels are (../shared/data/levels)\n"
    "  --cases A,B        run only these cases; growth runs only if it is named\n"
    "  --libraries A,B    run only these libraries\n"
    "  --rounds N         report the median of N rounds (3)\n"
    "  --passes N         a round keeps the fastest of N passes (3)\n"
    "  --json FILE        write the costs there too\n"
    "  --stress-only      the same as --cases stress\n"
    "  --episodes N       stress each room with its first N episodes (140)\n"
    "  --failures         list failing episodes, failing steps and penetrating characters\n"
    "  --long M           only stress wishdir, for M million steps in rooms, levels and soup\n"
    "  --roam N           only print episode N of that run's soup, or of the LEVEL, tick by tick\n"
    "  --episode R,N,V    only print episode N of room R at V m/s, tick by tick\n"
    "  --step H,A,V       only print a walk at a step H m high, at A degrees and V m/s\n"
    "\n"
    "Examples:\n"
    "  bench/run.sh --cases character,ray --rounds 1 dungeon\n"
    "  bench/run.sh --scale 0.0254 my_level.obj\n"
    "  bench/run.sh --stress-only --libraries wishdir --failures\n"
    "  bench/run.sh --long 100\n"
    "  bench/run.sh --libraries wishdir --episode trough,17,50\n"
    "\n";

static void print_names(FILE *out)
{
    bench_print(out, "Cases:");
    for (size_t i = 0; i < bench_case_count; i++) {
        bench_print(out, " %s", bench_cases[i].name);
    }
    for (size_t i = 0; i < BENCH_COUNT_OF(other_cases); i++) {
        bench_print(out, " %s", other_cases[i]);
    }
    bench_print(out, "\nLibraries in this build:");
    for (size_t i = 0; i < BENCH_COUNT_OF(built_in); i++) {
        bench_print(out, " %s", built_in[i]->name);
    }
    bench_print(out, "\nRooms:");
    for (size_t i = 0; i < BENCH_ROOM_COUNT; i++) {
        bench_print(out, " %s", bench_room_names[i]);
    }
    bench_print(out, "\n");
}

static _Noreturn void refuse_name(const char *kind, const char *name)
{
    bench_print(stderr, "bench: there is no %s \"%.*s\"\n", kind, (int)strcspn(name, ","), name);
    print_names(stderr);
    exit(EXIT_USAGE);
}

// ---- Lists separated by commas -----------------------------------------------------------------

static const char *next_item(const char *item)
{
    const char *comma = strchr(item, ',');
    return comma != NULL ? comma + 1 : NULL;
}

// "cast" also names "cast-box", and "embree" each of its modes.
static bool item_names(const char *item, const char *name)
{
    const size_t length = strcspn(item, ",");
    return strncmp(item, name, length) == 0 && (name[length] == '\0' || name[length] == '-');
}

static bool list_names(const char *list, const char *name)
{
    for (const char *item = list; item != NULL; item = next_item(item)) {
        if (item_names(item, name)) {
            return true;
        }
    }
    return list == NULL;
}

bool bench_wants_case(const bench_options *options, const char *name)
{
    return list_names(options->cases, name);
}

static void check_cases(const char *list)
{
    for (const char *item = list; item != NULL; item = next_item(item)) {
        bool known = false;
        for (size_t i = 0; i < BENCH_COUNT_OF(other_cases); i++) {
            known = known || item_names(item, other_cases[i]);
        }
        for (size_t i = 0; i < bench_case_count; i++) {
            known = known || item_names(item, bench_cases[i].name);
        }
        if (!known) {
            refuse_name("case", item);
        }
    }
}

static void choose_libraries(bench_options *options, const char *list)
{
    for (const char *item = list; item != NULL; item = next_item(item)) {
        bool known = false;
        for (size_t i = 0; i < BENCH_COUNT_OF(built_in); i++) {
            known = known || item_names(item, built_in[i]->name);
        }
        if (!known) {
            refuse_name("library", item);
        }
    }
    for (size_t i = 0; i < BENCH_COUNT_OF(built_in); i++) {
        if (list_names(list, built_in[i]->name)) {
            options->libraries[options->library_count++] = built_in[i];
        }
    }
}

// ---- Values ------------------------------------------------------------------------------------

static double parse_number(const char *what, const char *text, double low, double high)
{
    char *end;
    const double value = strtod(text, &end);
    if (end == text || *end != '\0' || !(value >= low && value <= high)) {
        bench_print(stderr, "bench: %s must be a number from %g to %g, not \"%s\"\n", what, low,
                    high, text);
        exit(EXIT_USAGE);
    }
    return value;
}

static int parse_count(const char *what, const char *text, int low, int high)
{
    const double value = parse_number(what, text, low, high);
    if (value != floor(value)) {
        bench_print(stderr, "bench: %s must be a whole number, not \"%s\"\n", what, text);
        exit(EXIT_USAGE);
    }
    return (int)value;
}

static void split_in_three(const char *form, char *text, char *parts[3])
{
    parts[0] = text;
    for (int i = 1; i < 3; i++) {
        char *comma = strchr(parts[i - 1], ',');
        if (comma == NULL) {
            bench_print(stderr, "bench: three values are needed, as in %s\n", form);
            exit(EXIT_USAGE);
        }
        *comma = '\0';
        parts[i] = comma + 1;
    }
}

static bench_episode parse_episode(char *text)
{
    char *parts[3];
    split_in_three("--episode trough,17,50", text, parts);
    for (int room = 0; room < BENCH_ROOM_COUNT; room++) {
        if (strcmp(parts[0], bench_room_names[room]) == 0) {
            return (bench_episode){(bench_room_kind)room,
                                   parse_count("the episode", parts[1], 0, MOST_EPISODES),
                                   parse_number("the speed", parts[2], 0, 10000)};
        }
    }
    refuse_name("room", parts[0]);
}

static bench_step parse_step(char *text)
{
    char *parts[3];
    split_in_three("--step 0.45,20,5", text, parts);
    return (bench_step){parse_number("the height", parts[0], 0, 10),
                        parse_number("the angle", parts[1], -90, 90),
                        parse_number("the speed", parts[2], 0, 10000)};
}

static void apply(bench_options *options, int option, char *value)
{
    switch (option) {
    case 's':
        options->scale = parse_number("--scale", value, 1e-6, 1e6);
        break;
    case 'd':
        options->level_folder = value;
        break;
    case 'c':
        check_cases(value);
        options->cases = value;
        break;
    case 'l':
        options->library_count = 0;
        choose_libraries(options, value);
        break;
    case 'r':
        options->rounds = parse_count("--rounds", value, 1, BENCH_MAX_ROUNDS);
        break;
    case 'p':
        options->passes = parse_count("--passes", value, 1, 99);
        break;
    case 'j':
        options->json = value;
        break;
    case 'S':
        options->cases = "stress";
        break;
    case 'n':
        options->episodes = parse_count("--episodes", value, 1, BENCH_EPISODES);
        break;
    case 'f':
        options->log = stdout;
        break;
    case 'e':
        options->episode = parse_episode(value);
        options->trace_episode = true;
        break;
    case 'L':
        options->long_millions = parse_number("--long", value, 0.001, 10000);
        break;
    case 'R':
        options->roam = parse_count("--roam", value, 0, MOST_EPISODES);
        options->trace_roam = true;
        break;
    case 't':
        options->step = parse_step(value);
        options->trace_step = true;
        break;
    case 'h':
        bench_print(stdout, "%s", usage);
        print_names(stdout);
        exit(EXIT_SUCCESS);
    default:
        bench_print(stderr, "Try --help.\n");
        exit(EXIT_USAGE);
    }
}

bench_options bench_parse_options(int argc, char **argv)
{
    static const struct option known[] = {
        {"scale", required_argument, NULL, 's'},    {"level-folder", required_argument, NULL, 'd'},
        {"cases", required_argument, NULL, 'c'},    {"libraries", required_argument, NULL, 'l'},
        {"rounds", required_argument, NULL, 'r'},   {"passes", required_argument, NULL, 'p'},
        {"json", required_argument, NULL, 'j'},     {"stress-only", no_argument, NULL, 'S'},
        {"episodes", required_argument, NULL, 'n'}, {"failures", no_argument, NULL, 'f'},
        {"episode", required_argument, NULL, 'e'},  {"step", required_argument, NULL, 't'},
        {"long", required_argument, NULL, 'L'},     {"roam", required_argument, NULL, 'R'},
        {"help", no_argument, NULL, 'h'},           {0},
    };
    bench_options options = {.level_folder = "../shared/data/levels",
                             .scale = 1,
                             .rounds = BENCH_STANDARD_ROUNDS,
                             .passes = BENCH_STANDARD_PASSES,
                             .episodes = BENCH_EPISODES};
    choose_libraries(&options, NULL);
    for (int option; (option = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        apply(&options, option, optarg);
    }
    options.levels = argv + optind;
    options.level_count = (size_t)(argc - optind);
    return options;
}
