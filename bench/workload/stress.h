// The stress battery and the step test. They are untimed and need no peer, so the tests run them.
#ifndef BENCH_WORKLOAD_STRESS_H
#define BENCH_WORKLOAD_STRESS_H

#include "workload/crowd.h"
#include "workload/rooms.h"

#define BENCH_EPISODES 140 ///< Of each room, at each speed.
#define BENCH_EPISODE_TICKS 300
#define BENCH_SPEED_COUNT 3
#define BENCH_FAR 7500.0         ///< Metres along each axis.
#define BENCH_JITTER_REVERSALS 5 ///< In 30 ticks. Fewer may be a character that is still settling.

extern const double bench_stress_speeds[BENCH_SPEED_COUNT];  ///< Of the character.
extern const double bench_machine_speeds[BENCH_SPEED_COUNT]; ///< Of the machines, in their room.

typedef enum bench_verdict {
    BENCH_ESCAPE,
    BENCH_PENETRATION,
    BENCH_STUCK,
    BENCH_SNAG,
    BENCH_JITTER,
    BENCH_PASSED,
    BENCH_FALSE_CRUSH,
    BENCH_VERDICT_COUNT,
} bench_verdict;

extern const char *const bench_verdict_names[BENCH_VERDICT_COUNT];

typedef struct bench_episode {
    bench_room_kind room;
    int number;
    double speed;
} bench_episode;

typedef struct bench_outcome {
    bool failed[BENCH_VERDICT_COUNT];
    int tick[BENCH_VERDICT_COUNT]; ///< When each failure was first seen.
    double depth;                  ///< The greatest, in metres.
    double back;                   ///< How far it came out of the trap when released, in metres.
    bool crushed;                  ///< The library reported a crush, which is no failure.
} bench_outcome;

wd_random bench_episode_stream(bench_episode episode);
bench_room bench_draw_room(bench_episode episode, wd_random *stream);
void bench_convict(bench_outcome *outcome, bench_verdict verdict, int tick);

/// Whether one tick's move visibly turns back on that of the tick before.
bool bench_is_reversal(dvec before, dvec move);

/// Prints every tick to `trace`, unless that is NULL.
bench_outcome bench_run_episode(const bench_library *library, bench_episode episode, FILE *trace);

/// Prints one line for each verdict that failed.
void bench_print_failures(FILE *out, const bench_library *library, bench_episode episode,
                          const bench_outcome *outcome);

typedef struct bench_battery {
    int episodes;
    int failed[BENCH_VERDICT_COUNT]; ///< Episodes.
    int crushed;                     ///< Episodes.
    double depth;                    ///< The greatest, in metres.
} bench_battery;

void bench_tally(bench_battery *battery, const bench_outcome *outcome);

/// Runs the first `episodes` of every still room, and lists the failures in `log`, unless that is
/// NULL.
bench_battery bench_run_battery(const bench_library *library, double speed, int episodes,
                                FILE *log);

/// The same for the room of machines.
bench_battery bench_run_machine_battery(const bench_library *library, double speed, int episodes,
                                        FILE *log);

typedef struct bench_step {
    double height;
    double angle; ///< Degrees from head-on.
    double speed;
} bench_step;

/// Whether the character gets onto the step. Prints every tick to `trace`, unless that is NULL.
bool bench_climbs(const bench_library *library, bench_step step, FILE *trace);

typedef struct bench_steps {
    int legal, legal_failed;
    int illegal, illegal_climbed;
} bench_steps;

/// Lists the failures in `log`, unless that is NULL.
bench_steps bench_run_step_test(const bench_library *library, FILE *log);

#endif
