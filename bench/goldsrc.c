#include "goldsrc.h"

#include "wishdir/replay.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEMO_READS = 20, ///< In a pass.
    MSEC = 16,       ///< The nearest to the characters' tick.
};

#define STEPS ((size_t)BENCH_TICKS * BENCH_CHARACTERS)

typedef struct workload {
    wd_map_file map;
    wd_world *world;
    wd_source demo; ///< In memory.
    wd_strafe_command *commands;
    double speed, grounded; ///< Means over the steps of the latest pass.
} workload;

// ---- Players -----------------------------------------------------------------------------------

/// Legs as long as the characters'. In half of them it runs straight, and in the others it hops and
/// strafes from side to side.
static void plan_player(wd_strafe_command *commands, wd_random *random)
{
    for (uint32_t tick = 0; tick < BENCH_TICKS;) {
        const uint32_t length = 30 + wd_random_index(random, 90);
        const bool hops = wd_random_index(random, 2) == 0;
        float yaw = wd_random_range(random, 0, 360);
        for (uint32_t i = 0; i < length && tick < BENCH_TICKS; i++, tick++) {
            const bool strafes = hops && i >= 20;
            const float side = i / 10 % 2 == 0 ? 1.0f : -1.0f;
            yaw -= strafes ? 3.0f * side : 0.0f;
            commands[(size_t)tick * BENCH_CHARACTERS] = (wd_strafe_command){
                .msec = MSEC,
                .yaw = yaw,
                .forwardmove = strafes ? 0.0f : 250.0f,
                .sidemove = strafes ? 250.0f * side : 0.0f,
                .buttons = strafes && i % 2 == 0 ? WD_BUTTON_JUMP : 0U,
            };
        }
    }
}

static double strafe_pass(workload *work)
{
    const wd_strafe_def def = wd_strafe_default(WD_GAME_CS16);
    const wd_hull_collider level = wd_world_hull_collider(work->world);
    wd_strafe_state players[BENCH_CHARACTERS];
    for (uint32_t i = 0; i < BENCH_CHARACTERS; i++) {
        players[i] = wd_strafe_spawn(&def, work->map.spawns[i % work->map.spawn_count].origin);
    }
    double speed = 0;
    double grounded = 0;
    wd_error error;
    const double start = bench_nanoseconds();
    for (size_t step = 0; step < STEPS; step++) {
        wd_strafe_state *player = &players[step % BENCH_CHARACTERS];
        bench_require(wd_strafe_step(&def, player, &work->commands[step], &level, NULL, &error),
                      &error);
        const wd_vec3 v = player->velocity;
        speed += (double)sqrtf(v.x * v.x + v.y * v.y);
        grounded += player->on_ground;
    }
    work->speed = speed / (double)STEPS;
    work->grounded = grounded / (double)STEPS;
    return (bench_nanoseconds() - start) / (double)STEPS;
}

// ---- Demos -------------------------------------------------------------------------------------

uint32_t bench_read_demo(const wd_source *source, const wd_world *world, wd_allocator allocator)
{
    wd_error error;
    wd_demo *demo;
    bench_require(wd_demo_open(source, &(wd_read_options){.allocator = allocator}, &demo, &error),
                  &error);
    if (world != NULL) {
        wd_replay_def def = wd_replay_default();
        def.level = wd_world_hull_collider(world);
        def.allocator = allocator;
        wd_replay *replay;
        const wd_replay_frame *frame;
        bench_require(wd_replay_create(&def, demo, &replay, &error), &error);
        do {
            bench_require(wd_replay_next(replay, &frame, &error), &error);
        } while (frame != NULL);
        wd_replay_destroy(replay);
    }
    const wd_demo_frame *frame;
    do {
        bench_require(wd_demo_next(demo, &frame, &error), &error);
    } while (frame != NULL);
    const uint32_t frames = wd_demo_describe(demo).frame_count;
    wd_demo_close(demo);
    return frames;
}

static double time_demo(const workload *work, bool replays)
{
    double frames = 0;
    const double start = bench_nanoseconds();
    for (int i = 0; i < DEMO_READS; i++) {
        frames += bench_read_demo(&work->demo, replays ? work->world : NULL, (wd_allocator){0});
    }
    return (bench_nanoseconds() - start) / frames;
}

static double read_pass(workload *work)
{
    return time_demo(work, false);
}

static double replay_pass(workload *work)
{
    return time_demo(work, true);
}

// ---- Running -----------------------------------------------------------------------------------

