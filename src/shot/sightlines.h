// Finds the beams in which a shot reaches each combatant. All other directions are misses, so only
// what lies between the muzzle and a combatant is ever looked at.
#ifndef WDI_SHOT_SIGHTLINES_H
#define WDI_SHOT_SIGHTLINES_H

#include "shot/shadows.h"

typedef enum wdi_finding {
    WDI_FOUND_REACHED, ///< The combatant is hit or grazed. These beams do not overlap.
    WDI_FOUND_INNER,   ///< The part of a reached beam that is a hit.
    WDI_FOUND_UNKNOWN, ///< Too much lies in the beam to tell whether it reaches the combatant.
} wdi_finding;

typedef struct wdi_beam_sink {
    void *context;
    void (*take)(void *context, uint32_t combatant, wdi_finding finding, const wdi_beam *beam);
} wdi_beam_sink;

enum {
    WDI_CARVE_DEPTH = 48
};

typedef struct wdi_sightline_memory {
    wdi_shadows shadows;
    // One of each for each level of recursion.
    wdi_beam beams[WDI_CARVE_DEPTH + 1];
    wdi_beam uncut[WDI_CARVE_DEPTH];
} wdi_sightline_memory;

/// `view` holds every direction that a projectile can take.
void wdi_find_sightlines(const wdi_launch *launch, const wdi_beam *view, wdi_beam_sink sink,
                         wdi_sightline_memory *memory);

#endif
