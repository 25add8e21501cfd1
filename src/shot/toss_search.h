// Searching the flight times for the tosses of one speed, and for the gentlest.
#ifndef WDI_SHOT_TOSS_SEARCH_H
#define WDI_SHOT_TOSS_SEARCH_H

#include "shot/toss.h"

/// Without drag the times are the roots of a quartic.
#define WDI_MAX_TOSSES 4

/// Writes them by rising time, and returns their number.
uint32_t wdi_find_tosses(const wdi_chase *chase, double speed, wdi_toss tosses[WDI_MAX_TOSSES]);

wdi_toss wdi_find_gentlest_toss(const wdi_chase *chase);

#endif
