// The odds of a round of pellets, which share one tilt and so do not hit independently.
#ifndef WDI_SHOT_PELLETS_H
#define WDI_SHOT_PELLETS_H

#include "shot/patches.h"

typedef struct wdi_round {
    wdi_basis basis;
    wdi_cone tilt;   ///< Of the round's line, round the aim.
    wdi_cone spread; ///< Of each pellet, round that line.
    uint32_t pellets;
} wdi_round;

typedef struct wdi_round_odds {
    double shares[WDI_PATCH_CAPACITY]; ///< That any one pellet falls in each patch.
    double any[2];                     ///< That at least one falls in each of the first two.
    double share_error;                ///< Bounds the sum of the errors of all the shares.
    double any_errors[2];
} wdi_round_odds;

/// Works until no error is over `tolerance`, or for about a second.
void wdi_round_integrate(const wdi_round *round, const wdi_patches *patches, double tolerance,
                         wdi_round_odds *odds);

#endif
