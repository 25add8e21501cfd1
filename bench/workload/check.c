#include "workload/check.h"

#include <math.h>

bool bench_check_passes(const bench_check *check, double figure, double peer_figure)
{
    if (check->rule == BENCH_ZERO) {
        return figure == 0;
    }
    if (check->rule == BENCH_NOT_ABOVE_PEER) {
        return figure <= peer_figure;
    }
    return fabs(figure - peer_figure) <= fmax(check->band, check->relative_band * peer_figure);
}