static double measure(const bench_options *options, double (*pass)(workload *), workload *work)
{
    double costs[BENCH_MAX_ROUNDS];
    for (int round = 0; round < options->rounds; round++) {
        costs[round] = HUGE_VAL;
        for (int i = 0; i < options->passes; i++) {
            costs[round] = fmin(costs[round], pass(work));
        }
    }
    return bench_quantile(costs, (size_t)options->rounds, 0.5);
}

bool bench_open_goldsrc(const bench_options *options, const char *name, wd_source *source)
{
    char path[4096];
    (void)snprintf(path, sizeof path, "%s/../goldsrc/%s", options->level_folder, name);
    if (wd_source_open_file(path, NULL, source, NULL) != WD_OK) {
        printf("Skipped: %s, which is not there\n", path);
        return false;
    }
    return true;
}

wd_world *bench_open_map(const bench_options *options, wd_map_file *map)
{
    wd_source source;
    if (!bench_open_goldsrc(options, "de_dust2.bsp", &source)) {
        return NULL;
    }
    wd_world *world;
    wd_error error;
    bench_require(wd_map_file_read(&source, NULL, map, &error), &error);
    bench_require(wd_map_file_create_world(map, &world, &error), &error);
    if (map->spawn_count == 0) {
        bench_fail("%s has no spawn points", source.name);
    }
    wd_source_close(&source);
    return world;
}

static void compare_with_peer(const bench_results *results, bench_row *row)
{
    for (size_t i = 0; i < bench_case_count * results->level_count; i++) {
        const bench_result *result = &results->cells[i];
        if (result->task == NULL || strcmp(result->task->name, "character") != 0 ||
            strcmp(result->level, "dungeon") != 0) {
            continue;
        }
        for (size_t library = 0; library < results->options->library_count; library++) {
            const size_t rival = bench_rival(results->options, result, library);
            if (rival != 0) {
                row->peer = results->options->libraries[rival];
                row->theirs = result->samples[rival].cost;
            }
        }
    }
}

static bench_row run_strafe(const bench_results *results, workload *work)
{
    wd_random random = {9};
    work->commands = bench_allocate(STEPS, sizeof *work->commands);
    for (size_t i = 0; i < BENCH_CHARACTERS; i++) {
        plan_player(work->commands + i, &random);
    }
    bench_row row = {"strafe", "de_dust2", "ns", .valid = true};
    row.ours = measure(results->options, strafe_pass, work);
    free(work->commands);
    printf("\nstrafe: one tick of one cs16 player on de_dust2\n"
           "  %.0f ns, at a mean %.0f units/s and with %.0f%% of the ticks on the ground\n",
           row.ours, work->speed, 100 * work->grounded);
    compare_with_peer(results, &row);
    if (row.peer == NULL) {
        printf("  A ratio needs a peer's character case on the dungeon in the same run.\n");
        return (bench_row){0};
    }
    printf("  %.3fx %s's character step on the dungeon (%.0f ns)\n", row.ours / row.theirs,
           row.peer->family, row.theirs);
    return row;
}

static void run_demo(const bench_options *options, workload *work)
{
    wd_source file;
    wd_error error;
    if (!bench_open_goldsrc(options, BENCH_DEMO_NAME, &file)) {
        return;
    }
    void *bytes = bench_allocate((size_t)file.size, 1);
    bench_require(wd_source_read(&file, 0, bytes, (size_t)file.size, &error), &error);
    work->demo = wd_source_from_memory(file.name, bytes, (size_t)file.size, NULL);
    printf("\ndemo: a recording on de_dust2, from memory\n");
    printf("  %.2f million frames a second, read\n", 1e3 / measure(options, read_pass, work));
    printf("  %.2f million frames a second, read and replayed\n",
           1e3 / measure(options, replay_pass, work));
    free(bytes);
    wd_source_close(&file);
}

bench_row bench_run_goldsrc(const bench_results *results)
{
    const bench_options *options = results->options;
    const bool wants_strafe = bench_wants_case(options, "strafe");
    const bool wants_demo = bench_wants_case(options, "demo");
    workload work = {0};
    work.world = wants_strafe || wants_demo ? bench_open_map(options, &work.map) : NULL;
    if (work.world == NULL) {
        return (bench_row){0};
    }
    const bench_row row = wants_strafe ? run_strafe(results, &work) : (bench_row){0};
    if (wants_demo) {
        run_demo(options, &work);
    }
    wd_world_destroy(work.world);
    wd_map_file_release(&work.map);
    return row;
}
