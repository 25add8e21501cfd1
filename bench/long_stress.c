#include "long_stress.h"

#include "levels.h"
#include "team.h"
#include "workload/roam.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#define ROAM_TICKS (BENCH_ROAM_LEGS * BENCH_LEG_TICKS)

// Of the steps. The soup has the rest.
#define ROOMS_SHARE 0.35
#define LEVELS_SHARE 0.35

/// A level at the origin, or far from it.
typedef struct site {
    bench_mesh mesh;
    bench_inputs *inputs;
    wd_world *world;
} site;

/// A row of the table, whose episodes the threads take in turn.
typedef struct job {
    const char *name;
    bench_outcome (*run)(const struct job *task, int episode, FILE *trace);
    int ticks; ///< Of an episode.
    site near, far;
    int episodes;
    atomic_int next;
    bench_battery tallies[BENCH_MAX_THREADS];
} job;

static site open_site(const bench_level *level, double shift)
{
    const bench_mesh *mesh = &level->mesh;
    site made = {
        .mesh = bench_mesh_copy(
            (wd_mesh){mesh->vertices, mesh->vertex_count, mesh->indices, mesh->triangle_count}, 1)};
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const dvec vertex = dvec_widen(mesh->vertices[i]);
        made.mesh.vertices[i] = dvec_round(dvec_add(vertex, dvec_of(shift, shift, shift)));
    }
    made.inputs = bench_level_inputs(level->name, &made.mesh);
    made.world = bench_create_world(&made.mesh, (wd_allocator){0});
    return made;
}

static void close_site(site *place)
{
    wd_world_destroy(place->world);
    bench_inputs_free(place->inputs);
    bench_mesh_free(&place->mesh);
}

static bench_outcome run_room(const job *task, int number, FILE *trace)
{
    (void)task;
    const bench_room_kind room = (bench_room_kind)(number % BENCH_ROOM_COUNT);
    const int round = number / BENCH_ROOM_COUNT;
    const double *speeds = room == BENCH_ROOM_MACHINES ? bench_machine_speeds : bench_stress_speeds;
    const bench_episode episode = {room, round / BENCH_SPEED_COUNT,
                                   speeds[round % BENCH_SPEED_COUNT]};
    const bench_outcome outcome = bench_run_episode(&bench_wishdir, episode, trace);
    bench_print_failures(stdout, &bench_wishdir, episode, &outcome);
    return outcome;
}

static bench_outcome run_roam(const job *task, int episode, FILE *trace)
{
    const site *place = episode % 4 == 3 ? &task->far : &task->near;
    const bool is_soup = place->world == NULL;
    const bench_outcome outcome =
        is_soup ? bench_roam_soup(episode, trace)
                : bench_roam_level(place->inputs, place->world, episode, trace);
    for (int verdict = 0; verdict < BENCH_VERDICT_COUNT; verdict++) {
        if (outcome.failed[verdict]) {
            printf("--roam %d%s%s: %s at tick %d\n", episode, is_soup ? "" : " ",
                   is_soup ? "" : task->name, bench_verdict_names[verdict], outcome.tick[verdict]);
        }
    }
    return outcome;
}

static void take_episodes(void *context, size_t thread)
{
    job *task = context;
    for (int episode; (episode = atomic_fetch_add(&task->next, 1)) < task->episodes;) {
        const bench_outcome outcome = task->run(task, episode, NULL);
        bench_tally(&task->tallies[thread], &outcome);
    }
}

typedef struct totals {
    double steps;
    int failures;
} totals;

static void run_job(job *task, double steps, totals *sum)
{
    task->episodes = (int)ceil(steps / task->ticks);
    const size_t threads = bench_processor_count();
    bench_run_team(threads, take_episodes, task);

    int failures = 0;
    double depth = 0;
    for (size_t i = 0; i < threads; i++) {
        depth = fmax(depth, task->tallies[i].depth);
        for (int verdict = 0; verdict < BENCH_VERDICT_COUNT; verdict++) {
            failures += task->tallies[i].failed[verdict];
        }
    }
    const double taken = (double)task->episodes * task->ticks;
    printf("  %-14s %10d %12.0f %10d %20.2f\n", task->name, task->episodes, taken, failures,
           1000 * depth);
    sum->steps += taken;
    sum->failures += failures;
}

static job level_job(const bench_level *level)
{
    return (job){level->name, run_roam, ROAM_TICKS, .near = open_site(level, 0),
                 .far = open_site(level, BENCH_FAR)};
}

static void close_level(job *task, bench_level *level)
{
    close_site(&task->near);
    close_site(&task->far);
    bench_mesh_free(&level->mesh);
}

int bench_run_long_stress(const bench_options *options)
{
    size_t count;
    bench_level *levels = bench_load_levels(options, &count);
    const double steps = 1e6 * options->long_millions;
    printf("\nLONG STRESS\n\n  %-14s %10s %12s %10s %20s\n", "", "episodes", "steps", "failures",
           "greatest depth, mm");
    totals sum = {0};
    run_job(&(job){"soup", run_roam, .ticks = ROAM_TICKS}, (1 - ROOMS_SHARE - LEVELS_SHARE) * steps,
            &sum);
    for (size_t i = 0; i < count; i++) {
        job task = level_job(&levels[i]);
        run_job(&task, LEVELS_SHARE * steps / (double)count, &sum);
        close_level(&task, &levels[i]);
    }
    run_job(&(job){"rooms", run_room, .ticks = BENCH_EPISODE_TICKS}, ROOMS_SHARE * steps, &sum);
    printf("  %-14s %10s %12.0f %10d\n", "all", "", sum.steps, sum.failures);
    free(levels);
    return sum.failures;
}

void bench_trace_roam(const bench_options *options)
{
    if (options->level_count == 0) {
        run_roam(&(job){.name = "soup"}, options->roam, stdout);
        return;
    }
    size_t count;
    bench_level *levels = bench_load_levels(options, &count);
    for (size_t i = 0; i < count; i++) {
        job task = level_job(&levels[i]);
        run_roam(&task, options->roam, stdout);
        close_level(&task, &levels[i]);
    }
    free(levels);
}
