#include "workload/stress.h"

#include "workload/machines.h"
#include "workload/ruler.h"

#include <math.h>

// An episode thrashes about in legs, presses into the trap, and then walks back out.
#define LEG_TICKS 30
#define PRESS_TICK 180
#define SETTLED_TICK 210
#define RELEASE_TICK 240

#define STUCK_BELOW 0.5   // Metres walked back, of the 5 asked for.
#define SNAGGED_BELOW 4.5 // The same, on a flat floor.
#define JITTER_MOVE 0.001 // Metres. A shorter move cannot be seen.

const double bench_stress_speeds[BENCH_SPEED_COUNT] = {5, 50, 500};
const double bench_machine_speeds[BENCH_SPEED_COUNT] = {1, 5, 30};

const char *const bench_verdict_names[BENCH_VERDICT_COUNT] = {
    "escape", "penetration", "stuck", "snag", "jitter", "passed through", "false crush"};

// Watches one episode. Positions are in room coordinates.
typedef struct referee {
    const bench_room *room;
    bench_ruler ruler;
    dvec position;
    dvec move;    ///< Of the last tick.
    double depth; ///< After the last tick.
    double pressed_x;
    int reversals;
    bench_outcome outcome;
} referee;

wd_random bench_episode_stream(bench_episode episode)
{
    return (wd_random){100000 + 1000 * (uint64_t)episode.room + (uint64_t)episode.number};
}

bench_room bench_draw_room(bench_episode episode, wd_random *stream)
{
    bench_room room = {.kind = episode.room};
    if (episode.number >= BENCH_EPISODES && episode.number / 4 % 4 == 0) {
        room.shift = dvec_of(BENCH_FAR, BENCH_FAR, BENCH_FAR);
    } else if (episode.number % 4 == 3) {
        room.shift = dvec_of(1000, 0, 1000);
    }
    room.variant = wd_random_unit(stream);
    room.heading = bench_heading(stream);
    if (episode.number % 4 == 0) {
        room.heading = dvec_of(1, 0, 0);
    }
    return room;
}

static dvec draw_leg(int tick, wd_random *stream)
{
    if (tick >= PRESS_TICK) {
        return dvec_of(tick < RELEASE_TICK ? 1 : -1, 0, 0);
    }
    if (tick / LEG_TICKS % 2 == 0) {
        return bench_heading(stream);
    }
    return dvec_unit(dvec_of(1, 0, wd_random_unit(stream) - 0.5));
}

static void draw_wishes(const bench_room *room, double speed, wd_random *stream,
                        bench_wish wishes[BENCH_EPISODE_TICKS])
{
    dvec heading = {0};
    for (int tick = 0; tick < BENCH_EPISODE_TICKS; tick++) {
        if (tick % LEG_TICKS == 0) {
            heading = bench_room_turn(room, draw_leg(tick, stream));
        }
        wishes[tick] = bench_wish_along(heading, tick < RELEASE_TICK ? speed : BENCH_WALKING_SPEED,
                                        tick == 30 || tick == 120);
    }
}

void bench_convict(bench_outcome *outcome, bench_verdict verdict, int tick)
{
    if (!outcome->failed[verdict]) {
        outcome->failed[verdict] = true;
        outcome->tick[verdict] = tick;
    }
}

static void judge_depth(referee *judge, int tick, dvec centre)
{
    judge->depth =
        BENCH_RADIUS - bench_axis_distance(&judge->ruler, centre, BENCH_HALF_AXIS, BENCH_RADIUS);
    judge->outcome.depth = fmax(judge->outcome.depth, judge->depth);
    if (judge->depth > BENCH_ALLOWED_DEPTH) {
        bench_convict(&judge->outcome, BENCH_PENETRATION, tick);
    }
}

bool bench_is_reversal(dvec before, dvec move)
{
    return dvec_dot(move, before) < 0 && dvec_length(move) > JITTER_MOVE &&
           dvec_length(before) > JITTER_MOVE;
}

static void judge_jitter(referee *judge, int tick, dvec move)
{
    const bool reversed = bench_is_reversal(judge->move, move);
    judge->move = move;
    if (reversed && tick >= SETTLED_TICK && tick < RELEASE_TICK) {
        judge->reversals++;
    }
    if (judge->reversals >= BENCH_JITTER_REVERSALS) {
        bench_convict(&judge->outcome, BENCH_JITTER, tick);
    }
}

static void judge_release(referee *judge, int tick)
{
    if (tick == RELEASE_TICK - 1) {
        judge->pressed_x = judge->position.x;
    } else if (tick == BENCH_EPISODE_TICKS - 1) {
        judge->outcome.back = judge->pressed_x - judge->position.x;
        if (judge->outcome.back < STUCK_BELOW) {
            bench_convict(&judge->outcome, BENCH_STUCK, tick);
        } else if (judge->outcome.back < SNAGGED_BELOW && bench_room_is_flat(judge->room)) {
            bench_convict(&judge->outcome, BENCH_SNAG, tick);
        }
    }
}

