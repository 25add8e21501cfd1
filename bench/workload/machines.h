// The room of the stress battery in which things move: a lift, a turntable and a thin piston.
#ifndef BENCH_WORKLOAD_MACHINES_H
#define BENCH_WORKLOAD_MACHINES_H

#include "workload/stress.h"

/// `episode.speed` is that of the lift, the piston and the turntable's rim. Prints every tick to
/// `trace`, unless that is NULL.
bench_outcome bench_run_machines(const bench_library *library, bench_episode episode, FILE *trace);

#endif
