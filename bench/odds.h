// The cost of a shot's exact odds, in rays of the same level and the same run.
#ifndef BENCH_ODDS_H
#define BENCH_ODDS_H

#include "cases.h"

/// The variants of the case.
enum {
    BENCH_ODDS_OPEN,
    BENCH_ODDS_COVER,
    BENCH_ODDS_PELLETS,
};

/// Its one work figure is the number of duels whose error bound is too wide.
bench_sample bench_odds_pass(const bench_trial *trial);

#endif
