// The stress battery and the step test. They are untimed and need no peer, so the tests run them.
#ifndef BENCH_WORKLOAD_STRESS_H
#define BENCH_WORKLOAD_STRESS_H

#include "workload/crowd.h"
#include "workload/rooms.h"

#define BENCH_EPISODES 140 ///< Of each room, at each speed.
#define BENCH_SPEED_COUNT 3

extern const double bench_stress_speeds[BENCH_SPEED_COUNT];

typedef enum bench_verdict {
    BENCH_ESCAPE,
    BENCH_PENETRATION,
    BENCH_STUCK,
    BENCH_SNAG,
    BENCH_JITTER,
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
} bench_outcome;

/// Prints every tick to `trace`, unless that is NULL.
bench_outcome bench_run_episode(const bench_library *library, bench_episode episode, FILE *trace);

/// Prints one line for each verdict that failed.
void bench_print_failures(FILE *out, const bench_library *library, bench_episode episode,
                          const bench_outcome *outcome);

typedef struct bench_battery {
    int episodes;
    int failed[BENCH_VERDICT_COUNT]; ///< Episodes.
    double depth;                    ///< The greatest, in metres.
} bench_battery;

/// Runs the first `episodes` of every room, and lists the failures in `log`, unless that is NULL.
bench_battery bench_run_battery(const bench_library *library, double speed, int episodes,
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