static void judge_tick(referee *judge, int tick, dvec centre)
{
    const dvec before = judge->position;
    judge->position = bench_room_from_world(judge->room, centre);
    if (!bench_room_holds(judge->room, judge->position)) {
        bench_convict(&judge->outcome, BENCH_ESCAPE, tick);
        return;
    }
    judge_depth(judge, tick, centre);
    judge_jitter(judge, tick, dvec_sub(judge->position, before));
    judge_release(judge, tick);
}

static void play(bench_crowd *one, const bench_wish *wishes, referee *judge, FILE *trace)
{
    for (int tick = 0; tick < BENCH_EPISODE_TICKS && !judge->outcome.failed[BENCH_ESCAPE]; tick++) {
        bench_crowd_step(one, &wishes[tick]);
        judge_tick(judge, tick, one->walkers->centre);
        if (trace != NULL) {
            bench_print_walker(trace, tick, one->walkers);
            bench_print(trace, "  in room %.4f %.4f %.4f  depth %.4f\n", judge->position.x,
                        judge->position.y, judge->position.z, judge->depth);
        }
    }
}

bench_outcome bench_run_episode(const bench_library *library, bench_episode episode, FILE *trace)
{
    if (episode.room == BENCH_ROOM_MACHINES) {
        return bench_run_machines(library, episode, trace);
    }
    wd_random stream = bench_episode_stream(episode);
    const bench_room room = bench_draw_room(episode, &stream);
    bench_wish wishes[BENCH_EPISODE_TICKS];
    draw_wishes(&room, episode.speed, &stream, wishes);
    if (trace != NULL) {
        bench_print(trace, "room %s, variant %.6f, heading %.6f %.6f, shift %g %g %g\n",
                    bench_room_names[room.kind], room.variant, room.heading.x, room.heading.z,
                    room.shift.x, room.shift.y, room.shift.z);
    }

    const dvec start = {-2.5, room.kind == BENCH_ROOM_TROUGH ? 1.9 : 0.95, 0};
    const wd_vec3 centre = dvec_round(bench_room_to_world(&room, start));
    bench_mesh mesh = bench_room_mesh(&room);
    void *level = library->build(&mesh);
    bench_crowd one = bench_crowd_create(library, level, &centre, 1);
    referee judge = {.room = &room, .ruler = bench_ruler_create(&mesh), .position = start};

    play(&one, wishes, &judge, trace);

    bench_ruler_free(&judge.ruler);
    bench_crowd_free(&one);
    library->destroy(level);
    bench_mesh_free(&mesh);
    return judge.outcome;
}

void bench_print_failures(FILE *out, const bench_library *library, bench_episode episode,
                          const bench_outcome *outcome)
{
    for (int verdict = 0; verdict < BENCH_VERDICT_COUNT; verdict++) {
        if (outcome->failed[verdict]) {
            bench_print(out, "%s: --episode %s,%d,%g: %s at tick %d (depth %.4f m, back %.3f m)\n",
                        library->name, bench_room_names[episode.room], episode.number,
                        episode.speed, bench_verdict_names[verdict], outcome->tick[verdict],
                        outcome->depth, outcome->back);
        }
    }
}

void bench_tally(bench_battery *battery, const bench_outcome *outcome)
{
    battery->episodes++;
    battery->crushed += outcome->crushed;
    battery->depth = fmax(battery->depth, outcome->depth);
    for (int verdict = 0; verdict < BENCH_VERDICT_COUNT; verdict++) {
        battery->failed[verdict] += outcome->failed[verdict];
    }
}

static void run_room(const bench_library *library, bench_episode episode, int episodes, FILE *log,
                     bench_battery *battery)
{
    for (; episode.number < episodes; episode.number++) {
        const bench_outcome outcome = bench_run_episode(library, episode, NULL);
        bench_tally(battery, &outcome);
        if (log != NULL) {
            bench_print_failures(log, library, episode, &outcome);
        }
    }
}

bench_battery bench_run_battery(const bench_library *library, double speed, int episodes, FILE *log)
{
    bench_battery battery = {0};
    for (int room = 0; room < BENCH_STILL_ROOM_COUNT; room++) {
        run_room(library, (bench_episode){(bench_room_kind)room, 0, speed}, episodes, log,
                 &battery);
    }
    return battery;
}

bench_battery bench_run_machine_battery(const bench_library *library, double speed, int episodes,
                                        FILE *log)
{
    bench_battery battery = {0};
    run_room(library, (bench_episode){BENCH_ROOM_MACHINES, 0, speed}, episodes, log, &battery);
    return battery;
}
