// Searching the flight times for the launches of one speed, and for the gentlest.
#ifndef WDI_SHOT_LAUNCH_SEARCH_H
#define WDI_SHOT_LAUNCH_SEARCH_H

#include "shot/launch.h"

/// Without drag the times are the roots of a quartic.
#define WDI_MAX_LAUNCHES 4

/// Writes them by rising time, and returns their number.
uint32_t wdi_find_launches(const wdi_chase *chase, double speed,
                           wdi_launch launches[WDI_MAX_LAUNCHES]);

wdi_launch wdi_find_gentlest_launch(const wdi_chase *chase);

#endif
