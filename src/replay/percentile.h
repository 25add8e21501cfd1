// A percentile of any number of errors, in fixed memory.
#ifndef WDI_REPLAY_PERCENTILE_H
#define WDI_REPLAY_PERCENTILE_H

#include <stdint.h>

/// 256 to each doubling, from 2^-14 to 2^14.
#define WDI_PERCENTILE_BINS (28 * 256)

/// Start from a zeroed one.
typedef struct wdi_percentile {
    uint32_t count;
    struct {
        uint32_t count;
        float largest;
    } bins[WDI_PERCENTILE_BINS];
} wdi_percentile;

/// `value` is not negative.
void wdi_percentile_add(wdi_percentile *errors, float value);

/// By nearest rank: the largest value in the bin that holds that rank. 0 if there are none.
float wdi_percentile_of(const wdi_percentile *errors, uint32_t percent);

#endif
