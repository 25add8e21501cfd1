#include "workload/machines.h"

#include "workload/ruler.h"

#include <math.h>

// The character wanders among the machines. Then they are taken away, and it crosses the room.
#define LEG_TICKS 30
#define RELEASE_TICK 240

#define STUCK_BELOW 3.0 // Metres walked, where there is room for 3.65 or more.
#define TURNTABLE_RADIUS 1.5

enum {
    LIFT,
    TURNTABLE,
    PISTON,
};

static const dvec halves[BENCH_MACHINE_COUNT] = {
    [LIFT] = {1.25, 0.1, 1.25},
    [TURNTABLE] = {TURNTABLE_RADIUS, 0.1, TURNTABLE_RADIUS},
    [PISTON] = {0.005, 2.5, 4.5},
};

/// In room coordinates.
typedef struct place {
    dvec centre;
    double yaw;
} place;

typedef struct episode_run {
    bench_room room;
    double speed;
    double lift_stroke, piston_stroke;
    double lift_lead, piston_lead; ///< Metres of their travel done before the first tick.
    place places[BENCH_MACHINE_COUNT];
    bench_ruler ruler;
    dvec position; ///< Of the character's centre, in room coordinates.
    dvec released_at;
    bench_outcome outcome;
} episode_run;

/// Out and back at a steady speed, reversing at once.
static double shuttle(double travelled, double stroke)
{
    return stroke - fabs(fmod(travelled, 2 * stroke) - stroke);
}

static void place_machines(episode_run *run, int ticks)
{
    const double gone = run->speed * BENCH_DT * ticks;
    const double lift = shuttle(run->lift_lead + gone, run->lift_stroke);
    const double piston = shuttle(run->piston_lead + gone, run->piston_stroke);
    run->places[LIFT] = (place){{2.75, lift - 0.15, 2}, 0};
    run->places[TURNTABLE] = (place){{1, 0.1, -1.75}, gone / TURNTABLE_RADIUS};
    run->places[PISTON] = (place){{piston - 3.9, 2, 0}, 0};
    for (size_t i = 0; ticks > RELEASE_TICK && i < BENCH_MACHINE_COUNT; i++) {
        run->places[i].centre.y = -20;
    }
}

static wd_pose pose_of(const episode_run *run, size_t machine)
{
    const place at = run->places[machine];
    const double half = (at.yaw - atan2(run->room.heading.z, run->room.heading.x)) / 2;
    return (wd_pose){dvec_round(bench_room_to_world(&run->room, at.centre)),
                     {0, (float)sin(half), 0, (float)cos(half)}};
}

/// How far the capsule is inside a machine; negative if it is clear. Both are upright.
static double depth_in(const episode_run *run, size_t machine)
{
    const place at = run->places[machine];
    const dvec half = halves[machine];
    const dvec p = dvec_sub(run->position, at.centre);
    const dvec outside = {fmax(fabs(p.x * cos(at.yaw) - p.z * sin(at.yaw)) - half.x, 0),
                          fmax(fabs(p.y) - half.y - BENCH_HALF_AXIS, 0),
                          fmax(fabs(p.x * sin(at.yaw) + p.z * cos(at.yaw)) - half.z, 0)};
    return BENCH_RADIUS - dvec_length(outside);
}

static void judge_tick(episode_run *run, int tick, const bench_walker *walker)
{
    bench_outcome *outcome = &run->outcome;
    run->position = bench_room_from_world(&run->room, walker->centre);
    if (!bench_room_holds(&run->room, run->position)) {
        bench_convict(outcome, BENCH_ESCAPE, tick);
        return;
    }
    const double in_room = BENCH_RADIUS - bench_axis_distance(&run->ruler, walker->centre,
                                                              BENCH_HALF_AXIS, BENCH_RADIUS);
    const double in_machine =
        fmax(fmax(depth_in(run, LIFT), depth_in(run, TURNTABLE)), depth_in(run, PISTON));
    const bool is_behind_piston =
        tick < RELEASE_TICK && run->position.x < run->places[PISTON].centre.x;

    // A crush excuses an overlap with a machine, but never one with the room.
    const double depth = walker->crushed ? in_room : fmax(in_room, in_machine);
    outcome->depth = fmax(outcome->depth, depth);
    if (depth > BENCH_ALLOWED_DEPTH) {
        bench_convict(outcome, BENCH_PENETRATION, tick);
    }
    if (walker->crushed && in_machine < BENCH_ALLOWED_DEPTH / 2 && !is_behind_piston) {
        bench_convict(outcome, BENCH_FALSE_CRUSH, tick);
    }
    outcome->crushed |= walker->crushed;
    if (is_behind_piston && !outcome->crushed) {
        bench_convict(outcome, BENCH_PASSED, tick);
    }
}

