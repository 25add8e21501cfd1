// Lengths of time as integers, so that adding them up never drifts.
#ifndef WDI_SCENE_DURATION_H
#define WDI_SCENE_DURATION_H

#include <stdint.h>

/// A flick divides a millisecond and the tick of every usual rate from 24 to 240 a second.
#define WDI_FLICKS_PER_SECOND 705600000

/// `seconds`, which is finite and not negative, in flicks. Every spelling of one rate (0.016667,
/// 0.0166667, 1/60) gives the same number.
int64_t wdi_flicks(float seconds);

#endif
