#include "replay/percentile.h"

#include "base/vec.h"

#include <string.h>

/// Positive floats are in the order of their bits: the exponent, then 8 bits of the fraction.
static uint32_t bin_of(float value)
{
    const uint32_t lowest = (127U - 14U) << 8U;
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    const uint32_t bin = bits >> 15U > lowest ? (bits >> 15U) - lowest : 0;
    return bin < WDI_PERCENTILE_BINS ? bin : WDI_PERCENTILE_BINS - 1;
}

void wdi_percentile_add(wdi_percentile *errors, float value)
{
    const uint32_t bin = bin_of(value);
    errors->bins[bin].count++;
    errors->bins[bin].largest = wdi_max(errors->bins[bin].largest, value);
    errors->count++;
}

float wdi_percentile_of(const wdi_percentile *errors, uint32_t percent)
{
    const uint64_t rank = ((uint64_t)errors->count * percent + 99) / 100;
    uint64_t seen = 0;
    for (uint32_t bin = 0; bin < WDI_PERCENTILE_BINS; bin++) {
        seen += errors->bins[bin].count;
        if (seen >= rank) {
            return errors->bins[bin].largest;
        }
    }
    return 0.0f;
}