static void judge_release(episode_run *run, int tick)
{
    if (tick == RELEASE_TICK - 1) {
        run->released_at = run->position;
    } else if (tick == BENCH_EPISODE_TICKS - 1) {
        run->outcome.back = fabs(run->position.x - run->released_at.x);
        if (run->outcome.back < STUCK_BELOW) {
            bench_convict(&run->outcome, BENCH_STUCK, tick);
        }
    }
}

/// One leg in three stands still, so as to be carried.
static bench_wish draw_leg(const episode_run *run, int tick, wd_random *stream)
{
    if (tick >= RELEASE_TICK) {
        const dvec across = dvec_of(run->released_at.x > 0 ? -1 : 1, 0, 0);
        return bench_wish_along(bench_room_turn(&run->room, across), BENCH_WALKING_SPEED, false);
    }
    const dvec heading = bench_heading(stream);
    const bool stands = wd_random_index(stream, 3) == 0;
    const bool jumps = wd_random_index(stream, 3) == 0;
    return bench_wish_along(heading, stands ? 0 : BENCH_WALKING_SPEED, jumps);
}

static void play(episode_run *run, bench_crowd *one, wd_random *stream, FILE *trace)
{
    bench_wish wish = {0};
    for (int tick = 0; tick < BENCH_EPISODE_TICKS && !run->outcome.failed[BENCH_ESCAPE]; tick++) {
        place_machines(run, tick + 1);
        for (size_t i = 0; i < BENCH_MACHINE_COUNT; i++) {
            one->library->move_machine(one->characters, i, pose_of(run, i), tick >= RELEASE_TICK);
        }
        wish.jump = false;
        if (tick % LEG_TICKS == 0) {
            wish = draw_leg(run, tick, stream);
        }
        bench_crowd_step(one, &wish);
        judge_tick(run, tick, one->walkers);
        judge_release(run, tick);
        if (trace != NULL) {
            bench_print_walker(trace, tick, one->walkers);
            bench_print(trace, "%s  in room %.4f %.4f %.4f  lift %.4f  piston %.4f\n",
                        one->walkers->crushed ? " crushed" : "", run->position.x, run->position.y,
                        run->position.z, run->places[LIFT].centre.y, run->places[PISTON].centre.x);
        }
    }
}

bench_outcome bench_run_machines(const bench_library *library, bench_episode episode, FILE *trace)
{
    wd_random stream = bench_episode_stream(episode);
    episode_run run = {.room = bench_draw_room(episode, &stream), .speed = episode.speed};
    // The lift squeezes against the ceiling past 2.25 m, and the piston against the wall past 7.2.
    run.lift_stroke = 1 + 2 * run.room.variant;
    run.piston_stroke = 5 + 2.8 * wd_random_unit(&stream);
    run.lift_lead = 0.3 * wd_random_unit(&stream);
    run.piston_lead = 4 * wd_random_unit(&stream);
    place_machines(&run, 0);

    const dvec start = episode.number % 2 == 0 ? dvec_of(2.75, 1.25, 2) : dvec_of(2, 1.25, -1.75);
    const wd_vec3 centre = dvec_round(bench_room_to_world(&run.room, start));
    bench_mesh mesh = bench_room_mesh(&run.room);
    void *level = library->build(&mesh);
    bench_crowd one = bench_crowd_create(library, level, &centre, 1);
    for (size_t i = 0; i < BENCH_MACHINE_COUNT; i++) {
        library->add_machine(one.characters, dvec_round(halves[i]), pose_of(&run, i));
    }
    run.ruler = bench_ruler_create(&mesh);

    play(&run, &one, &stream, trace);

    bench_ruler_free(&run.ruler);
    bench_crowd_free(&one);
    library->destroy(level);
    bench_mesh_free(&mesh);
    return run.outcome;
}
