#include "scene/duration.h"

#include <math.h>

/// Seconds. Half of the sixth decimal, the fewest that printf and spreadsheets write by default.
static const double SPELLING_ERROR = 0.51e-6;

int64_t wdi_flicks(float seconds)
{
    const double time = (double)seconds;
    if (time > SPELLING_ERROR && time <= 1.0) {
        const double period = 1.0 / floor(1.0 / time + 0.5);
        if (fabs(time - period) <= SPELLING_ERROR) {
            return (int64_t)floor(period * WDI_FLICKS_PER_SECOND + 0.5);
        }
    }
    return (int64_t)floor(time * WDI_FLICKS_PER_SECOND + 0.5);
}
