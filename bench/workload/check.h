// A work check: a figure that shows that a library did the same job as its peer.
#ifndef BENCH_WORKLOAD_CHECK_H
#define BENCH_WORKLOAD_CHECK_H

#include <stdbool.h>

typedef enum bench_rule {
    BENCH_NEAR_PEER,      ///< Within the wider of the two bands.
    BENCH_NOT_ABOVE_PEER, ///< No more than the peer's.
    BENCH_ZERO,           ///< Needs no peer.
} bench_rule;

typedef struct bench_check {
    const char *title;
    int decimals; ///< For printing.
    bench_rule rule;
    double band;          ///< In the figure's own unit.
    double relative_band; ///< As a fraction of the peer's figure.
} bench_check;

/// NaN never passes.
bool bench_check_passes(const bench_check *check, double figure, double peer_figure);

#endif
